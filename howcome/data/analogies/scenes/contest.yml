# Model-written. Two sides, for any result of a classifier. {result} and {other} are the outcomes, as nouns.
# `sizes` are what the reasons are, from the largest down, and {size} is one of them. `ending` has no full stop.
# `ahead` is told where the model leans to the result before it knows the case. `sober` scenes may stand beside a death.
# `plainest` scenes come first for a reader with no interest that fits.
tug-of-war:
  plainest: true
  domain: sports
  setup: Think of a tug of war. One team pulls for {result}, and the other for {other}.
  sizes: [a giant, a strong grown-up, a small child]
  along: "{size} pulling for {result}"
  against: "{size} pulling the other way"
  ahead: The rope starts out on the side of {result}, as that is the usual answer.
  ending: The rope ends up on the side of {result}
  advice: Take enough of one pull away, and the rope goes the other way
football:
  domain: sports
  topic: football
  setup: Think of a football match. One side plays for {result}, and the other for {other}.
  sizes: [a whole run of goals, a few goals, one goal]
  along: "{size} for {result}"
  against: "{size} for the other side"
  ahead: The side for {result} starts some goals up, as that is the usual answer.
  ending: At the end, the side for {result} is ahead
  advice: Take back enough goals, and the match goes the other way
basketball:
  domain: sports
  topic: basketball
  setup: Think of a basketball game. One team plays for {result}, and the other for {other}.
  sizes: [a long run of baskets, a few baskets, one basket]
  along: "{size} for {result}"
  against: "{size} for the other team"
  ahead: The team for {result} starts with a lead, as that is the usual answer.
  ending: At the end, the team for {result} is ahead
  advice: Take back enough baskets, and the game goes the other way
relay:
  domain: sports
  topic: running
  setup: Think of a relay race. One team runs for {result}, and the other for {other}.
  sizes: [a runner who gains a huge lead, a runner who gains a good lead, a runner who gains a step or two]
  along: "{size} for {result}"
  against: "{size} for the other team"
  ahead: The team for {result} has a head start, as that is the usual answer.
  ending: The team for {result} gets to the line first
  advice: Slow one runner enough, and the other team gets there first
swimming:
  domain: sports
  topic: swimming
  setup: Think of swimming in a river, with {result} at one bank and {other} at the other.
  sizes: [a very strong current, a strong current, a weak current]
  along: "{size} towards {result}"
  against: "{size} the other way"
  ahead: The swim starts nearer the bank for {result}, as that is the usual answer.
  ending: The swim ends on the side of {result}
  advice: Weaken one current enough, and the swim ends on the other side
weights:
  plainest: true
  domain: education
  topic: science
  sober: true
  setup: Think of a pair of scales. One side is for {result}, and the other for {other}.
  sizes: [a very heavy weight, a heavy weight, a light weight]
  along: "{size} on the side of {result}"
  against: "{size} on the other side"
  ahead: The side for {result} starts out heavier, as that is the usual answer.
  ending: All in all, the scales tip towards {result}
  advice: Take enough weight off, and the scales tip back
winds:
  domain: weather
  sober: true
  setup: Think of a cloud between two hills. One hill stands for {result}, and the other for {other}.
  sizes: [a very strong wind, a steady wind, a light breeze]
  along: "{size} blowing towards {result}"
  against: "{size} blowing the other way"
  ahead: The cloud starts nearer to {result}, as that is the usual answer.
  ending: The cloud ends up on the side of {result}
  advice: If one wind drops enough, the cloud ends up on the other side
cart:
  plainest: true
  domain: animals and plants
  topic: farming
  setup: Think of a cart with animals tied to both ends. One way leads to {result}, and the other to {other}.
  sizes: [a huge horse, a pony, a little goat]
  along: "{size} pulling towards {result}"
  against: "{size} pulling the other way"
  ahead: The cart starts nearer to {result}, as that is the usual answer.
  ending: The cart ends up on the side of {result}
  advice: If one animal pulls less, the cart can end up on the other side
path:
  domain: places
  topic: outdoors
  sober: true
  setup: Think of a path with {result} at one end, and {other} at the other.
  sizes: [a very long walk, a good walk, a few steps]
  along: "{size} towards {result}"
  against: "{size} back"
  ahead: The walk starts nearer to {result}, as that is the usual answer.
  ending: It all ends on the side of {result}
  advice: Go back far enough, and the walk ends on the other side
