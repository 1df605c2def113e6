# Example questions about a network, by kind. Model-written. Commas part them, and X stands for a node or its state.

prediction: >-
  was there a X, is there X, is X, is it X, did X, did the X go off, did X happen, has there been a X, does he have X,
  does the patient have X, do I have X, am I X, is she a X, will X, will there be a X, could it be X, could there have been a X,
  how likely is X, how likely is it that X, how probable is X now, what is the chance of X, what are the odds of X,
  what is the probability that X, probability of X, p X, chances of X, the risk of X, what is the risk of X, is X likely, what about X,
  how about the X, and X, X, do you think there was a X, do you think he has X, how sure are you about X, what is the X,
  what is the X likely to be, what is the most likely X, which X is it, which X does the baby have, what will the X be,
  how high is the X, how bad was the X, should I worry about X, tell me the chance of X, how likely are X and X,
  is it X or X, which is more likely X or X, what is the posterior of X, what does that mean for X, what does that say about X,
  what is likely, what is most likely, what is likely now, what probably happened, what happened, what do you think,
  what is going on, what does that tell you, what can you conclude, what is the diagnosis, what is wrong, what is the most likely cause,
  what are the chances, how likely is it, how likely is that now, what are the probabilities, what changed, what could it be,
  what is the best explanation, what then, what follows from that, what is wrong with the patient
why: >-
  why X, why is X likely, why is X so unlikely, why do you think there was a X, why do you think he has X, why did X, why is the X,
  why not X, how come X, why did the chance of X go down, why did X go up, why is X less likely now, explain the chance of X,
  what makes X likely, what makes you think X, what points to X, what is the evidence for X, how did you work out X,
  what is the reason for X, what explains the X, what is behind the X, what is causing this X, what could have caused the X, what matters most for X,
  why, why is that, why so low, why so high, why did it go down, why did that change, why did it drop, how come, how do you know,
  how did you work that out, what makes you think so, explain your reasoning, which finding matters most, what is the evidence,
  which clue counted most, what is the strongest evidence, why is it so unlikely
importance: >-
  does X matter, did the X matter, how much did X matter, how much does the X count, was it because of X, is that because of the X,
  how important is X, what difference did X make, does X make a difference, what does X add, why does X matter,
  why does the X change anything, is X relevant, would it help to know X, is it worth checking X
connection: >-
  does X affect X, does X cause X, can X lead to X, how does X affect X, how are X and X related, is X linked to X,
  are X and X independent, what is the link between X and X, what has X got to do with X, does X tell you anything about X,
  does X depend on X, why does X make X less likely, why does X matter for X, how is X connected to X, does X change the chance of X
describe: >-
  what causes X, what can cause X, what leads to X, what does X cause, what does X affect, what does X depend on, what affects X, what makes X happen, what makes the X go off,
  what influences the X, what are the causes of X, what are the effects of X, what are the signs of X, what are the symptoms of X,
  what is X linked to, tell me about X, describe X, what are the parents of X, what are the children of X, what states does X have,
  what values can X take, what can set off the X,
  describe the network, describe it, describe the model, describe the graph in words, show me the network, show the graph,
  draw the network, show me a picture of it, what is in the network, what is this network about, tell me about the network,
  what are the nodes, which variables are there, list the variables, what is the structure, what causes what,
  how are things connected, what depends on what, what does the network look like, explain the network, give me an overview,
  what can I tell you about
find_out: >-
  what should I find out about X, what would tell me most about X, what should I check to know about X, which test is best for X,
  how can I be sure about X, how could I rule out X, what would help decide about X, what else would help with X,
  what should I find out next, what should I check next, what should I ask, which test should I do, what test next, what should I test next, what should we test for,
  what would be most useful to know, what else do you need to know, what would you like to know, what would help most, what information is missing, what information is worth most,
  what is worth finding out, what should I look at now, what next, what should I do next, how can I be more sure,
  which observation is most informative, what is the value of information, what should we measure, what would settle it
findings: >-
  what do you know, what do you know so far, what have I told you, what did I say so far, what do we know, list the evidence,
  show the evidence, what evidence do you have, what is known, which facts do you have, which findings are set, remind me what I told you,
  what has been observed
explaining_away: >-
  what is explaining away, explain explaining away, what does explaining away mean, what does explained away mean,
  give me an example of explaining away, how can one cause make another less likely, do the causes compete,
  what is intercausal reasoning, what is a collider, does X explain away X, does the X explain it away
define: >-
  what does X mean, what is a X, what is meant by X, define X, what is the meaning of X, what does X stand for,
  what do you mean by X, explain the word X
reset: >-
  forget the evidence, clear the evidence, clear all findings, erase the findings, forget what I told you, remove all the evidence, start again,
  start over with no evidence, reset the network, forget all that
out_of_scope: >-
  set an X for seven in the morning, how do I buy a X, where is the nearest X, who invented the X, what is the capital of X,
  how much does a X cost, write a poem about X, how do I cure X, how do I fix my X, can you X my mother, tell me a joke about X,
  what time is it in X, what is the weather in X, how do I get to X, how do I stop X
