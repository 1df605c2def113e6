# A dispute: that it is noted, what it would change, and what has come of it.

that_matters: That matters.
on_record: As I have it, {{ facts }}.
as_on_record: "That is how it is already: {{ facts }}. So there is nothing to correct there."
noted:
  young: I have made a note of it. The people in charge will see it.
  general: I've noted that you dispute this, so the people who run the model will see it.
added:
  young: I have put that in my note too.
  general: I've added that to your dispute.
what_value: Tell me what it should be, and I'll try it.
what_detail: Tell me what is wrong and what it should be, and I'll try it.

none: You have no dispute about this model. If something is wrong, tell me what.
none_open: You have no open dispute, so there is nothing to withdraw.
withdrawn: Done. Your dispute about {{ one }} {{ case }} is withdrawn.
is_open: >-
  Your dispute of {{ day }}, about {{ one }} {{ case }}, is still open: the people who run the model have not
  answered yet.
is_upheld: Your dispute of {{ day }}, about {{ one }} {{ case }}, was upheld.
is_rejected: I'm sorry. Your dispute of {{ day }}, about {{ one }} {{ case }}, was not upheld.
is_withdrawn: Your dispute of {{ day }}, about {{ one }} {{ case }}, was withdrawn.
is_closed: Your dispute of {{ day }}, about {{ one }} {{ case }}, has been closed.
points: "You raised this: {{ points | join('; ') }}."
note: "They wrote: {{ note | quoted }}"
corrected: "They have corrected the record: {{ points | join('; ') }}."
on_the_new_record: As the record now stands, {{ verdict }}.
news_elsewhere: >-
  Your dispute about the {{ name | quoted }} model {{ {"upheld": "was upheld", "rejected": "was not upheld"}.get(outcome,
  "has been closed") }}.

how: >-
  {% if is_open %}You have a dispute open already, and you can add to it here.
  {%- else %}A result can be disputed here: tell me what is wrong, and the people who run the model will see it.{% endif %}
formally:
  young: I can't change the answer myself.
  general: I can't decide it myself, and this may not count as a formal appeal.
