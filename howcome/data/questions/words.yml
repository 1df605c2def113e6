# What code has to know of English to read a question. All else is the trained reader's.

function: >-
  a, an, the, this, that, these, those, i, me, my, mine, myself, we, us, our, you, your, yours, he, him, his, she, her,
  it, its, they, them, their, theirs, am, is, are, was, were, be, been, being, do, does, did, have, has, had, having,
  will, would, can, could, shall, should, may, might, must, of, in, on, at, to, for, from, by, with, without, as, into,
  about, per, and, or, but, if, than, then, so, not, no, what, which, who, whom, whose, when, where, why, how, there,
  any, some, all, each, every, please, just, also, very, too, only, still, yet, whether, either, both, such, here
# Common words of other languages, which get a request for English.
foreign: >-
  por, qué, que, porque, cómo, cuál, cuántos, fue, fui, el, los, las, una, mi, es, está, puedo, para, hola, gracias,
  pourquoi, je, suis, été, est, le, les, des, une, mon, quel, quelle, vous, pas, ce, ai, bonjour, merci, combien, qu,
  warum, wieso, ich, wurde, ist, der, das, und, nicht, mein, meine, wie, kann, ein, eine, danke, viele, bitte, perché,
  sono, stato, il, che, mio, mia, cosa, grazie, della, não, foi, meu, minha, você, eu, obrigado, waarom, ik, het, een,
  mijn, niet, werd, hoe, dlaczego, jest, nie, czy, jak, się, varför, jag, är, och, hvorfor, jeg, ikke, neden, niçin,
  bir, benim, nasıl, miksi, mikä, mengapa, kenapa, saya, tidak, apa, kyun, kya, mera, hai, nahi, sao, tôi, không, de, la

# Numbers in words.
cardinals: {
  zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, fourty: 40
}
ordinals: {
  zeroth: 0, first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9,
  tenth: 10, eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16,
  seventeenth: 17, eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30, fortieth: 40, fiftieth: 50,
  sixtieth: 60, seventieth: 70, eightieth: 80, ninetieth: 90, hundredth: 100
}
decades: {
  twenties: 20, thirties: 30, forties: 40, fifties: 50, sixties: 60, seventies: 70, eighties: 80, nineties: 90
}
scales: {hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}
suffixes: {k: 1000, grand: 1000, m: 1000000, mil: 1000000, bn: 1000000000}
times: {once: 1, twice: 2, thrice: 3, couple: 2, dozen: 12}
factor: {
  double: 2, doubled: 2, doubles: 2, doubling: 2, triple: 3, tripled: 3, triples: 3, tripling: 3, quadruple: 4, quadrupled: 4,
  halve: 0.5, halved: 0.5, halves: 0.5, halving: 0.5
}
# In per cent.
share: {half: 50, quarter: 25}

# Units that convert into each other, by their stems.
units:
  - {year: 12, yr: 12, month: 1, mo: 1, mth: 1}
  - {fortnight: 14, week: 7, wk: 7, day: 1}
  - {hour: 3600, hr: 3600, minut: 60, min: 60, sec: 1}
  - {tonn: 1000000, stone: 6350, kg: 1000, kgs: 1000, kilo: 1000, kilogram: 1000, pound: 453.6, lb: 453.6, lbs: 453.6, g: 1, gram: 1}
  - {mile: 1609344, km: 1000000, kilomet: 1000000, kilometr: 1000000, meter: 1000, metr: 1000, inch: 25.4, cm: 10, centimet: 10,
     centimetr: 10, mm: 1, millimet: 1, millimetr: 1}
  - {litr: 1000, liter: 1000, ml: 1}

# Stages of life, as the first age in them and the first beyond. An answer says which ages it took.
ages:
  baby, babies, infant: [null, 2]
  toddler: [1, 4]
  child, children, kid, minor, boy, girl, youngster: [null, 18]
  teen, teenager, teenage, adolescent: [13, 20]
  adult, grown, grownup: [18, null]
  young, youth: [null, 30]
  middle, midlife: [40, 60]
  senior, elderly, pensioner, retiree, retired, old, oap: [65, null]

# The fields whose terms a reader knows, by what they say that they do.
knows:
  medicine: >-
    nurse, doctor, physician, surgeon, medic, paramedic, pharmacist, clinician, midwife, dentist, gp, medicine, medical,
    healthcare, dietitian
  finance: >-
    banker, accountant, economist, actuary, underwriter, loan officer, finance, financial, banking, bank, economics,
    accounting
  law: lawyer, solicitor, attorney, judge, barrister, paralegal, law, legal
  statistics: statistician, data scientist, analyst, statistics, machine learning, data science, mathematician
  engineering: engineer, mechanic, electrician, technician, engineering
  biology: biologist, zoologist, ecologist, vet, biology
  computing: programmer, developer, software, computing, computer science
  education: teacher, teaching, lecturer
  property: estate agent, realtor, real estate, surveyor

# The parts of a picture.
places:
  top: top, upper
  bottom: bottom, lower
  left: left
  right: right
  middle: middle, centre, center
  edges: edges, edge, border, borders, surroundings, background

# In the name of a yes/no column.
bounds:
  ">": geq, gte, gt, ge, over, above, greater, more, least, plus
  "<": leq, lte, lt, le, under, below, less, fewer, most

# Of a table with no times, these words for a time say nothing.
present: now, right, today, this, time, currently, at, the, moment, present, these, days, next, week, month, year, soon, tomorrow

# Advice that is asked for with these is for any other result.
other result: different, flip, lose, opposite, reverse, change the, change my, change this, change it, change its

# Times of day: those with a name, and the hour from which a number before these words counts.
clock:
  hours: {noon: 12, midday: 12, midnight: 0}
  halves:
    0: am, in the morning, o'clock in the morning
    12: pm, in the afternoon, in the evening, at night, o'clock in the afternoon, o'clock in the evening, o'clock at night

# What follows one of these is supposed.
supposing: if, suppose, supposing, imagine, assuming, when

# "A" before a unit is 1 after one of the first, or before one of the second.
bounding: than, over, under, by, least, most, within, above, below
differing: more, less, longer, shorter, older, younger, earlier, later, early, late, heavier, lighter, further, closer

# A condition is denied only beside one of these, a word in "n't", or one that begins with "un" or "non".
denying: >-
  no, not, never, without, w, except, other, others, apart, aside, outside, besides, neither, nor, excluding, exclude, but, lack,
  lacks, lacking, false, zero, 0, none, nobody, nothing, free, off, out, minus, missing, unlike, rather, !=, n, yet, less

# "Twice" multiplies only before one of these.
multiplied: as, the, my, your, his, her, its, our, their, what, that, this, more, over

# Straight before a figure, these make it an amount to add or to take away.
rising: up, rose, rises, rise, grew, grows, increased, increases, gained, climbed
falling: down, fell, falls, dropped, drops, decreased, decreases, shrank
