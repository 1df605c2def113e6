"""Picks rows by a question's conditions, and applies its changes."""

import operator
from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from typing import Any

import numpy as np
import pandas as pd

from howcome.core.card import Card, value_key
from howcome.core.case import Cell
from howcome.core.errors import HowcomeError
from howcome.core.question import PREDICTED_LABEL, TRUE_LABEL, Change, Condition, Where
from howcome.explainers.background import per_model
from howcome.explainers.summaries import given_values
from howcome.models.table import TableModel

COMPARE: dict[str, Callable[[Any, Any], Any]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def true_labels(model: TableModel) -> pd.Series:
    if model.labels is None:
        raise HowcomeError(
            "I wasn't given what really happened, so I can't tell. "
            "Whoever runs the model can add it again with --target."
        )
    return model.labels


def predictions(model: TableModel, outputs: np.ndarray | None = None) -> np.ndarray:
    """The class or the number for each row of `outputs`, by default the whole table's."""
    outputs = model.outputs if outputs is None else outputs
    return np.array(model.classes)[model.decide(outputs)] if model.classes else outputs[:, 0]


def column_values(model: TableModel, column: str) -> pd.Series:
    if column == PREDICTED_LABEL:
        return pd.Series(predictions(model), index=model.table.index)
    return true_labels(model) if column in (TRUE_LABEL, model.card.target_column) else given_values(model, column)


def meeting(model: TableModel, where: Where) -> np.ndarray:
    """For each row, whether it meets the conditions. A missing value meets none but "= None"."""
    groups = [reduce(operator.and_, (_meets(model, condition) for condition in group)) for group in where if group]
    return reduce(operator.or_, groups) if groups else np.ones(len(model.table), dtype=bool)


def _meets(model: TableModel, condition: Condition) -> np.ndarray:
    values, wanted = column_values(model, condition.column), condition.value
    described = model.card.columns.get(condition.column)
    if wanted is None or (described and described.is_missing(wanted) and condition.comparison in ("=", "!=")):
        return (values.isna() if condition.comparison == "=" else values.notna()).to_numpy()
    if pd.api.types.is_numeric_dtype(values):
        wanted = pd.to_numeric({"True": 1, "False": 0}.get(str(wanted), wanted), errors="coerce")
    elif not pd.api.types.is_datetime64_any_dtype(values):
        if condition.comparison not in ("=", "!="):
            raise HowcomeError(f'"{condition.column}" holds words, not numbers, so ask for one of its values.')
        if condition.column not in (known := _coded(model)):
            codes, categories = pd.factorize(values)
            known[condition.column] = codes.astype(np.int32), np.array(list(map(value_key, categories)), dtype=object)
        codes, spellings = known[condition.column]
        return np.append(COMPARE[condition.comparison](spellings, value_key(wanted)), False)[codes]
    return (COMPARE[condition.comparison](values, wanted) & values.notna()).to_numpy(dtype=bool, na_value=False)


@per_model
def _coded(model: TableModel) -> dict[str, tuple[np.ndarray, np.ndarray]]:
    """For each column of words that has been asked about: its rows' codes, and how each code is spelled."""
    return {}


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
    """Amounts that are never negative in the table stop at zero."""
    for change in changes:
        column, operation, value = change
        if operation == "set":
            rows = rows.assign(**changed_values(card, {}, [change]))
        else:
            moved = rows[column] + value if operation == "add" else rows[column] * value
            rows = rows.assign(**{column: moved.clip(lower=0) if never_negative(card, column) else moved})
    return rows


def never_negative(card: Card, column: str) -> bool:
    described = card.columns[card.owner[column]]
    below_zero_is_possible = (described.unit or "").startswith("°") or not described.quantity
    return described.range is not None and described.range[0] >= 0 and not below_zero_is_possible
