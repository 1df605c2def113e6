"""The shipped extract of WordNet: things that can be seen, with their kinds and parts. scripts/kinds.py builds it."""

import gzip
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from howcome.core.files import DATA
from howcome.language.complexity.terms import singulars

KINDS = DATA / "deep" / "kinds.tsv.gz"
ADJECTIVES = DATA / "deep" / "adjectives.txt.gz"


class Sense(NamedTuple):
    names: list[str]
    parent: int | None
    parts: list[str]
    gloss: str

    def lineage(self) -> Iterator["Sense"]:
        """Itself, then what it is a kind of, and so on."""
        yield self
        if self.parent is not None:
            yield from _sense(self.parent).lineage()


def senses(words: str) -> list[Sense]:
    """The commonest first."""
    index = _index()
    found = next((index[form] for form in (words.lower(), *singulars(words.lower())) if form in index), [])
    return [_sense(line) for _, line in sorted(found)]


def sense_of(names: Sequence[str], neighbours: Sequence[str] = ()) -> Sense | None:
    """The sense that most of the names share. Among horses, a sorrel is no herb: the neighbours settle a tie."""
    wanted = {name.lower() for name in names}
    around = [{kind.gloss for sense in senses(other) for kind in sense.lineage()} for other in neighbours]

    def fit(sense: Sense) -> tuple[int, int]:
        kinds = {kind.gloss for kind in sense.lineage()}
        shared = sum(len(kinds & other) for other in around)
        return len(wanted & {name.lower() for name in sense.names}), shared // (2 * len(around) or 1)

    return max(senses(names[0]), key=fit, default=None)


def is_adjective(word: str) -> bool:
    return word in _adjectives()


def _sense(line: int) -> Sense:
    names, _, parent, parts, gloss = _lines()[line].split("\t")
    return Sense(names.split("|"), int(parent) if parent else None, parts.split("|") if parts else [], gloss)


@cache
def _lines() -> list[str]:
    return gzip.decompress(KINDS.read_bytes()).decode().splitlines()


@cache
def _index() -> dict[str, list[tuple[str, int]]]:
    """By name: a letter that ranks the sense among that name's, and its line."""
    index = defaultdict(list)
    for number, line in enumerate(_lines()):
        names, ranks, _ = line.split("\t", 2)
        for name, rank in zip(names.lower().split("|"), ranks, strict=True):
            index[name].append((rank, number))
    return dict(index)


@cache
def _adjectives() -> frozenset[str]:
    return frozenset(gzip.decompress(ADJECTIVES.read_bytes()).decode().split())
