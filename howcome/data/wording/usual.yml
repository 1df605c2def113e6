# How a value compares with what is usual. Each fits after the value. For the young, each is a sentence of its own.

unseen:
  young: that is new to the computer
  general: a value not seen before
like_most:
  young: that is true of most {{ many }}
  general: as with most {{ many }}
most_have_none:
  young: most {{ many }} have none
  general: where most {{ many }} have none
rank:
  young: the usual is {{ usual }}
  general: where {{ usual }} is usual
times: "{{ times }} the usual {{ usual }}"
side:
  young: >-
    that is {% if far %}a lot {% endif %}{{ {"year": ["earlier", "later"], "count": ["fewer", "more"]}.get(scale,
    ["lower", "higher"])[higher] }} than usual
  general: >-
    {% if scale == "year" %}{{ "later" if higher else "earlier" }} than{% elif usual %}{% if far %}well
    {% endif %}{{ "above" if higher else "below" }}{% else %}{% if far %}a lot
    {% endif %}{{ (["fewer", "more"] if scale == "count" else ["lower", "higher"])[higher] }}
    than{% endif %} {% if usual %}the usual {{ usual }}{% else %}usual{% endif %}
