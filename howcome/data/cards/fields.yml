# Telling what a table is about from the words in its names. Model-written.

# `cues` vote for a field. `abbreviations`, `units` and what is `fixed` hold only within it.
# `row` is what a row is, failing a better sign: the first that is among the names, or else the last.
fields:
  medicine:
    row: patient
    cues: >-
      albumin, anemia, angina, asthma, bilirubin, blood, bmi, bp, cancer, chest, chol, cholesterol, creatinine, diabetes, diagnosis,
      diastolic, disease, dose, ecg, glucose, hba1c, health, heart, hemoglobin, hospital, hypertension, insulin, medication,
      medications, pain, patient, chemo, chemotherapy, placebo, relapse, surgery, sepsis, lymph, los, hmo, sbp, wbc, therapy, transplant, admission, platelets, pulse, readmitted, serum, stroke, symptom, systolic, tumor, tumour
    abbreviations: >-
      bp=blood pressure, bs=blood sugar, chol=cholesterol, cigs=cigarettes, dbp=diastolic blood pressure, dia=diastolic,
      diag=diagnosis, dx=diagnosis, fbs=fasting blood sugar, gluc=glucose, hb=hemoglobin, hgb=hemoglobin, hr=heart rate,
      htn=hypertension, hx=history, los=length of stay, meds=medications, plt=platelets, preg=pregnancies,
      rbc=red blood cells, resp=respiratory, rr=breathing rate, rx=prescription, sbp=systolic blood pressure,
      spo2=blood oxygen, sys=systolic, tx=treatment, wbc=white blood cells
    fixed: admission, diagnosis, discharge, length of stay
  finance:
    cues: >-
      applicant, balance, bank, bankruptcies, borrower, capital, checking, collateral, credit, debt, default,
      delinq, dti, fico, fraud, installment, instalment, interest, loan, merchant, mortgage, overdraft, revolving, savings,
      transaction
    abbreviations: >-
      acc=accounts, cc=credit card, chk=checking, cr=credit, cred=credit, delinq=delinquencies,
      derog=derogatory, pub=public, rec=records, dpd=days past due, dti=debt to income ratio, emi=monthly installment, fin=financial, inc=income,
      int=interest, ltv=loan to value ratio, mort=mortgage, sav=savings,
      trans=transaction
  housing:
    row: house, apartment, home
    cues: >-
      apartment, balcony, basement, bath, bathrooms, baths, bedroom, bedrooms, beds, bsmt, dwelling, fireplace, fireplaces,
      floors, furnished, garage, house, households, housing, kitchen, lot, neighborhood, porch, roof, rooms, sqft,
      waterfront, zoning
    abbreviations: >-
      apt=apartment, ba=bathrooms, bath=bathroom, baths=bathrooms, br=bedrooms, bsmt=basement, ext=exterior, fin=finished|finish,
      fp=fireplace, furn=furnished, gar=garage, gla=gross living area, htg=heating, insul=insulation, int=interior, kit=kitchen,
      liv=living, pkg=parking, reno=renovated, rms=rooms, unfin=unfinished
    units: sf=sq ft
    fixed: city, district, land, location, lot, neighborhood, neighbourhood, waterfront, zoning
  insurance:
    cues: claim, claims, coverage, deductible, insurance, insured, policy, policyholder, premium
  employment:
    row: employee, person
    cues: attrition, department, employee, hire, hired, job, manager, occupation, overtime, promotion, recruiter, salary
    abbreviations: emp=employment, exp=experience, ot=overtime, comp=compensation
  education:
    row: student
    cues: absences, attendance, course, exam, gpa, gre, homework, lecture, school, semester, student, study, math, maths, reading, science, pupil, campus, scholarship, teacher, toefl, tuition
  law:
    cues: arrest, arrests, bail, convictions, court, crime, custody, defendant, felony, jail, offense, parole, prison, priors, recidivism
    abbreviations: juv=juvenile
  telecoms:
    row: customer
    cues: broadband, calls, fiber, internet, lines, phone, roaming, sms, streaming, voicemail
  business:
    cues: basket, campaign, cart, churn, clicks, customer, discount, marketing, orders, product, purchase, purchases, revenue, sales, subscription
  transport:
    cues: airline, arrival, bike, cabin, cylinders, departure, engine, fare, flight, fuel, horsepower, mileage, mpg, passenger, ticket, trip, vehicle
    abbreviations: arr=arrival, dep=departure, pax=passengers
  weather:
    cues: cloud, dew, evaporation, gust, humidity, precipitation, rain, rainfall, snow, sunshine, visibility, weather, wind, windspeed
    abbreviations: dir=direction, rh=relative humidity
  energy:
    cues: appliances, boiler, electricity, energy, grid, heating, kwh, meter, solar, thermostat
    abbreviations: pv=solar, rh=humidity
  biology:
    cues: beak, breed, fin, genus, habitat, leaf, petal, sepal, shell, species, tail, wing
  chemistry:
    cues: acid, acidity, alkalinity, calcium, chloride, concentration, dioxide, magnesium, nitrate, ph, solvent, sulfate, sulfur
  engineering:
    cues: bearing, failure, machine, rpm, sensor, tool, torque, vibration, voltage, wear

