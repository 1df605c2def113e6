"""Every way that some of a sentence's words could name one of a card's entries, with a score."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from heapq import nsmallest

from howcome.language.parsing.entries import CONCEPT, Entry
from howcome.language.parsing.kinship import DERIVED, IMPLIED
from howcome.language.parsing.lexicon import Lexicon
from howcome.language.parsing.words import grammar, is_content, stem

WIDEST_GAP = 6
MOST_RIVALS = 100
TELLING = {"amount", "class", "type", "group"}
"""Words that people leave out of a name, yet also use for it."""

Hit = tuple[int, str, float]
"""A word's place, the term that it can stand for, and how surely."""


@dataclass(frozen=True)
class Match:
    entry: Entry
    places: tuple[int, ...]
    score: float
    complete: bool
    flipped: bool
    """A word says the opposite of the entry's: "unskilled" for "skilled"."""
    strength: float
    """Of its surest word."""

    @property
    def literal(self) -> bool:
        """At least one word is the name's own, and not only related to it."""
        return self.strength >= DERIVED


def find_matches(words: Sequence[str], lexicon: Lexicon, taken: Collection[int]) -> Iterator[Match]:
    for entry, hits in _hits(words, lexicon, taken).items():
        yield from (one for one in _matches(entry, hits, words, lexicon) if not _only_names_rows(one, words, lexicon))


def _only_names_rows(match: Match, words: Sequence[str], lexicon: Lexicon) -> bool:
    """ "Students" are the rows, and not the student number. A category of just that name is still meant."""
    is_category = match.entry.role != "column" and len(match.entry.terms) == 1
    return not is_category and all(
        words[at] in lexicon.one_row or words[at] in lexicon.many_rows for at in match.places
    )


def _hits(words: Sequence[str], lexicon: Lexicon, taken: Collection[int]) -> dict[Entry, list[Hit]]:
    idioms = {at for span in grammar("idiom").spans(words) for at in span}
    found = [
        (at, term, strength)
        for at, word in enumerate(words)
        if at not in taken and at not in idioms
        for term, strength in lexicon.matches(word).items()
    ]
    # Of the thousands of values that may have one word, the shortest will do, with those that another word points to.
    entries = {term: lexicon.entries[term] for _, term, _ in found}
    wanted = {one for some in entries.values() for one in nsmallest(MOST_RIVALS, some, key=lambda one: len(one.terms))}
    entries = {term: [one for one in some if one in wanted] for term, some in entries.items()}
    hits = defaultdict(list)
    for at, term, strength in found:
        for entry in entries[term]:
            if _can_name(words[at], entry, strength):
                hits[entry].append((at, term, strength))
    return hits


def _can_name(word: str, entry: Entry, strength: float) -> bool:
    if strength == IMPLIED:
        # A BMI may be called "weight", but is not in kilos. "Borrowers" are rows, and not the amount borrowed.
        return not (entry.whole and word in grammar("unit")) and word not in grammar("people")
    if word == "times":
        return word in entry.words
    has_opposite = entry.other is not None or entry.role == "outcome"
    return strength > 0 or has_opposite or (entry.role != "column" and strength < -IMPLIED)


def _matches(entry: Entry, hits: list[Hit], words: Sequence[str], lexicon: Lexicon) -> Iterator[Match]:
    """Every run of the entry's words that stand close together, in any order."""
    for first in range(len(hits)):
        run: list[Hit] = []
        gaps = 0.0
        for at, term, strength in hits[first : first + 3 * len(entry.terms)]:
            if any(at == place or term == seen for place, seen, _ in run):
                continue
            gap = _gap_cost(words[run[-1][0] + 1 : at], entry) if run else 0.0
            if gap is None:
                break
            run.append((at, term, strength))
            gaps += gap
            if match := _scored(entry, run, gaps, lexicon):
                yield match


def _gap_cost(between: Sequence[str], entry: Entry) -> float | None:
    if len(between) > WIDEST_GAP or any(word in grammar("punctuation") or word == "," for word in between):
        return None
    if "by" in between and "by" not in entry.words:
        return None
    if not entry.joined and any(word in grammar("conjunction") for word in between) and not entry.direction:
        return None
    free = grammar("above", "below", "at_least", "at_most", "equal", "padding", "unit", "light")
    strangers = sum(is_content(word) and word not in free and word not in {"least", "most"} for word in between)
    if strangers > 1 or any(
        word in grammar("people") or word in {"versus", "who", "will", "would"} for word in between
    ):
        return None
    return 0.03 * len(between) + 0.3 * strangers


def _scored(entry: Entry, run: list[Hit], gaps: float, lexicon: Lexicon) -> Match | None:
    found = {term for _, term, _ in run}
    missing = sum(_weight(term) for term in entry.terms if term not in found)
    has_substance = any(term[0].isalpha() and (_weight(term) == 1 or term in TELLING) for term in found)
    if missing and (entry.whole or not has_substance):
        return None
    score = sum(_weight(term) * abs(strength) for _, term, strength in run) - gaps
    score -= 0.25 * (missing > 0) + 0.01 * missing + 0.05 * entry.whole + 0.1 * entry.key.startswith(CONCEPT)
    surest = max(abs(strength) for _, _, strength in run)
    score -= 0.1 * (entry.whole and entry.role == "column" and surest < DERIVED)  # only related to a synonym
    flipped = sum(strength < 0 for _, _, strength in run) % 2 == 1
    # "No internet service" is a poor reading of "internet service", where another entry has the same words.
    score -= 0.1 * (flipped != entry.negated) - 0.06 * (entry.role == "outcome")
    complete = missing == 0 or (missing < 1 and (len(found) > 1 or not found <= lexicon.shared))
    return Match(entry, tuple(at for at, _, _ in run), score, complete, flipped, surest)


@cache
def _light_stems() -> frozenset[str]:
    return frozenset(stem(phrase[0]) for phrase in grammar("light", "above", "below").all)


def _weight(term: str) -> float:
    return 0.3 if term in _light_stems() else 1.0
