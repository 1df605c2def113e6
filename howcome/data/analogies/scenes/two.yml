# Model-written. One of two outcomes: the {result}, and not the {other}.
#
# plus, minus  A reason for the result, and one against it. Each follows "That is", and {a} is its size: "a big".
# again        A reason on the same side as the one before.
# start        Where the model leans to one outcome, the {leader}, before any reason. {much} fits a comparative.
# end          With `wide` for a result far past the line, and `carried` for one that is owed mostly to the start.
# undo         Follows an if-clause.
# starts       Where the result may start for the scene to be true: ahead, level or behind. Any, if not given.
# news         What the result must be: good, bad or neither. Any, if not given.
# sober        May stand beside a death. `plainest` scenes come first for a reader with no interest that fits.
#
# "It" and "they" are kept for the case.

seesaw:
  plainest: true
  domain: places
  topic: town
  setup: Think of a seesaw, with {result} on one end and {other} on the other.
  start: The {leader} end starts out {much}heavier
  plus: "{a} rock on the {result} end"
  again: "{a} one on the same end"
  minus: "{a} rock on the {other} end"
  end: So the seesaw comes down on {result}
  wide: So the {result} end is far heavier, and comes right down
  carried: So the {result} end stays down, mostly thanks to that start
  undo: the seesaw would tip the other way
scales:
  plainest: true
  sober: true
  domain: education
  topic: science
  setup: Think of balance scales, with one side for {result} and one for {other}.
  start: The {leader} side starts out {much}heavier
  plus: "{a} weight on the {result} side"
  again: "{a} one on the same side"
  minus: "{a} weight on the {other} side"
  end: So the scales tip to {result}
  wide: So the scales tip a long way to {result}
  carried: So the scales stay tipped to {result}, mostly because of that start
  undo: the scales would tip the other way
tug-of-war:
  plainest: true
  domain: sports
  setup: Think of a tug of war between {result} and {other}.
  start: The {leader} team starts out {much}stronger
  plus: "{a} pull for {result}"
  again: "{a} pull for the same team"
  minus: "{a} pull for {other}"
  end: So {result} wins
  wide: So {result} wins easily
  carried: So {result} wins, mostly thanks to that strong start
  undo: the other team would win
football:
  domain: sports
  topic: football
  setup: Think of a football between two goals, one for {result} and one for {other}.
  start: The ball starts {much}nearer to {leader}
  plus: "{a} kick toward {result}"
  again: "{a} kick the same way"
  minus: "{a} kick toward {other}"
  end: So the ball rolls into the {result} goal
  wide: So the ball flies into the {result} goal
  carried: So the ball ends up in the {result} goal, mostly thanks to that start
  undo: the ball would end up in the other goal
leaf:
  sober: true
  domain: weather
  topic: storms
  setup: Think of a leaf in the wind, with {result} on one side of the garden and {other} on the other.
  start: The leaf starts {much}nearer to {leader}
  plus: "{a} gust toward {result}"
  again: "{a} gust the same way"
  minus: "{a} gust toward {other}"
  end: So the leaf lands on the {result} side
  wide: So the leaf lands far over on the {result} side
  carried: So the leaf stays on the {result} side, mostly because of that start
  undo: the leaf would land on the other side
puppy:
  domain: animals and plants
  topic: pets
  setup: Think of a puppy choosing between two bowls, one for {result} and one for {other}.
  start: The {leader} bowl starts out {much}fuller
  plus: "{a} treat in the {result} bowl"
  again: "{a} one in the same bowl"
  minus: "{a} treat in the {other} bowl"
  end: So the puppy picks {result}
  wide: So the puppy runs straight to {result}
  carried: So the puppy picks {result}, mostly for what was there at the start
  undo: the puppy would pick the other bowl
bands:
  domain: art
  topic: music
  setup: Think of two bands, {result} and {other}, each trying to be louder.
  start: The {leader} band starts out {much}louder
  plus: "{a} drum for {result}"
  again: "{a} one in the same band"
  minus: "{a} drum for {other}"
  end: So {result} is the louder band
  wide: So {result} is by far the louder band
  carried: So {result} stays louder, mostly thanks to that start
  undo: the other band would be louder
