# Other words that people use for an outcome. Model-written. Verbs stand for all their forms.
same:
  approve: approved, approval, accept, grant
  reject: rejected, rejection, decline, deny, refuse, turn down
  survive: survival, survivor, survivors, lived
  die: death, deaths, dead, perish, mortality
  leave: churn, attrition, exit, quit, resign, cancel, leaver, leavers, churner, churners
  stay: remain, retention, retained, loyal
  default: defaulter, defaulters
  repay: pay back, repayment
  pass: ""
  succeed: success, successful
  fail: failure, failures
  win: winner, winners
  lose: loser, losers
  buy: purchase, buyer, buyers
  subscribe: subscription, subscriber, subscribers, sign up
  graduate: graduation
  drop out: dropout, dropouts
  reoffend: recidivism, recidivate, offend again
  cancel: cancellation, cancellations, canceled, cancelled
  fraud: fraudulent, scam
  genuine: legitimate, legit
  spam: junk
  malignant: cancerous
  benign: harmless
  late: delayed, delay, delays
  on time: punctual
  faulty: defective, defect, fault
  satisfied: happy, content
  dissatisfied: unhappy, unsatisfied
  sick: ill, unwell
  healthy: ""
# Of two outcomes, one that is not the first is the second, and the other way round.
opposites: >-
  approve=reject, survive=die, leave=stay, default=repay, succeed=fail, win=lose, fraud=genuine, malignant=benign,
  late=on time, satisfied=dissatisfied, sick=healthy
# The same, but only from left to right: a machine that does not fail has not passed.
otherwise: pass=fail
# Outcomes that the model itself decides. "as written=as said".
decisions: >-
  accept=accepted, accepted=accepted, allow=allowed, allowed=allowed, approval=approved, approve=approved,
  approved=approved, awarded=awarded, block=blocked, blocked=blocked, decline=declined, declined=declined, denied=denied, deny=denied,
  flagged=flagged, grant=granted, granted=granted, hire=hired, hired=hired, refuse=refused, refused=refused,
  reject=rejected, rejected=rejected, selected=selected, shortlisted=shortlisted
# Said in place of a double negative.
undone: not declined=approved, not denied=approved, not refused=approved, not rejected=accepted
# A target of this name says nothing about what is predicted.
plain_targets: >-
  actual, class, decision, label, labels, outcome, output, prediction, result, status, target, truth, y
# Said of a result, and not of the person.
findings_of_tests: >-
  abnormal, benign, long, malignant, negative, neutral, normal, positive, short
