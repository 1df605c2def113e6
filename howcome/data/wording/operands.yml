# Parts of sentences about what the model gives to rows, and what really happened to them.

number_of: number of {{ name }}
chance:
  again: chance
  general: chance of {{ outcome.noun }}
  technical: "{{ outcome.p }}"
of_classifier: >-
  {{ {"@label": "real result", "@prediction": "predicted result", "@confidence": "confidence",
  "@margin": "margin", "@close": "close call", "@wrong": "mistake", "@error": "error",
  "@case": "id", "@time": "time"}[operand] }}
of_regressor: >-
  {% if operand == "@time" %}time{% elif operand == "@label" %}real {{ target }}{% elif operand == "@error" %}error{% elif operand == "@residual"
  %}overestimate{% else %}estimated {{ target }}{% endif %}
unknown: not known
flag: "{{ 'yes' if on else 'no' }}"

decided: "{% if would %}would {{ 'not ' if negated else '' }}be{% else %}{{ n | verb('was') }}{{ ' not' if negated else '' }}{% endif %} {{ outcome }}"
expected: >-
  {% if would %}would {{ "not " if negated else "" }}be{% else %}{{ n | verb("is") }}{{ " not" if negated else "" }}{%
  endif %} expected {{ "not " if never else "" }}to {{ verb }}
gets: >-
  {% if would %}would {{ "not " if negated else "" }}be{% else %}{{ n | verb("is") }}{{ " not" if negated else "" }}{%
  endif %} {{ "expected" if speaker.young else "predicted" }} to get {{ outcome | quoted }}
has_result: really got {{ "a result other than " if negated else "" }}{{ outcome | quoted }}
really: really {{ did }}
