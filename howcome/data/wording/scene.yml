# The frame around a scene. The scenes themselves are in data/analogies/scenes/.

setup: "\n{% if speaker.in_words %}In everyday terms: {% endif %}{{ setup }}"
start: "{{ start }}{% if usual %}, because most {{ many }} get that answer{% endif %}."
much: '{{ {"small": "a little ", "medium": "", "big": "much "}[size] }}'
the_side: "{% if named %}that{% else %}the {{ result }}{% endif %}"
high_or_low: a {{ "higher" if up else "lower" }} {{ target }}

measure: >-
  {{ speaker.your }} {{ "very " if far else "" }}{{ {"size": ["small", "big"], "length": ["short", "long"]}.get(scale,
  ["low", "high"])[higher] }} {{ name }}
figures: "{{ value }}, where {{ usual }} is usual"

size: >-
  {% if many %}smaller{% elif leads %}the biggest{% elif another %}another{{ " " ~ size if size in ("big", "small", "tiny")
  else "" }}{% else %}a {{ "medium-sized" if size == "medium" else size.replace("_", " ") }}{% endif %}
amount: about {{ amount }} {{ "more" if up else "less" }}
part: >-
  {{ "\n" }}{% if noun %}{% if turns %}But {{ noun }}{% else %}{{ noun | cap }}{% endif %}{% if compared %}
  ({{ compared }}){% endif %} {{ "are" if plural else "is" }}{% else %}{% if turns %}But {{ fact }}{% else
  %}{{ fact | cap }}{% endif %}{% if compared %}, {{ compared }}{% endif %}. That is{% endif %}
  {{ piece }}{% if amount %}: {{ amount }}{% endif %}.
the_rest: >-
  {{ "\n" }}{% if many %}Other things are{% elif turns %}But everything else together is{% else %}Everything else
  together is{% endif %} {{ piece }}{{ ", and they add up" if many else "" }}{% if amount %}: {{ amount }}{% endif %}.
nothing_else: Next to that, everything else is tiny.

end: "\n{{ 'Even so,' if despite else 'So' }} {{ end }}{{ ', but only just' if barely else '' }}."
end_level: "\nThe ups and downs nearly cancel out, so the {{ target }} ends close to where it began, at {{ estimate }}."
advice: "{{ condition }}{% if now %} instead of {{ now }}{% endif %}, {{ undone }}."
limit: That is only a picture of how the model adds things up.
