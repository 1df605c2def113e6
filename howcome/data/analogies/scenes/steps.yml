# Model-written. The {guess} starts at the average, and each reason moves it some pieces. `plus` raises it and `minus`
# lowers it. `end` is {n} {above} the average, which may be "below".
# For an older reader {n} is the amount itself, and a running total follows. A scene `in_figures` is only for them.
# In `undo`, the {estimate} is that without the reason. The other fields are as in shares.yml.
stairs:
  clashes: step, stair, floor, storey
  plainest: 2
  sober: true
  domain: places
  topic: home
  piece: step
  setup: >-
    Think of {guess} as walking up and down stairs. It always starts on the same step, the average, and each clue tells
    it how far to go.
  plus: "send{s} {guess} up {n}"
  minus: "send{s} {guess} down {n}"
  end: "{guess} stops {n} {above} where it started"
  undo: "{guess} would stop at {estimate}"
blocks:
  plainest: 1
  clashes: height, tall, length, width
  sober: true
  domain: games and toys
  topic: toys
  piece: block
  setup: "Think of {guess} as a tower of blocks. For every {one}, the tower starts at the same height: the average."
  plus: "put{s} on {n}"
  minus: "take{s} off {n}"
  end: the top ends up {n} {above} where it started
  undo: the tower would stand at {estimate}
lift:
  plainest: 1
  sober: true
  clashes: floor, storey
  domain: transport
  piece: floor
  setup: "Think of {guess} as a lift in a tall building. For every {one}, the lift starts on the same floor: the average."
  plus: "send{s} the lift up {n}"
  minus: "send{s} the lift down {n}"
  end: the lift stops {n} {above} where it started
  undo: the lift would stop at {estimate}
climber:
  clashes: height, altitude, elevation
  domain: sports
  piece: hold
  setup: "Think of {guess} as a climber on a wall, who always starts from the same hold: the average."
  plus: "take{s} the climber up {n}"
  minus: "take{s} the climber down {n}"
  end: the climber stops {n} {above} the start
  undo: the climber would stop at {estimate}
monkey:
  domain: animals and plants
  topic: animals
  piece: branch
  setup: "Think of {guess} as a monkey in a tree, who always starts on the same branch: the average."
  plus: "send{s} the monkey up {n}"
  minus: "send{s} the monkey down {n}"
  end: the monkey stops {n} {above} the start
  undo: the monkey would stop at {estimate}
pancakes:
  domain: food
  piece: pancake
  setup: "Think of {guess} as a stack of pancakes. For every {one}, the stack starts at the same height: the average."
  plus: "put{s} on {n}"
  minus: "take{s} off {n}"
  end: the top ends up {n} {above} where it started
  undo: the stack would stand at {estimate}
piano:
  domain: art
  topic: music
  piece: note
  setup: "Think of {guess} as a tune on a piano, which always starts on the same note: the average."
  plus: "take{s} the tune up {n}"
  minus: "take{s} the tune down {n}"
  end: the tune ends {n} {above} where it started
  undo: the tune would end at {estimate}
bill:
  in_figures: true
  clashes: bill, discount, tip, charge
  plainest: 4
  domain: food
  setup: Think of {guess} as a café bill, with a basic price, extras and discounts. Here the basic price is the average, {average}.
  plus: "{is} an extra of {n}"
  minus: "{is} a discount of {n}"
  end: the bill ends {n} {above} the basic price
  undo: the bill would come to {estimate}
forecast:
  in_figures: true
  plainest: 3
  sober: true
  domain: weather
  setup: >-
    Think of a weather forecast, which starts from a normal day and is updated as each report comes in. Here the normal day
    is the average, {average}.
  plus: "{is} a report that adds {n}"
  minus: "{is} a report that takes off {n}"
  end: the forecast ends {n} {above} normal
  undo: the forecast would be {estimate}
