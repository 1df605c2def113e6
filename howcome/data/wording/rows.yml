# Single rows: a case's details, its real result, and lists of others.

assumed:
  young: For the rest I used what is usual.
  general: "For the rest I assumed the usual ({{ entries | join('; ') }}{% if more %}; and {{ more }} more{% endif %})."
  aloud: For the rest I assumed the usual.
not_used: "{{ model }} isn't given {{ names | either }}, so that alone changes nothing."
unusual:
  young: "{{ value }} is very unusual, so this is just a guess."
  general: >-
    Take care: {{ value }} is {% if ends %}far outside the usual range for {{ name }} ({{ ends[0] }} to {{ ends[1] }}){%
    else %}a rare or new {{ name }}{% endif %}, so this is rough.
impossible: >-
  {{ value }} isn't possible for {{ name }}. Try {{ "a whole number" if whole else "a value" }}{% if ends %} from
  {{ ends[0] }} to {{ ends[1] }}{% endif %}.

unordered: >-
  {% if next %}The next {{ n }} of {{ rows }}{% elif by_id and all and count > 1 %}Here are {{ those }}{% else %}There {{ count | verb("is") }} {{ count }} {{ those }}.
  {% if not all %}The first {{ n }}{% elif count == 1 %}Here it is{% else %}Here they are{% endif %}{% endif %}{% if
  condition %}, {{ condition }}{% endif %}:
ranked: >-
  Of {{ rows }}, {% if condition %}{{ condition }}, {% endif %}{% if items and has_a_first and not next %}the one {{ order }}
  {{ "would be" if condition else "is" }} {{ items[0] }}{% if items[1:] %}, followed by {{ items[1:] }}{% endif %}.{% else %}the
  {{ "next " if next else "" }}{{ n }} {{ order }}{% if items %} {{ "would be" if condition else n | verb("is") }} {{ items }}.{%
  else %}:{% endif %}{% endif %}
order: >-
  {% if operand == "@margin" %}{{ "furthest from" if high else "closest to" }} getting another result{% elif
  operand == "@confidence" %}that {{ model }} is {{ "surest" if high else "least sure" }} of{% elif operand == "@error"
  %}that {{ model }} {% if speaker.card.outcomes %}gets {{ "most wrong" if high else "most right" }}{% else
  %}{{ "misses by most" if high else "comes closest on" }}{% endif %}{% elif operand == "@residual" %}that {{ model }}
  {{ "overestimates" if high else "underestimates" }} most{% elif dated %}with the {{ "latest" if high else "earliest" }}
  {{ name }}{% else %}with the {{ "highest" if high else "lowest" }} {{ name }}{% endif %}
item: "{{ id }} ({{ figure }})"
left_out: >-
  {% if fresh %}{{ "\n" }}{% endif %}{% if tied %}The last of those ties with {{ tied }} more.{% endif %}{% if tied and missing %} {% endif %}{% if missing %}I left out {{ missing }} whose {{ name }} is not
  known.{% endif %}
no_more: There are no more among {{ rows }}.
none_in_order: The {{ name }} is not known for {{ rows }}.
ids: "{{ ids }}."
line: >-
  {{ "\n" }}• {{ id }}: {{ result }}{% if real %}, {{ "and" if agrees else "but" }} {{ real }}{% endif %}{% if entries %}
  ({{ entries | join("; ") }}){% endif %}
estimate: estimated at {{ estimate }}
really: really {{ value }}
chance:
  again: "{% if predicted %}{{ predicted }}, at {% endif %}{{ chance }}"
  general: "{% if predicted %}{{ predicted }}, with {% endif %}{{ chance | a }} chance of {{ outcome.noun }}"
  technical: "{% if predicted %}{{ predicted }}, {% endif %}{{ outcome.p }} = {{ chance }}"

supposed: This is how it would be {{ condition }}.
fact:
  young: "{{ fact }}.{% if comparison %} {{ comparison | cap }}.{% endif %}"
  general: "{{ fact }}{% if comparison %}, {{ comparison }}{% endif %}."
near_usual:
  young: that is about usual
  general: "{% if usual %}where {{ usual }} is usual{% else %}which is usual{% endif %}"
not_medical:
  once: true
  general: That only compares you with other patients. A doctor can tell you what is healthy.
details: >-
  Here is what I have for {{ who }}:{% for entry in entries %}{{ "\n" }}• {{ entry }}{% endfor %}
ask_for_others: "\nThose counted most. Ask for any other by name."

no_record: I have no record of what really happened for {{ who }}. {{ model | cap }} says {{ predicted }}.
real_class: >-
  The real result for {{ who }} was {{ real }}. {{ model | cap }} {% if agrees %}got that right{% else %}says
  {{ predicted }}, so it got this one wrong{% endif %}.
real_figure: >-
  The real {{ target }} for {{ who }} was {{ real }}. {{ model | cap }} says {{ predicted }}{% if gap %}, which is {{ gap }} too
  {{ "high" if over else "low" }}{% else %} too{% endif %}.

alike: Of the {% if count %}{{ count }} {% endif %}{{ many }} most like {{ who if speaker.own_case or who.when else them }}, {{ told }}.
roughly: "{{ {0: 'hardly any', 1: 'nearly all'}.get(share.number, share.in_ten) }} {{ fare }}"
nearest: "The nearest:"
