# How the result moves with a column. `lead` names the rows, where the curve is not a case's.
# `exact` is true for an estimate, whose figures even a child is given.

score_name:
  general: >-
    {% if not outcome %}the estimated {{ target }}{% elif counted %}the share that get {{ outcome }}{%
    elif scored and not speaker.young %}the score{% else %}the chance of {{ outcome.noun }}{% endif %}
  technical: "{% if not outcome %}the estimate{% elif counted %}the share of {{ outcome }}{% else %}{{ outcome.p }}{% endif %}"
among: "across {{ rows }}, "
title: "{{ measure }}, by {{ name }}"
bar: "{{ value }}{% if own %} (now){% endif %}"
tips: tips at {{ value }}
rule: "threshold: {{ figure }}"
point: "{{ figure }} at {{ value }}"
bare_point: "{{ figure }} at a value of {{ value }}"
with_so_many: "{{ figure }} with {{ things }}"
now: "{{ fact }}."
with: "{{ figure }} for {{ value | quoted }}"

more_or_less:
  general: >-
    {% set more = {"count": ["fewer", "more"], "stuff": ["less", "more"], "year": ["earlier", "later"],
    "size": ["smaller", "bigger"], "length": ["shorter", "longer"]}.get(scale, ["lower", "higher"])[up] %}{%
    if scale in ("count", "stuff") %}{{ more }}{% if speaker.young or not again %} {{ name }}{% endif %}{%
    elif scale in ("rank", "value") %}a {% if speaker.young or not again %}{{ "rise" if up else "drop" }}
    in {{ name }}{% else %}{{ more }} value{% endif %}{% elif plural %}{{ more }} {{ name }}{%
    else %}{{ more | a }} {{ "one" if again and not speaker.young else name }}{% endif %}
  technical: '{{ "raising" if up else "lowering" }} {{ name }}'

moves:
  young: >-
    {{ lead or "" }}{{ change }} would make {{ measure or "it" }} go
    {{ "up" if up else "down" }}{% if late %}, but only
    {{ "past" if onward else "below" }} {{ late }}{% elif turns %} at first{% endif %}.{% if levels_off %}
    But {{ "past" if onward else "below" }} {{ end }}, it
    would not change much more.{% endif %}
  general: >-
    {{ lead or "" }}{{ change }} would {{ "raise" if up else "lower" }} {{ measure or "it" }}{% if late %}, but only
    {{ "beyond" if onward else "below" }} {{ late }}{{ "" if measure else "," }}{% elif turns %} at first{{ "" if measure else "," }}{%
    elif levels_off and measure %}, up to a point{% endif %}{% if measure %}:
    from {{ start }}{% if now %} now{% endif %}{% endif %} to {{ stops }}{% if levels_off %}, with little change beyond
    that{% endif %}.
  technical: >-
    {{ lead or "" }}{% if measure and now %}for {{ who }}, {% endif %}{{ change }} {{ "raises" if up else "lowers" }}
    {{ measure or "it" }}{% if measure %} from {{ start }}{% if now %}
    (now){% endif %}{% endif %} to {{ stops }}{% if levels_off %}, where it levels off{% endif %}.
uneven:
  young: >-
    {{ lead or "" }}{% if trend %}most of the time, {{ more }} {{ "raises" if trend > 0 else "lowers" }} {{ measure }}.{%
    else %}{{ measure }} goes both up and down when {{ name }} changes.{% endif %}
  general: >-
    {{ lead or "" }}{% if trend %}on the whole, {{ more }} would {{ "raise" if trend > 0 else "lower" }} {{ measure }}, but
    with ups and downs{% else %}{{ measure }} goes both up and down with {{ name }}{% endif %}.
  technical: >-
    {{ lead or "" }}{% if not lead and speaker.cases %}for {{ who }}, {% endif %}{{ measure }} {% if trend %}tends to
    {{ "rise" if trend > 0 else "fall" }} with {{ name }}, though not monotonically{% else %}is not monotonic in {{ name }}{% endif %}.
