# Why a case got its result. A fact is a clause: "he works overtime".
# `does` is what a reason did: helps or hurts the one concerned, supports or opposes the result, raises or lowers it.

recalled:
  young: Here is why {{ clause }}.
  general: "{{ measure }} is {{ figure }}{% if beside %}, {{ beside }}{% endif %}."
by_default: That is the usual result, and nothing here is enough to change it.
off_average: It is {{ "higher" if up else "lower" }} than usual because {{ facts }}{% if compared %}, {{ compared }}{% endif %}.
held: What {{ "keeps it up" if up else "holds it down" }} is that {{ facts }}{% if compared %}, {{ compared }}{% endif %}.
cancel_out:
  young: ""
  general: Some details raise it and others lower it, and they nearly cancel out.
no_reason:
  young: No one thing made it so. The computer starts from that answer for all {{ many }}.
  general: No single detail pushed it that way. The model starts from that answer for all {{ many }}.

# `does` is given where the largest reason of all is on the other side.
main: >-
  {% if does in ("raises", "lowers") %}What {{ does }} it most is that{% elif does == "helps" %}What helps most is that{%
  elif does %}The biggest reason for that {{ "answer" if speaker.young else "result" }} is that{% elif mostly and not speaker.young %}That is mostly
  because{% else %}The biggest reason is that{% endif %} {{ fact }}{% if compared %}, {{ compared }}{% endif %}.{% if size %}
  That alone {{ size }}.{% endif %}
common:
  young: '{% if most %}That is true of most {{ peers }}{% else %}That is quite usual{% endif %}, but it still counts.'
  general: >-
    That is {% if most %}true of most {{ peers }}{% else %}nothing unusual{% endif %}, but {% if has_figure %}other values would tend to give a
    {{ "lower" if up else "higher" }} {{ "score" if scored else "chance" if speaker.card.outcomes else "estimate" }}{%
    else %}it still counts{% endif %}.
main_group:
  young: The biggest reason is {{ name }}.{% if facts %} {{ facts | cap }}{% if compared %}, {{ compared }}{% endif %}.{% endif %}
  general: >-
    {% if mostly %}That is mostly because of{% else %}The biggest reason is{% endif %}
    {{ name }}{% if size %}, which {{ size }}{% endif %}{% if facts %}: {{ facts }}{% endif %}{% if compared
    %}, {{ compared }}{% endif %}.
tied:
  young: One big reason is that {{ each[0] }}. Another, just as big, is that {{ each[1] }}.
  general: "Two things count about equally: {{ facts }}."
size: '{{ "adds" if up else "takes off" }} {{ size }}'
which: which {{ size }}
about: about {{ amount }}

also: >-
  {% if does == "helps" %}It also helps that{% elif alone %}Another reason is that{% else %}Other reasons are that{%
  endif %} {{ facts }}{% if after %}, {{ after }}{% endif %}.
against: >-
  {% set judged = does == "helps" or (does == "hurts" and them != "it") %}{% if does == "helps" %}It helps that{% elif judged %}It
  counts against {{ them }} that{% elif speaker.young and does in ("raises", "lowers") %}It would be
  {{ "lower" if does == "raises" else "higher" }}, but{% elif speaker.young %}One thing points the other way:{% else %}On the other
  hand,{% endif %} {{ facts }}{% if after %}, {{ after }}{% endif %}{% if short and judged %}{{
  ". But that is" if after else ", but" }} not enough{% endif %}.
group: >-
  {% if along %}{{ name("helps" if does == "helps" else "counts") }} too{% elif does == "helps" %}{{ name("helps") }}{%
  elif does in ("raises", "lowers") %}{{ name("pushes it up" if does == "raises" else "pulls it down") }}{% else
  %}{{ name("points") }} the other way{% endif %}{% if short %}, but not enough{% endif %}{% if facts %}: {{ facts }}{% endif %}.
smaller_things:
  young: Lots of smaller things add to that.
  general: >-
    Smaller things {{ {"raises": "raise it", "lowers": "lower it", "helps": "help"}.get(does,
    "point that way") }} too, and they add up.
not_a_judgement:
  once: true
  young: That is just a pattern that the computer found. It may not be fair.
  general: That is a pattern that the model picked up from its data, which doesn't make it a cause or make it fair.
average_score: The average score is {{ usual }}.

nothing_on_side: >-
  {% if side in ("for", "against") %}Nothing counts {{ side }} {{ them }}.{% else %}Nothing pushes it {{ side }}.{% endif %}
first_on_side: >-
  What {% if does == "hurts" %}counts against {{ them }}{% elif does in ("raises", "lowers") %}{{ does }} {{ measure }}{%
  else %}{{ {"helps": "helps", "supports": "points that way", "opposes": "points the other way"}[does] }}{% endif
  %}{% if most %} most{% endif %} is that {{ fact }}{% if compared %}, {{ compared }}{% endif %}.
next_on_side: It also counts that {{ facts }}.

# For a specialist.
class_shared_out: It gives no probabilities, so what is shared out is its own output (average {{ usual }}).
no_effect: No column moves the prediction from the average.
term: "{% if name %}{{ name }} ({{ size }}), chiefly {{ facts }}{% else %}{{ facts }} ({{ size }}){% endif %}"
contributions: >-
  Shapley contributions{{ " by concept" if named else "" }}: {{ terms | join("; " if named else ", ") }}{% if rest %}; the other {{ rest }}
  {{ "is" if rest.number == 1 else "sum to" }} {{ sum }}{% endif %}.
about_equal: Those of {{ names }} are about equal.
error: "{% if error %}The largest standard error is {{ error }}.{% else %}They are exact.{% endif %}"
