"""Splits rows by one or two columns, so that each row is in exactly one part."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pandas as pd

from howcome.core.question import HOUR, Condition, Scope
from howcome.kinds.tables.evidence.operands import Scored
from howcome.models.cells import as_cell

MOST_PARTS = 100
"""Beyond that, the smallest make one part together."""
FEW_NUMBERS = 12
"""A column with no more distinct numbers is split by each of them, and any other into bands."""
QUARTILES = (0.25, 0.5, 0.75)

Levels = tuple[np.ndarray, list[tuple[Condition, ...]]]
"""For each row the position of its level, and for each level the conditions that pick it out."""


def split(scored: Scored, mask: np.ndarray, by: Sequence[str]) -> list[tuple[Scope, np.ndarray]]:
    """The parts that have rows, in the order of their values."""
    columns = [levels(scored, name, mask) for name in by]
    shape = [len(conditions) for _, conditions in columns]
    cells = np.ravel_multi_index([codes for codes, _ in columns], shape)
    present, sizes = np.unique(cells[mask], return_counts=True)
    kept = np.sort(present[np.argsort(-sizes, kind="stable")[: MOST_PARTS - (len(present) > MOST_PARTS)]])
    parts = []
    for cell in kept:
        places = zip(columns, np.unravel_index(cell, shape), strict=True)
        conditions = tuple(one for (_, named), place in places for one in named[place])
        parts.append((Scope(where=(conditions,)), mask & (cells == cell)))
    return parts + [(Scope(rest=True), mask & ~np.isin(cells, kept))] * (len(kept) < len(present))


def levels(scored: Scored, name: str, mask: np.ndarray) -> Levels:
    """The last level is of the rows that have no value."""
    column, (codes, values) = scored.model.card.all_columns.get(name), scored.coded(name)
    if column and column.kind == "one_hot":
        unset = tuple(Condition(member, "=", 0) for member in column.values)
        return np.where(codes < 0, len(values), codes), [*((Condition(value, "=", 1),) for value in values), unset]
    cells = scored.values(name)
    is_ordered = cells.dtype.kind in "iufM" and (column is None or column.kind not in ("category", "yes_no"))
    if is_ordered and name != HOUR and cells[mask].nunique() > FEW_NUMBERS:
        codes, conditions = _bands(name, cells, cells[mask].dropna())
    else:
        order = sorted(range(len(values)), key=lambda code: (isinstance(values[code], str), values[code]))
        codes = np.append(np.argsort(order), -1).astype(int)[codes]
        conditions = [(Condition(name, "=", values[code]),) for code in order]
    return np.where(codes < 0, len(conditions), codes), [*conditions, (Condition(name, "=", None),)]


def _bands(name: str, cells: pd.Series, given: pd.Series) -> Levels:
    """About a quarter of the rows in each, cut at round values. A band includes its lower end."""
    if cells.dtype.kind == "M":
        cuts = sorted(set(given.quantile(list(QUARTILES)).dt.floor("D")))
    else:
        cuts = _round_cuts(given.to_numpy(dtype=float))
    codes = np.sum([(cells >= cut).to_numpy(dtype=bool, na_value=False) for cut in cuts], axis=0)
    ends = [None, *map(as_cell, cuts), None]
    is_whole = cells.dtype.kind != "M" and not (cells.dropna() % 1).any()
    conditions = []
    for low, high in pairwise(ends):
        upper = Condition(name, "<", high)
        if is_whole and low is not None and isinstance(high, int):
            upper = Condition(name, "<=", high - 1)
        band = (Condition(name, ">=", low),) * (low is not None) + (upper,) * (high is not None)
        conditions.append((Condition(name, "=", low),) if upper[1:] == ("<=", low) else band)
    return np.where(cells.isna(), -1, codes), conditions


def _round_cuts(numbers: np.ndarray) -> list[float]:
    above_the_least = numbers[numbers > numbers.min()]
    quartiles = np.quantile(numbers, QUARTILES)
    if len(set(quartiles)) < len(QUARTILES):
        # Where most rows share a value, the bands are of the others.
        quartiles = np.array(
            [quartiles[1], *np.quantile(above_the_least, [0, 0.5]), np.median(numbers[numbers != quartiles[1]])]
        )
    gap = np.diff(np.unique(quartiles)).min(initial=np.ptp(numbers))
    power = 10.0 ** np.floor(np.log10(gap))
    step = power * (5 if gap >= 5 * power else 1)
    step = step if (numbers % 1).any() else max(step, 1)
    cuts = {float(f"{round(cut / step) * step:.12g}") for cut in quartiles}
    inside = sorted(cut for cut in cuts if numbers.min() < cut <= numbers.max()) or [float(above_the_least.min())]
    return [int(cut) if cut.is_integer() else cut for cut in inside]