extremes:
  young: '{{ "The chance" if speaker.card.outcomes else "The guess" }} is highest at {{ values[0] }}, and lowest at {{ values[1] }}.'
  general: >-
    It {% if now %}is {{ now }} now, and {% endif %}ranges from {{ figures[1] }} (at {{ "a value of " if bare else "" }}{{ values[1] }}) to
    {{ figures[0] }} (at {{ values[0] }}).
turns_back:
  young: '{{ "Past" if onward else "Below" }} {{ end }}, it would go {{ "up" if up else "down" }} again.'
  general: '{{ "Beyond" if onward else "Below" }} {{ end }}, it would {{ "rise" if up else "fall" }} again, to {{ stop }}.'
hardly:
  young: '{{ lead or "" }}{{ change }} would not change {{ measure or "it" }} much.'
  general: >-
    {{ lead or "" }}{{ change }} would make little difference{% if measure %} to {{ measure }}, which is
    {{ start }}{% if now %} now{% endif %}{% endif %}.
  technical: >-
    {{ lead or "" }}{% if measure and now %}for {{ who }}, {% endif %}{{ change }} hardly moves
    {{ measure or "it" }}{% if measure %} from {{ start }}{% endif %}.
flat:
  young: '{{ lead or "" }}changing {{ name }} would {{ "not" if exact else "hardly" }} change {{ measure }}.'
  general: >-
    {{ lead or "" }}changing {{ name }} would make {{ "no" if exact else "little" }} difference: {{ measure }} would stay
    {% if level.is_a_point %}{{ "at" if exact else "near" }} {% endif %}{{ level }}.
  technical: >-
    {{ lead or "" }}{% if not lead and speaker.cases %}for {{ who }}, {% endif %}{{ measure }} stays
    {{ "at" if exact else "near" }} {{ level }} over all values of {{ name }}.
at_the_end: >-
  {% if fact %}{{ fact }}, and {% endif %}few {{ many }}, if any, are {{ "above" if up else "below" }} that. So I can't say what
  {{ "more" if up else "less" }} would do.
not_given: "{{ fact }}, so I tried the usual range."
gives_way: The chance of {{ outcome.noun }} goes from {{ start }} to {{ stop }}.

by_value:
  young: >-
    {{ lead or "" }}{{ measure }} changes with {{ name }}. It would be highest for {{ highest | quoted }}, and lowest
    for {{ lowest | quoted }}.
  general: >-
    {{ lead or "" }}{{ measure }} depends on {{ name }}. It {% if now %}is {{ now }} now, and {% endif %}would be
    {{ points }}.
  technical: >-
    {{ lead or "" }}{% if now %}for {{ who }}, {{ measure }} by {{ name }} is {{ now }} (now), and would be{% else %}{{ measure }}
    by {{ name }} is{% endif %} {{ points }}.
between: '{% if count.number == 1 %}One more lies{% else %}The other {{ count }} that I tried lie{% endif %} in between.'

still: '{{ "Either way" if of_two else "Whatever I tried" if speaker.young else "At every value that I tried" }}, {{ clause }}.'
never_tips: No other value of {{ name }} that I tried would change that.
does_more: "{{ 'Of the two' if of_two else 'Of these' }}, {{ name }} can do {{ 'more' if of_two else 'most' }}."
about_equal: "{{ names }} can do about as much as each other."
unused: "{{ model }} isn't given {{ name }}, so changing that alone would change nothing."
too_few: "The table has too few shared values of {{ name }} for me to try others. Name one, and I'll try that."
along: I moved {{ names }} along with {{ name }}, as they go together in the table.
all_else:
  once: true
  general: That assumes that everything else stays the same.
  technical: All other columns are held fixed (an ICE curve).
averaged:
  once: true
  young: That is what the computer thinks. Real life may not be the same.
  general: Those are averages, with everything else about each {{ one }} as it is.
  technical: That is partial dependence, which describes the model and not causes.
