# A model's versions, and what changed between two. `version`, `old` and `new` are their numbers.

in_use:
  general: Version {{ version }} is in use, and has been since {{ since }}.
  technical: Version {{ version }} ({{ id }}) is in use, since {{ since }}.
earlier:
  general: Version {{ version }} was in use {% if until %}from {{ since }} to {{ until }}{% else %}on {{ since }}{% endif %}.
  technical: Version {{ version }} ({{ id }}) was in use from {{ since }}{% if until %} to {{ until }}{% endif %}.
more: I also have {{ count }}.
only_one: I have no other.
decider: "{{ case.whose }} result came from version {{ version }}."
going_back: "To go back to one, run: howcome versions {{ name }} --restore {{ version }}"

# Before an answer that another version gives.
decided_by:
  young: This result came from the old computer, so I will tell you about that one.
  general: Version {{ version }} gave this result{% if until %}, and was replaced on {{ until }}{% endif %}.
as_if:
  young: The {{ "old" if until else "new" }} computer didn't give this result. Here is how it would go if it had.
  general: >-
    Version {{ version }}{% if not until %}, which is in use now,{% endif %} didn't give the result on record.
    This is how it would be if it had.
on_its_table:
  young: This is about the old computer.
  general: This is version {{ version }}, which was replaced on {{ until }}, on its own table.
today:
  young: "{% if supposed %}after that change, {% endif %}with the new computer"
  general: "{% if supposed %}with that change, {% endif %}under version {{ version }}, which is in use now"

gone:
  young: I can't ask the old computer any more, so I can't say. Please ask the people in charge.
  general: >-
    I can't run version {{ version }} any more, and no other version can answer for it.
    {{ cause or "The people who run the model may be able to bring it back." }}
other_kind: Version {{ version }} was not a model of a table, so I can't set it beside this one.
other_results: Those versions don't give the same kinds of result, so I can't set them side by side.
did_not_use: Version {{ version }} didn't use {{ names | either }}, so that made no difference to its result.
lacks_column: >-
  Version {{ version }} takes {{ column | quoted }}, which today's table lacks, so I can't run both on the same {{ many }}.
  Add the model again with that column in its table, or ask about one {{ one }}.
cannot_take:
  young: I only know of one result for {{ who }}. The other computer needs to know {{ name }}, and I was never told that.
  general: >-
    {{ whose }} result came from version {{ version }}, and I know of no other. I can't say what version {{ other }}
    would give, as it also uses {{ name }}, which is not on record.
not_as_logged: >-
  The decision on record is {{ logged }}, which is not what version {{ version }} gives. So something else decided it,
  and I can't say what changed. The people who run the model can tell.
nothing_earlier:
  young: I only know of one result for {{ who }}, and the computer has not changed.
  general: I know of no earlier result for {{ who }}. The model has had only this version, and I have no earlier details.

# One case. `tense` is "was", "is" or "would".
when:
  young: '{% if version %}with the {{ "new" if later else "old" }} computer{% else %}{{ "now" if later else "before" }}{% endif %}'
  general: >-
    {% if version %}under version {{ version }}{% if later and in_use %}, which is in use now{% endif %}{% else %}{{
    "this time" if later else "before" }}{% endif %}
gave: >-
  {{ when }}, {% if clause %}{{ clause }}{% else %}the answer{% if named %} for {{ who }}{% endif %}
  {{ "would be" if tense == "would" else tense }} {{ outcome }}{% endif %}{% if figure %},
  with {% if scored %}a score of {{ figure }}{% else %}{{ measure }} at {{ figure }}{% endif %}{% endif %}.
estimated: '{{ when }}, {{ measure }} {{ "would be" if tense == "would" else tense }} {{ figure }}.'
no_change: So nothing has changed to speak of.
all_details:
  young: The computer is the same. What changed is in {{ speaker.your }} details.
  general: The model is the same, so all of the change comes from {{ speaker.your }} details.
