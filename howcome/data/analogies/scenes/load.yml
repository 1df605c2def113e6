# Model-written. Too much of something, for a result that is bad news. See contest.yml for the fields.
backpack:
  plainest: true
  domain: education
  topic: school
  setup: Think of a backpack that rips when it gets too heavy. A rip means {result}.
  sizes: [a huge book, a smaller book, a thin book]
  main: is like {size} in it
  along: is like {size}
  against: takes {size} out
  rest: Lots of little things go in too.
  ending: In the end it is too heavy, and it rips
  advice: the bag would hold
cup:
  plainest: true
  domain: food
  topic: drinks
  setup: Think of a bucket that spills when it gets too full. A spill means {result}.
  sizes: [a big jug of water, a cup of water, a splash]
  main: pours in {size}
  along: adds {size}
  against: takes {size} out
  rest: Many smaller things add a drop here and there.
  ending: In the end it is too full, and it spills
  advice: it would not spill
shelf:
  plainest: true
  domain: places
  topic: home
  setup: Think of a shelf that breaks when too much is on it. A break means {result}.
  sizes: [a huge box, a smaller box, a tiny box]
  main: is like {size} on it
  along: is like {size}
  against: takes {size} off
  rest: Lots of little things go on too.
  ending: In the end it is too much, and the shelf breaks
  advice: the shelf would hold
suitcase:
  domain: clothes
  setup: Think of a suitcase that will not shut when it is too full. That means {result}.
  sizes: [a huge winter coat, a jumper, a pair of socks]
  main: is like {size} in it
  along: is like {size}
  against: takes {size} out
  rest: Lots of little things go in too.
  ending: In the end it is too full to shut
  advice: it would shut
battery:
  domain: electronics
  topic: phones
  setup: Think of a phone that has to last all day. A flat battery means {result}.
  sizes: [a lot of power, some power, a little power]
  main: uses up {size}
  along: uses {size} too
  against: puts {size} back
  rest: Many smaller things use a bit each.
  ending: In the end the battery runs out
  advice: the battery would last
hill-ride:
  domain: sports
  topic: cycling
  setup: Think of a bike ride that has to end before dark. Being late means {result}.
  sizes: [a lot of time, some time, a little time]
  main: costs {size}
  along: costs {size} too
  against: wins {size} back
  rest: Many smaller things cost a moment each.
  ending: In the end the ride takes too long
  advice: it would end in time
