# Model-written. How the main reason acts, where that is nearly the whole story. `shapes` has each reason's part.
# The {topic} is the main column, whose curve levels off or peaks at the {turn}. The other fields are as in two.yml.
bulb:
  plainest: true
  sober: true
  domain: electronics
  setup: Think of a bulb and a battery, which need each other to make light. The light stands for {result}.
  shapes: {pair: [the bulb, the battery]}
  end: Each does much less alone. Here both are in place, so the light comes on
seed:
  sober: true
  domain: animals and plants
  topic: gardening
  setup: Think of a seed and water, which need each other to make a plant. The plant stands for {result}.
  shapes: {pair: [the seed, the water]}
  end: Each does much less alone. Here both are in place, so the plant grows
cup:
  plainest: true
  sober: true
  domain: food
  topic: drinks
  setup: Think of filling a cup. More helps until the cup is full, and then adds nothing. Here {topic} fills the cup for {result}, and about {turn} is enough.
  shapes: {plateau: [a full cup]}
  end: So that counts about as much as it can, and more would change little
bath:
  plainest: true
  domain: places
  topic: home
  setup: Think of a bath, which can be too cold, too hot or just right. Here {topic} is like that, and about {turn} is just right for {best}.
  shapes: {too_little: [a bath that is too cold], just_right: [a bath that is just right], too_much: [a bath that is too hot]}
  end: So that leads to {result}
watering:
  sober: true
  domain: animals and plants
  topic: gardening
  setup: Think of watering a plant, where too little and too much are both bad. Here {topic} is like that, and about {turn} is just right for {best}.
  shapes: {too_little: [too little water], just_right: [just the right amount], too_much: [too much water]}
  end: So that leads to {result}
