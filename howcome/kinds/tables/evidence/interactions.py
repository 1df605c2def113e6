"""Pairs of columns that do more, or less, together than apart: the Shapley interaction index."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
import pandas as pd

from howcome.core.case import Case
from howcome.core.evidence import Effect, Interaction
from howcome.evidence.budget import time_budget
from howcome.kinds.tables.evidence.attribution import attribute
from howcome.kinds.tables.evidence.background import Background, Placed, background_of, cells_of, per_model, seeded
from howcome.kinds.tables.evidence.importance import absolute_means, explained_outputs, rough_importance
from howcome.kinds.tables.model.model import TableModel

MOST_COLUMNS = 10
MOST_ROWS = 14_000
MOST_DRAWS = 1500
DRAWS_A_CASE = 6
ERRORS_FROM_ZERO = 3
LEAST_SHARE = 0.02
"""Of the standard deviation of the table's predictions."""


@time_budget()
def find_interactions(model: TableModel, case: Case) -> tuple[Interaction, ...]:
    """Among the columns that matter most to a case, towards its own result. Largest first."""
    background = background_of(model)
    keys = _leading(attribute(model, case).columns)
    if len(keys) < 2:
        return ()
    placed = background.place_case(case)
    explained = model.decide(placed.outputs) if model.classes else np.zeros(1, dtype=int)
    rng = seeded("interactions", cells_of(model, case))
    draws = _draws(background, placed, explained, keys, _affordable(keys), rng)
    return _standing_out(background, keys, draws[:, 0])


def overall_interactions(model: TableModel, rows: pd.DataFrame | None = None) -> tuple[Interaction, ...]:
    """Mean absolute interactions over `rows` or the whole table, among the columns that matter most. Largest first."""
    return _table_interactions(model) if rows is None else _interactions(model, rows)


@per_model
def _table_interactions(model: TableModel) -> tuple[Interaction, ...]:
    return _interactions(model, None)


@time_budget()
def _interactions(model: TableModel, rows: pd.DataFrame | None) -> tuple[Interaction, ...]:
    background = background_of(model)
    keys = _leading(rough_importance(model, rows))
    if len(keys) < 2:
        return ()
    placed, _ = background.place_group(rows, _affordable(keys) // DRAWS_A_CASE)
    # A small group's rows are each measured several times over, so that there is a spread to judge by.
    repeats = _affordable(keys) // DRAWS_A_CASE // len(placed.rows)
    explained = explained_outputs(model, placed.outputs)
    draws = _draws(background, placed, explained, keys, repeats * DRAWS_A_CASE, seeded("interactions"))
    sizes = absolute_means(draws)
    noise = draws.var(axis=2, ddof=1).mean(axis=1) / draws[0].size
    return _standing_out(background, keys, sizes, noise if repeats > 1 else None)


def _leading(effects: Sequence[Effect]) -> list[str]:
    return [effect.key for effect in effects[:MOST_COLUMNS] if effect.size]


def _affordable(keys: Sequence[str]) -> int:
    return min(MOST_DRAWS, MOST_ROWS // (1 + len(keys) * (len(keys) + 1) // 2))


def _draws(
    background: Background,
    placed: Placed,
    explained: np.ndarray,
    keys: Sequence[str],
    count: int,
    rng: np.random.Generator,
) -> np.ndarray:
    """Pairs by cases by draws: a pair's second difference, around a coalition drawn as the index weighs them."""
    players = np.array([background.keys.index(key) for key in keys])
    first, second = np.array(list(combinations(range(len(keys)), 2))).T
    single = np.arange(len(background.keys))[:, None] == players
    flips = np.hstack([np.zeros_like(single[:, :1]), single, single[:, first] | single[:, second]])
    total = len(placed.rows) * count
    cases, others = np.arange(total) // count, rng.permutation(background.evenly(total))
    around = rng.random((len(background.keys), total)) < (rng.permutation(total) + 0.5) / total
    # A draw's rows stand together, as trees are far quicker on a row that is much like the last.
    coalitions = (flips[:, None] ^ around[:, :, None]).reshape(len(around), -1)
    cases, others = cases.repeat(flips.shape[1]), others.repeat(flips.shape[1])
    outputs = background.predict(placed.donors, placed.rows[cases], others, coalitions)
    values = outputs[np.arange(len(cases)), explained[cases]].reshape(total, -1).T
    base, singles, pairs = np.split(values, [1, 1 + len(keys)])
    signs = np.where(around[players[first]] == around[players[second]], 1, -1)
    return (signs * (pairs - singles[first] - singles[second] + base)).reshape(len(first), -1, count)


def _standing_out(
    background: Background, keys: Sequence[str], samples: np.ndarray, variances: np.ndarray | None = None
) -> tuple[Interaction, ...]:
    sizes = samples.mean(axis=1)
    errors = np.sqrt(samples.var(axis=1, ddof=1) / samples.shape[1] if variances is None else variances)
    least = LEAST_SHARE * background.outputs.std(axis=0).max()
    found = map(Interaction, combinations(keys, 2), sizes.tolist(), errors.tolist())
    clear = (pair for pair in found if abs(pair.size) > max(least, ERRORS_FROM_ZERO * pair.standard_error))
    return tuple(sorted(clear, key=lambda pair: -abs(pair.size)))
