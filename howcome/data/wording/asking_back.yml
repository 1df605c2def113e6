# Questions of our own, where the reader's is unclear.

which_case: "Which {{ one }} do you mean?{% if examples %} Give me an id, such as {{ examples | either }}.{% endif %}"
which_of_these: Do you mean {{ options | either }}?
none_of_yours: I have no {{ one }} of yours. The people who run the model can add one.
unclear: Sorry, I didn't understand that.
unsure: I'm not sure that I understood.
unclear_part: Sorry, I'm not sure what to make of {{ words | quoted }}.
still_open: That builds on your last question, so I need to get that right first.
reword: Could you say it another way?
readings: Do you mean {{ readings | either }}?
language: "Sorry, I only understand English. You could ask: “Why?”"
unknown_value: >-
  I don't know {{ words | quoted }} as a value of {{ name }}.
  {% if options %}It can be {{ options | either }}{% if more %}, among others{% endif %}. Which do you mean?
  {%- else %}What should it be?{% endif %}
no_value: "What value should I use for {{ name }}{% if options %}: {{ options | either }}{% endif %}?"
unknown_column: I found nothing called {{ words | quoted }} in what {{ model }} looks at.
no_column: "{% if words %}What is {{ words | quoted }} the value of?{% else %}Which detail do you mean?{% endif %}"
columns: "It looks at {% if more %}{{ names | join(', ') }} and more{% else %}{{ names }}{% endif %}."

reading: >-
  {{ asked }}
  {%- if subject %}, {{ subject | join(", ") }}{% endif %}
  {%- if sides %}, {{ sides | join(" against ") }}{% endif %}
  {%- if by %}, by {{ by }}{% endif %}
list: >-
  {% if order %}the {% if top %}{{ top }} {% endif %}{{ one if top == 1 else many }} with the
  {{ "highest" if highest else "lowest" }} {{ order }}{% else %}{{ top or "some" }} examples{% endif %}
metric: its {{ name }}
side: "{% if rest %}the rest{% else %}{{ subject | join(' ') }}{% endif %}"
of: for {{ whom }}
with: with {{ changes }}
set_to: "{{ entry }}"
moved_by: "{{ name }} {% if up %}up{% else %}down{% endif %} by {{ by }}"
