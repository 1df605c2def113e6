# Words that do the same job in a question. The classifier sees a line's name besides the word itself, so an example
# with one of them teaches it all of them. A new kind of question needs no line here.

asks:
  why: >-
    why, how come, reason~, rationale~, explain~, explanation~, justify, justification, logic, basis, methodology,
    thought process, thinking behind, led to, lead to, leads to, what made, what makes, make you think, grounds,
    motivation, clarify, account for, what caused, what causes, motive~, line of thought, train of thought, thinking,
    rationalise~, rationalize~, what prompted, what convinced, how is it that, evidence, deduce~, infer~, deduction~,
    unpack~, spell out, demystify
  method: >-
    determine~, decide~, figure out, figured out, work out, worked out, arrive~, come to, came to, come up with,
    conclude~, process, method~, establish~, assess~, by what means, procedure, technique, approach, criteria,
    you figure, ascertain~, discern~, mechanism, strategy, formula, go about, make the call, reach a conclusion,
    reach the conclusion
  chance: >-
    likely, likelihood~, likeliness, chance~, odds, probability, probabilities, probable, possibility, sure, certain,
    certainty, confident, confidence, borderline, their risk, the risk, my risk, risk of, prospects, more apt, less apt,
    propensity, probably, plausible, plausibility, feasible, susceptible, liklihood, how possible
  predict: >-
    predict~, prediction~, forecast~, foresee~, project~, projection~, guess~, output~, verdict~, classify, classifies,
    classified, classification~, expect~, anticipate~, estimate~, your call~, its call~, prognosis, prognoses, outlook,
    envision~, envisage~, foretell~, foretold, prognosticate~, presume~, reckon~, surmise~
  error: >-
    mistake~, mistaken, mistakenly, error~, err~, wrong, wrongly, incorrect, incorrectly, inaccurate, inaccurately,
    inaccuracies, misclassify, misclassifies, misclassified, misclassification~, mispredict~, misprediction~, slip~,
    blunder~, fail~, failure~, mess up, messes up, messed up, fault~, faulty, flaw~, erroneous, erroneously, misjudge~,
    struggle~, weakness~, blind spot~, false, falsely, goof~, miscalculation~, misdiagnose~, misjudgment~,
    misjudgement~, bad prediction~, poor prediction~, was off, is off, astray, missed the mark, screw up, screws up,
    misses, oversight~, lapse~, gaffe~, glitch~, flub~, botch~, bungle~, slip up, trip up, trips up, tripped up,
    stumble~, falter~, misstep~, mix up, mixes up, mixed up, mislabel~, mislabelled, misread~, misidentify,
    misidentified, miscalculate~, misinterpret~, shortcoming~, pitfall~, off base, off the mark, bad call~, wrong call~,
    fallacy, fallacies, untrue, imprecise, unsuccessful, discrepancy, discrepancies, overshoot~, undershoot~,
    overestimate~, underestimate~, overrate~, underrate~
  right: >-
    accurate, accurately, accuracy, correct, correctly, correctness, right, reliable, reliably, reliability, precise,
    precisely, how well, how good, performance, perform~, success rate, hit rate, i rely, we rely, be relied,
    track record, successful, trust~, trustworthy, dependable, faith, batting average, spot on, on the money, on target,
    on point, on the mark, exactness, exactitude, veracity, validity, efficacy, effective, effectively, effectiveness,
    proficient, proficiency, competent, credible, successfully, properly, truthful, truthfully, any good
  metric: >-
    precision, recall, f1, auc, roc, rmse, mae, r2, r squared, sensitivity, specificity, error rate, mean absolute,
    squared error
  matter: >-
    important, importance, importantly, matter~, significant, significance, influential, influence~, relevant,
    relevance, crucial, critical, vital, essential, key, rank~, top, impact~, impactful, rely, relies, contribute~,
    role, count against, counted against, because, due to, weigh~, drive, drives, driving, drivers of, main driver~,
    key driver~, biggest driver~, decisive, hurt~, affect~, the issue, the problem, the trouble, blame~, culprit,
    big deal, a factor, play a part, held against, hold against, outrank~, outweigh~, care about, cares about, bearing,
    considerations, sway~, instrumental, pivotal, prominent, dominant, count for, anything to do, more telling, most telling, meaningful,
    noteworthy, notable, paramount, principal, foremost, determinant~, lean on, leans on, valuable, useful, informative,
    weighty, consequential, imperative, integral, fundamental, highlights, priority, priorities, prioritise~,
    prioritize~, salient, pertinent
  interact: >-
    interact~, interaction~, interplay, together, combine~, combination~, each other, one another, jointly, joint,
    synergy, synergies, cooperate~, collaborate~, interrelate~, interdependent, pair~, play off, feed off, intertwine~,
    interconnect~, intersect~, mesh~, relate to each other, in tandem, in conjunction, in concert, interrelation~,
    interrelationship~, team up, hinge on, hinges on
  flip: >-
    flip~, reverse~, overturn~, counterfactual~, different result, different outcome, different prediction,
    different decision, different answer, differently, opposite, have to do, need to do, needs to do, has to do,
    can i do, should i do, could i do, be done, would it take, improve~, to change, need to, needs to, have to, must,
    to become, in order to, avoid, steps, actions, ways to, ways of, undone, any way to, a way to, invert~, revert~,
    tweak~, remedy, rectify, turn around, turned around, other way, alternative outcome, be different, what moves,
    what measures
  label: >-
    correct answer~, right answers, label~, labelled, labelling, ground truth, true class, true classes,
    actual outcome~, real outcome~, true outcome~, really happened, actually happened, true classification~,
    real classification~, actual classification~, true result~, real result~, actual result~, true value~, in reality
  count: >-
    how many, number of, count, amount of people, quantity, tally, total number, headcount, total of, sum of people,
    how much people, amount of individuals
  share: percentage, proportion, fraction, share, what percent
  statistic: >-
    average~, mean, median, maximum, minimum, max, min, highest, lowest, largest, smallest, oldest, youngest, range,
    spread, distribution, distributed, standard deviation, variance, statistic~, stats, sum, avg
  show: >-
    show~, display~, list~, view~, see, print~, pull up, bring up, look at, present, fetch~, retrieve~, read out,
    glimpse, peek, exhibit~, reveal~, showcase~, browse~, inspect~
  similar: >-
    similar, like me, like mine, resemble~, comparable, alike, nearest, closest, same situation, same boat, lookalike~
  define: define~, definition, meaning, meant, stand for, stands for, does mean, you mean, refer to
  chart: chart~, graph~, plot~, diagram~, visual, visually, visualise~, visualize~, draw~, picture
  analogy: analogy, analogies, metaphor~, comparison, everyday, real life, in terms of, simile

