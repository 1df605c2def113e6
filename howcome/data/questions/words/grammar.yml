# The words that hold a question together. Entries are separated by commas, and "~" adds a word's regular endings.

function: >-
  a, an, the, this, that, these, those, i, me, my, mine, myself, we, us, our, you, your, yours, he, him, his, she, her,
  it, its, they, them, their, theirs, am, is, are, was, were, be, been, being, do, does, did, have, has, had, having,
  will, would, can, could, shall, should, may, might, must, of, in, on, at, to, for, from, by, with, without, as, into,
  about, per, and, or, but, if, than, then, so, not, no, what, which, who, whom, whose, when, where, why, how, there,
  any, some, all, each, every, please, just, also, very, too, only, still, yet, whether, either, both, such, here
punctuation: "., ;, ?, !, :, (, )"
conjunction: and, or, but, nor, either, plus, as well as, while
negation: >-
  not, no, never, without, non, neither, nor, lack~, except, excluding, exclude, besides, other than, none, nobody,
  outside of, escaped, avoided, free of, free from, devoid of
anyone: anyone, anybody, someone, somebody
# In a what-if, these take something away.
ending: >-
  stop~, quit~, remove~, lose~, lost, drop~, cancel~, cancelled, rid of, gave up, give up, paid off, pay off, longer,
  instead of, rather than, left, leave, ditch~, got out of, get out of, moved out of, came off, come off, sold, sell,
  turn off, turned off, switch off, switched off, disable

# Many rows, and one row.
people: >-
  people, persons, individuals, folks, humans, those, ones, anyone, anybody, someone, somebody, everyone, everybody,
  person, individual, patients, customers, clients, applicants, applications, borrowers, users, members, employees,
  workers, staff, students, passengers, defendants, offenders, inmates, prisoners, criminals, convicts, subjects,
  participants, candidates, subscribers, residents, citizens, adults, cases, rows, records, instances, entries, samples,
  observations, data points, datapoints, items, population
one_row: >-
  case, row, record, instance, entry, sample, observation, example, data point, datapoint, point, item, id, identifier,
  index, number, #, person, individual, patient, customer, client, applicant, application, borrower, user, member,
  employee, worker, student, passenger, defendant, offender, inmate, prisoner, convict, criminal, subject, participant,
  candidate, subscriber, image, picture, photo, cases, rows, ids, instances, records, data points, pt, cust, emp, acct,
  ref, reference
id_link: >-
  id, ids, number, numbered, num, no, nr, #, with, the, an, of, is, index, identifier, at, =, :, ., labeled, labelled

before_case: >-
  for, was, were, is, did, will, does, on, explain, show, show me, can, could, should, would, must, not, like, why,
  whether, predict, similar to, happened to, keep, get, me about, pull up, bring up, open, display, view, flip, compare,
  check, lookup, look up, do about, done about, do for, wrong with, happen to, wrong about, right about, sure about,
  certain about, confident about, wrong on, right on, outcome of, result of, label of, prediction of, details of,
  record of, class of, gets, now
says_id: >-
  id, ids, number, numbered, index, identifier, #

# What ties a condition to the rows that it picks: "people WHO HAVE AN age over 30".
relative: >-
  who, that, whose, with, without, where, which, for, among, amongst, when, aged, whom, regarding, concerning, involving
link: >-
  a, an, the, any, their, his, her, my, our, your, its, am, is, are, was, were, be, been, being, have, has, had, having,
  do, does, did, not, no, non, never, of, in, on, at, as, to, from, currently, already, still, only, just, also, both,
  either, neither, all, got, get, gets, ever, exactly, about, around, now, actually, really
# Verbs that only lead up to a category: "who don't WANT A new car".
holding: >-
  with, want~, use~, buy~, bought, take~, took, taken, get, getting, apply, applying, applied, seek~, ask~, request~,
  work~, live~, pay~, paid, hold~, held, need~, look~, purchase~, commit~, committed, charged, convicted, considered,
  make~, made, possess~, come~, came, subscribe~, receive~, choose, chose, serve~, serving, for, identify, carry, keep~,
  spend~, spent, stay~, record~, measure~, observe~, sold, built, finish, finished, graduated, attended, joined,
  obtained, underwent, suffer~, belong~, reside~, intend~, wish~, hope~, desire~
# Between a column and its value.
setting: >-
  is, are, was, were, of, to, set, equal~, =, :, status, be, as
missing: missing, blank, empty, unknown, null, nan, not given, not known, not recorded, left out
quantifier: >-
  other, another, single, one, many, few, most, more, less, several, same, similar, new, different, good, bad, right,
  wrong, typical, common, average, real, true
