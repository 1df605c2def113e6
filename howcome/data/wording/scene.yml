# The frame around a scene. The scenes themselves are in data/analogies/scenes/.

setup: "\n{% if speaker.in_words %}In everyday terms: {% endif %}{{ setup }}{% if ahead %} {{ ahead }}{% endif %}"
part: "{% if turns %}But {% endif %}{{ trait }} {{ does }}{% if size %} ({{ size }}){% endif %}."
the_rest: >-
  {% if words %}{{ words }}{% elif up is none %}Many smaller things go that way too.{% else %}Many smaller things
  {{ "raise" if up else "lower" }} it a little each.{% endif %}{% if a_lot %} Together they count for a lot.{% endif %}
ending: >-
  {{ ending }}{% if side is not none %} {{ ["about where", "higher than", "lower than"][side] }} it began{% endif
  %}{% if by_its_start %}, thanks to its good start{% endif %}{% if barely %}, but only just{% endif %}.
point_pair: Together they count for much more than either would alone.
point_plateau: Past about {{ turn }}, more would change little.
point_middle: Here, it is best at about {{ turn }}.
advice:
  young: "{{ condition }}{% if now %} instead of {{ now }}{% endif %}, {% if advice %}{{ advice }}. Then {% endif %}{{ clause }}."
  general: "{{ condition }}{% if now %} instead of {{ now }}{% endif %}, {% if advice %}{{ advice }}: {% endif %}{{ clause }}."
limit: That is only a picture of how the model adds things up.
