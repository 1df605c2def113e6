"""The kinds of word by which an explanation is judged, and the stems by which words are matched."""

import re
from functools import cache, lru_cache

from howcome.core.files import read_yaml
from howcome.language.complexity.table import WORDS

ENDING = re.compile(r"(?<=...)(?:ies|ied|ing|ed|es|s|e|y)$")


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Crude, but the same for "cloud", "clouds" and "cloudy", and for "wet" and "wetting"."""
    return re.sub(r"(.)\1$", r"\1", ENDING.sub("", word.lower().removesuffix("'s")))


def name_words(name: str) -> list[str]:
    """The words of a name that may be written as code: "WetGrass", "late_payments"."""
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def name_stems(name: str) -> list[str]:
    return [stem(word) for word in name_words(name)]


@cache
def cues() -> dict[str, frozenset[str]]:
    return {kind: frozenset(map(stem, words.split())) for kind, words in read_yaml(WORDS / "cues.yml").items()}