verb: am, is, are, was, were, be, been, have, has, had, do, does, did, got
place: at, in, from
by: for, by, with, via
# Words that can trail a column's name or a number and add nothing.
padding: >-
  level, levels, value, values, reading, readings, point, points, unit, units, times, score, scores, count, amount,
  total, old, olds, area~, of age, status, feature, column, variable, attribute, field, figure
unit: >-
  year~, month~, week~, day~, hour~, minute~, dollar~, euro~, pound~, buck~, mark~, dm, usd, eur, kg, kilo~, kilogram~,
  g, gram~, lb~, mm, cm, km, meter~, metre~, millimeter~, millimetre~, mile~, feet, foot, ft, square, sq, inch~,
  degree~, point~, unit~, times, mg, percentage, stone, fortnight~, quid, kgs
period: year~, month~, week~, day~
# Everyday words that name a value after "in".
time: may, morning, afternoon, evening
# Parts of a column's name that people leave out.
light: >-
  number, num, nr, count, total, level, value, status, type, class, category, cat, flag, current, amount, function,
  index, code, group, mm, cm, kg, g, usd, pct, percent, avg, ind

# Comparing with a number.
above: >-
  over, above, greater, more, higher, larger, bigger, older, longer, heavier, taller, wider, deeper, later, newer,
  exceed~, beyond, past, after, excess, upwards, surpass~, warmer, hotter, faster, farther, further, richer, stronger,
  >, gt, tops, topping
below: >-
  under, below, less, lesser, fewer, lower, smaller, younger, shorter, lighter, narrower, cheaper, earlier, before,
  beneath, colder, cooler, slower, closer, poorer, weaker, <, lt
at_least: >-
  at least, at the least, minimum of, a minimum, min of, since, starting at, > =, geq, gte, ge
at_most: >-
  at most, at the most, up to, maximum of, a maximum, max of, within, < =, leq, lte, le
equal: >-
  equal~, equivalent, at, exactly, same, =

to_than: to, than
# These compare with no number.
degree: >-
  high, higher, low, lower, big, bigger, large, larger, small, smaller, long, longer, short, shorter, old, older, young,
  younger, heavy, heavier, few, lots of, a lot of, little, huge, tiny, very, elevated, elderly, expensive, cheap,
  pricey, far

# Changing a number.
raise: >-
  increase~, raise~, rise~, rose, risen, up, upped, add~, gain~, grow~, grew, grown, boost~, bump~, extend~, lengthen~,
  elevate~, increment~, enlarge~, expand~, climb~, jump~, hike~, augment~, put on, extra, additional, another, plus,
  tack~, heighten~, inflate~, amplify, amplified, upping, prolong~, bolster~, top up, topped up
lower: >-
  decrease~, reduce~, reduction, lower~, drop~, down, cut~, fall~, fell, fallen, lose~, lost, loss, subtract~, remove~,
  shorten~, lessen~, shrink~, shrank, shrunk, diminish~, decline~, deduct~, decrement~, eliminate~, shed~, trim~,
  slash~, shave~, minus, off, away, repay, repaid, dock~, deflate~, dip~, curtail~, downsize~, scale back, cut back,
  waive~
# These lower a number only where it follows at once.
giving_up: cancel, cancelled, canceled, close, closed, cleared, quit, ditch~
taking: take~, took, knock~
more: >-
  warmer, hotter, faster, farther, further, richer, stronger, more, higher, greater, larger, bigger, older, longer,
  heavier, taller, wider, deeper, later, newer, extra, additional
less: >-
  colder, cooler, slower, closer, poorer, weaker, less, fewer, lower, smaller, younger, shorter, lighter, narrower,
  cheaper, earlier, off
set: set~, change~, make, made, switch~, become~, became, turn~, move~, adjust~, alter~, update~, convert~, went, go~
swapping: swap~, replace~, trade~, exchange~, substitute~
switching: turn on, turn off, switch on, switch off, enable, disable
supposing: >-
  what if, suppose, supposing, imagine, assume, assuming, pretend, let us say, hypothetically, happen if, happens if,
  what about if, how about if, and if, but if, had i, were i, in the case that, in the event that, in a scenario where,
  in a world where, presuming, would it help to, will it help to, would it be better to, would it be worth,
  would it make a difference to, should i try, what would happen were, in a situation where, scenario in which,
  would it be better with, would it be better on, would it be better in
# These suppose only at the start of a sentence.
opens_supposing: say i, say we, say my, say he, say she, say they, say it was, say it were, say it had, say that i
believing: do you, did you, that you, would you, makes you, made you, does it, does the model
# "Over" is no comparison after these: "if I paid over 24 months".
spreading: pay~, paid, repay~, repaid, spread~, stretch~, borrow~, take~, took, did, do
# Time passes after these, and the number is no column's value.
waiting: >-
  wait~, hold off, held off, hold on, come back in, came back in, again in, apply in, applied in, reapply in,
  reapplied in
