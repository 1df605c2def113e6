# Model-written word lists that shape answers. A plural matches its singular.

# A card that has one of these words, or whose field is medicine, is about a death or an illness.
grave: >-
  death dead died die dying fatal fatality mortality survive survived survival survivor deceased killed casualty suicide
  disease illness sick cancer tumour tumor malignant stroke infection injury injured diagnosis symptom patient hospital
  diabetes tuberculosis sepsis dementia overdose relapse lung

# Its analogies come from these domains and topics while any are left, unless the reader likes or asks for another.
sober: weather transport gardening

# And they have none of these words.
light: beach splashed school picnic holiday bike

# Where one of these is estimated, "what can I do?" asks for less of it.
unwanted: >-
  delay wait waiting lateness duration stay downtime cost charge expense bill fee premium debt loss damage claim risk
  error defect failure fault waste emission pollution consumption usage severity progression pain absence absenteeism

# The noun that a number's name is about tells how it is compared: a bigger size, a longer time, a higher rate.
size: size area volume capacity space displacement
length: time duration length term delay wait distance period stay
measure: >-
  age altitude amount average concentration count density depth diameter elevation fraction frequency height humidity
  limit mass mean median number percentage pressure price probability proportion rate ratio share speed temperature thickness
  total value weight width horsepower mileage population margin dose utilization
# These are measures too, and at 0 one has none.
money: balance bill budget charge cost debt deposit expenditure fare fee gain income loss pay premium rent revenue salary spend spending tax wage
# These are no amounts, but which way is higher is not in doubt.
mark: index level ph score temperature

# What is predicted needs no quotation marks under one of these names, though they leave its meaning open.
labels: category class grade group kind level status type
# Of a person too, these need "the": "what counts most is the interest rate", but "… is age".
counted: >-
  amount arm cost count district duration fee index level number period price program rate rating ratio region score site time type
  volume wage
# These say nothing of what is predicted.
no_targets: decision label labels outcome output prediction response result
# A name that is about one of these is not said with "your" or "its",
unowned: date day hour month quarter season weather weekday year
# nor, of a person, one of these.
unowned_by_people: cause cost density distance duration frequency latitude length longitude price unemployment
# A reason that is about one of these is followed by a caveat.
descent: afam african black caste colour color ethnic ethnicity hispanic minority nationality race religion white
sexes: female gender male sex
