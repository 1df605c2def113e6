# Model-written. Two sides, for either result of a classifier. {result} and {other} are the outcomes, as nouns.
# `sizes` are what the reasons are, from the largest down, and {size} is one of them. `main`, `along` and `against` are
# what the main reason, another on its side and one on the other side do, with the verb as it follows "it".
# `rest` stands for the many small reasons, where they decide. `ahead` is told where the model leans to a {side} before it
# knows the case. `ending` has no full stop, and `advice` follows an if-clause.
# `sober` scenes may stand beside a death. `plainest` scenes come first for a reader with no interest that fits.
tug-of-war:
  plainest: true
  domain: sports
  setup: Think of a tug of war between {result} and {other}.
  sizes: [a giant, a grown-up, a small child]
  main: is like {size} pulling for {result}
  along: is like {size} on the same team
  against: is like {size} pulling the other way
  rest: Lots of little helpers join that team too.
  ahead: The team for {side} has a head start, as that is the usual answer.
  ending: So the team for {result} wins
  advice: the other team would win
see-saw:
  plainest: true
  domain: games and toys
  topic: toys
  setup: Think of a see-saw, with {result} at one end and {other} at the other.
  sizes: [a big grown-up, a child, a baby]
  main: is like {size} sitting on the end for {result}
  along: is like {size} on the same end
  against: is like {size} on the other end
  rest: Lots of little toys pile up on that end too.
  ahead: The end for {side} is heavier to start with, as that is the usual answer.
  ending: So it tips to {result}
  advice: it would tip the other way
weights:
  plainest: true
  domain: education
  topic: science
  sober: true
  setup: Think of a pair of scales, with {result} on one side and {other} on the other.
  sizes: [a big rock, a stone, a small pebble]
  main: is like {size} on the side of {result}
  along: is like {size} next to it
  against: is like {size} on the other side
  rest: Lots of tiny stones pile up there too.
  ahead: The side for {side} is heavier to start with, as that is the usual answer.
  ending: So the scales tip to {result}
  advice: the scales would tip the other way
football:
  domain: sports
  topic: football
  setup: Think of a football match between {result} and {other}.
  sizes: [lots of goals, a few goals, one goal]
  main: scores {size} for {result}
  along: adds {size}
  against: scores {size} for the other team
  rest: Many smaller things add a goal here and there.
  ahead: The team for {side} starts some goals up, as that is the usual answer.
  ending: So the team for {result} wins
  advice: the other team would win
basketball:
  domain: sports
  topic: basketball
  setup: Think of a basketball game between {result} and {other}.
  sizes: [lots of baskets, a few baskets, one basket]
  main: scores {size} for {result}
  along: adds {size}
  against: scores {size} for the other team
  rest: Many smaller things add a point here and there.
  ahead: The team for {side} starts with a lead, as that is the usual answer.
  ending: So the team for {result} wins
  advice: the other team would win
relay:
  domain: sports
  topic: running
  setup: Think of a race between {result} and {other}.
  sizes: [a huge burst of speed, a good burst of speed, a small burst of speed]
  main: gives {size} to the runner for {result}
  along: gives that runner {size}
  against: gives {size} to the other runner
  rest: Many smaller things add a step here and there.
  ahead: The runner for {side} has a head start, as that is the usual answer.
  ending: So the runner for {result} wins
  advice: the other runner would win
swimming:
  domain: sports
  topic: swimming
  setup: Think of a swimming race between {result} and {other}.
  sizes: [a huge push, a good push, a little push]
  main: gives {size} to the swimmer for {result}
  along: gives that swimmer {size}
  against: gives {size} to the other swimmer
  rest: Many smaller things add a stroke here and there.
  ahead: The swimmer for {side} has a head start, as that is the usual answer.
  ending: So the swimmer for {result} wins
  advice: the other swimmer would win
winds:
  domain: weather
  sober: true
  setup: Think of a leaf in the wind. It can land on the side of {result} or of {other}.
  sizes: [a strong wind, a breeze, a little puff]
  main: is like {size} blowing it towards {result}
  along: is like {size} going the same way
  against: is like {size} blowing it back
  rest: Lots of tiny puffs go that way too.
  ahead: It starts nearer to {side}, as that is the usual answer.
  ending: So it lands on the side of {result}
  advice: it would land on the other side
dogs:
  domain: animals and plants
  topic: animals
  setup: Think of dogs tugging on a rope, some for {result} and some for {other}.
  sizes: [a huge dog, a middle-sized dog, a puppy]
  main: is like {size} pulling for {result}
  along: is like {size} on the same end
  against: is like {size} pulling the other way
  rest: Lots of tiny puppies join that end too.
  ahead: The dogs for {side} have a head start, as that is the usual answer.
  ending: So the dogs for {result} win
  advice: the other dogs would win
