# How a value compares with what is usual. Each fits after the value.

unseen:
  young: which is new to the computer
  general: a value not seen before
like_most: as with most {{ peers }}
most_have_none: '{{ "while" if speaker.young else "where" }} {% if is_stuff %}most {{ peers }} have none{% else %}it is usually {{ usual }}{% endif %}'
rank:
  young: while {{ usual }} is usual
  general: where {{ usual }} is usual
times: "{{ times }} the usual {{ usual }}"
side: >-
  {% if usual and scale not in ("year", "age") %}{% if far %}well {% endif %}{{ "above" if higher else "below" }}{% else %}{%
  if far and scale != "year" %}{{ "much" if usual else "a lot" }} {% elif near and not usual %}a bit {% endif %}{{ {"year": ["earlier", "later"], "count": ["fewer", "more"],
  "stuff": ["less", "more"], "age": ["younger", "older"], "size": ["smaller", "bigger"], "length": ["shorter", "longer"],
  "width": ["narrower", "wider"], "height": ["shorter", "taller"], "depth": ["less deep", "deeper"], "weight": ["lighter", "heavier"]}.get(scale,
  ["lower", "higher"])[higher] }} than{% endif %} {% if usual %}the usual {{ usual }}{% else %}{{ "most" if own else "usual" }}{% endif %}
in_short: >-
  {% if stuff %}{{ they("has") }} {{ "a lot " if far else "a bit " if near else "" }}{{ "more" if higher else "less" }} {{ name }} than
  {{ "most" if own else "usual" }}{%
  else %}{{ subject("is") }} {{ compared }}{% endif %}
near: "{% if exactly %}{{ 'which is typical' if speaker.young else 'a typical value' }}{% elif usual %}close to the usual {{ usual }}{% else %}close to typical{% endif %}"
ordinary: '{{ subject("is") }} in the middle, not high or low'
at_the_end: as {{ "high" if higher else "low" }} as it gets
in_range: in the usual range
