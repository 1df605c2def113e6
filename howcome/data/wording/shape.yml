# A network in words.

size:
  young: The computer knows about {{ nodes }} things.
  general: "{% if about %}{{ about }} {% endif %}The network links {{ nodes }} things."
  technical: "{% if about %}{{ about }} {% endif %}The network has {{ nodes }} nodes and {{ links }} arcs."
apart: Nothing is linked to {{ names | either }}.
outline:
  young: It starts with {{ roots }}. It ends with {{ leaves }}. The one with the most links is {{ hub }}.
  general: It starts from {{ roots }}. It ends in {{ leaves }}. The best connected is {{ hub }}.
  technical: "Roots: {{ roots }}. Leaves: {{ leaves }}. The best connected is {{ hub }}."
ask: "You can ask about any one: “What affects {{ name }}?”"
link:
  general: >-
    {% if sign > 0 %}{{ causes | either }} can lead to {{ effects }}{% elif sign %}{{ causes | either }} can make
    {{ effects }} less likely{% else %}{{ causes }} {{ (2 if causes[0].plural else causes | length)
    | verb("changes" if speaker.young else "affects") }} {{ effects }}{% endif %}.
  technical: "\n• {{ causes | join(', ') }} → {{ effects | join(', ') }}{{ ['', ' (raises)', ' (lowers)'][sign] }}"
depends: '{{ subject("depends") if subject else "It depends" }} on {{ causes }}.'
affects: >-
  {{ subject or "It" }} {{ "can lead to" if leads else "can change" if speaker.young else
  subject.verb("affects") if subject else "affects" }} {{ effects }}.
no_cause:
  young: Nothing here leads to it.
  general: Nothing in the network causes it.
no_effect:
  young: It leads to nothing else here.
  general: Nothing else in the network depends on it.
values: "{{ name }} can be {{ values | either }}."
kind: a Bayesian network
this_one:
  young: ""
  general: This one has {{ links }} links among {{ nodes }} things.
  technical: This one has {{ links }} links among {{ nodes }} nodes. Inference is exact, on a junction tree.
