"""What can be told of a phrase from its words alone."""

import re
from itertools import pairwise

from howcome.analogies.domains import mentioned
from howcome.analogies.words import ARTICLES, split, stem, stems, word_list

STARTS_A_CLAUSE = frozenset({"that", "who", "which", "when", "where", "what", "how", "after", "before"})
# "A user" and "an hour" go by sound, so only the letters that leave no doubt are checked.
WRONG_ARTICLE = re.compile(r"\b(a (?!eu|ewe|on[ce])[aeio]\w*|an [bcdfgj-np-tv-z][a-z]+)")


def grammar_fault(phrase: str) -> str | None:
    """Why the phrase won't fit a slot, which takes a noun or -ing phrase. There is no parser, so it misses some."""
    words = split(phrase)
    if not words or {words[0], words[-1]} & word_list("joining", stemmed=False) or words[-1] in ARTICLES:
        return "is not a whole phrase"
    for position, word in enumerate(words):
        if word in word_list("finite", stemmed=False) and STARTS_A_CLAUSE.isdisjoint(words[:position]):
            return "is a sentence"
    if any(one == other or {one, other} <= ARTICLES for one, other in pairwise(words)):
        return "has a word too many"
    if wrong := WRONG_ARTICLE.search(phrase):
        return f'has the wrong article in "{wrong[0]}"'
    if len(words) == 2 and words[0] in ("a", "an") and words[1].endswith("s") and stem(words[1]) != words[1]:
        return "mixes singular and plural"
    return None


def unclear_word(source: str, outcome: str) -> str | None:
    """A word that names nothing, or that has two meanings and nothing beside it to show which."""
    for phrase, other in ((source, outcome), (outcome, source)):
        words = [word for word in stems(phrase) if word not in ("being", "having")]
        if words and word_list("vague").issuperset(words):
            return words[0]
        if len(words) == 1 and words[0] in word_list("ambiguous") and not _settles(other):
            return words[0]
    return None


def _settles(phrase: str) -> bool:
    """Beside "playing football", "a match" is clear. Beside "a strike", it isn't."""
    return len(stems(phrase)) > 1 and bool(mentioned(phrase))
