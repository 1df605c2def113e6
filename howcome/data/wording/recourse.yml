# What would give another result. `warning` is true where that would be bad news, and `further` where a way was
# offered or ruled out before.

moving:
  young: getting {{ name }} {{ "up" if up else "down" }} from {{ old | to(new) }}
  general: '{{ "raising" if up else "lowering" }} {{ name }} from {{ old | to(new) }}'
changing: >-
  {{ "switching" if speaker.young else "changing" }} {{ name }} from {{ old | quoted if words else old }} to
  {{ new | quoted if words else new }}
filling_in: filling in {{ name }} as {{ new }}
waiting:
  young: waiting for {{ name }} to get to {{ new }}
  general: waiting for {{ name }} to go from {{ old | to(new) }}

lead: "{% if named %}for {{ who }}, {% endif %}{% if kept %}with {{ kept }} left alone, {% endif %}"
way: >-
  {{ lead }}{{ steps }}{% if steps[1:] %}, {% if steps[2:] %}all {% endif %}together,{% endif %}
  {{ "would change that" if warning else "is one way to move it" if assumed else "would also work" if further else
  "would change the result" if neutral else "would be enough" }}:
  {{ moved or "" }}{% if moved and clause %}, and {% endif %}{{ clause or "" }}.
one: >-
  {{ lead }}{% if warning %}{{ steps }} would change that{% if further %} too{% endif %}{% else %}{{
  "another way" if further else "one way to change that" }} is {{ steps }}{% endif %}.
several: >-
  {{ lead }}{{ "another way" if further else "it" }} would take {{ count }} changes{{ "" if further else " to get another answer" }}. One is {{ steps[0] }}.{%
  for step in steps[1:] %} {{ "Another" if steps[2:] else "The other" }} is {{ step }}.{% endfor %}
supposing:
  young: >-
    {{ lead }}{% if flips %}{{ "the computer" if further or speaker.card.decides else "it" }} would {{ "also " if further else "" }}change its answer if {{ condition }}{% if clause %}. Then {{ clause }}{%
    endif %}{% else %}if {{ condition }}, {{ moved }}{% endif %}.
  general: >-
    {{ lead }}{% if flips %}the result would {{ "also " if further else "" }}change if {{ condition }}. Then{% else %}if
    {{ condition }},{% endif %} {{ moved or "" }}{% if moved and clause %}, and {% endif %}{{ clause or "" }}.
all_of: '{{ lead }}suppose that all of these were true:{% for fact in each %}{{ "\n" }}• {{ fact | cap }}{% endfor %}'
with_all:
  young: '{{ "\n" }}Then {{ clause or ("the answer would change" if flips else moved) }}.'
  general: >-
    {{ "\n" }}Then {{ moved or "" }}{% if moved and (clause or flips) %}, and {% endif %}{{ clause or ("the result would change" if flips else "") }}.
or_if: '{% if result %}Or if {{ condition }}, it would be {{ result }}{% else %}It would also change if {{ condition }}{% endif %}.'
another: Another way is {{ steps }}{% if result %}, which would give {{ result }}{% endif %}.
no_promise:
  once: true
  young: Real life may not work that way.
  general: That is what the model would say, not a promise about real life.
  technical: That describes the model, not a causal effect.

already: Nothing needs to change.
fixed: I give no advice on {{ name }}, as that is not something to change.
none:
  young: >-
    {{ lead }}I could not find any {% if further %}other {% endif %}way to {{ wanted }}{% if through %} with just
    {{ through }}{% endif %}.
  general: >-
    {{ lead }}I found no {% if further %}other {% endif %}realistic way to {{ wanted }}{% if through %} through {{ through }}
    alone{% endif %}.
left_out: I left out {{ names }}, as you asked.
only_changeable: >-
  I did not try changing {% if more %}what is fixed, such as {% endif %}{{ fixed | either }}.
dispute: If you think that a detail is wrong, tell me, and I'll pass it on.
