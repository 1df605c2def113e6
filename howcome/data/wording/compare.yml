# Cases side by side, and what-ifs side by side. A `size` is None where the model gives no figure.

supposing: That is {{ condition }}.
verdict: "{{ clause }}{% if others %}, and the same goes for {{ others }}{% endif %}."
not_so: it does not think that about {{ other }}
which_side: So {{ who }} {{ who.verb("is") }} {{ "above" if above else "below" }} that average.
average: "{% if others %}the other {{ many }}{% else %}{{ rows }}{% endif %} on average"
figure_for: "{{ figure }} for {{ side }}"
for_both: "{{ figure }} for both {{ sides }}"
figures:
  young: >-
    {% if exact %}the computer's guess at the {{ target }} is about {{ each }}.{% elif highest %}{{ measure }} is {{ "highest" if each[2:] else "higher" }} for {{ highest }}.{%
    else %}{{ measure }} is about the same for each.{% endif %}
  general: '{{ "it" if it else model }} {% if exact %}estimates the {{ target }}{% else %}puts {{ measure }}{% endif %} at {{ each }}.'
  technical: "{{ measure }} is {{ each }}."
surer: But it is more sure about {{ who }}.
so: So {{ one }}, and {{ other }}.
furthest: The two furthest apart are {{ one }} and {{ other }}.

alike: They differ in nothing that {{ model }} is given.
same: They don't differ in {{ name }}.
no_gap:
  young: There is not much between them.
  general: So there is little between them{% if cancel %}, as their differences all but cancel out{% endif %}.
# `speaks` is true where the facts are clauses that name the column themselves.
main:
  young: >-
    {{ "One big" if tied else "The biggest" }} reason for the difference is {% if speaks %}that{% else %}{{ name }}. It is{% endif %} {{ facts }}.
  general: >-
    {% if only and not speaks %}The whole gap comes from{% elif mostly and not (speaks or tied) %}Most of the gap comes from{% elif tied %}One
    of the two biggest reasons for the gap is{% else %}The {{ "only" if only else "biggest" }} reason for the gap is{% endif %}
    {% if speaks %}that{% else %}{{ name }}:{% endif %} {{ facts }}.{% if size %} That alone is worth {{ size }}.{% endif %}
accounts_for: >-
  {{ "Part" if speaker.young or not size else size }} of the gap {% if speaks %}is there because{% else %}can be put down to {{ name }}:{%
  endif %} {{ facts }}.
narrows: >-
  The gap is made smaller{% if size and not speaker.young %}, by {{ size }},{% endif %} {% if speaks %}because{% else %}by {{ name }}:{%
  endif %} {{ facts }}.
rest: >-
  {% if wider %}Some of it also comes from {{ wider }}{% if narrower %}, and it{% endif %}{% else %}The gap{% endif %}{% if narrower %}
  is narrowed by {{ narrower }}{% endif %}.
but: "{{ one }}, but {{ other }}"
only_one: "{{ one }} and {{ other(denial) }}"
higher: >-
  {{ {"latitude": "further north", "longitude": "further east"}.get(name) or {"size": "bigger", "length": "longer"}.get(scale,
  "higher") }} for {{ who }}
against: "{{ one | quoted if words else one }} for {{ who[0] }} and {{ other | quoted if words else other }} for {{ who[1] }}"
true_of: true for {{ who[0] }}, but not for {{ who[1] }}
beside_group: "{{ fact }}{% if usual %}, where {{ usual }} is usual{% endif %}"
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
