# Model-written. One of two outcomes, which takes more pieces than the {line}. `start` has the {n} that every case
# begins with, and `end` the {n} at the end. The other fields are as in shares.yml.
backpack:
  clashes: weight, weigh, mass, heavy, load, education, school, book, reading
  most: 20
  plainest: 2
  news: [bad]
  domain: clothes
  piece: book
  setup: Think of a backpack that holds {line}, and rips with any more. A rip stands for the answer {result}.
  start: Every {one}'s bag starts with {n}
  plus: "put{s} in {n}"
  again: "put{s} in {k} more"
  minus: "take{s} {n} out"
  end: that makes {n}, and the bag rips
  undo: the bag would hold
bucket:
  plainest: 1
  clashes: water, rain
  news: [bad]
  domain: weather
  topic: rain
  piece: cup
  setup: Think of a bucket that holds {line} of rain, and spills with any more. A spill stands for the answer {result}.
  start: Every {one}'s bucket starts with {n}
  plus: "pour{s} in {n}"
  again: "pour{s} in {k} more"
  minus: "take{s} {n} out"
  end: that makes {n}, and the bucket spills
  undo: the bucket would not spill
balloons:
  clashes: weight, weigh, mass, heavy, load
  news: [good]
  domain: transport
  topic: planes
  piece: balloon
  setup: Think of a basket that needs more than {line} to fly. Flying stands for the answer {result}.
  start: Every {one}'s basket starts with {n}
  plus: "tie{s} on {n}"
  again: "tie{s} on {k} more"
  minus: "take{s} {n} off"
  end: that makes {n}, and the basket flies
  undo: the basket would stay on the ground
piggy-bank:
  news: [good]
  domain: finance
  topic: money
  piece: coin
  setup: Think of saving for a toy that takes more than {line}. Having enough stands for the answer {result}.
  start: Every {one} starts with {n}
  plus: "add{s} {n}"
  again: "add{s} {k} more"
  minus: "take{s} {n} away"
  end: that makes {n}, which is enough for the toy
  undo: there would not be enough
battery:
  most: 20
  clashes: battery, charge, power
  news: [good, neither]
  domain: electronics
  piece: bar
  setup: Think of a robot that wakes up once its battery has more than {line}. Waking stands for the answer {result}.
  start: Every {one} starts with {n}
  plus: "add{s} {n}"
  again: "add{s} {k} more"
  minus: "take{s} {n} away"
  end: that makes {n}, and the robot wakes up
  undo: the robot would stay asleep
line-on-a-jar:
  plainest: 1
  sober: true
  domain: places
  topic: home
  piece: marble
  setup: Think of a jar with a line at {line}. Going over the line means the answer is {result}.
  start: Every {one}'s jar starts with {n}
  plus: "put{s} in {n}"
  again: "put{s} in {k} more"
  minus: "take{s} {n} out"
  end: that makes {n}, which is over the line
  undo: the marbles would not pass the line
weightlifter:
  clashes: weight, weigh, mass, heavy, load
  news: [bad]
  domain: sports
  piece: weight
  setup: Think of a lifter who can hold {line}, and drops the bar with any more. A drop stands for the answer {result}.
  start: Every {one}'s bar starts with {n}
  plus: "put{s} on {n}"
  again: "put{s} on {k} more"
  minus: "take{s} {n} off"
  end: that makes {n}, and the bar drops
  undo: the bar would stay up
basketball:
  news: [good, neither]
  domain: sports
  topic: basketball
  piece: point
  setup: Think of a basketball team that needs more than {line} to win. A win stands for the answer {result}.
  start: Every {one} starts with {n}
  plus: "score{s} {n}"
  again: "score{s} {k} more"
  minus: "cost{s} {n}"
  end: that makes {n}, and the team wins
  undo: the team would not win
