# Everyday ideas that columns are grouped under. Model-written.
#
# A column joins the idea whose cue is in its name; the longest cue wins, and then the first idea here.
# `cues` name the thing itself. `hints` name a side of anything ("size"), and count only where nothing else does.
# `alone` words must be the whole name.
# An idea with `in` holds only in those fields, one with `not_in` in all others, and `personal` says if rows must be people.

# Homes
garage: {in: housing, cues: "garage, carport, parking", means: the place to keep a car}
basement: {in: housing, cues: "basement, cellar", means: the floor below the ground}
kitchen: {in: housing, cues: kitchen, means: the room for cooking}
fireplace: {in: housing, cues: fireplace, means: the place for a fire indoors}
roof: {in: housing, cues: roof, means: the top of the building}
outdoor space: {in: housing, cues: "porch, deck, patio, balcony, terrace, garden, yard, pool, fence", easy: space outside, means: the places to be outside at home}
land: {in: housing, cues: "lot, land, plot, acreage, frontage", means: the ground that the building stands on}
outside walls: {in: housing, cues: "exterior, masonry, siding, facade, cladding, brick", means: what the outside of the building is like}
heating and utilities: {in: housing, cues: "heating, cooling, central air, air conditioning, hvac, electrical, utility, plumbing, insulation, hot water", easy: heat and power, means: "the heat, water and power in the building"}
street access: {in: housing, cues: "street, alley, driveway, paved, road", easy: way in, means: the way to reach the building}
age of the building: {in: housing, cues: "year built, remodeled, remodelled, renovated, renovation, construction year, age", easy: age, means: "how old the building is, and when it was last done up"}
living space: {in: housing, cues: "living, floor area, finished area, room, bedroom, bathroom, bed, square footage", hints: "area, size, floor, story, storey", easy: space inside, means: the rooms and how big they are}
type of building: {in: housing, cues: "building type, house style, property type, house type, dwelling, building class, home type", easy: kind of home, means: the kind of building that it is}
sale: {in: housing, cues: "sale, sold, listing", means: when and how it was sold}
neighbours: {in: housing, cues: "population, household, resident, occupancy", easy: people nearby, means: how many people live there}

# Health
blood sugar: {in: medicine, cues: "glucose, blood sugar, insulin, hba1c", easy: sugar in the blood, means: how the body deals with sugar}
heart health: {in: medicine, cues: "blood pressure, systolic, diastolic, hypertension, heart, pulse, ecg, ekg, angina, chest pain, cardiac, ejection", easy: heart, means: how well the heart and blood vessels work}
blood fats: {in: medicine, cues: "cholesterol, hdl, ldl, triglyceride, lipid", easy: fat in the blood, means: the fats that the blood carries}
blood counts: {in: medicine, cues: "hemoglobin, haemoglobin, platelet, blood cell, hematocrit, anemia, anaemia", easy: blood tests, means: the cells in the blood}
kidney function: {in: medicine, cues: "creatinine, urea, kidney, renal, urine", easy: kidneys, means: how well the kidneys clean the blood}
liver function: {in: medicine, cues: "bilirubin, liver, albumin, aminotransferase", easy: liver, means: how well the liver works}
breathing: {in: medicine, cues: "breathing, respiratory, oxygen, lung, asthma, breath, wheezing", means: how well the lungs work}
symptoms: {in: medicine, cues: "symptom, pain, fever, cough, fatigue, nausea, headache, dizziness, rash, swelling", easy: signs of illness, means: the signs of being ill}
treatment: {in: medicine, cues: "medication, treatment, therapy, dose, drug, surgery, procedure, prescription", easy: care, means: the care that was given}
hospital visits: {in: medicine, cues: "hospital, admission, inpatient, outpatient, emergency, length of stay, discharge, icu", means: the times spent in hospital}
family history: {cues: "family history, pedigree, hereditary, genetic", easy: illness in the family, means: what runs in the family}
body build: {personal: true, cues: "bmi, body mass, body fat, waist, hip, skin thickness, skinfold, obesity, obese, overweight", alone: "weight, height", easy: body size, means: how big and heavy the body is}
lifestyle: {personal: true, cues: "smoker, smoking, smoke, cigarette, tobacco, alcohol, drinking, physical activity, diet, sleep, fruit, vegetable, exercise frequency", easy: habits, means: the habits of daily life}

# Money
payment record: {cues: "late payment, missed payment, delinquency, delinquent, past due, overdue, arrears, default, bankruptcy, credit history, payment history, credit score, fico, derogatory, repayment, public record, credit rating", easy: way of paying bills, means: the way that bills were paid in the past}
debt burden: {cues: "debt, liability, owed, utilization, revolving, existing credit, existing loan, loans, credit limit, open account, credit line, other installment, debt to income", easy: money to pay back, means: the load of money that is already owed}
loan terms: {in: finance, cues: "loan, credit amount, interest rate, installment, instalment, down payment, apr", hints: "duration, term, purpose, amount", easy: loan, means: "the size, length and purpose of the loan"}
backing: {in: finance, cues: "guarantor, cosigner, collateral, debtor", easy: backup, means: who or what stands behind the loan}
income: {cues: "income, salary, wage, earnings, bonus, pension, stock option", easy: pay, means: the money that comes in}
savings and assets: {not_in: housing, personal: true, cues: "savings, checking, balance, asset, wealth, investment, capital gain, capital loss, net worth", easy: money put away, means: the money and things that someone has}
ticket: {in: transport, cues: "fare, ticket, cabin, seat, passenger class, travel class", hints: class, means: the kind of ticket and its price}
cost: {cues: "charges, fee, premium, price, cost, bill amount", means: how much has to be paid}
billing: {cues: "billing, payment method, payment type, autopay, invoice", easy: way of paying, means: the way that bills are sent and paid}
claims record: {in: insurance, cues: "claim, accident, violation", easy: past claims, means: the claims and accidents so far}
cover: {in: insurance, cues: "coverage, deductible, policy, excess", means: what the insurance pays for}

