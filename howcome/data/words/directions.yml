# Phrases by which a sentence says which way a reason pushed. `howcome evaluate model` reads answers by them.
largest: [biggest reason, main reason, mostly because, counted most, main concern, main influence, most is]
for: [because of, pointed that way, counted too, so did, about equally, one is the, one is your, one is their, the other is]
against: [the other way, but not enough, on the other hand]
good: [helped, in your favour]
bad: [counted against]
up: [pushed it up, raised it, added about]
down: [pulled it down, lowered it, took off]
