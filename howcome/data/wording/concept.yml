# How a reason goes with the result over the whole table, and the analogy for that.

# The six relations. `grade` runs from the easiest wording to the most exact.
is_definite_sign: That {{ ["almost always means", "is a sure sign of", "is a definite sign of"][grade] }} {{ result }}
is_typically_associated: >-
  That {{ ["usually means", "usually goes with", "is typically associated with"][grade] }} {{ result }}
is_insufficient: >-
  That {{ ["alone does not always mean", "is not enough on its own for", "is insufficient on its own for"][grade] }}
  {{ result }}
more_likely:
  young: That makes {{ result }} more likely, but not certain
  general: That makes {{ result }} more likely, but is not enough on its own
is_irrelevant: >-
  {% if grade == 0 %}Most of the time, that changes nothing{% elif grade == 1 %}That usually makes no difference{%
  else %}That is generally irrelevant to {{ result }}{% endif %}
is_seldom_found: That {{ ["does not often go with", "rarely goes with", "is seldom found with"][grade] }} {{ result }}
is_contradicts: That {{ ["almost never goes with", "all but rules out", "contradicts"][grade] }} {{ result }}

name_definite_sign: a near-certain association
name_typically_associated: a typical association
name_insufficient: an association, but insufficient on its own
name_irrelevant: no association
name_seldom_found: a negative association
name_contradicts: a near-certain exclusion

side:
  young: a {{ "high" if above else "low" }} guess
  general: '{{ "an above" if above else "a below" }}-average estimate'
related: "To {{ model }}, {{ relation | uncap }}{% if figures %}: {{ figures }}{% endif %}."
in_the_data: "In the data, {{ figures }}{% if relation %}: {{ relation }}{% endif %}."
figures:
  general: >-
    {{ rate if speaker.educated else rate.in_ten }} of {% if rows %}{{ "" if those else "the " }}{{ rows }}{% else %}the {{ many }} like that{% endif
    %} {{ fared }}{% if others %}, {% if alike %}as with the rest{% else %}against
    {{ others if speaker.educated else others.in_ten }} of the rest{% endif %}{% endif %}
  technical: >-
    {{ rate }} of the {{ count }} {{ rows }} {{ fared }} (95% interval {{ interval | join(" to ") }}),
    {% if alike %}as with the rest{% else %}against {{ others }} of the rest{% endif %}
estimated: are estimated {{ "above" if above else "below" }} average
were: were {{ outcome }}
got:
  general: are predicted to get that result
  technical: are predicted {{ outcome | quoted }}

paired: "{{ relation }}{{ link }}{{ analogy }}."
apart: "{{ relation }}. {{ analogy }}"
everyday: "In everyday terms, {{ facts }}. {{ pair }}"
as_is: "{{ words }}"
limit:
  once: true
  general: "{{ limit }}"
no_analogy: I have no comparison{% if asked %} from {{ asked | quoted }}{% endif %} that fits this.