one_more: another, an extra, an additional, a further
better: be better, be worse, be enough, be cheaper, be any better, do better, work better, do it, do the trick
restating: it should be, it should say, it is, it is actually, it is really, it was, it was actually, it is only
# What a bare statement about oneself may have besides.
stating: >-
  and, but, well, ok, okay, so, oh, um, hi, btw, fyi, these days, right now, at the moment, too, though, by the way
doer: i, we, you, they, he, she, it, them, by, people, everyone, everybody, set~, would, longer
unreal: were, was, had, would, became, did, got, could, happen, happens, instead
# After these, "if" means "whether".
asking: >-
  predict~, determine~, decide~, know~, tell~, me, see~, out, check~, wonder~, ask~, guess~, say~, judge~, assess~,
  estimate~, classify~, diagnose~, prediction~, on, about, explain~, show~, evaluate~, conclude~, think~

# What is being predicted follows these.
predicting: >-
  whether, likely to, unlikely to, likelihood of, chance of, chances of, odds of, probability of, risk of, risk for,
  predict~, predicted to, predicted as, diagnose~, diagnosed with, classified as, commit~, will, going to, good, bad
before_outcome: a, an, the, be, have, having, get, getting, another, new, more, future, further
after_outcome: risk, prediction~, probability, likelihood, score~, rate~
# A column is the subject of the question after these, and picks no rows.
topic: because, being, having, due to, fact that, down to, importance of, effect of, impact of, role of, influence of
relying: rely, relies, depend~, based, hinge~, lean~

pronoun: i, he, she, they, you, who, that
# "One" is no number after these.
before_one: >-
  which, this, that, another, other, the, each, any, every, different, new, would, should, can, could, might, does,
  good, bad
first_person: i, my, mine, myself, me
# "I" and "me" that only frame the question.
framing: >-
  show me, tell me, give me, let me, get me, help me understand, explain to me, describe to me, it to me, that to me,
  this to me, set to me, walk me, list me, find me, provide me, inform me, i would like, i want, i need to know,
  i need to see, i wonder, i am wondering, i am curious, i was wondering, can i see, could i see, may i, can i get a,
  can i get the, can i get some, could i get, could i have, i ask, can i look, i am looking, for me to see, can i have,
  can i ask, i wish, i am interested, i see, can i view, remind me, take me through, talk me through, run me through,
  guide me, fill me in, enlighten me, teach me, point me, bring me, help me see, fetch me, send me, break down for me,
  lay out for me, for me please
pointing_back: >-
  these, those, this group, that group, this subset, that subset, this subgroup, this data subset, this set of,
  the same group, the same people, the same rows, this selection, this population, this cohort, this segment,
  this sample, this particular, this specific, the subset, this person, that person, this individual, this instance,
  this data point, this case, that case, this one, that one, this patient, this applicant, this customer, such people,
  this category, this portion, this part of, this section, this bunch, that set of, this slice, this batch, this lot,
  this crowd, this collection, this grouping, this demographic, this cluster, this division, this chunk, this piece of,
  that population, said group, the aforementioned, the above, the selected, the filtered
not_rows: >-
  mistakes, errors, numbers, figures, words, terms, changes, answers, explanations, two, days, predictions, result, way,
  thing, estimates, valuations, results, scores, decisions, computers, systems, models, programs, tools, algorithms,
  questions, reasons
third_person: they, them, their, he, she, him, her, his
everyone: >-
  overall, in general, generally, everyone, everybody, all people, all the people, all cases, all rows, all the data,
  all of the data, whole, entire, globally, on average, across the board, in the data, in this data, in the data set,
  in the table, all customers, all patients, all applicants, in total, altogether, across all

# A second question starts with one of these.
opener: >-
  what, why, how, which, where, who, show, tell, give, list, display, explain, describe, let, can, could, would, will,
  did, do, does, is, are, was, were, should, might, whether, please, provide, predict, compute, calculate, find, print, count,
  see, am, say, state, suggest, clarify, name, offer, recommend, identify, indicate, report, share, check, point, pull,
  bring, in what, in which, for what
questioning: what, why, how, which, would i, will i, would it, would they, would that
joining: and, then, also, plus, but, so, well, as, with, now, ok, okay, just, first, finally, next, additionally,
  if not, if so
adding: as well as, along with, together with
splitting: by, per, for each, for every, across, in each, between, depending on, according to, within each
bias: >-
  bias~, discriminate~, discrimination, discriminatory, prejudiced, unfair to, fair to, fair on, harder on, tougher on,
  sexist, racist
