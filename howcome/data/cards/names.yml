# How the names of columns are read. Model-written. Every list is separated by commas.

# "short=long", or "short=long|long as the last word", where the first may be empty. Only what means the same in nearly every table: see fields.yml.
abbreviations: >-
  1st=first, 2nd=second, 3rd=third, 4th=fourth, abv=above, acct=account, accts=accounts, addl=additional, addr=address,
  adj=adjusted, alc=alcohol, amnt=amount, amt=amount, ann=annual, annl=annual, aov=average order value,
  approx=approximate, appt=appointment, arpu=average revenue per user, assoc=associate, asst=assistant, attr=attribute,
  avail=available, avg=average, bal=balance, bathrms=bathrooms, bdrm=bedroom, bdrms=bedrooms, bedrms=bedrooms, bkg=booking,
  bldg=building, blt=built, blw=below, bthrms=bathrooms, btw=between, btwn=between, calc=calculated, categ=category,
  cert=certificate, chars=characters, chg=change, chk=check, cigs=cigarettes, clm=claim, cls=class,
  clv=customer lifetime value, cmpl=complaint, cmt=comment, cnt=count, cntct=contact, cntry=country, coef=coefficient,
  coeff=coefficient, cond=condition, config=configuration, consump=consumption, csat=satisfaction score, ctry=country,
  cum=cumulative, curr=current, cust=customer, cvg=coverage, cyl=cylinders, decr=decrease, dept=department,
  desc=description, dest=destination, dewp=dew point, diam=diameter, diff=|difference, displ=displacement, dist=distance,
  dlr=dealer, dly=daily, dmg=damage, dob=date of birth, doc=document, docs=documents, dow=day of the week, doy=day of the year,
  drv=driver, drvr=driver, dt=date, dur=duration, edu=education, educ=education, elec=electricity, elev=elevation, emp=employment,
  empl=employment, env=environment, err=error, ethn=ethnicity, eval=evaluation, expend=expenditure, exper=experience, fam=family,
  flg=flag, flr=floor, flrs=floors, followup=follow-up, freq=frequency, govt=government, grp=group, hgt=height, hh=household,
  hist=history, hlth=health, hosp=hospital, hr=hour, hrly=hourly, hrs=hours, hs=high school, hshld=household, ht=height,
  hum=humidity, hvy=heavy, idx=index, img=image, incr=increase, info=information, init=initial, inq=inquiries, insp=inspection,
  intl=international, lang=language, lat=latitude, len=length, lng=longitude, loc=location, lon=longitude, lvl=level,
  maint=maintenance, marital=marital|marital status, matl=material, max=maximum, mbr=member, mfg=manufacturing, mfr=manufacturer,
  mgmt=management, mgr=manager, min=minimum, mins=minutes, misc=miscellaneous, mkt=market, mnth=month, mo=month,
  mos=months, mrr=monthly recurring revenue, msg=message, msgs=messages, mth=month, mthly=monthly, mths=months, nb=number,
  nbhd=neighbourhood, nbr=number, nbrs=numbers, nr=number, num=number, obs=observations, occp=occupation, occup=occupation,
  org=organization, orig=original, pct=percent, perc=percent, perf=performance, phys=physical, pkg=package, pmt=payment,
  pmts=payments, pop=population, ppl=people, precip=precipitation, pref=preference, prem=premium, prev=previous, prio=priority,
  prob=probability, promo=promotion, pts=points, purch=purchase, pwr=power, pymnt=payment, qnty=quantity, qtly=quarterly,
  qtr=quarter, qty=quantity, qual=quality, rcvd=received, req=request, revol=revolving, rpt=report, sched=schedule, scr=score,
  secs=seconds, selfemp=self employed, sess=session, sev=severity, shpmt=shipment, sibs=siblings, spd=speed, src=source,
  std=standard deviation, stddev=standard deviation, stdev=standard deviation, subj=subject, svc=service, sys=system,
  tavg=average temperature, tel=telephone, temp=temperature, tkt=ticket, tmax=maximum temperature, tmin=minimum temperature,
  tmp=temperature, tot=total, trt=treatment, trx=transaction, ttl=total, txn=transaction, txns=transactions, typ=type,
  unemp=unemployment, usr=user, util=utilization, val=value, veh=vehicle, vel=velocity, vib=vibration, visib=visibility,
  vol=volume, wday=day of the week, wgt=weight, wk=week, wkly=weekly, wks=weeks, wt=weight, yoe=years of experience, yr=year,
  yrly=yearly, yrs=years, zipcode=zip code
