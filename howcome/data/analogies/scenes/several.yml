# Model-written. One of three or more outcomes, which has only to come first. The {other} came second, with
# {its_chance}. In `undo` it is the one that would come first. The fields are as in two.yml.
race:
  clashes: speed, length, distance
  domain: sports
  topic: running
  setup: Think of a race, with one runner for each answer.
  start: "{leader} gets a head start"
  plus: "{a} burst{s} of speed for {result}"
  again: "{a} burst{s} of speed"
  minus: "{a} stumble{s} for {result}"
  end: "{result} wins, ahead of {other}{its_chance}"
  wide: "{result} wins by a long way"
  carried: "{result} wins, mostly thanks to the head start"
  undo: "{other} would win"
jars:
  plainest: true
  sober: true
  domain: food
  setup: Think of a row of jars, one for each answer. The fullest jar is picked.
  start: The {leader} jar starts out fullest
  plus: "{a} scoop{s} of rice into {the_side} jar"
  again: "{a} scoop{s} into the same jar"
  minus: "{a} scoop{s} out of that jar"
  end: the {result} jar ends up fullest, with {other}{its_chance} second
  wide: the {result} jar ends up by far the fullest
  carried: the {result} jar stays the fullest, mostly because of that start
  undo: the {other} jar would be the fullest
towers:
  clashes: height, tall, altitude, elevation, floor, length, width, size
  plainest: true
  sober: true
  domain: games and toys
  topic: toys
  setup: Think of towers of blocks, one for each answer. The tallest tower is picked.
  start: The {leader} tower starts out tallest
  plus: "{a} block{s} on {the_side} tower"
  again: "{a} block{s} on top"
  minus: "{a} block{s} taken off"
  end: the {result} tower ends up tallest, with {other}{its_chance} second
  wide: the {result} tower ends up by far the tallest
  carried: the {result} tower stays the tallest, mostly because of that start
  undo: the {other} tower would be the tallest
frogs:
  domain: animals and plants
  topic: animals
  setup: Think of a frog race, with one frog for each answer.
  start: The {leader} frog gets a head start
  plus: "{a} hop{s} forward for {the_side} frog"
  again: "{a} hop{s} forward"
  minus: "{a} hop{s} back"
  end: the {result} frog wins, ahead of {other}{its_chance}
  wide: the {result} frog wins by a long way
  carried: the {result} frog wins, mostly thanks to the head start
  undo: the {other} frog would win
singers:
  domain: art
  topic: music
  setup: Think of a talent show, with one singer for each answer. The most cheers wins.
  start: "{leader} starts with the most fans"
  plus: "{a} cheer{s} for {result}"
  minus: "{a} cheer{s} for the other singers"
  end: "{result} wins, ahead of {other}{its_chance}"
  wide: "{result} wins by a long way"
  carried: "{result} wins, mostly thanks to those first fans"
  undo: "{other} would win"
