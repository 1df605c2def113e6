# Phrases that say what the number at # is, where * is another number. `howcome evaluate model` holds it to that.
usual: ["the usual #", "# is usual"]
average: ["average is #", "average of #", "average score is #", "average prediction of #", "(average #"]
threshold: ["it takes #", "threshold of #", "drawn at #"]
result: ["a score of #", "of that at #"]
start: ["from # to *", "stay at #", "stay at about #"]
end: ["from * to #"]
effect: ["adds about #", "adding about #", "takes off about #", "taking off about #", "* (#)"]
standard error: ["standard error is #"]
