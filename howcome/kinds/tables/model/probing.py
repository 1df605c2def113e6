"""Finds out by calling a model what it doesn't say: which columns are categories, and how it spells them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from howcome.core.card import spelling
from howcome.core.errors import HowcomeError
from howcome.kinds.tables.model.inputs import MOST_CATEGORIES
from howcome.kinds.tables.model.predictor import ModelFailed, Predictor
from howcome.models.adding.notes import note
from howcome.models.reading.notation import MISSING

ROWS = 24
VALUES = 24
MOST_COLUMNS = 100
STRANGER = "no such value"

Spellings = Mapping[str, tuple[pd.Series, pd.Series]]
"""For each column, the cells that were read otherwise than they are written: as read, and as written."""


def has_few_values(cells: pd.Series) -> bool:
    return cells.dtype.kind != "M" and cells.iloc[: 5 * MOST_CATEGORIES].nunique() <= MOST_CATEGORIES


def spellings(table: pd.DataFrame, written: Mapping[str, Sequence[str]]) -> Spellings:
    """A file's "010", " Private" or "NA" is read as 10, "Private" or a gap, but the model may know it as written."""
    found = {}
    for name, texts in written.items():
        read = {spelling(cell): cell for cell in table[name].dropna().unique()}
        pairs = [
            (cell, text)
            for text in texts
            if (cell := np.nan if text in MISSING else read.get(spelling(text))) is not None and text and cell != text
        ]
        if pairs:
            cells, own = zip(*pairs[:VALUES], strict=True)
            found[name] = pd.Series(cells, dtype=table[name].dtype), pd.Series(own, dtype=object)
    return found


def known_as_written(predictor: Predictor, table: pd.DataFrame, candidates: Spellings) -> list[str]:
    """A model treats all values that it never saw alike, so it knows the spelling of which it tells more apart."""
    rows, chosen = _some_rows(table), []
    for name, (read, written) in list(candidates.items())[:MOST_COLUMNS]:
        if name not in rows or (as_written := _swept(predictor, rows, name, written)) is None:
            continue
        as_read, stranger = (
            _swept(predictor, rows, name, cells) for cells in (read, pd.Series([STRANGER], dtype=object))
        )
        lead = 1 if as_read is None else _told_apart(as_written, stranger) - _told_apart(as_read, stranger)
        if lead > 0:
            chosen.append(name)
        elif lead == 0 and (differs := ~_same(as_read, as_written) & read.notna()).any():
            note(
                f'"{written[differs].iloc[0]}" in "{name}" reaches the model as {read[differs].tolist()[0]!r}, and '
                "would give another result as it is written. If the model takes it so, pass a Parquet file."
            )
    return chosen


def numbered_categories(predictor: Predictor, table: pd.DataFrame) -> Iterator[str]:
    """Columns of whole numbers between which the model knows nothing, as with a branch's number."""
    rows = _some_rows(table)
    whole = (name for name, cells in table.items() if cells.dtype.kind in "iuf" and has_few_values(cells))
    for name in list(whole)[:MOST_COLUMNS]:
        values = table[name].dropna().drop_duplicates().sort_values()
        if len(values) < 3 or (values % 1 != 0).any():
            continue
        before_gaps = values[values.diff(-1) < -1]
        if len(before_gaps) < 2:
            values, between = values.astype(float), values.iloc[:-1] + 0.5
        else:
            between = before_gaps + 1
        known, strangers = (_swept(predictor, rows, name, _spread(cells)) for cells in (values, between))
        if known is not None and (
            strangers is None
            or (_same(strangers, strangers[:1]).all() and 2 * _told_apart(known, strangers[:1]) > len(known))
        ):
            yield str(name)


def check_steady(predictor: Predictor, trial: pd.DataFrame) -> None:
    """Explanations mix rows freely, so a row's result must depend on that row alone."""
    some = np.unique(np.linspace(0, len(trial) - 1, 4).astype(int))
    among = predictor.raw(trial)[some]
    try:
        alone = np.vstack([predictor.raw(trial.iloc[[at]]) for at in some])
    except ModelFailed as error:
        raise HowcomeError(
            f"The model takes the table, but not one row of it. {error} If it makes dummies, give them fixed columns."
        ) from error
    if not _same(among, alone).all():
        raise HowcomeError(
            "The model gives a row another result alone than among the others. Take out any randomness, and any step "
            "that it works out from the rows that it is given, such as their mean."
        )


def _some_rows(table: pd.DataFrame) -> pd.DataFrame:
    return _spread(table.dropna() if table.notna().all(axis=1).any() else table, ROWS)


def _spread(rows: Any, most: int = VALUES) -> Any:
    return rows.iloc[np.linspace(0, len(rows) - 1, min(most, len(rows))).astype(int)]


def _swept(predictor: Predictor, rows: pd.DataFrame, name: Any, values: pd.Series) -> np.ndarray | None:
    """For each value, what the model gives if all the rows have it. None where it fails."""
    repeated = rows.iloc[np.tile(np.arange(len(rows)), len(values))].reset_index(drop=True)
    try:
        given = predictor.raw(repeated.assign(**{name: values.repeat(len(rows)).reset_index(drop=True)}))
    except ModelFailed:
        return None
    return given.reshape(len(values), -1)


def _told_apart(swept: np.ndarray, stranger: np.ndarray | None) -> int:
    return len(swept) if stranger is None else int((~_same(swept, stranger)).sum())


def _same(one: Any, other: np.ndarray) -> np.ndarray:
    """Line by line, but for the noise of single precision."""
    if one.dtype.kind != "f" or other.dtype.kind != "f":
        return (one.astype(str) == other.astype(str)).all(axis=1)
    noise = 1e-5 * np.abs(one[np.isfinite(one)]).max(initial=0)
    return np.isclose(one, other, rtol=1e-4, atol=noise, equal_nan=True).all(axis=1)
