# Words that tell what a question about a table of moments is after.

past tense: was, were, did, had, wasn't, weren't, didn't, wasnt, didnt, came, went, happened, been
future tense: will, won't, wont, it'll, we'll, i'll, what'll, gonna, going to, forecast, outlook, expect, expected, plan, due
present tense: is, are, isn't, isnt, aren't, why's, whys, what's, whats, it's, how's, hows
supposing: if, would, suppose, supposing, imagine, assume, assuming, pretend, rerun, instead

# Times.
only a time: >-
  today, tonight, yesterday, tomorrow, overnight, noon, midday, midnight, morning, afternoon, evening, night, monday,
  tuesday, wednesday, thursday, friday, saturday, sunday, christmas, easter, eve, ago, tmrw, yday, tues, weds, thurs,
  lunchtime, teatime, bedtime, clocks, january, february, april, june, july, august, september, october, november, december,
  mornings, afternoons, evenings, nights, weekend, weekends, weekdays, mondays, tuesdays, wednesdays, thursdays, fridays,
  saturdays, sundays, now, currently, current, rn, atm, lately, fortnight, pm, o'clock, yesterdays, todays, tomorrows, tonite
a day: today, yesterday, tomorrow, monday, tuesday, wednesday, thursday, friday, saturday, sunday
around a time: >-
  at, on, in, of, the, for, from, around, about, during, over, through, throughout, just, like, approximately, roughly,
  exactly, all, whole, entire, so, far, yet, time, and, that, this, middle, sharp, early, late, ish, by, or, say, maybe, round
before an hour: at, about, around, from, until, till, to, by, since, before, after, and, past, half, meant, mean, like, for, than, no, ok, say
beside a bare time: >-
  and, what, how, about, no, sorry, oops, i, mean, meant, said, it, was, is, it's, that's, ok, okay, oh, um, er, well, then,
  please, dear, love, think, actually, try, same, for, thanks, thank, you, so, again, instead

# Results and states.
at rest: off, idle, standby, stopped, closed, shut, normal, none, ok, no, 0, false, not flagged, inactive
at full speed: boost, high, max, maximum, turbo, full, fast
made: pv, solar, yield, generation, generated, gen, production, produced, output, export, panel, panels
tallies: count, openings, opens, cycles, starts, flushes, events, visits, pulses, minutes, seconds
no tally: longest, highest, max, since, people, average, price, per, level, depth, height
of a forecast: forecast, estimat, predict, expect, model, guess, think, thought, score

# Places. Those on one line of `rooms` may be one room.
rooms: >-
  living room/lounge/sitting room/front room, basement/cellar, attic/loft, study/office, nursery/baby's room/baby room,
  utility/laundry/utility room, hall/hallway/corridor, toilet/loo/cloakroom, conservatory/sunroom, guest room/spare room,
  kids room/kids bedroom/children's room/children's bedroom, master bedroom/main bedroom/our bedroom, garden/yard, lawn/grass,
  kitchen, bathroom, ensuite, bedroom, dining room, playroom, garage, shed, workshop, porch, landing, pantry, greenhouse,
  barn, annexe, gym, den, upstairs, downstairs
outside: outside, outdoor, outdoors, out, external, ambient, weather, ext
weather: rain, wind, cloud
a place: room, place, area, zone, meter
leaving out: except, apart, besides, excluding, without, else

# They name no column, and tell nothing that a cue below doesn't.
plain: >-
  get, gets, got, getting, go, goes, went, gone, come, comes, came, coming, back, make, makes, made, making, take, took, put,
  set, give, tell, show, say, says, said, know, see, look, looks, looking, like, think, want, need, let, keep, keeps, kept, stay,
  stayed, left, happen, happened, happens, happening, doing, done, turn, turned, switch, switched, reach, reached, hit, drop,
  dropped, fall, fell, rise, up, down, out, over, under, above, below, again, actually, really, exactly, roughly, around, now,
  right, well, ok, okay, oh, so, um, hi, hello, hey, thanks, thank, sorry, pls, plz, dear, love, one, ones, thing, things, bit,
  time, times, hour, hours, hrs, minute, minutes, min, mins, day, days, week, weeks, month, much, many, long, lot, level, state,
  status, reading, readings, figure, figures, number, value, amount, room, rooms, house, home, flat, place, far, same, other,
  though, even, quite, whole, through, anything, something, everything, mean, meant, check, much, total, average, avg, last,
  first, next, since, until, before, after, during, while, ever, peak, max, longest, run, running, going, off, high, low, good,
  bad, summary, latest, current, data, record, chance, yes, yeah, i'm, else, earth, mode, use, used, using, open, work, continuous, spells, sessions, occasions, part, become, ordinary, speed, sky,
  unbroken, separate, single, straight, carry, machine, unit, system, sensor, meter, two, notice, pick, generate, produce, present, moment, taken, among, recorded, logged

