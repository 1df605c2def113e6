"""The terms of each field, from the shipped glossary."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from howcome.language.complexity.prose import words_in
from howcome.language.complexity.table import INFLECTIONS, WORDS, stems

FIELDS = (
    "medicine",
    "biology",
    "finance",
    "insurance",
    "housing",
    "business",
    "employment",
    "law",
    "education",
    "statistics",
    "computing",
    "telecoms",
    "energy",
    "engineering",
    "chemistry",
    "weather",
)
NEIGHBOURS = {
    "medicine": ("biology", "chemistry"),
    "biology": ("medicine", "chemistry"),
    "finance": ("business", "insurance", "housing"),
    "insurance": ("finance", "business", "medicine"),
    "housing": ("finance",),
    "business": ("finance", "employment", "telecoms"),
    "employment": ("business",),
    "computing": ("statistics", "telecoms"),
    "telecoms": ("business", "computing"),
    "energy": ("engineering", "weather"),
    "engineering": ("energy",),
}
"""The fields from which each one borrows terms."""

PLURALS = {ending: INFLECTIONS[ending] for ending in ("ies", "es", "s")}


@dataclass(frozen=True)
class Term:
    name: str
    field: str
    level: float
    easy: str
    exact: str
    everyday: bool
    """The same words also have an everyday sense, as "interest" has."""


def key_of(words: str) -> str:
    return " ".join(words_in(words)).lower()


def singulars(key: str) -> Iterator[str]:
    """`key` itself, then what it may be the plural of."""
    yield key
    yield from stems(key, PLURALS)


def senses(key: str) -> list[Term]:
    return next((glossary()[form] for form in singulars(key) if form in glossary()), [])


def sense_in(terms: list[Term], fields: Iterable[str]) -> Term | None:
    """The sense of the first of `fields` that has one, or else of a field that they borrow from."""
    fields = list(fields)
    for field in (*fields, *(other for own in fields for other in NEIGHBOURS.get(own, ()))):
        if found := next((term for term in terms if term.field == field), None):
            return found
    return None


def usual_sense(terms: list[Term]) -> Term | None:
    """The sense that the words have wherever they are used, if there is one."""
    return next((term for term in terms if not term.everyday), None)


@cache
def glossary() -> dict[str, list[Term]]:
    terms = defaultdict(list)
    for row in rows_of("glossary.csv"):
        for spelling in row["terms"].split(";"):
            name = spelling.strip(" *")
            term = Term(name, row["field"], float(row["level"]), row["easy"], row["exact"], spelling.endswith("*"))
            terms[key_of(name)].append(term)
    return dict(terms)


def field_named(words: str) -> str | None:
    """The one of FIELDS that a subject or a job belongs to: "medicine" for "nursing" or "I'm a retired nurse"."""
    parts = key_of(words).split()
    for length in (3, 2, 1):
        # From the end, as a job's last word names it: a "school nurse" knows medicine.
        for start in range(len(parts) - length, -1, -1):
            for form in singulars(" ".join(parts[start : start + length])):
                if form in _fields_by_name():
                    return _fields_by_name()[form]
    return None


@cache
def _fields_by_name() -> dict[str, str]:
    rows = rows_of("fields.csv")
    return {key_of(name): row["field"] for row in rows for name in (row["field"], *row["names"].split(";"))}


def rows_of(filename: str) -> Iterator[dict[str, str]]:
    lines = (WORDS / filename).read_text(encoding="utf-8").splitlines()
    return csv.DictReader(lines, delimiter="|", quoting=csv.QUOTE_NONE)
