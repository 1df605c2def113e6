# How the names of columns are read. Model-written. Every list is separated by commas.

# "short=long", or "short=long|long as the last word", where the first may be empty. Only what means the same in nearly every table: see fields.yml.
abbreviations: >-
  abv=above, acct=account, accts=accounts, addr=address, adj=adjusted, amnt=amount,
  amt=amount, ann=annual, approx=approximate, appt=appointment, asst=assistant, attr=attribute, avail=available,
  avg=average, bal=balance, bdrm=bedroom, bdrms=bedrooms,
  bedrms=bedrooms, bldg=building, blt=built, blw=below, btw=between,
  btwn=between, categ=category, cert=certificate, chg=change, chk=check, cls=class, cmt=comment,
  cnt=count, cntry=country, coef=coefficient, coeff=coefficient, cond=condition, config=configuration, ctry=country,
  cum=cumulative, curr=current, cust=customer, dept=department, desc=description, dest=destination,
  diam=diameter, diff=|difference, dist=distance, dob=date of birth, doc=document, docs=documents, dow=day of the week,
  doy=day of the year, chars=characters, cyl=cylinders, displ=displacement, selfemp=self employed, followup=follow-up, promo=promotion, vib=vibration,
  tavg=average temperature, tmax=maximum temperature, tmin=minimum temperature,
  dt=date, dur=duration, edu=education, educ=education, elec=electricity, elev=elevation, emp=employment,
  empl=employment, env=environment, err=error, eval=evaluation, exper=experience, fam=family,
  flg=flag, flr=floor, flrs=floors, freq=frequency,
  govt=government, grp=group, hgt=height, hh=household,
  hist=history, hr=hour, hrs=hours, ht=height, hum=humidity, idx=index, img=image, info=information, init=initial,
  inq=inquiries, intl=international, lang=language, lat=latitude, len=length, lng=longitude, loc=location,
  lon=longitude, lvl=level, maint=maintenance,
  marital=marital|marital status, matl=material, max=maximum, mfg=manufacturing, mfr=manufacturer,
  mgmt=management, mgr=manager, min=minimum, mins=minutes, misc=miscellaneous, mkt=market, mnth=month, mo=month,
  mos=months, msg=message, msgs=messages, mth=month, mths=months, nb=number, nbhd=neighbourhood, nbr=number, nr=number,
  num=number, obs=observations, org=organization, orig=original, pct=percent, perc=percent, perf=performance,
  pkg=package, pmt=payment, pmts=payments, pop=population, ppl=people, precip=precipitation, pref=preference,
  prev=previous, prio=priority, prob=probability, pts=points, purch=purchase, pymnt=payment, qnty=quantity,
  qtr=quarter, qty=quantity, qual=quality, rcvd=received, req=request, sched=schedule,
  secs=seconds, sess=session, spd=speed, src=source, stddev=standard deviation, stdev=standard deviation,
  std=standard deviation, subj=subject, svc=service, sys=system, tel=telephone, temp=temperature, tmp=temperature,
  tot=total, trx=transaction, ttl=total, txn=transaction, txns=transactions, typ=type, usr=user, util=utilization,
  val=value, veh=vehicle, vel=velocity, vol=volume, wgt=weight, wk=week, wks=weeks, wt=weight, yoe=years of experience,
  yr=year, yrs=years, zipcode=zip code, 1st=first, 2nd=second, 3rd=third, 4th=fourth
# These hold only beside one of the words.
abbreviations_beside:
  department, team, division, occupation: hr=HR, it=IT, pr=PR, qa=QA
  resting, rest, maximum, minimum, bpm, pulse, variability, recovery: hr=heart rate
  air, bar, blood, hpa, kpa, oil, psi, tire, tyre, water, gas, fuel: press=pressure, pres=pressure
  total, average, number: rms=rooms
  vibration, current, voltage, acceleration, signal, noise: rms=RMS
  humidity: rel=relative
  percent, indoor, outdoor, inside, outside, room, air: rh=humidity
  yield, kwh, kw, power, output, generation: pv=solar
  temperature, humidity: out=outside
  charging, charger, charge: ev=electric car
  rate: int=interest
  annual, monthly, family, household, median: inc=income
  calls, minutes, charge, shift, time, hours, peak: eve=evening, morn=morning
  time, first: resp=response
  years, months, tenure: co=company
  ad, ads, clicks, email, campaign, banner: ctr=click-through rate

