"""Picks rows by a question's conditions, and applies its changes."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from howcome.core.card import Card
from howcome.core.case import Cell
from howcome.core.errors import HowcomeError
from howcome.core.question import Change, Where
from howcome.kinds.tables.evidence.background import per_model
from howcome.kinds.tables.evidence.operands import Scored
from howcome.kinds.tables.model.model import TableModel
from howcome.kinds.tables.model.ties import Ties
from howcome.models.cells import as_column


def predictions(model: TableModel, outputs: np.ndarray | None = None) -> np.ndarray:
    """The class or the number for each row of `outputs`, by default the whole table's."""
    outputs = model.outputs if outputs is None else outputs
    return np.array(model.classes)[model.decide(outputs)] if model.classes else outputs[:, 0]


def meeting(model: TableModel, where: Where) -> np.ndarray:
    return Scored.of(model).meeting(where)


@per_model
def ties_of(model: TableModel) -> Ties:
    return Ties(model.card, model.table)


def changed_values(card: Card, values: Mapping[str, Cell], changes: Iterable[Change]) -> dict[str, Cell]:
    """The new values of the table columns touched. Setting one of a one-hot group clears the rest."""
    new: dict[str, Cell] = {}
    for column, operation, value in changes:
        key = card.owner[column]
        if card.columns[key].kind == "one_hot" and value:
            new |= dict.fromkeys(card.sources[key], 0)
        if operation == "set":
            new[column] = value
            continue
        current = new.get(column, values[column])
        if not (isinstance(current, int | float) and isinstance(value, int | float)):
            raise HowcomeError(f"There is no figure for {card.columns[key].name} to start from. Say what it should be.")
        new[column] = round(current + value if operation == "add" else current * value, 10)
        if card.columns[key].kind == "count":
            new[column] = round(current + value if operation == "add" else current * value)
    return new


def changed_rows(card: Card, rows: pd.DataFrame, changes: Iterable[Change]) -> pd.DataFrame:
    """Amounts that are never negative in the table stop at zero, and a missing one stays missing."""
    for change in changes:
        column, operation, value = change
        if operation == "set":
            values = changed_values(card, {}, [change]).items()
            rows = rows.assign(**{name: _throughout(value, rows[name]) for name, value in values})
        else:
            numbers = rows[column].astype(float)
            moved = numbers + value if operation == "add" else numbers * value
            moved = moved.round() if card.columns[card.owner[column]].kind == "count" else moved
            moved = moved.clip(lower=0) if never_negative(card, column) else moved
            stands_for_none = card.columns[card.owner[column]].missing
            kept = moved if stands_for_none is None else moved.mask(rows[column] == stands_for_none, stands_for_none)
            rows = rows.assign(**{column: kept})
    return rows


def _throughout(value: Cell, like: pd.Series) -> pd.Series:
    """In the column's own dtype, since a model may tell categories by their codes."""
    return as_column([value], str(like.name), like.dtype).repeat(len(like)).set_axis(like.index)


def never_negative(card: Card, column: str) -> bool:
    described = card.columns[card.owner[column]]
    below_zero_is_possible = (described.unit or "").startswith("°") or not described.quantity
    return described.range is not None and described.range[0] >= 0 and not below_zero_is_possible
