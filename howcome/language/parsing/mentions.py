"""Finding the card's columns, values and outcomes in a sentence."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from heapq import nsmallest

from howcome.language.parsing.entries import CONCEPT, Entry
from howcome.language.parsing.kinship import DERIVED, IMPLIED
from howcome.language.parsing.lexicon import Lexicon
from howcome.language.parsing.words import grammar, grammar_words, is_content, stem

WIDEST_GAP = 6
MOST_RIVALS = 100
TIE = 0.04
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
    """`common` has the stems that questions about any model use. The places in `taken` are spoken for."""
    by_places: dict[tuple[int, ...], list[Match]] = defaultdict(list)
    for entry, hits in _hits(words, lexicon, taken).items():
        for match in _matches(entry, hits, words, lexicon):
            if not _only_names_rows(match, words, lexicon):
                by_places[match.places].append(match)
    mentions: list[Mention] = []
    used: set[int] = set()
    for places, matches in sorted(by_places.items(), key=lambda item: -max(match.score for match in item[1])):
        if used.isdisjoint(places):
            used.update(places)
            mention = Mention(_distinct(matches), places)
            mentions.append(replace(mention, plain=_is_plain(mention, words, lexicon, common)))
    return _with_values_joined(sorted(mentions, key=lambda mention: mention.start), words)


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


def _distinct(matches: list[Match]) -> tuple[Match, ...]:
    best: dict[object, Match] = {}
    for match in sorted(matches, key=lambda match: -match.score):
        best.setdefault(match.entry.meaning, match)
    return tuple(best.values())


def _is_plain(mention: Mention, words: Sequence[str], lexicon: Lexicon, common: Collection[str]) -> bool:
    said, entry, match = [words[at] for at in mention.places], mention.entry, mention.match
    if entry.role == "outcome" or (match.complete and len(said) > 1):
        return not any(map(is_content, said))
    if match.complete and match.strength != IMPLIED:
        word = said[0]
        is_own_name = (
            match.literal
            and entry.role != "value"
            and not entry.whole
            and word not in grammar("padding", "light", "factor")
        )
        is_whole_reply = match.literal and len(mention.rivals) == 1 and sum(map(str.isalnum, words)) == 1
        is_kind_of_people = word in grammar("people") and stem(word) not in lexicon.topic
        return not is_content(word) or (
            not (is_own_name or is_kind_of_people or (is_whole_reply and entry.role == "value"))
            and (stem(word) in common or len(word) == 1)
        )
    if len(said) == 1 and not entry.direction:
        is_vague = len(mention.rivals) > 2 and stem(said[0]) in lexicon.shared
        is_vague |= len(entry.terms) > 2 and entry.role != "value" and stem(said[0]) in lexicon.domain
        if is_vague or (entry.role == "column" and match.strength == IMPLIED and not match.complete):
            return True
    is_noun = said[0] in grammar("unit") and entry.role != "column" and words[mention.start - 1] in {"a", "an"}
    is_phrase = (
        len(said) > 1 and mention.end - mention.start == len(said) and match.literal and not set(said) & grammar_words()
    )
    is_threshold = entry.direction and (len(said) > 2 or (len(said) == 2 and not grammar("unit").within(said)))
    if is_noun or is_phrase or is_threshold:
        return False
    return all(
        len(word) < 3
        or not is_content(word)
        or word in grammar_words()
        or stem(word) in common
        or stem(word) in lexicon.topic
        for word in said
    )


def _with_values_joined(mentions: list[Mention], words: Sequence[str]) -> list[Mention]:
    """ "whose contract is monthly" and "a monthly contract" as one mention of the value."""
    result: list[Mention] = []
    for mention in mentions:
        last = result[-1] if result else None
        joined = last and (_joined(last, mention, words) or _joined(mention, last, words))
        if joined:
            result[-1] = joined
            if len(result) > 1 and (choice := _first_choice(result[-2], joined, words)):
                result[-2] = choice
        else:
            result.append(mention)
    return result


def _joined(column: Mention, value: Mention, words: Sequence[str]) -> Mention | None:
    between = words[min(column.end, value.end) : max(column.start, value.start)]
    bounds = ("above", "below", "at_least", "at_most", "to_than") if value.entry.direction else ()
    links = grammar("link", "padding", "equal", "set", "light", "by", *bounds)
    if len(between) > 4 or links.skip(between, 0) < len(between):
        return None
    keys = {option.entry.key for option in column.options if option.entry.role in {"column", "flag"}}
    fitting = [option for option in value.options if option.entry.role == "value" and option.entry.key in keys]
    if (
        not fitting
        or (column.entry.role == "value" and column.match.complete)
        or (column.entry.role == "flag" and value.entry.key != column.entry.key)
    ):
        return None
    if value.plain and any(word[0].isdigit() for word in between):
        return None
    return Mention(tuple(fitting), tuple(sorted(column.places + value.places)))


def _first_choice(first: Mention, second: Mention, words: Sequence[str]) -> Mention | None:
    """The "low" of "low or medium salary"."""
    fitting = [one for one in first.options if one.entry.role == "value" and one.entry.key == second.entry.key]
    return Mention(tuple(fitting), first.places) if fitting and words[first.end : second.start] == ["or"] else None
