# Model-written. A level that goes up and down, for an estimate. {usual} is the average, `along` raises it and `against`
# lowers it. `ending` is followed by "higher than it began" or "lower than it began".
lift:
  plainest: true
  domain: transport
  sober: true
  setup: Think of a lift in a tall building. It starts on the middle floor, which stands for the average of {usual}.
  sizes: [many floors, a few floors, one floor]
  along: going up {size}
  against: going down {size}
  ending: The lift stops
stairs:
  plainest: true
  domain: places
  topic: home
  sober: true
  setup: Think of a long flight of stairs. The middle step stands for the average of {usual}.
  sizes: [a great many steps, a few steps, one step]
  along: going up {size}
  against: going down {size}
  ending: The climb ends
pond:
  domain: weather
  topic: rain
  sober: true
  setup: Think of the water in a pond. Its normal level stands for the average of {usual}.
  sizes: [a whole month, a week, a day]
  along: "{size} of rain"
  against: "{size} of hot sun drying it out"
  ending: The water ends up
hill-walk:
  domain: sports
  topic: other sports
  setup: Think of a run over the hills. It starts half way up, which stands for the average of {usual}.
  sizes: [a very long slope, a good slope, a small slope]
  along: running up {size}
  against: running down {size}
  ending: The run ends
football-table:
  domain: sports
  topic: football
  setup: Think of a football team in the middle of the table. That place stands for the average of {usual}.
  sizes: [many places, a few places, one place]
  along: moving up {size}
  against: dropping {size}
  ending: The team ends up
blocks:
  plainest: true
  domain: games and toys
  topic: toys
  setup: Think of a tower of blocks. It starts at a middle height, which stands for the average of {usual}.
  sizes: [a huge block, a big block, a small block]
  along: adding {size}
  against: taking off {size}
  ending: The tower ends up
volume:
  domain: electronics
  setup: Think of the sound on a TV. It starts half way up, which stands for the average of {usual}.
  sizes: [a great deal, a good bit, a little]
  along: turning it up {size}
  against: turning it down {size}
  ending: The sound ends up
jug:
  domain: food
  topic: drinks
  setup: Think of a jug that starts half full. That stands for the average of {usual}.
  sizes: [a whole bottle, a cup, a splash]
  along: pouring in {size}
  against: pouring out {size}
  ending: The drink ends up
squirrel:
  domain: animals and plants
  topic: animals
  setup: Think of a squirrel half way up a tree. That branch stands for the average of {usual}.
  sizes: [many branches, a few branches, one branch]
  along: climbing up {size}
  against: climbing down {size}
  ending: The squirrel ends up
piano:
  domain: art
  topic: music
  setup: Think of a tune on a piano. It starts on the middle key, which stands for the average of {usual}.
  sizes: [many keys, a few keys, one key]
  along: going up {size}
  against: going down {size}
  ending: The tune ends
book-pile:
  domain: education
  topic: reading
  setup: Think of a pile of books. It starts at a middle height, which stands for the average of {usual}.
  sizes: [a very thick book, a thick book, a thin book]
  along: adding {size}
  against: taking off {size}
  ending: The pile ends up
coin-pile:
  domain: finance
  topic: money
  setup: Think of a pile of coins. It starts at a middle height, which stands for the average of {usual}.
  sizes: [a big stack, a few coins, one coin]
  along: adding {size}
  against: taking off {size}
  ending: The pile ends up
towels:
  domain: clothes
  topic: laundry
  setup: Think of a pile of washing. It starts at a middle height, which stands for the average of {usual}.
  sizes: [a big blanket, a towel, a shirt]
  along: adding {size}
  against: taking off {size}
  ending: The pile ends up
