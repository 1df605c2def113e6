"""The rows most like a case."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from howcome.core.case import Case, Cell
from howcome.kinds.tables.evidence.background import per_table
from howcome.kinds.tables.evidence.summaries import summaries, values_of
from howcome.kinds.tables.model.model import TableModel

MOST_COLUMNS_COMPARED = 20
MISSING = -1


class Places:
    """Where each row stands in one column: its number's rank, or its category's code."""

    def __init__(self, values: pd.Series, ordered: np.ndarray | None) -> None:
        self._ordered = ordered if ordered is not None and len(ordered) else None
        if self._ordered is None:
            places, self._categories = pd.factorize(values)
        else:
            ranks = self._ordered.searchsorted(values.to_numpy(dtype=float, na_value=np.nan))
            places = np.where(values.isna(), MISSING, ranks)
        self._places = places.astype(np.int32)

    def apart_from(self, own: Cell) -> np.ndarray:
        """From 0 to 1."""
        missing = self._places == MISSING
        if own is None:
            return ~missing
        if self._ordered is None:
            return missing | ~np.append(self._categories == own, False)[self._places]
        return np.where(missing, 1, np.abs(self._places - self._ordered.searchsorted(own)) / len(self._ordered))


def nearest_rows(model: TableModel, case: Case, weights: Mapping[str, float], count: int) -> np.ndarray:
    """Positions in the table, nearest first. Each of the card's columns counts by its weight, and numbers by rank."""
    distance, known = np.zeros(len(model.table)), _places(model)
    for key in sorted(weights, key=weights.__getitem__, reverse=True)[:MOST_COLUMNS_COMPARED]:
        if key not in known:
            known[key] = Places(values_of(model, key), summaries(model)[key].ordered)
        own = model.card.value_of(key, case.values)
        distance += weights[key] * known[key].apart_from(None if model.card.columns[key].is_missing(own) else own)
    if model.has_case(case.id):
        distance[model.table.index.get_loc(case.id)] = np.inf
    farthest = np.partition(distance, last := min(count, len(distance)) - 1)[last]
    near = np.flatnonzero((distance <= farthest) & np.isfinite(distance))
    return near[np.argsort(distance[near], kind="stable")[:count]]


@per_table
def _places(model: TableModel) -> dict[str, Places]:
    return {}
