"""The rows most like a case."""

from collections.abc import Mapping

import numpy as np

from howcome.core.case import Case
from howcome.explainers.summaries import summaries, values_of
from howcome.models.table import TableModel

MOST_COLUMNS_COMPARED = 20


def nearest_rows(model: TableModel, case: Case, weights: Mapping[str, float], count: int) -> np.ndarray:
    """Positions in the table, nearest first. Each of the card's columns counts by its weight, and numbers by rank."""
    distance = np.zeros(len(model.table))
    for key in sorted(weights, key=weights.__getitem__, reverse=True)[:MOST_COLUMNS_COMPARED]:
        values, own, summary = values_of(model, key), model.card.value_of(key, case.values), summaries(model)[key]
        if own is None:
            apart = values.notna().to_numpy(dtype=float)
        elif summary.ordered is not None and len(summary.ordered):
            ranks = summary.ordered.searchsorted(np.append(values.to_numpy(dtype=float, na_value=np.nan), own))
            apart = np.where(values.isna(), 1.0, np.abs(ranks[:-1] - ranks[-1]) / len(summary.ordered))
        else:
            apart = (values != own).to_numpy(dtype=float, na_value=1.0)
        distance += weights[key] * apart
    others = np.flatnonzero(model.table.index != case.id)
    return others[np.argsort(distance[others], kind="stable")[:count]]
