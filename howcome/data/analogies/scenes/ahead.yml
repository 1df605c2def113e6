# Model-written. A result that is owed mostly to its start. Nothing is counted: {a} is a reason's size beside
# that start, such as "a small", and each part follows "That is". The other fields are as in shares.yml.
tipped-scales:
  clashes: weight, weigh, mass, heavy, load
  two_sided: true
  plainest: 4
  sober: true
  domain: education
  topic: science
  setup: Think of balance scales, with one side for {result} and one for {other}.
  start: The {result} side starts out much heavier
  plus: "{a} weight on that side"
  again: "{a} weight on the same side"
  minus: "{a} weight on the {other} side"
  end: the scales stay tipped to {result}, mostly because of that start
river:
  clashes: water, river, distance
  two_sided: true
  plainest: 4
  domain: transport
  topic: boats
  setup: Think of a boat on a river.
  start: The river flows strongly toward {result}
  plus: "{a} push along with the river"
  again: "{a} push the same way"
  minus: "{a} push against the river"
  end: the boat floats on to {result}, carried mostly by the river
strong-team:
  two_sided: true
  plainest: 4
  domain: sports
  setup: Think of a tug of war between {result} and {other}.
  start: The {result} team starts out much stronger
  plus: "{a} pull for that team"
  again: "{a} pull for the same team"
  minus: "{a} pull for {other}"
  end: "{result} wins, mostly thanks to that strong start"
fullest-jar:
  plainest: 3
  sober: true
  domain: food
  setup: Think of a row of jars, one for each answer. The fullest jar is picked.
  start: The {result} jar starts out far fuller than the rest
  plus: "{a} scoop of rice into that jar"
  again: "{a} scoop into the same jar"
  minus: "{a} scoop out of that jar"
  end: the {result} jar stays the fullest, mostly because of that start
