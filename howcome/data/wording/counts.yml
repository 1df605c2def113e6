# How many there are.

in_all: There {{ count | verb("is") }} {{ count }} {{ one if count == 1 else many }} in all.
tally:
  young: "{% if not verb %}there {{ be }} {% endif %}{{ count or 'none' }} {{ words }}"
  general: >-
    {% if not verb %}there {{ be }} {% endif %}{% if not count %}none{% elif as_share and verb %}{{ share }}
    ({{ count }}){% else %}{{ count }} ({{ share }}){% endif %} {{ words }}
be: "{% if would %}would be{% else %}{{ count | verb('is') }}{% endif %}"
of: Of {{ among }}, {{ tally }}.
other: For comparison, {{ tally }}.
supposed:
  young: Take {{ among }}. {{ condition | cap }}, {{ tally }}. Now it is {{ before }}.
  general: >-
    Take {{ among }}. {{ condition | cap }}, {{ tally }}, {% if before == count %}the same as now{% else %}{{
    "up" if count > before else "down" }} from {{ before }} ({{ before_share }}){% endif %}.
