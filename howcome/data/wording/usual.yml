# How a value compares with what is usual. Each fits after the value.

unseen:
  young: which is new to the computer
  general: a value not seen before
like_most:
  young: like most {{ many }}
  general: as with most {{ many }}
most_have_none:
  young: while most {{ many }} have {{ "none" if is_stuff else "0" }}
  general: where most {{ many }} have {{ "none" if is_stuff else "0" }}
rank:
  young: while {{ usual }} is usual
  general: where {{ usual }} is usual
times: "{{ times }} the usual {{ usual }}"
side: >-
  {% if usual and scale != "year" %}{% if far %}well {% endif %}{{ "above" if higher else "below" }}{% else %}{% if far
  and not usual %}a lot {% endif %}{{ {"year": ["earlier", "later"], "count": ["fewer", "more"], "stuff": ["less", "more"],
  "age": ["younger", "older"], "size": ["smaller", "bigger"], "length": ["shorter", "longer"]}.get(scale,
  ["lower", "higher"])[higher] }} than{% endif %} {% if usual %}the usual {{ usual }}{% else %}usual{% endif %}
in_short: >-
  {% if stuff %}{{ they("has") }} {{ "a lot " if far else "" }}{{ "more" if higher else "less" }} {{ name }} than usual{%
  else %}{{ subject("is") }} {{ compared }}{% endif %}
near: "{% if exactly %}which is usual{% else %}about the same as usual{% endif %}"
at_the_end: as {{ "high" if higher else "low" }} as it gets
in_range: in the usual range
