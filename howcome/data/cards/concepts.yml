# Names that are true of several columns. Model-written.

# A column belongs to one only if its whole name, less any neutral words, is among those that it `covers`.
# `easy` means the same as the name. `personal` says whether rows must be people, or must not.
concepts:
  family:
    personal: true
    covers: children, kids, dependents, dependants, siblings, spouses, partner, parents, marital, married, family size, siblings and spouses, parents and children
    means: the people in someone's family
  body size: {personal: true, covers: "bmi, body mass index, weight, height, waist, waist size, waist circumference, hip circumference, body fat", means: how big and heavy the body is}
  habits: {personal: true, covers: "smoker, smoking, cigarettes, cigarettes per day, alcohol, alcohol use, alcohol consumption, drinking, exercise, physical activity, diet, sleep, sleep time", means: the things that someone does most days}
  blood pressure: {covers: "blood pressure, systolic blood pressure, diastolic blood pressure, systolic, diastolic, hypertension, high blood pressure", means: the force of the blood as the heart pumps it}
  blood sugar: {personal: true, covers: "glucose, blood glucose, fasting glucose, blood sugar, fasting blood sugar, hba1c", means: the amount of sugar in the blood}
  blood fats: {personal: true, covers: "cholesterol, hdl, ldl, hdl cholesterol, ldl cholesterol, triglycerides", means: the fats that the blood carries}
  symptoms: {personal: true, covers: "pain, chest pain, fever, cough, fatigue, nausea, headache, dizziness, rash, swelling, vomiting, shortness of breath", easy: signs of illness, means: the signs of being ill}
  credit record:
    covers: late payments, missed payments, delinquencies, arrears, default, bankruptcy, credit history, payment history, credit score, fico, fico score, credit rating
    means: the record of how money was borrowed and paid back
  debts: {covers: "debt, credit card debt, liabilities, debt to income, debt to income ratio, debt ratio, existing loans, mortgage balance, student debt", means: the money that is owed}
  loan: {covers: "loan amount, loan size, loan term, loan duration, loan purpose, loan type, loan interest rate", means: the money that is borrowed, and its terms}
  income: {personal: true, covers: "income, salary, wage, earnings, bonus, pension, pay", means: the money that comes in}
  education: {personal: true, covers: "education, education field, field of study, schooling, qualification, highest degree, degree", means: what someone has studied}
  job: {personal: true, covers: "job, job role, job title, job type, occupation, profession, employer, employment, employment type, department", means: the work that someone does}
  criminal record: {personal: true, covers: "priors, prior convictions, convictions, arrests, prior arrests, felonies, misdemeanors, offenses, offences, prior offenses, prior offences", means: the past trouble with the law}
  location: {covers: "latitude, longitude, location, neighborhood, neighbourhood, city, town, region, country, county, district, borough, province, zip, zip code, postcode, address", easy: place, means: where it is}
  weather:
    covers: weather, outside temperature, outdoor temperature, wind, wind speed, wind direction, rain, rainfall, precipitation, snow, snowfall, cloud, cloud cover, sunshine, visibility, dew point
    means: what it is like outside
  timing: {covers: "season, weekday, weekend, holiday, working day, workday, day of the week, day of week, time of day, hour of day, month, hour, quarter", means: when it happened}
  rooms: {personal: false, covers: "rooms, bedrooms, bathrooms, full bathrooms, half bathrooms, kitchens", means: how many rooms there are of each kind}
  engine: {personal: false, covers: "engine size, engine type, engine power, horsepower, cylinders, displacement", means: the motor and its power}
  size: {personal: false, covers: "size, length, width, depth, height, area, volume, diameter, radius, perimeter, circumference", means: how big it is}

neutral: count, level, status, overall, gross, net, resting

# Columns that end in the same one of these measure it in different things.
measures: {satisfaction: satisfaction, charge: charges, fee: fees, cost: costs, spend: spending, spending: spending, temperature: temperatures, grade: grades, acidity: acidity, rating: ratings, call: calls}

# Columns that start with the same noun are about that thing, if all their other words are among these.
sizes: area, circumference, depth, diameter, height, length, mass, radius, size, thickness, volume, weight, width
sides: age, amount, brand, built, capacity, color, colour, condition, duration, finish, kind, material, quality, shape, style, surface, type, year
no_things: day, distance, month, number, percentage, rate, time, year
