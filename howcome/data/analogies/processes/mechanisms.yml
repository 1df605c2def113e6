# How each kind of model reaches an answer, and everyday processes that run the same way. Model-written.
# A topic's steps hold for classifiers and regressors alike. An analogue has one step for each of them, in order.
# Both sides of `parts` are singular, so that they fit "… is like …".
linear:
  name: a linear model
  easy:
    - The model looks at each fact, one by one.
    - It gives each fact points, or takes points away.
    - It adds up all the points.
    - It turns the total into its answer.
  standard:
    - The model reads each detail of the case.
    - It multiplies each one by a weight that it learned, which can count for or against.
    - It adds the results to a starting number.
    - It turns that total into its answer.
  technical:
    - The model encodes the case as a vector of inputs.
    - It multiplies each input by a fitted coefficient.
    - It sums these products and an intercept into a linear predictor.
    - The predictor is the output, or is mapped to it by a link function or decision rule.
  analogues:
    - domain: sports
      level: 3
      opening: It works like a judge at a skating show.
      steps:
        - The judge looks at each move, one by one.
        - A good jump wins points, and a fall loses points.
        - The judge adds up all the points.
        - The total tells how well the skater did.
      parts: {each fact: one move, the total: the skater's score, the model: the judge}
      limit: People made the skating rules, but the model learned its points.
    - domain: games and toys
      level: 2
      opening: It works like the end of a card game.
      steps:
        - You look at each card in your hand.
        - Some cards win you points, and some cost you points.
        - You add up all your points.
        - The total shows how well you did.
      parts: {each fact: one card, the total: your score, the model: the rule book}
      limit: A game comes with its points, but the model learned its own.
    - domain: food
      level: 6
      opening: It works like the till at a fruit stall.
      steps:
        - The seller weighs each kind of fruit in your basket.
        - The till multiplies each amount by that fruit's price.
        - It adds these costs to the fixed charge for the bag.
        - It turns that total into your bill.
      parts: {each detail: the amount of one fruit, its weight: that fruit's price, the answer: the bill}
      limit: More fruit always costs more, but in the model more of something can also lower the total.
    - domain: education
      level: 10
      opening: It works like the final grade for a course.
      steps:
        - The teacher collects your marks for homework, projects and the exam.
        - The teacher multiplies each mark by the share that it counts for.
        - The weighted marks are added into one overall figure.
        - That figure is converted into your final grade.
      parts: {each detail: one mark, its weight: the share that the mark counts for, the answer: the final grade}
      limit: A teacher chooses the shares in advance, while the model estimated its weights from data, and some may be negative.

tree:
  name: a decision tree
  easy:
    - The model asks a question about one fact.
    - The reply tells it which question to ask next.
    - It goes on until no question is left.
    - It gives the answer that it learned for that spot.
  standard:
    - The model starts with a yes-or-no question about one detail.
    - The reply sends it down one branch, to the next question.
    - It keeps going until it reaches the end of a branch.
    - It gives the answer that best fitted the past cases that ended there.
  technical:
    - The root node tests one input against a learned split.
    - The result routes the case to one of the child nodes.
    - Splitting continues until the case reaches a leaf.
    - The leaf returns a value estimated from the training cases that fell into it.
  analogues:
    - domain: sports
      level: 3
      opening: It works like a coach who picks your place on a team.
      steps:
        - The coach asks if you can catch well.
        - If not, the coach asks if you run fast.
        - The coach goes on until no question is left.
        - You get the place that suited other players like you.
      parts: {each question: one thing the coach asks, the answer: your place on the team, the model: the coach}
      limit: A coach can think of new questions, but the model can't.
    - domain: games and toys
      level: 2
      opening: It works like a game where you guess the animal.
      steps:
        - You ask if the animal can fly.
        - The reply tells you what to ask next.
        - You go on until you need no more clues.
        - You name the animal that fits the clues.
      parts: {each question: one turn in the game, the answer: your guess, the model: the player who asks}
      limit: You make up questions as you go, but the model's are fixed.
    - domain: places
      level: 6
      opening: It works like following signs through a large airport.
      steps:
        - The first sign asks whether you are arriving or leaving.
        - Your choice sends you down one hallway, to the next sign.
        - You keep following signs until you reach a gate.
        - You get the same flight as everyone else who ended up there.
      parts: {each question: one sign, a branch: a hallway, the answer: the flight at your gate}
      limit: Signs are planned to be right for everyone, but the model's questions only fit most past cases.
    - domain: animals and plants
      level: 10
      opening: It works like the identification key in a field guide to trees.
      steps:
        - The key first asks whether the tree has needles or broad leaves.
        - Your observation directs you to another numbered question.
        - You continue until an entry has no further question.
        - That entry names the species that has those traits.
      parts: {each split: one question in the key, the end of a branch: a final entry, the answer: the species}
      limit: Botanists write a key from what they know, while the model chose whichever splits best separated its data.

forest:
  name: a forest of decision trees
  easy:
    - The model has many helpers, and each learned in its own way.
    - Each helper asks its own questions about the facts.
    - Each helper makes a guess alone.
    - The model puts all the guesses together into one answer.
  standard:
    - The model holds many chains of questions, called trees, and each learned a little differently.
    - Each tree asks its own questions about the case.
    - Each tree reaches an answer without hearing from the others.
    - The model averages their answers, so their separate mistakes partly cancel out.
  technical:
    - Many decision trees are grown independently, with randomness in their rows, inputs or splits.
    - Each tree routes the case through its own splits.
    - Each tree returns the estimate of the leaf that it reaches.
    - The ensemble averages these estimates, which reduces variance.
  analogues:
    - domain: sports
      level: 3
      opening: It works like the judges at a diving contest.
      steps:
        - There are many judges, and each learned from different dives.
        - Each judge looks for different things in the dive.
        - Each judge picks a score alone.
        - The scores are put together into one result.
      parts: {each helper: one judge, each guess: one judge's score, the answer: the result of the dive}
      limit: Judges see the whole dive, but the helpers see just some facts.
    - domain: games and toys
      level: 2
      opening: It works like friends who guess how many beads fill a jar.
      steps:
        - Each friend has seen different jars before.
        - Each friend looks at the jar in their own way.
        - Each friend writes down a guess alone.
        - They put all the guesses together to make one good guess.
      parts: {each helper: one friend, each guess: one friend's number, the answer: the group's guess}
      limit: The helpers are not people, just lists of questions.
    - domain: food
      level: 7
      opening: It works like a tasting panel for a new soup.
      steps:
        - The panel has many tasters, and each grew up with different food.
        - Each taster checks the soup for different things, such as salt or smell.
        - Each taster gives a mark without talking to the others.
        - The marks are averaged, so one odd opinion matters little.
      parts: {each tree: one taster, the case: the soup, the answer: the average mark}
      limit: The trees all learned from the same table, so a fault in that table can mislead them all.
    - domain: health
      level: 11
      opening: It works like asking many doctors for independent opinions.
      steps:
        - Each doctor trained on a different mix of patients.
        - Each doctor works through their own sequence of questions.
        - Each doctor reaches an opinion without consulting the rest.
        - The opinions are pooled, so individual errors tend to cancel.
      parts: {each tree: one doctor, a tree's estimate: one opinion, the answer: the pooled opinion}
      limit: Doctors understand causes, while the trees only match patterns, and pooling can't remove a bias that they all share.

boosting:
  name: a boosted model
  easy:
    - The model starts with a rough guess.
    - A small helper fixes part of what is wrong with it.
    - More helpers each fix a bit of what is still wrong.
    - The first guess and all the fixes make the answer.
  standard:
    - The model starts with a rough first guess.
    - A small set of questions, learned from past mistakes, corrects that guess a little.
    - Many more follow, and each was built to fix the mistakes that were still left.
    - The first guess and all the corrections are added up to give the answer.
  technical:
    - The ensemble starts from a crude initial estimate.
    - A weak learner, fitted to that estimate's training errors, adds a small correction.
    - Each later learner was fitted to the errors that its predecessors left.
    - The weighted sum of all stages gives the score from which the output follows.
  analogues:
    - domain: sports
      level: 3
      opening: It works like getting a golf ball to the hole.
      steps:
        - Your first big hit gets the ball part of the way.
        - The next hit makes up some of the gap.
        - Each small tap makes up a bit of what is left.
        - All the hits together set where the ball ends up.
      parts: {the first guess: the first hit, each fix: one more tap, the answer: the place where the ball stops}
      limit: You can see the hole, but the model can't see the truth.
    - domain: art
      level: 3
      opening: It works like making a dog out of clay.
      steps:
        - You start with a rough lump.
        - You pinch the part that looks most wrong.
        - Each new pinch fixes a bit of what is still wrong.
        - The lump and all the pinches make the dog.
      parts: {the first guess: the lump, each fix: one pinch, the answer: the clay dog}
      limit: You look as you go, but the model learned its fixes before.
    - domain: clothes
      level: 7
      opening: It works like a tailor fitting a suit.
      steps:
        - The tailor starts with a suit in a standard size.
        - The first fitting corrects the worst of the fit.
        - Each later fitting deals with the faults that are still left.
        - The standard suit and all the changes add up to the finished one.
      parts: {the first guess: the standard suit, each correction: one fitting, the answer: the finished suit}
      limit: A tailor checks the fit on you, but the model learned its corrections on other cases.
    - domain: education
      level: 11
      opening: It works like an essay that passes through a series of editors.
      steps:
        - The essay begins as a crude first draft.
        - The first editor corrects some of its largest faults.
        - Each later editor concentrates on what the earlier ones missed.
        - The draft and the accumulated edits make the final text.
      parts: {the initial estimate: the first draft, each stage: one editor, the answer: the final text}
      limit: Editors can see this essay's faults, while the model applies corrections learned from its errors on earlier cases.

neighbours:
  name: a nearest-neighbours model
  easy:
    - The model keeps many old cases, and how each one ended.
    - It checks how much the new case is like each one.
    - It picks the few that are most like it.
    - It bases its answer on how those few ended.
  standard:
    - The model keeps its past cases, along with how each one turned out.
    - It measures how similar the new case is to each of them.
    - It picks the ones that are most similar.
    - It combines their results into its answer.
  technical:
    - The model stores the training cases with their targets.
    - It computes distances from the new case to the stored ones.
    - It selects the nearest, by number or within a radius.
    - It aggregates their targets by a vote or a mean, which may be weighted by distance.
  analogues:
    - domain: sports
      level: 3
      opening: It works like a coach who guesses how a race will go.
      steps:
        - The coach knows many past runners, and how each one did.
        - The coach checks how much you are like each of them.
        - The coach picks the few who are most like you.
        - The coach guesses you will do about as well as they did.
      parts: {the new case: the new runner, each old case: one past runner, the answer: the coach's guess}
      limit: A coach knows which things matter, but the model may not.
    - domain: food
      level: 2
      opening: It works like guessing how a new fruit will taste.
      steps:
        - You know many fruits, and how each one tastes.
        - You check how much the new fruit looks like each one.
        - You pick the few that look most like it.
        - You guess that it will taste like those few.
      parts: {the new case: the new fruit, each old case: a fruit you know, the answer: the taste you expect}
      limit: You can take a bite to check, but the model can't.
    - domain: places
      level: 7
      opening: It works like putting a price on a house.
      steps:
        - An agent keeps a list of sold houses, along with their prices.
        - The agent compares your house with each of them by size, age and street.
        - The agent picks the ones that are most similar.
        - The agent combines their prices into a price for yours.
      parts: {the new case: your house, each past case: one sold house, the answer: the suggested price}
      limit: An agent notices when no house is really similar, but the model uses the closest ones anyway.
    - domain: weather
      level: 11
      opening: It works like forecasting from an archive of old weather maps.
      steps:
        - The forecaster keeps past maps, each with the weather that followed.
        - The forecaster measures how far today's map differs from each of them.
        - The closest matches are selected.
        - The weather that followed those days is combined into the forecast.
      parts: {the new case: today's map, each stored case: one archived map, the answer: the forecast}
      limit: A forecaster knows which differences matter, while the model's idea of distance depends on how its inputs were scaled.

neural network:
  name: a neural network
  easy:
    - The model takes in the facts as numbers.
    - A first row of tiny parts mixes them to spot small clues.
    - Each row passes what it found on to the next.
    - The last row turns it all into an answer.
  standard:
    - The model takes in the case as a list of numbers.
    - A first layer of small units mixes those numbers, and each unit reacts to a simple pattern.
    - Each layer passes its signals on to the next, which combines them.
    - The last layer turns the signals that reach it into the answer.
  technical:
    - The input is encoded as an array of numbers.
    - Units in the first layer apply a non-linear activation to weighted sums of those inputs.
    - Each layer's activations feed the next, with weights fitted by minimising a training loss.
    - The output layer maps the final representation to the prediction.
  analogues:
    - domain: sports
      level: 4
      opening: It works like a team that moves the ball up the field.
      steps:
        - The ball comes in at the back.
        - The back row sees where there is space.
        - Each row passes the ball on to the next.
        - The front row turns all that work into a shot.
      parts: {each tiny part: one player, each row: one line of players, the answer: the shot}
      limit: A team has one ball, but the model passes many numbers.
    - domain: games and toys
      level: 3
      opening: It works like rows of kids who solve a picture puzzle.
      steps:
        - The picture comes in as lots of small bits.
        - Kids in the first row spot small clues, like fur or ears.
        - Each row tells the next row what it found.
        - The last row puts it all together and shouts "cat".
      parts: {each tiny part: one kid, each row: one row of kids, the answer: the word they shout}
      limit: Kids can say what they saw, but the parts only pass numbers.
    - domain: education
      level: 7
      opening: It works like the way you read a sentence.
      steps:
        - Your eyes take in the page as marks of ink.
        - You first pick out simple shapes, such as lines and curves.
        - The shapes combine into letters, and the letters into words.
        - At the end, the words turn into a meaning.
      parts: {the input: the ink on the page, each layer: one stage of reading, the answer: the meaning}
      limit: Letters and words have names, but the patterns inside the model often match nothing that people would name.
    - domain: finance
      level: 12
      opening: It works like reports rising through the levels of a large bank.
      steps:
        - Raw figures arrive from the branches.
        - Each junior analyst weighs those figures differently and flags one kind of pattern.
        - Each level's summaries feed the next, which combines them into broader assessments.
        - The board turns the final summaries into a decision.
      parts: {each unit: one analyst, each layer: one level of the bank, the answer: the board's decision}
      limit: Analysts are given roles and can explain themselves, while a unit's role emerges in training and is often uninterpretable.

bayesian network:
  name: a Bayesian network
  easy:
    - The model has a map of which things go with which.
    - It is told some facts that are known.
    - Each fact makes the things linked to it more or less likely.
    - It tells how likely the thing you asked about is now.
  standard:
    - The model holds a map of which things depend on which, with the chances for each link.
    - It is given the facts that are known so far.
    - The news spreads along the links, making other things more or less likely.
    - It reports the updated chances for the thing that you asked about.
  technical:
    - A directed acyclic graph with conditional distributions defines a joint distribution.
    - The observed variables are fixed as evidence.
    - Inference conditions on that evidence by Bayes' rule and sums out the unobserved variables.
    - The result is the posterior distribution of the queried variable.
  analogues:
    - domain: sports
      level: 4
      opening: It works like a fan who thinks about the next game.
      steps:
        - The fan knows that the star player helps the team score.
        - The fan hears that the star is hurt.
        - That makes goals less likely, and so a win less likely too.
        - The fan now has a new idea of the team's chances.
      parts: {the map: what the fan knows, a known fact: the news about the star, the answer: the chance of a win}
      limit: A fan goes by feel, but the model works with numbers.
    - domain: weather
      level: 3
      opening: It works like guessing if it rained in the night.
      steps:
        - You know that rain makes the grass and the road wet.
        - You see that the grass is wet.
        - That makes rain more likely, and a wet road too.
        - You now have a better idea of whether it rained.
      parts: {the map: what you know about rain, a known fact: the wet grass, the answer: the chance that it rained}
      limit: You can think of new causes, but the model has just its map.
    - domain: transport
      level: 8
      opening: It works like a mechanic with a car that won't start.
      steps:
        - The mechanic knows which faults lead to which signs, and how often.
        - The mechanic sees that the lights are dim.
        - That clue makes a flat battery more likely, and an empty tank less likely.
        - The mechanic tells you how likely each fault now is.
      parts: {the map: the mechanic's knowledge of cars, a known fact: the dim light, the answer: the chance of each fault}
      limit: A mechanic can discover a new kind of fault, but the model knows only what is on its map.
    - domain: health
      level: 12
      opening: It works like a doctor weighing possible diagnoses.
      steps:
        - The doctor knows how risks lead to illnesses, and illnesses to symptoms, and how often.
        - The patient's history and test results are established.
        - Each finding shifts the odds of the illnesses linked to it, and one confirmed cause can explain away another.
        - The doctor arrives at a revised probability for each diagnosis.
      parts: {the graph: the doctor's medical knowledge, the evidence: the set of findings, the answer: the revised probability}
      limit: A doctor reasons about causes, while a network's arrows need only express statistical dependence.

other:
  name: a model that learned from examples
  easy:
    - The model was shown many old cases, with the right answers.
    - It found patterns in them.
    - Now it looks for those patterns in a new case.
    - It gives the answer that fits them best.
  standard:
    - The model was shown many past cases, along with how each one turned out.
    - It found patterns that link the details to the results.
    - It now looks for those patterns in a new case.
    - It gives the answer that those patterns point to.
  technical:
    - The model was given training cases with known targets.
    - Fitting chose a function that maps their inputs closely to those targets.
    - That function is applied to the inputs of a new case.
    - Its output is the prediction, which is reliable only for cases like those in training.
  analogues:
    - domain: sports
      level: 3
      opening: It works like a keeper who learns to stop goals.
      steps:
        - The keeper saw many kicks, and where each ball went.
        - The keeper found clues in how players run up.
        - Now the keeper looks for those clues in a new kick.
        - The keeper dives the way that the clues point.
      parts: {each old case: one past kick, a pattern: a clue in the run, the answer: the dive}
      limit: A keeper learns from each game, but the model must be taught again.
    - domain: animals and plants
      level: 2
      opening: It works like a dog that knows when it's time to walk.
      steps:
        - The dog saw you go out many times, and what came next.
        - It found that your boots often mean a walk.
        - Now it looks for the boots when you get up.
        - It runs to the door when it sees them.
      parts: {each old case: one past day, a pattern: the link from boots to walks, the answer: the run to the door}
      limit: A dog sees all you do, but the model gets few facts.
    - domain: food
      level: 7
      opening: It works like a grocer who can pick a ripe melon.
      steps:
        - The grocer has handled many melons, and tasted how each one turned out.
        - The grocer found that weight, smell and sound go with sweetness.
        - The grocer now checks a new melon for those signs.
        - The grocer gives the verdict that those signs point to.
      parts: {each past case: one tasted melon, a pattern: a sign of ripeness, the answer: the grocer's verdict}
      limit: A grocer would notice being handed a pumpkin, but the model answers even for a case unlike any that it saw.
    - domain: art
      level: 11
      opening: It works like an expert who dates unsigned paintings.
      steps:
        - The expert studied many paintings whose dates are documented.
        - The expert learned how pigments, subjects and brushwork vary with the period.
        - That experience is applied to an unfamiliar canvas.
        - The expert gives an estimate, which is reliable only for the kinds of painting studied.
      parts: {each training case: one documented painting, the fitted model: the expert's trained eye, the answer: the estimated date}
      limit: An expert knows why styles changed, while the model has only associations, some of them accidental.