# What a home measures. Before the colon are the nouns for it, of which a column's name has one. After it are words that
# only hint at it. A noun that no column has is declined.
things:
  temperature temp: warm, cold, hot, cool, chilly, freezing, mild, degrees, warmth, toasty, nippy, frosty, weather, boiling
  humidity rh moisture: humid, damp, dry, wet, muggy, moist, steamy, soggy
  thermostat setpoint: set, setting, target
  rain rainfall precipitation: wet, rainy, weather, drizzle
  wind: windy, breezy, gusty, blowy
  cloud: cloudy, sunny, sun, sunshine, overcast, grey, gray, dull, clear, bright, weather
  co2 carbon: stuffy, stale, air, quality
  pm25 pm particulates particles dust smoke: smoky, dusty, dirty, clean, pollution, air, quality
  pressure: bar
  voltage volts v: mains
  battery soc: full, charged, percent
  price tariff rate: cheap, expensive, pricey
  people occupancy occupied occupants motion presence: anyone, anybody, someone, somebody, nobody, who, us, home, empty
  electricity electric power energy kwh kw wh w watts kilowatt kilowatts leccy units: use, usage, consume, consumption, draw, drew, pull
  water litres liters litre l gallons: use, usage, consume, consumption, lose, lost
  gas: use, usage, consume, consumption, burn, burnt
  heating heat heater radiator boiler furnace: ""
  fan ventilation extractor vent: ""
  valve sprinkler irrigation watering: ""
  tank: fill, full, empty
  fridge refrigerator: ""
  dryer tumble: ""
  washer: washing, wash
  oven cooker stove hob: cooking
  car ev charger charging: ""
  aircon ac conditioning conditioner cooling: ""
  solar pv panels: sun
  export exported sell sold: ""
  import imported grid: ""
other things: >-
  oil, window, door, freezer, dishwasher, kettle, tv, lights, inverter, neighbour, neighbor, pump, pool, filter, shower,
  noise, snow, microwave, computer, radon, pollen, uv, toilet

