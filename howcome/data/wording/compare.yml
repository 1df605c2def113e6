# Cases side by side, and what-ifs side by side. A `size` is None where the model gives no figure.

supposing: That is {{ condition }}.
verdict: "{{ clause }}."
the_same: The same goes for {{ others }}.
average: "{% if others %}the other {{ many }}{% else %}{{ rows }}{% endif %} on average"
figure_for: "{{ figure }} for {{ side }}"
for_both: "{{ figure }} for both {{ sides }}"
figures:
  young: >-
    {% if exact %}the computer's guess at the {{ target }} is about {{ each }}.{% elif highest %}{{ measure }} is {{ "highest" if each[2:] else "higher" }} for {{ highest }}.{%
    else %}{{ measure }} is about the same for each.{% endif %}
  general: '{{ "it" if it else model }} puts {{ measure }} at {{ each }}.'
  technical: "{{ measure }} is {{ each }}."
so_of_two: >-
  So it {% if expected %}expects {{ who[0] }} {{ outcomes[0].infinitive }}, but not {{ who[1] }}{% else %}predicts
  {{ outcomes[0] }} for {{ who[0] }} and {{ outcomes[1] }} for {{ who[1] }}{% endif %}.
surer: But it is more sure about {{ who }}.
so: So {{ one }}, and {{ other }}.
furthest: The two furthest apart are {{ one }} and {{ other }}.

alike: They differ in nothing that {{ model }} is given.
same: They don't differ in {{ name }}.
no_gap:
  young: There is not much between them.
  general: >-
    So they come out nearly the same, though they differ in {{ count }}.{% if cancel %} Those differences all but cancel
    out.{% endif %}
# `speaks` is true where the facts are clauses that name the column themselves.
main:
  young: "The biggest reason for the difference is {% if speaks %}that{% else %}{{ name }}{{ ':' if as_a_fact else '. It is' }}{% endif %} {{ facts }}."
  general: >-
    {% if only %}The whole gap comes from{% elif mostly and not exceeds %}Most of the gap comes from{%
    else %}The biggest reason for the gap is{% endif %} {{ cause }}.
accounts_for:
  young: "Part of the gap {% if speaks %}is that{% else %}comes from {{ name }}:{% endif %} {{ facts }}."
  general: >-
    {% if nth %}{{ "Next" if nth == 1 else "Then" }} comes {{ cause }}{% else %}{{ size or "Part" }} of the gap
    can be put down to {{ name }}: {{ facts }}{% endif %}.
narrows:
  young: "One thing makes the gap smaller{% if not speaks %}, and that is {{ name }}{% endif %}: {{ facts }}."
  general: The gap is narrowed by {{ cause }}.
cause: >-
  {% if speaks %}the fact that {{ facts }}{% else %}{{ name }}: {{ facts }}{% endif %}{% if size and again %} (worth {{ size }}){% elif size
  %}. That accounts for {{ size }}{% endif %}
rest: >-
  {% if count.number == 1 %}One other difference{% else %}The other {{ count }} differences{% endif %}
  {{ count | verb("widens" if widens else "narrows") }} it by {{ size }}.
but: "{{ one }}, but {{ other }}"
only_one: "{{ one }} and {{ other(denial) }}"
higher: >-
  {{ {"latitude": "further north", "longitude": "further east"}.get(name) or {"size": "bigger", "length": "longer"}.get(scale,
  "higher") }} for {{ who }}
against: >-
  {{ one | quoted if words else one }} {% if who %}for {{ who[0] }} and{% else %}against{% endif %}
  {{ other | quoted if words else other }}{% if who %} for {{ who[1] }}{% endif %}
true_of: true for {{ who[0] }}, but not for {{ who[1] }}
beside_group: "{{ fact }}{% if usual %}, where {{ usual }} is usual for them{% endif %}"
term:
  technical: "{{ name }} ({{ values | join(' vs ') }}) {{ size }}"
shapley:
  technical: >-
    The gap of {{ gap }} splits into Shapley values: {{ terms | join("; ") }}{% if count %}{{ "; " if terms else "" }}{% if
    count == 1 %}one other is{% else %}the other {{ count }} sum to{% endif %} {{ rest }}{% endif %}.
title: What makes the gap in {{ measure }}
higher_for: higher for {{ side }}

nothing_changed: There is no difference between those, as nothing would change.
other_as_it_is: The other side is how things stand now.
equal: So they would come to the same.
better: >-
  So the {{ nth }} {% if helps %}would help {{ "more" if of_two else "most" }}{% else %}would do
  {{ "less" if of_two else "least" }} harm{% endif %}.
does_more: >-
  {% if mixed %}They pull opposite ways, and{% else %}So{% endif %} the {{ nth }} would do
  {{ "more" if of_two else "most" }}.
