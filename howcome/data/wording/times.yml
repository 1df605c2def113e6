# Moments and spans, and what happened in them. Days of the week count from 0 for Monday.

hour: >-
  {% if name %}{{ name }}{% else %}{{ figure }} {{ ("PM" if pm else "AM") if speaker.aloud else "pm" if pm else "am" }}{%
  endif %}{% if fold is not none %} ({{ "after" if fold else "before" }} the clocks went back){% endif %}
day: >-
  {% if ahead in (-1, 0, 1) %}{{ ["today", "tomorrow", "yesterday"][ahead] }}{% else %}{{ "on " if on else "" }}{{
  ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"][weekday] }} {{ number }}
  {{ month }}{% if year %} {{ year }}{% endif %}{% endif %}
month_name: >-
  {{ ["January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
  "December"][number - 1] }}
place: >-
  {{ " " if space else "" }}{% if is_code %}for {{ kind }} {{ name }}{% elif kind in ("room", "area", "location", "zone", "place") %}in the
  {{ name }}{% else %}for the {{ name }}{% if kind not in ("appliance", "device", "unit", "name") %} {{ kind }}{% endif %}{% endif %}
moment: >-
  {% if hour %}{{ "at " if at else "" }}{{ hour }}{{ " " if day else "" }}{% endif %}{{ day or "" }}{{ place }}
reading: the {{ one }} {{ when }}
during: "{{ 'so far ' if so_far else '' }}{{ parts | join(' ') }}{{ place }}"
recurring: >-
  {% set names = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] %}{% if part and not days
  %}{{ "at night" if part == "night" else "in the " ~ part ~ "s" }} ({{ hours | join(" to ") }}){% elif hours[1:] %}from
  {{ hours | join(" to ") }}{% elif hours %}at {{ hours }}{% endif %}{{ " " if hours and days else "" }}{% if
  days == [5, 6] %}at weekends{% elif days == [0, 1, 2, 3, 4] %}on weekdays{% elif days %}on {% for day in days %}{{
  "" if loop.first else " and " }}{{ names[day] }}s{% endfor %}{% endif %}
open: "{{ 'after' if after else 'before' }} {{ edge }}"
part:
  general: >-
    {% if part == "night" and ahead in (-1, 0) %}{{ "last night" if ahead else "tonight" }}{% elif ahead == 0 %}this
    {{ part }}{% elif ahead in (-1, 1) %}{{ day }} {{ part }}{% else %}on the {{ part }} of {{ day }}{% endif %}{% if
    not (speaker.aloud or brief) %} ({{ hours | join(" to ") }}){% endif %}
hours: from {{ hours | join(" to ") }} {{ day }}
between: from {{ start }} to {{ end }}
month: in {{ month }} {{ year }}
days: >-
  {% if unit %}{{ ["this", "next", "last"][weeks] }} {{ unit }}{% if not (speaker.aloud or brief) %} ({{ first }} to {{ last }}){% endif
  %}{% else %}from {{ first }} to {{ last }}{% endif %}
year: in {{ year }}
lasting: >-
  {% if days %}{{ days }} day{{ "s" if days > 1 else "" }}{{ " " if hours else "" }}{% endif %}{% if hours %}{{ hours }}
  hour{{ "s" if hours > 1 else "" }}{{ " " if minutes else "" }}{% endif %}{% if minutes %}{{ minutes }}
  minute{{ "s" if minutes > 1 else "" }}{% elif not (days or hours) %}under a minute{% endif %}
longer: >-
  {% if level %}So there is next to no difference{% if not by %}, for the time that each covers{% endif %}.{% elif by %}So
  {{ held }} for {{ by }} {{ "more" if up else "less" }} {{ first }}.{% else %}For the time that each covers, that is
  {{ "more" if up else "less" }} {{ first }}: {{ shares[0] }} of the time, against {{ shares[1] }}.{% endif %}
greater: >-
  {% if level %}So there is next to no difference{% if not by %}, for the time that each covers{% endif %}.{% elif by %}So it
  is {{ by }} {{ "higher" if up else "lower" }} {{ first }}.{% else %}For the time that each covers, it is
  {{ "higher" if up else "lower" }} {{ first }}.{% endif %}
each_day: On average, that is {{ sizes[0] }} a day, against {{ sizes[1] }}.
differs: >-
  {{ "The main reason is" if first else "Next comes" }} {% if held %}how much of the time {{ held }}{% else %}the
  {{ name }}{% endif %}{% if values %}: {{ "" if held else "on average " if is_amount else "mostly " }}{{ values |
  join(", against ") }}{% endif %}.
about: That is about the {{ one }} {{ when }}.
extent: The {{ many }} run from {{ first }} to {{ last }}.
really: >-
  The {{ target }} {{ when }} was really {{ figure }}.
not_as_recorded: >-
  {{ speaker.card.subject.decided }} was really {{ real }} {{ when }}, but {{ model }} gives “{{ given }}” for that {{ one }}.
as_the_model_has_it: What follows is its own account.
title: "{{ name }} {{ during }}"

# Where no reading, or more than one, may be meant.
unread: I can't tell which time {{ words | quoted }} is. Try one such as “yesterday at noon”, “last night” or “on Monday”.
skipped: There was no such time {{ day }}, because the clocks went forward. Try an hour earlier or later.
which: Do you mean {{ times | either }}?
which_place: "Which do you mean: {{ names | either }}{% if more %}, or another{% endif %}?"
no_such_place: I have no {{ many }} for {{ place | quoted }}.
no_reading: >-
  {% if future %}That is still to come, and I have no forecast for {% if asked %}what happens {{ asked | either }}{% else
  %}it{% endif %}.{% else %}I have no {{ one }} {{ asked | either }}.{% endif %}{% if edge and nearest %} My
  {{ "first" if edge == "first" else "last" if foreseen else "latest" }} {{ "forecast is" if foreseen else one ~ " is" }}
  {{ nearest }}.{% elif nearest %} The nearest are {{ nearest }}.{% endif %}

typical_taken: I took a typical {{ one }} {{ during }}.
first_taken: "{{ began }} {{ 'twice' if n.number == 2 else n }}{{ '' if n.number == 2 else ' times' }} {{ during }}. I took the first."
began: >-
  {% set thing = speaker.card.subject.decided %}{% set way = speaker.card.outcomes[outcome.label].name.split()[-1] %}{{
  thing or "the result" }} {{ which ~ " " if which else "" }}{% if thing and way == "on" %}{{ "comes" if ahead else "came" }}
  on{% elif thing and way == "off" %}{{ "goes" if ahead else "went" }} off{% elif thing and way.endswith("ing") %}{{
  "starts" if ahead else "started" }} {{ outcome }}{% else %}{{ "changes" if ahead else "changed" }} to
  {{ outcome if thing else outcome.quoted }}{% endif %}
held_all: >-
  {{ first }}{% if others %} while {{ others }}{% endif %}
held_result: >-
  {% set thing = speaker.card.subject.decided %}{% if speaker.card.decides and not thing %}{{ many }}
  {{ "are" if ahead else "were" }}{% else %}{{ thing or "the result" }} {{ "is" if ahead else "was" }}{% endif %}
  {% if is_on %}on{% else %}{{ "not " if denied else "" }}{{ outcome }}{% endif %}
held_value: >-
  the {{ name }} {{ "is" if ahead else "was" }} {{ {">": "above ", "<": "below ", ">=": "at least ", "<=": "at most ",
  "=": "", "!=": "not "}[comparison] }}{{ value }}
held_stated: >-
  {{ thing }} {{ ("are" if several else "is") if ahead else "were" if several else "was" }} {{ state }}
held_flag: >-
  {{ name }} {{ "is" if ahead else "was" }} {{ "“yes”" if yes else "“no”" }}
held_rows: >-
  there {{ "are" if ahead else "were" }} {{ rows }}
never: >-
  {% if state %}{{ speaker.card.subject.decided }} {{ "is not expected to be" if ahead else "was not" }} {{ state }} at any
  time{% elif flagged %}no {{ one }} {{ "is" if ahead else "was" }} {{ flagged }}{% else %}there {{ "is" if ahead else "was" }} no
  time{% endif %}{% if during %} {{ during }}{% endif %}{% if since %} since my {{ many }} began ({{ since }}){% endif %}{% if
  not (state or flagged) %} when {{ held }}{% endif %}.
one_episode: >-
  {% if during %}{{ during }}, {% endif %}{% if began and episode.begins %}{{ began }}{{ place }} {{ start }}{% if episode.ends
  %}, and {{ "stays" if ahead else "stayed" }} {{ state }} until {{ end }} ({{ lasting }}){% elif not episode.is_lone %}, and
  {{ "is" if ahead else "was" }} still {{ state }} {{ end }}, {{ lasting }} later{% endif %}{% else %}{% if which %}the
  {{ which }} time that {{ held }}{{ place }} {{ "is" if ahead else "was" }}{% else %}{{ held }}{{ place }}{% endif %} {% if episode.ends %}from
  {{ since }}{{ ", and it is forecast to stay so" if is_foreseen else "" }} until {{ end }} ({{ lasting }}){% elif episode.is_lone %}{{ start }}{% else %}from {{ since }}, and that
  {{ "is" if ahead else "was" }} still so {{ end }}, {{ lasting }} later{% endif %}{% endif %}.
throughout: >-
  {{ held }} the whole time{% if during %} {{ during }}{% endif %}{% if since %} since {{ since }}{% endif %}{% if lasting
  %}: {{ lasting }}{% endif %}.
spells: >-
  {% if during %}{{ during }}, {% endif %}{% if since %}since {{ since }}, {% endif %}{% if starts %}{{ began }}
  {{ {1: "once", 2: "twice"}.get(starts, starts) }}{{ " times" if starts > 2 else "" }}, and{% else %}{{
  speaker.card.subject.decided }}{% endif %} {{ "is" if ahead else "was" }} {{ state }} for {{ lasting }} in all{{
  ", everywhere together" if together else "" }}{% if share %}: {{ share }} of the time{% endif %}.
matches: >-
  {% if during %}{{ during }}, {% endif %}{% if since %}since {{ since }}, {% endif %}{{ held }}
  {{ {1: "once", 2: "twice"}.get(starts, starts) }}{{ " times" if starts > 2 else "" }}, for {{ lasting }}{{ " in all" if
  starts > 1 else "" }}{{ ", everywhere together" if together else "" }} ({{ count }} {{ one if count == 1 else many }}){% if
  share %}: {{ share }} of the time{% endif %}.
episode: >-
  {% if episode.is_lone and not (episode.ends and speaker.card.subject.decided) %}{{ at }}{% elif episode.ends %}from
  {{ start }} until {{ end }}{% else %}from {{ start }} onwards{% endif %}{{ place }}
episodes: >-
  {% if items[1:] and not speaker.aloud %}{% for item in items %}{{ "\n" }}• {{ item | cap }}{% endfor %}{% if more %}{{ "\n"
  }}And {{ more }} more.{% endif %}{% elif more %}The {{ "last" if latest else "first" }} two {{ "are" if ahead else "were" }}
  {{ items | join(", and ") }}.{% else %}That {{ "is" if ahead else "was" }} {{ "part of a spell " if is_part else "" }}{{ items | join(", and ") }}.{% endif %}
extreme_run: >-
  {% if during %}{{ during }}, {% endif %}{% if since %}since {{ since }}, {% endif %}the
  {{ "longest" if longest else "shortest" }} that {{ held }} at a stretch {{ "is" if ahead else "was" }} {{ lasting }},
  from {{ start }} until {{ end }}{{ place }}.
usual_run: >-
  {% if during %}{{ during }}, {% endif %}{% if since %}since {{ since }}, {% endif %}{{ held }} for {{ lasting }} at a
  stretch{% if runs > 1 %} on average, over {{ runs }} times{% endif %}.
overlaps: >-
  {% if during %}{{ during }}, {% endif %}{% if since %}since {{ since }}, {% endif %}{{ "" if count else "there was no time when "
  }}{{ held }} {{ places if places else "in two or more places" }} at the same time{% if count %}
  {{ {1: "once", 2: "twice"}.get(count, count) }}{{ " times" if count > 2 else "" }}, for {{ lasting }}{{ " in all" if
  count > 1 else "" }}{% endif %}.
overlapped: >-
  {% if items[1:] %}{{ "" if is_all else "The last of them:" }}{% for item in items %}{{ "\n" }}• {{ item | cap }}{% endfor
  %}{% else %}{{ "That" if is_all else "The last time" }} was {{ items }}.{% endif %}
value_then: The {{ name }} {{ when }} {{ "is forecast at" if ahead else "was" }} {{ value }}.
share: "{{ outcome }} {{ share }}"
shares: "By share of the {{ many }}: {{ shares }}."
gaps: >-
  {{ "\n" }}Some {{ many }} are missing.
gap_between: >-
  {{ "\n" }}{% if ahead %}My forecast stops at {{ first }}.{% else %}{{ many | cap }} are missing from {{ first }} to
  {{ last }}.{% endif %}
amount: >-
  {{ size }} {{ "in all" if is_total else "on average" }}
came_to: >-
  {{ during }}, {% if is_real %}the {{ target }} was{% elif ahead %}the forecast for the {{ target }} is{% else %}{{ model }}
  puts the {{ target }} at{% endif %} {{ amount }}{{ ", everywhere together" if together else "" }}.
each: >-
  That is {{ size }} {{ "a day" if is_a_day else "each time" }} on average.
mean_power: That is {{ size }} on average.
expected: >-
  {{ model }} expected {{ amount }}.
beside_usual: >-
  {% if is_total %}The average for such a time is {{ usual }}.{% else %}The usual estimate is {{ usual }}.{% endif %}
level: >-
  {% if during %}{{ during }}, {% endif %}{% if since %}since {{ since }}, {% endif %}{% if among %}while {{ among }}, {% endif
  %}the {{ name }} {% if is_summed %}{{ "comes" if ahead else "came" }} to {{ total }}{% elif steady %}{{ "is" if ahead
  else "was" }} {{ mean }} throughout{% else %}{{ "averages" if ahead else "averaged" }} {{ mean }}{% endif %}{% if total and
  not is_summed %}, which makes {{ total }}{% endif %}{{ ", everywhere together" if together else "" }}.
lasting_in: "{{ lasting or 'none' }}{{ place }}"
of_which: That is {{ parts }}.
state_then: >-
  {{ speaker.card.subject.decided }} was {{ state }} {{ when }}.{% if episode.ends %} It was {{ state }} from {{ start }} until
  {{ end }} ({{ lasting }}).{% elif not episode.is_lone %} It has been {{ state }} since {{ start }} ({{ lasting }}).{% endif %}
to_come: >-
  {% if whole %}Another {{ size }} is forecast, which makes {{ whole }}.{% else %}The forecast for the rest is {{ size }} on
  average.{% endif %}
ends:
  young: It {{ "is" if ahead else "was" }} highest {{ high_at }}.
  general: >-
    It {{ "is" if ahead else "was" }} highest {{ high_at }} ({{ high }}){% if not is_nil %}, and lowest {{ low_at }}
    ({{ low }}){% endif %}.
  aloud: It {{ "is" if ahead else "was" }} highest {{ high_at }}, at {{ high }}.
extreme: >-
  {% if during %}{{ during }}, {% endif %}{% if among %}among {{ among }}, {% endif %}the
  {{ "highest" if highest else "lowest" }} {{ name }} {{ "is" if ahead else "was" }} {{ value }}{{
  " everywhere together" if together else "" }}, {{ when }}.
each_place: "I have {{ n }} {{ many }} for that time:"
by_place: >-
  {{ when }}, {% if not is_stated %}{% if thing %}{{ thing }}{% else %}the {{ name }}{% endif %} {{ "is" if ahead else "was" }}
  {% endif %}{{ parts }}.
in_places: >-
  {{ value }}{% if places %} {{ places }}{% elif everywhere %} everywhere{% endif %}
no_reason: No one thing stands out as the reason.
reason: >-
  {% if not first %}{{ "Another is" if held and value else "Next comes" }}{% elif outcome and speaker.card.subject.decided %}The main reason that it was {{ outcome }}
  is{% elif outcome %}The main reason for {{ outcome.getting }} is{% else %}What {{ "raises" if up else "lowers" }} it most
  is{% endif %} {% if held and value %}that {{ held }} for {{ value }} of the time{% else %}the {{ name }}{% if value %}: {{
  "on average" if is_amount else "mostly" }} {{ value if is_amount else value | quoted }}{% endif %}{% endif %}{% if value and usual
  %}, where {{ usual }} is usual{% endif %}.
normal_class: >-
  {{ {"usual": "That is normal.", "occasional": "That happens now and then.", "unusual": "That is unusual.",
  "unknown": "I have too few days to tell."}[verdict] }} {{ during | cap }}, {% if thing %}{{ thing }}{% else %}the {{ name }}{% endif %}
  {{ "is" if ahead else "was" }} {{ value }}.{% if verdict != "unknown" %} {% if among %}{{ among | cap }}, that{% else %}That{% endif %}
  was so on {{ alike or "none" }} of the {{ days }} other days that I have.{% endif %}
normal_figure: >-
  {{ {"usual": "That is normal.", "high": "That is higher than usual.", "low": "That is lower than usual.",
  "unknown": "I have too few days to tell."}[verdict] }} {{ during | cap }}, {% if held %}{{ held }} {{ value }} of the time{% elif total
  %}the {{ name }} {{ "comes" if ahead else "came" }} to {{ value }}{{ " a day" if each_day else "" }}{% elif label %}{% if thing %}{{ thing }}{% else
  %}the {{ name }}{% endif %} was {{ label }} {{ value }} of the time{% else %}the {{ name }} {{ ("averages" if mean else "is") if ahead else "averaged" if mean else "was" }}
  {{ value }}{% endif %}.{% if verdict != "unknown" %} {% if among %}{{ among | cap }}, it{% else %}It{% endif %} is usually
  {% if low == high %}{{ low }}{% else %}from {{ low }} to {{ high }}{% endif %}, going by {{ days }} other days.{% endif %}

# A figure by day, hour or room.
pattern: >-
  {% if during %}{{ during }}, {% endif %}{% if since %}since {{ since }}, {% endif %}{% if among %}among {{ among }}, {%
  endif %}{% if held %}{{ held }}{% else
  %}the {{ name }}{{ ", everywhere together," if together else "" }} was{% endif %} {% if alone %}{{ high }} {{ tops }}{%
  elif level %}the same throughout: {{ high }}{% else %}{% if low and lowest %}{{ "least" if held else "lowest" }} {{ bottoms }}
  ({{ low }}), and {% endif %}{{ "most" if held else "highest" }} {{ tops }} ({{ high }}){% if low and not lowest
  %}, and {{ "least" if held else "lowest" }} {{ bottoms }} ({{ low }}){% endif %}{% endif %}.
usual_hours: >-
  {% if during %}{{ during }}, {% endif %}{{ held }} more often than not {{ hours }}.
pattern_figure: >-
  {% if is_nil and measure in ("time", "share") %}not at all{% else %}{{ size }}{{ {"share": " of the time",
  "mean": " on average", "daily": " a day", "hourly": " an hour"}.get(measure, "") }}{% endif %}
pattern_line: "{{ '\n' }}• {{ part | cap }}: {{ figure }}"
pattern_mean: "{{ '\n' }}The average is {{ figure }} a {{ unit }}."
pattern_short: "{{ '\n' }}I have only some of the {{ many }} {{ parts }}."
pattern_title: "{% if state %}time {{ state }}{% elif held %}time that {{ held }}{% else %}{{ name }}{% endif %}, by {{ by }}"
some_parts: "{% if more %}{{ parts | join(', ') }} and {{ more }} more{% else %}{{ parts }}{% endif %}"
calendar: >-
  {{ {"@day": "day", "@week": "week", "@month": "month", "@hour": "hour of the day", "@weekday": "day of the week",
  "@weekend": "weekday or weekend"}[operand] }}
beside: "The {{ name }} was {{ values[0] }} {{ whens[0] }}, and {{ values[1] }} {{ whens[1] }}.{% if gap %} That is a difference of {{ gap }}.{% endif %}"

# What no table of readings can give.
beyond: >-
  {% if what == "command" %}I can't switch or set anything. I only explain what {{ model }} does.{% elif what == "money"
  %}I can't work out costs or bills. I only tell what the {{ many }} show.{% else %}The {{ many }} don't say who did anything, only what
  happened and when.{% endif %}