# What a row can be, where the column of ids or the target names it.
people: >-
  applicant, arrestee, athlete, borrower, buyer, caller, candidate, child, claimant, client, customer, cyclist, defendant,
  developer, doctor, donor, driver, employee, engineer, farmer, guest, homeowner, inmate, lead, learner, man, member, nurse,
  occupant, participant, passenger, patient, person, player, policyholder, prisoner, professor, pupil, recipient, resident,
  respondent, rider, runner, shopper, soldier, student, subscriber, teacher, tenant, traveler, traveller, user, visitor,
  volunteer, voter, woman, worker
# A row that stands for a person's request.
requests: account, application, booking, claim, loan, policy
objects: >-
  animal, apartment, area, article, batch, bird, book, building, car, city, college, company, computer, country, device, diamond,
  district, email, engine, farm, film, firm, flat, flight, flower, game, home, hospital, hotel, house, household, invoice, item,
  laptop, listing, machine, match, message, meter, movie, order, parcel, phone, plant, product, project, property, pump, recipe,
  restaurant, sample, school, session, shipment, song, store, ticket, transaction, tree, trip, truck, turbine, university,
  vehicle, wine
# What one person can have several of. Where descriptions speak of both, the rows may not be the people.
occasions: >-
  accident, admission, appointment, auction, birth, course, crash, encounter, episode, flight, game, interview, journey, lesson,
  match, order, pregnancy, purchase, resume, ride, sale, session, stop, transaction, trial, trip, visit
# A column of ids is named for its rows, as "plot_id" is, unless it starts with one of `no_rows`.
ids: id, key, no, number, uuid
no_rows: >-
  asset, case, data, day, employment, entry, external, index, internal, line, month, observation, primary, record, reference, row,
  serial, study, survey, system, total, unique, week, year
# What a row is, where two or more of these are among the names. The first that fits.
signs:
  area: population, households, inhabitants, residents, occupancy, census
  passenger: fare, seat, cabin, ticket, boarding
  customer: churn, contract, subscription, tenure, billing, charges, purchases, recency, newsletter, loyalty
  employee: attrition, overtime, promotion, manager, department
  applicant: loan, credit, purpose, guarantor, installment, collateral
  car: horsepower, cylinders, mpg, mileage, engine, transmission, odometer
  booking: nights, adults, cancellations, booking, canceled, cancelled
  flower: petal, sepal
  animal: beak, bill, wing, tail, fur, species, breed, skull, ear, flipper, litter
# Failing all else, whom such a target is predicted of.
predicted_of: >-
  approval=application, approved=application, denied=application, deny=application, rejected=application,
  attrition=employee, churn=customer, churned=customer, default=borrower, dropout=student, readmitted=patient, salary=person,
  wage=person
# Two or more of these make a row a person.
human: >-
  age, children, citizen, degree, dependants, dependents, divorced, education, employed, employment, ethnicity, experience,
  female, gender, hispanic, husband, income, job, kids, male, marital, married, mortgage, nationality, occupation, pregnant, race,
  religion, retired, salary, schooling, sex, single, smoke, smoker, smoking, spouse, unemployed, union, veteran, wage, widowed,
  wife
# But not beside one of these, where they are the averages of a place.
crowds: >-
  capita, gdp, households, inhabitants, population, residents
# Nor where two names have one of these, as those of a birth do.
parents: baby, dad, father, mom, mother, mum
# Any one of these makes a row someone, of whatever sort.
living: died, ethnicity, female, gender, hispanic, male, marital, married, minority, pregnant, sex, smoker
# Who makes a request, where the columns describe them.
makers: account=customer, meter=customer, application=applicant, booking=guest, claim=claimant, loan=applicant, policy=policyholder
# After "the" in a description, these are no other owner of the column.
no_owners: >-
  amount, average, body, current, day, first, last, length, level, month, number, past, previous, primary, procedure, same, stay,
  study, survey, test, time, total, type, upper, week, year
