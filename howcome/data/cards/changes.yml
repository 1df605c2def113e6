# Words in a column's name that tell whether, and how, its value can be changed. Model-written.

sensitive: >-
  afam, african, african-american, birth, birthplace, born, caste, citizen, citizenship, disability, disabled, ethnic, ethnicity, female, hispanic, foreign born,
  foreign national, foreign worker, foreigner,
  gender, immigrant, male, marital, marriage, married, national origin, nationality, native, pregnancies,
  pregnancy, pregnant, race, religion, sex, sexual, sexuality, veteran
# A column that has one of these values is sensitive, whatever its name.
sensitive_values: african american, caucasian, hispanic, latino, non white, nonwhite, not white
# "age" is a person's when its name has no other word than these.
about_age: age, at, band, bracket, group, category, of, in, range, the, current, diagnosis, admission, enrollment
# What is past or given, so that nobody can be advised to change it.
fixed: >-
  ago, ancestry, aptitude, arrests, at diagnosis, at surgery, bankruptcies, bankruptcy, built, childhood, children, convictions,
  cumulative, date, default, defaulted, defaults, delinquencies, delinquency, delinquent, dependants, dependents, ever, father,
  fathers, felonies, former, genetic, hereditary, historical, history, husband, id, intelligence, iq, kids, last, late, latitude,
  lifetime, longitude, maternal, misdemeanors, missed, mother, mothers, neighborhood, neighbourhood, offences,
  offenses, origin, original, parent, parental, parents, partner, past, paternal, previous, previously, prior,
  priors, sibling, siblings, since, socio-economic, socioeconomic, sold, species, spouse, spouses, to date, waterfront, wife,
  year of
# Names that end in one of these are of what has happened,
events: >-
  accident, accidents, admissions, arrests, attack, births, breakdowns, cancellations, claims, complaints, convictions, crashes,
  diagnoses, emergencies, failures, falls, fines, gain, gains, hospitalizations, incidents, injuries, loss, losses, operations,
  owners, procedures, readmissions, recurrence, relapse, surgeries, transplant, violations
# of what a thing is,
given: brand, breed, country, family, family size, household size, make, manufacturer, model, relationship, relationship status
# or of the world around it.
outside: >-
  cloud cover, competitors, exchange rate, GDP, holiday, households, humidity, inflation, inflation rate, island,
  outdoor temperature, outside temperature, population, precipitation, price index, rain, rainfall, season, snow, snowfall, sunshine,
  unemployment, unemployment rate, visibility, weather, wind, wind direction, wind speed
# What a person has or has not, but doesn't choose.
illnesses: >-
  alcoholism, allergies, allergy, anaemia, anemia, angina, arthritis, asthma, autism, cancer, cirrhosis, copd, dementia, diabetes,
  diabetic, disease, disorder, edema, epilepsy, hepatitis, hiv, hypertension, illness, infection, metastasis, nodes, pneumonia,
  sepsis, stroke, syndrome, tumor, tumour
# Under "total", these have added up over the past.
running_totals: charges, fees, orders, payments, purchases, revenue, sales, spend, spending, spent, transactions, visits

only_up: distance driven, education, employed, employment length, experience, mileage, odometer, seniority, tenure
# Of those, what takes nothing but waiting.
with_time: distance driven, employed, employment length, experience, mileage, odometer, seniority, tenure, working years

# Names that end in one of these, before any "type" or "level", can simply be chosen.
choices: >-
  add on, autopay, backup, billing, channel, collateral, contract, cosigner, coupon, cover, coverage, delivery, deposit, discount,
  guarantor, insurance, meal, membership, method, mode, newsletter, notifications, option, options, overtime, package, plan,
  protection, service, setting, shift, shipping, subscription, support, tariff, term, tier, travel, warranty
# The same for numbers.
chosen_amounts: >-
  amount requested, contract, deductible, deposit, discount, dosage, dose, down payment, loan amount, loan duration, overtime,
  requested amount, set point, setpoint, setting, term
# What one of these has or has not, they have chosen.
choosers: client, customer, guest, member, policyholder, shopper, subscriber, user

# Of columns that are functions of one another, one with such a word is taken to be worked out from the others.
derived: >-
  average, avg, balance, band, bin, bmi, bracket, bucket, change, code, cos, cosine, delta, density, diff, difference, encoded, gap,
  group, index, ln, log, margin, mean, net, norm, normalized, num, pct, per, percent, percentage, profit, rate, ratio, scaled, share,
  sin, sine, sq, sqrt, squared, sum, to, total, utilization
