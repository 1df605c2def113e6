# Model-written. Enough of something, for a result that is good news. See contest.yml for the fields.
kite:
  domain: weather
  setup: Think of a kite that needs enough wind to fly. Flying stands for {result}.
  sizes: [a very strong gust, a good gust, a light puff]
  along: "{size} lifting it"
  against: "{size} pushing it down"
  ending: All in all, there is enough lift to fly
tower:
  plainest: true
  domain: games and toys
  topic: toys
  setup: Think of building a tower of blocks up to a shelf. Reaching the shelf stands for {result}.
  sizes: [a huge block, a big block, a small block]
  along: adding {size}
  against: taking off {size}
  ending: All in all, the tower is tall enough
saving-up:
  plainest: true
  domain: finance
  topic: money
  setup: Think of saving up for a bike. Having enough stands for {result}.
  sizes: [a big bag of coins, a handful of coins, a coin or two]
  along: saving {size}
  against: spending {size}
  ending: All in all, there is enough for the bike
long-jump:
  domain: sports
  topic: running
  setup: Think of a long jump with a mark to reach. Passing the mark stands for {result}.
  sizes: [a very long way, a good way, a little way]
  along: jumping {size} further
  against: losing {size} to the wind
  ending: All in all, the jump passes the mark
watering:
  domain: animals and plants
  topic: gardening
  sober: true
  setup: Think of a seed that needs enough water to grow. Growing stands for {result}.
  sizes: [a full can, a cup, a few drops]
  along: "{size} of water"
  against: "{size} of water drying up"
  ending: All in all, there is enough water