# Regular expressions, each for whole words of the part of a message that asks. TIME and ROOM stand for those.
cues:
  opening:
    - why|how|what|which|who|when (?:is|was|did|does|do|has|have|will|were|are|would|exactly)|since when|can you|could you|tell me
    - (?<!\bwe )(?<!\bi )(?<!\bit )(?<!there )(?<!they )(?:is|was|did|has|have|will|were|are|does|do) (?:not )?(?:it|the|we|there|that|any\w*|some\w*|every\w*|my|our|they|you|i|ROOM)
  a sentence:
    - is|was|did|has|have|had|will|were|are|does|do|why|when|which|who
    - (?:what|how)(?! about)
  an aside: while|whilst|during|with|because|than|versus|vs|compared|(?<=\w )when(?! (?:is|was|did|does|will)\b)
  a command: ^(?:(?:ok|right|just|please|then|and|(?:can|could|will|would) you) )*(?:turn|switch|shut|(?:start|stop|run|schedule|open|close) (?:it|the|my))\b(?!.* if )(?! (?:to|back to)\b)
  of the model:
    - matters?|mattered|importan\w+|affects?|influenc\w+|effects?|impact|factors?|features?|inputs?|depend\w*|contribut\w+|because|blame|due to
    - down to|do anything|drives?|drivers?|likely|chances?|probab\w+|odds|risk|scores?|rely|decides?|accura\w+|wrong|errors?|mistakes?|sure|confiden\w+|certain|threshold|version|retrain\w*|update\w*|model|similar
    - means|meaning|define|stand for|would|could|flip|far off|(?:a|any|much) difference|agree\w*|chart|graph|plot|(?:need|have|has) to
    - (?:what|how)\b.* (?:does|do) .*mean|^at what(?! time)
  why: why|whyever|how come|what (?:\w+ )?(?:caused|made|triggered|set)|reasons?|^y|what(?:ever)? (?:is|was|does|did).* for$|what drove
  when:
    - (?:^|and |so |ok |oh |me |since |but )when|when (?:is|was|did|does|do|has|will|were|exactly)
    - (?:what|which) (?:times?|hours?|date)|timestamp|how long ago|(?:last|first|next) time|most recent\w*
  how long: how long|how much (?:time|longer)
  how many: how (?:many|often|frequently)|number of|count|(?:hours|hrs|minutes) (?:on|of|run\w*)|run ?time|on time|(?:total|ROOM) (?:hours|hrs|time)
  how much: how much
  a share: 'duty(?: cycle)?|(?:percent\w*|share|fraction|proportion|much) of (?:the )?(?:time|day|TIME)|what (?:percent\w*|share|fraction|proportion)'
  a list: list|times|schedule|log|spells|sessions|periods
  the first: first|earliest
  the last: last(?! for|$)|^(?:and )?(?:the )?last|latest|recent\w*
  the next: next|again|back on|until
  a run: longest|shortest|each time|at a (?:time|stretch)|per (?:run|cycle|session)|(?:average|typical) (?:run|cycle|session|spell|length)
  a mean: average|avg|mean|typical
  a total: 'total|altogether|in all|sum|combined|put together|add\w*(?: \w+)? up'
  the top:
    - max|maximum|peak\w*|most(?! recent| of)|top|record(?<!on record)|best|worst|^how high$|spike|how (?:high|hot|warm)\b.* (?:get|got|go)
    - (?!latest|earliest|rest|test|forest|interest|suggest|guest|west|request|honest)\w+est
  the bottom: ^how low$|min|minimum|least|how (?:low|cold)\b.* (?:get|got|go|drop)
  low:
    - min|minimum|least|less|low|lower|lowest|(?:small|light|quiet|short|poor|few|weak|cold|cool|dri|dark|calm|cheap|chilli|clean|fresh)(?:er|est)
    - (?:sunni|clear|bright)(?:er|est)|little|small|poor|tiny
  high: high|higher|much|more|big|lot|heavy
  more:
    - what (?:is|has) changed|(?<!how much )more|less|fewer|better|worse|differ\w*|compar\w+|than|versus|vs|against|by how much|same as|beat|up or down|what changed|gap between
    - (?:high|low|long|short|bigg|small|heavi|light|busi|quiet|warm|cold|hott|cool|damp|dri|wett|windi|sunni|cloudi|hard|cheap|stuffi)er
  normal:
    - (?:than|to|with|vs|above|below|from|as) (?:the |a |an |our |it is )?(?:usual|normal|average|typical|normally|usually)
    - (?:^|(?<!what )(?<!how )(?<!why ))(?:is|was|are|were|has|does|seems?)\b.* (?<!a )(?<!the )(?:normal|usual|typical|unusual|a lot|ok|okay|alright|all right|odd|strange|too \w+|healthy|safe|fine|worrying)
    - (?:is|was) (?:that|this|TIME) (?:a |very |quite )?(?:high|low|good|bad|much|big|normal|typical)|^normal|than (?:i|we|it) (?:usually|normally)|about right|out of the ordinary|(?:good|bad|high|low) for|(?:always|usually|often|normally) (?:like (?:that|this)|that \w+|so \w+)
  an alarm:
    - alerts?|alarms?|warnings?|flags?|flagg\w+|anomal\w+|outliers?|leaks?|leaking|problems?|issues?|trouble|faults?|incidents?|events?|worry|trip\w*
    - (?:any|some|every|no)thing\b.* (?:odd|weird|unusual|strange|funny|wrong|off|ok|okay|fine|right|alright|normal|up|in order|amiss|suspicious|abnormal)
    - (?:unusual|odd|weird|strange|abnormal|suspicious) (?:readings?|hours?|activity|ones?|use|usage)|all (?:good|well|ok|fine|clear|quiet|normal)
  unusual: unusual|odd|weird|strange|abnormal|normal|ok|okay|fine|alright|all right|ordinary|in order|settled
  "on":
    - on(?! (?:which|what|average|the|earth|record|a|an|my|our|for the)\b)|runs?|ran|running|(?<!how is it )going(?! to| on)|working|start\w*|began|begin
    - awake|wake|woke|humming|kick\w*|fir(?:e|ed|ing)|runtime|duty|active|opened|open|cycles?
  "off": off|stop\w*|cuts? out|quit|asleep|sleep\w*|finish\w*|ends?|ended|shut|closed?|idle
  in general: 'what (?:makes|triggers|causes|decides|controls|drives)(?! (?:you|that)\b)|how (?:do|does) (?:you|it|the \w+) (?:decide|know when)'
  taking back: sorry|oops|meant|my mistake
  a part: 'how much of (?:that|it|this|TIME) (?:was|is|came)|(?:does|did|do)\b.* (?:add(?! up)|contribute|account for)'
  money: 'bills?|costs?|costing|spen[dt]|pay|paid|money|sav(?:e|ed|ings?)|earn(?:ed|t)?|dollars|pounds|euros|quid'
  the real: '(?:vs|versus|against|to|with|and) (?:the |what )?(?:actual|real|predict|forecast|expect)\w*|(?:vs|versus|against) (?:the )?(?:model|meter\w*|measured)$'
  a doer: ^(?:and |so |but )?who(?! (?:is|was|are|were|will)\b)
  but for: TIME (?:again )?(?:but|except)
  a repeat: '(?:does|do) (?:it|that|this) (?:do (?:that|this|so)|do(?= TIME)|happen)\b.*(?:TIME|every (?:day|week)|daily|weekly)'
  time after time: usually|every|each|most|mornings|afternoons|evenings|nights
  a user: '(?:my|the|our) (\w+) (?:\w+ )?(?:us(?:e|ed|ing)|draw|drew|consum\w+|take|took)|(?:is|was|did|has|does) (?:the|my|our) (\w+) (?:last )?(?:been |come |go )?(?:on|off|run|running|stop|start)|how many (\w+)'
  a summary: summary|summari[sz]e|overview|recap|forecast|outlook|report
  at a change: 'when (?:it|that|the(?: \w+){1,3}) (?:last |first )?(?:(?:came|went|turned|switched) (?:back )?(?:on|off)|started|stopped|kicked|cut out|finished|began|ended)'
  got to: (?:get|got) (?:up |down )?to
  the latest reading: (?:last|latest|recent|newest) (?:reading|update|data)
  full speed: (?:on|at|to) (?:full|max\w*|top speed|the highest)
  a move: dip\w*|drop\w*|f[ae]ll|r[io]se|jump\w*|chang\w+|(?:go|went) (?:up|down)
  what is left: '(?:much|what is|more)\b.* (?:to come|left|remain\w*)'
  a greeting: good (?:morning|afternoon|evening|night)|^(?:morning|evening)(?= \w)
  a trend: (?:getting|got|going) (?:any )?(?:worse|better|\w+er|up|down)|rising|falling
  an excess: (?:go|goes|went|get|got|drop|dropped|the|it|been) (?:too |very |really )?(low|high)
  a request: '^(?:(?:can|could|will|would) you(?: please)?|please) (?:set|turn|switch|put)\b(?!.* if )'
  whether: (?:me|know|see|check) if|^would you (?:tell|say|check)
  one after another: '^(?!.*\b(?:more|less|compar\w+|differ\w*)\b).*TIME and TIME'
  two times: '(?<=\w )(?:or|and)|between|(?:normal|usual|typical) for TIME'
  for such a time: (?:for|with|of) (?:an? )?TIME
  the simple present: '^(?:\w+ ){0,4}(?<!they )(?<!\bwe )(?<!\bit )(?:do|does)'
  one occasion: was|did|were|will
  each day: (?:per|a|each) day|daily
  since: since$
  in hours: (?:many|of|total) (?:hours|minutes|days)
  how often: times|often
  what uses most: what (?:is )?(?:us(?:es|ing)|takes|draws) the most
  a change: (?:come|came|go|went|turn\w*|switch\w*) (?:back )?(?:on|off)|start\w*|stop\w*|kick\w*|cuts? out|fir(?:e|ed) up
  denied: not|never|no
  above: above|over|more than|higher than|greater than|exceed\w*|past|at least|hit|reach\w*|>=?
  below: below|under|less than|lower than|beneath|<=?
  a habit: usually|(?:supposed|meant) to be|what is (?:the |a )?(?:normal|usual)|generally|typically|normally|mostly|tends?|always|as a rule|(?:a|an) (?:normal|typical|average|ordinary) day|on average|keeps?
  all time: ever|overall|on record|all time|all (?:the )?data|in general|record|so far|since (?:the )?(?:start|beginning|records)
  throughout: (?:whole|entire|all the|all that) (?:time|while)|throughout|at all|get|got
  pointing back: that|then|those|this|there|during
  several places: anywhere|everywhere|house|flat|rooms|zones|meters|overall|everything|both|either|others|combined|all of them|(?:any|each|every|all|which|what|per|by) (?:\w+ )?(?:room|zone|area|meter|one)
  the other: (?:the )?other
  at once: at once|simultaneous\w*|overlap\w*|(?:on|running|going|off|flagged|heating) together|(?:both|all|they|ROOM.*ROOM).* the same time|(?:when|long|ever|often|last time)\b.* both
  for a chore: to (?:put|run|do|charge|use|start)
  a row: readings?|rows?|records|data|entries|samples
  "@weekday": days? of the week|(?:which|what|by|per) weekday
  "@hour": times? of (?:the )?day|hours? of the day|(?:by|per|each) hour|hourly|hour by hour
  "@day": (?:which|what|by|per|each|every|many|\w+est|best|worst|record|peak) (?:\w+ )?(?<!the )(?<!that )(?:days?|dates)|daily|day by day|in (?:a|one) (?:single )?day
  "@week": (?:which|what|by|per|each|\w+est|best|worst) week|weekly|week by week
  "@month": (?:which|what|by|per|each|\w+est|best|worst) month|monthly|month by month
  by place: (?:which|what|each|every|per|by|\w+est) (?:room|zone|area|meter|place|circuit|bed)s?|room by room|^(?:and )?where|what (?:is )?(?:us\w+|dr[ae]w\w*) the
  which one: which

