# Model-written. Each reason works for the {result} or against it. The {other} is the class that comes second.
#
# start        By where the result stands before any reason: `ahead`, `behind` the {leader}, or `level`. A scene is
#              told only where it has the start. {much} fits a comparative.
# piece        What a reason is, or moves. {a} is "the biggest book", or "3 marbles" in a scene that is `counted`.
# plus, minus  What a reason for the result does, and one against it. {is} and {s} make the verb agree. `again` and
#              `further` are shorter, for one that follows another on its side. There {k} is the bare count.
# overcome     Follows "enough to" or "not enough to": what it takes to undo the start.
# end          Follows "so".
# undo         Follows an if-clause. There the {other} is the one that would come first.
# two_sided    Only for two outcomes.
# news         What the result must be: good, bad or neither. Any, if not given.
# clashes      Words of a task that would be mistaken for the scene's own: a low weight must not be a heavy rock.
# sober        May stand beside a death.
# plainest     The higher, the sooner for a reader with no interest that fits.
#
# "It" and "they" are kept for the case.

backpack:
  two_sided: true
  news: [bad]
  clashes: weight, weigh, mass, heavy, load, education, school, book, reading
  plainest: 7
  domain: clothes
  piece: book
  setup: Think of a backpack that rips when it gets too heavy. A rip means {result}.
  start: {behind: The bag starts with room to spare, level: The bag starts about full}
  plus: "{is} {a} in the bag"
  again: "{is} {a}"
  minus: "{is} like taking {a} out"
  overcome: make the load too heavy
  end: the bag rips
  undo: the bag would hold
bucket:
  two_sided: true
  news: [bad]
  clashes: water, rain
  plainest: 3
  domain: weather
  topic: rain
  piece: jug
  setup: Think of a bucket that spills when it gets too full. A spill means {result}.
  start: {behind: The bucket starts with room to spare, level: The bucket starts about full}
  plus: "pour{s} in {a}"
  minus: "scoop{s} out {a}"
  overcome: fill that room
  end: the bucket spills
  undo: the bucket would not spill
lifter:
  two_sided: true
  news: [bad]
  clashes: weight, weigh, mass, heavy, load
  plainest: 1
  domain: sports
  piece: weight
  setup: Think of a lifter who drops the bar when it gets too heavy. A drop means {result}.
  start: {behind: The bar starts light enough, level: The bar starts about as heavy as can be held}
  plus: "{is} {a} on the bar"
  again: "{is} {a}"
  minus: "{is} like taking {a} off"
  overcome: overload the lifter
  end: the bar drops
  undo: the bar would stay up
balloons:
  two_sided: true
  news: [good]
  clashes: weight, weigh, mass, heavy, load
  plainest: 4
  domain: transport
  topic: planes
  piece: balloon
  setup: Think of a basket that flies once it has enough balloons. Flying means {result}.
  start: {behind: The basket starts with too few, level: The basket starts with about enough}
  plus: "tie{s} on {a}"
  minus: "pop{s} {a}"
  overcome: make up for that
  end: the basket flies
  undo: the basket would stay on the ground
piggy-bank:
  two_sided: true
  news: [good]
  domain: finance
  topic: money
  piece: coin
  setup: Think of saving up for a toy. Getting the toy means {result}.
  start: {behind: The piggy bank starts with too little, level: ""}
  plus: "put{s} in {a}"
  minus: "take{s} out {a}"
  overcome: make up for that
  end: the piggy bank pays for the toy
  undo: there would be too little for the toy
robot:
  two_sided: true
  news: [good, neither]
  clashes: battery, charge, power
  domain: electronics
  piece: battery
  setup: Think of a robot that wakes up once it has enough power. Waking means {result}.
  start: {behind: The robot starts with too little, level: ""}
  plus: "put{s} in {a}"
  minus: "take{s} out {a}"
  overcome: make up for that
  end: the robot wakes up
  undo: the robot would stay asleep
river:
  two_sided: true
  clashes: water, river, distance
  plainest: 6
  sober: true
  domain: transport
  topic: boats
  piece: push
  setup: Think of a boat on a river.
  start: {ahead: "From the start, the river carries boats toward {leader}"}
  plus: "{is} {a} along with the river"
  again: "{is} {a} the same way"
  minus: "{is} {a} back toward {other}"
  further: "{is} {a} back"
  overcome: beat the river
  end: the boat floats on to {result}
  undo: the boat would end up at {other}
