# Why a network finds something as likely as it does.

limit:
  young: But the computer only knows the chances. It can't see what took place.
  general: "The comparison stops there: the network only knows the chances that it was given."
  technical: "The analogy ends there: the relation is only as sound as the network's tables."
role_sign: {general: the signs, technical: diagnostic evidence}
role_cause: {young: what came before, general: the background, technical: causal evidence}
role_rival: {young: the other cause, general: a rival explanation, technical: intercausal evidence}
role_clue: {young: the side clues, general: indirect clues, technical: evidence through a common cause}

did:
  young: made the chance {{ "bigger" if up else "smaller" }}
  general: '{{ "added" if up else "took off" }} {{ size }}'
because: That is because of {{ name }}.
share:
  young: "{% if but %}but {% endif %}{{ name }} {{ did }}{% if agrees %} too{% endif %}."
  general: "{% if but %}but {% endif %}{{ name }} {{ did }}{% if same_way %}, by the same path{% endif %}."
most:
  young: "{% if but %}but {% endif %}{{ name }} counted most. It {{ did }}."
  general: "{% if but %}but {% endif %}{{ name }} counted most: it {{ did }}."
left_out: Leave out {{ name }}, and the chance is {% if still %}still {% endif %}{{ chance }}.
the_rest:
  young: The rest counted less.
  general: The rest counted for less.
shares:
  technical: "Shapley shares of the change, each with its strongest active path:"
share_line:
  technical: "\n• {{ name }}: {{ size }}{% if error %} ± {{ error }}{% endif %}, along {{ path }}. Without it, {{ chance }}."

found: "{{ states }}{% if more %}, among others{% endif %}"
first_idea:
  young: '{{ name }} counted {{ "most" if most else "a lot" }}. I mean {{ found }}.'
  general: >-
    {% if alone %}The change comes from {{ name }}: {{ found }}.{% else %}{{ name }} counted
    {{ "most" if most else "a lot" }}: {{ found }}. That {{ did }}.{% endif %}
idea:
  young: "{{ found }} {{ did }}."
  general: "{{ name }} ({{ found }}) {{ did }}."
  technical: "{{ name }} ({{ size }}): {{ found }}."
strongest:
  young: The biggest is {{ name }}.
  general: The strongest is {{ name }}.
figures: "{{ rate }} with it and {{ others }} without"
measured:
  technical: "With no other evidence, P({{ result }}) is {{ figures }}: {{ relation }}."
alone: With nothing else known, the chance is {{ figures }}.
related:
  young: "{{ relation }}."
  general: "{{ relation }}: with nothing else known, the chance is {{ figures }}."
counted_here:
  young: But it did count this time.
  general: Here it counted together with the other findings.
take: take {{ finding }}

base_rate:
  young: That is just how often it happens.
  general: That is simply how common it is.
told: You told me about {{ thing }}.
no_cause:
  young: You told me about {{ thing }}. I can't see what led to it.
  general: You told me about {{ thing }}. Nothing in the network stands out as its cause.
behind:
  young: Here is what may have led to {{ thing }}.
  general: Here is what may lie behind {{ thing }}.

unconnected: >-
  Knowing about {{ first }} would tell you nothing about {{ other }}. {% if known %}It only matters through {{ known }},
  which is known.{% elif speaker.young %}Not with what we know now.{% else %}With what is known now, no path between
  them is open.{% endif %}
connected:
  young: '{{ finding("makes") }} {{ thing }} {{ "more" if after.number > before.number else "less" }} likely.'
  general: Learning of {{ finding }} would take the chance of {{ thing }} from {{ before }} to {{ after }}.
barely_connected: Learning of {{ finding }} makes next to no difference to {{ thing }}.
path:
  technical: The strongest active path is {{ path }}.
