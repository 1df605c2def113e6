# Parts of sentences about a card's columns and outcomes, where the card has no words of its own.

not_given: is not given
supposing:
  general: if {{ changes }}
  technical: with {{ changes }}
outcome_verb: "{% if speaker.card.decides %}be{% else %}get the result{% endif %} {{ outcome }}"
outcome_noun: "{% if speaker.card.decides %}being {% endif %}{{ outcome }}"
