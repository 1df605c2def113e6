"""Words that ask for a figure day by day, hour by hour or room by room."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from howcome.core.question import DATE, HOUR, MONTH, WEEK, WEEKDAY, WEEKEND
from howcome.language.parsing.words import word_set
from howcome.language.times.spelling import WEEKDAYS

UNITS = {
    WEEKDAY: r"days? (?:of|in) (?:the )?week|weekday",
    HOUR: r"(?:times?|hours?|parts?) of (?:the )?day|hours?",
    DATE: r"days?|dates?",
    WEEK: r"weeks?",
    MONTH: r"months?",
}
"""The longer names come first."""
NO_SUPERLATIVES = frozenset({"latest", "earliest", "rest", "nearest", "test", "guest", "west", "interest", "request"})


class Split(NamedTuple):
    by: str
    places: range
    """Of its words."""


def split_in(words: Sequence[str], place: str | None, place_words: Sequence[str] = ()) -> Split | None:
    """`place` is the column of rooms or meters, and `place_words` are its names."""
    text, said = " ".join(words), set(words)
    ranks = [word for word in words if is_a_rank(word)]
    leads = [rank for rank in ranks if rank not in ("most", "least")] + re.findall(r"\bthe (?:most|least) \w+", text)
    is_a_habit = not word_set("a habit").isdisjoint(said)
    names = "|".join(map(re.escape, (*place_words, *word_set("a place"))))
    patterns = []
    for by, unit in (({place: rf"(?:{names})s?"} if place else {}) | UNITS).items():
        patterns += [(by, rf"(?:(?:{unit}) by|by|per|each) (?:the )?(?:{unit})(?! (?:before|after|earlier|later))")]
        if ranks or (is_a_habit and by != DATE) or (by == place and len(list(filter(str.isalpha, words))) < 4):
            patterns += [(by, rf"(?:which|what) (?:{unit})")]
        patterns += [(by, rf"(?<={re.escape(lead)} )(?:{unit})") for lead in leads]
    if is_a_habit:
        patterns += [(WEEKDAY, r"(?:which|what) days?"), (HOUR, r"what times?|^(?:and |so )?when")]
    if said & word_set("a comparison") and said.isdisjoint(word_set("what is normal")):
        in_the_week = r"weekdays|(?:during|in) the week"
        patterns += [(WEEKEND, rf"weekends?\b.*\b(?:{in_the_week})|(?:{in_the_week})\b.*\bweekends?|week(?:end|day)s")]
        days = "|".join(WEEKDAYS)
        patterns += [(WEEKDAY, rf"(?:{days})s(?:\b.*\b(?:{days})s)?")]
    for by, pattern in patterns:
        if found := re.search(rf"\b(?:{pattern})\b", text):
            start = text[: found.start()].count(" ")
            return Split(by, range(start, start + found[0].count(" ") + 1))
    return None


def is_a_rank(word: str) -> bool:
    is_superlative = word.isalpha() and word.endswith("est") and word not in NO_SUPERLATIVES
    return is_superlative or word in word_set("a rank")