others:
  usual: >-
    typical, typically, common, commonly, usual, usually, frequent, frequently, often, tend~, tendency, normal,
    normally, generally, regular, regularly, prone, inclined, pattern~, recurring, systematic, systematically,
    habitually, routinely, apt, liable to, mostly, consistently, repeatedly, keep, keeps, trend~, most, routine,
    customary, customarily, habitual, ordinary, ordinarily, chronic, prevalent, widespread, repeated, repetitive,
    persistent, consistent, constant, constantly, continually, characteristically, most times, time and again, everyday,
    classic, oftentimes, over and over, again and again, as a rule, known for, notorious, by and large,
    for the most part, habit, habits, regular basis
  example: example~, instances, some, few, situations, which
  how_often: how often, how frequently, what frequency, how regularly, how commonly, what rate, of the time
  sort: kind~, type~, sort~, categories
  factor: >-
    feature~, factor~, variable~, column~, attribute~, input~, aspect~, predictor~, characteristic~, element~, trait~,
    field~
  data: data, table, information, info, details, specifics, values, record, records, profile
  model: model~, algorithm~, system, classifier, ai, machine, program, computer
  alter: change~, alter~, shift~, switch~, modify, modified, adjust~, fix~, turn around, modifying, altering
  result: result~, outcome~, decision~, answer~, diagnosis
  simple: simple, simpler, simply, simplify, easy, easier, plain, plainer, basic, dumb, layman, jargon
  describe: >-
    describe~, description, summarise~, summarize~, summary, overview, rundown, outline, tell me about, synopsis, recap,
    gist, breakdown
  unable: can not, unable, impossible, not possible, no way, not able, not an option, not afford, not realistic
  erase: delete~, erase~, forget~, wipe~, remove~, purge~
  always: always, from now on, in future, in the future, prefer~, going forward, by default
  if: if, suppose, supposing, imagine, assume, assuming, pretend, hypothetically
  self: i, my, mine, myself
