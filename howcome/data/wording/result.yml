# What the model gave for a case: the result, its chance, and how they move.
# `again` is the form for a figure that the answer has named already. `named` is true where the sentence must say which case it is about.

# `in_full` is true where nothing has yet said what is estimated.
estimate_name:
  young: >-
    the {% if in_full %}computer's guess at {{ "your" if speaker.personal else "the" }} {{ target }}{% else %}guess{%
    endif %}{% if named and not (in_full and speaker.personal) %} for {{ who }}{% endif %}
  general: >-
    {% if in_full %}{{ "your" if speaker.personal else "the" }} estimated {{ target }}{% else %}the estimate{% endif %}{%
    if named and not (in_full and speaker.personal) %} for {{ who }}{% endif %}
  again: the {{ 'guess' if speaker.young else 'estimate' }}{% if named %} for {{ who }}{% endif %}
  technical: the estimate{% if named %} for {{ who }}{% endif %}
score_name:
  young: "{% if speaker.card.subject.decided %}the{% else %}{{ whose if named else their }}{% endif %} chance of {{ outcome.noun }}"
  general: "{% if named %}{{ whose }}{% elif speaker.card.subject.personal %}{{ their }}{% else %}the{% endif %} score"
  technical: "{{ outcome.p }}"
own_chance:
  again: "{{ whose if named else their }} chance"
  general: "{{ whose if named else their }} chance of {{ outcome.noun }}"
  technical: "{{ outcome.p }}"
chance_name:
  again: the chance{% if named %} for {{ who }}{% endif %}
  general: the chance of {{ outcome.noun }}{% if named %} for {{ who }}{% endif %}
  technical: "{{ outcome.p }}"

# The result as a clause. `mood` is "is", "would" or "still". `about` is what a class is a value of: "her vote".
estimated:
  young: >-
    the computer {{ "guesses" if mood == "is" else "would guess" }} that {% if speaker.personal %}your {{ target }}{% else %}the
    {{ target }}{% if named %} for {{ who }}{% endif %}{% endif %} {{ "are" if several else "is" }} about {{ estimate }}
  general: >-
    the model {{ "estimates" if mood == "is" else "would estimate" }}
    {% if speaker.personal %}your {{ target }}{% else %}the {{ target }}{% if named %}
    for {{ who }}{% endif %}{% endif %} at {{ estimate }}
decided: >-
  {{ subject({"is": "was", "would": "would be", "still": "would still be"}[mood]) }} {{ outcome }}
decided_thing: >-
  {{ speaker.card.subject.decided }} {{ {"is": "is expected to be" if who.when and not speaker.clock.is_over(who.when) else
  "was", "would": "would be", "still": "would still be"}[mood] }}
  {{ outcome }}{% if named and who.when %} {{ who.when }}{% elif named and not speaker.own_case %} for {{ who }}{% endif %}
expected:
  young: >-
    {{ model }} {{ {"is": "thinks", "would": "would think", "still": "would still think"}[mood] }}
    {{ subject("is") }} {{ outcome.likely }}
  general: >-
    {{ model }} {{ {"is": "expects", "would": "would expect", "still": "would still expect"}[mood] }}
    {{ object }} {{ outcome.infinitive }}
stated:
  young: >-
    {% if named %}for {{ who }}, {% endif %}{{ model }} {{ {"is": "thinks", "would": "would think", "still": "would still think"}[mood] }}
    that {{ statement }}
  general: >-
    {% if named %}for {{ who }}, {% endif %}{{ model }} {{ {"is": "predicts", "would": "would predict", "still": "would still predict"}[mood] }}
    that {{ statement }}
task:
  once: true
  young: The computer tries to guess {{ what }}.
  general: The model's job is to predict {{ what }}.
on_record: what the records say for {{ name | quoted }}
asked:
  once: true
  general: "The question was: {{ question }}"
predicted:
  young: >-
    {% if about %}the computer {{ {"is": "thinks", "would": "would think", "still": "would still think"}[mood] }}
    {{ about }} is{% else %}{{ "its" if model == "it" else "the computer's" }} answer{% if named %} for {{ who }}{% endif %}
    {{ {"is": "is", "would": "would be", "still": "would still be"}[mood] }}{% endif %} {{ outcome }}
  general: >-
    {{ model }} {{ {"is": "predicts", "would": "would predict", "still": "would still predict"}[mood] }}
    {% if about and named and not speaker.technical %}that {{ about }} is {{ outcome }}{% else %}{{ outcome }}{% if on %} on {{ on | quoted }}{% endif %}{% if named %} for {{ who }}{%
    endif %}{% endif %}