# These hold only within a name that the phrasebook has.
in_clipped_names: l=log, ln=log, sq=squared, ed=education, mom=mother, dad=father
# These hold only beside one of the words.
abbreviations_beside:
  department, team, division, occupation: hr=HR, it=IT, pr=PR, qa=QA
  resting, rest, maximum, minimum, bpm, pulse, variability, recovery: hr=heart rate
  id, number, name, type, status: emp=employee
  education, age, income, job: moth=mother, fath=father, mom=mother, dad=father
  walk, walking, breathing, sleeping: diff=difficulty
  age, sex, gender, years: driv=driver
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
  AC, ADHD, API, APR, ATM, BMI, CEO, CO2, COPD, CPU, CRP, CV, CVV, DNA, DSL, ECG, EKG, EU, EV, FICO, GDP, GP, GPA, GPS, GPU, GRE,
  HbA1c, HDL, HIV, HMO, HOA, HR, HVAC, ICU, ID, IP, IQ, IRA, LDL, LTV, MBA, MRI, NO2, NPS, OS, pH, PhD, PIN, PM10, PR, PSA, PTSD,
  QA, RPM, SLA, SMS, SO2, SUV, TOEFL, TV, UK, URL, USA, UTM, UV, VIP

# These stay joined to what stands before,
suffixes: ability, able, ally, hood, less, ness
# and these to what follows: "OverTime".
prefixes: >-
  anti, co, inter, multi, non, out, over, post, pre, re, semi, socio, sub, un, under
# Words by themselves, but at the start of a longer one a part of it: "supernormal".
bound: counter, extra, hyper, intro, micro, super, ultra
# The words of one or two letters. Any other that short is a code.
short_words: a, ad, an, as, at, be, by, do, go, if, in, is, it, my, no, of, on, or, to, up, vs
small_words: a, an, and, as, at, by, did, do, does, for, from, has, if, in, is, no, not, of, on, or, per, the, to, was, were, whether, with
# Frequent in text as names or in other languages, but in a column's name a code.
codes: >-
  acc, alt, amp, ave, ben, cal, cat, com, comm, comp, con, cor, del, der, des, dev, dir, dis, div, eco, eng, etc, exec, execs,
  exp, ext, feb, fed, fin, gen, inc, ind, int, las, los, ltd, mac, mar, mas, med, mod, mrs, nat, neg, pos, pro, rec, ref, reg,
  rel, rep, res, rev, san, sec, sen, sim, spa, sta, stat, sub, sup, ter, trans, uni, var, von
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
  mm=mm, cm=cm, km=km, meters=m, metres=m, miles=miles, kms=km, ft=ft, feet=ft, inches=inches, mg=mg, g=g, grams=g, gm=g, gms=g, kg=kg, kilograms=kg,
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
# Where nothing but a unit can be meant.
units_by_themselves: us$=$, pounds sterling=£, yrs=years, h=hours, hrs=hours, min=minutes, mins=minutes, secs=seconds
# What a column measures that is named for nothing but its unit.
measured_in: sq ft=area, m²=area, acres=area, hectares=area, mpg=fuel economy, hp=power, kWh=energy, km=distance, kg=weight, mph=speed, km/h=speed
# Units only after one of these words: "temp_c" is in degrees, "vitamin_c" is not.
units_after:
  temperature: c=°C, f=°F, k=K
  length, height, width, depth, distance, elevation, altitude, diameter: m=m, in=inches, mi=miles
  time, duration, delay, wait: s=seconds, h=hours, hour=hours
  pressure: bar=bar, pa=Pa
  power, load, output, solar, consumption, demand, usage: w=W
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
  absence, accident, account, admission, adult, affair, alert, appearance, application, appointment, arrest, article, assist,
  attempt, bankruptcy, bath, bathroom, bed, bedroom, bid, birth, booking, branch, breakdown, call, cancellation, car, card,
  change, character, child, cigarette, citation, claim, click, comment, competitor, complaint, computer, conviction, course,
  crash, customer, cylinder, death, defect, delinquency, delivery, dependant, dependent, device, diagnosis, doctor, door,
  download, drink, driver, email, employee, episode, error, event, failure, fault, fireplace, floor, follower, friend, game, goal,
  guest, hit, household, illness, image, impression, incident, injury, inquiry, item, job, kid, kitchen, link, loan, login,
  machine, medication, meeting, member, message, module, night, occupant, offence, offense, order, owner, page, partner,
  passenger, patient, payment, person, pet, photo, picture, player, policy, post, pregnancy, prescription, procedure, product,
  project, publication, pupil, purchase, question, referral, refund, repair, report, request, resident, return, review, room,
  seat, session, sibling, site, step, stop, storey, story, student, subscriber, surgery, symptom, task, teacher, tenant, ticket,
  transaction, trip, unit, user, vehicle, violation, visit, visitor, vote, warning, win, window, withdrawal, witness, word, worker
