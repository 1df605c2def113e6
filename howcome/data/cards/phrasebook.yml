# How columns of common names are said. Model-written. Only what holds in nearly every table with such a name.
#
# Under what a column holds, and then whom the rows must be (see `rows` in grammar.yml), each entry is
#     names (what the values must be): what is said | a better name | the unit
# In a name, a/b is either word, word? may be left out, X stands for any words and N for a number.
# What is said may use {value}, {name}, its {first}, {second} or {last} word, and {X}. {a X} and {the X} have an
# article if their noun needs one, {a} is the article of what follows, and {per} is "a month" where the name says "monthly".
# A name with no X is tried first. A clipped name, such as "unemprate", is taken for the only one here that it spells.

# "what a yes is; what a no is", where that is not simply its denial.
yes_no:
  patients:
    surgery, chemotherapy, radiotherapy, radiation therapy, immunotherapy, hormone/hormonal therapy, physiotherapy, dialysis, anesthesia, anaesthesia: had {name}
    chemo: had chemotherapy
    transplant, transfusion, blood transfusion, biopsy, bypass, mastectomy, amputation, complication, relapse, recurrence, seizure, fracture, caesarean, cesarean, emergency/urgent admission: had {a} {name}
    elective admission?: had an elective admission
    ventilated, ventilator, mechanical? ventilation: is on a ventilator
    ICU, ICU admission/stay, intensive care: was in intensive care
    aspirin, statin, statins, steroids, steroid, antibiotics, antibiotic, anticoagulants, diuretics, diuretic, beta blockers/blocker, opioids, antidepressants, metformin, warfarin, antivirals: takes {name}
    insulin: takes insulin
    placebo: was given a placebo
    medication, medications, medicated: takes medication
    X medication/medications/medicine/drugs: takes {X} medication
    metastasis, metastases, metastatic: has cancer that has spread; has no cancer that has spread | metastasis
    MI, myocardial infarction, heart attack: has had a heart attack
    prior/previous/past MI: has had a heart attack before
    CHD: has coronary heart disease
    CAD: has coronary artery disease
    CVD: has cardiovascular disease
    CHF: has heart failure
    CKD: has chronic kidney disease
    afib: has atrial fibrillation
    inpatient, outpatient: is {a} {name}
    exercise angina, exercise induced angina: gets angina from exercise
  students:
    urban, rural, suburban: is in {a} {name} area
    first generation, first gen: is a first-generation student
    free/reduced lunch, free school meals, free meals: gets free school meals
    on campus, campus resident: lives on campus
    full time: studies full time; studies part time
    part time: studies part time; studies full time
    activities, extracurricular activities?, extra curricular activities?: does extracurricular activities
    tutoring, tutor, private tutor: has a tutor
    international, transfer, mature, exchange: is {a} {name} student
    honors, honours: is in an {name} program
    school/family support: gets {name}
    repeat, repeated grade/year, held back: repeated a year
    test preparation/prep course?: took a test preparation course
  workers:
    bonus, raise: got {a} {last}
    promotion: was promoted
    manager, management, supervisor: is a manager
    travel, business travel: travels for work
  customers:
    trial, free trial, on trial: is on a trial
    newsletter, newsletter subscriber/subscription/signup: gets the newsletter
    auto renew/renewal, autorenew: has automatic renewal
    auto pay, autopay, automatic payment/payments: pays automatically
    direct debit: pays by direct debit
    paperless: has paperless billing
    app, mobile app, app user, online/mobile banking: uses {a name}
    premium, corporate, repeat, returning, loyal, prepaid: is {a} {name} customer
    loyalty, loyalty program/programme/scheme: is in the loyalty program
  people:
    female, woman: is female; is male
    male, man: is male; is female
    married, marriage, marital: is married
    never married: has never been married; has been married
    cohabiting, cohabit, cohabitation: lives with a partner
    lives? alone: lives alone
    widow, widower, widowed: is widowed
    single parent/mother/father: is {a} {name}
    black: is Black
    white: is white
    asian: is Asian
    caucasian: is Caucasian
    hispanic: is Hispanic
    latino: is Latino
    indigenous: is Indigenous
    african american, african-american: is African-American
    nonwhite, non white, non-white: is not white; is white
    minority, ethnic minority: belongs to a minority
    catholic: is Catholic
    protestant: is Protestant
    muslim: is Muslim
    jewish: is Jewish
    christian: is Christian
    democrat: is a Democrat
    republican: is a Republican
    foreign born, born abroad: was born abroad
    native born: was born in the country
    citizenship: is a citizen
    senior: is a senior
    urban residence/resident/area?, lives in? urban area?: lives in an urban area
    rural residence/resident/area?, lives in? rural area?: lives in a rural area
    suburb, suburban, suburbs: lives in a suburb
    city, lives in? city: lives in a city
    metro, metropolitan area?, metro area, smsa, msa: lives in a metropolitan area
    south, west, east, north, northeast, northwest, southeast, southwest, midwest: is in the {name}
    union, union member/membership, unionized, unionised, trade union: is in a union | union membership
    self employed/employment, self-employed: is self-employed
    employment, in? work, working: works
    unemployment, unemployed: is unemployed
    in? labor/labour force participation?, lfp: is in the workforce
    full time, full-time: works full time
    part time, part-time: works part time
    overtime, nights, night shifts, shifts, weekends, remotely: works {name}
    night shift: works night shifts
    shift work/worker: works shifts
    remote work/working?, work/works/working from home, wfh, telework: works from home
    public/private sector: works in the {name}
    blue/white collar: has {a} {name} job
    manufacturing, construction, agriculture: works in {name}
    military, military service: has served in the military
    got/received bonus/raise/promotion: got {a} {last}
    job training: had job training
    pension, mortgage, loan, housing/personal/home/car/student/auto loan, credit/debit/loyalty card, bank/checking/savings/current account, overdraft, guarantor, cosigner, co signer/applicant, coapplicant, scholarship, grant, smartphone, computer, laptop, passport, driving/driver's licence/license, disability, learning disability, personal trainer, smart meter, college/university/bachelor's/master's/graduate degree, PhD, criminal/police record, X grant: has {a} {name}
    financial aid, student aid, welfare, benefits, food stamps, child support, unemployment benefits, social security, public assistance: gets {name}
    medicaid: is covered by Medicaid
    medicare: is covered by Medicare
    HMO: belongs to an HMO
    health/private/life/car/home/travel/dental insurance, health/private cover/coverage, stock options, savings, investments, debts, arrears, learning disabilities, special needs, young children/kids: has {name}
    own/owns home/house, home owner/ownership/own, homeownership, owner occupier/occupied, own/owns property: owns their home | home ownership
    own/owns car/vehicle, car/vehicle owner/ownership: owns {a} car | car ownership
    rent, rents, renting: rents their home
    first time buyer, first time home buyer: is a first-time buyer
    EV, electric car/vehicle: has an electric car
    high school graduate/graduation/diploma, graduated high school, high school completion/completed: finished high school | high school graduation
    high school dropout: dropped out of high school
    college/university graduate: is {a} {name}
    college, college education/educated, attended college: went to college
    no degree: has no degree; has a degree
    Catholic/private/public high? school: went to {a} {name}
    smoke, smokes, smoking, cigarettes, tobacco use?, smoking status, current smoking: smokes
    ever smoked/smoker, smoking history: has smoked; has never smoked
    former/ex/past smoker: used to smoke; is not a former smoker
    alcohol use/consumption/intake, drink, drinks, drinking: drinks alcohol
    heavy drinker/drinking, heavy alcohol use/consumption?: drinks heavily
    drug use/user, drugs use: uses drugs
    marijuana use?, cannabis use?, cocaine use?, heroin use?: has used {first}
    physical activity, physically active, exercise, regular exercise: exercises
    sport, sports: does {name}
    contraception, contraceptive use?: uses contraception
    breastfeeding, breastfed: breastfed
    seatbelt, seat belt, belted: wore a seat belt
    helmet: wore a helmet
    glasses: wears glasses
    pregnancy: is pregnant
    menopause, postmenopausal, post menopausal: is past the menopause
    vaccine, vaccination: is vaccinated
    obesity: is obese
    death, dead, deceased, mortality: died; survived
    hospitalized, hospitalised, hospitalization, hospitalisation: was in hospital
    good/poor/bad/excellent/fair health: is in {name}
    difficulty walking/breathing/sleeping/swallowing/hearing/seeing: has {name}
    high blood pressure/sugar, high cholesterol, low blood pressure/sugar, chest/back/joint/abdominal pain, shortness of breath, weight loss, hearing loss, heart failure, kidney/renal/liver failure, atrial fibrillation, COPD, HIV, AIDS, ADHD, PTSD: has {name}
    alcoholism, anxiety, depression, insomnia, fatigue, nausea, vomiting, dizziness, diarrhea, diarrhoea, constipation, wheezing, itching, swelling, bleeding, jaundice, edema, oedema, ascites, sepsis, pneumonia, bronchitis, hepatitis, cirrhosis, tuberculosis, malaria, influenza, flu, eczema, psoriasis, osteoporosis, gout, glaucoma, retinopathy, neuropathy, schizophrenia, autism, migraine, migraines, headaches, symptoms, complications, palpitations, chills, dyspnea, dyspnoea, pain: has {name}
    fever, cough, rash, headache, sore throat, runny nose, ulcer, tumor, tumour, pacemaker, stent, catheter, chronic condition/illness/disease: has {a} {name}
    stroke, prior/previous stroke: has had a stroke
    family history: has a family history of it
    family history of? X: has a family history of {X}
    prior/previous/past default/defaults, default history: has defaulted before; has never defaulted
    default, defaulted: has defaulted
    bankruptcy, bankrupt, prior/previous bankruptcy: has been bankrupt
    delinquent, delinquency, past due, in arrears: is behind on payments
    prior/previous/past loan/claim/accident/injury/conviction/arrest/fracture/transplant/admission/pregnancy: has had {a} {last} before
    prior/previous/past surgery/treatment/therapy/chemotherapy/cancer: has had {last} before
    arrest, arrested: was arrested
    conviction, convicted: was convicted
    parole, probation: is on {name}
    prison, jail, incarcerated, incarceration: has been in prison
    poverty, in poverty, below poverty line?: lives in poverty
    homeless, homelessness: is homeless
    complain, complaint, complained: complained
    made/filed claim: made a claim
    vote, voted, turnout: voted
    referred, referral: was referred
    promoted: was promoted
    treat, treated: is in the treatment group
    X taken: took {a X}
    decision maker: is a decision maker
    opt/opted in: opted in
    opt/opted out: opted out
  homes:
    AC, aircon, air conditioning/conditioner/con, airconditioning: has air conditioning
    central air, central AC, central air conditioning: has central air conditioning
    gas/central/electric/oil/underfloor heat/heating: has {first} heating
    full/finished basement, recreation/guest/utility/dining/laundry/storage room, swimming pool, hot tub, heat pump, dishwasher, washer, dryer, washing machine, patio, deck, sauna, doorman, conservatory, loft, cellar, shed, carport, fence, sea/ocean/lake/mountain/water/city view, smart meter, thermostat, alarm system, kitchen, bathtub: has {a} {name}
    double glazing, solar panels, insulation, hardwood floors, laundry, storage, security, broadband: has {name}
    solar: has solar panels
    waterfront, water front: is on the waterfront
    corner lot?: is on a corner
    new build/construction, newly built: is newly built
    condo, condominium: is a condominium
    detached, colonial, vacant, renovated, remodeled: is {name}
  things:
    automatic, automatic transmission: has an automatic gearbox
    manual transmission: has a manual gearbox
    cruise control?: has cruise control
    leather seats?: has leather seats
    airbag, sunroof, turbo, spoiler, touchscreen, touch screen, camera, attachment, logo, photo, warranty: has {a} {name}
    airbags, alloy wheels, power steering, navigation, bluetooth, GPS, four/all wheel drive, free shipping/delivery: has {name}
    diesel: runs on diesel
    electric, hybrid, imported, domestic, foreign, refurbished, handmade, waterproof, wireless, fragile, perishable, hazardous, overloaded, recurring, contactless: is {name}
    express shipping/delivery?: was sent by express delivery
    in stock, on sale, on promotion, under warranty: is {name}
    promotion: has a promotion
    accident history, previous/prior accident: has been in an accident
    online order/transaction/purchase: was made online
    gift: is a gift
    delivered/arrived/shipped late/early: was {name}
    new device/address/card/merchant/location: involves {a} {name}
  any:
    treatment group?, trt: is in the treatment group
    control group: is in the control group
    on time: is on time; is late
    X damage: has {name}
    with X: has {a X}
    X allowed: allows {a X}
    X accepted: accepts {a X}
    X included: includes {a X}
    X needed/required: needs {a X}
    X added/applied/detected/done/found/fitted/given/installed/issued/observed/performed/provided/recorded/removed/replaced/reported/sent: had {a X} {last}
    low birth weight, low birthweight: has a low birth weight
    premature, preterm: was born early

