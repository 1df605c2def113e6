"""Which words WordNet has as akin, such as "heavy" and "weight". scripts/reader/kin.py writes the table."""

import gzip
from functools import cache, lru_cache
from typing import NamedTuple

from howcome.language.parsing.words import QUESTIONS

TABLE = QUESTIONS / "kin.tsv.gz"
WAYS = 4
"""As many as `kinship` tells of."""


class Senses(NamedTuple):
    own: frozenset[str]
    """With those of the words that derive from it, and of what it is a degree of."""
    wider: frozenset[str]
    opposite: frozenset[str]


def kinship(one: Senses, other: Senses) -> tuple[bool, bool, bool, bool]:
    """Whether they mean the same, one is a sort of the other, both are sorts of one thing, and they are opposites."""
    return (
        not one.own.isdisjoint(other.own),
        not (one.own.isdisjoint(other.wider) and one.wider.isdisjoint(other.own)),
        not one.wider.isdisjoint(other.wider),
        not (one.own.isdisjoint(other.opposite) and one.opposite.isdisjoint(other.own)),
    )


@lru_cache(maxsize=20_000)
def senses_of(stems: frozenset[str]) -> Senses:
    rows = [row.split("\t") for stem in stems if (row := _rows().get(stem))]
    return Senses(*(frozenset(sense for row in rows for sense in row[at].split()) for at in range(3)))


@cache
def _rows() -> dict[str, str]:
    return dict(line.split("\t", 1) for line in gzip.decompress(TABLE.read_bytes()).decode().splitlines())
