# The words around a network's nodes in a message. Model-written. Commas part the entries, and "~" adds regular endings.

breaks: >-
  ., ;, ?, !, and, but, or, nor, though, although, while, whereas, yet, so, plus, as well as, given, if, when, since,
  assuming, suppose, supposing, now that, knowing
conditions: given, if, when, since, assuming, suppose, supposing, now, knowing
lead_ins: then, now, ok, okay, well, please, also, just, hmm, actually
auxiliaries: is, are, was, were, do, does, did, has, have, had
question_openers: >-
  is, are, was, were, am, do, does, did, has, have, had, will, would, can, could, should, might, what, which, who, how,
  why, where, tell me, explain, describe, define, show, give me, list, any chance, i wonder
asking: >-
  likely, unlikely, chance, chances, probability, probabilities, probable, odds, likelihood, risk of, posterior, why,
  how come, what about, how about, mean~, p (
switching: model, network, switch, demo
restarts: start over, start again, reset, from scratch, new case, new patient, forget everything
places: at, in, on, near, during
why: why, how come
relating: relate~, link~, connect~, independent, between, relationship, associated, correlated
negations: >-
  not, no, never, without, non, neither, nor, none, nobody, nothing, lack~, deny, denies, denied, fail~, forgot, free of,
  rule out, ruled out
"yes": "yes, true, present, positive, abnormal, confirmed"
"no": "false, absent, negative, normal, clear, fine"
everyone: both, all, neither, nobody, none, everyone, everybody, each
# They take a finding back.
unknown: >-
  forget, ignore, remove, drop, retract, undo, take back, scratch, unknown, do not know, not sure, unsure, not known,
  no idea, never mind, leave out
hedges: may, might, maybe, perhaps, possibly, probably, possible, suspected, could, should, must, will, almost, nearly, former, previous, fake
# They say that something is so, and add nothing.
fillers: >-
  mother, father, mum, mom, dad, grandma, grandpa, wife, husband, son, daughter, brother, sister, friend, neighbour,
  patient, person, man, woman, baby, child, driver, customer, guy, someone, somebody, say~, said, tell, told, know, knew,
  hear, heard, see, saw, seen, find, found, found out, learn~, learnt, notice~, observe~, report~, show~, shown, reveal~,
  turn~, turns out, turned out, happen~, occur~, get, gets, got, gotten, go off, goes off, went off, gone off, going off,
  go, goes, went, gone, come back, came back, comes back, came, ring, rings, rang, rung, ringing, sound~, trigger~, suffer~,
  feel~, felt, look~, seem~, read~, measure~, result~, test~, level~, value, set, equal~, assume, imagine, let, now, today,
  yesterday, tonight, earlier, recently, lately, again, already, actually, really, indeed, definitely, certainly, instead,
  after, ok, okay, well, oh, wait, sorry, news, radio, visit~, trip, travel~, travelled, ever, quite, pretty, bad, big,
  small, heavy, slight, little, bit, lot, home, house, one, fact, evidence, case, up, out, back, long, years, days, think,
  old, however, anymore, drive~, live~, use~, stay~, remain~, keep~, kept
# Too common in names and states to stand for a node on their own.
vague: >-
  low, high, normal, other, good, bad, new, old, set, test, report, result, level, value, state, type, make, model, this,
  being, positive, negative, one, many, none, some, more, less, little, change, right, true, false, average, strong, weak,
  big, small, clear, complete, current, equal, fair, middle, expert, down, up, ring, ringing, rang, ground, into, self, now
# A state's name, then another way to say it.
degrees: >-
  high elevated, high raised, high increased, high up, high fast, low reduced, low decreased, low down, low slow, normal fine,
  normal ok, normal okay, severe serious, severe bad, mild minor, mild slight, poor bad, average normal, average medium
