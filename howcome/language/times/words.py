"""The word lists and cues of data/households.yml."""

import re
from functools import cache
from typing import Any

from howcome.core.files import DATA, read_yaml
from howcome.language.parsing.words import listed

SHORTENED = (
    (r"\b(what|how|why|when|that|it|there|who)'s\b|\b(what|how|why|when|that)s\b", r"\1\2 is"),
    (r"\bwon'?t\b", "will not"),
    (r"\b(is|was|were|are|did|does|do|has|have)n'?t\b", r"\1 not"),
    (r"\bout of doors\b", "outside"),
    (r"\bof us\b", "people"),
    (r"\b(other|the|those|these) 2\b", r"\1 two"),
    (r"'ll\b", " will"),
    (r"'ve\b", " have"),
    (r"'s\b", ""),
)


@cache
def home_data() -> dict[str, Any]:
    return read_yaml(DATA / "households.yml")


@cache
def home_words(name: str) -> frozenset[str]:
    return frozenset(listed(home_data()[name]))


@cache
def cue(name: str) -> re.Pattern[str]:
    ways = home_data()["cues"][name]
    return re.compile(rf"(?<!\w)(?:{ways if isinstance(ways, str) else '|'.join(ways)})(?!\w)")


def tense_in(text: str) -> str | None:
    said = re.findall(r"going to|[\w']+", text.lower().replace("’", "'"))
    tense = next((one for one in ("past", "future", "present") if home_words(f"{one} tense") & set(said)), None)
    return tense or ("past" if {"have", "has"} & set(said) else None)


def in_full(words: str) -> str:
    for pattern, whole in SHORTENED:
        words = re.sub(pattern, whole, words)
    return words
