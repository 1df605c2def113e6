# Model-written. The outcomes share a {total} of pieces, each reason moves some, and the one with most is the {result}.
#
# piece        What is counted.
# plus, minus  What a reason for the result does, and one against it. {n} is "3 marbles", {k} is "3", and {s} makes
#              the verb agree. `again` and `further` are shorter, for one that follows another on its side.
# end          Follows "So", and the score follows it.
# undo         Follows an if-clause. There the {other} is the one that would come first.
# two_sided    Only for two outcomes.
# most         The most pieces that can be pictured.
# news         What the result must be: good, bad or neither. Any, if not given.
# clashes      Words of a task that would be mistaken for the scene's own: a low weight must not be a heavy rock.
# sober        May stand beside a death.
# plainest     The higher, the sooner for a reader with no interest that fits.
#
# "It" and "they" are kept for the case.

scales:
  two_sided: true
  clashes: weight, weigh, mass, heavy, load
  plainest: 2
  sober: true
  domain: education
  topic: science
  piece: marble
  setup: Think of balance scales with {total}, and one side for each answer.
  plus: "move{s} {n} over to {result}"
  again: "move{s} {k} more"
  minus: "move{s} {n} the other way"
  further: "move{s} {k} more that way"
  end: the scales tip to {result}
  undo: the scales would tip the other way
tug-of-war:
  two_sided: true
  most: 20
  plainest: 2
  domain: sports
  piece: player
  setup: Think of a tug of war between the two answers, with {total} who can swap sides.
  plus: "bring{s} {n} over to {result}"
  again: "bring{s} {k} more"
  minus: "send{s} {n} the other way"
  further: "send{s} {k} more that way"
  end: "{result} wins"
  undo: the other team would win
seesaw:
  two_sided: true
  most: 20
  clashes: weight, weigh, mass, heavy, load
  domain: places
  topic: town
  piece: brick
  setup: Think of a seesaw with {total} on it, and one end for each answer.
  plus: "move{s} {n} over to {result}"
  again: "move{s} {k} more"
  minus: "move{s} {n} the other way"
  further: "move{s} {k} more that way"
  end: the seesaw comes down on {result}
  undo: the seesaw would tip the other way
vote:
  plainest: 1
  clashes: vote, election, party, opinion, survey, poll
  domain: education
  piece: vote
  setup: Think of a class voting on the answer. There are {total}, and each clue can change some minds.
  plus: "win{s} {n} for {result}"
  again: "win{s} {k} more"
  minus: "take{s} {n} away from {result}"
  further: "take{s} away {k} more"
  end: "{result} wins"
  undo: "{other} would win"
jars:
  plainest: 1
  sober: true
  domain: food
  piece: bean
  setup: Think of {total} shared out among jars, one jar for each answer. The fullest jar is picked.
  plus: "move{s} {n} into the {result} jar"
  again: "add{s} {k} more"
  minus: "move{s} {n} out of the {result} jar"
  further: "take{s} out {k} more"
  end: the {result} jar ends up fullest
  undo: the {other} jar would be the fullest
football:
  domain: sports
  topic: football
  piece: fan
  setup: Think of each answer as a football team, with {total} who can swap teams. The team with most fans wins.
  plus: "bring{s} {n} over to {result}"
  again: "bring{s} {k} more"
  minus: "take{s} {n} away from {result}"
  further: "take{s} away {k} more"
  end: "{result} wins"
  undo: "{other} would win"
ducks:
  domain: animals and plants
  topic: animals
  piece: duck
  setup: Think of {total} on ponds, one pond for each answer. The pond with most ducks is picked.
  plus: "bring{s} {n} over to the {result} pond"
  again: "bring{s} {k} more"
  minus: "send{s} {n} away from the {result} pond"
  end: the {result} pond is picked
  undo: the {other} pond would be picked
singers:
  domain: art
  topic: music
  piece: fan
  setup: Think of a talent show with one singer for each answer, and {total} who can change their minds.
  plus: "bring{s} {n} over to {result}"
  again: "bring{s} {k} more"
  minus: "take{s} {n} away from {result}"
  further: "take{s} away {k} more"
  end: "{result} wins"
  undo: "{other} would win"
buses:
  clashes: bus, passenger, seat
  domain: transport
  piece: rider
  setup: Think of {total} choosing a bus, with one bus for each answer. The fullest bus is the one that goes.
  plus: "bring{s} {n} onto the {result} bus"
  again: "bring{s} on {k} more"
  minus: "take{s} {n} off the {result} bus"
  end: the {result} bus is the fullest
  undo: the {other} bus would be the fullest
gems:
  domain: games and toys
  topic: video games
  piece: gem
  setup: Think of a game with one player for each answer, and {total} to grab from each other. Most gems wins.
  plus: "grab{s} {n} for {result}"
  again: "grab{s} {k} more"
  minus: "take{s} {n} away from {result}"
  further: "take{s} away {k} more"
  end: "{result} wins"
  undo: "{other} would win"
