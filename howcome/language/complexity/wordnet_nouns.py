"""The shipped extract of WordNet: the senses of harder nouns, with their glosses and fields."""

import gzip
from bisect import bisect_left
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from howcome.language.complexity.table import WORDS
from howcome.language.complexity.terms import singulars

NOUNS = WORDS / "wordnet_nouns.tsv.gz"


class Noun(NamedTuple):
    word: str
    fields: list[str]
    usual: bool
    """It is the word's only sense, or by far its commonest."""
    gloss: str


def nouns(key: str) -> list[Noun]:
    """A word's senses, commonest first."""
    return next((found for form in singulars(key) if (found := _senses(form))), [])


def _senses(word: str) -> list[Noun]:
    lines, start = _lines(), f"{word}\t"
    following = (lines[row] for row in range(bisect_left(lines, start), len(lines)))
    rows = (line.split("\t") for line in takewhile(lambda line: line.startswith(start), following))
    return [Noun(word, fields.split(), usual == "1", gloss) for _, _, usual, fields, gloss in rows]


@cache
def _lines() -> list[str]:
    """Sorted, so that they can be searched without being parsed."""
    return gzip.decompress(NOUNS.read_bytes()).decode().splitlines()
