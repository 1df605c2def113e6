# Why a picture or a text got its result.

no_analogy: I have no comparison{% if asked %} from {{ asked | quoted }}{% endif %} that fits, so I will just say it.
no_such_class: "{{ asked | cap | quoted }} is not one of the answers that {{ model }} can give."
only_real: I can only say why for the real {{ one }}, with nothing taken out.
result: >-
  {% if fix %}actually, {% endif %}{% if taken %}with {{ taken }}, {% endif %}{{ stated }}{% if rival %}, not
  {{ rival }}{% endif %}.
kind_of: '{{ "Both are kinds" if both else "That is a kind" }} of {{ kind }}.'
two_chances:
  young: ""
  general: It puts the chance of {{ outcome.quoted }} at {{ chance }}, and of {{ rival.quoted }} at {{ other }}.
  technical: P({{ name }}) = {{ other }}.

main_concept:
  young: It {{ "saw" if seen else "noticed" }} {{ name }}.
  general: >-
    {{ "What tips it" if tips else "The main reason" }} is {{ name }}{% if place %} that it sees {{ place }}{% endif %}.
minor_concept:
  young: It {{ "saw" if seen else "noticed" }} {{ name }}, and other things too.
  general: "{{ name }} played a part{% if seen %}, but most of what it saw I have no name for{% endif %}."
also: "{{ names }} counted {{ 'about as much' if as_much else 'too' }}."
other_way: "{{ names }} pointed the other way{% if short %}, but not enough{% endif %}."
related: >-
  {{ relation }}{% if rate %}: the model says so for {{ rate if speaker.educated else rate.in_ten }} of my {{ many }}
  with {{ name }}{% if others %}, against {{ others if speaker.educated else others.in_ten }} of the rest{% endif %}{%
  endif %}.
no_concept:
  young: "{% if is_picture %}I can't name what it saw.{% endif %}"
  general: None of the concepts that I have examples of explains this one.

term:
  technical: "{{ name }} ({{ effect }}, {{ p }})"
effects:
  technical: >-
    Concept effects on the probability{% if between %} between the two{% endif %}, at layer {{ layer }} and tested
    against random sets: {{ terms }}.
tcav:
  technical: The TCAV score of {{ name }} is {{ score }} over {{ cases }} cases of this class.
projected_out:
  technical: With {{ name }} projected out, {{ moved }}.

no_words:
  young: No one word did it.
  general: "No words in it stand out for that: it leans that way anyway."
words: The {{ "words that counted most are" if several else "word that counted most is" }} {{ words }}.
word_values:
  technical: "Shapley values by deletion, in log-odds: {{ terms }}."
part_read:
  young: This {{ one }} is long, and the computer reads only some of it.
  general: This {{ one }} is long, and the model reads only {{ read }} of its {{ words }} words.
