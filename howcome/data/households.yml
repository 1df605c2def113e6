# Words that tell what a question about a table of moments is after.

past tense: was, were, did, had, wasn't, weren't, didn't, wasnt, didnt, came, went, happened, been
future tense: will, won't, wont, it'll, we'll, i'll, what'll, gonna, forecast, outlook, expect, expected, plan
present tense: is, are, isn't, isnt, aren't, why's, whys, what's, whats, it's, how's
supposing: if, would, suppose, supposing, imagine, assume, assuming, pretend
pointing back: that, then, still, usually, always, often, ever, when, typically, generally

# Times.
only a time: >-
  today, tonight, yesterday, tomorrow, overnight, noon, midday, midnight, morning, afternoon, evening, night, monday,
  tuesday, wednesday, thursday, friday, saturday, sunday, christmas, easter, eve, ago, tmrw, yday, tues, weds, thurs,
  lunchtime, teatime, bedtime, clocks, january, february, april, june, july, august, september, october, november, december
a day: today, yesterday, tomorrow, monday, tuesday, wednesday, thursday, friday, saturday, sunday
around a time: >-
  at, on, in, of, the, for, from, around, about, during, over, through, throughout, just, like, approximately, roughly,
  exactly, all, whole, entire, so, far, yet, time, and, that, this, middle, sharp, early, late, ish, or, say, maybe
before an hour: at, about, around, from, until, till, to, by, since, before, after, and, past, half, meant, mean, like, for, than, no, ok, say
beside a bare time: >-
  and, what, how, about, no, sorry, oops, i, mean, meant, said, it, was, is, it's, that's, ok, okay, oh, um, er, well, then,
  please, dear, love, think, actually, try, same, for, thanks, thank, you, so, again, instead
taking back: sorry, oops, meant

# Rankings and comparisons.
a low rank: >-
  least, lowest, smallest, lightest, quietest, shortest, poorest, fewest, weakest, coldest, coolest, driest, darkest,
  calmest, minimum, less, lower, cheapest
a comparison: >-
  more, less, higher, lower, longer, shorter, bigger, smaller, heavier, lighter, busier, quieter, better, worse, warmer, colder,
  hotter, cooler, damper, drier, differ, different, difference, compare, compared, than, versus, vs
a low figure: low, lower, little, less, small, poor, tiny, light
a high figure: high, higher, much, more, big, lot, heavy
an amount: more, less, most, least, longer, longest, harder, hardest, busier
added up: together, combined, altogether, total, both
a habit: usually, generally, typically, normally, mostly, tend, tends, always
what is usual: usual, normal, average, typical, expected
made: pv, solar, yield, generation, generated, gen, production, produced, output, export, panel, panels

# Events.
switched on: >-
  on, run, runs, ran, running, going, working, start, starts, started, awake, wake, woke, humming, kick, kicked, fire, fired,
  runtime, duty, active
switched off: off, stop, stops, stopped, cut, quit, asleep, sleep, sleeping, finish, finished
of a run: something, anything, go, goes, come, comes, separate, continuous, longest, shortest, stretch, spell, spells, cycle, cycles
starting: start, starts, started, begin, begins, began, wake, woke, kick, going
stopping: stop, stops, stopped, finish, finishes, finished, end, ends, ended, sleep
running: run, runs, ran, running, going, working, use, used, cycle, cycles, load, loads, take, took
an alarm: alert, alerts, alarm, alarms, warning, warnings, flag, flags, flagged, anomaly, anomalies
using: use, used, uses, using, usage, consume, consumed, consumption

# What a follow-up may say without naming anything of its own.
how much of it: >-
  lowest, highest, high, low, higher, lower, more, less, got, get, go, went, gone, average, peak, maximum, minimum, max, min,
  like, now, down, up, drop, reach, ok, okay, most, least, than, vs, versus, compare, compared, against, day, week, month,
  hour, time, ever, much
of an event: >-
  time, times, long, last, first, happen, happened, happens, often, many, lot, again, before, exactly, take, took, go, going,
  went, done, end, begin, start, stop, finish, over, until, since, like, one, altogether, though, day, ever, longest, shortest
a row: reading, readings, row, rows, record, records, data, entries, samples
which time: time, timestamp, day, date, hour, exactly
asking when: when, time, long, since
over all time: times, total, altogether, overall, ever, usually, often, all, record
an end of time: first, last, next, latest, recently, recent, earliest
of a version: model, version, update, updated, retrain, retrained, retraining, old, new, upgrade, decision, result

# Places. Those on one line of `rooms` may be one room.
rooms: >-
  living room/lounge/sitting room/front room, basement/cellar, attic/loft, study/office, nursery/baby's room/baby room,
  utility/laundry/utility room, hall/hallway/corridor, toilet/loo/cloakroom, conservatory/sunroom, guest room/spare room,
  kitchen, bathroom, ensuite, bedroom, dining room, playroom, garage, shed, workshop, porch, landing, pantry, greenhouse,
  barn, annexe, gym, den, upstairs, downstairs
outside: outside, outdoor, outdoors, out, external, ambient, weather
a place: room, place, area, zone, meter
several places: anywhere, everywhere, house, flat, rooms, overall, altogether, everything, both, either, others, combined, together
any one: which, any, anything, each, every
leaving out: except, apart, other, besides, excluding, outside, without, else

# Columns.
other meters: gas, water, oil, export, exported, import, imported, grid, sell, sold, battery, voltage
people: us, people, persons, occupants, occupancy, residents, guests
endearments: dear, dearie, love, pet, duck, darling, mate
of a lag: average, rolling, mean, lag, lagged, earlier, previous, before, prior, recent, input, column
of a forecast: forecast, estimat, predict, expect, model, guess, think, thought, score
of a meaning: mean, means, meant, meaning, define, definition, explain, stand, stands, measure, measures, measured, for, unit, units, column, exactly
an influence: >-
  matter, matters, mattered, important, importance, affect, affected, affects, influence, influenced, effect, impact, factor,
  factors, feature, features, role, count, counts, counted, drive, drove, drives, depend, depends, contribute, contributed,
  because, cause, caused, reason, reasons, weigh, weight, blame, due, why, rely, input, inputs, main, difference
