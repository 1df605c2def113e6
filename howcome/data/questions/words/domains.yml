# What a table's users say, though its columns' names may not. Model-written.

# Other words for what a row is, by the card's own: for one, and for many.
rows:
  house: ["home, property, dwelling, residence, place", "homes, properties, dwellings, residences"]
  home: ["house, property, dwelling, residence", "houses, properties, dwellings, residences"]
  property: ["house, home, dwelling", "houses, homes, dwellings"]
  apartment: ["flat, home, property", "flats, homes, properties"]
  area: ["district, neighborhood, neighbourhood", "districts, neighborhoods, neighbourhoods"]
  car: ["vehicle, automobile", "vehicles, automobiles"]
  vehicle: ["car, automobile", "cars, automobiles"]
  animal: ["creature, specimen, bird", "creatures, specimens, birds"]
  flower: ["plant, specimen", "plants, specimens"]
  applicant: ["borrower", "borrowers, debtors, payers"]
  employee: ["colleague, coworker", "colleagues, coworkers"]
  passenger: ["traveller, traveler", "travellers, travelers"]
  student: ["pupil, learner, kid, child", "pupils, learners, kids, children"]
  customer: ["shopper, buyer", "shoppers, buyers"]
  transaction: ["payment, purchase", "payments, purchases"]
  email: ["message, mail", "messages"]
  product: ["article", "articles, goods"]
  machine: ["device", "devices"]

# Where the card has no word for its rows, those of a line are taken if a column's name has one ("repeat guest").
# After any of them, a number is an id.
unnamed_rows:
  - booking, reservation, guest
  - order, shipment, parcel, package
  - flight, trip, journey, ride
  - transaction, purchase
  - visit, session, visitor
  - ticket, incident, complaint
  - claim, claimant, policyholder
  - listing, advert
  - machine, device, sensor
  - player, athlete
  - driver, rider
  - tenant, household
  - donor, volunteer
  - voter, respondent
  - product, article
  - animal, pet

# By the card's field. These don't count towards a message being off topic.
fields:
  medicine: >-
    doctor, nurse, clinic, hospital, health, unhealthy, illness, condition, develop, suffer, screening, treatment,
    medical, symptom, diabetic, lifestyle
  finance: >-
    bank, lender, lend, borrow, money, repay, repayment, pay, debt, creditworthiness, defaulter, finance, financial,
    mortgage, bill, afford, officer
  housing: >-
    sell, sale, buy, buyer, seller, market, agent, appraisal, appraise, overprice, underprice, overvalue, undervalue,
    renovate, live, housing, landlord, tenant
  insurance: insure, insurer, insurance, cover, policy, premium, quote, claim, driver, underwriter
  employment: boss, employer, manager, company, job, resign, fire, sack, career, retain, retention, recruit, interview
  education: teacher, school, exam, grade, course, graduate, dropout, admission, study, tutor
  law: >-
    court, judge, parole, probation, bail, police, prison, jail, release, sentence, lawyer, offend, offence, offense,
    criminal, convict, arrest, rearrest, innocent, guilty, law, lock, society, violent, board, officer
  telecoms: provider, subscription, plan, network, company, loyal, retain, retention, telecom, service
  business: company, subscription, loyal, retain, retention, buy, purchase, sale, shop, order
  transport: >-
    board, aboard, travel, journey, voyage, ship, plane, train, ticket, drive, sell, sale, dealer, overprice, underprice
  weather: weather, forecast, rain, storm, dry, wet
  energy: heat, power, thermostat, boiler, warm, cold
  biology: species, breed, identify, misidentify, measure, measurement, observe, colony
  chemistry: sample, batch, measure, measurement, lab, quality, taste
  engineering: break, breakdown, maintenance, repair, fault, sensor, equipment