acronyms: >-
  AC, API, APR, ATM, BMI, CO2, CPU, CRP, CV, CVV, DNA, DSL, ECG, EKG, EU, FICO, GDP, GPA, GPS, GPU, GRE, HbA1c, HDL, HIV, HOA, HR,
  HVAC, ICU, ID, IP, IQ, LDL, MBA, MRI, NO2, NPS, OS, pH, PhD, PM10, PR, QA, RPM, SLA, SMS, SO2, TOEFL, TV, UK, URL, USA, UTM, UV, VIP

# These stay joined to what stands before,
suffixes: ability, able, ally, hood, less, ness
# and these to what follows: "OverTime".
prefixes: anti, co, inter, multi, non, out, over, post, pre, re, semi, sub, un, under
# Words by themselves, but at the start of a longer one a part of it: "supernormal".
bound: counter, extra, hyper, intro, micro, super, ultra
# The words of one or two letters. Any other that short is a code.
short_words: a, ad, an, as, at, be, by, do, go, if, in, is, it, my, no, of, on, or, to, up, vs
small_words: a, an, and, as, at, by, did, do, does, for, from, has, if, in, is, no, not, of, on, or, per, the, to, was, were, whether, with
# Frequent in text as names or in other languages, but in a column's name a code.
codes: >-
  acc, alt, amp, ave, ben, cal, cat, com, comm, comp, con, cor, del, der, des, dev, dir, dis, div, eco, eng, etc, exp, ext,
  fed, feb, fin, gen, inc, ind, int, las, los, ltd, mac, mar, mas, med, mod, mrs, nat, neg, pos, pro, ref, reg, rel, rep, res,
  rev, san, sec, sen, sim, spa, sta, stat, sub, sup, ter, trans, uni, var, von
links: >-
  a, above, after, and, an, as, at, before, below, between, by, for, from, in, into, of, on, or, over, per, since, the,
  to, under, until, vs, with, within, without
# Said before the noun: "income_avg" is "average income".
statistics: average, mean, median, maximum, minimum, total, worst, best, highest, lowest, estimated, previous, current
# So are these: "temp_outside".
fronted: first, second, third, fourth, indoor, inside, outdoor, outside
# Many, though they don't look it.
crowds: alumni, faculty, population, staff, workforce
# After the noun for a row, these make a term of their own: a customer's "customer service" is not their "service".
compounds: care, debt, loan, loans, service, support
# Left by whoever prepared the table.
leftovers: flag, indicator, dummy, bool, yn, ind, encoded, enc, cat, binary