lead: "{% if fix and speaker.card.decides %}actually, {% endif %}{% if condition %}{{ condition }}, {% endif %}"
for_case: for {{ who }}
plainly: "{{ lead }}{{ clause }}."
estimate:
  young: >-
    {{ lead }}{{ clause }}.{% if usual %} That is {{ ["about the same as", "more than", "less than"][side] }} usual.{% endif %}
  general: >-
    {{ lead }}{{ clause }}{% if usual %},
    {{ ["close to", "above", "below"][side] }} the average of {{ usual }}{% endif %}.
  technical: "{{ lead }}{{ clause }}{% if usual %}, against an average prediction of {{ usual }}{% endif %}."
scored: >-
  {{ lead }}{{ clause }}, with a score of {{ score }} out of 100{% if needed %}, where it takes {{ needed }}
  to be {{ goal }}{% endif %}.
decided_at: >-
  {{ lead }}{{ clause }}. The model {{ "would put" if would else "put" }} the chance of that at {{ chance }}.
chance: >-
  {{ lead }}{{ model }} {{ "would put" if would else "puts" }} {{ measure }} at {{ chance }}{% if beside %},
  {{ beside }}{% endif %}{% if so %}, so {{ so }}{% endif %}.
beside: >-
  {% if side %}{{ "above" if side > 0 else "below" }} the average of {{ usual }}{% else %}which is about average{% endif %}{% if
  still %} but still {{ "under" if side > 0 else "over" }} a half{% endif %}
not_expected: its answer {{ "would be" if would else "is" }} no
with_chance: "{{ lead }}{{ clause }}, with a chance of {{ chance }}{% if beside %}, {{ beside }}{% endif %}."
probability:
  technical: >-
    {{ outcome.p }} = {{ chance }}{% if line or usual %}, against {% endif %}{% if line %}a threshold of {{ line }}{%
    endif %}{% if line and usual %} and {% endif %}{% if usual %}an average prediction of {{ usual }}{% endif %}.
gap:
  technical: "{{ outcome.p }} − {{ other.p }} = {{ gap }}, against an average of {{ usual }}."
by_the_line: >-
  {% if outcome %}The line is drawn at {{ line }}, so the result {{ "would be" if would else "is" }} {{ outcome }}{% else %}That
  {{ "would be" if would else "is" }} {{ "over" if over else "under" }} the line, which is drawn at {{ line }}{% endif %}.
only_an_estimate:
  once: true
  young: That is only a guess, and it can be wrong.
  general: That is an estimate from other people's records, and it can be wrong about you.
rival:
  general: >-
    {% if is_next %}The next likeliest is {{ outcome }}, at {{ chance }}.{% else %}The chance of {{ outcome.noun }}
    is {{ chance }}.{% endif %}
  technical: "{% if is_next %}Next is {% endif %}{{ outcome.p }} = {{ chance }}."
close: It {{ "would be" if would else "was" if speaker.card.decides else "is" }} a close call.

# `exact` is true for an estimate, whose figures even a child is given.
stays:
  young: "{{ measure }} would stay {% if exact %}at about {{ old }}{% else %}about the same{% endif %}"
  general: >-
    {{ measure }} would stay {% if exact or speaker.technical or old.is_a_point %}at {% endif %}{{ old }}
moves:
  young: '{{ measure }} would go {{ "up" if up else "down" }}{% if exact %} from {{ old | to(new) }}{% elif (new.number - old.number) | abs
    < 0.08 %} a little{% elif (new.number - old.number) | abs > 0.25 %} a lot{% endif %}'
  general: '{{ measure }} would {{ "rise" if up else "fall" }} from {{ old | to(new) }}'
if_then: "{{ condition }}, {{ clause }}."
if_then_with:
  young: "{{ condition }}, {{ clause }}.{% if moved %} {{ moved | cap }}.{% endif %}"
  general: "{{ condition }}, {{ clause }}{% if moved %}: {{ moved }}{% endif %}."
then: >-
  {% if not same %}then {% endif %}{{ clause }}{% if chance %}, with a chance of {{ chance }}{% elif just %}, but only just{% endif %}.
answer:
  young: the computer would {{ "still give the same" if same else "change its" }} answer
  general: the result would {{ "stay the same" if same else "change" }}

caution:
  once: true
  young: The computer has never seen {{ value }} here before. So this is just a guess.
  general: >-
    Take care: {{ subject("is") }} {% if is_number %}beyond all that the model has seen{% if ends %}
    ({{ ends | join(" to ") }}){% endif %}{% else %}{{ value | quoted }}, a value not seen before in the model's
    data{% endif %}.