all_model:
  young: "{{ speaker.your }} details are the same. It is the computer that is different."
  general: >-
    {% if real %}{{ speaker.your }} details are the same, so all of the change{% else %}Both are on the same details, so
    all of the difference{% endif %} comes from the new version.
split:
  young: >-
    {{ speaker.your }} details changed, and so did the computer.
    The {{ "details" if details_lead else "new computer" }} made the bigger difference.
  general: "Two things moved {{ measure }}: the change in {{ speaker.your }} details {{ details }}, and the new version {{ version }}."
enough: >-
  {% if details %}The new details alone would have changed the result, even under version {{ old }}.{% else %}Under
  version {{ old }}, the new details would not have changed the result.{% endif %}
effect:
  general: >-
    {% set ending = {"past": "ed", "present": "s", "bare": ""}[tense] %}{% if size %}{{ ("rais" if ending == "ed" else "raise") if up
    else "lower" }}{{ ending }} {{ what }} by {{ size }}{% else %}{{ "made" if ending == "ed" else "make" ~ ending }} no
    difference{% endif %}
  technical: '{{ {"past": "contributed", "present": "contributes", "bare": "contribute"}[tense] }} {{ size or "nothing" }}'
detail:
  young: "{{ name }} went from {{ was | quoted if words else was }} to {{ now | quoted if words else now }}."
  general: >-
    {{ name }} went from {{ was | quoted if words else was }} to {{ now | quoted if words else now }}{% if effect %},
    which {{ effect }}{% endif %}.
other_details: "{{ count }} changed too."
reweighed:
  young: >-
    The new computer {% if not was %}also looks at{% elif not now %}no longer looks at{% else %}thinks differently
    about{% endif %} {{ name }}.
  general: >-
    The new version {% if not now %}no longer uses {{ name }}, which used to {{ was }}{% elif not was %}also uses {{ name }},
    which {{ now }}{% else %}weighs {{ name }} differently: that now {{ now }}, where it used to {{ was }}{% endif %}.
line:
  young: The new computer also needs to be {{ "more" if up else "less" }} sure before it says {{ outcome }}.
  general: The line for {{ outcome | quoted }} was also {{ "raised" if up else "lowered" }}, from {{ was }} to {{ now }}.
change_title: What moved {{ measure }}
model_bar: the new version
other_bar: other details
raised: raised it
lowered: lowered it

# Over a table.
alike: >-
  Versions {{ old }} and {{ new }} give the same for {{ rows }}, every one.
differ: >-
  Of {{ rows }}, {% if count %}{{ count }} ({{ share }})
  {{ count | verb("gets") }}{% else %}none gets{% endif %} another result from version {{ new }} than from version {{ old }}{%
  if count %}: {{ each }}{% endif %}.{% if rest %} The other {{ rest }} {{ rest | verb("moves") }} in other ways.{% endif %}
move: '{{ count }} {{ count | verb("goes") }} from {{ was }} to {{ now }}'
moved: >-
  Over {{ rows }}, the estimates of version {{ new }} differ from those of version
  {{ old }} by about {{ size }} on average.
average: On average, {{ measure }} {% if same %}stays at {{ was }}{% else %}goes from {{ was }} to {{ now }}{% endif %}.
right: Against what really happened, version {{ old }} is right on {{ was }} and version {{ new }} on {{ now }}.
"off": Against the real figures, version {{ old }} misses by {{ was }} on average and version {{ new }} by {{ now }}.
flattered:
  once: true
  young: A computer does better on the {{ many }} that it learned from.
  general: A version does better on the {{ many }} that it was fitted on, so that may flatter one.
weighs: >-
  Version {{ new }} {% if not was_used %}also uses{% elif not is_used %}no longer uses{% else %}gives
  {{ "more" if more else "less" }} weight to{% endif %} {{ name }}.
most_moved: The {{ one if ids | length == 1 else many }} that moved most {{ ids | length | verb("is") }} {{ ids }}.
weights_title: What counts in version {{ new }}, against version {{ old }}
counts_more: counts more
counts_less: counts less
