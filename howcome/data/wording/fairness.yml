# How groups fare. Nothing here says that a model is fair or unfair, lawful or unlawful.

nothing_sensitive: >-
  No column is marked as sensitive, so I don't know which groups to compare. Name a column, and I'll give the rates and
  the error rates for its groups.
no_others: There are no others to compare them with.
offer: Compare the groups by {{ name }}

aside:
  general: in real life {{ real }}
  technical: 95% CI {{ interval[0] }} to {{ interval[1] }}{% if real %}; base rate {{ real }}{% endif %}
one_row: too few to tell
gap:
  young: >-
    {% if condition %}{{ condition }}, {% endif %}the groups {{ "may differ just by luck" if by_chance else "do not come out the same" }}.
    Here is the {{ title }}{% if by %}, by {{ by }}{% endif %}{% if some %}, for {{ rows }}{% endif %}:
  general: >-
    Among {{ rows }}, {% if condition %}{{ condition }}, {% endif %}the {{ title }} {% if by_chance %}differs{% else %}clearly differs{% endif %}
    {% if by %}by {{ by }}{% else %}between these groups{% endif %}{% if by_chance %} no more than it could by chance{% endif %}:
  technical: >-
    Among {{ rows }}, {% if condition %}{{ condition }}, {% endif %}the gap in the {{ title }}{% if by %} by {{ by }}{% endif %} is
    {{ "not " if by_chance else "" }}significant ({% if p %}p = {{ p }}{% else %}p under 0.001{% endif %}):
too_few: "\nToo few of these groups have ten {{ many }} or more, so I can't compare them."
small_groups: Groups of fewer than ten have no part in these comparisons.
ratio: >-
  The lowest group is predicted to get {{ outcome | quoted }} {{ ratio }} times as often as the highest, which is
  {{ "under" if under else "not under" }} the four-fifths mark that audits often use.
end:
  general: "{{ figure }} ({{ part }})"
  technical: "{{ figure }} ({{ part }}; {{ interval[0] }} to {{ interval[1] }})"
error_rate: >-
  Of those {{ "who" if speaker.counts_people else "that" }} {{ real }}, it gets {% if same %}{{ same }} wrong
  in every group{% else %}from {{ ends[0] }} to {{ ends[1] }} wrong{% endif %}{% if clear %}, a clear gap{% endif %}.
measure: >-
  The {{ title }} {% if same %}is {{ same }} in every group{% else %}runs from {{ ends[0] }} to {{ ends[1] }}{% endif %}{%
  if clear %}, a clear gap{% endif %}.

uses: >-
  {{ model }} {% if used %}uses {{ used }}{% endif %}{% if used and unused %} but {% endif %}{% if unused %}isn't given
  {{ unused | either }}{% endif %}.
stand_in:
  general: "{{ name }}"
  technical: "{{ name }} (Cramér's V {{ v }})"
stand_ins: >-
  It {{ "also uses" if also else "does use" }} {{ names }}, which {{ n | verb("goes") }} with {{ by or "these groups" }} and
  can stand in for {{ "it" if by else "them" }}.
no_stand_in: No single detail that it does use goes closely with that.
no_verdict:
  young: People have to decide if that is fair.
  general: Whether that is fair, or lawful, is for people to judge.

overview: >-
  Here is {% if title %}the {{ title }} in the lowest and highest groups{% else %}how groups fare{% endif %}{% if condition %},
  {{ condition }}{% endif %}, among {{ rows }}:
line: >-
  {{ "\n" }}• {{ name }}{{ "" if used else " (not used)" }}: {% if title %}the {{ title }} runs {% endif %}from {{ ends[0] }} to
  {{ ends[1] }}, {{ "which could be chance" if by_chance else "a clear gap" }}{% if ratio %}; ratio {{ ratio }}{% endif %}
no_line: "\n• {{ name }}: too few in each group to compare"
ask_for_one: >-
  {{ "\n" }}{% if outcome %}A ratio is the lowest group's rate of {{ outcome | quoted }} over the highest's, and four fifths
  is a common mark. {% endif %}Ask about one of these to get all its groups and their error rates.

none_used: None of the details that {{ model }} uses is marked as sensitive, though any detail can go along with one that is.
no_part: "{% if first %}For {{ who }}, {% endif %}{{ name }} made next to no difference."
part:
  young: "{{ name }} made {{ their }} {{ measure }} {{ 'higher' if up else 'lower' }}."
  general: >-
    {% if first %}For {{ who }}, {% endif %}{{ name }} {{ "raised" if up else "lowered" }} the {{ measure }}{% if size %} by
    {{ size }}{% endif %}, which puts it {{ rank }} in weight among {{ of }} details.
not_mine_to_say: >-
  I can't say whether that is fair or lawful. {% if contact %}You can turn to {{ contact }}.{% else %}The people who run
  {{ model }} can look into it.{% endif %}
