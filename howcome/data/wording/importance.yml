# How much a column matters, to one case or overall, and which columns act together.

# "Was it because of X?" There is no bare yes, as the question may have had the value or the direction wrong.
# `bare` is true where several columns were asked about.
unused: "{% if not bare %}No: {% endif %}I found no sign that {{ model }} uses {{ name }}."
for_case: For {{ who }}, {{ words | uncap }}
is_main: >-
  {{ "One of the two biggest reasons" if tied else "The biggest reason" }} is that {{ fact }}{% if size %}, which {{ size }}{% endif %}.
little: It counts for little that {{ fact }}.
all_the_same: All the same, {{ words | uncap }}
in_part: >-
  {% if does == "helps" %}It helps that{% elif does == "hurts" and speaker.personal %}It does count against you that{% else
  %}One reason is that{% endif %} {{ fact }}{% if size %}, which {{ size }}{% endif %}.
other_way: >-
  {% if does == "helps" %}If anything, it helps that {{ fact }}{% if size %}, which {{ size }}{% endif %}.{% else
  %}{{ fact }}, which {{ size or moves }}.{% endif %}
moves_figure: '{{ "raises" if up else "lowers" }} {{ measure }}'
contribution: >-
  {% if named %}For {{ who }}, {% endif %}the Shapley contribution of {{ fact }} is {{ size }}, the
  {% if rank.number > 1 %}{{ rank }} {% endif %}largest.
main_is_another:
  general: The biggest reason for the {{ "answer" if speaker.young else "result" }} is that {{ fact }}.
  technical: The largest for the result is that of {{ fact }} ({{ size }}).
stand_ins:
  once: true
  young: Other things can still give {{ names | either }} away. I can't test that.
  general: Other details can stand in for {{ names | either }}, and I can't rule that out.
  technical: Correlated columns can act as proxies for {{ names | either }}, which this test can't rule out.

top: >-
  {{ "This" if n == 1 else "These" }} {% if does == "hurts" %}{{ n | verb("counts") }} against {{ them }}{% elif does in ("raises", "lowers")
  %}{{ n | verb(does) }} {{ measure }}{% else %}{{ n | verb({"helps": "helps", "supports": "points that way", "opposes":
  "points the other way"}[does]) }}{% endif %}{% if n > 1 %}, biggest first{% endif %}:
line:
  general: "\n• {{ fact | cap }}{% if size %}, which {{ size }}{% endif %}"
  technical: "\n• {{ fact }}: {{ effect }}"

changed: "{{ rows }}, {{ changes }}"
nothing: "{% if rows %}across {{ rows }}, {% endif %}no detail moves {{ model }} at all."
sized:
  young: "{{ name }}"
  general: "{{ name }} ({{ size }})"
moves: >-
  it moves {% if scored %}the score{% elif outcome %}the chance of {{ outcome.noun }}{% elif speaker.card.outcomes
  %}the predicted chances{% else %}the estimated {{ target }}{% endif %} by {{ size }} on average
task: The computer works out if {{ one | a }} is {{ outcome.likely }}.
overall:
  young: >-
    {% if rows %}For {{ rows }}, {% endif %}what counts most is {{ first }}.{% if rest %}
    Next comes {{ rest | join(", then ") }}.{% endif %}
  general: >-
    Across {{ rows }}, what counts most is {{ first }}: {{ moves }}.{% if rest %}
    Next comes {{ rest | join(", then ") }}.{% endif %}
  technical: Across {{ rows }}, the mean absolute Shapley values are largest for {{ terms | join(", ") }}.
rank:
  young: '{{ name }} counts {{ "most of all" if rank.number == 1 else "a lot" if a_lot else "a little" }}.'
  general: >-
    Across {{ rows }}, {{ name }} is the {% if rank.number > 1 %}{{ rank }} {% endif %}most important of the
    {{ out_of }} details: {{ moves }}.
ranks:
  young: '{{ names[0] }} counts {{ "about as much as" if tied else "more than" }} {{ names[1:] }}.'
  general: >-
    Across {{ rows }}, {{ names[0] }} counts for {{ "about as much as" if tied else "more than" }} {{ names[1:] }}. They
    come {{ ranks }} of the {{ out_of }} details.
looked_at: I looked at {{ rows }}.
moved: >-
  {% if outcome %}They are moved towards {{ outcome.getting }}{% elif speaker.card.outcomes %}They are moved the other
  way{% else %}Their estimates are {{ "raised" if up else "lowered" }}{% endif %} by {{ names }}.

none_together:
  young: Each thing seems to count on its own.
  general: "I found no two details that act together: each seems to count on its own."
  technical: No pairwise Shapley interaction stands out from its standard error.
together:
  young: "Two things work as a team: {{ first }}. Each one changes how much the other counts."
  general: >-
    {{ first }} act together most: how much one counts depends on the other. That is worth {{ size }}, beyond what
    each does alone.{% if rest %} Next come {{ rest | join("; then ") }}.{% endif %}
  technical: >-
    The largest Shapley interaction{{ "s are" if terms[1:] else " is" }} between {{ terms | join("; ") }}.
