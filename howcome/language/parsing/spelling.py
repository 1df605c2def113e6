"""Mending typos, and parting words that were run together."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf, log

from rapidfuzz import process
from rapidfuzz.distance import OSA

from howcome.language.parsing.words import english, stem

SHORTEST_MENDED = 4
TWO_SLIPS_FROM = 8
LONGEST_WORD = 40


class Speller:
    def __init__(self, known: Iterable[str]) -> None:
        self._known = frozenset(word for word in known if word.isalpha())
        self._stems = frozenset(map(stem, self._known))
        self._choices = sorted(self._known)
        self.mend = lru_cache(maxsize=4096)(self._mend)

    def _mend(self, word: str) -> str:
        """The known word that was meant, where `word` is no English word and is a slip or two away from one."""
        if not (word.isalpha() and 3 <= len(word) <= LONGEST_WORD) or word in self._known or word in english():
            return word
        if stem(word) in self._stems:
            return word
        slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
        close = process.extract(word, self._choices, scorer=OSA.distance, score_cutoff=slips, limit=None)
        if len(word) < SHORTEST_MENDED:
            close = [found for found in close if sorted(found[0]) == sorted(word)]
        # Among equally close words, the rarest is likeliest to be a column's name; among short ones, the commonest wins.
        rarity = 1 if len(word) > SHORTEST_MENDED else -1
        return min(close, key=lambda found: (found[1], rarity * english().get(found[0], 0)), default=(word,))[0]


def parted(word: str) -> list[str]:
    """ "loanpurposenewcar" as the likeliest English words that spell it, or as it is."""
    if not 7 <= len(word) <= LONGEST_WORD or word in english():
        return [word]
    best: list[tuple[float, list[str]]] = [(0, [])]
    for end in range(1, len(word) + 1):
        options = [
            (best[start][0] - log(english()[part]), [*best[start][1], part])
            for start in range(end)
            if (part := word[start:end]) in english() and english()[part] > (1e-3 if len(part) < 3 else 3e-6)
        ]
        best.append(min(options, default=(inf, [])))
    return best[-1][1] if best[-1][0] < inf else [word]
