# Model-written. An estimate of the {target}, which goes from the {average} to the {estimate}.
# `plus` raises it and `minus` lowers it. It ends with `end` above the average, and with `below` under it.
# In `undo`, the {estimate} is that without the largest reason. The other fields are as in two.yml.
hot-air-balloon:
  clashes: weight, weigh, mass, heavy, load, temperature
  plainest: true
  sober: true
  domain: transport
  topic: planes
  setup: Think of the {target} as a hot-air balloon. The balloon starts at the average, {average}.
  plus: "{a} blast{s} of hot air lifting the balloon"
  minus: "{a} sandbag{s} dragging the balloon down"
  end: the balloon rises to {estimate}
  below: the balloon sinks to {estimate}
  undo: the balloon would float at {estimate}
bathtub:
  clashes: water, bath, bathroom, depth
  plainest: true
  sober: true
  domain: places
  topic: home
  setup: Think of the {target} as the water in a tub. The water starts at the average, {average}.
  plus: "{a} bucket{s} poured in"
  minus: "{a} bucket{s} scooped out"
  end: the water rises to {estimate}
  below: the water drops to {estimate}
  undo: the water would be at {estimate}
kite:
  clashes: wind, speed
  domain: weather
  topic: storms
  setup: Think of the {target} as a kite. The kite starts at the average, {average}.
  plus: "{a} gust{s} lifting the kite"
  minus: "{a} tug{s} bringing the kite down"
  end: the kite climbs to {estimate}
  below: the kite dips to {estimate}
  undo: the kite would fly at {estimate}
blocks:
  clashes: height, tall, floor, length, width
  plainest: true
  sober: true
  domain: games and toys
  topic: toys
  setup: Think of the {target} as a tower of blocks. The tower starts at the average, {average}.
  plus: "{a} block{s} put on top"
  minus: "{a} block{s} taken off"
  end: the tower ends up taller, at {estimate}
  below: the tower ends up shorter, at {estimate}
  undo: the tower would stand at {estimate}
climber:
  clashes: height, altitude, elevation
  domain: sports
  setup: Think of the {target} as a climber on a wall, who starts at the average, {average}.
  plus: "{a} climb{s} up"
  minus: "{a} slip{s} down"
  end: the climber ends up higher, at {estimate}
  below: the climber ends up lower, at {estimate}
  undo: the climber would be at {estimate}
monkey:
  domain: animals and plants
  topic: animals
  setup: Think of the {target} as a monkey in a tree, who starts at the average, {average}.
  plus: "{a} jump{s} up"
  minus: "{a} jump{s} down"
  end: the monkey ends up higher, at {estimate}
  below: the monkey ends up lower, at {estimate}
  undo: the monkey would be at {estimate}
pancakes:
  domain: food
  setup: Think of the {target} as a stack of pancakes. The stack starts at the average, {average}.
  plus: "{a} pancake{s} put on top"
  minus: "{a} pancake{s} taken off"
  end: the stack grows to {estimate}
  below: the stack shrinks to {estimate}
  undo: the stack would stand at {estimate}
volume:
  domain: art
  topic: music
  setup: Think of the {target} as the volume of a song. The volume starts at the average, {average}.
  plus: "{a} turn{s} up"
  minus: "{a} turn{s} down"
  end: the song ends up louder, at {estimate}
  below: the song ends up quieter, at {estimate}
  undo: the volume would be at {estimate}
