"""Finds a network's nodes and states among a message's words."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from howcome.core.card import Card, Column
from howcome.core.files import DATA, read_yaml
from howcome.language.parsing.numbers import tokenise
from howcome.language.parsing.tokens import Token
from howcome.language.parsing.words import Phrases, english, is_content, listed, stem

Found = TypeVar("Found")

COPULAS = ("is", "was", "are", "were", "=", ":", "be")
LONGEST_NAME = 8
LONGEST_CLAUSE = 60
"""Both in words."""
SHORTEST_START = 4
LONG_WORD = 9
NUMBER = r"(\d+(?:\.\d+)?)"
RANGES = (
    (re.compile(rf"<=?{NUMBER}"), lambda number, mark, end: number < end or (number == end and "=" in mark)),
    (re.compile(rf">=?{NUMBER}"), lambda number, mark, end: number > end or (number == end and "=" in mark)),
    (re.compile(rf"{NUMBER}\+"), lambda number, mark, low: number >= low),
    (re.compile(rf"{NUMBER}-{NUMBER}"), lambda number, mark, low, high: low <= number <= high),
)


@cache
def word_list(*names: str) -> Phrases:
    lists = read_yaml(DATA / "networks" / "words.yml")
    return Phrases(entry for name in names for entry in listed(lists[name]))


@dataclass(frozen=True)
class Mention:
    keys: tuple[str, ...]
    """Several, where the words fit each as well as the others."""
    places: frozenset[int]
    whole: bool = True
    """False where only a part of the name was said."""
    state: str | None = None
    """Where the node was named by a state that is its alone, as in "is it measles?"."""


def words_of(text: str) -> tuple[str, ...]:
    return tuple(token.word for token in tokenise(text))


def is_alike(word: str, own: str) -> bool:
    """Forms of one word, or a word and the start that a name has cut it down to."""
    one, other = stem(word), stem(own)
    if one == other:
        return True
    short, long = sorted((one, other), key=len)
    is_cut = len(own) >= 3 and word.startswith(own) and (len(word) >= LONG_WORD or own not in english())
    return is_cut or (len(short) >= SHORTEST_START and long.startswith(short) and len(long) - len(short) <= 2)


def _longest(words: Sequence[str], start: int, by_spelling: Mapping[str, Found]) -> tuple[int, Found] | None:
    """Where the longest known spelling from `start` ends, and what it stands for."""
    ends = range(min(start + LONGEST_NAME, len(words)), start, -1)
    return next(((end, by_spelling[key]) for end in ends if (key := "".join(words[start:end])) in by_spelling), None)


def _is_telling(word: str) -> bool:
    return is_content(word) or word.isdigit()


class Names:
    def __init__(self, card: Card) -> None:
        self._card = card
        self._names: dict[str, list[tuple[str, ...]]] = {}
        self._spelled: dict[str, list[str]] = {}
        self._states: dict[str, dict[str, list[str]]] = {}
        for key, column in card.columns.items():
            said = [words_of(name) for name in (key, column.name, column.easy_name or "", *column.synonyms)]
            for spelled in dict.fromkeys(filter(None, map("".join, said))):
                self._spelled.setdefault(spelled, []).append(key)
            said += [words_of(column.values[column.yes])] if column.yes else []
            telling = (tuple(filter(_is_telling, words)) for words in said)
            self._names[key] = list(dict.fromkeys(filter(None, telling)))
            self._states[key] = _state_spellings(column)
        self._compounds = {
            "".join(words): (key, state)
            for key, column in card.columns.items()
            for state, phrase in column.values.items()
            if column.yes and state != column.yes and word_list("breaks").within(words := words_of(phrase))
        }
        """Such as "neither rain nor snow", which would otherwise be read as two clauses."""
        self._owners: dict[str, list[tuple[str, str]]] = {}
        for key, spellings in self._states.items():
            for spelled, states in spellings.items():
                self._owners.setdefault(spelled, []).extend((key, state) for state in states)
            self._states[key] = _other_spellings(card.columns[key]) | spellings
        self.words = frozenset(word for names in self._names.values() for name in names for word in name) | {
            word for column in card.columns.values() for value in column.values.values() for word in words_of(value)
        }

    def spelled_out(self, tokens: Sequence[Token], text: str) -> list[Mention]:
        """The names that stand letter for letter, however they are spaced, each with a state that follows "is"."""
        words, found, at = [token.word for token in tokens], [], 0
        while at < len(words):
            if long := _longest(words, at, self._compounds):
                end, (key, state) = long
                found.append(Mention((key,), frozenset(range(at, end)), state=state))
            elif (name := _longest(words, at, self._spelled)) and (
                name[0] > at + 1 or _is_meant_as_name(tokens, at, text)
            ):
                end, keys = name
                follows = end < len(words) and words[end] in COPULAS and len(keys) == 1
                end, states = (follows and _longest(words, end + 1, self._states[keys[0]])) or (end, [])
                found.append(
                    Mention(tuple(keys), frozenset(range(at, end)), state=states[0] if len(states) == 1 else None)
                )
            else:
                end = at + 1
            at = end
        return found

    def mentions(self, words: Sequence[str], places: Iterable[int], spelled: Sequence[Mention]) -> list[Mention]:
        """In the order said. The name that accounts for most words goes first, and takes them."""
        free = set(places)
        found: list[Mention] = []
        if len(free) > LONGEST_CLAUSE:
            return []
        by_state = list(self._by_state(words, free))
        heard = {own for own in self.words if any(is_alike(words[at], own) for at in free)}
        near = [key for key, names in self._names.items() if not all(map(heard.isdisjoint, names))]
        while True:
            loose = [at for at in sorted(free) if _is_telling(words[at])]
            options = [mention for mention in spelled if mention.places <= free]
            options += [fit for key in near for fit in self._fits(key, words, loose)]
            options += [mention for mention in by_state if mention.places <= free]
            if not options:
                return sorted(found, key=lambda mention: min(mention.places))
            best = max(options, key=lambda mention: (len(mention.places), mention.whole))
            tied = [one for one in options if (one.places, one.whole) == (best.places, best.whole) and not one.state]
            keys = best.keys if best in spelled else tuple(dict.fromkeys(key for one in tied for key in one.keys))
            found.append(best if best.state else Mention(keys, best.places, best.whole))
            free -= best.places

    def _fits(self, key: str, words: Sequence[str], loose: Sequence[int]) -> Iterable[Mention]:
        for name in self._names[key]:
            hits = [next((at for at in loose if is_alike(words[at], own)), None) for own in name]
            places = frozenset(at for at in hits if at is not None)
            is_whole = None not in hits
            if is_whole or any(words[at].isalpha() and words[at] not in word_list("vague", "fillers") for at in places):
                yield Mention((key,), places, is_whole)

    def state_in(self, key: str, tokens: Sequence[Token], free: set[int]) -> tuple[str, set[int]] | None:
        """The one state that the free words name, and their places."""
        words, spellings = [token.word for token in tokens], self._states[key]
        for size in range(LONGEST_NAME, 0, -1):
            runs = [range(at, at + size) for at in sorted(free) if free.issuperset(range(at, at + size))]
            named = {
                state: set(run)
                for run in runs
                for state in spellings.get("".join(words[at] for at in run), ())
                if size > 1 or is_content(words[run[0]]) or run[0] == max(free)
            }
            if named:
                return next(iter(named.items())) if len(named) == 1 else None
        fitting = {
            state: {at}
            for at in free
            for state in self._card.columns[key].values
            if _is_within(tokens[at].number, state)
        }
        return next(iter(fitting.items())) if len(fitting) == 1 else None

    def peers(self, key: str) -> list[str]:
        """The other yes/no nodes whose names end alike: "only Ann called" is about Bob's call too."""
        endings = {other: stem(names[0][-1]) for other, names in self._names.items() if names and names[0][1:]}
        alike = (other for other in endings if other != key and endings[other] == endings.get(key))
        return [other for other in alike if self._card.columns[other].yes]

    def is_state(self, words: Sequence[str]) -> bool:
        return "".join(word for word in words if word not in (".", "!")) in self._owners

    def _by_state(self, words: Sequence[str], free: set[int]) -> Iterable[Mention]:
        for run in (range(at, at + size) for at in free for size in (1, 2, 3)):
            said = words[run.start : run.stop]
            is_telling = any(
                is_content(word) and len(word) > 2 and word not in word_list("vague", "fillers") for word in said
            )
            if is_telling and free.issuperset(run) and len(owners := self._owners.get("".join(said), [])) == 1:
                yield Mention((owners[0][0],), frozenset(run), state=owners[0][1])


