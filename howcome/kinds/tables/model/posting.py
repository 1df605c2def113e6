"""Cases as they are kept once they are posted: the model's inputs, and the table's other columns where given."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from zoneinfo import ZoneInfo

import pandas as pd

from howcome.core import periods
from howcome.core.card import Timing, spelling, value_key
from howcome.core.case import Case, Cell, Posting
from howcome.core.errors import HowcomeError
from howcome.core.question import TIME, TRUE_LABEL
from howcome.kinds.tables.model.model import TableModel
from howcome.models.cells import as_cell, as_column, name_key
from howcome.models.reading.stamps import id_for, instant_of

MOST_AT_ONCE = 200_000


def postings_in(rows: Any, model: TableModel, predictions: str | None) -> list[Posting]:
    """From a DataFrame, or from dicts. The ids are in the model's id column, or else in a DataFrame's index."""
    card = model.card
    if isinstance(rows, pd.DataFrame) and rows.index.name is not None and rows.index.name not in rows:
        rows = rows.reset_index()
    records = rows.to_dict("records") if isinstance(rows, pd.DataFrame) else list(rows)
    if predictions is not None and not all(predictions in row for row in records):
        raise HowcomeError(f'Each case needs its "{predictions}". Give one, or leave `predictions` out.')
    if card.id_column is None:
        ids = list(rows.index) if isinstance(rows, pd.DataFrame) else [None] * len(records)
    else:
        is_a_time = card.time is not None and card.id_column == card.time.column
        ids = [None if is_a_time else row.get(card.id_column) for row in records]
    return [
        Posting(None if pd.isna(id) else value_key(as_cell(id)), row, as_cell(row.get(predictions)))
        for id, row in zip(ids, records, strict=True)
    ]


def posted_cases(model: TableModel, postings: Sequence[Posting]) -> list[Case]:
    """Raises for the first that the model can't take, so that a batch is kept whole or not at all."""
    if len(postings) > MOST_AT_ONCE:
        raise HowcomeError(f"That is {len(postings):,} cases, and the most at once is {MOST_AT_ONCE:,}. Split them.")
    extras = [_extras(model, one.values, alone=len(postings) == 1) for one in postings]
    ids = [one.id or _id_of(extra, one.values, model) for one, extra in zip(postings, extras, strict=True)]
    for name in model.card.unused:
        as_column([extra.get(name) for extra in extras], name, _kept_as(model.unused[name].dtype))
    cases = model.new_cases([(id, one.values, one.logged) for id, one in zip(ids, postings, strict=True)])
    return [replace(case, values={**extra, **case.values}) for case, extra in zip(cases, extras, strict=True)]


def row_on_record(model: TableModel, id: str) -> dict[str, Cell]:
    """A row of the table with all that a posted case keeps, and not only the model's inputs."""
    row, values = model.table.index.get_loc(id), dict(model.case(id).values)
    values |= {str(name): as_cell(cells.iloc[row]) for name, cells in model.unused.items()}
    if model.labels is not None:
        values[TRUE_LABEL] = as_cell(model.labels.iloc[row])
    return values | ({TIME: periods.iso(model.timeline.time(row))} if model.timeline else {})


def under_its_headings(model: TableModel, kept: Mapping[str, Cell]) -> dict[str, Cell]:
    """What is kept of a case, as it would be posted."""
    card = model.card
    headings = {TRUE_LABEL: card.target_column, TIME: card.time and card.time.column}
    moved = {heading: kept[key] for key, heading in headings.items() if heading and key in kept}
    return dict(kept) | {heading: value for heading, value in moved.items() if heading not in model.table}


def unused_rows(model: TableModel, cases: Sequence[Case]) -> pd.DataFrame:
    """A value that was posted for an earlier version may be of another type, and is then missing."""
    columns = {}
    for name, dtype in model.unused.dtypes.items():
        cells = [case.values.get(name) for case in cases]
        try:
            columns[name] = as_column(cells, name, _kept_as(dtype)).array
        except HowcomeError:
            columns[name] = as_column([None] * len(cells), name, _kept_as(dtype)).array
    return pd.DataFrame(columns, index=pd.Index([case.id for case in cases], dtype=object))


def _kept_as(dtype: Any) -> Any:
    """A category that the table never had is kept too."""
    return pd.Series(dtype=object).dtype if isinstance(dtype, pd.CategoricalDtype) else dtype


def _extras(model: TableModel, values: Mapping[str, Any], *, alone: bool) -> dict[str, Cell]:
    card, given = model.card, {name_key(name): value for name, value in values.items()}

    def cell(name: str) -> Cell:
        value = values.get(name, given.get(name_key(name)))
        if not pd.api.types.is_scalar(value) and value is not None:
            raise HowcomeError(f'The value of "{name}" is a list or the like. Give it one value.')
        return as_cell(value)

    extras = {name: model.spelled(name, found) for name in card.unused if (found := cell(name)) is not None}
    if card.target_column and (truth := cell(card.target_column)) is not None:
        extras[TRUE_LABEL] = _truth(model, truth)
    if timing := card.time:
        if timing.place and cell(timing.place) is None:
            raise HowcomeError(f'Each reading needs its "{timing.place}". Give one.')
        extras[TIME] = _time(cell(timing.column), timing, alone=alone)
    return extras


def _truth(model: TableModel, value: Cell) -> Cell:
    if model.classes:
        words = {
            spelling(text): label for label, text in (model.card.target.values if model.card.target else {}).items()
        }
        return words.get(spelling(value)) or model.class_called(value)
    return as_cell(as_column([value], str(model.card.target_column), pd.Series(dtype=float).dtype)[0])


def _time(value: Cell, timing: Timing, *, alone: bool) -> str:
    if value is None and not alone:
        raise HowcomeError(f'Each reading in a batch needs its "{timing.column}". Give one.')
    return periods.iso(instant_of(periods.now().replace(microsecond=0) if value is None else value, timing))


def _id_of(extras: Mapping[str, Cell], values: Mapping[str, Any], model: TableModel) -> str:
    if (timing := model.card.time) is None:
        named = f'its "{model.card.id_column}"' if model.card.id_column else "an id"
        raise HowcomeError(f"Each case needs {named}. Give one.")
    moment = instant_of(extras[TIME], timing).astimezone(ZoneInfo(timing.zone))
    if timing.place is None:
        return id_for(moment, None)
    given = next(value for name, value in values.items() if name_key(name) == name_key(timing.place))
    return id_for(moment, value_key(model.spelled(timing.place, given)).strip())
