# How the model works, and what its terms mean.

shipped: "{{ words }}"
estimates: For each {{ one }}, {{ model }} {{ "guesses" if speaker.young else "predicts" }} the {{ target }}.
gives: For each {{ one }}, {{ model }} gives {{ answers | either }}.
picks: For each {{ one }}, {{ model }} picks one of {{ count }} answers, such as {{ answers | either }}.
line:
  young: ""
  general: It gives {{ outcome.quoted }} where it puts the chance of that at {{ line }} or more.
columns:
  young: ""
  general: It looks at {{ columns }} details.
  technical: It looks at {{ columns }} columns.
it_is: It is {{ name }}.
is_called: This kind of model is called {{ name }}.
no_analogy: I have no comparison that fits that.
side_by_side: "{{ opening }}{% for everyday, step in pairs %}\n• {{ everyday }} {{ step }}{% endfor %}\n{{ limit }}"

which_word: Which word would you like me to explain?
undefined_column: >-
  {{ term | cap | quoted }} is one of the things that {{ model }} looks at. I wasn't told what it means.
  {{ "I don't want to guess." if speaker.young else "The people who run the model can tell you." }}
undefined_outcome: >-
  {{ term | cap | quoted }} is one of the answers that {{ model }} can give. I wasn't told more about it.
unknown: I don't know what {{ term | quoted }} means, and I don't want to guess.
