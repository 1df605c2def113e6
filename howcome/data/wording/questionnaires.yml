# The questions that readers are asked, and what they are told of their answers.

menu:
  young: Thank you! The people in charge will see what you say. Which one do you want?
  general: Thanks. Each of these takes under a minute, and the people who run the model see the results. Which one?
opening:
  young: I have {{ count }} short questions. You can say “skip” or “stop”.
  general: I have {{ count }} short questions. Say “skip” to pass one, or ask anything else to stop.
item: "{% if first %}\n{% endif %}{{ words }}"
scale: Pick from {{ low }} ({{ ends[0] }}) to {{ high }} ({{ ends[1] }}).
not_an_option:
  young: Pick one, or say “skip”.
  general: Please pick one of the answers, or say “skip”.
finished:
  young: That is all. Thank you!
  general: That's all. Thank you.
stopped:
  young: All right. We can stop.
  general: All right, we'll leave it there.

made_up: "Here is a made-up {{ one }}:"
detail: "\n• {{ entry }}"
side: "{% if more %}more{% else %}less{% endif %} than {{ line }}"
to_predict: "\nWhat would {{ model }} {% if speaker.educated %}predict{% else %}say{% endif %}: {{ options | join(' or ') }}?"
right: That's right.
not_right:
  young: Not this time.
  general: Not quite.
would_say: "{{ model }} would say {{ result | quoted }}. The biggest reason is that {{ reason }}."

two_to_judge:
  young: I will show you two. I picked them so that the computer is wrong about half the time.
  general: I'll show you two, picked so that the model is wrong about half the time.
says: "{{ model }} says {{ result | quoted }}."
to_judge: "\n{{ told }}\nDo you think that {{ model }} is right?"
judged: >-
  {% if well %}Well judged.{% else %}Not this time.{% endif %}
  {{ model | cap }} was {% if model_right %}right{% else %}wrong{% endif %} about the real {{ many }} that I made it from.
