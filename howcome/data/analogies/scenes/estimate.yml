# Model-written. An estimate of the {target}, which goes from the {average} to the {estimate}.
# `plus` raises it and `minus` lowers it. It ends with `end` above the average, and with `below` under it.
# The other fields are as in two.yml.
hot-air-balloon:
  plainest: true
  sober: true
  domain: transport
  topic: planes
  setup: Think of the {target} as a hot-air balloon, floating at the average of {average}.
  plus: "{a} blast of hot air that lifts the balloon"
  minus: "{a} sandbag that drags the balloon down"
  end: So the balloon rises to {estimate}
  below: So the balloon sinks to {estimate}
bathtub:
  plainest: true
  sober: true
  domain: places
  topic: home
  setup: Think of the {target} as the water in a tub, filled to the average of {average}.
  plus: "{a} bucket poured in"
  minus: "{a} bucket scooped out"
  end: So the water rises to {estimate}
  below: So the water drops to {estimate}
kite:
  plainest: true
  domain: weather
  topic: storms
  setup: Think of the {target} as a kite, flying at the average of {average}.
  plus: "{a} gust that lifts the kite"
  minus: "{a} tug that brings the kite down"
  end: So the kite climbs to {estimate}
  below: So the kite dips to {estimate}
blocks:
  plainest: true
  sober: true
  domain: games and toys
  topic: toys
  setup: Think of the {target} as a tower of blocks, built up to the average of {average}.
  plus: "{a} block put on top"
  minus: "{a} block taken off"
  end: So the tower ends up taller, at {estimate}
  below: So the tower ends up shorter, at {estimate}
climber:
  domain: sports
  setup: Think of the {target} as a climber on a wall, who starts at the average of {average}.
  plus: "{a} climb up"
  minus: "{a} slip down"
  end: So the climber ends up higher, at {estimate}
  below: So the climber ends up lower, at {estimate}
monkey:
  domain: animals and plants
  topic: animals
  setup: Think of the {target} as a monkey in a tree, who starts at the average of {average}.
  plus: "{a} jump up"
  minus: "{a} jump down"
  end: So the monkey ends up higher, at {estimate}
  below: So the monkey ends up lower, at {estimate}
pancakes:
  domain: food
  setup: Think of the {target} as a stack of pancakes, piled up to the average of {average}.
  plus: "{a} pancake put on top"
  minus: "{a} pancake taken off"
  end: So the stack grows to {estimate}
  below: So the stack shrinks to {estimate}
volume:
  domain: art
  topic: music
  setup: Think of the {target} as the volume of a song, set at the average of {average}.
  plus: "{a} turn up"
  minus: "{a} turn down"
  end: So the song ends up louder, at {estimate}
  below: So the song ends up quieter, at {estimate}
