"""Reads a data dictionary: a table with a row for each column of the user's own."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

import pandas as pd

from howcome.core.card import spelling, value_key
from howcome.core.errors import HowcomeError, suggest
from howcome.models.adding.notes import note
from howcome.models.cells import as_cell
from howcome.models.naming.lists import reworded, shipped, split
from howcome.models.reading.tables import read_table, renaming

Dictionary: TypeAlias = pd.DataFrame | str | Path

HEADINGS = {part: split(spellings) for part, spellings in shipped("names")["headings"].items()}
BLANK = ("", "-", "–", "—", "n/a", "na", "none", "nan", "null", "?")
LONGEST_CELL = 2000
# A code and its "=" or ":", at the start or after a separator.
CODE = re.compile(r"""(?:^|[;|,\n(])\s*["'“‘]?([^;|,\n=:("'“‘]{1,40}?)["'”’]?\s*(?:=>?|:|(?<=[\dA-Z]) [-–] )\s*""")
GLOSSED = re.compile(r"(?:^|[,;] |levels:? |one of )([\w<>-]+) \(([^()]+)\)(?=[,;.]|$)")
ASKED = re.compile(r"(?i)\b(?:answers?|asked|question|responses?)\b[^\"“]*[\"“]([^\"“”]+\?)[\"”]")


@dataclass(frozen=True)
class Entry:
    """What the user says about one column."""

    name: str | None = None
    description: str | None = None
    unit: str | None = None
    values: Mapping[str, str] = field(default_factory=dict)
    question: str | None = None
    """What people were asked, where the column holds their answers."""

    def words_for(self, keys: Iterable[str]) -> dict[str, str]:
        """For those of a column's values that the entry names, in whatever spelling."""
        given = {spelling(code): words for code, words in self.values.items()}
        return {key: given[spelling(key)] for key in keys if spelling(key) in given}


def read_dictionary(dictionary: Dictionary, columns: Collection[str]) -> dict[str, Entry]:
    """The entries, by the table's own spelling of each of its `columns`."""
    source = "The dictionary" if isinstance(dictionary, pd.DataFrame) else str(dictionary)
    cells = _cells(dictionary)
    headings = _headings(cells, columns, source)
    keys = cells[headings.pop("column")]
    own = renaming(filter(None, keys), list(columns))
    entries: dict[str, Entry] = {}
    for row, typed in enumerate(keys):
        said = {part: cells[heading][row] for part, heading in headings.items()}
        entry = _entry(said, typed, source) if own.get(typed) in columns else Entry()
        if entry != Entry() and entries.setdefault(own[typed], entry) != entry:
            raise HowcomeError(
                f'{source} has two rows for "{typed}". Keep one, with all its values in one cell: 1=low; 2=high.'
            )
    if unknown := [typed for typed, key in own.items() if key not in columns]:
        more = f" and {len(unknown) - 1} more" if unknown[1:] else ""
        problem = f'{source} describes "{unknown[0]}"{more}, which the table lacks. {suggest(unknown[0], columns)}'
        if len(unknown) == len(own):
            raise HowcomeError(problem)
        note(problem)
    return entries


def _cells(dictionary: Dictionary) -> dict[str, list[str]]:
    """Each heading's cells as text, which is empty where they are."""
    if isinstance(dictionary, pd.DataFrame):
        frame = dictionary if isinstance(dictionary.index, pd.RangeIndex) else dictionary.reset_index()
    elif isinstance(dictionary, str | Path):
        expected = [spelled for spellings in HEADINGS.values() for spelled in spellings]
        frame = read_table(dictionary, expected=expected, verbatim=expected)
    else:
        raise HowcomeError('The dictionary must be a DataFrame or the path of a table, with the heading "column".')
    return {str(heading): [_text(cell) for cell in cells] for heading, cells in frame.items()}


def _text(cell: object) -> str:
    if isinstance(cell, Mapping):
        return "; ".join(f"{code}={words}" for code, words in cell.items())
    plain = as_cell(cell) if pd.api.types.is_scalar(cell) else str(cell)
    return "" if plain is None else value_key(plain).strip()


def _headings(cells: Mapping[str, list[str]], columns: Collection[str], source: str) -> dict[str, str]:
    """For each part of an entry, its heading. With no "column", that is the heading with most of the table's names."""
    typed = {re.sub(r"[\W_]+", " ", heading).strip().lower(): heading for heading in cells}
    matches = {
        heading: sum(key in columns for key in renaming(filter(None, texts), list(columns)).values())
        for heading, texts in cells.items()
    }
    named = [typed[spelled] for spelled in HEADINGS["column"] if spelled in typed]
    keys = named[0] if named else max(matches, key=matches.__getitem__, default="")
    found = {"column": keys}
    for part, spellings in list(HEADINGS.items())[1:]:
        if fitting := [typed[spelled] for spelled in spellings if typed.get(spelled, keys) != keys]:
            found[part] = fitting[0]
    if not (named or matches.get(keys)) or len(found) == 1:
        raise HowcomeError(
            f"{source} has the headings {', '.join(list(cells)[:8])}. A dictionary needs the heading column, "
            "above the table's own column names, and any of name, description, unit and values."
        )
    if unread := [heading for heading in cells if heading not in found.values()]:
        note(f"{source} has headings that aren't read: {', '.join(unread)}. Those read are {', '.join(HEADINGS)}.")
    return found


def _entry(said: Mapping[str, str], column: str, source: str) -> Entry:
    given = {part: text for part, text in said.items() if text.lower() not in BLANK}
    if any(len(text) > LONGEST_CELL * (10 if part == "values" else 1) for part, text in given.items()):
        raise HowcomeError(f'{source} has a very long cell in the row for "{column}". Shorten it.')
    description, values = reworded(given.get("description", ""), "stored"), coded_values(given.get("values", ""))
    inside = coded_values(description) if re.search(r"=|\d:|[A-Z] - .+[A-Z] - ", description) else {}
    if len(inside) > 1:  # "Smoker (0 = no, 1 = yes)"
        first = next((found.start() for found in CODE.finditer(description) if found[1].strip() in inside), None)
        description, values = description[:first], values or inside
    if not values and len(glossed := dict(GLOSSED.findall(given.get("description", "")))) > 1:  # "a (apt), b (barn)"
        values = glossed
    asked = ASKED.search(_one_line(given.get("description", "")))
    name, description, unit = (_one_line(text) for text in (given.get("name", ""), description, given.get("unit", "")))
    return Entry(name or None, description or None, unit or None, values, asked[1] if asked else None)


def coded_values(text: str) -> dict[str, str]:
    """ "1=low; 2=high", "1: low, 2: high", and the same on separate lines."""
    if not re.search("[=:]", text):  # As statistics packages write them: 1 'low' 2 'high'.
        text = re.sub(r"""(?:^|[;,\n]|(?<=['"’”]) )\s*(-?\d+) (?=['"‘“]?[^\W\d]{2})(?!to \d|or \d)""", r";\1=", text)
    _, *parts = CODE.split(re.sub(r":(?=[^;|,\n:]{1,12}=)", ";", text.strip().strip("{}")))
    found = {}
    for code, words in zip(parts[::2], parts[1::2], strict=True):
        words = words.rstrip(" .;,") if "(" in words else words.rstrip(" .;,)")
        if words := _one_line(words.strip("\"'“”‘’")):
            found[code.strip()] = words
    return found


def _one_line(text: str) -> str:
    return " ".join(re.sub(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f-\x9f]", " ", text).split())
