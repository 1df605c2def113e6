# An image or text classifier as a whole.

neural: {young: "", general: It is a neural network.}
some: "{{ count }} {{ one if count.number == 1 else many }}"
have: I have {{ cases }}.
examples: I have examples of {{ names + ["more"] if more else names }}.
source: "{{ note or \"I don't know what it was trained on.\" }}"
for: '{{ outcome.quoted }} for {{ count or "none" }}'
tally: >-
  {% if sample %}in a sample of {{ sample }}, {% endif %}{{ model }} {{ "says" if speaker.young else "predicts" }}
  {{ counts }}.

leans_on_none: I can't show that {{ model }} leans on any of the things that I have examples of.
scored:
  technical: "{{ name }} (TCAV {{ score }}, {{ p }}, present in {{ found }})"
goes_by:
  young: For {{ outcome.quoted }}, the computer goes by {{ names }}.
  general: >-
    For {{ outcome.quoted }}, the model goes by {{ names[0] }}, which it finds in {{ found.in_ten }} of those
    {{ many }}{% if names[1:] %}, and by {{ names[1:] }}{% endif %}.
  technical: For {{ outcome.quoted }}, the model goes by {{ names }}, over {{ cases }} cases.
completeness:
  young: ""
  general: >-
    Together, my concepts account for {{ value }} of how it chooses{% if largest %}, and {{ largest }} for the largest
    part{% endif %}.
  technical: "Completeness is {{ value }} on {{ items }} items. ConceptSHAP shares: {{ shares }}."
no_shortcut: {young: "", general: "I flagged no shortcut, though I can only check what I have examples of."}
no_concepts: >-
  I can only say what counted for one {{ one }} at a time.{% if can_add %} To say more I need concepts
  (`howcome add --concepts`), and several cases of a class.{% endif %}
unknown_concept: >-
  {% if in_text %}This {{ one }} doesn't say {{ term | quoted }}, and I have no examples of that.{% else %}I can't tell,
  as I have no examples of {{ term | quoted }}.{% endif %}{% if known %} You can ask about {{ known | either }}.{% endif %}

no_labels: I can't say, as I wasn't told the right answers for my {{ many }}.
accuracy:
  young: The computer is right {{ share.in_words }} of the time.
  general: On the {{ rows }} {{ many }} that I checked, the model is right {{ share }} of the time.
mistake: >-
  For {{ cases }}{% if examples %} ({% if more %}such as {% endif %}{{ examples }}){% endif %} it says {{ said.quoted }}
  when it should say {{ real.quoted }}.
seen_before: {young: "", general: "If it learned from these same ones, it will do less well on new ones."}
