# The frame around a scene. The scenes themselves are in data/analogies/scenes/.

setup: "\n{% if speaker.in_words %}In everyday terms: {% endif %}{{ setup }}"
start: "{{ start }}{% if usual %}, because most {{ many }} get that answer{% endif %}."
much: '{{ {"small": "a little ", "medium": "", "big": "much "}[size] }}'
the_side: "{% if named %}that{% else %}the {{ result }}{% endif %}"
its_chance:
  young: ""
  general: " ({{ chance }})"
high_or_low: a {{ "high" if up else "low" }} {{ "guess" if speaker.young else "estimate" }}
guess: the {{ "guess" if speaker.young else "estimate" }}
rule: >-
  Here {{ model }} works the same way: when {{ subject("goes") }} up, its {{ "guess" if speaker.young else "estimate" }}
  goes {{ "up" if rises else "down" }}.

measure: >-
  {{ speaker.your }} {{ "very " if far else "" }}{{ {"size": ["small", "big"], "length": ["short", "long"]}.get(scale,
  ["low", "high"])[higher] }} {{ name }}
figures: "{{ value }}, where {{ usual }} is usual"

size: >-
  {% if many %}smaller{% else %}{{ "another" if another else "a" }} {{ "medium-sized" if size == "medium" else size }}{% endif %}

# What a reason does. It has a part in the scene or, beside one that is the whole story, it only counts.
is: >-
  {{ "are" if plural else "is" }} {{ piece }}{% if amount and is_an_amount %}: about {{ amount }} {{ "more" if up else "less" }}{%
  elif amount %}, and {{ "add" if up else "take" }}{{ "" if plural else "s" }}{{ "" if up else " off" }} about {{ amount }}{% endif %}
moves: >-
  {% if amount %}{{ "add" if up else "take" }}{{ "" if plural else "s" }}{{ "" if up else " off" }} about {{ amount }}{% else
  %}{{ "also " if follows else "" }}{{ "raise" if up else "lower" }}{{ "" if plural else "s" }} the
  {{ "guess" if speaker.young else "estimate" }}{{ " a little" if slightly else "" }}{% endif %}
counts: >-
  count{{ "" if plural else "s" }}{{ " a little" if slightly else "" }} {% if up %}for {{ result }} too{% else %}the other
  way{% endif %}

part: >-
  {{ "\n" }}{% if noun %}{% if turns %}But {{ noun }}{% else %}{{ noun | cap }}{% endif %}{% if compared %}
  ({{ compared }}){% endif %}{% else %}{% if turns %}But {{ fact }}{% else
  %}{{ fact | cap }}{% endif %}{% if compared %}, {{ compared }}{% endif %}. That{% endif %}
  {{ does }}.
the_rest: >-
  {{ "\n" }}{% if many %}Other things{% elif turns %}But everything else together{% else %}Everything else
  together{% endif %} {{ does }}{{ ", and they add up" if adds_up else "" }}.
nothing_else: Next to that, everything else is tiny.

end: >-
  {{ "\n" }}{{ "The other answers do no better. So" if by_default else "Even so," if despite else "So" }}
  {{ end }}{{ ", but only just" if barely else "" }}.
end_level: >-
  {{ "\n" }}{% if cancel %}The ups and downs nearly cancel out, so {{ guess }} ends close to{% else
  %}So {{ guess }} ends a little {{ "above" if up else "below" }}{% endif %} the average.
advice: "{{ condition }}{% if now %} instead of {{ now }}{% endif %}{{ ', as is usual' if usual else '' }}, {{ undone }}."
limit: That is only a picture of how the model adds things up.
