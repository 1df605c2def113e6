# The parts of a picture. A `place` is "all over", "edges", "middle", a side or a corner.

part: >-
  the {{ "main parts" if place == "all over" else place }}{% if place in ("left", "right") %} side{% endif %}
the_place: >-
  {% if place == "all over" %}the whole picture{% else %}the {{ place }}{% if place in ("left", "right") %} side{% endif
  %} of the picture{% endif %}
in_place: >-
  {% if place == "all over" %}all over{% else
  %}{{ {"edges": "around", "middle": "in", "left": "on", "right": "on"}.get(place, "at") }} the {{ place }}{% endif %}
area: '{{ ["tenth", "quarter", "half", "three quarters"][band] }}'
blurred: "{{ places }}{% if not only_main %} of the picture{% endif %} blurred"
most_blurred: the {{ area }} of the picture that counted most{% if place %}, {{ place }},{% endif %} blurred
sees: It sees {{ thing }} {{ place }}.

no_region: No part of the picture counted for more than another.
looked: >-
  {% if again %}{% if not spread %}That is also where it looked most.{% endif %}{% elif spread %}It looked all over the
  picture.{% else %}It looked {{ "most" if speaker.young else "mostly" }} at {{ place }}.{% endif %}
hidden: If I hide that part, it gives another answer.
unmoved: >-
  {{ "No one part decides it" if spread else "But the rest is enough too" }}: blurring the {{ area }} that counted most
  doesn't change its mind.
moved: >-
  If I blur the {{ area }} of the picture that counted most, {% if moved %}{{ moved }}{% if changed %}, and it
  {{ gives }}{% endif %}{% else %}it {{ gives }}{% endif %}.
method:
  technical: >-
    {{ {"grad-cam": "Grad-CAM", "shapley": "Shapley attribution over superpixels", "surrogate": "Its Grad-CAM"}[method]
    }}{% if layer %} at layer {{ layer }}{% endif %}
heat:
  technical: >-
    {{ method }} is {{ "spread" if spread else "strongest" }} {{ place }}. With the top {{ area }} of it blurred,
    {% if moved %}{{ moved }}{% else %}the model {{ gives }}{% endif %}.
stand_in:
  young: "{% if used %}I can't see inside it, so I asked a copy of it.{% endif %}"
  general: >-
    {% set copy = "a surrogate network" if speaker.educated else "a copy trained on its answers" %}{% if used %}I can't
    see inside the model, so I used {{ copy }}, which agrees with it on {{ agreement }} of new pictures.{% else %}I have
    {{ copy }}, but it {% if other %}says {{ other }} here{% else %}only agrees with it on {{ agreement }} of new
    pictures{% endif %}, so I won't go by it.{% endif %}
