# The value of a column at which the result tips. `ordered` is false for a category.

from: >-
  {{ value }}{% if way %} or {{ {"up": "later", "down": "earlier"}[way] if year else {"up": "more", "down": "fewer" if count else "less"}[way] }}{% endif %}
at: "{% if ordered %}at {{ values | join(', or at ') }}{% else %}with {{ values[0] | quoted }}{% endif %}, {{ clause }}."
would_take:
  general: '{{ name }} would have to go {{ "up" if up else "down" }} from {{ old | to(new) }}.'
  technical: "{% if named %}for {{ who }}, {% endif %}the nearest tipping point is {{ name }} = {{ new }}, from {{ old }}."
then:
  young: Then {{ clause or moved }}.
  general: 'Then {{ moved or "" }}{% if clause and moved %}, and {% endif %}{{ clause or "" }}.'
not_beyond: That does not hold for every {{ "higher" if up else "lower" }} value.
along:
  general: That also means that {{ facts }}.
  technical: "Tied columns move with it: {{ facts }}."
none:
  young: "just changing {{ name }} would not {{ wanted }}."
  general: >-
    changing {{ name }} alone would not {{ wanted }}{% if span %}, at any value that I tried from
    {{ span | join(" to ") }}{% endif %}.
  technical: >-
    {% if named %}for {{ who }}, {% endif %}no value of {{ name }} that I tried{% if span %}, from
    {{ span | join(" to ") }},{% endif %} would {{ wanted }}.
nearest: "It comes nearest {% if ordered %}at {{ value }}{% else %}with {{ value | quoted }}{% endif %}, where {{ moved }}."
other_way: Going {{ "up" if up else "down" }} to {{ value }} would do it too.
not_that_way: Going {{ "up" if up else "down" }} would not do it.
no_line: An estimate has no line to tip over, so name a figure for it to reach.

to_class: "{% if outcome %}lead to {{ outcome.getting }}{% else %}change the {{ 'answer' if speaker.young else 'result' }}{% endif %}"
to_figure: >-
  bring {{ measure }} {% if assumed %}{{ "down" if "<" in sign else "up" }} to about {{ level }}{% else %}{{
  {">": "above", ">=": "up to", "<": "below", "<=": "down to", "=": "to", "!=": "away from"}[sign] }} {{ level }}{% endif %}