# How a time is put into one spelling: marks first, then words, then phrases. DAY and MONTH stand for their names.
marks:
  '[''’]s\b|o[''’ ]?clock': ' '
  '(?<![a-z])([ap])[. ] ?m\b\.?': ' \1m'
  '(?<=\d)t(?=\d)|(?<=[a-z]{3})-?ish\b': ' '
  '\b(DAY)-(?=DAY\b)': '\1 to '
  '(?<=\d)[.h](?=\d\d\b)(?!\d\d\.)': ':'
  '(?<=\d)(?:st|nd|rd|th)\b': 'th'
  '(?<=\d)(?!th\b)(?=[a-z])|(?<=[a-z])-(?=[a-z])|[,;?!\"“”()]|\.(?!\d)': ' '
  '(?<![\d-])(\d{1,2}(?::\d\d)?(?: [ap]m)?) ?[-–] ?(?=\d{1,2}(?::\d\d)?(?![\d-]))': '\1 to '
same words: >-
  couple=2, few=3, rn=now, atm=now, sunrise=dawn, sunset=dusk, tues=tuesday, weds=wednesday, thur=thursday,
  thurs=thursday, xmas=christmas, nite=night, tonite=tonight, tmrw=tomorrow, yday=yesterday, midday=noon, min=minute,
  mins=minutes, hr=hour, hrs=hours, h=hours, till=until, til=until, lunchtime=lunch, teatime=tea, dinnertime=dinner,
  supper=dinner, daytime=day, weeknight=weekday night, weeknights=weekdays night, workday=weekday, workdays=weekdays,
  wk=week, wks=weeks, d=days, prev=previous, remainder=rest, wee=small, tmr=tomorrow, tomoz=tomorrow, yest=yesterday,
  todays=today, yesterdays=yesterday, tomorrows=tomorrow, tonights=tonight