magnets:
  sober: true
  domain: electronics
  setup: Think of a steel ball between magnets, with {result} on one side and {other} on the other.
  start: The ball starts {much}nearer to {leader}
  plus: "{a} magnet on the {result} side"
  again: "{a} one on the same side"
  minus: "{a} magnet on the {other} side"
  end: So the ball rolls to {result}
  wide: So the ball is pulled hard to {result}
  carried: So the ball rolls to {result}, mostly because of that start
  undo: the ball would roll the other way

# The result is what the model gives unless something stops it.
downhill:
  plainest: true
  starts: [ahead]
  news: [good, neither]
  domain: sports
  topic: cycling
  setup: Think of a bike on a hill, with {result} at the bottom.
  start: The bike is already rolling that way
  plus: "{a} push from behind"
  again: "{a} push"
  minus: "{a} squeeze on the brakes"
  end: So the bike rolls on to {result}
  wide: So the bike rolls easily all the way to {result}
  carried: But the hill does most of the work, and the bike rolls on to {result}
  undo: the bike would stop short
river:
  plainest: true
  starts: [ahead]
  domain: transport
  topic: boats
  setup: Think of a boat on a river.
  start: The river flows toward {result}
  plus: "{a} push the same way as the river"
  again: "{a} push that way"
  minus: "{a} push back against the river"
  end: So the boat floats on to {result}
  wide: So the boat floats easily all the way to {result}
  carried: The river does most of the work, and carries the boat to {result}
  undo: the boat would go the other way

# The result takes something to bring it about.
backpack:
  plainest: true
  starts: [behind, level]
  news: [bad]
  domain: clothes
  setup: Think of a backpack that rips when the load gets too heavy. A rip stands for {result}.
  plus: "{a} book in the bag"
  minus: "{a} book taken out"
  end: In the end the load is too heavy, and the bag rips
  wide: In the end the load is far too heavy, and the bag rips
  undo: the bag would hold
bucket:
  plainest: true
  sober: true
  starts: [behind, level]
  news: [bad]
  domain: weather
  topic: rain
  setup: Think of a bucket that spills over when too much goes in. A spill stands for {result}.
  plus: "{a} jug of water poured in"
  minus: "{a} jug of water taken out"
  end: In the end there is too much water, and the bucket spills over
  wide: In the end there is far too much water, and the bucket spills over
  undo: the bucket would not spill
soup:
  starts: [behind, level]
  news: [bad]
  domain: food
  topic: cooking
  setup: Think of a soup that too much salt will spoil. Spoiled soup stands for {result}.
  plus: "{a} spoon of salt"
  minus: "{a} splash of water, which makes the soup less salty"
  end: In the end the soup is too salty
  wide: In the end the soup is far too salty
  undo: the soup would be fine
balloons:
  plainest: true
  starts: [behind, level]
  news: [good]
  domain: transport
  topic: planes
  setup: Think of tying balloons to a basket until the basket flies. Flying stands for {result}.
  plus: "{a} balloon"
  minus: "{a} stone in the basket"
  end: In the end there is enough lift, and the basket flies
  wide: In the end there is plenty of lift, and the basket flies high
saving-up:
  starts: [behind, level]
  news: [good]
  domain: finance
  topic: money
  setup: Think of saving up for a bike. Having enough stands for {result}.
  plus: "{a} pile of coins saved"
  minus: "{a} pile of coins spent"
  end: In the end there is enough for the bike
  wide: In the end there is far more than enough for the bike
power-bar:
  starts: [behind, level]
  news: [good, neither]
  domain: games and toys
  topic: video games
  setup: Think of a game where a full power bar opens a door. Behind the door is {result}.
  plus: "{a} boost to the bar"
  minus: "{a} drain on the bar"
  end: In the end the bar is full, and the door opens
  wide: In the end the bar is full with plenty to spare, and the door opens
  undo: the door would stay shut
