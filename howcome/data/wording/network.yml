# What a network has been told, what it now finds likely, and what would be worth finding out.

others: others
likelihood:
  young: >-
    {{ ["certain", "almost certain", "very likely", "likely", "as likely as not", "possible, but not likely",
    "not likely", "not likely at all", "not possible"][band] }}
  general: >-
    {{ ["certain", "almost certain", "very likely", "likely", "about as likely as not", "possible, but not likely",
    "unlikely", "very unlikely", "ruled out"][band] }}
extreme: '{{ "almost nil" if low else "all but certain" }}'
points: >-
  {% if points %}{{ points }} {% if in_full %}percentage {% endif %}{{ "point" if points.number == 1 else "points" }}{%
  else %}next to nothing{% endif %}
bar:
  young: ""
  general: '{{ "+" if up else "−" }}{{ size }}'
  technical: "{{ size }}"

noted:
  young: "Got it: {{ states | join('. And ') }}."
  general: "Noted: {{ states }}."
  technical: "Evidence added: {{ states }}."
dropped: I now count {{ names }} as not known.
nothing_more:
  young: That tells me nothing more.
  general: That says nothing about the rest of the network.
invitation:
  young: Tell me what you know, like {{ example | quoted }}.
  general: Nothing is known yet. Tell me what you know, such as {{ example | quoted }}.
  technical: No evidence is set. Give some in words, such as {{ example | quoted }}.

# `before` is given only where it differs from `now`.
told_yourself: "You told me that yourself: {{ thing }}."
unmoved: '{{ thing("is") }} {% if still %}still {% endif %}{{ how }}.'
moved_now: >-
  {{ thing("is") }} {{ "more" if up else "less" }} likely now.{% if not again %}
  {{ "But it is still" if surprises else "It is" }} {{ how }}.{% endif %}
moved: >-
  {{ thing("is") }} {{ how }}. {{ "But the" if surprises else "The" }} chance has gone {{ "up" if up else "down" }}.
belief_briefly: >-
  {{ thing("is") }} {{ how }}. The chance {% if before %}has gone {{ "up" if up else "down" }} to{% else %}is{% endif %}
  {{ now }}.
belief_again: The chance of {{ thing }} has gone {{ "up" if up else "down" }} from {{ before }} to {{ now }}.
belief:
  general: >-
    {{ thing("is") }} {% if is_news %}{{ "still" if still else "now" }} {{ how }}:{% else %}{{ how }}: the chance is{%
    endif %} {{ now }}{% if before %}, {{ "up" if up else "down" }} from {{ before }}{% if not is_news %} with nothing
    known{% endif %}{% endif %}.
  technical: >-
    P({{ thing }}) = {{ now }}{% if before %}, {{ "up" if up else "down" }} from {% if not is_news %}a prior of
    {% endif %}{{ before }}{% elif is_news %}, as before{% endif %}.

value:
  general: "{{ value | quoted }} ({{ chance }})"
  technical: "{{ value }} {{ chance }}"
distribution:
  young: >-
    My best guess for {{ name }} is {{ best | quoted }}. {% if how %}That is {{ how }}{% else %}I am not sure{% endif %}.
  general: For {{ name }}, the likeliest is {{ terms[0] }}{% if terms[1:] %}, then {{ terms[1:] }}{% endif %}.
  technical: 'P({{ name }}): {{ terms | join(", ") }}.'
value_rose:
  young: The chance of {{ value | quoted }} has gone up.
  general: The chance of {{ value | quoted }} has gone up from {{ before }} to {{ now }}.

findings: "Here is what you have told me:{% for state in states %}\n• {{ state }}{% endfor %}"
no_findings: You haven't told me anything yet. You could say {{ example | quoted }}.
impossible:
  young: >-
    That can't be right. You told me: {{ states | join(". And you told me: ") }}.
    {{ "Those never go together." if states[1:] else "That never happens." }} So I left out what you just said.
  general: >-
    That can't be so: the network gives no chance at all to {{ states[-1] }}{% if states[1:] %} together with
    {{ states[:-1] }}{% endif %}. I have left out what you just said.{% if older %} If the earlier finding is the wrong
    one, say “Forget {{ older[0] }}”.{% endif %}

nothing_to_find_out:
  young: Nothing more would help with {{ target }}.
  general: Nothing else here would tell you more about {{ target }}.
way:
  general: "{{ chance }} with {{ state }}"
  technical: "{{ chance }} if {{ state }}"
also_worth:
  general: "{{ name }}"
  technical: "{{ name }} ({{ bits }} bits)"
find_out:
  young: >-
    Find out about {{ name }}. That would tell you the most about {{ target }}.
    {{ raiser | cap }} would make {{ thing }} more likely.
  general: >-
    Find out about {{ name }}. That would tell you the most about {{ target }}. The chance of {{ thing }} is {{ now }}
    now. It would be {{ ways | join(", and ") }}.{% if others %} After that, ask about {{ others | either }}.{% endif %}
  technical: >-
    {{ name }} has the most mutual information with {{ target }}: {{ bits }} bits, {{ share }} of its entropy.
    P({{ thing }}) would go from {{ now }} to {{ ways }}.{% if others %} Next: {{ others }}.{% endif %}
