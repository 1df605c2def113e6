"""A question with everything that belongs to one table taken out: "why are {group} {outcome}"."""

from collections.abc import Iterator
from typing import NamedTuple

from howcome.language.parsing.reading import CASE, CHANGE, COLUMN, GROUP, TARGET, Reading
from howcome.language.parsing.words import Phrases, grammar, stem


class Piece(NamedTuple):
    word: str
    at: int


def skeleton(reading: Reading) -> list[Piece]:
    slots = dict(reading.slots)
    for at, slot in sorted(reading.slots.items()):
        if slot == GROUP:
            _widen_group(reading, slots, at)
        elif slot == CHANGE:
            _widen(
                reading, slots, at, grammar("link", "padding", "raise", "lower", "doer"), grammar("padding", "setting")
            )
        elif slot == COLUMN:
            if reading.slots.get(at + 2) == COLUMN and reading.tokens[at].end == reading.tokens[at + 1].start:
                slots.setdefault(at + 1, COLUMN)  # the "A" of "HbA1c"
            _widen(reading, slots, at, None, grammar("padding"))
        elif slot == CASE and reading.word(at - 1) == "the":
            slots.setdefault(at - 1, CASE)
    return list(_pieces(reading, slots))


def _widen_group(reading: Reading, slots: dict[int, str], at: int) -> None:
    words, start = reading.words, at
    passed = grammar("link", "relative", "holding", "negation")
    while start and start - 1 not in slots and words[start - 1] in passed:
        start -= 1
    size = reading.people.ending(words, start)
    if (
        not size
        and not (start and words[start - 1] in {"and", "or", "but", ","} and slots.get(start - 2) == GROUP)
        and slots.get(start - 1) != GROUP
    ):
        start = at
        while reading.word(start - 1) in {"a", "an", "the", "non", "not", "no", "their"}:
            start -= 1
    elif not size and slots.get(start - 1) != GROUP:
        size = 1
    end = grammar("padding").skip(words, at + 1)
    # "Private SECTOR workers", "wheat GROWERS".
    end += reading.is_strange(end) and (reading.word(end + 1) in reading.people or reading.word(end).endswith("ers"))
    end = reading.people.skip(words, end)
    for place in range(start - size, end):
        slots.setdefault(place, GROUP)


def _widen(reading: Reading, slots: dict[int, str], at: int, before: Phrases | None, after: Phrases) -> None:
    start = before.skip_back(reading.words, at) if before else at
    for place in range(start, after.skip(reading.words, at + 1)):
        slots.setdefault(place, slots[at])


def _pieces(reading: Reading, slots: dict[int, str]) -> Iterator[Piece]:
    last, changed = "", False
    for at, word in enumerate(reading.words):
        slot = slots.get(at)
        if slot is None:
            joins_changes = word == "and" and last == CHANGE and slots.get(at + 1) == CHANGE
            if not joins_changes:
                last = _in_general(reading, word)
                yield Piece(last, at)
        elif slot and slot != last and not (slot == CHANGE and changed):
            last, changed = slot, changed or slot == CHANGE
            yield Piece(slot, at)


def _in_general(reading: Reading, word: str) -> str:
    """The card's own words for its rows and its target, as they would be for any model."""
    if word in grammar("people", "one_row"):
        return word
    if word in reading.lexicon.many_rows:
        return "people"
    if word in reading.lexicon.one_row:
        return "case"
    return TARGET if stem(word) in reading.lexicon.target and not reading.is_common(word) else word
