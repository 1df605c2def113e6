# Model-written. One of two outcomes: the {result}, and not the {other}. {the_side} is "the {result}", or
# "that" where it has just been named.
#
# plus, minus  A reason for the result, and one against it. Each follows "That is". {a} is its size, such as
#              "a big", and {s} or {es} makes it plural.
# again        A reason for the result after another, if it can be said more briefly.
# start        Where the model leans to one outcome, the {leader}, before any reason. {much} fits a comparative.
# end          Follows "So". `wide` is for a result far past the line, and `carried` for one owed mostly to the start.
# undo         Follows an if-clause.
# starts       Where the result may start for the scene to be true: ahead, level or behind. Any, if not given.
# news         What the result must be: good, bad or neither. Any, if not given.
# clashes      Words of a task that would be mistaken for the scene's own: a low weight must not be a heavy rock.
# sober        May stand beside a death. `plainest` scenes come first for a reader with no interest that fits.
#
# "It" and "they" are kept for the case.

seesaw:
  clashes: weight, weigh, mass, heavy, load
  plainest: true
  domain: places
  topic: town
  setup: Think of a seesaw, with {result} on one end and {other} on the other.
  start: The {leader} end starts out {much}heavier
  plus: "{a} rock{s} on {the_side} end"
  again: "{a} rock{s} on the same end"
  minus: "{a} rock{s} on the {other} end"
  end: the seesaw comes down on {result}
  wide: the {result} end is far heavier, and comes right down
  carried: the {result} end stays down, mostly thanks to that start
  undo: the seesaw would tip the other way
scales:
  clashes: weight, weigh, mass, heavy, load
  plainest: true
  sober: true
  domain: education
  topic: science
  setup: Think of balance scales, with one side for {result} and one for {other}.
  start: The {leader} side starts out {much}heavier
  plus: "{a} weight{s} on {the_side} side"
  again: "{a} weight{s} on the same side"
  minus: "{a} weight{s} on the {other} side"
  end: the scales tip to {result}
  wide: the scales tip a long way to {result}
  carried: the scales stay tipped to {result}, mostly because of that start
  undo: the scales would tip the other way
two-jars:
  plainest: true
  sober: true
  domain: food
  setup: Think of two jars, one for {result} and one for {other}. The fuller jar is picked.
  start: The {leader} jar starts out {much}fuller
  plus: "{a} scoop{s} of rice into {the_side} jar"
  again: "{a} scoop{s} into the same jar"
  minus: "{a} scoop{s} into the {other} jar"
  end: the {result} jar ends up fuller
  wide: the {result} jar ends up far fuller
  carried: the {result} jar stays fuller, mostly because of that start
  undo: the other jar would be fuller
tug-of-war:
  plainest: true
  domain: sports
  setup: Think of a tug of war between {result} and {other}.
  start: The {leader} team starts out {much}stronger
  plus: "{a} pull{s} for {the_side} team"
  again: "{a} pull{s} for the same team"
  minus: "{a} pull{s} for {other}"
  end: "{result} wins"
  wide: "{result} wins easily"
  carried: "{result} wins, mostly thanks to that strong start"
  undo: the other team would win
football:
  domain: sports
  topic: football
  setup: Think of a football between two goals, one for {result} and one for {other}.
  start: The ball starts {much}nearer to {leader}
  plus: "{a} kick{s} toward {result}"
  again: "{a} kick{s} the same way"
  minus: "{a} kick{s} toward {other}"
  end: the ball rolls into the {result} goal
  wide: the ball flies into the {result} goal
  carried: the ball ends up in the {result} goal, mostly thanks to that start
  undo: the ball would end up in the other goal
