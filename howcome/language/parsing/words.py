"""Stems, frequencies, and the short word lists in data/questions/words.yml."""

from functools import cache, lru_cache
from typing import Any

from howcome.core.files import DATA, read_yaml
from howcome.language.frequencies import COMMON_LINES, frequencies

QUESTIONS = DATA / "questions"


@cache
def word_lists() -> dict[str, Any]:
    return read_yaml(QUESTIONS / "words.yml")


def listed(entries: str) -> list[str]:
    return [entry.strip() for entry in entries.split(",")]


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(listed(word_lists()[name]))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    from snowballstemmer.english_stemmer import EnglishStemmer

    # A stemmer keeps its place in the word as it works, so threads can't share one.
    return EnglishStemmer().stemWord(word)


def english() -> dict[str, float]:
    """The frequency of each word that turns up at least once in a million."""
    return frequencies(COMMON_LINES)


def is_content(word: str) -> bool:
    return word[:1].isalpha() and word not in word_set("function")
