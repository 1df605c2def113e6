# Model-written. One of three or more results, which needs only to come first. See contest.yml for the fields.
vote:
  plainest: true
  domain: education
  topic: school
  sober: true
  setup: Think of a vote, where the answer with the most hands up is picked.
  sizes: [lots of hands, some hands, a hand or two]
  main: puts up {size} for {result}
  along: adds {size}
  against: takes {size} down
  rest: Many smaller things add a hand here and there.
  ahead: Many hands are up for {side} from the start, as that is a common answer.
  ending: So {result} gets the most votes
runners:
  plainest: true
  domain: sports
  topic: running
  setup: Think of a race, with a runner for each answer.
  sizes: [a long way, some way, a little way]
  main: pushes the runner for {result} {size} forward
  along: pushes that runner {size} further
  against: pulls that runner {size} back
  rest: Many smaller things add a step here and there.
  ahead: The runner for {side} has a head start, as that is a common answer.
  ending: So the runner for {result} comes first
towers:
  plainest: true
  domain: games and toys
  topic: toys
  setup: Think of a tower of blocks for each answer, where the tallest wins.
  sizes: [a big block, a middle-sized block, a small block]
  main: puts {size} on the tower for {result}
  along: adds {size}
  against: takes {size} off
  rest: Many smaller things add tiny blocks.
  ahead: The tower for {side} is tall from the start, as that is a common answer.
  ending: So that tower ends up tallest
rain-buckets:
  domain: weather
  topic: rain
  sober: true
  setup: Think of a bucket for each answer, where the fullest is picked.
  sizes: [a jug of water, a cup of water, a splash]
  main: pours {size} into the bucket for {result}
  along: adds {size}
  against: tips {size} out
  rest: Many smaller things add a drop here and there.
  ahead: The bucket for {side} is well filled from the start, as that is a common answer.
  ending: So that bucket ends up fullest
talent-show:
  domain: art
  topic: music
  setup: Think of a singing contest, with a singer for each answer.
  sizes: [lots of points, some points, a point or two]
  main: wins {size} for {result}
  along: adds {size}
  against: takes {size} away
  rest: Many smaller things add a point here and there.
  ahead: The singer for {side} starts with extra points, as that is a common answer.
  ending: So {result} gets the most points
