# Model-written. How the main reason acts, where that is nearly the whole story. `shapes` has each reason's part.
# The {topic} is the main column, whose curve levels off or peaks at the {turn}. The other fields are as in two.yml.
bulb:
  plainest: true
  news: [good]
  domain: electronics
  setup: Think of a bulb and a battery, which do little alone and make light together. The light stands for {result}.
  shapes: {pair: [the bulb, the battery]}
  end: with both in place, the light comes on
ice:
  plainest: true
  sober: true
  news: [bad]
  domain: weather
  topic: snow
  setup: Think of rain and cold, which do little alone and make the path icy together. Ice stands for {result}.
  shapes: {pair: [the rain, the cold]}
  end: with both at once, the path turns to ice
paint:
  plainest: true
  sober: true
  domain: art
  topic: painting
  setup: Think of blue and yellow paint, which make green only together. Green stands for {result}.
  shapes: {pair: [the blue, the yellow]}
  end: with both mixed in, the paint turns green
seed:
  news: [good]
  domain: animals and plants
  topic: gardening
  setup: Think of a seed and water, which do little alone and make a plant together. The plant stands for {result}.
  shapes: {pair: [the seed, the water]}
  end: with both in place, the plant grows
cup:
  plainest: true
  sober: true
  domain: food
  topic: drinks
  setup: Think of filling a cup. More helps until the cup is full, and then adds nothing. Here {topic} fills the cup for {result}, and about {turn} is enough.
  shapes: {plateau: [a full cup]}
  end: that counts about as much as it can, and more would change little
bath:
  plainest: true
  domain: places
  topic: home
  setup: Think of a bath, which can be too cold, too hot or just right. Here {topic} is like that, and about {turn} is just right for {best}.
  shapes: {too_little: [a bath that is too cold], just_right: [a bath that is just right], too_much: [a bath that is too hot]}
  end: that leads to {result}
watering:
  sober: true
  domain: animals and plants
  topic: gardening
  setup: Think of watering a plant, where too little and too much are both bad. Here {topic} is like that, and about {turn} is just right for {best}.
  shapes: {too_little: [too little water], just_right: [just the right amount], too_much: [too much water]}
  end: that leads to {result}