# "as written=as shown".
units: >-
  mm=mm, cm=cm, km=km, meters=m, metres=m, miles=miles, mi=miles, kms=km, ft=ft, feet=ft, inches=inches, mg=mg, g=g, grams=g, gm=g, gms=g, kg=kg, kilograms=kg,
  centimeters=cm, centimetres=cm, millimeters=mm, millimetres=mm, kilometers=km, kilometres=km,
  lb=lb, lbs=lb, pounds=pounds, oz=oz, ounces=ounces, yards=yards, cents=cents, carats=carats, milligrams=mg, milliseconds=ms, tons=tons, tonnes=tonnes, ml=ml, liters=liters, litres=litres, gallons=gallons, cc=cc,
  sqft=sq ft, sq ft=sq ft, square feet=sq ft, ft2=sq ft, sqm=m², sq m=m², m2=m², acres=acres, hectares=hectares, m3=m³, mm2=mm², mm3=mm³, cm2=cm², cm3=cm³,
  mph=mph, kph=km/h, kmh=km/h, km h=km/h, m s=m/s, knots=knots, kts=knots, mpg=mpg, rpm=rpm, hp=hp, kw=kW, kwh=kWh, mwh=MWh,
  watts=W, volts=V, mah=mAh, hz=Hz, khz=kHz, mhz=MHz, ghz=GHz, db=dB, nm=Nm, lux=lux, ppm=ppm, hpa=hPa, kpa=kPa,
  mpa=MPa, mbar=mbar, kv=kV, kj=kJ, kbps=kbps, lpm=L/min, ppb=ppb,
  psi=psi, mmhg=mmHg, mm hg=mmHg, bpm=bpm, mg dl=mg/dL, mgdl=mg/dL, mmol l=mmol/L, mg l=mg/L, kcal=kcal, kb=kB, mb=MB,
  gb=GB, mbps=Mbps, ms=ms, seconds=seconds, sec=seconds, minutes=minutes, hours=hours, days=days, weeks=weeks,
  months=months, years=years, percent=%, percentage=%, usd=$, dollars=$, eur=€, euros=€, gbp=£, inr=₹, jpy=¥,
  celsius=°C, degc=°C, deg c=°C, fahrenheit=°F, degf=°F, deg f=°F, kelvin=K, degrees=°, deg=°
# What a column measures that is named for nothing but its unit.
measured_in: sq ft=area, m²=area, acres=area, hectares=area, mpg=fuel economy, hp=power, kWh=energy, km=distance, kg=weight, mph=speed, km/h=speed
# Units only after one of these words: "temp_c" is in degrees, "vitamin_c" is not.
units_after:
  temperature: c=°C, f=°F, k=K
  length, height, width, depth, distance, elevation, altitude, diameter: m=m, in=inches, mi=miles
  time, duration, delay, wait: s=seconds, h=hours, hour=hours
  pressure: bar=bar, pa=Pa
  power, load, output, solar: w=W
  voltage: v=V
# What a unit may be divided by: "seed_kg_ha".
rates: ha=ha, hectare=ha, acre=acre, m2=m², m3=m³, l=L, ml=mL, dl=dL, kg=kg, km=km, hour=h, day=day, week=week, month=month, year=year
sums: cost, fee, income, price, profit, revenue, sales, salary, wage
dimensions: area, depth, diameter, distance, height, length, mass, memory, power, radius, size, span, thickness, weight, width
currencies: $, €, £, ₹, ¥
distances: km, miles
periods: annual, daily, monthly, weekly, yearly, hourly
# With a unit of time after it, such a word is a length of time itself,
durations: age, duration, length, term, period, delay, history, stay, latency, interval, lag, commute
# and such a one takes time: "delivery_minutes" is the delivery time. So does a word in -ing.
activities: >-
  break, call, charge, completion, cycle, delivery, drive, exercise, flight, hold, idle, journey, load, play, practice,
  preparation, prep, queue, recovery, repair, resolution, response, ride, run, screen, service, session, setup, sleep, study,
  talk, transit, travel, trip, turnaround, usage, wait, walk, watch, work, workout
participles: >-
  built, driven, drunk, eaten, flown, held, left, lost, made, paid, ridden, sent, slept, sold, spent, taken, used, won,
  born, bought, broken, given, known, seen, stolen, written
times: seconds, minutes, hours, days, weeks, months, years
areas: sq ft, m², acres, hectares

# Whole numbers of these are counts. Those of any other plural, such as "looks" or "books", may be a mark or a cost.
countable: >-
  absence, accident, account, adult, application, arrest, bath, bathroom, bed, bedroom, call, car, card, child, claim, click,
  complaint, cylinder, dependant, dependent, door, employee, fireplace, floor, guest, household, item, kid, kitchen, loan, message,
  night, order, passenger, patient, payment, person, pet, product, project, purchase, review, room, seat, session, sibling, storey,
  story, student, teacher, ticket, transaction, trip, visit, worker
