# Model-written. An estimate in its own amounts, as something that starts from a base and is then adjusted.
# The fields are as in share.yml, and {size} is an amount.
pizza:
  plainest: true
  domain: food
  setup: It works like the bill for a pizza, with a base price, then extras and money off.
  start: The base here is the average, {size}
  gain: is an extra of {size}
  loss: takes off {size}
  end: So the total comes to {size}
forecast:
  plainest: true
  sober: true
  domain: weather
  setup: It works like guessing the weather. You start from a normal day, then go up or down for each clue.
  start: Normal here is the average, {size}
  gain: moves the guess up {size}
  loss: moves the guess down {size}
  end: So the guess ends at {size}
used-bike:
  plainest: true
  domain: transport
  topic: cycling
  setup: It works like pricing a used bike. You start from what bikes go for, then add or take off for each detail.
  start: The start here is the average, {size}
  gain: adds {size}
  loss: takes off {size}
  end: So the total comes to {size}
game-hero:
  domain: games and toys
  topic: video games
  setup: It works like a hero in a game. All start with the same power, and each thing they carry adds or takes some.
  start: The start here is the average, {size}
  gain: is a boost of {size}
  loss: costs {size}
  end: So the total comes to {size}
diving:
  domain: sports
  setup: It works like judging a dive. You start from a normal score, then add or take off for each thing you see.
  start: Normal here is the average, {size}
  gain: adds {size}
  loss: takes off {size}
  end: So the total comes to {size}