boat:
  domain: transport
  topic: boats
  setup: Think of a boat on a lake. One shore stands for {result}, and the other for {other}.
  sizes: [a big engine, a strong rower, a small paddle]
  along: "{size} pushing towards {result}"
  against: "{size} pushing the other way"
  ahead: The boat starts nearer to {result}, as that is the usual answer.
  ending: The boat ends up on the side of {result}
  advice: Ease one push enough, and the boat ends up on the other side
scales:
  domain: food
  topic: baking
  setup: Think of old kitchen scales with two pans. One pan is for {result}, and the other for {other}.
  sizes: [a big bag of flour, a cup of flour, a spoon of flour]
  along: "{size} in the pan for {result}"
  against: "{size} in the other pan"
  ahead: The pan for {result} starts out heavier, as that is the usual answer.
  ending: The scales tip towards {result}
  advice: Take enough out of that pan, and the scales tip back
paint:
  domain: art
  topic: painting
  setup: Think of mixing paint. Blue stands for {result}, and yellow for {other}.
  sizes: [a whole pot, a big spoon, a few drops]
  along: "{size} of blue"
  against: "{size} of yellow"
  ahead: The mix starts out mostly blue, as that is the usual answer.
  ending: The mix ends up more blue than yellow
  advice: Leave out enough blue, and the mix turns yellow
choirs:
  domain: art
  topic: music
  setup: Think of two groups singing at once. One sings for {result}, and the other for {other}.
  sizes: [a whole choir, a few strong voices, one soft voice]
  along: "{size} singing for {result}"
  against: "{size} in the other group"
  ahead: The group for {result} starts out bigger, as that is the usual answer.
  ending: The song for {result} comes out louder
  advice: Hush enough voices, and the other song is louder
vote:
  plainest: true
  domain: education
  topic: school
  setup: Think of a vote at school, between {result} and {other}.
  sizes: [a whole class, a row of hands, a hand or two]
  along: "{size} voting for {result}"
  against: "{size} voting the other way"
  ahead: Many hands are up for {result} from the start, as that is the usual answer.
  ending: In the end, more hands are up for {result}
  advice: If enough hands go down, the vote goes the other way
jars:
  domain: finance
  topic: money
  setup: Think of two jars of coins. One is for {result}, and the other for {other}.
  sizes: [a big bag of coins, a handful of coins, a coin or two]
  along: "{size} in the jar for {result}"
  against: "{size} in the other jar"
  ahead: The jar for {result} starts out fuller, as that is the usual answer.
  ending: The jar for {result} ends up with more
  advice: Take enough coins out, and the other jar has more
hanger:
  domain: clothes
  setup: Think of a coat hanger on its hook. One end is for {result}, and the other for {other}.
  sizes: [a heavy coat, a jumper, a sock]
  along: "{size} on the end for {result}"
  against: "{size} on the other end"
  ahead: The hanger leans towards {result} from the start, as that is the usual answer.
  ending: The hanger tips towards {result}
  advice: Take enough off that end, and it tips back
slider:
  domain: electronics
  setup: Think of a slider on a screen, with {result} at one end and {other} at the other.
  sizes: [a long swipe, a firm push, a small nudge]
  along: "{size} towards {result}"
  against: "{size} back"
  ahead: The slider starts nearer to {result}, as that is the usual answer.
  ending: It stops on the side of {result}
  advice: Slide it back far enough, and it stops on the other side
see-saw:
  plainest: true
  domain: games and toys
  topic: toys
  setup: Think of a see-saw. One end is for {result}, and the other for {other}.
  sizes: [a big grown-up, a big child, a very small child]
  along: "{size} on the end for {result}"
  against: "{size} on the other end"
  ahead: The see-saw leans towards {result} from the start, as that is the usual answer.
  ending: The see-saw tips towards {result}
  advice: Take enough weight off that end, and it tips back
video-game:
  domain: games and toys
  topic: video games
  setup: Think of a video game with two teams. One plays for {result}, and the other for {other}.
  sizes: [a huge pile of points, a good few points, a point or two]
  along: "{size} for {result}"
  against: "{size} for the other team"
  ahead: The team for {result} starts with extra points, as that is the usual answer.
  ending: The team for {result} ends up with more
  advice: Take back enough points, and the other team has more
balance:
  domain: health
  topic: body
  setup: Think of standing on a wobble board. One side is for {result}, and the other for {other}.
  sizes: [a big lean, a clear lean, a tiny lean]
  along: "{size} towards {result}"
  against: "{size} the other way"
  ahead: The board tilts towards {result} from the start, as that is the usual answer.
  ending: The board tips towards {result}
  advice: Lean back far enough, and it tips the other way
