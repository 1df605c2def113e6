"""Shapley values of a case's columns, against the whole table."""

from collections.abc import Iterable
from math import hypot
from threading import Lock

import numpy as np

from howcome.core.card import Card
from howcome.core.case import Case
from howcome.core.evidence import Attribution, Effect
from howcome.explainers.background import Background, Placed, background_of, cells_of, per_model, seeded, target_weights
from howcome.explainers.budget import time_budget
from howcome.explainers.coalitions import Game, shapley
from howcome.explainers.curves import levelled
from howcome.models.tabular.model import TableModel

REMEMBERED = 256
ERRORS_APART = 2
SHARE_APART = 0.05


def attribute(model: TableModel, case: Case, *, towards: str | None = None, against: str | None = None) -> Attribution:
    """Shares out the probability of `towards` (the decided class by default), less that of `against` if given."""
    remembered, lock = _remembered(model)
    cells = cells_of(model, case)
    key = cells, towards, against
    with lock:
        found = remembered.pop(key, None)
    found = found or _attribution(model, case, towards, against)
    with lock:
        remembered[key] = found
        if len(remembered) > REMEMBERED:
            del remembered[next(iter(remembered))]
    return found


def about_equal(a: Effect, b: Effect) -> bool:
    """Whether two effects are too close in size, whatever their signs, to call one the larger."""
    one, other = abs(a.size), abs(b.size)
    noise = ERRORS_APART * hypot(a.standard_error, b.standard_error)
    return abs(one - other) <= max(noise, SHARE_APART * max(one, other))


def as_effects(keys: Iterable[str], sizes: np.ndarray, errors: np.ndarray) -> tuple[Effect, ...]:
    return _largest_first(map(Effect, keys, (sizes + 0.0).tolist(), errors.tolist()))


def concept_effects(card: Card, columns: Iterable[Effect]) -> tuple[Effect, ...]:
    by_key = {effect.key: effect for effect in columns}
    parts = {name: [by_key[key] for key in concept.columns] for name, concept in card.concepts.items()}
    return _largest_first(
        Effect(name, sum(effect.size for effect in effects), hypot(*(effect.standard_error for effect in effects)))
        for name, effects in parts.items()
    )


@per_model
def _remembered(model: TableModel) -> tuple[dict[object, Attribution], Lock]:
    return {}, Lock()


@time_budget()
def _attribution(model: TableModel, case: Case, towards: str | None, against: str | None) -> Attribution:
    background = background_of(model)
    placed = background.place_case(case)
    result = model.result_from(placed.outputs[0])
    towards = result.label if towards is None or not model.classes else towards
    target = target_weights(model, towards, against)
    # Two classes share one game, so that "why not the other?" gets the same reasons, mirrored.
    played = np.array([0.0, 1.0]) if len(target) == 2 else target
    factor = target[1] - target[0] if len(target) == 2 else 1
    shares = shapley(_game(background, placed, played), seeded(cells_of(model, case)))
    columns = as_effects(background.keys, factor * shares.sizes, abs(factor) * shares.errors)
    return Attribution(
        result=result,
        towards=towards,
        value=float(placed.outputs[0] @ target),
        baseline=float(background.mean @ target),
        columns=columns,
        concepts=concept_effects(model.card, columns),
        exact=shares.exact,
        against=against,
    )


def _game(background: Background, placed: Placed, target: np.ndarray) -> Game:
    def value(rows: np.ndarray, coalitions: np.ndarray) -> np.ndarray:
        return background.predict_case(placed, rows, coalitions) @ target

    full, empty = placed.outputs @ target, background.outputs @ target
    differs = background.codes != placed.codes
    curves = background.curves
    scale, typical = curves.typical(target, background.outputs)
    # What each column does with the others at the case's values, and with the others at typical values.
    guesses = np.empty((2, *differs.shape))
    guesses[0] = curves.at_rows(scale.of(full) - scale.of(levelled(value(curves.rows, curves.coalitions), full)))
    np.subtract(np.take_along_axis(typical, placed.alike, axis=1), typical, out=guesses[1])
    guesses *= scale.slope(full, empty) * differs
    return Game(
        value=value,
        full=np.broadcast_to(full, empty.shape),
        empty=empty,
        differs=differs,
        weights=background.weights,
        guesses=guesses,
        scale=scale,
        total=float(full[0] - background.mean @ target),
        unsampled=background.unsampled,
    )


def _largest_first(effects: Iterable[Effect]) -> tuple[Effect, ...]:
    return tuple(sorted(effects, key=lambda effect: -abs(effect.size)))
