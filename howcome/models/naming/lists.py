"""The word lists in data/cards."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from howcome.core.files import DATA, read_yaml


@cache
def shipped(name: str) -> dict[str, Any]:
    return read_yaml(DATA / "cards" / f"{name}.yml")


@cache
def split(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(",") if item.strip())


@cache
def paired(text: str) -> dict[str, str]:
    return {short: long for short, _, long in (item.partition("=") for item in split(text))}


def listed(key: str, file: str = "names") -> tuple[str, ...]:
    return split(shipped(file)[key])


def pairs(key: str, file: str = "names") -> dict[str, str]:
    return paired(shipped(file)[key])


def pairs_for(key: str, words: Collection[str]) -> dict[str, str]:
    """From a table of pairs that hold only beside certain words, those that hold beside these."""
    tables = [paired(text) for cues, text in shipped("names")[key].items() if set(split(cues)) & set(words)]
    return {short: long for table in tables for short, long in table.items()}


def reworded(text: str, key: str) -> str:
    for pattern, better in _rewordings(key):
        text = pattern.sub(better, text)
    return text


@cache
def _rewordings(key: str) -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile(re.sub(r"<(\w+)>", lambda found: "|".join(pairs(found[1])), pattern)), better)
        for pattern, better in shipped("rewordings")[key].items()
    ]


def found_in(words: Sequence[str], phrases: Collection[str]) -> list[str]:
    """The phrases that stand among the words."""
    text = f" {' '.join(words).lower()} "
    return [phrase for phrase in phrases if f" {phrase} " in text]


def ends_in(words: Sequence[str], phrases: Collection[str]) -> bool:
    return any(" ".join(words[at:]) in phrases for at in range(len(words)))
