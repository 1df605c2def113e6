# Ideas that readers trip over, told as processes. Model-written, in the format of mechanisms.yml.
probability:
  name: probability
  easy:
    - Think of many cases that are just like this one.
    - Some of them end one way, and some do not.
    - The chance tells how many of them end that way.
    - This one case can still go either way.
  standard:
    - Imagine a hundred cases that look just like this one.
    - Some of them turn out one way, and the rest do not.
    - The probability is the share that is expected to turn out that way.
    - Any single case can still go either way.
  technical:
    - Consider the population of cases that share these inputs.
    - Their outcomes vary, because the inputs don't determine them fully.
    - A calibrated probability equals the long-run frequency of the outcome among them.
    - It leaves each individual outcome uncertain.
  analogues:
    - domain: sports
      level: 3
      opening: It is like a player who throws a ball at a hoop.
      steps:
        - Think of many throws from the same spot.
        - Some of them go in, and some miss.
        - The chance tells how many of them go in.
        - The next throw can still go in or miss.
      parts: {each case: one throw, the result: a ball that goes in, the chance: the share that goes in}
      limit: You can count real throws, but the model's chance is a guess.
    - domain: games and toys
      level: 2
      opening: It is like picking from a bag of red and blue balls.
      steps:
        - Think of a bag with many balls in it.
        - Some of them are red, and some are not.
        - The chance of red tells how many of them are red.
        - The one you pick can still be red or blue.
      parts: {each case: one ball, the result: the colour you pick, the chance: the share that is red}
      limit: You can look in the bag, but the model has to guess.
    - domain: weather
      level: 6
      opening: It is like the chance of rain in a forecast.
      steps:
        - Imagine many days with a sky just like today's.
        - It rains on some of them, and the rest stay dry.
        - The chance of rain is the share of those days that get wet.
        - Today can still turn out wet or dry.
      parts: {each case: one day, the result: rain, the probability: the chance of rain}
      limit: Forecasts are checked against the weather every day, but a model's chances may never have been checked.
    - domain: animals and plants
      level: 11
      opening: It is like the germination rate on a packet of seeds.
      steps:
        - Consider all the seeds of one batch, sown in the same conditions.
        - Some sprout and others fail, for reasons that nobody recorded.
        - The rate on the packet is the proportion expected to sprout.
        - It can't tell you whether one particular seed will.
      parts: {each case: one seed, the outcome: germination, the probability: the rate on the packet}
      limit: The packet's rate was measured on that batch, while a model's probability is an estimate that may be poorly calibrated.

threshold:
  name: a threshold
  easy:
    - Someone picks a line that a score must reach.
    - The model gives each case a score.
    - The score is checked against the line.
    - Reaching the line gives one answer, and falling short gives the other.
  standard:
    - Someone chooses a cut-off point for the score.
    - The model gives each case a score.
    - That score is compared with the cut-off.
    - Reaching it gives one decision and falling short gives the other, however small the gap.
  technical:
    - A cut-off is chosen, which trades false positives against false negatives.
    - The model assigns each case a continuous score.
    - The score is compared with the cut-off.
    - The decision changes abruptly there, so nearly identical cases can be treated differently.
  analogues:
    - domain: sports
      level: 3
      opening: It is like the bar in the high jump.
      steps:
        - Someone picks how high the bar is.
        - Each jumper gets up to some height.
        - The jump is tested against the bar.
        - Get over and you stay in, but fall short and you're out.
      parts: {the line: the bar, the score: the height of the jump, the answer: staying in or going out}
      limit: In the jump, higher is better, but a high score may be bad.
    - domain: games and toys
      level: 2
      opening: It is like the height rule for a fun ride.
      steps:
        - Someone draws a line on the wall by the ride.
        - Each child stands up tall by the wall.
        - The top of their head is checked against the line.
        - Reach the line and you ride, but if not, you wait.
      parts: {the line: the mark on the wall, the score: your height, the answer: riding or waiting}
      limit: Your height is a fact, but the model's score is a guess.
    - domain: education
      level: 6
      opening: It is like the pass mark in a test.
      steps:
        - The teacher chooses a pass mark.
        - Each student's test gets a mark.
        - That mark is compared with the pass mark.
        - Reaching it is a pass and falling short is a fail, even by one point.
      parts: {the cut-off: the pass mark, the score: your mark, the decision: a pass or a fail}
      limit: A mark counts what you got right, but the model's score only estimates what is likely.
    - domain: electronics
      level: 11
      opening: It is like the sensor that switches on a street lamp.
      steps:
        - An engineer sets a darkness level, trading wasted power against unlit streets.
        - The sensor measures darkness on a continuous scale.
        - The reading is compared with the setting.
        - The lamp is fully on or fully off, even when two readings barely differ.
      parts: {the cut-off: the engineer's setting, the score: the sensor's reading, the decision: the state of the lamp}
      limit: The sensor measures a physical quantity, while the model's score is an uncertain estimate.

