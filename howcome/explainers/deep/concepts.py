"""Which concepts counted for one case: each is taken out of the layer, and the rest of the model run again."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from howcome.core.claims.deep import ConceptFound, ConceptTest
from howcome.explainers.coalitions import Game, shapley
from howcome.explainers.deep.looking import Look
from howcome.models.deep.networks import Layer
from howcome.models.deep.vectors import ConceptVector

MOST_AT_ONCE = 4
"""Every combination of this many is run. Any further ones are only taken out one at a time."""


def concepts_in(look: Look) -> tuple[list[ConceptFound], list[ConceptTest]]:
    """Those that are reasons, largest first; and the others."""
    if (vectors := look.model.vectors) is None or look.trace is None:
        return [], []
    layer = look.trace.layers[vectors.layer]
    assert layer.gradients is not None
    gradient, pooled = layer.gradients[0].sum(axis=0), layer.activations[0].mean(axis=0)
    counting, tests = [], []
    for vector in vectors.all:
        p_value = float(vector.p_value(gradient))
        failed = partial(ConceptTest, concept=vector.name, auc=vector.auc, p_value=p_value)
        if not vector.learned:
            tests.append(failed(verdict="not_learned"))
        elif vector.amount(pooled) < vector.least:
            tests.append(failed(verdict="absent"))
        elif p_value >= vectors.significance:
            tests.append(failed(verdict="not_significant"))
        else:
            counting.append(vector)
    counting.sort(key=lambda vector: -abs(vector.amount(pooled) * (vector.direction @ gradient)))
    effects, chances = _effects(look, counting)
    above_guess = float(look.lead(look.logits) - look.lead(np.zeros_like(look.logits)))
    found = [
        ConceptFound(
            feature=vector.name,
            value=float(vector.amount(pooled)),
            effect=effect,
            share=effect / max(above_guess, abs(effect), 1e-9),
            probability_without=chance,
            p_value=float(vector.p_value(gradient)),
            layer=vectors.layer,
            place=_place(look, vector, vectors.layer),
        )
        for vector, effect, chance in zip(counting, effects, chances, strict=True)
    ]
    return sorted(found, key=lambda claim: -abs(claim.effect)), tests


def logits_without(look: Look, names: Sequence[str]) -> np.ndarray:
    vectors = look.model.vectors
    assert vectors is not None
    chosen = [vector for vector in vectors.all if vector.name in names]
    return _run_without(look, chosen, np.ones((1, len(chosen)), dtype=bool))[0]


def _effects(look: Look, vectors: Sequence[ConceptVector]) -> tuple[list[float], list[float]]:
    """Shapley values, and the probability with each concept alone taken out."""
    if not vectors:
        return [], []
    shared = min(len(vectors), MOST_AT_ONCE)
    combinations = (np.arange(1, 1 << shared)[:, None] >> np.arange(len(vectors)) & 1).astype(bool)
    removals = np.vstack([combinations, np.eye(len(vectors), dtype=bool)[shared:]])
    logits = np.vstack([look.logits, _run_without(look, vectors, removals)])
    leads, alone = look.lead(logits), [*(1 << np.arange(shared)), *range(1 << shared, len(logits))]
    game = Game.against_one(lambda kept: leads[~kept @ (1 << np.arange(shared))], shared)
    effects = [*shapley(game, np.random.default_rng(0)).sizes, *(leads[0] - leads[alone[shared:]])]
    return list(map(float, effects)), [look.chance(logits[row]) for row in alone]


def _run_without(look: Look, vectors: Sequence[ConceptVector], removals: np.ndarray) -> np.ndarray:
    assert look.trace is not None and look.model.vectors is not None
    name = look.model.vectors.layer
    parts = np.array([np.outer(_spread(look.trace.layers[name], vector), vector.direction) for vector in vectors])
    return look.white_box.shifted(look.item, name, -np.tensordot(removals, parts, 1))


def _spread(layer: Layer, vector: ConceptVector) -> np.ndarray:
    """The item's amount of the concept, laid on the positions where it is found."""
    amounts = vector.amount(layer.activations[0])
    return amounts.clip(0) * max(amounts.mean(), 0) / max(amounts.clip(0).mean(), 1e-9)


def _place(look: Look, vector: ConceptVector, layer: str) -> str | None:
    if look.model.kind != "image" or look.trace is None:
        return None
    from howcome.explainers.deep.places import place_of

    rows, columns = look.trace.grids[layer]
    spread = _spread(look.trace.layers[layer], vector)[-rows * columns :].reshape(rows, columns)
    return place_of(spread**2) if spread.any() else None
