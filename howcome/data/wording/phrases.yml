# Parts of sentences about a card's columns and outcomes, where the card has no words of its own.

not_given: is not given
has: has {{ what }}
is: is {{ value }}
marked: is {% if not yes %}not {% endif %}marked {{ name | quoted }}
number_of: the number of {{ name }}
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
means: "{{ term | cap | quoted }} means {{ meaning }}."
codes: >-
  The table doesn't say what {{ codes }} {{ codes | length | verb("stands") }} for.
quoted: "{{ words | quoted }}"
has_no: has no {{ name }}
whether: whether {{ one | a }} {{ clause }}
