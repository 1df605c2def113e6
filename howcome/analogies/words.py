"""Comparing phrases word by word, and the word lists that the checks use."""

import re
import unicodedata
from functools import cache, lru_cache

from howcome.core.files import DATA, read_yaml

FOLDER = DATA / "analogies"
ARTICLES = frozenset({"a", "an", "the"})


def split(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return re.findall(r"[^\W_]+", re.sub(r"'s\b", "", plain))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Enough to match a plural with its singular. The result need not be a word."""
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    return re.sub(r"(?<=..)ie$", "y", re.sub(r"(ch|sh|ss|us|x|..o)e$", r"\1", word))


def stems(text: str) -> list[str]:
    return [stem(word) for word in split(text) if word not in ARTICLES]


def content_stems(text: str) -> frozenset[str]:
    return frozenset(stems(text)) - word_list("function")


@cache
def word_list(name: str, *, stemmed: bool = True) -> frozenset[str]:
    words = _word_lists()[name].split()
    return frozenset(map(stem, words) if stemmed else words)


@cache
def _word_lists() -> dict[str, str]:
    return read_yaml(FOLDER / "words.yml")