# A yes that is said of something other than the row.
statement:
  any:
    weekend: it is the weekend
    weekday, workday, working day, public/bank/school? holiday: it is {a} {name}
    night, nighttime, dark: it is night
    daytime, daylight: it is daytime
    rush/peak hour: it is {name}
    raining, snowing, sunny, windy, cloudy, foggy, summer, winter: it is {name}
    someone/somebody/anyone/anybody X: someone is {X}
    X open/closed/shut/empty/full/locked/occupied/running/present/available/valid/overdue: the {X} is {last}
    HVAC/heating/heater/boiler/fan/light/pump/alarm/engine/AC/cooling on/off: the {first} is {last}
    X up to date: the {X} is up to date

# What a yes foretells, where it is not as under `yes_no`. These also say what a class of that name is.
outcome:
  students:
    retained, retention, persisted: stays enrolled; drops out
  patients:
    no show, no-show, missed appointment: misses the appointment; comes to the appointment
    relapse, recurrence, recur, recurred: has a relapse
    remission: goes into remission
    in? hospital death/mortality: dies in hospital
  people:
    high school graduate/graduation/diploma, graduated high school: finishes high school
    no show, no-show: fails to show up; shows up
    claim, made/filed claim: makes a claim
    purchase, purchased, bought, buy: makes a purchase
    complaint, complain, complained: complains
    bankruptcy, bankrupt: goes bankrupt
    delinquent, delinquency: falls behind on payments
    charged off, charge off, written off: has the loan written off
    fully paid, paid off, paid in full: pays in full
    turnover, voluntary turnover/termination: leaves
    arrest, rearrest, rearrested: is arrested
    vote, voted, turnout: votes
    stroke, heart attack, accident, fall, crash: has {a} {name}
    tip, tipped: leaves a tip
    placed, placement: is placed
    college: goes to college
    employed, employment: is employed
  things:
    breakdown, broke down: breaks down
    defect, defective, faulty: is faulty
    late delivery, delivered late: is delivered late
    return: is returned
    outage: has an outage
    anomaly: is an anomaly
  any:
    churn, churned, attrition, exit, X churn/churned/attrition: leaves; stays
    leave, left, exited: leaves; stays
    retention, retained, stay, stayed: stays; leaves
    death, dead, deceased, mortality, die, died: dies; survives
    survival, alive: survives
    acceptance: is accepted
    admission, admit: is admitted
    attendance: attends
    cancellation: is cancelled
    completion: completes
    conversion: converts
    delay: is delayed
    dropout: drops out
    eligibility: is eligible
    enrollment, enrolment: enrolls
    failure: fails
    germination: germinates
    graduation: graduates
    occupancy: is occupied
    promotion: is promoted
    readmission, readmit: is readmitted
    recidivism: reoffends
    recovery: recovers
    renewal: renews
    repayment: repays
    resignation: resigns
    response: responds
    subscription: subscribes
    success: succeeds
    default: defaults
    rain, snow: has {name}
    high/medium/moderate/low risk: is at {name}
    good/bad/poor risk: is {a} {name}
    fraud reported/flagged: is {last} as fraud

