# The frame around a scene. The scenes themselves are in data/analogies/scenes/.

setup: "\n{% if speaker.in_words %}In everyday terms: {% endif %}{{ setup }}"
guess: the {{ "guess" if speaker.young else "estimate" }}
above: '{{ "above" if up else "below" }}'
worth: Each {{ piece }} stands for a chance of {{ worth }}.
much: '{{ "much " if much else "" }}'

start: >-
  {{ first }} {{ "is the usual answer, so it " if usual else "" }}always starts with {{ count }}. {{ others | cap }}.
share: '{{ side }} {{ "starts " if leads else "" }}with {{ count }}'
the_others: the other answers share the rest
level_start: "{{ sides }} always start level, with {{ count }} each."
own_start: "{{ start }}{% if usual %}, because most {{ many }} get that answer{% endif %}."

measure: >-
  {{ speaker.your }} {{ "very " if far else "" }}{{ {"size": ["small", "big"], "length": ["short", "long"]}.get(scale,
  ["low", "high"])[higher] }} {{ name }}
figures: "{{ value }}, where {{ usual }} is usual"

# What a reason does. It moves some pieces, it has a role or, beside one that is the whole story, it only counts.
is: '{{ "are" if plural else "is" }} {{ role }}'
size: >-
  {% if smaller %}a smaller{% else %}{{ "another" if another else "a" }} {{ "medium-sized" if size == "medium" else size }}{% endif %}
counts: >-
  count{{ "" if plural else "s" }}{{ " a little" if slightly and not uncounted else "" }} {% if up %}for {{ result }}{{ "" if uncounted
  else " too" }}{% else %}the other way{% endif %}{{ ", though too little to change the count" if uncounted else "" }}
how_much: '{{ {"big": "a lot", "medium": "quite a bit", "small": "a little", "tiny": "a tiny bit"}[size] }}'
so_far: '{{ move }}, which {{ "makes" if up else "leaves" }} {{ total }}'

part: >-
  {{ "\n" }}{% if noun %}{% if turns %}But {{ noun }}{% else %}{{ noun | cap }}{% endif %}{% if compared %}
  ({{ compared }}){% endif %}{% else %}{% if turns %}But {{ fact }}{% else
  %}{{ fact | cap }}{% endif %}{% if compared %}, {{ compared }}{% endif %}. That{% endif %}
  {{ does }}.
the_rest: >-
  {{ "\n" }}{% if many %}{{ "But smaller" if turns else "Smaller" }} things together {{ does }}{% else
  %}{{ "But everything" if turns else "Everything" }} else together {{ does }}{% endif %}.
nothing_else: Next to that, everything else is tiny.
plateau: Past about {{ turn }}, more makes little difference, like pouring into a full cup.

end: >-
  {{ "\n" }}{{ "Even so," if despite else "So" }} {{ end }}{{ ", but only just" if barely else "" }}.
some_way: somewhere
counted_end: >-
  {{ "\n" }}So {{ end }}, {% if score == "all" %}with just about all the {{ piece | plural }}{%
  elif score == "of_two" %}{{ first }} to {{ second }}{%
  else %}with {{ first }}{% if second %}. {{ other }} comes second, with {{ second }}{% endif %}{% endif %}.
end_in_steps: >-
  {{ "\n" }}So {{ end }}{% if is_level %}. Each {{ piece }} is tiny, so that is still about the average{% else %}, at
  {{ estimate }}{% endif %}.
end_level: >-
  {{ "\n" }}So {{ "the ups and downs cancel out, and " if cancel else "" }}{{ guess }} ends about where it started.
how_far: >-
  {% set guesses = "guesses" if speaker.young else "estimates" %}{% if not far %}That is not far: most {{ guesses }} move
  further.{% else %}That is a long way: {% if share.number < 0.05 %}hardly any{% else %}only about {{ share.in_ten }}{% endif %}
  {{ guesses }} move so far.{% endif %}
advice: "{{ condition }}{% if now %} instead of {{ now }}{% endif %}{{ ', as is usual' if usual else '' }}, {{ undone }}."
limit: That is only a picture of how the model adds things up.
