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
# A noun for an event, and its verb.
events: >-
  acceptance=be accepted, admission=be admitted, attendance=attend, attrition=leave, bankruptcy=go bankrupt,
  cancellation=be cancelled, churn=leave, completion=complete, conversion=convert, dead=die, death=die, delay=be delayed,
  dropout=drop out, eligibility=be eligible, enrollment=enroll, enrolment=enrol, exit=leave, failure=fail,
  germination=germinate, graduation=graduate, mortality=die, occupancy=be occupied, promotion=be promoted,
  readmission=be readmitted, recidivism=reoffend, recovery=recover, renewal=renew, repayment=repay,
  resignation=resign, response=respond, retention=stay, subscription=subscribe, success=succeed, survival=survive
# Nouns that take another verb than "have".
verbs_of_nouns: >-
  alcohol=drinks, full time=works, night shifts=works, nights=works, overtime=works, part time=works, remotely=works,
  shifts=works, sport=does, sports=does, tobacco=uses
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
vague_values: misc, miscellaneous, missing, n/a, na, nan, not given, other, others, unknown, unspecified

# How a value is said, by the name of its column less any "type" or "name". A * stands for any words.
# `of` limits a frame to rows that are people, workers, things or goods, and `values` to adjectives, nouns, people or a list below.
# {a} is the article of what follows. The first frame that fits is taken.
category_frames:
  - {names: "* contract, * plan, * tariff, * lease, * package, * diet", clause: "is on {a} {value} {name}"}
  - {names: "* subscription, * membership, * account", of: people, values: adjectives, clause: "has {a} {value} {name}"}
  - {names: "payment method, payment mode, payment, method of payment, mode of payment", of: people, clause: "pays by {value}"}
  - {names: "payment method, payment mode, payment, method of payment", of: things, clause: "was paid for by {value}"}
  - {names: "department, division, industry, sector", of: workers, values: adjectives, clause: "works in the {value} {name}"}
  - {names: "department, division, industry, sector", of: workers, clause: "works in {value}"}
  - {names: "job, employment, work", of: people, values: terms_of_work, clause: "has {a} {value} job"}
  - {names: "* job, * occupation, * profession, * role, job title, position", of: people, values: people, clause: "is {a} {value}"}
  - {names: "job, occupation, profession, employment, work", values: ways_of_life, clause: "is {value}"}
  - {names: "school, college, university", of: people, values: adjectives, clause: "goes to {a} {value} {name}"}
  - {names: "* employment status, marital status, relationship status, status", values: adjectives, clause: "is {value}"}
  - {names: "sex, gender, colour, color", values: adjectives, clause: "is {value}"}
  - {names: size, of: things, values: adjectives, clause: "is {value}"}
  - {names: "native country, country of origin, home country, birthplace, origin", clause: "is from {value}"}
  - {names: "country of residence, city of residence, home city, home town", of: people, clause: "lives in {value}"}
  - {names: "city, town, country, county, borough, neighborhood, neighbourhood", of: things, clause: "is in {value}"}
  - {names: "species, breed, make", of: things, values: nouns, clause: "is {a} {value}"}
  - {names: "material", of: things, clause: "is made of {value}"}
  - {names: "* service, * insurance, * heating, * delivery, * shipping, * billing", clause: "has {value} {name}"}
# The same for numbers that have a unit of this kind. {per} is "a month" where the name says "monthly".
number_frames:
  - {names: age, unit: time, clause: "is {value} old"}
  - {names: tenure, of: people, unit: time, clause: "joined {value} ago"}
  - {names: "* experience, education, schooling, training", of: people, unit: time, clause: "has {value} of {name}"}
  - {names: "income, salary, wage, wages, pay, earnings", of: people, unit: money, clause: "earns {value} {per}"}
  - {names: "charge, charges, fee, fees, bill, premium", of: people, unit: money, clause: "is charged {value} {per}"}
  - {names: rent, of: people, unit: money, clause: "pays {value} {per} in rent"}
  - {names: debt, of: people, unit: money, clause: "owes {value}"}
  - {names: savings, of: people, unit: money, clause: "has {value} in savings"}
  - {names: "price, cost", of: goods, unit: money, clause: "costs {value} {per}"}
  - {names: "weight, mass, body weight, body mass", unit: any, clause: "weighs {value}"}
  - {names: height, of: people, unit: any, clause: "is {value} tall"}
  - {names: length, of: things, unit: any, clause: "is {value} long"}
  - {names: width, of: things, unit: any, clause: "is {value} wide"}
  - {names: depth, of: things, unit: any, clause: "is {value} deep"}
# Jobs that don't end like "teacher", "dentist" or "accountant".
jobs: architect, chef, clerk, cook, entrepreneur, executive, guard, judge, mechanic, medic, midwife, pilot, secretary, surgeon, vet
ways_of_life: disabled, employed, retired, unemployed
terms_of_work: casual, freelance, full time, part time, permanent, seasonal, temporary
# After a noun, these say how that thing is: "door open".
positions: closed, empty, full, locked, occupied, open, running, shut
workers: employee, worker
goods: apartment, book, car, computer, device, flat, home, house, item, phone, product, property, ticket, vehicle, wine
kin: baby, child, daughter, family, father, household, husband, mom, mother, parent, partner, son, spouse, wife
# Verbs with which "pets allowed" is "allows pets".
provisions: accept, allow, include, need, offer, require
# With the acts, what a person does to a thing, so that "coupon used" is "used a coupon".
handlings: make, open, receive, take, use
# What is done for or to a row, so that "leak detected" is "had a leak detected".
treatments: add, apply, detect, do, find, fit, give, install, issue, observe, perform, provide, record, remove, replace, report, request, send, use
per: annual=a year, yearly=a year, monthly=a month, weekly=a week, daily=a day, hourly=an hour
