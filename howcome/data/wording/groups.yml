# Phrases for groups of rows, and what is said when they are compared.

rows: "{{ 'those' if those else one if n == 1 else many }}{% if during %} {{ during }}{% endif %}{% if clauses %} {{ clauses | join(', or ') }}{% endif %}"
with_ids: "{{ one if n == 1 else many }} {% if more %}{{ ids | join(', ') }} and {{ more }} more{% else %}{{ ids }}{% endif %}"
group: "{% if named %}{% elif n == 1 %}the one {% else %}{{ 'all' if all else 'the' }} {{ n }} {% endif %}{{ rows }}"
read: "{{ 'was' if n == 1 else 'were' }} taken {{ during }}"
who: "{{ 'who' if speaker.counts_people else 'that' }} {{ parts }}"
whose: '{{ "whose" if own else "for whom" if speaker.counts_people else "where" }} {{ words }}'
with: with {{ parts }}
formula: "{{ name }} {{ sign }} {{ value }}"
is: "{{ name }} {{ 'are' if several else 'is' }} {{ bound }}"
alternatives: "{{ parts | join(', or ') }}"
wrong: "{% if would %}would get{% else %}{{ n | verb('gets') }}{% endif %} {{ 'a wrong' if on else 'the right' }} result from {{ model }}"
close: "{% if would %}would be{% else %}{{ n | verb('is') }}{% endif %} {{ '' if on else 'not ' }}{{ 'a close call' if n == 1 else 'close calls' }}"

all_of: "{{ parts }}"
any_of: "{{ parts | either }}"
none_of: not {{ parts | either }}
side_by_side: "{{ parts | join(', ') }}"
quoted: "{{ value | quoted }}"
their: their {{ name }}
given: "{{ 'given' if given else 'not given' }}"
range: "{% if open %}{{ low }} to under {{ high }}{% else %}{{ low | to(high) }}{% endif %}"
cut: >-
  {% if quantile is none %}the average of {{ value }}{% elif middle %}the median of {{ value }}{% else %}{{ value }}
  (the {{ quantile }} mark){% endif %}
bound: >-
  {% if comparison in (">=", "<=") and not before %}{{ value }} or {{ {"time": ["earlier", "later"],
  "count": ["fewer", "more"]}.get(scale, ["less", "more"])[comparison == ">="] }}{% elif comparison in (">", "<") %}{{
  {"time": ["before", "after"], "count": ["fewer than", "more than"]}.get(scale, ["under", "over"])[comparison == ">"]
  }} {{ value }}{% else %}{{ {">=": "at least ", "<=": "at most ", "=": "", "!=": "not "}[comparison] }}{{ value }}{%
  endif %}
has: >-
  has {% if some %}at least one {{ name | singular }}{% else %}{{ bound or "no" }}
  {{ name | singular if single and bound else name }}{% endif %}

named: "{{ name }} {{ 'is ' if has_verb else '' }}{{ bound }}"
class: '{{ "really" if real else "predicted" }} {{ outcome }}'
marked: "{{ name | quoted }} is {{ value | quoted }}"
unknown: "{% if whether %}not known {{ matter }}{% else %}{{ matter }} not given{% endif %}"
counted: "{{ bound }} {{ name | singular if single else name }}"
part: >-
  {% if rest %}all the others{% elif names %}{{ names | either }}{% elif not changes %}as they are{% endif %}{% if
  changes %}{{ ", " if rest or names else "" }}{{ changes }}{% endif %}

if: if {{ parts }}
they: they {{ clause }}
set: their {{ name }} were {{ "not " if negated else "" }}{{ value }}
moved: their {{ name }} were {{ step }} {{ "higher" if up else "lower" }}
threshold: the threshold for the {{ of }} were {{ line }}

gap:
  young: What makes the most difference is {{ names }}.
  general: "{% if most %}Most{% else %}The largest part{% endif %} of the gap in the average {{ 'chance' if chance else 'estimate' }}{% if of %} of {{ of }}{% endif %} comes from {{ parts }}."
gap_part: "{{ name }} ({{ size }})"
no_reasons: Nothing stands out as a reason for {{ rows }}.
common_reasons:
  young: For {{ rows }}, the biggest reason is most often {{ first }}.
  general: >-
    For {{ rows }}, the main reason is most often {{ first }}.{% if sample %} I worked that out for a random
    {{ sample }} of them.{% endif %}
common_reason: "\n• {{ name }}: {{ share }}, typically {{ usual }}"
other_reasons: "\n• something else: {{ share }}"
