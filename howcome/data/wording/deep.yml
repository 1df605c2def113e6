# What the model gives for a picture or a text, as it is or with something taken away.

stated:
  young: >-
    the computer {{ "would say" if would else "says" }} {{ outcome }}{% if case %} for {{ one }} {{ case }}{% endif %}
  general: >-
    the model {{ "would predict" if would else "predicts" }} {{ outcome }}{% if case %} for {{ one }} {{ case }}{% elif
    not would %} for this {{ one }}{% endif %}
result: '{% if holds is not none %}{{ "yes" if holds else "no" }}, {% endif %}{{ stated }}.'
certainty:
  young: >-
    {% if close %}It was close.{% else %}{{ "It" if it else "The computer" }} is
    {{ "very" if chance.number >= 0.9 else "quite" if chance.number >= 0.7 else "not very" }} sure.{% endif %}
  general: >-
    {% if close %}It is close: {% endif %}{{ "it" if it else "the model" }} puts the chance of {{ outcome.quoted }} at
    {{ chance }}{% if line and line.number != 0.5 %}, and anything from {{ line }} up gets that result{% elif rival
    %}{{ rival }}{% endif %}.
  technical: >-
    P({{ name }}) = {{ chance }}{% if line %} against a threshold of {{ line }}{% endif %}{% if close %}, which is
    close{% endif %}.
rival: ", and of {{ outcome.quoted }} at {{ chance }}"
reads: "It reads: {{ text }}"
no_right_answer: I wasn't told the right answer for this {{ one }}.
right_answer: The right answer is {{ truth.quoted }}, so {{ model }} got it {{ "right" if right else "wrong" }}.

would_give: >-
  would {% if same %}still {% endif %}{{ "say" if speaker.young else "predict" }} {{ outcome }}{% if not same %}
  instead{% endif %}
model_gives: "{{ model }} {{ gives }}"
chance:
  general: the chance{% if outcome %} of {{ outcome.quoted }}{% endif %}
  technical: P({{ name }})
taken_out: "{{ things }} taken out"
without: Without {{ thing }}, {{ result }}.
only_taking_away: I can't try that. I can only take things out of the {{ one }}, and see what happens.
nothing_to_take:
  young: So I can't take that out.
  general: So there is nothing that I can take out.
tried:
  young: I tried it with {{ taken }}. The computer {{ gives }}.
  general: With {{ taken }}, the model {{ gives }}.{% if moved %} {{ moved | cap }}.{% endif %}
only_inside:
  once: true
  general: I took that out of what the model makes of the {{ one }}, and left the {{ one }} itself as it is.
nothing_needed: "Nothing needs to change: {{ stated }}."
no_way: I found nothing to take away that would {% if goal %}give {{ goal }}{% else %}change it{% endif %}.
way: "{% if even %}even {% endif %}with {{ taken }}, {{ model }} {{ gives }}."

counted: >-
  {% if towards %}Yes, {% if among %}of the concepts that I know, {% endif %}{{ name }} counted{% if most %} most{% endif
  %} towards{% else %}No, {{ name }} counted against{% endif %} {{ outcome.quoted }}.
counted_little: "{{ name }} counted for little."
them: '{{ "them" if several else "it" }}'
effect:
  technical: The effect is {{ effect }} in probability ({{ p }}).
absent: "{% if denies %}No. {% endif %}{{ model | cap }} finds no {{ name }} in this {{ one }}."
not_significant: >-
  {{ model }} finds {{ name }} here, but I can't show that it counted{% if speaker.technical %} ({{ p }}){% endif %}.
not_learned:
  young: I can't tell. The computer does not know what {{ name("is") }}.
  general: >-
    I can't tell: to the model, my examples of {{ name }} look like any other {{ many }}{% if speaker.technical %}
    (held-out AUC {{ auc }}){% endif %}.
shortcut:
  young: 'Be careful: {{ name("does") }} not make it {{ outcome.quoted }}. The computer may be fooled.'
  general: >-
    Take care: {% if by_dictionary %}{{ name("is") }} no part of {{ outcome.quoted }} as
    {{ "WordNet" if speaker.educated else "my dictionary" }} describes it, so this may be a shortcut{% else
    %}{{ name("doesn't") }} belong to {{ outcome.quoted }}, so the model is taking a shortcut{% endif %}.

none_alike: I have no other {{ many }} that I can show you.
alike: >-
  To {{ model }}, {% if count.number > 1 %}these {{ count }} are{% else %}this one is{% endif %} most like it:
alike_line: "\n• {{ one }} {{ case }}{% if text %}, {{ text }}{% endif %}: {{ outcome.quoted }}{% if speaker.technical
  %}, cosine {{ cosine }}{% endif %}"
all_alike: "\n{{ 'They get' if several else 'It gets' }} the same {{ 'answer' if speaker.young else 'result' }} as this one."
