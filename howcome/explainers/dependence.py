"""How the model's output moves with one column: for a case (an ICE curve), or for rows (partial dependence)."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from howcome.core.case import Case, Cell
from howcome.explainers.background import background_of
from howcome.explainers.budget import time_budget
from howcome.explainers.grids import at_each, tied_to
from howcome.explainers.rows import ties_of
from howcome.models.tabular.model import TableModel

MOST_ROWS = 300


def case_dependence(model: TableModel, case: Case, key: str, values: Sequence[Cell], *, tied: bool) -> np.ndarray:
    """For each value, the outputs for the case with only that changed or, if `tied`, the columns that follow it too."""
    row = model.frame([case])
    rows = at_each(model, row, key, values)
    return model.predict(ties_of(model).moved(row, rows) if tied else rows)


@time_budget()
def partial_dependence(model: TableModel, rows: pd.DataFrame | None, key: str, values: Sequence[Cell]) -> np.ndarray:
    """For each value, the mean outputs of the rows, or of the table, if all had it. Many rows are sampled evenly."""
    background = background_of(model)
    placed, _ = background.place_group(rows, MOST_ROWS)
    donors = placed.donors + background.mixer.donors(at_each(model, model.table.iloc[:1], key, values))
    picks = np.tile(placed.rows, (len(background.keys), len(values)))
    picks[background.keys.index(key)] = len(placed.donors) + np.arange(len(values)).repeat(len(placed.rows))
    if tied_to(model.card, key):
        before = background.mixer.frame(donors, np.tile(placed.rows, (len(background.keys), len(values))))
        outputs = model.predict(ties_of(model).moved(before, background.mixer.frame(donors, picks)))
    else:
        outputs = background.mixer.predict(donors, picks)
    return outputs.reshape(len(values), len(placed.rows), -1).mean(axis=1)