basketball:
  domain: sports
  topic: basketball
  setup: Think of a basketball game between {result} and {other}.
  start: The {leader} team starts out {much}further ahead
  plus: "{a} run{s} of points for {the_side} team"
  again: "{a} run{s} for the same team"
  minus: "{a} run{s} of points for {other}"
  end: "{result} wins"
  wide: "{result} wins by a long way"
  carried: "{result} wins, mostly thanks to that head start"
  undo: the other team would win
swimming:
  domain: sports
  topic: swimming
  setup: Think of a swimming race between {result} and {other}.
  start: "{leader} starts out {much}further ahead"
  plus: "{a} burst{s} of speed for {result}"
  again: "{a} burst{s} for the same swimmer"
  minus: "{a} burst{s} of speed for {other}"
  end: "{result} gets there first"
  wide: "{result} wins by a long way"
  carried: "{result} wins, mostly thanks to that head start"
  undo: the other swimmer would win
arm-wrestling:
  domain: sports
  topic: other sports
  setup: Think of {result} and {other} arm wrestling.
  start: "{leader} starts out {much}stronger"
  plus: "{a} push{es} for {result}"
  again: "{a} push{es} the same way"
  minus: "{a} push{es} for {other}"
  end: "{result} wins"
  wide: "{result} wins easily"
  carried: "{result} wins, mostly thanks to that strong start"
  undo: the other side would win
leaf:
  sober: true
  starts: [behind, level]
  domain: weather
  topic: storms
  setup: Think of a leaf in the wind, with {result} on one side of the garden and {other} on the other.
  start: The leaf starts {much}nearer to {leader}
  plus: "{a} gust{s} toward {result}"
  again: "{a} gust{s} the same way"
  minus: "{a} gust{s} toward {other}"
  end: the leaf lands on the {result} side
  wide: the leaf lands far over on the {result} side
  undo: the leaf would land on the other side
puppy:
  domain: animals and plants
  topic: pets
  setup: Think of a puppy choosing between two bowls, one for {result} and one for {other}.
  start: The {leader} bowl starts out {much}fuller
  plus: "{a} treat{s} in {the_side} bowl"
  again: "{a} treat{s} in the same bowl"
  minus: "{a} treat{s} in the {other} bowl"
  end: the puppy picks {result}
  wide: the puppy runs straight to {result}
  carried: the puppy picks {result}, mostly for what was there at the start
  undo: the puppy would pick the other bowl
bands:
  domain: art
  topic: music
  setup: Think of two bands, {result} and {other}, each trying to be louder.
  start: The {leader} band starts out {much}louder
  plus: "{a} drum{s} for {result}"
  again: "{a} drum{s} in the same band"
  minus: "{a} drum{s} for {other}"
  end: "{result} is the louder band"
  wide: "{result} is by far the louder band"
  carried: "{result} stays louder, mostly thanks to that start"
  undo: the other band would be louder
magnets:
  sober: true
  domain: electronics
  setup: Think of a steel ball between magnets, with {result} on one side and {other} on the other.
  start: The ball starts {much}nearer to {leader}
  plus: "{a} magnet{s} on {the_side} side"
  again: "{a} magnet{s} on the same side"
  minus: "{a} magnet{s} on the {other} side"
  end: the ball rolls to {result}
  wide: the ball is pulled hard to {result}
  carried: the ball rolls to {result}, mostly because of that start
  undo: the ball would roll the other way

# The result is what the model gives unless something stops it.
downhill:
  clashes: speed, distance
  plainest: true
  starts: [ahead]
  news: [good, neither]
  domain: sports
  topic: cycling
  setup: Think of a bike on a hill, with {result} at the bottom.
  start: The bike is already rolling that way
  plus: "{a} push{es} from behind"
  again: "{a} push{es}"
  minus: "{a} squeeze{s} on the brakes"
  end: the bike rolls on to {result}
  wide: the bike rolls easily all the way to {result}
  carried: the bike rolls on to {result}, mostly because of the hill
