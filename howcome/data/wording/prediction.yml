# What the model gives for a case, as it is or as it might be.

differs_from_log:
  young: >-
    The decision on record is {{ logged | quoted }}. But the computer that I have gives {{ now | quoted }}.
    So I can't say why. Please ask the people in charge.
  general: >-
    The decision on record is {{ logged | quoted }}. But the model that I have gives {{ now | quoted }}.
    So it didn't make that decision, and any reasons that I gave would be for the wrong one.
    The people who run it can tell which version, or who, decided.
