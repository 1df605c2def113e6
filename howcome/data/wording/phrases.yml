# Parts of sentences about a card's columns and outcomes, where the card has no words of its own.

not_given: is not given
has: has {{ what }}
is: is {{ value }}
marked: is marked {{ value | quoted }}{% if name %} for {{ name | quoted }}{% endif %}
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
means: '{{ term | cap | quoted }} {{ {"whether": "tells", "the answer to": "is"}.get(opening, "means") }} {{ meaning }}.'
codes:
  young: >-
    {{ codes }} {{ "are names" if codes[1:] else "is a name" }} from the records. I was not told what
    {{ "they mean" if codes[1:] else "it means" }}.
  general: >-
    {{ codes }} {{ "are the table's own names" if codes[1:] else "is the table's own name" }}, and I have no description of
    {{ "them" if codes[1:] else "it" }}.
quoted: "{{ words | quoted }}"
has_no: has no {{ name }}
whether_so: whether {{ statement }}
whether: whether {{ one | a }} {{ clause }}
