# The frame around a scene. The scenes themselves are in data/analogies/scenes/.

setup: "\n{% if speaker.in_words %}In everyday terms: {% endif %}{{ setup }}"
guess: the {{ "guess" if speaker.young else "estimate" }}
above: '{{ "above" if up else "below" }}'
much: '{{ "much " if much else "" }}'
typical: '{{ side }} {{ "is " if first else "" }}about {{ value }}'
score: "{{ first }} to {{ second }}"
start: >-
  {{ start }}{% if usual %}, because most {{ many }} get {{ "that answer" if named else "the answer " }}{{ "" if named else usual }}{% endif %}.

measure: >-
  {{ speaker.your }} {{ "very " if far else "" }}{{ {"size": ["small", "big"], "length": ["short", "long"]}.get(scale,
  ["low", "high"])[higher] }} {{ name }}

# What a reason does. It has a size, a role or, beside one that is the whole story, it only counts.
size: >-
  {% if size == "several" %}smaller {{ piece | plural }}{% else %}{% if size == "biggest" %}{{ "one big" if alone else "the biggest" if first else "a bigger" }}{% else
  %}{{ "another" if another else "a" }} {{ "medium-sized" if size == "medium" else size }}{% endif %} {{ piece }}{% endif %}
share: >-
  {% if share > 0.85 %}{{ "nearly " if share < 0.97 else "" }}all{% elif share < 0.2 %}a short bit{% else %}about {{ "three quarters" if share > 0.7 else
  "two thirds" if share > 0.58 else "half" if share > 0.42 else "a third" if share > 0.29 else "a quarter" }}{% endif %} of the way
is: '{{ "are" if plural else "is" }} {{ role }}'
counts: count{{ "" if plural else "s" }}{{ " a little" if slightly else "" }} {% if up %}for {{ result }} too{% else %}the other way{% endif %}

part: >-
  {{ "\n" }}{% if noun %}{% if turns %}But {{ noun }}{% else %}{{ noun | cap }}{% endif %}{% if compared %}
  ({{ compared }}){% endif %}{% else %}{% if turns %}But {{ fact }}{% else
  %}{{ fact | cap }}{% endif %}{% if compared %}, {{ compared }}{% endif %}. That{% endif %}
  {{ does }}.
the_rest: >-
  {{ "\n" }}{% if several %}{{ "But some" if turns else "Some" }} other things {{ does }}, and they add up{% elif smaller %}{{ "But smaller"
  if turns else "Smaller" }} things together {{ does }}{% else %}{{ "But everything" if turns else "Everything" }} else together {{ does }}{% endif %}.
ordinary:
  young: Even something so usual can count.
  general: Even a usual value counts, as other values would tend to work the other way.
plateau: Past about {{ turn }}, more makes little difference, like pouring into a full cup.

end: >-
  {{ "\n" }}{% if carried and despite %}That is {{ "not quite" if close else "not" }} enough to {{ overcome }}, so {{ end }}{% elif behind and not
  despite %}{{ "Together that" if several else "That alone" if speaker.card.outcomes | length == 2 else "That" }} is {{ "more than " if clear else "" }}enough to
  {{ overcome }}, so {{ end }}{% else %}{{ "Even so," if despite else "So" }} {{ end }}{{ ", mostly thanks to that start" if carried
  else ", but only just" if close else "" }}{% endif %}.{{ " It is a close call." if close and (carried or behind) and not despite else "" }}{% if second %} {{ second }} comes second.{% endif %}
some_way: '{{ "a long way" if far else "a little" if near else "some way" }}'
end_in_steps: >-
  {{ "\n" }}So {{ end }}{% if is_level %}. That is still about the average{% else %}, at {{ estimate }}{% endif %}.
end_level: >-
  {{ "\n" }}So {{ "the ups and downs cancel out, and " if cancel else "" }}{{ guess }} ends about where it started.
how_far: >-
  {% if share.number < 0.05 %}Hardly any{% else %}Only about {{ share.in_ten }}{% endif %} {{ "guesses" if speaker.young else "estimates" }} are that {{ "high" if up else "low" }}.
far_enough: If {{ subject }} were {{ "high" if higher else "low" }} enough
advice: "{{ condition }}{% if now %} instead of {{ now }}{% endif %}{{ ', as is usual' if usual else '' }}, {{ undone }}."
limit: That is only a picture of how the model adds things up.
