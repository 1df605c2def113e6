"""Finds the table among what people put around it: titles, units, empty rows, totals and footnotes."""

import csv
import re
from collections.abc import Iterable, Sequence
from statistics import median

import numpy as np
import pandas as pd

from howcome.models.cells import is_text, name_key
from howcome.models.reading.notation import FIRST_LOOK, NUMBERS

SEPARATORS = "\t;|,"
TOTAL = re.compile(r"\s*(grand )?(totals?|sum):?\s*", re.IGNORECASE)
MOST_CLOSING_ROWS = 10


def filled(cells: Iterable[object]) -> list[str]:
    return [cell for cell in cells if isinstance(cell, str) and cell.strip()]


def header_among(rows: list[list[str]], expected: Sequence[str]) -> tuple[int, int]:
    """The header's position, and how many expected names it has. With none, it is the first row of full width."""
    keys = set(map(name_key, expected))
    matches = [len(keys.intersection(map(name_key, row))) for row in rows]
    usual = median([len(row) for row in rows if row] or [0])
    wide = [len(row) >= max(min(usual, 2), int(0.75 * usual)) for row in rows]
    position = max(range(len(rows)), key=lambda row: (matches[row], wide[row]))
    return position, matches[position]


def header_and_separator(lines: Sequence[str], expected: Sequence[str]) -> tuple[int, str]:
    """Of the marks that split the header, the separator is the one that splits most lines alike."""
    split = {mark: [next(csv.reader([line], delimiter=mark)) for line in lines] for mark in SEPARATORS}
    ways = zip(*split.values(), strict=True)
    header, _ = header_among([max(map(filled, each), key=len) for each in ways], expected)
    widths = {mark: list(map(len, rows[header:])) for mark, rows in split.items() if len(rows[header]) > 1}
    return header, max(widths, key=lambda mark: widths[mark].count(widths[mark][0]), default=",")


def is_a_case(header: Sequence[str]) -> bool:
    """Numbers alone are names only where they rise, as positions, years and wavelengths do."""
    numbers = pd.to_numeric(pd.Series(header), errors="coerce")
    return bool(numbers.notna().all()) and not numbers.is_monotonic_increasing


def without_padding(frame: pd.DataFrame) -> tuple[pd.DataFrame, bool]:
    """Drops rows that are no cases and empty columns with no name, and says whether any row went."""
    for name, cells in frame.items():
        if is_text(cells) and (blank := cells.astype(str).str.isspace()).any():
            frame[name] = cells.mask(blank)
    given = frame.notna()
    columns = [name for name in frame if given[name].any() or not str(name).startswith("Unnamed: ")]
    rows = given.any(axis=1).to_numpy(copy=True)
    rows &= ~_repeats_header(frame[columns])
    positions = rows.nonzero()[0]
    for at in positions[:0:-1][:MOST_CLOSING_ROWS]:
        if not _closes(frame[columns], at):
            break
        rows[at] = False
    if len(positions) > 2 and _starts_with_units(frame.iloc[positions[rows[positions]][:FIRST_LOOK]]):
        rows[positions[0]] = False
    if rows.all():
        return frame[columns], False
    return frame.loc[rows, columns].reset_index(drop=True), True


def _repeats_header(frame: pd.DataFrame) -> np.ndarray:
    """As where files were joined end to end, or a report starts a new page."""
    repeats = np.full(len(frame), frame.shape[1] > 1)
    for name, cells in frame.items():
        if not repeats.any():
            break
        if not str(name).startswith("Unnamed: "):
            repeats &= is_text(cells) and (cells.astype(str).str.strip("\ufeff ") == str(name).strip()).to_numpy()
    return repeats


def _closes(frame: pd.DataFrame, at: int) -> bool:
    """A row of totals, or a footnote: text by itself in the first of several columns, unlike any above it."""
    row = frame.iloc[at].dropna()
    label = row.iloc[0]
    is_footnote = frame.shape[1] > 3 and list(row.index) == [frame.columns[0]] and _is_wording(label)
    return bool(TOTAL.fullmatch(str(label)) or is_footnote) and (frame[row.index[0]] == label).sum() == 1


def _starts_with_units(top: pd.DataFrame) -> bool:
    """The first row has no number, and has words above several columns of numbers."""
    first = top.iloc[0].dropna()
    if not first.map(_is_wording).all():
        return False
    below = (top[name].iloc[1:].dropna() for name in first.index)
    return sum(len(cells) > 0 and not cells.map(_is_wording).any() for cells in below) > 1


def _is_wording(cell: object) -> bool:
    return isinstance(cell, str) and not any(pattern.fullmatch(cell) for pattern in NUMBERS.values())
