# What a contributor fills in, for each relation.
definite_sign:
  sentence: "{source} is sure to mean {outcome}"
  rule: Given the source, the outcome is all but certain.
typically_associated:
  sentence: "{source} usually means {outcome}, but not always"
  rule: The outcome is usual with the source, and clearly less common without it.
insufficient:
  sentence: "{source} may or may not mean {outcome}"
  rule: The source is often found with the outcome, and often without it.
irrelevant:
  sentence: "{source} has nothing to do with {outcome}"
  rule: The outcome is just as likely with the source as without it.
seldom_found:
  sentence: "{source} rarely means {outcome}"
  rule: Given the source, the outcome is rare, but it does happen.
contradicts:
  sentence: "{source} rules out {outcome}"
  rule: The two are never, or all but never, found together.