# A number is said under its own name, as in "the price is 40", only if that is about one of these, or has a unit.
quantities: >-
  acceleration, acidity, age, alcohol, altitude, amount, area, attendance, average, balance, bill, bmi, bonus, budget, capacity, charge,
  cholesterol, circumference, concentration, condition, consumption, cost, count, debt, delay, density, deposit, depth, diameter, difference,
  discount, displacement, distance, dose, duration, education, elevation, enrollment, expenditure, expense, experience, fare, fee, frequency,
  gain, glucose, gpa, grade, growth, height, horsepower, hour, humidity, income, index, insulin, latitude, length, level, limit,
  longitude, loss, margin, mass, mileage, month, number, occupancy, pay, payment, percentage, ph, population, power, precipitation, premium,
  pressure, price, probability, profit, proportion, quality, quantity, radius, rainfall, rank, rate, rating, ratio, rent, revenue, salary,
  satisfaction, score, seniority, share, size, speed, spend, spending, strength, sugar, tax, temperature, tenure, term, thickness, time,
  calorie, carbohydrate, energy, fat, fiber, fibre, memory, moisture, protein, salt, sodium, snowfall, sunshine, vibration, visibility,
  torque, total, tuition, usage, value, voltage, volume, wage, weight, width, year
# The same for a category, beside those that are `nominal`.
sorts: >-
  class, condition, contract, day, degree, education, family, field, foundation, fuel, function, grade, island, kind, language, level, location, make,
  manufacturer, material, month, neighborhood, neighbourhood, origin, plan, port, province, county, town, quality, rank, rating, role, shape, size, species, stage, style,
  title, transmission, zoning
# Alone, these leave open what was measured or sorted.
vague: >-
  amount, average, category, class, code, count, family, field, function, group, index, kind, level, limit, method, mode, number, percentage,
  proportion, rate, ratio, share, source, status, term, time, total, type, value
# Of a living person, these are never 0, so a 0 stands for a missing value.
never_zero: >-
  albumin, blood glucose, blood oxygen, blood pressure, blood sugar, bmi, body mass index, cholesterol, creatinine,
  diastolic blood pressure, glucose, haemoglobin, hba1c, heart rate, height, hemoglobin, maximum heart rate, pulse,
  sodium, systolic blood pressure, total cholesterol, waist, weight
# Plural in form, but an amount.
amounts: >-
  assets, charges, costs, earnings, expenses, fees, funds, gains, liabilities, losses, proceeds, profits, revenues, sales,
  savings, sugars, taxes, wages, winnings, carbohydrates, fats, lipids, triglycerides,
  emissions, news, series, species, means, odds, diabetes, status, always
# A number that names a group.
nominal: >-
  area code, brand, category, channel, city, cluster, code, color, colour, country, department, district, ethnicity,
  gender, group, industry, job, method, mode, nationality, occupation, origin, postcode, purpose, race, region,
  religion, season, sector, segment, sex, source, state, status, store, team, type, weekday, zone
# A number that is no amount, so never "twice the usual".
no_amount: >-
  band, class, condition, date, day, day of the week, education, grade, hour, id, index, latitude, level, longitude,
  month, ph, quality, quarter, rank, rating, satisfaction, score, stage, temperature, tier, week, year, zip
months: January, February, March, April, May, June, July, August, September, October, November, December

yes_no: >-
  yes=no, yes=none, y=n, true=false, t=f, 1=0, on=off, present=absent, positive=negative, pos=neg, ja=nein, oui=non, si=no