# What is said of any value that fits, or "some, values=what is said; others=…".
# The values may have to be adjectives, nouns, jobs, names, codes, or in a list of grammar.yml.
category:
  patients:
    treatment, therapy, drug, medication, treatment arm/group, arm, prescription, trt, regimen: placebo=was given a placebo; control=is in the control group; treatment, treated, active=is in the treatment group; none, no treatment=had no treatment; observation, observation only=was only observed | treatment
    treatment, drug, medication, treatment arm/group, prescription (medicines): was given {value}
    admission, admit, type of admission: emergency=came in as an emergency; elective, planned=had an elective admission; urgent=had an urgent admission | type of admission
    discharged to, discharge destination/disposition: home=was sent home | discharge destination
    hospital, site, study site, centre, center, clinic (names): was treated at {value}
    hospital, site, centre, center, clinic (codes): was treated at {name} {value}
    blood group?: has blood group {value} | blood group
  students:
    major, subject, field of study, course of study: studies {value}
    program, programme, track, stream (adjectives): is in the {value} {name}
    school, class (codes): is in {name} {value}
  workers:
    department, division, industry, sector (adjectives): works in the {value} {name}
    department, division, team, office, branch, store, site (codes): works in {name} {value}
    department, division, industry, sector: works in {value}
    shift: works the {value} shift
    work arrangement/mode/location: remote=works remotely; hybrid=works partly from home; on site, onsite, office, in office=works on site
    education field, field of study: studied {value} | field of study
  people:
    sex, gender: male, man=is male; female, woman=is female; boy, girl=is {a} {value}
    race, ethnicity, ethnic group, race or ethnicity: black=is Black; white=is white; asian=is Asian; hispanic=is Hispanic; latino=is Latino; caucasian=is Caucasian; african american=is African-American; native american=is Native American; nonwhite, non white, not white=is not white; mixed=is of mixed race
    religion: catholic=is Catholic; protestant=is Protestant; muslim=is Muslim; jewish=is Jewish; christian=is Christian; hindu=is Hindu; buddhist=is Buddhist; none, no religion=has no religion
    party, political party, party affiliation/identification: democrat, democratic=is a Democrat; republican=is a Republican; independent=is an independent
    marital/family/relationship/civil status: widow, widower=is widowed | marital status
    home ownership, homeownership, housing tenure/status?, home, tenure, residence status: rent, rents, rented, renter, renting, tenant=rents their home; own, owns, owned, owner, owns the home=owns their home; mortgage=has a mortgage; parents, with parents=lives with their parents
    residence, area, area of residence, place of residence, urban residence?, rural, locality, location, region of residence, community, setting, home location: urban=lives in an urban area; rural=lives in a rural area; suburban, suburb=lives in a suburb; city=lives in a city; town=lives in a town; village=lives in a village | type of area
    address: urban=lives in an urban area; rural=lives in a rural area
    dwelling, housing, home, residence, accommodation: house, flat, apartment, bungalow, condo, caravan, mobile home=lives in {a} {value}; detached, terraced, semi detached=lives in {a} {value} house
    education level?, level of education, highest education/degree/qualification, highest education level, highest level of education, degree, qualification, educational attainment, schooling: none, no qualification, no qualifications, no degree=has no qualifications; less than high school, high school drop out, high school dropout=did not finish high school; high school, hs grad, high school graduate, high school diploma=has a high school education; some college=has some college education; bachelor, bachelors, bachelor's, bachelor's degree, bsc=has a bachelor's degree; master, masters, master's, master's degree, msc=has a master's degree; phd, doctorate=has a PhD; degree, college degree, university degree, graduate degree, postgraduate degree=has {a} {value}; primary, secondary, tertiary, college, university, postgraduate, vocational=has {a} {value} education; higher education=has had higher education
    smoking status/history?, smoker, smoke, tobacco use: never, never smoker=has never smoked; former, ex, past, quit, formerly=used to smoke; current, currently, smoker=smokes; non smoker, nonsmoker=does not smoke; heavy, light, occasional, regular=is {a} {value} smoker
    health status?, general health, self rated health, self-rated health, overall health (grades): is in {value} health
    employment status?, job, work, job status, work status: full time, employed full time, fulltime=works full time; part time, employed part time, parttime=works part time; student=is a student; permanent job, part time job, full time job, temporary job=has {a} {value}
    exercise frequency?: never, rarely, seldom, sometimes, often={value} exercises; daily, weekly, monthly, regularly, occasionally, frequently=exercises {value}
    business? travel frequency?: non travel=does not travel; never, rarely, seldom, sometimes, often={value} travels; regularly, occasionally, frequently=travels {value}
    alcohol use/consumption?, drinking frequency?: never, rarely, seldom, sometimes, often={value} drinks alcohol; daily, weekly, regularly, occasionally, frequently=drinks alcohol {value}
    payment method/mode?, method/mode of payment: pays by {value}
    job, employment, work (terms_of_work): has {a} {value} job
    job title, position, rank, academic rank, X? job/occupation/profession/role (jobs): is {a} {value}
    job, occupation, profession, employment, work, education, party, group, class, X? status/history/segment/role (sorts_of_people): is {a} {value}
    job, occupation, profession, employment, work, age group/class/category, weight/BMI group/class/category, menopause, X? status (states_of_people): is {value}
    age group/band/bracket/range/category/class? (bands): is aged {value} | age group
    school, college, university (adjectives): goes to {a} {value} {name}
    X? subscription/membership/account (adjectives): has {a} {value} {name}
    country/city/state/region of residence, home city/town/state (names): lives in {value}
    region, region of residence (directions): is in the {value}
    country, state, city, province, county, geography (names): is in {value}
    passenger/travel/ticket/cabin class: first, second, third, business, economy, 1st, 2nd, 3rd=is in {value} class
    port of embarkation, embarked (names): boarded at {value} | port of boarding
    language, native/first/home language (names): speaks {value}
    loan purpose, purpose of loan, purpose: car, new car, used car, house, wedding, vacation, holiday, business, small business=wants the loan for {a} {value}; education, furniture, repairs, home improvement, debt consolidation, moving=wants the loan for {value}
    travel/transport/commute mode, mode of transport/travel: car, bus, train, plane, air, bike, bicycle, rail, taxi, subway=travels by {value}; walk, walking, foot=walks
    choice, X choice/chosen, chosen X (names): chooses {value}
    brand/product purchased/bought (names): buys {value}
    vote, voted for, candidate voted for (names): votes for {value}
    risk level/group/category/band/class? (grades): is at {value} risk
  things:
    payment method?, method of payment: was paid for by {value}
    size (adjectives): is {value}
    sex: male, female=is {value}
    age class/group?: adult, juvenile=is {a} {value}; immature, young, old=is {value}
    city, town, country, county, borough, state, province, continent, neighborhood, neighbourhood (names): is in {value}
    species, breed, make (nouns): is {a} {value}
    brand, manufacturer (names): is made by {value}
    material: is made of {value}
    fuel: diesel, petrol, gas, gasoline, electricity, hydrogen=runs on {value}; electric=is electric; hybrid=is a hybrid
    transmission, gearbox: automatic, manual=has {a} {value} gearbox
    condition (grades): is in {value} condition
    X? building/property/dwelling/house/home/vehicle/body (sorts_of_things): is {a} {value}
    furnishing status?, furnished: furnished, unfurnished, semi furnished=is {value} | furnishing
    mode of shipment, shipping/shipment/ship mode/method: air, road, rail, sea, ship, truck, courier, post=is sent by {value}; flight=is sent by air
  any:
    X? contract/plan/tariff/lease/package/diet: is on {a} {value} {name}
    colour, color (adjectives): is {value}
    nationality, origin, citizenship (nationalities): is {value}
    native/home country, country of origin/birth, birthplace, origin (names): is from {value}
    X service, X? insurance/heating/delivery/shipping/billing: has {value} {name}
    district, region, zone, area, ward, county, state, group, cluster, segment, block, batch (codes): is in {name} {value}
    insulation, motivation, ventilation, lighting, visibility, attendance (grades): has {value} {name}
    socioeconomic status, socio economic status, SES: "| socioeconomic status"
    ethnicity, occupation, marital status, education, religion, nationality, department, category, location, treatment, diagnosis, severity, priority, school type, age group, income group, employment status: ""

