# Common names of columns. Model-written. "other words for it | an easy name | what it means"; any part may be empty.
# The other words also serve a longer name that ends in the term. The easy name and the meaning need the whole name.
# An easy name means the same as the term. Where there is none that does, the meaning is told instead.
age: old, older, young, younger, years old
sex: gender
gender: sex
race: ethnicity, ethnic group
ethnicity: race, ethnic group
marital status: married, marriage | | whether a person is married
native country: country of origin, home country, nationality | home country | the country that a person comes from
nationality: citizenship, home country
education: schooling, degree, qualification
education level: education, schooling, degree
occupation: job, profession, work | job
job: occupation, profession, work
experience: years worked
dependents: children, kids, dependants | | the people who rely on someone for money or care
children: kids
siblings: brothers, sisters | brothers and sisters
partner: spouse, husband, wife
pregnancies: pregnant, times pregnant
income: salary, earnings, pay, wages, earn | | the money that comes in
salary: income, pay, earnings, wage | pay | the money that is paid for a job
wage: pay, earnings | pay
debt: owe, owed, owing | money owed | the money that still has to be paid back
savings: saved, money saved | saved money | the money that is put away for later
balance: money in the account
loan amount: loan size, amount borrowed, borrow | loan size | the money that is borrowed
credit score: credit rating | | a number for how well someone has paid back money
credit history: credit record, payment history | | the record of how past loans were paid back
credit limit: spending limit | | the most that may be borrowed
interest rate: interest | | the price of borrowing, as a share of the loan
debt to income ratio: debt ratio, DTI | | the money that is owed, compared with the money that comes in
loan to value ratio: LTV | | the size of a loan, compared with the value of what it buys
installment: instalment, repayment | | one of the regular payments on a loan
mortgage: home loan | home loan | a loan for buying a home
collateral: security | | something that the lender may take if a loan is not paid back
capital gain: investment profit | | the profit from selling something for more than it cost
capital loss: investment loss | | the loss from selling something for less than it cost
delinquencies: late payments, missed payments | | the payments that were late or missed
late payments: paid late, missed payments
home ownership: own a home, homeowner
purpose: reason, use
duration: length, how long
term: length, duration
tenure: how long, time with us
contract: agreement
charges: bill, cost, fees, price
price: cost, value
cost: price, expense
value: worth
fare: ticket price, price | ticket price | the price of a ticket
fee: charge, cost
revenue: takings, turnover
discount: reduction, money off
quantity: amount, how many
payment method: way of paying | way of paying
overtime: extra hours | extra hours | the work that is done after the usual hours
satisfaction: happiness, satisfied
attendance: turning up
absences: days missed, absent
GPA: grade point average, grades | average grade | the average of a student's grades
BMI: body mass index | | a number that compares weight with height
body mass index: BMI | | a number that compares weight with height
glucose: blood sugar, sugar | | a kind of sugar
blood sugar: glucose
blood pressure: BP | | the force of the blood as the heart pumps it
heart rate: pulse, heartbeat | heartbeat | the number of times that the heart beats in a minute
cholesterol: blood fat | | a fatty substance in the blood
HbA1c: A1c | | a measure of blood sugar over the last few months
dyspnoea: short of breath, shortness of breath, breathless, out of breath | shortness of breath | trouble breathing
dyspnea: short of breath, shortness of breath, breathless, out of breath | shortness of breath | trouble breathing
insulin: "| | the substance that helps the body use sugar"
hemoglobin: haemoglobin | | the part of the blood that carries oxygen
hypertension: high blood pressure | high blood pressure | blood pressure that is too high
angina: chest pain | | chest pain from too little blood reaching the heart
ECG: EKG, electrocardiogram | | a recording of the heart's electrical signals
family history: runs in the family, relatives
smoker: smoking, smoke, smokes
smoking: smoker, smoke, cigarettes
weight: heavy, heavier, weigh, mass
body mass: weight, mass, heavy, heavier, weigh | weight
mass: weight, heavy, heavier, weigh
height: tall, taller
length: long, longer
width: wide, wider
depth: deep, deeper
thickness: thick, thicker
area: size
size: big, bigger, large, larger
distance: far, how far
speed: fast, faster
quality: standard
condition: state, upkeep
latitude: north, south | | how far north or south a place is
longitude: east, west | | how far east or west a place is
elevation: altitude, height | height of the land | the height above the sea
neighborhood: neighbourhood, district, part of town | part of town
neighbourhood: neighborhood, district, part of town | part of town
zip code: postcode, postal code
population: people, residents, inhabitants | | the number of people who live in a place
households: homes, families | | the groups of people who share a home
bedrooms: beds
bathrooms: baths
living area: floor space, living space, square footage | living space | the floor space that is lived in
lot area: lot size, plot size, land | size of the land | the size of the land that a building stands on
year built: construction year, built
zoning: zone | | the rules on what may be built on a piece of land
basement: cellar
foundation: footing
mileage: miles driven, odometer | distance driven
horsepower: power | | a measure of an engine's power
temperature: warm, cold, hot, heat
humidity: damp, moisture | | the amount of water in the air
precipitation: rain, rainfall | | the rain and snow that fall
rainfall: rain | rain
wind speed: wind, windy
season: time of year
pH: acidity | | a measure of how acid something is; lower is more acid
density: dense
acidity: acid, sour | | how much acid there is
torque: turning force | turning force | the force that makes something turn
