"""Reads the files in phrasebooks/, whose format FORMAT.md gives."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from scripts.reader.corpus import UNKNOWN, Table, read_column

PHRASEBOOKS = Path(__file__).parent / "phrasebooks"
VALUE = re.compile(r"(.*?) ?\(([^()]*)\)")
OUTCOME = "@pred"


@cache
def phrasebooks() -> list[Table]:
    return [
        _table(f"p_{path.stem}_{at}", text)
        for path in sorted(PHRASEBOOKS.glob("*.txt"))
        for at, text in enumerate(path.read_text().strip().split("\n\n"))
    ]


def _table(name: str, text: str) -> Table:
    table = Table(name)
    for line in text.strip().splitlines():
        key, _, rest = line.partition(": ")
        if key == "lacks":
            _add(table, UNKNOWN, "", re.split(r"[,;] ", rest), bare="n")
        elif key in ("rows", "id", "good", "target"):
            table.header[key] = " = ".join(_without_words(table, rest, OUTCOME)) if key == "target" else rest.strip()
        else:
            head, *parts = line.split(" ; ")
            column = read_column(" = ".join(_without_words(table, head)))
            table.columns[column.name] = column
            for sort, _, phrases in (part.partition(" ") for part in parts):
                table.phrases[sort, column.name, ""] += [one.strip() for one in phrases.split(", ")]
    return table


def _without_words(table: Table, head: str, stands_for: str = "") -> Iterator[str]:
    """The column's name and its values, whose words go into the table."""
    name, _, values = head.strip().partition(" = ")
    yield name
    worded = [found.groups() if (found := VALUE.fullmatch(one)) else (one, "") for one in values.split(" | ")]
    for value, words in worded:
        _add(table, stands_for or name, value, words.split(", "), bare="will" if stands_for else "is")
    if values:
        yield " | ".join(value for value, _ in worded)


def _add(table: Table, column: str, value: str, phrases: list[str], bare: str) -> None:
    for phrase in filter(None, map(str.strip, phrases)):
        is_a_predicate = "{" in phrase and column != OUTCOME
        table.phrases["does" if is_a_predicate else bare, column, value].append(
            phrase if is_a_predicate else re.sub("[{}]", "", phrase)
        )
