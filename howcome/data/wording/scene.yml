# The frame around a scene. The scenes themselves are in data/analogies/scenes/.

other_answers: anything else
setup: "\n{% if speaker.in_words %}In everyday terms: {% endif %}{{ setup }}{% if ahead %} {{ ahead }}{% endif %}"
part: >-
  {% set be = "are" if plural else "is" %}{% if again %}So {{ be }} {{ trait }}{% else %}{% if turns %}But {% endif
  %}{{ trait }}{% if leads %}{% if ordinary %}, like most {{ many }},{% endif %} {{ "count" if plural else "counts" }}
  most. That is{% else %} {{ be }}{% endif %} like {{ part }}{% endif %}{% if size %}
  ({{ size }}){% endif %}.
the_rest: >-
  {% if along %}{{ "Many" if several else "Other" }} smaller things add to that{% else %}Other, smaller things go the other
  way{% endif %}.
ending: >-
  {{ ending }}{% if higher is not none %} {{ "higher" if higher else "lower" }} than it began{% endif %}{% if barely %},
  but only just{% endif %}.
point_pair: The two count for much more together than each would alone.
point_plateau: Past about {{ turn }}, more would change little.
point_middle: Here, it is best at about {{ turn }}.
advice:
  young: "{% if advice %}{{ advice }}. {% endif %}{{ condition | cap }}, {{ clause }}."
  general: "{% if advice %}{{ advice }}: {% endif %}{{ condition }}, {{ clause }}."
limit:
  young: This is just a picture of how the computer adds things up.
  general: This is only a picture of how the model weighs things, not of what causes what.