# Customers
commitment: {in: "telecoms, business, finance, insurance", cues: "tenure, contract, subscription, membership, loyalty, renewal", easy: time as a customer, means: how long someone has stayed or agreed to stay}
entertainment: {in: telecoms, cues: "streaming, tv, movie, music", easy: TV and films, means: the services for watching and listening}
protection and support: {in: telecoms, cues: "security, backup, protection, tech support", easy: extra help, means: the extras that keep things safe and working}
phone and internet: {in: telecoms, cues: "phone, internet, line, broadband, fiber, voicemail, international plan, data plan", means: the services for calling and going online}
contact with support: {not_in: medicine, cues: "complaint, support, service call, customer service, helpdesk", easy: asking for help, means: the times that help was asked for}
buying habits: {in: business, cues: "purchase, order, basket, cart, spend, spent, spending, recency", easy: shopping, means: what is bought and how often}
marketing: {cues: "campaign, advertising, advert, coupon, newsletter, marketing", easy: adverts, means: the adverts and offers}
activity: {not_in: medicine, cues: "login, session, click, page view, usage, active, engagement", easy: amount of use, means: how much something is used}

# People
satisfaction: {cues: "satisfaction, morale, work life balance, happiness", easy: happiness, means: how content someone is}
workload: {personal: true, cues: "overtime, hours per week, working hours, work hours, monthly hours, workload, shift, business travel", easy: amount of work, means: how much someone works}
career so far: {in: employment, cues: "experience, tenure, seniority, promotion, at company, current role, current manager, companies worked, working years", easy: time at work, means: the time spent in jobs so far}
performance: {in: employment, cues: "performance, evaluation, appraisal, award", easy: work results, means: how well the work is done}
school results: {in: education, cues: "grade, gpa, exam, score, mark, failure, gre, toefl", easy: marks, means: the marks so far}
study habits: {in: education, cues: "study, studied, homework, attendance, absence, tutoring", easy: school work, means: the time and effort put into school}
criminal record: {in: law, cues: "prior, conviction, arrest, felony, misdemeanor, juvenile, offense, offence", easy: past crimes, means: the past trouble with the law}
current charge: {in: law, cues: charge, easy: charge, means: what someone is accused of now}
family: {personal: true, cues: "family, children, kids, dependent, dependant, sibling, spouse, partner, parent, married, marital, marriage, relationship, household size, mother, father, pregnancy, alone", means: the people in someone's family}
education: {cues: "education, schooling, graduate, qualification, diploma, highest degree", easy: schooling, means: what someone has studied}
work: {personal: true, cues: "job, occupation, employment, employed, employer, profession, work, department, industry, unemployed, experience", easy: job, means: the work that someone does}
home: {personal: true, not_in: housing, cues: "housing, home ownership, homeowner, residence, own home, owns home, rent", means: where and how someone lives}
origin: {personal: true, cues: "race, ethnicity, nationality, native country, citizenship, foreign worker, birthplace", easy: background, means: where someone or their family comes from}
personal details: {personal: true, cues: "age, sex, gender, senior citizen, date of birth", easy: facts about the person, means: the facts about who a person is}

# Anything
location: {cues: "latitude, longitude, location, neighborhood, neighbourhood, city, town, region, country, county, district, borough, province, zip, postcode, address, island, geography, proximity, zoning, waterfront, suburb, urban, rural, elevation", easy: place, means: where it is}
journey: {in: transport, cues: "embarked, departure, arrival, destination, route, trip, pickup, dropoff", hints: distance, easy: trip, means: where the trip starts and ends}
engine: {in: transport, cues: "engine, horsepower, cylinder, displacement, fuel, transmission, acceleration", means: the engine and its power}
wear: {in: "transport, engineering", cues: "mileage, odometer, wear, operating hours", easy: use so far, means: how much it has been used}
load: {in: engineering, cues: "torque, rotational, rpm, load, vibration, pressure", easy: strain, means: how hard the machine is working}
electricity: {in: "engineering, energy", cues: "voltage, power, electricity, kwh", easy: power, means: the electric power that is used}
weather: {in: "weather, energy, transport", cues: "weather, temperature, humidity, wind, rain, rainfall, precipitation, snow, cloud, sunshine, visibility, dew, evaporation, pressure", means: what it is like outside}
acidity: {in: chemistry, cues: "acid, acidity, ph", easy: sourness, means: how sour it is}
sulfur: {in: chemistry, cues: "sulfur, sulphur, sulphate, sulfate, sulfite", means: the sulfur that it holds}
minerals: {in: chemistry, cues: "ash, magnesium, calcium, sodium, potassium, iron, chloride, mineral", means: the salts and metals that it holds}
timing: {cues: "season, weekday, weekend, holiday, working day, workday, day of the week, time of day, date", alone: "year, month, day, hour, week, quarter", easy: time, means: when it happened}
colour: {cues: "color, colour, hue", means: the colour that it has}
size: {hints: "size, length, width, depth, height, area, weight, mass, volume, diameter, radius, perimeter, carat", personal: false, means: how big it is}
shape: {hints: "shape, symmetry, concavity, concave, compactness, roundness, eccentricity", personal: false, means: the form that it has}
surface: {hints: "texture, smoothness, roughness, surface", personal: false, means: how its outside looks and feels}
quality: {hints: "quality, condition, grade, functional, clarity", personal: false, means: "how well it is made, and how well it is kept"}
