"""The word lists of data/households.yml."""

from functools import cache

from howcome.core.files import DATA, read_yaml
from howcome.language.parsing.words import listed


@cache
def _lists() -> dict[str, str]:
    return read_yaml(DATA / "households.yml")


@cache
def home_words(name: str) -> frozenset[str]:
    return frozenset(listed(_lists()[name]))