# These are counted under a singular name too.
counted_in_the_singular: accident, bath, bathroom, bed, bedroom, child, cylinder, door, fireplace, kid, kitchen, room, seat, sibling, storey, story
# A number is said under its own name, as in "the price is 40", only if that is about one of these, or has a unit.
quantities: >-
  acceleration, acidity, age, alcohol, allowance, altitude, amount, angle, area, arrears, asset, attendance, average, balance,
  bandwidth, benefit, bill, bmi, bonus, brightness, budget, calorie, capacity, carbohydrate, charge, cholesterol, circumference,
  clarity, cleanliness, comfort, commission, concentration, condition, consumption, cost, count, coverage, credit, debt,
  deductible, deficit, delay, demand, density, deposit, depth, diameter, difference, discount, displacement, distance, dosage,
  dose, downtime, duration, earning, education, efficiency, elevation, energy, enrollment, equity, expectancy, expenditure,
  expense, experience, fare, fat, fee, fertility, fiber, fibre, fine, flow, force, frequency, gain, girth, glucose, gpa, grade,
  growth, gust, hardness, height, horsepower, hour, humidity, income, index, inflation, installment, insulin, intake, intensity,
  interest, inventory, investment, iq, latency, latitude, length, level, limit, load, longitude, loss, loyalty, margin, mass,
  memory, mileage, moisture, month, mortality, noise, number, occupancy, output, overdraft, pay, payment, penalty, percentage, ph,
  popularity, population, power, precipitation, premium, pressure, prestige, price, probability, productivity, profit, proportion,
  protein, quality, quantity, radiation, radius, rainfall, rank, rate, rating, ratio, rebate, refund, rent, resistance, revenue,
  rpm, salary, salinity, salt, satisfaction, saving, score, seniority, share, size, snowfall, sodium, span, speed, spend,
  spending, stock, strength, subsidy, sugar, sunshine, surplus, tax, temperature, tenure, term, thickness, throughput, time, tip,
  torque, total, traffic, tuition, turnover, unemployment, uptime, usage, utilization, value, velocity, vibration, visibility,
  voltage, volume, wage, wealth, wear, weight, width, worth, year, yield
