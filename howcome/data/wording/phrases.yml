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
only: only {{ words }}
has_no: has no {{ name }}
whether: whether {{ one | a }} {{ clause }}
trait: "{{ name }} ({{ value }})"
high_trait: >-
  {{ speaker.your }} {{ {"size": ["ordinary", "big", "small"], "length": ["ordinary", "long", "short"],
  "stuff": ["ordinary amount of", "large amount of", "small amount of"],
  "count": ["ordinary number of", "large number of", "small number of"]}.get(scale, ["ordinary", "high", "low"])[side] }}
  {{ name }}{{ " value" if scale == "value" else "" }}{% if not speaker.young %} ({{ value }}){% endif %}
