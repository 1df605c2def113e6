# Why a case got its result. A fact is a clause: "he works overtime".
# `does` is what a reason did: helps or hurts the one concerned, supports or opposes the result, raises or lowers it.

recalled:
  young: Here is why {{ clause }}.
  general: >-
    {{ measure }} is {{ figure }}, against an average of {{ usual }}{% if other %}, so {{ other }}{% endif %}.
by_default:
  young: That is the usual answer, and nothing here is big enough to change it.
  general: >-
    On the whole, the details here {{ "make that less likely than usual" if told else "point the other way" }}, but not enough
    to change the result.
cancel_out:
  young: Some things push it up, and others pull it down.
  general: Some details raise it and others lower it, and they nearly cancel out.
no_reason:
  young: No one thing made it so. The computer starts from that answer for all {{ many }}.
  general: No single detail pushed it that way. The model starts from that answer for all {{ many }}.

# `does` is given where the largest reason of all is on the other side.
biggest: >-
  {% if does in ("raises", "lowers") %}What {{ does }} {{ "the guess" if speaker.young else "that chance" if speaker.card.outcomes else "it" }}
  most is that{% elif does == "helps" %}What helps most is that{%
  elif does %}The biggest reason for that {{ "answer" if speaker.young else "result" }} is that{%
  elif mostly and not speaker.young %}That is mostly because{% else %}The biggest reason is that{% endif %}
main: >-
  {{ lead }} {{ fact }}{% if size %}{% if compared %} ({{ compared }}){% endif %}, which {{ size }}{% elif compared
  %}, {{ compared }}{% endif %}.
main_ordinary:
  young: "{{ lead }} {{ fact }}, as with most {{ peers }}."
  general: "{{ lead }}, as with most {{ peers }}, {{ fact }}.{% if size %} That {{ size }}.{% endif %}"
middling:
  young: The computer takes that as a sign of {{ outcome.getting }}.
  general: That is nothing unusual, but the model takes it as a sign of {{ outcome.getting }}.
main_group:
  young: The biggest reason is {{ name }}.{% if facts %} {{ facts | cap }}{% if compared %}, {{ compared }}{% endif %}.{% endif %}
  general: >-
    {% if mostly %}That is mostly because of{% else %}The biggest reason is{% endif %}
    {{ name }}{% if size %}, which {{ size }}{% endif %}{% if facts %}: {{ facts }}{% endif %}{% if compared
    %}, {{ compared }}{% endif %}.
tied:
  young: Two things count about the same. One is that {{ each[0] }}. The other is that {{ each[1] }}.
  general: "Two things count about equally: {{ facts }}."
size: '{{ ("adding" if up else "taking off") if aside else ("adds" if up else "takes off") }} {{ size }}'
about: about {{ amount }}

also:
  young: >-
    {% if does == "raises" %}The guess is also higher because{% elif does == "lowers" %}The guess is also lower because{%
    elif does == "helps" %}It also helps that{% elif again %}Also,{% else %}Another reason is that{% endif %}
    {{ facts }}{% if compared %}, {{ compared }}{% endif %}.
  general: >-
    {% if does == "helps" %}It also helps that{% elif alone %}Another reason is that{% else %}Other reasons are that{%
    endif %} {{ facts }}{% if size %}{% if compared %} ({{ compared }}){% endif %}, which {{ size }}{% elif compared
    %}, {{ compared }}{% endif %}.
against:
  young: >-
    {% if does in ("raises", "lowers") %}One thing pulls the guess back {{ "up" if does == "raises" else "down" }}{{ " a lot" if big else "" }}:{% elif
    does == "helps" %}It helps {{ "a lot " if big else "" }}that{% elif does == "hurts" and them != "it" %}One {{ "big " if big else "" }}thing counts against
    {{ them }}:{% else %}One {{ "big " if big else "" }}thing points
    the other way:{% endif %} {{ facts }}{% if compared %}, {{ compared }}{% endif %}.{% if short and not by_default %} But that is not
    enough to change the answer.{% endif %}
  general: >-
    {% if does == "helps" %}It helps that{% elif does == "hurts" and them != "it" %}It counts against {{ them }} that{%
    elif by_default and does in ("raises", "lowers") %}What {{ does }} it most is that{% else
    %}On the other hand,{% endif %} {{ facts }}{% if size %}, which {{ size }}{% else %}{% if compared %} ({{ compared }}){%
    endif %}{% if short and not by_default %}, but {{ "" if does == "helps" or (does == "hurts" and them != "it") else "that is "
    }}not enough to change the result{% endif %}{% endif %}.
group: >-
  {% if along %}{{ name("helps" if does == "helps" else "counts") }} too{% elif does == "helps" %}{{ name("helps") }}{%
  elif does in ("raises", "lowers") %}{{ name("pushes it up" if does == "raises" else "pulls it down") }}{% else
  %}{{ name("points") }} the other way{% endif %}{% if size %}, {{ size }}{% endif %}{% if facts %}:
  {{ facts }}{% endif %}.{% if short %} But that is not enough to change the result.{% endif %}
smaller_things: >-
  Smaller things {{ {"raises": "raise it", "lowers": "lower it", "helps": "help"}.get(does,
  "point that way") }} too, and they add up.
the_rest: Everything else together {{ size }}.
not_a_judgement:
  once: true
  young: That is only how the computer works. It does not make it right or fair.
  general: That describes how the model works, which doesn't make it a cause or make it fair.
average_score: The average score is {{ usual }}.

nothing_on_side: >-
  {% if side in ("for", "against") %}Nothing counts {{ side }} {{ them }}.{% else %}Nothing pushes it {{ side }}.{% endif %}
first_on_side: >-
  What {% if does == "hurts" %}counts against {{ them }}{% elif does in ("raises", "lowers") %}{{ does }} {{ measure }}{%
  else %}{{ {"helps": "helps", "supports": "points that way", "opposes": "points the other way"}[does] }}{% endif
  %}{% if most %} most{% endif %} is that {{ facts }}.
next_on_side: After that, {{ facts }}.

# For a specialist.
class_shared_out: It gives no probabilities, so what is shared out is its own output (average {{ usual }}).
no_effect: No column moves the prediction from the average.
term: "{% if name %}{{ name }} ({{ size }}), chiefly {{ facts }}{% else %}{{ facts }} ({{ size }}){% endif %}"
contributions: >-
  Shapley contributions{{ " by concept" if named else "" }}: {{ terms | join("; " if named else ", ") }}{% if rest %}; the other {{ rest }}
  {{ "is" if rest.number == 1 else "sum to" }} {{ sum }}{% endif %}.
about_equal: Those of {{ names }} are about equal.
error: "{% if error %}The largest standard error is {{ error }}.{% else %}They are exact.{% endif %}"