# A yes/no column of a measure stands for some limit that its name leaves out.
measures: age, amount, area, balance, cholesterol, glucose, height, length, pressure, price, rate, size, speed, sugar, weight
# Said with "being".
adjectives: >-
  abnormal, absent, active, alive, alone, available, bad, bankrupt, benign, dead, defective, diabetic, edible, eligible, empty, fake,
  faulty, female, foreign, fraudulent, good, happy, healthy, ill, inactive, international, late, local, male,
  malignant, new, normal, obese, offline, offshore, online, open, organic, indoor, outdoor, overdue, overweight, poisonous, popular, potable, pregnant, private,
  public, remote, rural, safe, senior, sick, single, successful, toxic, urban, urgent, valid
# Of a person, these are said with "is".
peoples: African-American, Asian, Black, Caucasian, Hispanic, Indigenous, Latino, non-white, nonwhite, white
# Of the adjectives, what a person is not, though their school or insurance may be.
of_things: empty, open, private, public, rural, urban
# Said with "being a".
roles: >-
  adult, citizen, customer, driver, employee, graduate, guest, holder, homeowner, immigrant, manager, member, owner,
  parent, resident, smoker, student, subscriber, user, veteran, worker, applicant, athlete, borrower, buyer, client, debtor, donor,
  drinker, expert, foreigner, freelancer, host, no show, nurse, offender, patient, pensioner, renter, retiree, tenant, tourist, vegan,
  vegetarian, visitor, volunteer, VIP, administrator, analyst, designer, developer, engineer, programmer, researcher, scientist,
  specialist, technician
# Said with "is".
occasions: holiday=on a holiday, night=at night, weekday=on a weekday, weekend=on a weekend, workday=on a workday, working day=on a working day
# Said with "a", where a row has one or none.
things: >-
  accident, account, alarm, appointment, attack, attic, complaint, coupon, delay, deposit, failure, fever, gym, injury,
  promotion, referral, stroke, view, balcony, basement, car, card, child, contract, cosigner, default, degree, discount, dog, driveway, elevator,
  fireplace, garage, garden, guarantor, history, home, house, job, lift, loan, mortgage, partner, pet, phone, plan, pool, room,
  spouse, subscription, telephone, terrace, warranty, yard, bicycle, diploma, licence, license, membership, record, cough, porch, shower
# Had with no "a". Any other noun may be what a row is, does or lives in, as "union" and "poverty" are.
holdings: >-
  access, aircon, backup, billing, breakfast, children, conditioning, coverage, dependants, dependents, heating, insurance, internet, kids, lines,
  parking, pets, protection, support, voicemail, wifi
# These too, after another word: "phone service".
holdings_after: care, cover, experience, heat, movies, options, pain, security, service, TV

# The values of a column of this name are proper names.
proper: >-
  airline, airport, borough, brand, city, company, country, county, destination, district, ethnicity, island, language, make,
  manufacturer, name, nationality, neighborhood, neighbourhood, origin, port, province, region, site, species, state, station,
  team, town
# Values that are short for a word, by a word of the column's name.
short_values:
  sex, gender: m=male, f=female
  race, ethnicity: cauc=Caucasian, hisp=Hispanic
  education, schooling, degree: hs=high school, grad=graduate
  quality, condition, rating: exc=excellent, vg=very good, avg=average
  day, weekday: mon=Monday, tue=Tuesday, wed=Wednesday, thu=Thursday, thur=Thursday, fri=Friday, sat=Saturday, sun=Sunday
  month: jan=January, feb=February, mar=March, apr=April, may=May, jun=June, jul=July, aug=August, sep=September, oct=October, nov=November, dec=December
  department, team, division, job, role, occupation: hr=HR, it=IT, pr=PR, qa=QA
# Within a value of several words.
short_in_values: gt=more than, lt=less than, thn=than
value_synonyms:
  male: man, men, boy, boys
  female: woman, women, girl, girls
  rent: renting, renter, tenant
  own: owning, owner
  single: unmarried
  monthly: month to month, each month
  month-to-month: monthly
  annual: yearly
  yearly: annual
  unemployed: jobless, out of work
  urban: city, town
  rural: countryside
