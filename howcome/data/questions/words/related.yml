# Everyday words for what tables commonly hold. Nothing here depends on a card's synonyms.

# The words of a line stand for each other.
same:
  - sex, gender
  - woman, women, female, lady, girl, f
  - man, men, male, gentleman, guy, boy, m
  - race, ethnicity, ethnic, racial
  - black, african
  - white, caucasian
  - hispanic, latino, latina
  - foreign, foreigner, immigrant, overseas, abroad
  - married, marital, marriage, wed
  - partner, spouse, husband, wife
  - child, children, kid, baby, dependent, dependant, liable
  - sibling, brother, sister
  - house, home, housing, residence, property, dwelling
  - apartment, flat
  - own, owner, ownership
  - rent, renter, tenant, rental, lease
  - car, vehicle, auto, automobile
  - phone, telephone, landline
  - tv, television
  - job, work, employment, occupation, employer, employed, profession
  - income, salary, wage, earnings
  - price, cost, fare, fee, charge, bill
  - loan, credit
  - furniture, furnishing
  - duration, term, length
  - weight, mass
  - size, area
  - education, school, schooling, study, educational, tuition
  - purpose, reason
  - prior, previous, past, earlier, former, before, ex
  - crime, offense, offence, conviction, arrest, wrongdoing, violation, infraction
  - jail, prison, sentence, custody, incarceration
  - recidivism, recidivate, reoffend, recid, recidivist
  - felony, felon
  - late, missed, overdue, delinquent
  - cosigner, coapplicant
  - checking, chequing
  - department, dept, team, division
  - quantity, qty
  - amount, amt, sum
  - temperature, temp
  - glucose, sugar
  - smoke, smoker, cigarette, tobacco
  - city, town
  - country, nation, nationality
  - monthly, month
  - yearly, annual, year
  - senior, elderly, pensioner
  - fiber, fibre
  - check, cheque
  - color, colour
  - misdemeanor, misdemeanour
  - automatic, auto
  - technical, tech
  - bathroom, bath
  - repair, fix
  - distance, dist, commute
  - medication, medicine, meds, drug, pill, prescription
  - alcohol, drink, drinker, booze
  - exercise, workout
  - mother, mum, mom, maternal
  - father, dad, paternal
  - parent, parental
  - petrol, gasoline, gas
  - cancer, oncology, tumour, tumor
  - heart, cardiac, cardio
  - absence, absent
  - exam, test
  - internet, wifi, broadband
  - garden, yard
  - lift, elevator
  - college, university, uni
  - appointment, appt
  - experience, exp
  - bedroom, bed
  - accident, crash, collision
  - rain, rainfall, precipitation
  - holiday, vacation
  - pet, animal
  - france, french
  - germany, german
  - spain, spanish
  - portugal, portuguese
  - italy, italian
  - britain, british, uk
  - england, english
  - ireland, irish
  - scotland, scottish
  - china, chinese
  - japan, japanese
  - india, indian
  - canada, canadian
  - mexico, mexican
  - brazil, brazilian
  - poland, polish
  - netherlands, dutch
  - sweden, swedish
  - europe, european
  - north, northern
  - south, southern
  - east, eastern
  - west, western
  - repeat, returning, recurring

# Words that point to a column whose name has one of the words of the key.
implied:
  age: old, older, oldest, young, younger, youngest, aged
  weight, mass: heavy, heavier, heaviest, lighter, lightest, weigh, kg, kilo, gram, lbs, stone
  height: tall, taller, tallest, shorter
  duration, length, tenure, term, stay: long, longer, longest, shorter, shortest, lasting, month, shorten, lengthen, extend
  tenure, seniority: stayed, year
  depth: deep, deeper, deepest
  width: wide, wider, narrower
  size, area, amount: big, bigger, biggest, large, larger, largest, smaller, smallest
  price, cost, fare, charge, fee: expensive, cheap, cheaper, cheapest, pay, paid, spend, spent
  income, salary, wage: earn, earner, make, paid, pay, richer, poorer
  debt: owe, owed, owing
  amount: borrow, asking, asked, request, money, worth
  distance: far, farther, further, closer, mile, km
  temperature: hot, hotter, warm, warmer, cold, colder, degree
  speed: fast, faster, slow, slower
  satisfaction: satisfied, happy, happier
  home, residence: live, address
  prior: history, record
  built: newer, constructed
  savings: saved
  jail, prison, sentence: served, locked, imprisoned, jailed, incarcerated
  recidivism, recidivate, reoffend, recid: repeat
  day, time: stay, stayed, long, longer, length, duration

# A column with two or more of these values can be called by the key, whatever its name.
values:
  sex: woman, man, women, men, female, male
  race: african, caucasian, hispanic, asian

# Where a yes/no column is named for one side, the other side means no.
opposite:
  - [single, married]
  - [male, female]
  - [foreign, "native, domestic, local"]
  - [full, part]
  - [urban, rural]
  - [open, "closed, shut"]
  - [pass, "fail, flunk"]
  - [survive, "die, died, perish, drown"]
  - [win, "lose, lost"]

# For a number that comes with a currency and no column.
money: amount, price, cost, fare, charge, fee, income, salary, debt, balance
