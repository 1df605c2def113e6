"""The words that questions about a model are likely to hold."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from howcome.core.card import Card
from howcome.narration.ear import for_the_ear

MOST_VALUES_A_COLUMN = 8

Vocabulary = Mapping[str, str]
"""Phrases, the likeliest first, each with the slot of the example questions that it fills: {"debt": "column"}."""


def vocabulary_of(card: Card) -> Vocabulary:
    columns, outcomes = card.columns.values(), card.outcomes.values()
    values = [list(column.values.values()) for column in columns if column.kind in ("category", "one_hot")]
    names = [
        ("one", [card.subject.one]),
        ("verdict", [outcome.name for outcome in outcomes]),
        ("column", [column.name for column in (card.target, *columns) if column]),
        *(("value", words[:MOST_VALUES_A_COLUMN]) for words in values),
        ("column", list(card.concepts)),
    ]
    others = [
        *(("verdict", outcome.synonyms) for outcome in outcomes),
        *(("column", column.synonyms) for column in (*columns, card.target) if column),
        *(("value", synonyms) for column in columns for synonyms in column.value_synonyms.values()),
        ("many", [card.subject.many]),
        ("unit", [for_the_ear(f"2 {unit}")[2:-1] for unit in dict.fromkeys(c.unit for c in columns) if unit]),
    ]
    vocabulary: dict[str, str] = {}
    for phrase, slot in (*((phrase, slot) for slot, phrases in names for phrase in phrases), *_in_turns(others)):
        if re.search(r"[^\W\d]", phrase):
            vocabulary.setdefault(phrase, slot)
    return vocabulary


def _in_turns(groups: Iterable[tuple[str, Sequence[str]]]) -> list[tuple[str, str]]:
    """The first of each group, then the second of each: Whisper's prompt has room for only a few."""
    turns = zip_longest(*([(phrase, slot) for phrase in phrases] for slot, phrases in groups))
    return [entry for turn in turns for entry in turn if entry]


def with_counts(text: str, vocabulary: Vocabulary) -> str:
    """ "Too" sounds like "two", and only the number can come before a plural."""
    plurals = "|".join(re.escape(phrase) for phrase in vocabulary if re.search(r"[^siu]s$", phrase))
    return re.sub(rf"(?i)\b(?:too|(?<=had )to)(?= (?:{plurals})\b)", "two", text) if plurals else text
