"""The values to try a column at. With `private`, none of them says anything about fewer than ten people."""

from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from howcome.core.card import Card
from howcome.core.case import Cell
from howcome.kinds.tables.evidence.summaries import FEWEST_SHARING, Summary, summaries
from howcome.kinds.tables.model.model import TableModel
from howcome.models.cells import as_cell, as_column

FEW_VALUES = 24
MOST_CATEGORIES = 40
CURVE_POINTS = 17
ROUND_POINTS = 50
SEARCH_POINTS = 150
DATE_QUANTILES = (0.1, 0.3, 0.5, 0.7, 0.9)


def curve_values(model: TableModel, key: str, *, private: bool) -> list[Cell]:
    """Round numbers, closer together where the table's are, or else the commonest values."""
    summary = summaries(model)[key]
    if model.card.columns[key].kind == "date" and model.table[key].dtype.kind == "M":
        dates = model.table[key].dropna().quantile(DATE_QUANTILES).dropna()
        return list(dict.fromkeys(as_cell(date.normalize().replace(day=1)) for date in dates))
    if summary.ordered is None:
        meant = model.card.columns[key].otherwise
        return [value for value in summary.commonest if value is not None or meant][:MOST_CATEGORIES]
    if few := _few_values(summary, private=private):
        return few
    if (span := summary.span) is None:
        return []
    if span[0] == span[1] and not private:
        return _cells(np.unique(np.quantile(np.unique(summary.ordered), [0, 0.25, 0.5, 0.75, 1], method="nearest")))
    return _cells([span[0], *_spread(summary, span, CURVE_POINTS, summary.step), span[1]])


def round_values(model: TableModel, key: str) -> list[Cell]:
    """As many of a column's numbers as anyone may be told, up to about a hundred."""
    summary, values = summaries(model)[key], curve_values(model, key, private=True)
    if summary.span is None or _few_values(summary, private=True):
        return values
    return _cells([*values, *_spread(summary, summary.span, ROUND_POINTS, summary.step)])  # type: ignore[list-item]


def search_values(model: TableModel, key: str, *, private: bool) -> list[Cell]:
    """As `curve_values`, but finer, and for an operator to the table's very ends."""
    summary, values = summaries(model)[key], curve_values(model, key, private=private)
    if summary.span is None or summary.ordered is None or _few_values(summary, private=private):
        return values
    span = summary.span if private else (summary.ordered[0], summary.ordered[-1])
    return _cells([*values, *_spread(summary, span, SEARCH_POINTS, _fine_step(summary))])  # type: ignore[list-item]


def values_between(model: TableModel, key: str, one: float, other: float) -> list[Cell]:
    """Round numbers strictly between two, where the column has more than a few."""
    summary = summaries(model)[key]
    if _few_values(summary, private=False):
        return []
    (low, high), step = sorted((one, other)), _fine_step(summary)
    multiples = np.linspace(np.floor(low / step), np.ceil(high / step), SEARCH_POINTS).round() * step
    return [value for value in _cells(multiples) if low < value < high]  # type: ignore[operator]


def cells_for(model: TableModel, key: str, value: Cell) -> dict[str, Cell]:
    """A value of one of the card's columns, by table column."""
    if model.card.columns[key].kind != "one_hot":
        return {key: value}
    flag = bool if model.table[model.card.sources[key][0]].dtype.kind == "b" else int
    return {name: flag(name == value) for name in model.card.sources[key]}


def at_each(model: TableModel, row: pd.DataFrame, key: str, values: Sequence[Cell]) -> pd.DataFrame:
    """One row, repeated with each of the values."""
    cells = [cells_for(model, key, value) for value in values]
    rows = row.iloc[np.zeros(len(values), dtype=int)].reset_index(drop=True)
    for name in model.card.sources[key]:
        rows[name] = as_column([each[name] for each in cells], name, model.table[name].dtype)
    return rows


def tied_to(card: Card, key: str) -> tuple[str, ...]:
    """The columns that move when this one does."""
    moved = [key]
    for source in moved:
        moved += [other for other, column in card.columns.items() if source in column.follows and other not in moved]
    return tuple(moved[1:])


def _few_values(summary: Summary, *, private: bool) -> list[Cell]:
    distinct, counts = np.unique([] if summary.ordered is None else summary.ordered, return_counts=True)
    if len(distinct) > FEW_VALUES:
        return []
    told = distinct[counts >= FEWEST_SHARING] if private else distinct
    return _cells(told) if len(told) > 1 else []


def _fine_step(summary: Summary) -> float:
    assert summary.ordered is not None
    return summary.step / 10 if (summary.ordered % 1).any() else max(summary.step / 10, 1)


def _spread(summary: Summary, span: tuple[float, float], count: int, step: float) -> np.ndarray:
    assert summary.ordered is not None
    numbers = np.append(np.quantile(summary.ordered, np.linspace(0, 1, count)), np.linspace(*span, count))
    ends = np.ceil(span[0] / step - 1e-9), np.floor(span[1] / step + 1e-9)
    return (numbers / step).round().clip(*ends) * step if ends[0] <= ends[1] else np.empty(0)


def _cells(numbers: Iterable[float]) -> list[Cell]:
    exact = sorted({float(f"{number:.12g}") + 0.0 for number in numbers})
    return [int(number) if number.is_integer() else number for number in exact]
