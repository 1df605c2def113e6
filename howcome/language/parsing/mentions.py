"""Finding the card's columns, values and outcomes in a sentence."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from howcome.language.parsing.entries import Entry
from howcome.language.parsing.kinship import IMPLIED
from howcome.language.parsing.lexicon import Lexicon
from howcome.language.parsing.matches import Match, find_matches
from howcome.language.parsing.spelling import COMMON_WORD
from howcome.language.parsing.words import english, grammar, grammar_words, is_content, stem

TIE = 0.04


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
    for match in find_matches(words, lexicon, taken):
        by_places[match.places].append(match)
    mentions: list[Mention] = []
    used: set[int] = set()
    for places, matches in sorted(by_places.items(), key=lambda item: -max(match.score for match in item[1])):
        if used.isdisjoint(places):
            used.update(places)
            mention = Mention(_distinct(matches), places)
            mentions.append(replace(mention, plain=_is_plain(mention, words, lexicon, common)))
    return _with_values_joined(sorted(mentions, key=lambda mention: mention.start), words)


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
            and (word in entry.words or not word.endswith("able"))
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
        (len(word) < 3 and (len(word) < 2 or english().get(word, 0) > COMMON_WORD))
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
        else:
            result.append(mention)
        if len(result) > 1 and not result[-1].plain and (choice := _first_choice(result[-2], result[-1], words)):
            result[-2] = choice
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
