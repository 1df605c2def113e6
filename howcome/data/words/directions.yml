# Phrases by which a sentence says which way a reason pushed. `howcome evaluate model` reads answers by them.
largest: [biggest reason, mostly because, counts most, count most, it most, helps most]
for: [another reason, other reasons, one reason, about equally, one is that, the other is that, counts too, count too]
against: [the other way, but not enough, on the other hand]
good: [helps, help too]
bad: [counts against, does not help]
up: [raises it most, goes up because, pushes it up, adds about, adding about]
down: [lowers it most, goes down because, pulls it down, takes off about, taking off about]