# The same for a category, beside those that are `nominal`.
sorts: >-
  arm, cause, class, condition, contract, county, cut, day, degree, diagnosis, discipline, division, education, family, field,
  foundation, fuel, function, grade, island, kind, language, level, location, major, make, manufacturer, material, month,
  neighborhood, neighbourhood, origin, party, plan, port, position, priority, product, program, programme, province, quality,
  rank, rating, reason, role, route, severity, shape, shift, size, species, stage, style, subject, tariff, tier, title, town,
  transmission, treatment, variety, weather, zoning
# Alone, these leave open what was measured or sorted.
vague: >-
  amount, average, category, class, code, count, family, field, function, group, index, kind, level, limit, method,
  mode, number, percentage, proportion, rate, ratio, share, source, status, term, time, total, type, value
# Of a living person, these are never 0, so a 0 stands for a missing value.
never_zero: >-
  albumin, blood glucose, blood oxygen, blood pressure, blood sugar, bmi, body mass index, cholesterol, creatinine,
  diastolic blood pressure, glucose, haemoglobin, hba1c, heart rate, height, hemoglobin, maximum heart rate, pulse,
  sodium, systolic blood pressure, total cholesterol, waist, weight
# Plural in form, but an amount.
amounts: >-
  always, arrears, assets, benefits, carbohydrates, charges, costs, diabetes, dues, earnings, emissions, expenses, exports, fats,
  fees, funds, gains, imports, liabilities, lipids, losses, means, news, nps, odds, proceeds, profits, receipts, revenues,
  royalties, sales, savings, series, species, status, sugars, taxes, tips, triglycerides, wages, winnings
# A number that names a group.
nominal: >-
  account number, area code, branch, brand, category, center, centre, channel, city, cluster, code, color, colour, country,
  county, department, district, ethnicity, gender, group, identifier, industry, job, method, mode, nationality, neighborhood,
  neighbourhood, occupation, origin, postcode, precinct, provider number, province, purpose, race, region, religion, season,
  sector, segment, sex, site, source, state, status, store, team, type, ward, weekday, zip, zip code, zone
# Such a number names a group however many there are.
identifiers: branch, class, clinic, cluster, code, county, district, hospital, id, identifier, postcode, precinct, region, school, site, state, store, ward, zip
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
  abnormal, absent, active, alive, alone, anaemic, anemic, asthmatic, autistic, available, bad, bankrupt, benign, bilingual,
  blind, dead, deaf, defective, diabetic, dormant, edible, elderly, eligible, empty, fake, faulty, female, foreign, fraudulent,
  good, happy, healthy, hypertensive, ill, illiterate, inactive, indoor, insolvent, international, late, literate, local, male,
  malignant, new, normal, obese, offline, offshore, online, open, organic, outdoor, overdue, overqualified, overweight, poisonous,
  popular, potable, pregnant, private, profitable, public, religious, remote, rural, safe, senior, sick, single, solvent,
  successful, suspicious, toxic, unhappy, unhealthy, urban, urgent, valid
# Of the adjectives, what a person is not, though their school or insurance may be.
of_things: empty, open, private, public, rural, urban
# Said with "being a".
roles: >-
  administrator, adult, alumnus, analyst, applicant, apprentice, artist, athlete, borrower, buyer, cadet, caregiver, carer,
  citizen, client, commuter, contractor, customer, debtor, designer, developer, doctor, donor, drinker, driver, employee,
  engineer, entrepreneur, executive, expert, farmer, foreigner, freelancer, gamer, graduate, guest, holder, homeowner, host,
  housewife, immigrant, influencer, intern, investor, landlord, lawyer, lecturer, manager, member, migrant, newcomer, no show,
  nurse, offender, officer, owner, parent, patient, pensioner, professor, programmer, refugee, renter, researcher, resident,
  retiree, scientist, smoker, soldier, specialist, student, subscriber, supervisor, teacher, technician, teenager, tenant,
  tourist, trainee, twin, undergraduate, user, vegan, vegetarian, veteran, VIP, visitor, volunteer, worker