false alarm:
  name: a false alarm
  easy:
    - The model looks out for signs of one thing.
    - A case shows those signs for some other reason.
    - The model says that the thing is there.
    - It turns out that the thing was not there.
  standard:
    - The model watches for the signs that usually go with one result.
    - A case shows similar signs for some other reason.
    - The model flags that case.
    - The flag turns out to be wrong, which is the price of catching the real ones.
  technical:
    - The classifier scores each case for evidence of the positive class.
    - A negative case resembles the positives enough to score above the threshold.
    - The classifier labels it positive.
    - That is a false positive, and raising the threshold to avoid such errors tends to miss more true cases.
  analogues:
    - domain: sports
      level: 4
      opening: It is like a whistle for a foul that never was.
      steps:
        - The referee looks out for signs of a foul.
        - A player slips on wet grass and falls.
        - The referee blows the whistle.
        - It turns out that no one touched the player.
      parts: {the model: the referee, the sign: the fall, the false alarm: the wrong whistle}
      limit: A referee can watch it again, but the model can't check itself.
    - domain: animals and plants
      level: 2
      opening: It is like a dog that barks at the wind.
      steps:
        - The dog listens for someone at the door.
        - The wind makes the door bang.
        - The dog barks to say that someone is there.
        - You look, and no one is there.
      parts: {the model: the dog, the sign: the bang, the false alarm: the bark}
      limit: You can just open the door, but checking the model takes longer.
    - domain: electronics
      level: 6
      opening: It is like a smoke alarm that goes off for toast.
      steps:
        - The alarm watches for the smoke that usually goes with a fire.
        - Burnt toast makes similar smoke.
        - The alarm rings.
        - There is no fire, but an alarm that ignored toast might miss a real one.
      parts: {the model: the smoke alarm, the sign: the smoke, the false alarm: the ringing at breakfast}
      limit: A smoke alarm reacts to one sign, but a model usually weighs many at once.
    - domain: transport
      level: 11
      opening: It is like the metal detector at an airport.
      steps:
        - The detector scans each passenger for the metal that would indicate a weapon.
        - A harmless belt buckle produces a signal above its setting.
        - The detector singles that passenger out.
        - The search finds nothing, but a less sensitive setting would let more weapons through.
      parts: {the model: the detector, the threshold: its sensitivity setting, a false positive: a needless search}
      limit: A search clears a passenger in a minute, while a model's wrong flag may never be checked.

correlation:
  name: correlation
  easy:
    - You look at two things, many times over.
    - You see that they tend to change together.
    - So one of them helps you guess the other.
    - But that does not show that one makes the other happen.
  standard:
    - Two things are measured across many cases.
    - When one is higher, the other tends to be higher too, or tends to be lower.
    - Knowing one therefore helps to predict the other.
    - That doesn't show that one causes the other, since something else may drive both.
  technical:
    - Two variables are observed jointly over a sample.
    - Their deviations from their means covary, positively or negatively.
    - Either variable therefore carries predictive information about the other.
    - Association alone doesn't identify a causal effect, since confounding or reverse causation can produce it.
  analogues:
    - domain: sports
      level: 3
      opening: It is like cheers and goals at a game.
      steps:
        - You count the big cheers and the goals at many games.
        - Games with more cheers tend to have more goals.
        - So the cheers help you guess the score from outside.
        - But a cheer does not put the ball in the net.
      parts: {one thing: the cheering, the other thing: the score, each case: one game}
      limit: Here we know what causes what, but often we do not.
    - domain: clothes
      level: 2
      opening: It is like warm hats and snow.
      steps:
        - You look at hats and snow on many days.
        - Days with more warm hats tend to have more snow.
        - So the hats help you guess if there is snow.
        - But putting on a hat does not make it snow.
      parts: {one thing: the number of hats, the other thing: the snow, each case: one day}
      limit: Hats never cause snow, but some links really are causes.
    - domain: food
      level: 7
      opening: It is like ice cream sales and sunburn.
      steps:
        - A beach town counts ice creams sold and sunburns on many days.
        - When more ice cream is sold, more people tend to get burnt.
        - The sales therefore help to predict the sunburns.
        - Ice cream doesn't burn anyone, since sunny weather drives both.
      parts: {one measure: the amount of ice cream sold, the other measure: the number of sunburns, a hidden cause: the sun}
      limit: Here the hidden cause is easy to see, but in real data it may be unknown, or the link may truly be a cause.
    - domain: education
      level: 11
      opening: It is like shoe size and reading ability in a primary school.
      steps:
        - Shoe size and reading score are recorded for every pupil.
        - Pupils with larger feet than average tend to read better than average.
        - Shoe size therefore carries real information about reading.
        - Bigger shoes would improve nobody's reading, because age drives both.
      parts: {one variable: shoe size, the other variable: the reading score, a confounder: age}
      limit: This link is entirely due to a third factor, while many real correlations are partly causal.
