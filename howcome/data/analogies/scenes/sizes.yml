# Model-written. Nothing is counted: {a} is a reason's size, such as "a small", and each part follows "That is".
# `start` is for the {leader}, if one starts ahead, and {much} fits a comparative. `carried` ends a result that is owed
# mostly to that start, and a scene with no `end` is only for those. The other fields are as in shares.yml.
weights:
  two_sided: true
  clashes: weight, weigh, mass, heavy, load
  plainest: 4
  sober: true
  domain: education
  topic: science
  setup: Think of balance scales, with one side for {result} and one for {other}.
  start: The {leader} side starts out {much}heavier
  plus: "{a} weight on the {result} side"
  again: "{a} weight on the same side"
  minus: "{a} weight on the {other} side"
  end: the scales tip to {result}
  carried: the scales stay tipped to {result}, mostly because of that start
  undo: the scales would tip the other way
river:
  two_sided: true
  clashes: water, river, distance
  plainest: 4
  domain: transport
  topic: boats
  setup: Think of a boat on a river.
  start: The river flows toward {result}
  plus: "{a} push along with the river"
  again: "{a} push the same way"
  minus: "{a} push against the river"
  carried: the boat floats on to {result}, carried mostly by the river
pulls:
  two_sided: true
  plainest: 4
  domain: sports
  setup: Think of a tug of war between {result} and {other}.
  start: The {leader} team starts out {much}stronger
  plus: "{a} pull for {result}"
  again: "{a} pull for the same team"
  minus: "{a} pull for {other}"
  end: "{result} wins"
  carried: "{result} wins, mostly thanks to that strong start"
  undo: the other team would win
rice:
  plainest: 3
  sober: true
  domain: food
  setup: Think of a row of jars, one for each answer. The fullest jar is picked.
  start: The {leader} jar starts out {much}fuller than the rest
  plus: "{a} scoop of rice into the {result} jar"
  again: "{a} scoop into the same jar"
  minus: "{a} scoop out of the {result} jar"
  end: the {result} jar ends up fullest, ahead of {other}
  carried: the {result} jar stays ahead of {other}, mostly because of that start
  undo: the {other} jar would be the fullest
frogs:
  domain: animals and plants
  topic: animals
  setup: Think of a frog race, with one frog for each answer.
  start: The {leader} frog starts out {much}further ahead
  plus: "{a} hop forward for the {result} frog"
  again: "{a} hop forward"
  minus: "{a} hop back for the {result} frog"
  end: the {result} frog wins, ahead of {other}
  carried: the {result} frog stays ahead of {other}, mostly thanks to that start
  undo: the {other} frog would win
