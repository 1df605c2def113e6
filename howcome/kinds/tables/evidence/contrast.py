"""Shares out the gap between a case and another, or a group, among the columns in which they differ."""

import numpy as np
import pandas as pd

from howcome.core.case import Case
from howcome.core.evidence import Effect
from howcome.evidence.budget import time_budget
from howcome.evidence.coalitions import Game, shapley
from howcome.kinds.tables.evidence.attribution import as_effects
from howcome.kinds.tables.evidence.background import background_of, cells_of, seeded, spread_evenly, target_weights
from howcome.kinds.tables.model.model import TableModel

MOST_OTHERS = 200
MOST_ROWS = 6000


@time_budget()
def contrast(
    model: TableModel, case: Case, others: pd.DataFrame, outputs: np.ndarray, towards: str | None
) -> tuple[Effect, ...]:
    """Shapley values with `others`, whose outputs are given, as the background. They add up to the gap from their mean.

    A column in which the case agrees with all of them is left out.
    """
    background, target = background_of(model), target_weights(model, towards)
    sample = others.iloc[spread_evenly(outputs, MOST_OTHERS)]
    placed = background.place(pd.concat([model.frame([case]), sample], ignore_index=True))
    own, rest, scores = placed.rows[:1], placed.rows[1:], placed.outputs @ target
    differs = np.array([_differs(model, case, sample, key) for key in background.keys])
    game = Game(
        value=lambda rows, coalitions: background.predict(placed.donors, own, rest[rows], coalitions) @ target,
        full=np.full(len(rest), scores[0]),
        empty=scores[1:],
        differs=differs,
        weights=np.full(len(rest), 1 / len(rest)),
        total=float(scores[0] - outputs.mean(axis=0) @ target),
        unsampled=1 / len(sample) - 1 / len(others),
    )
    if not differs.any():
        return ()
    shares = shapley(game, seeded(cells_of(model, case)), most_rows=MOST_ROWS)
    kept = differs.any(axis=1)
    return as_effects(np.array(background.keys, dtype=object)[kept], shares.sizes[kept], shares.errors[kept])


def _differs(model: TableModel, case: Case, others: pd.DataFrame, key: str) -> np.ndarray:
    """By the values themselves: the background has one code for all that it has never seen."""
    each = []
    for name in model.card.sources[key]:
        own, column = case.values[name], others[name]
        each.append(column.notna().to_numpy() if own is None else column.ne(own).fillna(True).to_numpy(dtype=bool))
    return np.any(each, axis=0)
