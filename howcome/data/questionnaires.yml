# The questionnaires, in the order in which they are offered. The measures are those of Clinciu et al. (rating) and of
# Stramandinoli et al. (the rest). The items are model-written, and have not been validated as scales.
# `words` are for levels 1 to 5, 6 to 12, and 13 and up.

rating:
  title: Rate this answer
  about_answer: true
  points: 7
  ends: [not at all, very much]
  items:
    informativeness:
      words:
        - Did my answer tell you what you need to know?
        - How much of what you needed to know did that answer tell you?
        - How informative was that explanation?
    clarity:
      words:
        - Was my answer easy to follow?
        - How easy was that answer to follow?
        - How clearly was that explanation expressed?

understanding:
  title: Test me
  items:
    prediction: {}

satisfaction:
  title: How happy I am with the answers
  about_answer: true
  points: 5
  ends: [not at all, very much]
  items:
    understandable:
      words:
        - Do my answers help you see how the computer thinks?
        - Do my answers help you see how the model works?
        - Do the explanations let you understand how the model works?
    satisfying:
      words:
        - Are you happy with how I tell you things?
        - Are you happy with the way I explain things?
        - Are you satisfied with the explanations, whatever you think of the result?
    complete:
      words:
        - Do I tell you enough?
        - Do my answers tell you enough, with nothing left out?
        - Are the explanations complete, and detailed enough?
    useful:
      words:
        - Do my answers help you know what to do?
        - Do my answers help you decide what to do next?
        - Are the explanations of use for what you need to decide?

trust:
  title: How much I trust it
  points: 5
  ends: [not at all, very much]
  items:
    confidence:
      words:
        - Do you think the computer gets things right?
        - Do you trust the model to get things right?
        - How confident are you that the model's results are correct?
    reliance:
      words:
        - Would you do what the computer says?
        - Would you act on what the model says?
        - How willing would you be to base a decision on the model's result?
    wariness:
      reversed: true
      words:
        - Does it worry you to let the computer choose?
        - Does it worry you to leave things to the model?
        - How uneasy are you about the model being used without a person's review?

performance:
  title: Spot its mistakes
  items:
    explained: {}
    unexplained: {}

goodness:
  title: A yes or no checklist
  about_answer: true
  items:
    reason:
      words:
        - Did my answer tell you why?
        - Did that answer tell you why the model did what it did?
        - Did that explanation show how the model reached its result?
    words:
      words:
        - Did you know all the words?
        - Did you know all the words in it?
        - Was every term in it either familiar or defined?
    precise:
      words:
        - Could you tell what counted most?
        - Could you tell which things counted most?
        - Was it precise about what mattered, and in which direction?
    actionable:
      words:
        - Do you know what you can do now?
        - Could you tell from it what to do or ask next?
        - Did it give you something that you could act on?
    limits:
      words:
        - Could you tell if the computer was sure?
        - Could you tell from it how far to trust the model?
        - Did it let you judge how reliable the result is?
