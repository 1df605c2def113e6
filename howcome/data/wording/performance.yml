# How good the model is, where it errs, and what its threshold does.

on_rows:
  young: "{% if not all %}For {{ rows }}, {% endif %}{{ told }}."
  general: On {{ rows }}, {{ told }}.
right:
  young: >-
    {{ model }} is {{ "right" if right else "wrong" }} {{ share.in_words }} of the time{% if right and
    0.6 <= share.number < 1 %}, but not always{% endif %}
  general: >-
    {{ model }} is {{ "right" if right else "wrong" }} {{ share }} of the time{% if count and not speaker.aloud %}
    ({{ count }} of them){% endif %}
misses: >-
  {{ model }} misses by about {{ figure }}{{ ", counting big misses more" if squared else " on average" }}
metric: >-
  the {{ title }} is {{ figure }}{% if out_of %} ({{ count }} of {{ out_of }}){% elif best %}, where one is perfect{%
  endif %}
rate:
  young: "{{ meaning }}"
  general: "{{ meaning }}. That is a {{ name }} of {{ figure }}"
count_of: >-
  {% if count is none %}{{ share.in_words }} of those{% else %}{{ count or "none" }} of the {{ out_of }}{% endif %}
  {{ "who" if speaker.counts_people else "that" }} {{ among }} {{ fare }}
share_of: >-
  of those {{ "who" if speaker.counts_people else "that" }} {{ among }}, the share
  {{ "who" if speaker.counts_people else "that" }} {{ fare }}
meaning: That is, {{ told }}.
supposed: On {{ rows }}, {{ condition }}, the {{ title }} would be {{ new }}{% if old %}, where it is {{ old }} now{% endif %}.
undefined: >-
  On {{ rows }}, the {{ title }} can't be worked out. {% if labelled %}That takes examples of each result, and these
  don't have them.{% else %}None of them has a real result on record.{% endif %}
trivial: >-
  Always giving the {% if classes %}commonest answer would be right {{ figure }} of the time{% else %}average would miss
  by {{ figure }}{% endif %}.
few:
  young: That is from just a few.
  general: That rests on few cases, so it is rough.
seen_before:
  once: true
  general: It may do less well on new {{ many }}, if it learned from these.

wrong: >-
  Of {{ rows }}, {% if known %}{{ known }} {{ known | verb("has") }} a real result on record, and of those {% endif %}{{
  model }} gets {{ count or "none" }} wrong{% if count and not speaker.young %} ({{ share }}){% endif %}.
kind: "{{ count }} {{ fare }} but {{ real }}."
other_kinds: The other {{ count }} are rarer mix-ups.
worst: "The {{ 'next ' if next else '' }}{{ n }} that it gets most wrong:"

matrix: >-
  On {{ rows }}, {% if condition %}{{ condition }}, {% endif %}{{ model }} {{ "would be" if condition else "is" }} right
  {{ share }} of the time:
matrix_line: >-
  {{ "\n" }}• of the {{ total }} {{ "who" if speaker.counts_people else "that" }} {{ real }}, it gets
  {{ right }} right{% if mistaken %} and says {{ mistaken }}{% endif %}{% if rest %}, and something else for
  {{ rest }}{% endif %}
cell: "{{ outcome | quoted }} for {{ count }}"
more_classes: "\n• {{ count }} rarer results are left out here"

no_pattern:
  young: I found no clear pattern in its mistakes{% if among %} among {{ among }}{% endif %}.
  general: >-
    I found no clear pattern in its mistakes{% if among %} among {{ among }}{% endif %}. I only report one that holds up
    on cases that had no part in finding it.
pattern:
  young: "{% if among %}Among {{ among }}, {% endif %}{{ model }} does worst on {{ rows }}."
  general: >-
    {% if among %}Among {{ among }}, {% endif %}{{ model }} does worst on {{ rows }}. It {% if classes %}is wrong for
    {{ error }} of those{% else %}misses those by {{ error }} on average{% endif %}, against {{ overall }} overall.
also: It also does badly on {{ rows }} ({{ error }}).
held_out: I checked this on cases that had no part in finding it.

no_threshold: >-
  This model has no threshold. {% if not classes %}It estimates a number.{% elif classes == 2 %}It gives a result with no
  chance behind it.{% else %}It picks the likeliest of its {{ classes }} results.{% endif %}
line: "The threshold is {{ line }}: from that {{ name }} up, the result is {{ outcome | quoted }}."
line_now: The threshold is {{ line }} now.
move: '{{ name }} would {% if old.is_told_as(new) %}stay at {{ old }}{% else %}go from {{ old }} to {{ new }}{% endif %}'
moves: Its {{ moves }}.
own_chance: "{% if condition %}{{ condition }}, {% endif %}{{ whose }} {{ name }} {{ 'would be' if condition else 'is' }} {{ chance }}."
at_line: With a threshold of {{ line }}, {{ clause }}.
