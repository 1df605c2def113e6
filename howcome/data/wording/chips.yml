# What a conversation has in view, each part in a few words.

case: "{{ 'your ' if own else '' }}{{ one }} {{ id }}"
brought: the {{ one }} that was brought
described: the {{ one }} you described
moved: "{{ name }} {{ step }} {{ 'higher' if up else 'lower' }}"
if:
  young: "{{ changes | join(', then ') }} (pretend)"
  general: "{{ changes | join(', then ') }} (what-if)"
without: without {{ what }}
main: what counted most
fixed: "{{ name }} can't change"
version: "{% if given == 'previous' %}the previous version{% else %}version {{ given }}{% endif %}"

set_aside: "Set aside: {{ words }}"
done: >-
  {% if is_case %}All right. You can ask about all the {{ many }}, or name another.{% else %}All right, I've set that
  aside.{% endif %}
gone: That is no longer what we are talking about.
