"""Mending typos, and parting words that were run together."""

import re
from collections.abc import Iterable
from functools import lru_cache
from math import inf, log

from rapidfuzz import process
from rapidfuzz.distance import OSA

from howcome.language.parsing.words import english, is_content, stem

SHORTEST_MENDED = 4
TWO_SLIPS_FROM = 8
LONGEST_WORD = 40
EVERYDAY = 3e-6
"""The least frequency of a word that is looked for inside a name."""
FLAG = re.compile(r"^(has|is)(?=[a-z]{6})")
DRAWN_OUT = re.compile(r"(.)\1{2,}")


class Speller:
    """Mends towards a card's words first, and then towards those that questions are made of."""

    def __init__(self, own: Iterable[str], general: Iterable[str]) -> None:
        own = {word for word in own if word.isalpha() and is_content(word)}
        inflected = {word + ending for word in own for ending in ("s", "ed", "d", "ing", "ers")}
        self._own = frozenset(
            own | {word for word in inflected if word in english() or (word[:-1] in own and word[-1] == "s")}
        )
        self._known = self._own | {word for word in general if word.isalpha()}
        self._stems = frozenset(map(stem, own))
        self._choices = sorted(self._known)
        self.mend = lru_cache(maxsize=4096)(self._mend)

    def _mend(self, word: str) -> str:
        """The known word that was meant, where `word` is no English word and is a slip or two away from one."""
        if not (word.isalpha() and 3 <= len(word) <= LONGEST_WORD) or word in self._known or word in english():
            return word
        if stem(word) in self._stems:
            return word
        if DRAWN_OUT.search(word):
            return max((DRAWN_OUT.sub(r"\1" * size, word) for size in (1, 2)), key=lambda one: english().get(one, 0))
        is_inflected = any(word.removesuffix(ending) in english() for ending in ("s", "ed", "ing", "ly"))
        most = 2 if len(word) >= TWO_SLIPS_FROM else 1
        close = [
            (slips, choice not in self._own, -english().get(choice, 0), choice)
            for choice, slips, _ in process.extract(
                word, self._choices, scorer=OSA.distance, score_cutoff=most, limit=None
            )
            if (len(word) >= SHORTEST_MENDED or sorted(choice) == sorted(word))
            and (choice[0] == word[0] or not is_inflected)  # "Tacked" is rare, yet no slip for "lacked".
        ]
        return min(close)[-1] if close else word


def parted(word: str) -> list[str]:
    """ "loanpurposenewcar" as the likeliest English words that spell it, or as it is."""
    if not 7 <= len(word) <= LONGEST_WORD or word in english():
        return [word]
    best: list[tuple[float, list[str]]] = [(0, [])]
    for end in range(1, len(word) + 1):
        options = [
            (best[start][0] - log(english()[part]), [*best[start][1], part])
            for start in range(end)
            if (part := word[start:end]) in english() and english()[part] > (1e-3 if len(part) < 3 else EVERYDAY)
        ]
        best.append(min(options, default=(inf, [])))
    return best[-1][1] if best[-1][0] < inf else FLAG.sub(r"\1 ", word).split()


def around_a_word(name: str) -> list[str]:
    """A word with a code before or after it, taken apart: the "n kids" of "nkids". Any other name stays as it is."""
    if name in english() or not name.isalpha():
        return [name]
    cuts = [(name[:at], name[at:]) for at in range(1, len(name))]
    fits = [
        (len(word), english()[word], list(cut))
        for cut in cuts
        for word, code in (cut, cut[::-1])
        if len(word) >= SHORTEST_MENDED >= len(code) and is_content(word) and english().get(word, 0) > EVERYDAY
    ]
    return max(fits)[-1] if fits else [name]
