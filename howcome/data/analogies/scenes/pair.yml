# Model-written. Two things that count for far more together than apart. `sizes` is what each of them is like.
rainbow:
  domain: weather
  setup: Think of a rainbow. It takes sun and rain at the same time.
  sizes: [the sun, the rain]
torch:
  plainest: true
  domain: electronics
  sober: true
  setup: Think of a torch, which needs both a bulb and a battery to light up.
  sizes: [the bulb, the battery]
sail:
  domain: transport
  topic: boats
  sober: true
  setup: Think of a sailing boat, which needs both a sail and wind to move.
  sizes: [the sail, the wind]
pass-and-run:
  domain: sports
  topic: football
  setup: Think of a pass in football. It does little unless a player is there to meet it.
  sizes: [the pass, the player who meets it]
bread:
  domain: food
  topic: baking
  setup: Think of making dough, which takes both flour and water.
  sizes: [the flour, the water]
