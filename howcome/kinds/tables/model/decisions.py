"""The rule by which a classifier's probabilities become its decisions, as its own `predict` shows it."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from howcome.kinds.tables.model.estimators import layers
from howcome.kinds.tables.model.inputs import TRIAL_ROWS
from howcome.kinds.tables.model.predictor import ModelFailed, Predictor, decided
from howcome.models.adding.notes import note

ROWS_COMPARED = 50_000


def own_rule(predictor: Predictor, table: pd.DataFrame) -> tuple[Predictor, float | None]:
    """The threshold that gives the model's own decisions. Where none does, a predictor of the decisions themselves."""
    if predictor.method != "predict_proba" or predictor.gives == "scores":
        return predictor, None
    stated = stated_threshold(predictor.estimator) if len(predictor.classes) == 2 else None
    rows = table.iloc[:: len(table) // ROWS_COMPARED + 1]
    if (votes := _votes(predictor, rows.iloc[:TRIAL_ROWS])) is None:
        return predictor, stated
    outputs, own = predictor(rows), votes(rows).argmax(axis=1)
    # A library may give a row that lies on its threshold to either class.
    for threshold in (stated, stated and stated + 1e-9, None):
        if (decided(outputs, threshold) == own).all():
            return predictor, threshold
    if len(predictor.classes) == 2:
        chances, own = predictor(table)[:, 1], votes(table).argmax(axis=1)
        if threshold := threshold_between(
            *_with_close_calls(predictor, votes, rows, chances, own)
        ) or threshold_between(chances, own):
            note(f'The model\'s own predict gives "{predictor.classes[1]}" from about {threshold:.3g}, as answers do.')
            return predictor, threshold
    note("The model's decisions don't follow from its probabilities, so only its decisions are explained.")
    return votes, None


def threshold_between(chances: np.ndarray, decisions: np.ndarray) -> float | None:
    """The roundest threshold that gives these decisions, if any does."""
    low, high = _gap(chances, decisions)
    rounded = (round((low + high) / 2, digits) for digits in range(1, 17))
    return next((threshold for threshold in rounded if low < threshold <= high and threshold < 1), None)


def _gap(chances: np.ndarray, decisions: np.ndarray) -> tuple[float, float]:
    return float(chances[decisions == 0].max(initial=0)), float(chances[decisions == 1].min(initial=1))


def _with_close_calls(
    predictor: Predictor, votes: Predictor, rows: pd.DataFrame, chances: np.ndarray, own: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Rows mixed from the table's show more nearly where the threshold lies than the table's alone."""
    random = np.random.default_rng(0)
    picks = {name: cells.iloc[random.integers(len(rows), size=5 * TRIAL_ROWS)] for name, cells in rows.items()}
    mixed = pd.DataFrame({name: cells.reset_index(drop=True) for name, cells in picks.items()})
    with suppress(ModelFailed):
        return np.append(chances, predictor(mixed)[:, 1]), np.append(own, votes(mixed).argmax(axis=1))
    return chances, own


def _votes(predictor: Predictor, rows: pd.DataFrame) -> Predictor | None:
    """None for a model whose `predict` gives no classes, or that has none."""
    votes = replace(predictor, method="predict", gives="labels")
    with suppress(ModelFailed):
        if votes.raw(rows).shape[1] == 1 and votes(rows).size:
            return votes
    return None


def stated_threshold(estimator: Any) -> float | None:
    """The threshold that a classifier was tuned or fixed to, as a probability of its second class."""
    for layer in layers(estimator):
        if hasattr(layer, "get_probability_threshold"):
            threshold = layer.get_probability_threshold()
            return threshold if 0 < threshold < 1 and threshold != 0.5 else None
        threshold = getattr(layer, "best_threshold_", getattr(layer, "threshold", None))
        on_probability = getattr(layer, "response_method", None) in ("auto", "predict_proba")
        if on_probability and isinstance(threshold, float | np.floating) and 0 < threshold < 1:
            positive = layer._curve_scorer._get_pos_label() if hasattr(layer, "_curve_scorer") else layer.pos_label
            return 1 - float(threshold) if positive == layer.classes_[0] else float(threshold)
    return None
