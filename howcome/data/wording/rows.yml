# Single rows: a case's details, its real result, and lists of others.

assumed:
  young: For the rest I used what is usual.
  general: "For the rest I assumed the usual: {{ entries | join('; ') }}{% if more %}; and {{ more }} more{% endif %}."
  aloud: For the rest I assumed the usual.
not_used: "{{ model }} isn't given {{ names | either }}, so that plays no part."
