"""What the model gives a case that has the usual amount of one thing."""

from collections.abc import Mapping

import numpy as np

from howcome.core.case import Case
from howcome.kinds.tables.evidence.background import background_of, target_weights
from howcome.kinds.tables.model.model import TableModel


def with_usual(model: TableModel, case: Case, usual: Mapping[str, float], towards: str | None) -> list[float]:
    """The score with each column in turn taken from the row that is nearest to its `usual`, which spares encoding."""
    background = background_of(model)
    players, placed = [background.keys.index(key) for key in usual], background.place_case(case)
    donors = np.nanargmin(np.abs(background.numbers[players] - np.array([*usual.values()])[:, None]), axis=1)
    kept = np.arange(len(background.keys))[:, None] != np.array(players)
    return list(background.predict(placed.donors, placed.rows, donors, kept) @ target_weights(model, towards))
