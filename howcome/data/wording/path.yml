# How a finding's effect travels through a network, and explaining away.

direct: It {{ end }}.
by_way:
  young: >-
    It made {{ first }} {{ "more" if up else "less" }} likely. {{ "Step by step, that" if through else "That" }} {{ end }}.
  general: >-
    It made {{ first }} {{ "more" if up else "less" }} likely, and {% if through %}by way of {{ through }},
    {% endif %}that {{ end }}.
bears_on: has a bearing on {{ target }}
causes: >-
  {% if plain %}can lead to {{ target }}{% else %}makes {{ target }} {{ "more" if up else "less" }} likely{% endif %}
is_sign: '{{ "can be a sign of" if plain else "points to" if up else "points away from" }} {{ target }}'

share_effect:
  young: "{{ both }} both change {{ effect }}. So news of one says something about the other."
  general: "{{ both }} both affect {{ effect }}. So news of one says something about the other."
  technical: >-
    That is {{ "explaining away" if away else "an induced dependence" }}: {{ both }} share the child {{ effect }},
    which has evidence.
made_rival: '{{ finding }} made {{ rival }} {{ "more" if up else "less" }} likely.'
explains_away:
  young: "{{ rival }} can explain {{ result }}. So we don't need {{ other }} to explain it."
  general: >-
    {{ rival }} can account for {{ result }}, so there is less need for {{ other }} to explain it.
    This is called “explaining away”.
leaves_unexplained:
  young: Something has to explain {{ result }}. Now that is more likely to be {{ other }}.
  general: >-
    Something has to explain {{ result }}, and it is now less likely to be {{ rival }}. That leaves {{ other }}.

idle:
  young: >-
    {{ names }} {{ "do" if is_many else "does" }} not matter {% if known %}now. We know about {{ known[0] }}{% else
    %}here{% endif %}.
  general: >-
    {{ names }} {{ "do" if is_many else "does" }} not {% if known %}add anything, as we already know about {{ known }}{%
    else %}bear on it, given what else is known{% endif %}.
  technical: "{{ names }}: no effect, being d-separated{% if known %} by {{ known }}{% endif %}."

away_means:
  young: Two things can cause the same result. If you find one, you need the other less.
  general: >-
    Explaining away happens when two causes share an effect. Once you know of the effect, finding one cause makes the
    other less likely.
  technical: >-
    Explaining away: evidence on a common effect makes its causes dependent, so that one can displace the other.
away_no_example: I found no clear example of it in this network.
away_example:
  young: >-
    Say you find out about {{ effect }}. That makes {{ cause }} more likely. Then you hear about {{ rival }}.
    That can explain it, so {{ cause }} is less likely again.
  general: >-
    Here, {{ effect }} takes the chance of {{ cause }} from {{ prior }} up to {{ raised }}. Add {{ rival }}, which would
    account for it, and the chance falls back to {{ lowered }}.
  technical: P({{ cause }}) = {{ prior }}; given {{ effect }}, {{ raised }}; given {{ rival }} as well, {{ lowered }}.
