# How the result moves with a column. `lead` names the rows, where the curve is not a case's.
# `exact` is true for an estimate, whose figures even a child is given.

score_name:
  again: the {{ "estimate" if not outcome else "share" if counted else "score" if scored and not speaker.young else "chance" }}
  general: >-
    {% if not outcome %}the estimated {{ target }}{% elif counted %}the share that get {{ outcome }}{%
    elif scored and not speaker.young %}the score{% else %}the chance of {{ outcome.noun }}{% endif %}
  technical: "{% if not outcome %}the estimate{% elif counted %}the share of {{ outcome }}{% else %}{{ outcome.p }}{% endif %}"
among:
  young: "for {{ rows }}, "
  general: "on average across {{ rows }}, "
  technical: "across {{ rows }}, "
title: "{{ measure }}, by {{ name }}"
bar: "{{ value }}{% if own %} (now){% endif %}"
tips: tips at {{ value }}
rule: "threshold: {{ figure }}"
point: '{% if now %}{{ "it is " if bare else "" }}{{ figure }} now{% elif bare %}{{ value }} gives {{ figure }}{% else %}{{ figure }} at {{ value }}{% endif %}'
now:
  young: Right now, {% if fact %}{{ fact }}{% else %}the number is {{ value }}{% endif %}.
  general: '{% if fact %}As it is, {{ fact }}{% else %}The value now is {{ value }}{% endif %}{% if figure %}, which gives {{ figure }}{% endif %}.'
  technical: It is {{ value }} now{% if figure %} ({{ figure }}){% endif %}.
with: "{{ figure }} for {{ values | either }}"

more_or_less:
  general: >-
    {% set more = {"count": ["fewer", "more"], "stuff": ["less", "more"], "year": ["earlier", "later"],
    "size": ["smaller", "bigger"], "length": ["shorter", "longer"]}.get(scale, ["lower", "higher"])[up] %}{%
    if scale in ("rank", "value") %}a {{ more }} {{ "number" if speaker.young else "value" }} for {{ name }}{%
    elif plural or scale in ("count", "stuff") %}{{ more }} {{ name }}{% else %}{{ more | a }} {{ name }}{% endif %}
  technical: '{{ "raising" if up else "lowering" }} {{ name }}'

moves:
  young: >-
    {{ lead }}{{ change }} would {{ "mostly " if shape.uneven else "" }}make {{ measure }} go {{ "up" if shape.way > 0 else "down" }}{% if
    shape.turns %} at first, and then back {{ "down" if shape.way > 0 else "up" }}{% elif shape.levels_off %}, but only so far{% endif %}.
  general: >-
    {{ lead }}{{ change }} would {{ "mostly " if shape.uneven else "" }}{{ "raise" if shape.way > 0 else "lower" }} {{ measure }}{% if
    shape.turns %} at first, then {{ "lower" if shape.way > 0 else "raise" }} it{% elif shape.levels_off %}, up to a point{%
    endif %}{% if not brief %}: {{ stops }}{% endif %}.
  technical: >-
    {{ lead }}{% if not lead and speaker.cases %}for {{ who }}, {% endif %}{{ change }} {{ "raises" if shape.way > 0 else "lowers" }}
    {{ measure }}{% if shape.turns %}, then {{ "lowers" if shape.way > 0 else "raises" }} it{% elif shape.uneven %}, though not
    monotonically{% endif %}: {{ stops }}.
no_trend:
  young: "{{ lead }}{{ measure }} goes both up and down when {{ name }} changes."
  general: >-
    {{ lead }}{{ measure }} has no steady trend with {{ name }}.{% if not brief %} At its extremes, {{ "" if stops[0].arguments.bare else "it is " }}{{ stops }}.{% endif %}
  technical: >-
    {{ lead }}{% if not lead and speaker.cases %}for {{ who }}, {% endif %}{{ measure }} is not monotonic in {{ name }}: {{ stops }}.
hardly:
  young: "{{ change }} would not change {{ measure }} much."
  general: "{{ change }} would make little difference to {{ measure }}, which is {{ start }} now."
  technical: for {{ who }}, {{ change }} hardly moves {{ measure }} from {{ start }}.
flat:
  young: '{{ lead }}changing {{ name }} would {{ "not" if exact else "hardly" }} change {{ measure }}.'
  general: >-
    {{ lead }}changing {{ name }} would make {{ "no" if exact else "little" }} difference: {{ measure }} would stay
    {% if level.is_a_point %}{{ "at" if exact else "near" }} {% endif %}{{ level }}.
  technical: >-
    {{ lead }}{% if not lead and speaker.cases %}for {{ who }}, {% endif %}{{ measure }} stays
    {{ "at" if exact else "near" }} {{ level }} over all values of {{ name }}.
at_the_end: >-
  {{ fact }}, and few {{ many }}, if any, are {{ "above" if up else "below" }} that. So I can't say what
  {{ "more" if up else "less" }} would do.
gives_way: The chance of {{ outcome.noun }} goes from {{ start }} to {{ stop }}.

by_value:
  general: >-
    {{ lead }}{% if brief %}{{ measure }} would be highest if {{ name }} were {{ highest | quoted }}, and lowest for
    {{ lowest | quoted }}{% else %}{{ measure }} depends on {{ name }}: it {% if now %}is now {{ now }}, and {% endif %}would
    {% if only_ends and points[1:] %}range from {{ points[1] }} to {{ points[0] }}{% else %}be {{ points }}{% endif %}{% endif %}.
  technical: >-
    {{ lead }}{% if now %}for {{ who }}, {{ measure }} by {{ name }} is {{ now }} (now), and would be{% else %}{{ measure }}
    by {{ name }} is{% endif %} {{ points }}{% if only_ends %} at the extremes{% endif %}.

still:
  young: But the computer's answer would stay the same.
  general: The result would be the same {{ "either way" if of_two else "at every value that I tried" }}.
never_tips: No other value of {{ name }} that I tried would change that.
does_more: "{{ 'Of the two' if of_two else 'Of these' }}, {{ name }} can do {{ 'more' if of_two else 'most' }}."
about_equal: "{{ names }} can do about as much as each other."
unused: "{{ model }} isn't given {{ name }}, so changing that alone would change nothing."
too_few: "The table has too few shared values of {{ name }} for me to try others. Name one, and I'll try that."
along: I moved {{ names }} along with {{ name }}, as they go together in the table.
all_else:
  once: true
  general: All other columns are held fixed (an ICE curve).
averaged:
  once: true
  general: That is partial dependence, which describes the model and not causes.
