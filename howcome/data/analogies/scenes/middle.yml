# Model-written. Too much and too little both miss. `sizes` is what the case is like: too little, just right, too much.
bath:
  plainest: true
  domain: places
  topic: home
  sober: true
  setup: Think of a bath. It can be too cold or too hot, and is just right in between.
  sizes: [a bath that is too cold, a bath that is just right, a bath that is too hot]
guitar:
  domain: art
  topic: music
  setup: Think of a guitar string. It can be too loose or too tight, and is in tune in between.
  sizes: [a string that is too loose, a string that is in tune, a string that is too tight]
pass:
  domain: sports
  setup: Think of throwing a ball to a friend. It can fall short or go too far, and lands well in between.
  sizes: [a throw that falls short, a throw that lands well, a throw that goes too far]
toast:
  domain: food
  topic: cooking
  setup: Think of making toast. It can be too pale or burnt, and is just right in between.
  sizes: [toast that is too pale, toast that is just right, toast that is burnt]
pot-plant:
  domain: animals and plants
  topic: gardening
  sober: true
  setup: Think of a plant in a pot. It can get too little water or too much, and does best in between.
  sizes: [too little water, just enough water, too much water]
