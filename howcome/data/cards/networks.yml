# How the names of a network's nodes are read. Model-written. Every list is separated by commas.

# A node of this name is what the network is about.
targets: class, condition, diagnosis, disease, disorder, fault, illness, label, outcome, problem, target
# Said with "a".
events: >-
  accident, alarm, alert, allergy, attack, bag, battery, blockage, breach, break, breakdown, burglary, call, claim, cold,
  collision, complaint, cough, crash, cut, defect, delay, drought, earthquake, error, explosion, fault, fever, fire, flood,
  fracture, headache, infection, injury, jam, leak, outage, puncture, rash, recession, report, robbery, seizure, signal,
  storm, strike, stroke, theft, tube, tumor, tumour, virus, visit, warning
# Two words that end in one of these name who does it: "AnnReplies" is "a reply from Ann".
acts: calls, complaints, emails, replies, reports, texts, visits, warnings
# Their yes is "positive".
tests: biopsy, culture, mammogram, scan, screening, smear, swab, test, X-ray
# Said with "being".
conditions: asleep, awake, broken, cloudy, drunk, hungry, rainy, sick, slippery, sunny, wet, windy
# States that go before their node's name: "low pressure".
degrees: >-
  abnormal, average, bad, big, cautious, cold, complete, dry, equal, excellent, fair, fast, good, heavy, high, hot, large,
  light, long, low, medium, mild, moderate, none, normal, partial, poor, severe, short, slight, slow, small, strong,
  unequal, warm, weak, wet, zero
