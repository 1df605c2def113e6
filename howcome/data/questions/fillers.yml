# What stands in the examples' slots where whole sentences are needed.
column: [age, income, weight, distance, price, length of stay, number of visits, region]
group: [people over 60, women, those with an income under 20000, people who rent, customers in the north, people aged 18 to 25]
case: [case 12, row 305, customer 88, id 7, number 41]
target: [price, grade, yield]
change: [income were 500 higher, age went down by 2, the price was 40, weight were halved, we raised the distance by 10%]
# The classifier learns with these in place, since a card seldom has the words that people use for an outcome.
outcome:
  - default
  - get approved
  - have heart disease
  - cancel their plan
  - be high risk
  - pass the exam
  - be a safe borrower
  - break the law again
  - survive
  - be fraudulent
  - quit
  - be a poor risk
  - get sick
  - repay the loan
  - be readmitted
verdict:
  - rejected
  - approved
  - flagged
  - turned down
  - marked as risky
  - accepted
  - denied
  - rated a bad risk
  - classed as fraud
  - refused a loan
  - considered low risk
  - declined
  - called a likely offender
