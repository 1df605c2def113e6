# Model-written. An estimate for a child, as whole steps up and down from the average. The fields are as in share.yml.
lift:
  plainest: true
  sober: true
  domain: transport
  setup: Imagine a lift that goes up for a bigger guess and down for a smaller one.
  unit: floor
  gain: takes the lift {size} up
  loss: takes the lift {size} down
  end: So the lift stops
stairs:
  plainest: true
  sober: true
  domain: places
  topic: home
  setup: Imagine the guess as a walk up and down some stairs.
  unit: step
  gain: is {size} up
  loss: is {size} down
  end: So the walk ends
blocks:
  plainest: true
  sober: true
  domain: games and toys
  topic: toys
  setup: Imagine the guess as a tower of blocks.
  unit: block
  gain: puts {size} on
  loss: takes {size} off
  end: So the tower ends
climbing-wall:
  domain: sports
  setup: Imagine the guess as a child on a rope ladder.
  unit: step
  gain: is {size} up
  loss: is {size} down
  end: So the child ends
monkey:
  domain: animals and plants
  topic: animals
  setup: Imagine the guess as a monkey that climbs up and down a tree.
  unit: branch
  gain: sends it {size} up
  loss: sends it {size} down
  end: So the monkey ends
pancakes:
  domain: food
  setup: Imagine the guess as a pile of pancakes.
  unit: pancake
  gain: puts {size} on
  loss: takes {size} off
  end: So the pile ends
piano:
  domain: art
  topic: music
  setup: Imagine the guess as a tune that goes up and down a piano.
  unit: note
  gain: takes it {size} up
  loss: takes it {size} down
  end: So the tune ends