def _state_spellings(column: Column) -> dict[str, list[str]]:
    spellings: dict[str, list[str]] = {}
    for state, words in column.values.items():
        names = [*column.value_synonyms.get(state, ()), *([] if column.yes else [state, words])]
        for spelled in {"".join(words_of(name.rstrip("."))) for name in names} - {""}:
            spellings.setdefault(spelled, []).append(state)
    return spellings


def _other_spellings(column: Column) -> dict[str, list[str]]:
    """ "Raised" for high. Such words settle the state of a node that is named, but name none."""
    by_words = {} if column.yes else {words.lower(): state for state, words in column.values.items()}
    return {pair[1]: [by_words[pair[0]]] for pair in sorted(word_list("degrees").all) if pair[0] in by_words}


def _is_meant_as_name(tokens: Sequence[Token], at: int, text: str) -> bool:
    """A node called "A" or "either" is told from the ordinary word by what follows it, or by its capital."""
    token, following = tokens[at], [token.word for token in tokens[at + 1 : at + 2]]
    if is_content(token.word):
        return True
    is_capital = text[token.start].isupper() and at > 0 and token.word != "i"
    is_object = at > 0 and token is tokens[-1] and tokens[at - 1].word in word_list("unknown")
    return is_capital or is_object or following in (["is"], ["was"], ["="], ["were"])


def _is_within(number: float | None, state: str) -> bool:
    if number is None:
        return False
    found = ((pattern.match(state.replace(" ", "")), holds) for pattern, holds in RANGES)
    return any(holds(number, state, *map(float, ends.groups())) for ends, holds in found if ends)
