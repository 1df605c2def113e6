"""How the model's output moves with one column: for a case (an ICE curve), or for rows (partial dependence)."""

import weakref
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
import pandas as pd

from howcome.core.case import Case, Cell
from howcome.evidence.budget import time_budget
from howcome.kinds.tables.evidence.background import background_of, per_model
from howcome.kinds.tables.evidence.grids import at_each, tied_to
from howcome.kinds.tables.evidence.mixing import Donors
from howcome.kinds.tables.evidence.rows import ties_of
from howcome.kinds.tables.model.model import TableModel

MOST_ROWS = 300
REMEMBERED = 32


def case_dependence(model: TableModel, case: Case, key: str, values: Sequence[Cell], *, tied: bool) -> np.ndarray:
    """For each value, the outputs for the case with only that changed or, if `tied`, the columns that follow it too."""
    background = background_of(model)
    if (tied and tied_to(model.card, key)) or not background.mixer.is_sure_of(background.mixer.sample):
        rows = at_each(model, row := model.frame([case]), key, values)
        return model.predict(ties_of(model).moved(row, rows) if tied else rows)
    placed, picks = background.place_case(case), np.zeros((len(background.keys), len(values)), dtype=np.intp)
    picks[background.keys.index(key)] = 1 + np.arange(len(values))
    return background.mixer.predict(placed.donors.row(placed.rows[0]) + _donors_of(model)(key, tuple(values)), picks)


@per_model
def _donors_of(model: TableModel) -> Callable[[str, tuple[Cell, ...]], Donors]:
    """Most cases are tried at the same values, and preparing those takes far longer than predicting them."""
    mixer, weak = background_of(model).mixer, weakref.proxy(model)
    return lru_cache(REMEMBERED)(lambda key, values: mixer.encoded(at_each(weak, weak.table.iloc[:1], key, values)))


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
