"""What whoever adds a model should know about their table, though it doesn't stop the model from working."""

import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import pandas as pd

from howcome.models.cells import is_text
from howcome.models.reading.notation import date_readings

MOST_UNSEEN = 0.05
# From 1954 to 2064, in a spreadsheet's days since 1900.
SERIAL_DAYS = 20_000, 60_000
NAMES_A_DATE = re.compile(r"(?i)(^|[\W_])(date|datetime|timestamp)($|[\W_])|[\W_](on|at)$|(?-i:[a-z]Date$)")


class AddNote(UserWarning):
    """Something about the table that whoever adds the model should know."""


_gathered: ContextVar[list[str] | None] = ContextVar("notes", default=None)


def note(text: str) -> None:
    if (notes := _gathered.get()) is None:
        warnings.warn(text, AddNote, stacklevel=3)
    else:
        notes.append(text)


@contextmanager
def gathered_notes() -> Iterator[list[str]]:
    """In place of warnings, which a server's threads would share."""
    notes: list[str] = []
    token = _gathered.set(notes)
    try:
        yield notes
    finally:
        _gathered.reset(token)


def note_doubts(table: pd.DataFrame, known: Mapping[str, list[Any]]) -> None:
    if empty := [str(name) for name, cells in table.items() if cells.isna().all()]:
        note(f'The column "{empty[0]}" is empty in every row.')
    for name, cells in table.items():
        if doubt := _doubt(str(name), cells.dropna(), known.get(str(name)), len(table)):
            note(doubt)


def note_stray_labels(truth: pd.Series, labels: pd.Series) -> None:
    if len(stray := truth[labels.isna() & truth.notna()]):
        note(
            f'Case {stray.index[0]} has "{stray.iloc[0]}" in "{truth.name}", which the model can\'t predict. '
            f"Such outcomes ({len(stray):,}) count as unknown."
        )


def _doubt(name: str, given: pd.Series, known: list[Any] | None, rows: int) -> str | None:
    if known is not None:
        unseen = given[~given.isin(known)]
        if len(unseen) > MOST_UNSEEN * rows:
            return (
                f'{len(unseen):,} rows have a value of "{name}" that the model never saw, such as "{unseen.iloc[0]}". '
                f'It knows "{known[0]}".'
            )
    elif is_text(given) and len(date_readings(given)) > 1:
        return (
            f'"{given.iloc[0]}" in "{name}" could be day or month first, and reaches the model as it is written. '
            "To be sure, write dates as 2025-03-31."
        )
    elif given.dtype.kind in "if" and NAMES_A_DATE.search(name) and len(given) and given.between(*SERIAL_DAYS).all():
        return (
            f'"{name}" has numbers such as {given.iloc[0]:.0f}, which look like a spreadsheet\'s count of days. '
            "If the model takes dates, format the column as dates and save it again."
        )
    return None
