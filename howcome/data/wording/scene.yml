# The frame around a scene. The scenes themselves are in data/analogies/scenes/.

setup: "\n{% if speaker.in_words %}In everyday terms: {% endif %}{{ setup }}"
start: "{{ start }}{% if usual %}, because that is the usual answer{% endif %}."
much: '{{ {"small": "a little ", "medium": "", "big": "much "}[size] }}'
high_or_low: a {{ "higher" if up else "lower" }} {{ target }}

size: >-
  {{ {"huge": "a huge", "big": "a big", "medium": "a medium-sized", "small": "a small", "tiny": "a tiny",
  "much_bigger": "a much bigger", "bigger": "a bigger", "smaller": "a smaller", "much_smaller": "a much smaller"}[size]
  if not another else "another " ~ ("medium-sized" if size == "medium" else size) }}
part: >-
  {{ "\n" }}{% if doing %}{{ doing | cap }}{% if compared %} ({{ compared }}){% endif %} is{% else
  %}{{ fact | cap }}{% if compared %}, {{ compared }}{% endif %}. That is{% endif %}
  {{ "only " if only else "" }}{{ piece }}{% if worth %}, worth {{ worth }}{% endif %}.
group: "{{ name('counts') }}"
the_rest: >-
  {{ "\n" }}{{ "Smaller things add up too. Together they are" if large else "Everything else together is" }}
  {{ piece }}{% if worth %}, worth {{ worth }}{% endif %}.

end: "\n{{ end }}{{ ', but only just' if barely else '' }}."
end_level: "\nThe ups and downs nearly cancel out, so the {{ target }} ends close to where it began, at {{ estimate }}."
advice: "{{ condition }}{% if now %} instead of {{ now }}{% endif %}, {{ undone }}."
limit: That is only a picture of how the model adds things up.
