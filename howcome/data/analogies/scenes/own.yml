# Model-written. How the main reason acts, where that is nearly the whole story. `shapes` has each reason's part.
# The {topic} is the main column. The other fields are as in two.yml and estimate.yml.

# Two reasons count far more together.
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

# The curve levels off at the {turn}.
cup:
  plainest: true
  sober: true
  domain: food
  topic: drinks
  setup: Think of filling a cup, where a full cup means {result}. What goes in is {topic}, and about {turn} fills the cup.
  shapes: {plateau: [more than enough]}
  end: the cup is full, which means {result}. Pouring in more would change little

# The chance of the {best} outcome peaks at the {turn}.
bath:
  plainest: true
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
  plainest: true
  clashes: height, tall
  domain: places
  topic: town
  setup: >-
    Think of the height bar for a ride, where what counts is being over or under. Here the bar is for {topic}, and for
    {who} it is at about {turn}. Over means {over}, and under means {under}.
  shapes: {over: [over the bar], under: [under the bar]}
  end: the answer is {result}
freezing:
  plainest: true
  sober: true
  clashes: temperature, water, ice
  domain: weather
  topic: snow
  setup: >-
    Think of water, which is ice below its freezing point and melts above it. There is a point like that for {topic}.
    For {who} it is about {turn}: above it the answer is {over}, and below it {under}.
  shapes: {over: ["above that point, like ice that has melted"], under: ["below that point, like water that has frozen"]}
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
border:
  plainest: true
  sober: true
  domain: transport
  topic: cars
  setup: >-
    Think of a road that crosses a border, from {under} into {over}. How far along you are depends on {topic}, and for
    {who} the border is at about {turn}.
  shapes: {over: [past the border], under: [short of the border]}
  end: the answer is {result}

# Three outcomes differ in what is typical of them: the {least}, the {middle} and the {most}.
t-shirts:
  plainest: true
  sober: true
  domain: clothes
  setup: >-
    Think of T-shirts in three sizes. Going by {topic}, a typical {least} is a small (about {least_value}), {middle} is a
    medium (about {middle_value}) and {most} is a large (about {most_value}).
  shapes:
    fits_least: ["nearest to the small, the {result} size"]
    fits_middle: ["nearest to the medium, the {result} size"]
    fits_most: ["nearest to the large, the {result} size"]
  end: "{result} is the best fit"
three-bears:
  plainest: true
  domain: art
  topic: books
  setup: >-
    Think of Goldilocks trying the three chairs. Going by {topic}, the little chair is {least} (usually about
    {least_value}). The middle chair is {middle} (about {middle_value}), and the big chair is {most} (about {most_value}).
  shapes:
    fits_least: [nearest to the little chair]
    fits_middle: [nearest to the middle chair]
    fits_most: [nearest to the big chair]
  end: "{result} is the chair that fits"
eggs:
  plainest: true
  sober: true
  domain: food
  clashes: egg
  setup: >-
    Think of sorting eggs into three boxes by size. Going by {topic}, the small box is {least} (usually about
    {least_value}). The medium box is {middle} (about {middle_value}), and the large box is {most} (about {most_value}).
  shapes:
    fits_least: [nearest to the small box]
    fits_middle: [nearest to the medium box]
    fits_most: [nearest to the large box]
  end: the box that fits best is {result}

# An estimate rises or falls all along the curve, which the {rule} says, and the case's amount is high or low.
volume-knob:
  plainest: true
  sober: true
  clashes: volume, sound, noise
  domain: art
  topic: music
  setup: "Think of a volume knob: the more you turn it up, the louder the song. {rule}"
  shapes: {rises_high: [like turning the knob up], rises_low: [like turning the knob down]}
  end: &high "{guess} comes out above average, at {estimate}"
  below: &low "{guess} comes out below average, at {estimate}"
  undo: &undo "{guess} would be {estimate}"
tap:
  plainest: true
  sober: true
  clashes: water, rain
  domain: places
  topic: home
  setup: "Think of a tap: the more you turn it up, the more water you get. {rule}"
  shapes: {rises_high: [like turning the tap up], rises_low: [like turning the tap down]}
  end: *high
  below: *low
  undo: *undo
swing:
  plainest: true
  domain: games and toys
  topic: toys
  setup: "Think of a swing: the harder the push, the higher you go. {rule}"
  shapes: {rises_high: [like a hard push], rises_low: [like a soft push]}
  end: *high
  below: *low
  undo: *undo
kick:
  domain: sports
  topic: football
  setup: "Think of kicking a ball: the harder the kick, the further it goes. {rule}"
  shapes: {rises_high: [like a hard kick], rises_low: [like a soft kick]}
  end: *high
  below: *low
  undo: *undo
opposite-ends:
  plainest: true
  sober: true
  domain: games and toys
  topic: toys
  setup: "Think of a seesaw: when one end goes up, the other goes down. {rule}"
  shapes:
    falls_high: ["the high end of the seesaw, with the {target} on the low end"]
    falls_low: ["the low end of the seesaw, with the {target} on the high end"]
  end: *high
  below: *low
  undo: *undo
brakes:
  plainest: true
  sober: true
  clashes: speed, brake
  domain: sports
  topic: cycling
  setup: "Think of the brakes on a bike: the more you squeeze, the slower you go. {rule}"
  shapes: {falls_high: [like squeezing the brakes], falls_low: [like easing off the brakes]}
  end: *high
  below: *low
  undo: *undo
clouds:
  plainest: true
  sober: true
  domain: weather
  topic: sun
  setup: "Think of clouds: the more there are, the less sun gets through. {rule}"
  shapes: {falls_high: [like a cloudy sky], falls_low: [like a clear sky]}
  end: *high
  below: *low
  undo: *undo
