# What each kind of question asks, as the title of a button. A kind with no entry is never offered as a reading.

why: the reasons
prediction: the result
confidence: how sure it is
importance: "{% if columns %}whether {{ columns }} mattered{% else %}what matters most{% endif %}"
dependence: "{% if columns %}how the result moves with {{ columns }}{% else %}what moves the result{% endif %}"
tipping_point: >-
  {% if not columns %}where the result tips{% elif are_numbers %}the {{ columns }} at which the result tips{% else
  %}whether {{ columns }} can tip the result{% endif %}
recourse: what would change the result
compare: a comparison
show: "{% if columns %}the {{ columns }} on record{% else %}the details on record{% endif %}"
count: how many there are
statistic: "{% if columns %}figures on {{ columns }}{% else %}the average{% endif %}"
labels: what really happened
score: how often it is right
errors: its mistakes
error_patterns: where it goes wrong
confusion: its right and wrong answers, by outcome
threshold: where it draws the line
fairness: how it treats different groups
common_reasons: the commonest reasons
interactions: which details work together
similar: similar {{ many }}
about_data: what the data is
about_model: how it works
define: "{% if columns %}what {{ columns }} means{% else %}what a word means{% endif %}"
contest: a detail is wrong
cannot_change: "I can't change {% if columns %}{{ columns }}{% else %}that{% endif %}"
simpler: a simpler answer
more_detail: more detail
analogy: an analogy
help: what I can ask
human: to talk to a person
connection: how they are linked
describe: what is in the network
find_out: what to find out next
findings: what is known so far
