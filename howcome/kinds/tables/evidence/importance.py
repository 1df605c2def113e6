"""What the columns do for many rows at once."""

import numpy as np
import pandas as pd

from howcome.core.evidence import Effect
from howcome.evidence.budget import time_budget
from howcome.evidence.coalitions import Game, shapley
from howcome.evidence.walks import without_rounding_noise
from howcome.kinds.tables.evidence.attribution import as_effects
from howcome.kinds.tables.evidence.background import (
    background_of,
    per_model,
    seeded,
    target_weights,
)
from howcome.kinds.tables.evidence.paired_walks import PairedWalks
from howcome.kinds.tables.model.model import TableModel

MOST_ROWS = 20_000
MOST_ROWS_FOR_A_GAP = 14_000
"""Leaves an error of about a third of a point in each effect, which is told in whole points."""
GUESSED_CASES = 400
FEWEST_CASES = 12
WALKS_A_CASE = 4
PAIRS = 3000


def overall_importance(model: TableModel, rows: pd.DataFrame | None = None) -> tuple[Effect, ...]:
    """Each column's mean absolute Shapley value over `rows` or the whole table, towards each row's own result."""
    return _table_importance(model) if rows is None else _importance(model, rows)


def rough_importance(model: TableModel, rows: pd.DataFrame | None) -> tuple[Effect, ...]:
    """Good enough to tell which columns lead."""
    return _table_importance(model) if rows is None else _importance(model, rows, MOST_ROWS // 5)


@time_budget()
def group_effects(
    model: TableModel, rows: pd.DataFrame, towards: str | None, against: pd.DataFrame | None = None
) -> tuple[Effect, ...]:
    """Each column's mean Shapley value over `rows`. They add up to the gap from the table, or another group."""
    background, rng = background_of(model), seeded("group")
    target = target_weights(model, towards)
    placed, mean = background.place_group(rows, PAIRS)
    count = PAIRS // len(placed.rows) * len(placed.rows)
    if against is None:
        others, their_mean = background.place_own(background.evenly(count)), background.mean
    else:
        others, their_mean = background.place_group(against, PAIRS)
        others = others.only(np.arange(count) * len(others.rows) // count)
    cases = placed.only(rng.permutation(count) % len(placed.rows))
    donors, starts = cases.donors, others.rows
    if others.donors is not background.mixer.sample:
        donors, starts = donors + others.donors, len(donors) + starts
    full, empty, differs = cases.outputs @ target, others.outputs @ target, background.differ(cases.codes, others.codes)
    scale, heights = background.curves.typical(target, background.outputs)
    rises = np.take_along_axis(heights, cases.alike, axis=1) - np.take_along_axis(heights, others.alike, axis=1)
    game = Game(
        value=lambda at, some: background.predict(donors, cases.rows[at], starts[at], some) @ target,
        full=full,
        empty=empty,
        differs=differs,
        weights=np.full(count, 1 / count),
        guesses=(rises * scale.slope(full, empty) * differs)[None],
        scale=scale,
        total=float((mean - their_mean) @ target),
        unsampled=1 / count,
    )
    shares = shapley(game, rng, most_rows=MOST_ROWS_FOR_A_GAP)
    return as_effects(background.keys, shares.sizes, shares.errors)


def absolute_means(samples: np.ndarray) -> np.ndarray:
    """The absolute value of the mean along the last axis, less what noise adds to it.

    Noise inflates an absolute value in proportion to its variance, which is twice as large for half the samples.
    """
    halves = np.abs(samples[..., ::2].mean(axis=-1)) + np.abs(samples[..., 1::2].mean(axis=-1))
    return 2 * np.abs(samples.mean(axis=-1)) - halves / 2


def explained_outputs(model: TableModel, outputs: np.ndarray) -> np.ndarray:
    """For each row, the position of the output to explain. Two classes mirror each other, so one serves for both."""
    if len(model.classes) > 2:
        return model.decide(outputs)
    return np.full(len(outputs), outputs.shape[1] - 1)


@per_model
def _table_importance(model: TableModel) -> tuple[Effect, ...]:
    return _importance(model, None)


@time_budget()
def _importance(model: TableModel, rows: pd.DataFrame | None, most_rows: int = MOST_ROWS) -> tuple[Effect, ...]:
    """The curves' guess for many cases, corrected by walks on an even sample of them."""
    background, rng = background_of(model), seeded("importance")
    placed, _ = background.place_group(rows, GUESSED_CASES)
    explained = explained_outputs(model, placed.outputs)
    affordable = most_rows // (2 * len(background.keys))
    count = min(len(explained), max(FEWEST_CASES, affordable // WALKS_A_CASE))
    walks = int(np.clip(affordable // count // 2 * 2, WALKS_A_CASE, 256))
    sampled = ((np.arange(count) + 0.5) * len(explained) / count).astype(int)
    cases = np.repeat(sampled, walks)
    spots = (np.arange(walks) + rng.random((count, walks))) / walks
    others = np.searchsorted(background.weights.cumsum(), spots.ravel()).clip(max=len(background.weights) - 1)
    paired = PairedWalks(background, placed, explained)
    guessed, lots = paired.guessed, rng.random((len(background.keys), len(cases)))
    samples = paired.samples(cases, others, lots).reshape(len(lots), count, walks)
    corrections = absolute_means(samples) - np.abs(guessed[:, sampled])
    sizes = without_rounding_noise(np.abs(guessed).mean(axis=1) + corrections.mean(axis=1), background.outputs)
    unguessed = 1 / len(explained) - 1 / len(model.table if rows is None else rows)
    noise = samples.var(axis=2, ddof=1).mean(axis=1) / walks
    between = corrections.var(axis=1) * (1 - count / len(explained))
    variances = np.maximum(noise, between) / count + np.abs(guessed).var(axis=1) * max(unguessed, 0)
    return as_effects(background.keys, sizes.clip(min=0), np.sqrt(variances) * (sizes != 0))