fairness: fair, fairly, unfair, unfairly
comparing: versus, than, compare~, comparison, difference, differ~, as it is for, as for, as with, against
predicted: predict~, prediction~, model, classified, flag~, expected, you, likely, will, going
factor: >-
  feature, factor, variable, thing, reason, column, attribute, input, aspect, part, driver, predictor, characteristic,
  element, detail, trait, criterion, indicator, field, determinant, consideration, contributor, influence, parameter, highlight
ranking: >-
  top, most, main, biggest, key, best, strongest, leading, major, primary, largest, highest, first, least, important,
  significant, influential, relevant, crucial, vital, critical, essential, impactful, principal, chief, greatest,
  decisive, useful, predictive
listing: show, list, find, name, see, me, us, any
listed: example, similar, comparable, mistake, error, wrong, incorrect
actual: actually, really, truly, true, actual, labeled, labelled
undoing: not, never, no, non, avoid, stop, prevent, unlikely, keep
affirming: "yes, true, yeah, yep, 1"
denying: "no, false, nope, none, not, 0"

# Common little words of other languages that English doesn't have.
foreign: >-
  por, qué, que, porque, cómo, cuál, cuántos, fue, fui, el, los, las, una, mi, es, está, puedo, para, hola, gracias,
  pourquoi, je, suis, été, est, le, les, des, une, mon, quel, quelle, vous, pas, ce, ai, bonjour, merci, combien, qu,
  warum, wieso, ich, wurde, ist, der, das, und, nicht, mein, meine, wie, kann, ein, eine, danke, viele, bitte, perché,
  sono, stato, il, che, mio, mia, cosa, grazie, della, não, foi, meu, minha, você, eu, obrigado, waarom, ik, het, een,
  mijn, niet, werd, hoe, dlaczego, jest, nie, czy, jak, się, varför, jag, är, och, hvorfor, jeg, ikke, neden, niçin,
  bir, benim, nasıl, miksi, mikä, mengapa, kenapa, saya, tidak, apa, kyun, kya, mera, hai, nahi, sao, tôi, không, de, la

# Turns of phrase whose words name no column.
idiom: >-
  single most, single biggest, single best, used to, be used, are used, is used, other than, each other, in order,
  on average, kind of, type of, types of, at all, credit risk, credit risks, good credit, bad credit, pay off, paid off,
  pay that off, pay it off, pay back, pays back, paid back, pay it back, paid it back, how much weight, most weight,
  more weight, weight to, on their own, my own, double check, in general, high risk, low risk, how many times, work out,
  it work, model work, thing work, this work, work together, work on, in the past, in the future, a long, data point,
  data points, error rate, success rate, real life, everyday life, near miss, being used, next time, this time,
  of the time, make it, makes it, make me, makes me, make this, make that, make them, you make, it make, model make,
  to make, make a, make the, make any, make sense, back to, go back, come back, what amount of, amount of people,
  amount of times, on the money, on target, line of thought, train of thought, on point, in the wrong, rule of thumb,
  time and again, most times, down the road, down the line, model fail~, you fail~, fail to, fails to, failed to,
  it fail on, it fail for, doubled, doubling, tripled, tripling, over and over, for real

# Signs that a message is about the model, whatever else is in it.
grounding: >-
  model~, prediction~, predicted, predict, predicting, data, feature~, label~, labelled, algorithm, accuracy, decision~,
  result~, application, on average, explain it, say it, put it, it say, it said, it think~, it decide~, you think,
  you say, you make, you made, you get, your, because of my, because i, against me, like me, like mine, about me,
  why was i, why was not i, why did not i, what if my, what if i, and if i, but if i, if we had, if we have, are we too,
  what if we
# A dispute has one of these. Put as a question, it has one of the second list.
disputing: >-
  wrong, wrongly, incorrect, false, untrue, lie, mistake~, error~, mix up, mixed, out of date, actually, only, should,
  do have, correct~, fix~, update~, disagree, reject, fight, off, too low, too high, but, fib, rubbish, nonsense, lying,
  made up
appealing: >-
  appeal~, dispute~, contest~, challenge~, object~, objection, complain~, complaint, review~, reassess~, reconsider~,
  recheck~, check~, corrected, human, person, someone, somebody, manager, staff, opinion, look~, redone,
  supervisor, talk to, speak to, escalate~
# Words for outcomes, in any field.
verdict: >-
  approve~, approval, accept~, reject~, rejection, deny, denied, denial, decline~, refuse~, flag~, risk~, risky,
  dangerous, safe, unsafe, qualify, qualified, eligible, ineligible, creditworthy, default~, fraud, fraudulent, pass~,
  fail~, sick, ill, healthy, diagnose~, diagnosis, positive, negative, churn~, leave, leaving, quit, stay~, survive~,
  reoffend~, hire~, admit~, grant~, clear~, suspicious, threat, credit, loan, crime~, commit~, disease, rated, rating,
  score~, knocked
