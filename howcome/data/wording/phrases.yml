# Parts of sentences about a card's columns and outcomes, where the card has no words of its own.

not_given: is not given
has: has {{ what }}
is: is {{ value }}
for_case: for {{ case }}, {{ words }}
unread:
  young: '{% if number %}{{ "your" if speaker.personal else "the" }} number for {% endif %}{{ name }}'
  general: "{{ name }}"
entry: '{{ name }} {{ "entry" if not number else "number" if speaker.young else "value" }}'
the: the {{ name }}
number_of: the number of {{ name }}
instead_of: "{{ clause }} instead of {{ old }}"
supposing:
  general: if {{ changes }}
  technical: "{% if named %}for {{ who }}, {% endif %}with {{ changes }}"
times: >-
  {% if half %}about half{% elif over %}over ten times{% elif times.number == 2 %}about twice{% else %}about
  {{ times }} times{% endif %}
to_do: "{% if negated %}not {% endif %}{% if likely %}likely {% endif %}to {{ verb }}"
outcome_verb: "{% if speaker.card.decides %}be{% else %}get the result{% endif %} {{ outcome }}"
outcome_noun: >-
  {% if speaker.card.decides %}{% if speaker.card.subject.decided %}{{ speaker.card.subject.decided }}
  {% endif %}being {% elif alone %}the {{ "answer" if speaker.young else "result" }} {% endif %}{{ outcome }}
means: '{{ term | cap | quoted }} {{ "tells" if opening in ("whether", "how") else "is" if opening else "means" }} {{ meaning }}.'
is_a: "{{ term | a }} is {{ meaning }}."
codes: >-
  {% if speaker.own_case %}The people who run {{ model }} can tell you what {{ codes }} {{ codes | length | verb("stands") }} for.{%
  else %}I was not told what {{ codes }} {{ codes | length | verb("stands") }} for.{% endif %}
quoted: "{{ words | quoted }}"
has_no: has no {{ name }}
whether_so: whether {{ statement }}
whether: whether {{ one | a }} {{ clause }}