often mistyped: >-
  yesterday, today, tomorrow, tonight, morning, afternoon, evening, night, midnight, weekend, before, earlier, minutes,
  hours, week, month, last
phrases:
  '\b(?:a )?(\d+) of\b(?= (?:minute|hour|day|week))': '\1'
  '\ba (?=[23] (?:minute|hour|day|night|week|month))': ''
  '\b(?:half an|(?:a )?half) hour': '30 minutes'
  '\b(?:a )?quarter of an hour': '15 minutes'
  '\ban hour and a half': '90 minutes'
  '\b(?:a )?fortnight': '2 weeks'
  '\b(?:school|work) (?=morning|afternoon|evening|night|day)(?:day)?': 'weekday '
  '\b(the|that|this) (morning|afternoon|evening|previous|earlier|next) 1\b': '\1 \2'
  '\bthe 1 (?=before|after)': 'the time '
  '\b(?:that|those|(?:the )?same) (?:period|window|stretch|span|range|days|hours)$': 'thatspan'
  '\bsame (?:period|window|stretch|span|hours)\b': 'same time'
  '^(?:in|during|over) that time$|^during that$': 'thatspan'
  '\b(\d+) (?:full|whole|complete) (days|weeks)': '\1 full\2'
  '\bup (?:to|until)\b': 'until'
  '\b(\w+day) (morning|afternoon|evening|night) just gone|\b(\w+day) last$': 'last \1\3 \2'
  '\bthe (?=\w+day(?: morning| afternoon| evening| night)?$)(?!yesterday|today|weekday)': 'thatweek '
  '^just before(?: that| then)?$': '3 minutes before that'
  '\blast nights\b': 'last night'
  '(?<=[ap]m) 1$': ''
  '\b(?:1th thing|early) this morning': 'today dawn'
  '\b1th thing(?: in the morning)?': 'dawn'
  '\b(?:small|early) hours': 'smallhours'
  '\bmid (morning|afternoon)': 'mid\1'
  '\b(\w+day|weekend|week|month) just gone': 'last \1'
  '\b(?:the |this )?coming (weekend|\w+day)': 'upcoming \1'
  '\b(week|month|year) to date': 'this \1'
  '\b(\d\d?)(?:th)? (to|and|until) (?:the )?(\d\d?)(?:th)? (?:of )?(MONTH)': '\1 \4 \2 \3 \4'
  '\b(MONTH) (\d\d?)(?:th)? (to|and|until) (\d\d?)(?:th)?$': '\2 \1 \3 \4 \1'
  '\bnew years\b': 'new year'
  '\bthis time of (?:the )?year': 'past 30 days'
  '\bthis am\b': 'this morning'
  '\bthis pm\b': 'this afternoon'

# In hours, beside the four parts of a day.
windows:
  tonight: [18, 30]
  smallhours: [0, 6]
  dawn: [4, 8]
  breakfast: [7, 9]
  lunch: [12, 14]
  tea: [17, 19]
  dinner: [18, 20]
  dusk: [17, 22]
  bedtime: [21, 24]
  midmorning: [9.5, 11.5]
  midafternoon: [14, 16]
  day: [6, 18]

# For drafting a card: what a household calls a column, or a target, that has such a word in its name.
columns also called:
  indoor: inside, indoors, in here
  outdoor: outside, outdoors
  cloud: sunny, cloudy, overcast
  motion: anyone in, someone in
  presence: anyone in, someone in
  rh: humidity, damp
  someone: anyone in, anyone home
  occupied: anyone in, someone in
targets also called:
  boiler furnace heat heater heating radiator valve: heating, heat
  generated generation pv solar yield: solar, panels, power, electricity, output
  gas oil: fuel, energy
  electricity kw kwh load watts wh: electricity, power, energy, usage, consumption
