# The words for the details of an ask. The first line that fits is taken.

metric:
  f1: f1, f score, f measure
  roc_auc: auc, roc, auroc, area under
  precision: precision, positive predictive
  recall: recall, sensitivity, true positive rate
  rmse: rmse, squared error, square error, mse
  mae: mae, absolute error, average error, mean error
  r2: r2, r squared, variance explained
  accuracy: accuracy

statistic:
  median: median, middle
  spread: spread, standard deviation, std, variance, range, vary, varies, distribution, distributed
  mean: mean, average, avg, typical, typically, usual
  max: maximum, max, highest, largest, biggest, oldest, longest, heaviest, tallest, greatest, most expensive
  min: minimum, min, lowest, smallest, youngest, shortest, lightest, fewest, cheapest
  sum: sum, total, altogether, combined

# Of the rows to show.
extreme:
  min: least, lowest, smallest, youngest, shortest, lightest, fewest, cheapest, safest
  max: most, highest, largest, biggest, oldest, longest, heaviest, tallest, greatest, riskiest, priciest, dearest

# Of a predicted number that is to change.
direction:
  lower: cheaper, lower, less, smaller, shorter, sooner, quicker, faster, reduce, decrease, down, cut
  higher: dearer, higher, bigger, larger, longer, raise, increase, boost, up, more expensive, worth more, for more

# Of the reasons to give.
side:
  against: >-
    against me, against her, against him, against them, against it, hurt, held me back, let me down, dragged, weak points
  for: my favour, my favor, her favour, her favor, his favour, his favor, helped, going for me, on my side, strong points

style:
  plain: >-
    no analogies, without analogies, without the analogy, without an analogy, stop using analogies, not use analogies,
    not like analogies, no more analogies, no metaphors, literal, literally, plain style, plainly, straight
  concept: concept~, conceptual, conceptually, theme~, big picture, broad, grouped, high level
  analogy: analogy, analogies, metaphor~, comparison~
style_if_no_other:
  plain: plain, facts

length:
  short: short, shorter, brief, briefly, briefer, concise, to the point, less detail, too long, terse, less wordy
  long: long, longer, detailed, thorough, more detail, in depth, full, all the detail~, lots of detail
  normal: normal length, usual length, medium length

complaint:
  too_long: too long, shorter, too wordy, too much text, so long, long winded, too much detail, rambling
  too_short: too short, too brief, not enough detail, too little detail, too vague, so short
  too_simple: >-
    too simple, too basic, too easy, talk down, talking down, patronising, patronizing, condescending, childish,
    not a child, not a baby, not stupid

# School grades, for readers who say how they want to be spoken to or where they are at school.
level:
  8: >-
    not technical, not a technical, not be technical, less technical, not an expert, no expert, non technical,
    no jargon, not so technical
  18: expert, specialist, phd, doctorate, professor, statistician, data scientist, researcher
  17: technical, graduate, masters, postgraduate, jargon, advanced
  14: university, college, undergraduate, degree
  10: high school, secondary school, teenager
  7: middle school, junior high
  1: kindergarten, preschool
  4: primary school, elementary school, a kid, a child, little kid
  5: simple, simply, simpler, easy, easier, beginner, learning english, english is not, basic

knows:
  medicine: >-
    nurse, doctor, physician, surgeon, medic, paramedic, pharmacist, clinician, midwife, dentist, gp, medicine, medical,
    healthcare, dietitian
  finance: >-
    banker, accountant, economist, actuary, underwriter, loan officer, finance, financial, banking, bank, economics,
    accounting
  law: lawyer, solicitor, attorney, judge, barrister, paralegal, law, legal
  statistics: statistician, data scientist, analyst, statistics, machine learning, data science, mathematician
  engineering: engineer, mechanic, electrician, technician, engineering
  biology: biologist, zoologist, ecologist, vet, biology
  computing: programmer, developer, software, computing, computer science
  education: teacher, teaching, lecturer
  property: estate agent, realtor, real estate, surveyor

# What comes before the name of a thing.
before:
  interest: >-
    i like, i love, i enjoy, i am into, interested in, fan of, i play, hobby is, hobbies are, i really like,
    i really love, passionate about, i follow, keen on, analogies from, analogies about, examples from,
    favourite thing is, favorite thing is, really into
  knows: >-
    i know about, i know a lot about, i work in, background in, background is in, i studied, familiar with, expert in,
    trained in, degree in, i understand
  analogy: >-
    in terms of, analogy from, analogy about, analogy with, analogy to, comparison from, comparison with, example from,
    compare it to, compare it with, compare that to, compare this to, relate it to, using, use, with, like, as, about,
    from, in, give me, have, try
  define: >-
    what do you mean by, what is meant by, meaning of, definition of, define, the word, the term, what does, what do,
    what is, what are, explain, know what, understand
  switch_model: >-
    switch to, change to, go to, move to, back to, over to, model to, talk about, ask about, use, open, load, select,
    about, try, pick
after:
  interest: fan, analogies, examples
# Words around such a name that are no part of it.
around: >-
  mean, means, meaning, stand, exactly, term, terms, word, analogy, analogies, metaphor, comparison, example, examples,
  model, one, instead, now, again, everyday, life, real, daily, ordinary, something, simple, another, different, lot,
  really, refer, measure, context, big, huge, use, using, playing, watching, explain, other, next, good, way, things,
  called, understand, relate, familiar, know, more, give, like, prefer, want, always, stop, love, enjoy, compare, put,
  say, make