path:
  domain: places
  topic: outdoors
  sober: true
  setup: Think of a path, with {result} at one end and {other} at the other.
  sizes: [a giant step, a step, a small step]
  main: is like {size} towards {result}
  along: is like {size} the same way
  against: is like {size} back
  rest: Lots of tiny steps go that way too.
  ahead: The walk starts nearer to {side}, as that is the usual answer.
  ending: So the walk ends on the side of {result}
  advice: it would end on the other side
boat:
  domain: transport
  topic: boats
  setup: Think of a boat on a lake, with {result} on one shore and {other} on the other.
  sizes: [a big wave, a wave, a ripple]
  main: is like {size} pushing it towards {result}
  along: is like {size} going the same way
  against: is like {size} pushing it back
  rest: Lots of tiny ripples go that way too.
  ahead: It starts nearer to {side}, as that is the usual answer.
  ending: So it ends up on the side of {result}
  advice: it would end up on the other side
scales:
  domain: food
  topic: baking
  setup: Think of kitchen scales, with one pan for {result} and one for {other}.
  sizes: [a big melon, an apple, a grape]
  main: is like {size} in the pan for {result}
  along: is like {size} next to it
  against: is like {size} in the other pan
  rest: Lots of little berries pile up there too.
  ahead: The pan for {side} is heavier to start with, as that is the usual answer.
  ending: So the scales tip to {result}
  advice: the scales would tip the other way
paint:
  domain: art
  topic: painting
  setup: Think of mixing paint, with black for {result} and white for {other}.
  sizes: [a whole pot, a spoonful, a drop]
  main: pours in {size} of black
  along: adds {size} of black
  against: adds {size} of white
  rest: Many smaller things add tiny drops of black.
  ahead: There is more paint for {side} to start with, as that is the usual answer.
  ending: So the mix comes out dark
  advice: it would come out light
choirs:
  domain: art
  topic: music
  setup: Think of two groups singing at once, one for {result} and one for {other}.
  sizes: [a very loud voice, a clear voice, a whisper]
  main: is like {size} singing for {result}
  along: is like {size} joining in
  against: is like {size} in the other group
  rest: Lots of soft voices join in too.
  ahead: The group for {side} is bigger to start with, as that is the usual answer.
  ending: So the song for {result} is louder
  advice: the other song would be louder
jars:
  domain: finance
  topic: money
  setup: Think of two jars of coins, one for {result} and one for {other}.
  sizes: [a big bag of coins, a handful, a single coin]
  main: puts {size} in the jar for {result}
  along: adds {size}
  against: puts {size} in the other jar
  rest: Many smaller things add a coin here and there.
  ahead: The jar for {side} is fuller to start with, as that is the usual answer.
  ending: So the jar for {result} ends up fuller
  advice: the other jar would be fuller
hanger:
  domain: clothes
  setup: Think of a coat hanger, with {result} at one end and {other} at the other.
  sizes: [a heavy coat, a shirt, a sock]
  main: is like {size} on the end for {result}
  along: is like {size} on the same end
  against: is like {size} on the other end
  rest: Lots of little socks hang there too.
  ahead: It leans towards {side} to start with, as that is the usual answer.
  ending: So it tips to {result}
  advice: it would tip the other way
slider:
  domain: electronics
  setup: Think of a slider on a screen, with {result} at one end and {other} at the other.
  sizes: [a long way, some way, a little way]
  main: slides it {size} towards {result}
  along: slides it {size} further
  against: slides it {size} back
  rest: Many smaller things nudge it along too.
  ahead: It starts nearer to {side}, as that is the usual answer.
  ending: So it stops on the side of {result}
  advice: it would stop on the other side
video-game:
  domain: games and toys
  topic: video games
  setup: Think of a video game, where one team plays for {result} and one for {other}.
  sizes: [lots of points, some points, a point or two]
  main: scores {size} for {result}
  along: adds {size}
  against: scores {size} for the other team
  rest: Many smaller things add a point here and there.
  ahead: The team for {side} starts with extra points, as that is the usual answer.
  ending: So the team for {result} wins
  advice: the other team would win
balance:
  domain: health
  topic: body
  setup: Think of a wobble board, which can tip towards {result} or towards {other}.
  sizes: [a big push, a push, a little tap]
  main: is like {size} towards {result}
  along: is like {size} the same way
  against: is like {size} back
  rest: Lots of tiny taps go that way too.
  ahead: It leans towards {side} to start with, as that is the usual answer.
  ending: So it tips towards {result}
  advice: it would tip the other way
