# Model-written. Enough of something, for a result that is good news. See contest.yml for the fields.
tower:
  plainest: true
  domain: games and toys
  topic: toys
  setup: Think of building a tower of blocks up to a shelf. Reaching the shelf means {result}.
  sizes: [a big block, a middle-sized block, a small block]
  main: adds {size}
  along: adds {size}
  against: takes {size} off
  rest: Many smaller things add tiny blocks.
  ahead: It is tall from the start, as that is the usual answer.
  ending: In the end the tower is tall enough
saving-up:
  plainest: true
  domain: finance
  topic: money
  setup: Think of saving up for a bike. Having enough means {result}.
  sizes: [a big bag of coins, a handful of coins, a coin or two]
  main: puts in {size}
  along: adds {size}
  against: takes {size} out
  rest: Many smaller things add a coin here and there.
  ahead: There is plenty from the start, as that is the usual answer.
  ending: In the end there is enough for the bike
watering:
  plainest: true
  domain: animals and plants
  topic: gardening
  sober: true
  setup: Think of filling a watering can up to a line. Passing the line means {result}.
  sizes: [a big jug of water, a cup of water, a splash]
  main: pours in {size}
  along: adds {size}
  against: tips {size} out
  rest: Many smaller things add a drop here and there.
  ahead: It is well filled from the start, as that is the usual answer.
  ending: In the end the water is over the line
kite:
  domain: weather
  setup: Think of a kite that has to fly over a tree. Getting over means {result}.
  sizes: [a strong gust, a breeze, a little puff]
  main: is like {size} lifting it
  along: is like {size} lifting it more
  against: is like {size} pushing it down
  rest: Lots of tiny puffs lift it too.
  ahead: It is high from the start, as that is the usual answer.
  ending: In the end it gets over the tree
long-jump:
  domain: sports
  topic: running
  setup: Think of a long jump with a mark to reach. Passing the mark means {result}.
  sizes: [a long way, some way, a little way]
  main: carries the jump {size}
  along: carries it {size} further
  against: pulls it {size} back
  rest: Many smaller things add a bit each.
  ahead: Most jumps get there, as that is the usual answer.
  ending: In the end the jump passes the mark
