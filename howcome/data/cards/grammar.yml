# What a lexicon of parts of speech doesn't say about English words. Model-written. Lists are separated by commas.

# Verbs for what any row does itself, so that "failed" is "failed", and not "was failed",
deeds: >-
  appear, arrive, bloom, bounce, break, churn, collapse, convert, crash, default, deteriorate, die, escape, exit, expire, fail, fall,
  finish, germinate, hatch, improve, lapse, leak, leave, live, lose, migrate, overheat, pass, rain, reach, recover, recur, relapse, remain,
  respond, snow, stay, succeed, survive, win
# and for what only people do: a customer "cancelled", where an order "was cancelled".
acts: >-
  abandon, abstain, adopt, agree, answer, appeal, apply, attend, book, borrow, buy, cancel, claim, click, commute, compete, complain,
  complete, comply, consent, cycle, donate, download, downgrade, drink, drive, drop, emigrate, enrol, enroll, exercise, graduate,
  invest, join, log, miss, move, opt, order, participate, pay, purchase, qualify, quit, recommend, redeem, relocate, renew, reoffend,
  repay, repeat, reply, resign, return, show, sign, smoke, snore, submit, subscribe, switch, travel, unsubscribe, upgrade, visit,
  volunteer, vote, watch, withdraw, work
# Verbs for how a row is or lives. At the start of a name, they are no nouns: "uses_app".
habits: >-
  accept, allow, commute, contain, cycle, drink, drive, eat, exercise, hold, include, like, live, need, own, pay, play, prefer,
  receive, rent, require, smoke, snore, speak, take, travel, use, want, wear, work
# Verbs that make a sentence of a description with no article: "title contains a date".
relations: appear, begin, belong, come, contain, exceed, include, start
# Participles for a state, said with "is". Those for an event are said with "was".
states: >-
  activated, addicted, adjusted, automated, blocked, broken, certified, closed, connected, covered, damaged, depressed,
  disabled, dissatisfied, divorced, educated, employed, enabled, engaged, enrolled, equipped, experienced, featured, fenced, finished,
  fixed, furnished, gated, heated, infected, injured, insulated, insured, interested, irrigated, licensed, listed, locked,
  married, motivated, occupied, paved, qualified, registered, rented, retired, satisfied, secured, separated, skilled,
  stressed, unemployed, unfurnished, uninsured, unmarried, used, vaccinated, verified, widowed
# What a thing is, where it is not had: "is spam".
kinds: fraud, junk, phishing, spam
# Nouns that take no article, though they have a plural.
uncountable: >-
  access, activity, anxiety, assistance, breakfast, cancer, care, cash, content, control, cover, coverage, credit, damage, debt, delivery,
  depression, disease, education, equipment, experience, food, fraud, fuel, glass, help, home, income, insurance, internet, leave,
  loss, maintenance, medication, money, music, pain, power, pressure, protection, quality, rain, revenue, school, security, service, soil,
  snow, software, space, stock, storage, stress, sugar, support, therapy, time, transport, travel, treatment, tv, water, wifi, work
# Endings that make an adjective of what stands before them: "gluten free".
adjective_endings: based, certified, free, friendly, positive, negative, proof, ready, resistant
frequencies: always, annually, daily, frequently, monthly, never, occasionally, often, rarely, regularly, seldom, sometimes, weekly, yearly
# Values that go before any name: "has low job satisfaction".
degrees: abnormal, average, bad, excellent, fair, good, high, low, medium, moderate, normal, poor
# Values that say nothing.
vague_values: >-
  misc, miscellaneous, missing, n/a, na, nan, not given, other, others, unknown, unspecified

# Jobs that don't end like "teacher", "dentist" or "accountant".
jobs: architect, chef, clerk, cook, entrepreneur, executive, guard, judge, mechanic, medic, midwife, pilot, secretary, surgeon, vet
terms_of_work: casual, freelance, full time, part time, permanent, seasonal, temporary
kin: baby, child, daughter, family, father, household, husband, mom, mother, parent, partner, son, spouse, wife
# With the acts, what a person does to a thing, so that "coupon used" is "used a coupon".
handlings: make, open, receive, take, use
per: annual=a year, yearly=a year, monthly=a month, weekly=a week, daily=a day, hourly=an hour
places: above, after, at, before, below, during, from, in, near, off, on, out, over, under, within
determiners: a, an, the, their, any, no, some, one, two, three, another, more, other, multiple, many, few

# For the phrasebook: the sorts of row besides people and things,
rows:
  customers: account, client, customer, guest, member, policyholder, shopper, subscriber, user
  goods: apartment, book, car, computer, device, diamond, flat, home, house, item, laptop, listing, phone, product, property, ticket, truck, vehicle, wine
  homes: apartment, building, flat, home, house, household, listing, property
  patients: patient
  students: pupil, student
  workers: employee, worker
# what the X at the start of a name may not be,
of_another: >-
  and, at, by, child, desired, expected, father, for, former, husband, in, last, mother, no, not, of, or, parent, parental, parents,
  partner, preferred, previous, prior, spouse, to, wife, with
# and the values that an entry may ask for.
grades: average, bad, excellent, fair, good, high, low, medium, moderate, poor
directions: east, midwest, north, northeast, northwest, south, southeast, southwest, west
states_of_people: >-
  active, cohabiting, dead, disabled, divorced, elderly, employed, engaged, homeless, inactive, insured, married, middle aged,
  not employed, not married, obese, old, overweight, postmenopausal, pregnant, premenopausal, retired, self employed, separated,
  single, underweight, unemployed, uninsured, unmarried, unvaccinated, vaccinated, widowed, young
sorts_of_people: >-
  adult, child, citizen, current smoker, driver, ex smoker, former smoker, graduate, homemaker, housewife, non smoker, nonsmoker,
  passenger, pensioner, smoker, student, teenager, undergraduate, veteran
sorts_of_things: >-
  apartment, bungalow, bus, condo, convertible, cottage, coupe, factory, flat, hatchback, hospital, hotel, house, office, pickup,
  school, sedan, shop, studio, townhouse, truck, van, villa, wagon, warehouse
# Values that read well after "is" with no quotation marks.
plain_values: >-
  abnormal, absent, active, automatic, average, bad, black, blue, brown, busy, cold, continuous, divorced, dry, early, elective,
  excellent, external, fair, fast, female, fixed, good, green, grey, gray, heavy, high, hot, ideal, inactive, intermittent, internal, large,
  late, light, local, long, low, lower, major, male, manual, married, medium, mild, minor, moderate, negative, normal, not married,
  permanent, planned, poor, positive, present, private, public, red, rural, severe, short, single, slow, small, stable, strong,
  suburban, temporary, unknown, upper, urban, urgent, variable, warm, weak, wet, white, widowed, yellow
nationalities: >-
  african, american, asian, australian, brazilian, british, canadian, chinese, dutch, english, european, french, german, greek, indian,
  irish, italian, japanese, korean, mexican, polish, portuguese, russian, scottish, spanish, swedish, swiss, turkish, welsh