scales:
  two_sided: true
  clashes: weight, weigh, mass, heavy, load
  plainest: 4
  sober: true
  domain: education
  topic: science
  piece: weight
  setup: Think of scales, with one side for {result} and one for {other}.
  start: {ahead: &heavier "The {leader} side starts out {much}heavier", behind: *heavier, level: The scales start about level}
  plus: "{is} {a} on the {result} side"
  again: "{is} {a} on the same side"
  minus: "{is} {a} on the {other} side"
  overcome: outweigh that start
  end: the scales end up tipped to {result}
  undo: the scales would tip the other way
tug-of-war:
  two_sided: true
  plainest: 4
  domain: sports
  piece: pull
  setup: Think of a tug of war between {result} and {other}.
  start: {ahead: &head_start "{leader} gets a head start", behind: *head_start, level: The teams start about even}
  plus: "{is} {a} for {result}"
  again: "{is} {a} the same way"
  minus: "{is} {a} for {other}"
  overcome: beat the head start
  end: "{result} wins"
  undo: the other team would win
marbles:
  counted: true
  clashes: weight, weigh, mass, heavy, load
  plainest: 6
  sober: true
  domain: education
  topic: science
  piece: marble
  setup: Think of scales with a hundred marbles, which show the chance of each answer.
  start:
    ahead: &tipped "Before any clue, the scales are tipped to {leader}, {score}"
    behind: *tipped
    level: The scales start about level
  plus: "move{s} {a} over to {result}"
  again: "move{s} {k} more"
  minus: "move{s} {a} back to {other}"
  further: "move{s} {k} more back"
  overcome: close that gap
  end: the scales end up tipped to {result}, {score}
  undo: the scales would tip the other way
vote:
  counted: true
  clashes: vote, election, party, opinion, survey, poll
  plainest: 5
  domain: places
  topic: town
  piece: vote
  setup: Think of a hundred people voting on the answer, where each clue changes some minds.
  start: {ahead: &leads "{leader} starts ahead, {score}", behind: *leads, level: The vote starts about level}
  plus: "win{s} {a} for {result}"
  again: "win{s} {k} more"
  minus: "win{s} {a} for {other}"
  further: "win{s} {k} more"
  overcome: close that gap
  end: "{result} wins, {score}"
  undo: "{other} would win"
jars:
  plainest: 2
  sober: true
  domain: food
  piece: scoop
  setup: Think of jars of rice, one for each answer. Each clue moves rice between jars, and the fullest is picked.
  start: {ahead: &fuller "The {leader} jar starts out {much}fuller", behind: *fuller, level: ""}
  plus: "{is} {a} into the {result} jar"
  again: "{is} {a} into the same jar"
  minus: "{is} {a} out of the {result} jar"
  overcome: close that gap
  end: the {result} jar ends up fullest
  undo: the {other} jar would be the fullest
frogs:
  plainest: 1
  domain: animals and plants
  topic: animals
  piece: hop
  setup: Think of a frog race, with one frog for each answer.
  start: &race {ahead: *head_start, behind: *head_start, level: ""}
  plus: "{is} {a} forward for {result}"
  again: "{is} {a} forward"
  minus: "{is} {a} back"
  overcome: catch up
  end: &wins "{result} wins"
  undo: &other_wins "{other} would win"
football:
  domain: sports
  topic: football
  piece: kick
  setup: Think of each answer as a football team, trying to get the ball up the field.
  start: *race
  plus: "{is} {a} forward for {result}"
  again: "{is} {a} forward"
  minus: "{is} {a} back"
  overcome: catch up
  end: *wins
  undo: *other_wins
race:
  domain: sports
  topic: running
  piece: stride
  setup: Think of a race, with one runner for each answer.
  start: *race
  plus: "{is} {a} forward for {result}"
  again: "{is} {a} forward"
  minus: "{is} {a} back"
  overcome: catch up
  end: *wins
  undo: *other_wins
singers:
  domain: art
  topic: music
  piece: cheer
  setup: Think of a talent show, with one singer for each answer. The one who is cheered most wins.
  start: *race
  plus: "{is} {a} for {result}"
  again: "{is} {a}"
  minus: "{is} {a} for someone else"
  overcome: catch up
  end: *wins
  undo: *other_wins
karts:
  domain: games and toys
  topic: video games
  piece: boost
  setup: Think of a racing game, with one car for each answer.
  start: *race
  plus: "{is} {a} for {result}"
  again: "{is} {a}"
  minus: "{is} {a} for another car"
  overcome: catch up
  end: *wins
  undo: *other_wins
