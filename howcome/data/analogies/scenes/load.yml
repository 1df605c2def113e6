# Model-written. Too much of something, for a result that is bad news. See contest.yml for the fields.
backpack:
  plainest: true
  domain: education
  topic: school
  setup: Think of a backpack that rips when it gets too heavy. The rip stands for {result}.
  sizes: [a huge book, a big book, a thin book]
  along: "{size} in the bag"
  against: taking {size} out
  ending: All in all, the bag is too heavy
  advice: Make one book light enough, and the bag holds
shelf:
  plainest: true
  domain: places
  topic: home
  setup: Think of a shelf that bends when too much is on it. The bend stands for {result}.
  sizes: [a huge box, a big box, a small box]
  along: "{size} on the shelf"
  against: taking {size} off
  ending: All in all, it is too much for the shelf
  advice: Make one box light enough, and the shelf holds
cup:
  domain: food
  topic: drinks
  setup: Think of a jug that spills when it gets too full. The spill stands for {result}.
  sizes: [a whole bottle, a full cup, a small splash]
  along: pouring in {size}
  against: pouring out {size}
  ending: All in all, it is more than the jug can hold
  advice: Hold enough of one thing back, and nothing spills
suitcase:
  domain: clothes
  setup: Think of a suitcase that will not shut when it is too full. That stands for {result}.
  sizes: [a huge winter coat, a thick jumper, a pair of socks]
  along: packing {size}
  against: taking out {size}
  ending: All in all, the case is too full to shut
  advice: Swap one thing for a small enough one, and it shuts
battery:
  domain: electronics
  topic: phones
  setup: Think of a phone that has to last all day. A flat battery stands for {result}.
  sizes: [a very long while, a good while, a short while]
  along: playing videos for {size}
  against: charging it for {size}
  ending: All in all, the battery runs out
  advice: Cut one thing down enough, and the battery lasts
hill-ride:
  domain: sports
  topic: cycling
  setup: Think of a bike ride that has to end before dark. Being late stands for {result}.
  sizes: [a very long hill, a big hill, a small hill]
  along: riding up {size}
  against: rolling down {size}
  ending: All in all, the ride takes too long
  advice: Make one hill small enough, and the ride ends in time
