"""Finding the card's columns, values and outcomes in a sentence."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from howcome.language.parsing.lexicon import DERIVED, IMPLIED, Entry, Lexicon
from howcome.language.parsing.words import grammar, is_content, stem

WIDEST_GAP = 6
TIE = 0.04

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
    literal: bool
    """At least one word is the name's own, and not only related to it."""


@dataclass(frozen=True)
class Mention:
    options: tuple[Match, ...]
    """The best first. Several where the words fit several things."""
    places: tuple[int, ...]
    plain: bool = False
    """Its words are also those of any question ("high", "other", "score"), so it counts only with support."""

    @property
    def match(self) -> Match:
        return self.options[0]

    @property
    def entry(self) -> Entry:
        return self.match.entry

    @property
    def start(self) -> int:
        return self.places[0]

    @property
    def end(self) -> int:
        return self.places[-1] + 1

    @property
    def rivals(self) -> tuple[Match, ...]:
        """The options that fit as well as the best."""
        return tuple(option for option in self.options if option.score >= self.match.score - TIE)

    def only(self, options: Sequence[Match]) -> "Mention":
        return replace(self, options=tuple(options))


def find_mentions(
    words: Sequence[str], lexicon: Lexicon, common: Collection[str], taken: Collection[int]
) -> list[Mention]:
    """`common` has the words that questions about any model use. The places in `taken` are spoken for."""
    by_places: dict[tuple[int, ...], list[Match]] = defaultdict(list)
    for entry, hits in _hits(words, lexicon, taken).items():
        for match in _matches(entry, hits, words, lexicon):
            by_places[match.places].append(match)
    mentions: list[Mention] = []
    used: set[int] = set()
    for places, matches in sorted(by_places.items(), key=lambda item: -max(match.score for match in item[1])):
        if used.isdisjoint(places):
            used.update(places)
            mention = Mention(_distinct(matches), places)
            mentions.append(replace(mention, plain=_is_plain(mention, words, lexicon, common)))
    return _with_values_joined(sorted(mentions, key=lambda mention: mention.start), words)


def _hits(words: Sequence[str], lexicon: Lexicon, taken: Collection[int]) -> dict[Entry, list[Hit]]:
    idioms = {at for span in grammar("idiom").spans(words) for at in span}
    hits = defaultdict(list)
    for at, word in enumerate(words):
        if at not in taken and at not in idioms:
            for term, strength in lexicon.matches(word).items():
                for entry in lexicon.entries[term]:
                    if strength > 0 or entry.other is not None or (entry.role != "column" and strength < -IMPLIED):
                        hits[entry].append((at, term, strength))
    return hits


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
    if not entry.joined and any(word in grammar("conjunction") for word in between) and not entry.direction:
        return None
    free = grammar("above", "below", "at_least", "at_most", "equal", "padding", "unit", "light")
    strangers = sum(is_content(word) and word not in free and word not in {"least", "most"} for word in between)
    if strangers > 1 or any(word in grammar("people") or word in {"versus", "who"} for word in between):
        return None
    return 0.03 * len(between) + 0.3 * strangers


def _scored(entry: Entry, run: list[Hit], gaps: float, lexicon: Lexicon) -> Match | None:
    found = {term for _, term, _ in run}
    missing = sum(_weight(term) for term in entry.terms if term not in found)
    has_substance = any(term[0].isalpha() and (_weight(term) == 1 or term == "amount") for term in found)
    if missing and (entry.whole or not has_substance):
        return None
    score = sum(_weight(term) * abs(strength) for _, term, strength in run) - gaps
    score -= 0.25 * (missing > 0) + 0.01 * missing + 0.05 * entry.whole
    flipped = sum(strength < 0 for _, _, strength in run) % 2 == 1
    # "No internet service" is a poor reading of "internet service", where another entry has the same words.
    score -= 0.1 * (flipped != entry.negated) - 0.06 * (entry.role == "outcome")
    literal = any(abs(strength) >= DERIVED for _, _, strength in run)
    complete = missing == 0 or (missing < 1 and (len(found) > 1 or not found <= lexicon.shared))
    return Match(entry, tuple(at for at, _, _ in run), score, complete, flipped, literal)


@cache
def _light_stems() -> frozenset[str]:
    return frozenset(stem(word) for (word,) in grammar("light").all)


def _weight(term: str) -> float:
    return 0.3 if term in _light_stems() else 1.0


def _distinct(matches: list[Match]) -> tuple[Match, ...]:
    best: dict[object, Match] = {}
    for match in sorted(matches, key=lambda match: -match.score):
        best.setdefault(match.entry.meaning, match)
    return tuple(best.values())


def _is_plain(mention: Mention, words: Sequence[str], lexicon: Lexicon, common: Collection[str]) -> bool:
    said, entry = [words[at] for at in mention.places], mention.entry
    if entry.role == "outcome":
        return not any(map(is_content, said))
    if mention.match.complete and mention.match.literal:
        if len(said) > 1:
            return not any(map(is_content, said))
        is_own_name = entry.role != "value" and not entry.whole and said[0] not in grammar("padding", "light", "factor")
        if is_content(said[0]) and (
            is_own_name or (said[0] in grammar("people") and stem(said[0]) not in lexicon.topic)
        ):
            return False
        return said[0] in common or not is_content(said[0]) or len(said[0]) == 1
    if mention.match.complete and len(said) > 1:
        return False
    is_vague = len(said) == 1 and len(mention.rivals) > 2 and stem(said[0]) in lexicon.shared and not entry.direction
    return (
        is_vague
        or all(
            word in common
            or not is_content(word)
            or len(word) < 3
            or word in grammar("unit")
            or stem(word) in lexicon.topic
            for word in said
        )
        and not (len(said) > 1 and any(word[0].isdigit() for word in said) and entry.direction and len(said) > 2)
    )


def _with_values_joined(mentions: list[Mention], words: Sequence[str]) -> list[Mention]:
    """ "whose contract is monthly" and "a monthly contract" as one mention of the value."""
    result: list[Mention] = []
    for mention in mentions:
        last = result[-1] if result else None
        joined = last and (_joined(last, mention, words) or _joined(mention, last, words))
        if joined:
            result[-1] = joined
        else:
            result.append(mention)
    return result


def _joined(column: Mention, value: Mention, words: Sequence[str]) -> Mention | None:
    between = words[min(column.end, value.end) : max(column.start, value.start)]
    links = grammar("link", "padding", "equal", "set", "light")
    if len(between) > 4 or not all(word in links or word in {"for", "by", "with", "via"} for word in between):
        return None
    keys = {option.entry.key for option in column.options if option.entry.role == "column"}
    fitting = [option for option in value.options if option.entry.role == "value" and option.entry.key in keys]
    if not fitting or (column.entry.role == "value" and column.match.complete):
        return None
    if value.plain and any(word[0].isdigit() for word in between):
        return None
    return Mention(tuple(fitting), tuple(sorted(column.places + value.places)))
