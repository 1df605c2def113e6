# Model-written. How the main reason acts, where that is nearly the whole story. `shapes` has each reason's part.
# The {topic} is the main column. The other fields are as in classes.yml.

# Two reasons count far more together.
bulb:
  plainest: 2
  news: [good]
  domain: electronics
  setup: Think of a bulb and a battery, which do little alone and make light together. The light stands for {result}.
  shapes: {pair: [the bulb, the battery]}
  end: with both in place, the light comes on
ice:
  plainest: 2
  sober: true
  news: [bad]
  domain: weather
  topic: snow
  setup: Think of rain and cold, which do little alone and make the path icy together. Ice stands for {result}.
  shapes: {pair: [the rain, the cold]}
  end: with both at once, the path turns to ice
paint:
  plainest: 2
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

# The chance of the {best} outcome peaks at the {turn}.
bath:
  plainest: 2
  domain: places
  topic: home
  setup: "Think of a bath, which can be too cold, too hot or just right. It is the same with {topic}: about {turn} is just right for {best}."
  shapes: {too_little: [a bath that is too cold], just_right: [a bath that is just right], too_much: [a bath that is too hot]}
  end: that leads to {result}
watering:
  sober: true
  domain: animals and plants
  topic: gardening
  setup: "Think of watering a plant, where too little and too much are both bad. It is the same with {topic}: about {turn} is just right for {best}."
  shapes: {too_little: [too little water], just_right: [just the right amount], too_much: [too much water]}
  end: that leads to {result}

# At the {turn}, and nowhere else, the result changes between that {under} it and that {over} it.
height-bar:
  plainest: 2
  clashes: height, tall
  domain: places
  topic: town
  setup: >-
    Think of the height bar for a ride, where what counts is being over or under. Here the bar is for {topic}, and for
    {who} it is at about {turn}. Over means {over}, and under means {under}.
  shapes: {over: [over the bar], under: [under the bar]}
  end: the answer is {result}
measuring-cup:
  sober: true
  domain: food
  topic: cooking
  clashes: water
  setup: >-
    Think of the line on a measuring cup, where what counts is being over or under. Here the line is for {topic}, and for
    {who} it is at about {turn}. Over means {over}, and under means {under}.
  shapes: {over: [over the line], under: [under the line]}
  end: the answer is {result}
high-jump:
  domain: sports
  topic: running
  clashes: height, tall
  setup: >-
    Think of a high jump, where what counts is being over or under the bar. Here the jump is {topic}, and for {who} the
    bar is at about {turn}. Over means {over}, and under means {under}.
  shapes: {over: [over the bar], under: [under the bar]}
  end: the answer is {result}

# The outcomes differ in what is {typical} of them.
t-shirts:
  plainest: 2
  domain: clothes
  setup: "Think of T-shirt sizes, where you pick the one that fits best. Here each answer is a size, going by {topic}: {typical}."
  shapes: {fits: ["nearest to the {result} size"]}
  end: "{result} is the best fit"