# Said with "a", where a row has one or none.
things: >-
  accident, account, airbag, alarm, appointment, attack, attic, balcony, bank account, basement, battery, bicycle, camera, car,
  card, certificate, charger, child, complaint, contract, cosigner, cough, coupon, default, degree, delay, deposit, diploma,
  discount, dishwasher, dog, driveway, elevator, failure, fever, filter, fine, fireplace, garage, garden, guarantor, gym, history,
  home, house, injury, job, leak, lease, licence, license, lift, loan, membership, mortgage, partner, permit, pet, phone, plan,
  policy, pool, porch, printer, promotion, qualification, receipt, record, referral, refund, reservation, room, sensor, shower,
  sibling, spouse, stroke, subscription, tattoo, telephone, terrace, ticket, tutor, view, visa, voucher, warranty, witness, yard
# Had with no "a". Any other noun may be what a row is, does or lives in, as "union" and "poverty" are.
holdings: >-
  access, aircon, backup, billing, bluetooth, brakes, breakfast, broadband, children, conditioning, coverage, dependants,
  dependents, disabilities, glazing, grandchildren, heating, insurance, internet, kids, lights, lines, panels, parking, pets,
  protection, roaming, siblings, support, symptoms, voicemail, wifi
# These too, after another word: "phone service".
holdings_after: care, cover, experience, heat, movies, options, pain, security, service, TV

# The values of a column of this name are proper names.
proper: >-
  airline, airport, borough, brand, city, company, continent, country, county, destination, district, ethnicity, geography,
  hospital, island, language, make, manufacturer, name, nation, nationality, neighborhood, neighbourhood, origin, party, port,
  province, region, religion, site, species, state, station, team, town
# Values that are short for a word, by a word of the column's name.
short_values:
  sex, gender: m=male, f=female
  race, ethnicity: cauc=Caucasian, hisp=Hispanic, aa=African-American
  party: dem=Democrat, rep=Republican, ind=independent
  rank, title: prof=professor, asst prof=assistant professor, assoc prof=associate professor
  level, status, risk, income, priority, severity, quality: hi=high, lo=low, med=medium, mid=medium
  area, residence, address, location, urban: u=urban, r=rural
  education, schooling, degree: hs=high school, grad=graduate
  quality, condition, rating: exc=excellent, ex=excellent, gd=good, vg=very good, avg=average
  day, weekday: mon=Monday, tue=Tuesday, wed=Wednesday, thu=Thursday, thur=Thursday, fri=Friday, sat=Saturday, sun=Sunday
  month: jan=January, feb=February, mar=March, apr=April, may=May, jun=June, jul=July, aug=August, sep=September, oct=October, nov=November, dec=December
  department, team, division, job, role, occupation: hr=HR, it=IT, pr=PR, qa=QA
# Within a value of several words.
short_in_values: gt=more than, lt=less than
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

# What a dictionary says of how a column is stored,
types: binary, boolean, categorical, character, continuous, dummy, factor, flag, indicator, integer, logical, nominal, numerical, numeric, ordered, ordinal
telling: indicating, to indicate, that indicates, saying, denoting, giving, showing, coding, describing, representing
# what it may give as a unit that is none,
no_units: >-
  binary, bool, boolean, categorical, category, class, code, count, date, dimensionless, flag, fraction, id, index, integer, label, level,
  log, nominal, number, numeric, ordinal, probability, proportion, rank, rating, ratio, scale, score, share, string, text, unitless, yes
# and the headings of its parts.
headings:
  column: column, column name, variable, variable name, field, field name, feature, feature name
  name: name, label, variable label, field label, display name, friendly name, title
  description: description, definition, meaning, explanation, details, desc, notes, comment
  unit: unit, units, unit of measure, unit of measurement, measurement unit, uom
  values: values, value labels, codes, coding, levels, categories, allowed values, choices, key
# Nouns that don't fit "the … is", as they are more often what a yes stands for.
no_sorts: black, dead, east, female, hispanic, male, north, private, public, remote, rural, single, smoke, south, treat, union, urban, use, west, white
