"""Shapley values of a case's columns, against the whole table."""

from collections.abc import Iterable, Iterator, Sequence
from math import hypot
from threading import Lock

import numpy as np

from howcome.core.card import Card
from howcome.core.case import Case
from howcome.core.evidence import Attribution, Effect
from howcome.evidence.budget import time_budget
from howcome.evidence.coalitions import EXACT_ROWS, Setup, Shares, playing
from howcome.evidence.walks import Asked, Asking, answered_together
from howcome.kinds.tables.evidence.background import (
    Background,
    Placed,
    background_of,
    cells_of,
    per_model,
    seeded,
    target_weights,
)
from howcome.kinds.tables.evidence.curves import levelled
from howcome.kinds.tables.evidence.shared_walks import Enough, SharedWalks
from howcome.kinds.tables.model.model import TableModel

REMEMBERED = 256
CASES_A_WALK = 5000
CELLS_AT_ONCE = 1_000_000
FEWEST_COALITIONS = 4 * EXACT_ROWS
"""With fewer, over all rows, most cases can have exact values."""


def attribute(model: TableModel, case: Case, *, towards: str | None = None, against: str | None = None) -> Attribution:
    """Shares out the probability of `towards` (the decided class by default), less that of `against` if given."""
    remembered, lock = _remembered(model)
    cells = cells_of(model, case)
    key = cells, towards, against
    with lock:
        found = remembered.pop(key, None)
    found = found or _attributions(model, [case], towards, against)[0]
    with lock:
        remembered[key] = found
        if len(remembered) > REMEMBERED:
            del remembered[next(iter(remembered))]
    return found


def attribute_each(
    model: TableModel, cases: Sequence[Case], *, towards: str | None = None, is_enough: Enough | None = None
) -> Iterator[Attribution]:
    """As `attribute` gives them one by one, but sharing what work they can.

    `is_enough` is for a model that `shares_walks`. Of two classes, it sees the effects on the second.
    """
    most = CASES_A_WALK if shares_walks(model) else max(1, CELLS_AT_ONCE // background_of(model).codes.size)
    for start in range(0, len(cases), most):
        yield from _attributions(model, cases[start : start + most], towards, None, is_enough)


def shares_walks(model: TableModel) -> bool:
    """Whether many cases cost far less together than apart."""
    return _shared_walks(model) is not None


def main_columns(model: TableModel, found: Attribution) -> list[str]:
    """Those that did most for the result, or for a regressor moved it most."""
    return [effect.key for effect in found.columns if effect.size > 0 or (effect.size and not model.classes)]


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


@per_model
def _shared_walks(model: TableModel) -> SharedWalks | None:
    background = background_of(model)
    trees = background.mixer.trees
    is_worth_it = trees and len(background.table) << len(trees.players) > FEWEST_COALITIONS
    return SharedWalks(background, trees) if trees and is_worth_it else None


def _attributions(
    model: TableModel, cases: Sequence[Case], towards: str | None, against: str | None, is_enough: Enough | None = None
) -> list[Attribution]:
    with time_budget(len(cases)):
        background, walks = background_of(model), _shared_walks(model)
        placed = background.place_cases(cases)
        played = np.array([_played(model, output, towards, against) for output in placed.outputs])
        if walks and placed.donors.bins is not None:
            shares = walks.shapley(placed, played, is_enough)
        elif walks and cases[1:]:
            # The trees fail on one of them, which must not change the others' figures.
            halves = cases[: len(cases) // 2], cases[len(cases) // 2 :]
            return [found for half in halves for found in _attributions(model, half, towards, against, is_enough)]
        else:
            rngs = (seeded(cells_of(model, case)) for case in cases)
            works = [_played_out(background, placed.only([at]), played[at], rng) for at, rng in enumerate(rngs)]

            def values(asked: dict[int, Asked]) -> Iterator[np.ndarray]:
                return map(np.matmul, background.predict_cases(placed, asked), played[list(asked)])

            shares = answered_together(works, values)
    return [_from_shares(model, *own, towards, against) for own in zip(placed.outputs, shares, strict=True)]


def _target(
    model: TableModel, output: np.ndarray, towards: str | None, against: str | None
) -> tuple[str | None, np.ndarray]:
    towards = model.result_from(output).label if towards is None or not model.classes else towards
    return towards, target_weights(model, towards, against)


def _played(model: TableModel, output: np.ndarray, towards: str | None, against: str | None) -> np.ndarray:
    """Two classes share one game, so that "why not the other?" gets the same reasons, mirrored."""
    _, target = _target(model, output, towards, against)
    return np.array([0.0, 1.0]) if len(target) == 2 else target


def _from_shares(
    model: TableModel, output: np.ndarray, shares: Shares, towards: str | None, against: str | None
) -> Attribution:
    background = background_of(model)
    towards, target = _target(model, output, towards, against)
    factor = target[1] - target[0] if len(target) == 2 else 1
    columns = as_effects(background.keys, factor * shares.sizes, abs(factor) * shares.errors)
    return Attribution(
        result=model.result_from(output),
        towards=towards,
        value=float(output @ target),
        baseline=float(background.mean @ target),
        columns=columns,
        concepts=concept_effects(model.card, columns),
        exact=shares.exact,
        against=against,
    )


def _played_out(background: Background, placed: Placed, target: np.ndarray, rng: np.random.Generator) -> Asking[Shares]:
    full, empty = placed.outputs @ target, background.outputs @ target
    differs = background.differ(background.codes, placed.codes)
    curves = background.curves
    scale, typical = curves.typical(target, background.outputs)
    # What each column does with the others at the case's values, and with the others at typical values.
    guesses = np.empty((2, *differs.shape))
    at_knots = yield curves.rows, curves.coalitions
    guesses[0] = curves.at_rows(scale.of(full) - scale.of(levelled(at_knots, full)))
    np.subtract(np.take_along_axis(typical, placed.alike, axis=1), typical, out=guesses[1])
    guesses *= scale.slope(full, empty) * differs
    setup = Setup(
        full=np.broadcast_to(full, empty.shape),
        empty=empty,
        differs=differs,
        weights=background.weights,
        guesses=guesses,
        scale=scale,
        total=float(full[0] - background.mean @ target),
        unsampled=background.unsampled,
    )
    return (yield from playing(setup, rng))


def _largest_first(effects: Iterable[Effect]) -> tuple[Effect, ...]:
    return tuple(sorted(effects, key=lambda effect: -abs(effect.size)))
