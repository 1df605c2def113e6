"""How often English words are used, from wordfreq's list."""

import gzip
import re
from functools import cache
from itertools import islice
from math import log10

from howcome.core.files import DATA

FREQUENCIES = DATA / "words" / "frequencies.txt.gz"
"""After a line of credit, line N has the words whose frequency is 10 ** (-N / 100)."""
COMMON_LINES = 600
WORD = re.compile(r"\w+(?:['.]\w+)*")


@cache
def frequencies(lines: int | None = None) -> dict[str, float]:
    """Each word's share of running text, the commonest first. `COMMON_LINES` gives those over one in a million."""
    with gzip.open(FREQUENCIES, "rt", encoding="utf-8") as file:
        next(file)
        shares = ((line, 10 ** (-place / 100)) for place, line in enumerate(islice(file, lines)))
        return {word: share for line, share in shares for word in line.split()}


def share_of(words: str) -> float:
    """A phrase is rarer than its rarest word."""
    shares = [frequencies().get(word, 0.0) for word in WORD.findall(words.casefold())]
    return 1 / sum(1 / share for share in shares) if shares and all(shares) else 0.0


def zipf(words: str) -> float:
    """The logarithm of its uses in a billion words, or 0 for one that is not listed."""
    return round(log10(max(share_of(words), 1e-9)) + 9, 2)


def commonest(count: int) -> list[str]:
    return list(islice((word for word in frequencies() if not re.match(r"\d[\d.,]+", word)), count))