river:
  clashes: water, river, distance
  plainest: true
  starts: [ahead]
  domain: transport
  topic: boats
  setup: Think of a boat on a river.
  start: The river flows toward {result}
  plus: "{a} push{es} along with the river"
  again: "{a} push{es} that way"
  minus: "{a} push{es} against the river"
  end: the boat floats on to {result}
  wide: the boat floats easily all the way to {result}
  carried: the boat floats on to {result}, carried mostly by the river

# The result takes something to bring it about.
backpack:
  clashes: weight, weigh, mass, heavy, load, education, school, book, reading
  plainest: true
  starts: [behind, level]
  news: [bad]
  domain: clothes
  setup: Think of a backpack that rips when the load gets too heavy. A rip stands for {result}.
  plus: "{a} book{s} in the bag"
  again: "{a} book{s}"
  minus: "{a} book{s} taken out"
  end: the load is too heavy, and the bag rips
  wide: the load is far too heavy, and the bag rips
  undo: the bag would hold
bucket:
  clashes: water, rain
  plainest: true
  sober: true
  starts: [behind, level]
  news: [bad]
  domain: weather
  topic: rain
  setup: Think of a bucket that spills over when too much goes in. A spill stands for {result}.
  plus: "{a} jug{s} of water poured in"
  again: "{a} jug{s} poured in"
  minus: "{a} jug{s} of water taken out"
  end: there is too much water, and the bucket spills over
  wide: there is far too much water, and the bucket spills over
  undo: the bucket would not spill
soup:
  clashes: salt, sodium
  starts: [behind, level]
  news: [bad]
  domain: food
  topic: cooking
  setup: Think of a soup that too much salt will spoil. Spoiled soup stands for {result}.
  plus: "{a} spoon{s} of salt"
  minus: "{a} splash{es} of water to thin the soup"
  end: the soup is too salty
  wide: the soup is far too salty
  undo: the soup would be fine
weightlifter:
  clashes: weight, weigh, mass, heavy, load
  starts: [behind, level]
  news: [bad]
  domain: sports
  setup: Think of a weightlifter, who drops the bar when the load gets too heavy. A drop stands for {result}.
  plus: "{a} weight{s} on the bar"
  minus: "{a} weight{s} taken off"
  end: the load is too heavy, and the bar drops
  wide: the load is far too heavy, and the bar drops
  undo: the bar would stay up
long-jump:
  clashes: speed, distance
  starts: [behind, level]
  news: [good]
  domain: sports
  topic: running
  setup: Think of running up to jump over a stream. Getting across stands for {result}.
  plus: "{a} burst{s} of speed"
  minus: "{a} stumble{s}"
  end: the jump is long enough to get across
  wide: the jump clears the stream easily
  undo: the jump would fall short
balloons:
  clashes: weight, weigh, mass, heavy, load
  plainest: true
  starts: [behind, level]
  news: [good]
  domain: transport
  topic: planes
  setup: Think of tying balloons to a basket until the basket flies. Flying stands for {result}.
  plus: "{a} balloon{s}"
  minus: "{a} stone{s} in the basket"
  end: there is enough lift, and the basket flies
  wide: there is plenty of lift, and the basket flies high
  undo: the basket would stay on the ground
saving-up:
  starts: [behind, level]
  news: [good]
  domain: finance
  topic: money
  setup: Think of saving up for a bike. Having enough stands for {result}.
  plus: "{a} pile{s} of coins saved"
  minus: "{a} pile{s} of coins spent"
  end: there is enough for the bike
  wide: there is far more than enough for the bike
  undo: there would not be enough
power-bar:
  starts: [behind, level]
  news: [good, neither]
  domain: games and toys
  topic: video games
  setup: Think of a game where a full power bar opens a door. Behind the door is {result}.
  plus: "{a} boost{s} to the bar"
  minus: "{a} drain{s} on the bar"
  end: the bar is full, and the door opens
  wide: the bar is full with plenty to spare, and the door opens
  undo: the door would stay shut
