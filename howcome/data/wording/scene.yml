# The frame around a scene. The scenes themselves are in data/analogies/scenes/.

setup: "\n{% if speaker.in_words %}In everyday terms: {% endif %}{{ setup }}"
start: "{{ start }}."
start_share: "{{ start }}, the average.{% if mark %} The line to pass is {{ mark }}.{% endif %}"
start_steps: It starts at the average, {{ usual }}, and each {{ unit }} is worth {{ worth }}.
fact: "\n{% if lead %}{{ lead }} {{ fact }}{% elif turns %}But {{ fact }}{% else %}{{ fact | cap }}{% endif %}{% if compared %}, {{ compared }}{% endif %}."
group: "{{ name('counts') }}"
part: >-
  {% if does %}That {{ does }}{% if reaches is not none %}, making {{ reaches }}{% endif %}{% else %}That counts for
  less than one {{ unit }}{% endif %}.
the_rest: "\n{{ 'Many smaller things add up. That' if large else 'Everything else together' }} {{ does }}{% if reaches is not none %}, making {{ reaches }}{% endif %}."

end: "\n{{ end }}."
end_steps: "\n{{ end }} {% if size %}{{ size }} {{ 'higher' if up else 'lower' }} than{% else %}about where{% endif %} it began."
end_share: >-
  {{ "\n" }}{{ end }}, {{ "just " if barely else "" }}{{ "past" if wins else "short of" }} the line for {{ goal }}.
end_ahead: "\n{{ end }}. No other answer does as well."
by_its_start: The {{ "head start" if wins else "low start" }} did most of the work.

# How the main reason acts, where that is measured.
shape_pair: Those two count far more together than apart, like a bulb and a battery.
shape_plateau: Past about {{ turn }}, more changes little, just as a full cup holds no more.
shape_just_right: It is like a bath that is not too hot or too cold. It does best at about {{ turn }}.
shape_too_little: It is like a bath that is too cold, though too hot is bad as well. It does best at about {{ turn }}.
shape_too_much: It is like a bath that is too hot, though too cold is bad as well. It does best at about {{ turn }}.

advice: "{{ condition }}{% if now %} instead of {{ now }}{% endif %}, {{ advice }}: {{ clause }}."
limit: That is only a picture of how the model adds things up.
