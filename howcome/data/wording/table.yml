# Groups of rows: what they hold, what the model gives them, and what really happened to them.

nobody: There are no {{ rows }}.
range: The {{ name }} goes from {{ low }} to {{ high }}.

among: "{{ 'Of' if of else 'Among' }} {{ rows }}, {{ told }}."
rate:
  young: "{{ share.in_words }} {{ fare }}"
  general: >-
    {% if count == 0 %}none{% elif count is none and share.number == 0 %}hardly any{% elif count is none and
    share.number == 1 %}nearly all{% else %}{{ share }}{% if count %} ({{ count }}){% endif %}{% endif %} {{ fare }}
  aloud: "{{ 'none' if count == 0 else share }} {{ fare }}"
mean: the average {{ name }} {{ "would be" if would else "is" }} {{ mean }}
classes: >-
  {% if actual %}the real result is{% else %}{{ model }} {{ "would give" if would else "gives" }}{% endif %}
  {{ shares }}
their_chance: Their average {{ name }} is {{ chance }}.
mean_chance: Among {{ rows }}, the average {{ name }} is {{ chance }}.
beside: Of them, {{ told }}{% if real %}, and {{ real }}{% endif %}.
class_chance: "{{ chance }} for {{ outcome }}"
class_chances: The average chances {{ "would be" if would else "are" }} {{ parts }}.
in_the_records: In the records, {{ told }}.
by_the_model: For comparison, {{ told }}.
no_records: I have no record of what really happened to {{ rows }}.
unrecorded: "{% if fresh %}{{ '\n' }}{% endif %}That leaves out {{ count }} whose real result isn't on record."

if_rate:
  young: >-
    Take {{ rows }}. {{ condition | cap }}, {{ told }}. That is {{ ["the same as", "more than", "fewer than"][moved] }}
    now.
  general: >-
    Take {{ rows }}. {{ condition | cap }}, {{ told }}, {% if moved %}{{ "up" if moved > 0 else "down" }} from
    {% if count %}{{ share }} ({{ count }}){% else %}none{% endif %}{% else %}the same as now{% endif %}.
if_chance: >-
  Their average {{ name }} would {% if moved %}{{ "rise" if moved > 0 else "fall" }} from {{ old }} to {{ new }}{% else
  %}stay at {{ old }}{% endif %}.
if_mean: >-
  Take {{ rows }}. {{ condition | cap }}, {{ told }}, {% if moved %}{{ "up" if moved > 0 else "down" }} from {{ old }}{% else
  %}the same as now{% endif %}.
if_classes: Take {{ rows }}. {{ condition | cap }}, {{ told }}. Now it gives {{ old }}.
changed: "{% if count %}In all, {{ count }} would get another result{% else %}No result would change{% endif %}."

aside: >-
  {{ {"chance": "average chance", "predicted": "predicted", "real": "in real life"}[which] }} {{ figure }}
asides: "{{ parts | join('; ') }}"
far_from_real:
  once: true
  young: The computer {{ "counts only those with the biggest chances" if fewer else "counts some that it is not sure of" }}.
  general: The model's shares differ from real life because they count only those with a chance of {{ line }} or more.
part_by_part: "The {{ title }}:"
new_line: "\n\n"

statistic: >-
  {% if rows %}Among {{ rows }}, {% endif %}{% if condition %}{{ condition }}, {% endif %}the {{ title }}
  {{ "would be" if condition else "is" }} {{ "about " if about else "" }}{{ figure }}{% if before %}, where it is
  {{ before }} now{% elif low and high %}, in a range from {{ low }} to {{ high }}{% elif mean %}, around an average of
  {{ mean }}{% endif %}.
usual: usual {{ name }}
never_given: >-
  {% if private %}No {{ name }} is shared by enough {{ many }} for me to tell you of it.{% else %}The {{ name }} is
  not given for {{ rows }}.{% endif %}
missing: That leaves out {{ count }} for {{ "whom" if speaker.counts_people else "which" }} it is not given.

about:
  young: I have {{ rows }} {{ many }}, with {{ columns }} facts for each. {{ "They" if all else "Some" }} are {{ names }}.
  general: >-
    I have {{ rows }} {{ many }}, with {{ columns }} details for each. {{ "They" if all else "Some" }} are {{ names }}.
  technical: "{{ rows }} {{ many }} and {{ columns }} input columns{{ ':' if all else ', among them' }} {{ names }}."
unused: >-
  The table also has {% if more %}{{ names | join(", ") }} and {{ more }} more{% else %}{{ names }}{% endif %}, which
  {{ model }} doesn't use.
