# Model-written. One of three or more outcomes, which has only to come first. The {other} came second.
# The fields are as in two.yml.
race:
  plainest: true
  domain: sports
  topic: running
  setup: Think of a race, with one runner for each answer.
  start: "{result} gets a head start"
  plus: "{a} burst of speed for {result}"
  minus: "{a} stumble for {result}"
  end: So {result} wins, ahead of {other}
  wide: So {result} wins by a long way
  carried: So {result} wins, mostly thanks to the head start
jars:
  plainest: true
  sober: true
  domain: food
  setup: Think of a row of jars, one for each answer. The fullest jar is picked.
  start: The {result} jar starts out fullest
  plus: "{a} scoop of rice into the {result} jar"
  again: "{a} scoop into the same jar"
  minus: "{a} scoop out of that jar"
  end: So the {result} jar ends up fuller than the next, {other}
  wide: So the {result} jar ends up by far the fullest
  carried: So the {result} jar stays the fullest, mostly because of that start
towers:
  plainest: true
  sober: true
  domain: games and toys
  topic: toys
  setup: Think of towers of blocks, one for each answer. The tallest tower is picked.
  start: The {result} tower starts out tallest
  plus: "{a} block on the {result} tower"
  again: "{a} one on top"
  minus: "{a} block taken off"
  end: So the {result} tower ends up taller than the next, {other}
  wide: So the {result} tower ends up by far the tallest
  carried: So the {result} tower stays the tallest, mostly because of that start
frogs:
  domain: animals and plants
  topic: animals
  setup: Think of a frog race, with one frog for each answer.
  start: The {result} frog gets a head start
  plus: "{a} hop forward for the {result} frog"
  again: "{a} hop forward"
  minus: "{a} hop back"
  end: So the {result} frog wins, ahead of {other}
  wide: So the {result} frog wins by a long way
  carried: So the {result} frog wins, mostly thanks to the head start
singers:
  domain: art
  topic: music
  setup: Think of a talent show, with one singer for each answer. The most cheers wins.
  start: "{result} starts with the most fans"
  plus: "{a} cheer for {result}"
  minus: "{a} cheer for the other singers"
  end: So {result} wins, ahead of {other}
  wide: So {result} wins by a long way
  carried: So {result} wins, mostly thanks to those first fans
