# Model-written. More of one thing counts only up to a point, and the case is past it. `sizes` is what the case is like.
sponge:
  plainest: true
  domain: places
  topic: home
  sober: true
  setup: Think of a sponge. It soaks up more and more water, but only until it is full.
  sizes: [a sponge that is full already]
phone-charge:
  domain: electronics
  topic: phones
  sober: true
  setup: Think of charging a phone. More time adds more, but only until the battery is full.
  sizes: [a battery that is full already]
rain-walk:
  domain: weather
  topic: rain
  setup: Think of a walk in the rain. You get wetter and wetter, but only until you are wet through.
  sizes: [being wet through already]
water-bottle:
  domain: sports
  setup: Think of filling a water bottle before a match. More time at the tap counts, but only until it is full.
  sizes: [a bottle that is full already]
