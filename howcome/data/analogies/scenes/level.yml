# Model-written. A level that goes up and down, for an estimate of the {target}, whose average is {usual}.
# `along` raises it and `against` lowers it. `ending` is followed by how that compares with the usual.
blocks:
  plainest: true
  domain: games and toys
  topic: toys
  setup: Think of the {target} as a tower of blocks. It starts at the average, {usual}.
  sizes: [a big block, a middle-sized block, a small block]
  along: adds {size}
  against: takes {size} off
  ending: So the tower ends up
stairs:
  plainest: true
  domain: places
  topic: home
  sober: true
  setup: Think of the {target} as a place on some stairs. It starts at the average, {usual}.
  sizes: [a long way, some way, a little way]
  along: takes it {size} up
  against: takes it {size} down
  ending: So it ends up
jug:
  domain: food
  topic: drinks
  setup: Think of the {target} as juice in a jug. It starts at the average, {usual}.
  sizes: [a big glass, a small cup, a splash]
  along: adds {size}
  against: takes {size} out
  ending: So the juice ends up
lift:
  domain: transport
  sober: true
  setup: Think of the {target} as a lift in a tall building. It starts at the average, {usual}.
  sizes: [a long way, some way, a little way]
  along: sends it {size} up
  against: sends it {size} down
  ending: So the lift stops
pond:
  domain: weather
  topic: rain
  sober: true
  setup: Think of the {target} as the water in a pond. It starts at the average, {usual}.
  sizes: [a week, a day, an hour]
  along: is like {size} of rain filling it
  against: is like {size} of hot sun drying it
  ending: So the water ends up
hill-walk:
  domain: sports
  topic: other sports
  setup: Think of the {target} as a climber on a wall. It starts at the average, {usual}.
  sizes: [a long way, some way, a little way]
  along: moves the climber {size} up
  against: moves the climber {size} down
  ending: So the climber ends up
football-table:
  domain: sports
  topic: football
  setup: Think of the {target} as a team in a football league. It starts at the average, {usual}.
  sizes: [a long way, some way, a little way]
  along: moves it {size} up
  against: moves it {size} down
  ending: So the team ends up
volume:
  domain: electronics
  setup: Think of the {target} as the sound on a TV. It starts at the average, {usual}.
  sizes: [a lot, a fair bit, a little]
  along: turns it up {size}
  against: turns it down {size}
  ending: So the sound ends up
squirrel:
  domain: animals and plants
  topic: animals
  setup: Think of the {target} as a squirrel in a tree. It starts at the average, {usual}.
  sizes: [a long way, some way, a little way]
  along: sends it {size} up
  against: sends it {size} down
  ending: So the squirrel ends up
piano:
  domain: art
  topic: music
  setup: Think of the {target} as a note on a piano. It starts at the average, {usual}.
  sizes: [a long way, some way, a little way]
  along: moves it {size} up
  against: moves it {size} down
  ending: So the note ends up
book-pile:
  plainest: true
  domain: education
  topic: reading
  sober: true
  setup: Think of the {target} as a pile of books. It starts at the average, {usual}.
  sizes: [a very thick book, a middle-sized book, a thin book]
  along: adds {size}
  against: takes {size} off
  ending: So the pile ends up
coin-pile:
  plainest: true
  domain: finance
  topic: money
  setup: Think of the {target} as a pile of coins. It starts at the average, {usual}.
  sizes: [a big stack, a middle-sized stack, a small stack]
  along: adds {size}
  against: takes {size} off
  ending: So the pile ends up
towels:
  domain: clothes
  topic: laundry
  setup: Think of the {target} as a pile of washing. It starts at the average, {usual}.
  sizes: [a big blanket, a towel, a sock]
  along: adds {size}
  against: takes {size} off
  ending: So the pile ends up
