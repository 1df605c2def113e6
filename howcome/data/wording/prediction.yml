# What the model gives for a case, as it is or as it might be.

differs_from_log:
  young: >-
    The decision on record is {{ logged | quoted }}. But the computer that I have gives {{ now | quoted }}.
    So I can't say why. Please ask the people in charge.
  general: >-
    The decision on record is {{ logged | quoted }}. But the model that I have gives {{ now | quoted }}.
    So it didn't make that decision, and any reasons that I gave would be for the wrong one.
    The people who run it can tell which version, or who, decided.

how_sure: >-
  {{ "The computer" if speaker.card.decides else "It" }} is
  {{ "very" if chance.number >= 0.9 else "quite" if chance.number >= 0.7 else "not very" }} sure.
unsure: So the computer is not very sure.
no_confidence: "{{ 'it' if it else model }} doesn't say how sure it is."
nothing_close: Nothing else comes close.
at: "{{ outcome }} at {{ chance }}"
runners_up: After that {{ rest | length | verb("comes") }} {{ rest }}.
usual_miss: On the {{ many }} that I have, it misses by about {{ miss }} on average.
already: "That is how it is already: {{ facts }}."