# The same, for the classes of what is predicted.
class:
  no one:
    breed, cultivar, genre, genus, kind, species, type, variety (nouns): is {a} {value}
  any:
    condition, diagnosis, disease, disorder, fault, illness (nouns): has {value}
    X? risk: high, medium, moderate, low=is at {value} {name}; good, bad, poor=is {a} {value} {name}
    X? quality/satisfaction/performance/credit/demand/income/priority/severity/engagement/yield/sales/value (grades): has {value} {name}

# What is said of any value. An empty entry only vouches for the name.
# The values may have to be a `count`, a `label`, in a unit of `time` or `money`, in any `unit`, or all at least 0 and at most A..B.
number:
  patients:
    length of hospital? stay, time in hospital, hospital stay (time): stayed {value} in hospital | length of stay
    medications, medicines, drugs, prescriptions (count): takes {value} {name}
    X? procedures/operations/surgeries/admissions/transfusions/tests (count): has had {value} {name}
    outpatient, inpatient, emergency (count): has had {value} {name} visits | {name} visits
    positive nodes, positive lymph nodes (count): "| positive lymph nodes"
    creatinine, bilirubin, albumin, hemoglobin, haemoglobin, hematocrit, haematocrit, lactate, potassium, calcium, urea, ferritin, troponin, triglycerides, cortisol, testosterone, copper, chloride, bicarbonate, magnesium, uric acid, alkaline phosphatase, serum X: "| {name} level"
    platelets, platelet, platelet count: "| platelet count"
    white blood cells, white blood cell count, white cell count: "| white blood cell count"
    red blood cells, red blood cell count: "| red blood cell count"
    blood oxygen, spo2, oxygen saturation (90..100): "| blood oxygen | %"
    ejection fraction (40..100): "| | %"
    tumor/tumour size/stage/grade/thickness, cancer/disease stage, viral load, pain score/level, performance status/score, ejection fraction: ""
    year of diagnosis, diagnosis year (1900..2100): was diagnosed in {value} | year of diagnosis
    follow-up time, follow up time: "| follow-up time"
  students:
    math, maths, mathematics, science, english, reading, writing, history, physics, chemistry, biology, verbal, language (20..1000): "| {name} score"
    SAT, SAT score (400..2400): "| SAT score"
    ACT, ACT score (20..36): "| ACT score"
    high school GPA, college GPA, high school rank/percentile: ""
    time studied, study time, time spent studying (time): studies for {value} | study time
    failures, failed classes/courses, past failures (count): has failed {value} classes | failed classes
    credits attempted/earned/completed (count): has {last} {value} credits
    attendance (50..100): "| | %"
  workers:
    previous employers/companies (count): has worked at {value} other companies | past employers
    salary hike/increase, pay rise/raise, percent raise (5..100): got a pay rise of {value} | pay rise | %
    distance from home, distance to work/office, commute distance (unit): lives {value} from work
  people:
    age (17..110): is {value} years old
    inc: "| income"
    inc squared, income squared: "| income squared"
    ed (17..29): has {value} of education | education | years
    age squared, age square, age sq: "| age squared"
    experience squared/square/sq: "| experience squared"
    age at X (17..110): was {value} years old at {X}
    age at X (time): was {value} old at {X}
    year of? birth, birth year, year born (1900..2100): was born in {value} | year of birth
    tenure (time): joined {value} ago
    work/job? experience, working years (15..65): has {value} of work experience | work experience | years
    education, schooling (17..29): has {value} of {name} | | years
    service (time): has {value} of service | length of service
    X? experience/education/schooling/training/service (time): has {value} of {name}
    mother's/father's/husband's/wife's/spouse's/parent's education/schooling (12..29): "| | years"
    mother's/father's/husband's/wife's/spouse's/partner's age (17..110): "| | years"
    mother's/father's/husband's/wife's/spouse's education/age/income/wage/hours, family/household income/size, net worth, hourly wage, body fat, waist circumference/size, IQ, IQ score, verbal IQ: ""
    work/working? hours per week, weekly work/working? hours, hours worked per week, work/working time per week, time worked per week (30..168): works {value} a week | weekly working time | hours
    sleep time/duration, sleep hours, hours of? sleep, sleep, time slept (7..16): sleeps {value} | sleep time | hours
    sick/vacation/leave days (count): took {value} {name}
    commute time, commute, commuting time (time): commutes for {value} | commute time
    time married (time): has been married for {value}
    time licensed (time): has had a licence for {value}
    time since X? PhD/degree/diploma/licence/license (time): got their {last} {value} ago
    time since graduation (time): graduated {value} ago
    time since diagnosis (time): was diagnosed {value} ago
    time since last? login (time): last logged in {value} ago
    time since last? purchase/order/payment/donation/claim (time): made their last {last} {value} ago
    time to end of? contract, time left on/in contract (time): has {value} left on their contract
    time at/in job, time at/in address (time): has spent {value} {second} their {last}
    time spent X (time): has spent {value} {X}
    income, salary, wage, wages, pay, earnings (money): earns {value} {per}
    charge, charges, fee, fees, bill, premium (money): is charged {value} {per}
    rent (money): pays {value} {per} in rent
    debt (money): owes {value}
    savings (money): has {value} in savings
    height (unit): is {value} tall
    family size, people in the? family (1..30): is in a family of {value}
    household size, people in the? household (1..30): is in a household of {value}
    cigarettes per day, daily cigarettes (count): smokes {value} cigarettes a day | cigarettes a day
    drinks per day/week (count): has {value} drinks a {last}
    daily steps, steps per day (count): walks {value} steps a day | steps a day
    pregnancies, births, affairs, marriages, abortions, miscarriages, jobs held (count): has had {value} {name}
    kids/children at? home (count): has {value} children at home | children at home
    living children (count): ""
    doctor/physician/hospital/GP/office/emergency? visits (count): had {value} {name}
    X? purchases/orders/claims/payments/calls/complaints/transactions/bookings/donations/withdrawals made (count): made {value} {name}
    heart rate, resting/maximum heart rate, pulse (80..250): "| | bpm"
    systolic (100..300): "| systolic blood pressure"
    diastolic (60..200): "| diastolic blood pressure"
    socioeconomic status, socio economic status, SES: "| socioeconomic status"
    recency: "| time since the last purchase"
    general health, stress, anxiety, depression, happiness, motivation, self esteem, wellbeing, confidence, loneliness, engagement, work life balance: "| {name} score"
  homes:
    bathrooms, baths, floors, stories, storeys (1..12): has {value} {name}
    full/half bathroom/bathrooms (count): "| {first} bathrooms"
    garage, garages, garage cars/spaces/places (count): has {value} garage spaces | garage spaces
    parking, parking spaces/spots (count): has {value} parking spaces | parking spaces
    accommodates (count): has room for {value} guests | guests
    minimum nights (count): has a minimum stay of {value} nights | nights of the minimum stay
    year remodeled/renovated (1900..2100): was {last} in {value}
    lot size/area/frontage, living area, floor area, basement/garage area: ""
  goods:
    price, cost (money): costs {value} {per}
    distance driven (unit): has been driven {value}
    odometer: "| odometer reading"
    model year, year of manufacture (1900..2100): "| model year"
  things:
    length (unit): is {value} long
    width (unit): is {value} wide
    depth (unit): is {value} deep
    height (unit): is {value} high
    wing, tail, bill, beak, leg, foot, ear, head, skull (unit): "| {name} length"
    operating/running/run/engine time/hours (time): has run for {value}
    time since last? maintenance/service/inspection/overhaul/repair/cleaning (time): had its last {last} {value} ago
    distance from home: ""
  any:
    age (time): is {value} old
    weight, mass, body weight/mass (unit): weighs {value}
    year built/sold/made/manufactured/founded/opened/installed/released/published/registered/hired/planted (1500..2200): was {last} in {value}
    year of X (1900..2100): ""
    year joined/graduated/started/retired (1500..2200): "{last} in {value}"
    time since the? last X (time): had their last {X} {value} ago
    time at/in/with/on X (time): has spent {value} {second} {the X}
    last X days/weeks/months/years (time): had their last {X} {value} ago
    page/product/video/profile views (count): has {value} {name}
    district, region, zone, ward, county, state, cluster, class, precinct (label): is in {name} {value}
    school, site, hospital, clinic, store, branch (label): is at {name} {value}
    X? ID/code/identifier/postcode (label): ""
    time as X (time): has been {a X} for {value}
    time employed/unemployed/insured/retired/registered/listed/enrolled/active/inactive/overdue (time): has been {last} for {value}
    distance to/from X (unit): is {value} from {the X}
    X in the? last/past N days/weeks/months/years, X last/past year/month/week (count): had {value} {name}
    X in N days/weeks/months/years (count): had {value} {name}
    interest rate, APR, unemployment/inflation/poverty/tax/literacy/graduation/vacancy/occupancy rate (3..100): "| | %"
    relative? humidity, credit/revolving utilization/utilisation, loan to value ratio (20..150): "| | %"
    revolving balance/utilization, monthly/annual recurring revenue, average daily rate, unemployment/inflation/poverty/tax/crime/murder/birth/death/fertility/growth/exchange/interest rate, life expectancy, infant mortality, GDP, GDP per capita, per capita income, income per capita, average/median/total income, population density, consumer price index, total/average expenditure/enrollment/experience/exports, student teacher ratio, class size, test/math/reading/science/exam score, dew point, wind gust/speed/direction, birth weight, list/sale/unit price, market share/value, lead time, net promoter score: ""
    log wage/income/salary/earnings/price/sales/population/rent/assets/expenditure/GDP (-5..30): "| {last} on a log scale"
    log family income (-5..30): "| family income on a log scale"
    cpi: "| consumer price index"
    FICO, FICO score (600..900): "| credit score"
    NPS: "| net promoter score"
    day, day of the? month (28..31): "| day of the month"
    hour, hour of the? day (20..24): "| hour of the day"
