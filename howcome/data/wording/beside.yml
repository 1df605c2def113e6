# The sentence that goes beside an answer.

others: >-
  {{ answer | unstopped }}, against {{ figure }} for {% if wider %}{{ wider }}{% elif count == 1 %}the one other {{ one }}{%
  else %}the other {{ count }} {{ many }}{% endif %}.
holders: >-
  {{ answer | unstopped }}, {% if ids %}for {{ one if count == 1 else many }} {{ ids }}{% else %}which {{ count }} {{ many }} share{% endif %}.
other_mistake: '{{ answer }} The other way round, there {{ count | verb("is") }} {{ count or "no" }} {{ rows }}.'
so_already: As it is, {{ facts }}.
which_is_higher: The estimated {{ target }} is {{ "higher" if higher else "lower" }} for {{ first }} than for {{ second }}.
