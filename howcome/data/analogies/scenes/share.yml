# Model-written. A chance, as so many things out of a whole that go to one outcome, the {goal}.
# {size} is a count of the `unit`. `gain` and `loss` follow "That", and `advice` follows an if-clause.
# `sober` scenes may stand beside a death. `plainest` scenes come first for a reader with no interest that fits.
judges:
  plainest: true
  sober: true
  domain: education
  setup: Imagine a room of judges who vote for or against {goal}.
  unit: vote
  start: Before they hear any facts, it gets {size} out of {whole}
  gain: wins {size}
  loss: loses {size}
  advice: the vote would turn around
path:
  plainest: true
  sober: true
  domain: places
  topic: outdoors
  setup: Imagine a walk along a path, where each step forward is a step toward {goal}.
  unit: step
  start: The path has {whole} steps, and the walk always starts at step {count}
  gain: is {size} forward
  loss: is {size} back
  end: So the walk ends at step {count}
  advice: the walk would end on the other side of the line
marbles:
  plainest: true
  sober: true
  domain: games and toys
  topic: toys
  setup: Imagine a jar for {goal}, and each fact puts marbles in or takes some out.
  unit: marble
  start: The jar can hold {whole}, and always starts with {size}
  gain: puts {size} in
  loss: takes {size} out
  end: So the jar ends with {size}
  advice: the jar would end on the other side of the line
scoreboard:
  plainest: true
  domain: sports
  setup: Imagine a game where each fact wins or loses points for {goal}.
  unit: point
  start: The game always starts with {size} out of {whole}
  gain: wins {size}
  loss: loses {size}
  end: So the game ends with {size}
  advice: the game would turn around
crowd:
  domain: sports
  topic: football
  setup: Imagine some fans at a football match, who cheer for or against {goal}.
  unit: fan
  start: At the start of the match it has {size} out of {whole}
  gain: wins over {size}
  loss: loses {size}
  advice: the crowd would turn around
rain-barrel:
  sober: true
  domain: weather
  topic: rain
  setup: Imagine a rain tub, where more water means more chance of {goal}.
  unit: cup
  start: The tub can hold {whole} cups, and always starts with {count}
  gain: adds {size}
  loss: lets {size} out
  end: So the tub ends with {size}
  advice: the water would end on the other side of the line
ducks:
  domain: animals and plants
  topic: animals
  setup: Imagine some ducks and a pond, where each duck in the pond is a vote for {goal}.
  unit: duck
  start: The pond always starts with {size} out of {whole}
  gain: brings {size} in
  loss: sends {size} out
  end: So the pond ends with {size}
  advice: the vote would turn around
train:
  sober: true
  domain: transport
  setup: Imagine a train on a line, where each stop forward is closer to {goal}.
  unit: stop
  start: The line has {whole} stops, and the train always starts at stop {count}
  gain: takes it {size} forward
  loss: takes it {size} back
  end: So the train ends at stop {count}
  advice: the train would end on the other side of the line
grapes:
  domain: food
  setup: Imagine a bowl for {goal}, and each fact puts grapes in or takes some out.
  unit: grape
  start: The bowl can hold {whole}, and always starts with {size}
  gain: puts {size} in
  loss: takes {size} out
  end: So the bowl ends with {size}
  advice: the bowl would end on the other side of the line
choir:
  domain: art
  topic: music
  setup: Imagine a group of singers, where each one who sings is a voice for {goal}.
  unit: voice
  start: The song always starts with {size} out of {whole}
  gain: brings {size} in
  loss: stops {size}
  end: So the song ends with {size}
  advice: the song would turn around
money-box:
  domain: finance
  topic: money
  setup: Imagine saving up coins for {goal}.
  unit: coin
  start: The box can hold {whole}, and always starts with {size}
  gain: puts {size} in
  loss: takes {size} out
  end: So the box ends with {size}
  advice: the box would end on the other side of the line
shirts:
  domain: clothes
  setup: Imagine a class where each child in a red shirt is a vote for {goal}.
  unit: red shirt
  start: The day always starts with {size} out of {whole}
  gain: adds {size}
  loss: takes {size} away
  advice: the vote would turn around
battery:
  sober: true
  domain: electronics
  topic: phones
  setup: Imagine a phone battery, where more bars mean more chance of {goal}.
  unit: bar
  start: It always starts with {size} out of {whole}
  gain: adds {size}
  loss: uses up {size}
  advice: the battery would end on the other side of the line
doctors:
  domain: health
  setup: Imagine a team of doctors who vote for or against {goal}.
  unit: vote
  start: Before they hear any facts, it gets {size} out of {whole}
  gain: wins {size}
  loss: loses {size}
  advice: the vote would turn around
tug-of-war:
  domain: sports
  setup: Imagine a tug of war, where one team pulls for {goal}.
  unit: player
  start: That team always starts with {size} out of {whole}
  gain: brings {size} over
  loss: sends {size} away
  end: So the team ends with {size}
  advice: the rope would turn around
long-jump:
  domain: sports
  topic: running
  setup: Imagine a long jump, where a longer jump means more chance of {goal}.
  unit: step
  start: The sand is {whole} steps long, and a normal jump is {count}
  gain: adds {size}
  loss: takes {size} off
  end: So this jump is {size} long
  advice: the jump would land on the other side of the line
baskets:
  domain: sports
  topic: basketball
  setup: Imagine throwing balls at a basket, where each one that goes in counts for {goal}.
  unit: basket
  start: A normal game has {size} out of {whole} throws
  gain: adds {size}
  loss: costs {size}
  end: So this game ends with {size}
  advice: the game would turn around
swim:
  domain: sports
  topic: swimming
  setup: Imagine a swim, where more laps mean more chance of {goal}.
  unit: lap
  start: A normal swim is {size} out of {whole}
  gain: adds {size}
  loss: takes {size} off
  end: So this swim is {size} long
  advice: the swim would end on the other side of the line
