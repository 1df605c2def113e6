# Model-written. The {guess} starts at the average. `plus` raises it and `minus` lowers it, and it ends {a} {above} the
# average, which may be "a little" and "below". `start` is by whether the reasons are `opposed` or `agreed`.
# {share} is a reason's part of the whole way. In `undo`, the {estimate} is that without the reason.
# The other fields are as in classes.yml.
stairs:
  counted: true
  clashes: step, stair, floor, storey
  plainest: 6
  sober: true
  domain: places
  topic: home
  piece: step
  setup: Think of {guess} as walking on stairs.
  start: {opposed: &middle "It always starts on the same step, the average", agreed: *middle}
  plus: "send{s} {guess} up {a}"
  minus: "send{s} {guess} down {a}"
  end: "{guess} stops {a} {above} where it started"
  undo: "{guess} would stop at {estimate}"
blocks:
  counted: true
  clashes: height, tall, length, width
  plainest: 5
  sober: true
  domain: games and toys
  topic: toys
  piece: block
  setup: Think of {guess} as a tower of blocks.
  start: {opposed: &height "It always starts at the same height, the average", agreed: *height}
  plus: "put{s} on {a}"
  minus: "take{s} off {a}"
  end: the top ends up {a} {above} where it started
  undo: the tower would stand at {estimate}
rope:
  plainest: 4
  sober: true
  domain: sports
  piece: pull
  setup: Think of a tug of war over {guess}, with one team pulling it up and one pulling it down.
  start: {opposed: "The flag on the rope starts at the average"}
  plus: "{is} {a} up"
  minus: "{is} {a} down"
  end: the flag ends {a} {above} the average
  undo: the flag would end at {estimate}
hill:
  clashes: height, altitude, elevation, slope, distance, trip
  plainest: 3
  sober: true
  domain: animals and plants
  piece: stretch
  setup: Think of {guess} as a walk on a hill, where higher means more.
  start: {agreed: "Every walk starts at the same signpost, the average"}
  plus: "{is} {a} uphill, {share}"
  minus: "{is} {a} downhill, {share}"
  end: the walk ends {a} {above} the signpost
  undo: the walk would end at {estimate}
monkey:
  domain: animals and plants
  topic: animals
  piece: jump
  setup: Think of {guess} as a monkey in a tree.
  start: {opposed: &branch "The monkey always starts on the same branch, the average", agreed: *branch}
  plus: "{is} {a} up"
  minus: "{is} {a} down"
  end: the monkey stops {a} {above} that branch
  undo: the monkey would stop at {estimate}
oven:
  clashes: temperature, heat
  plainest: 1
  sober: true
  domain: food
  topic: cooking
  piece: twist
  setup: Think of {guess} as the dial on an oven.
  start: {opposed: &mark "The dial always starts at the same mark, the average", agreed: *mark}
  plus: "{is} {a} up"
  minus: "{is} {a} down"
  end: the dial stops {a} {above} that mark
  undo: the dial would stop at {estimate}
piano:
  domain: art
  topic: music
  piece: jump
  setup: Think of {guess} as a tune on a piano.
  start: {opposed: &note "The tune always starts on the same note, the average", agreed: *note}
  plus: "{is} {a} up"
  minus: "{is} {a} down"
  end: the tune ends {a} {above} that note
  undo: the tune would end at {estimate}
plane:
  clashes: height, altitude, elevation
  domain: transport
  topic: planes
  piece: push
  setup: Think of {guess} as a plane in the wind.
  start: {opposed: &level "The plane always starts at the same height, the average", agreed: *level}
  plus: "{is} {a} up"
  minus: "{is} {a} down"
  end: the plane ends {a} {above} where it started
  undo: the plane would end at {estimate}
