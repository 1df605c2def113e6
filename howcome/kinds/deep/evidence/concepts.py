"""Which concepts counted for one case: each is taken out of the layer, and the rest of the model run again."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from howcome.kinds.deep.claims import ConceptFound, ConceptTest
from howcome.kinds.deep.evidence.forward_pass import KEPT, ForwardPass
from howcome.kinds.deep.evidence.games import coalitions_of, exact_values
from howcome.kinds.deep.model.networks import Layer
from howcome.kinds.deep.model.vectors import ConceptVector

MOST_AT_ONCE = 4
"""Every combination of this many is run. Any further ones are only taken out one at a time."""


@dataclass(frozen=True)
class _Trial:
    """A concept that is there, taken out alone."""

    vector: ConceptVector
    logits: np.ndarray
    p_value: float


@lru_cache(KEPT)
def concepts_in(run: ForwardPass) -> tuple[Sequence[ConceptFound], Sequence[ConceptTest]]:
    """Those that are reasons, largest first; and the others."""
    if (vectors := run.model.vectors) is None or run.trace is None:
        return [], []
    layer = run.trace.layers[vectors.layer]
    assert layer.gradients is not None
    gradient, pooled = layer.gradients[0].sum(axis=0), layer.activations[0].mean(axis=0)
    present = [vector for vector in vectors.learned if vector.amount(pooled) >= vector.least]
    trials = _trials(run, present, gradient)
    counting = {name: trial for name, trial in trials.items() if trial.p_value < vectors.significance}
    tests = [
        ConceptTest(
            concept=vector.name,
            verdict="not_significant" if vector.name in trials else "absent" if vector.learned else "not_learned",
            auc=vector.auc,
            p_value=trials[vector.name].p_value if vector.name in trials else float(vector.p_value(gradient)),
        )
        for vector in vectors.all
        if vector.name not in counting
    ]
    ranked = sorted(counting.values(), key=lambda trial: -abs(run.lead(run.logits) - run.lead(trial.logits)))
    logits, above_guess = _combined(run, ranked), run.lead(run.logits) - run.lead(np.zeros_like(run.logits))
    effects, leads = (_shared(scale(logits), len(ranked)) for scale in (run.favour, run.lead))
    found = [
        ConceptFound(
            feature=trial.vector.name,
            value=float(trial.vector.amount(pooled)),
            effect=effect,
            share=float(lead / max(above_guess, abs(lead), 1e-9)),
            probability_without=run.chance(trial.logits),
            p_value=trial.p_value,
            layer=vectors.layer,
            place=_place(run, trial.vector, vectors.layer),
        )
        for trial, effect, lead in zip(ranked, effects, leads, strict=True)
    ]
    return sorted(found, key=lambda claim: -abs(claim.effect)), tests


def logits_without(run: ForwardPass, names: Sequence[str]) -> np.ndarray:
    vectors = run.model.vectors
    assert vectors is not None
    chosen = [vector for vector in vectors.all if vector.name in names]
    return _run_without(run, chosen, np.ones((1, len(chosen)), dtype=bool))[0][0]


def _trials(run: ForwardPass, vectors: Sequence[ConceptVector], gradient: np.ndarray) -> dict[str, _Trial]:
    """Each is tested with the concept and without it, so the better p-value is doubled. Where a model is already sure,
    more of what made it so adds nothing, and the first test alone would pass over the plainest cases."""
    if not vectors:
        return {}
    logits, gradients = _run_without(run, vectors, np.eye(len(vectors), dtype=bool))
    return {
        vector.name: _Trial(vector, row, min(1.0, 2 * float(vector.p_value(np.array([gradient, without])).min())))
        for vector, row, without in zip(vectors, logits, gradients, strict=True)
    }


def _combined(run: ForwardPass, trials: Sequence[_Trial]) -> np.ndarray:
    """The logits without each combination of the first few (the bits of the row's number), then each other one."""
    shared = min(len(trials), MOST_AT_ONCE)
    removals = coalitions_of(shared)[1:]
    alone = [trial.logits for trial in trials]
    if shared < 2:
        return np.vstack([run.logits, *alone])
    together = _run_without(run, [trial.vector for trial in trials[:shared]], removals)[0]
    return np.vstack([run.logits, together, *alone[shared:]])


def _shared(values: np.ndarray, count: int) -> list[float]:
    """Shapley values, from a value for each row of `_combined`."""
    if not (shared := min(count, MOST_AT_ONCE)):
        return []
    return [*exact_values(values[: 1 << shared][::-1]).tolist(), *(values[0] - values[1 << shared :]).tolist()]


def _run_without(
    run: ForwardPass, vectors: Sequence[ConceptVector], removals: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Logits and gradients."""
    assert run.trace is not None and run.model.vectors is not None
    name = run.model.vectors.layer
    parts = np.array([np.outer(_spread(run.trace.layers[name], vector), vector.direction) for vector in vectors])
    shifts = -np.tensordot(removals, parts, 1)
    return run.white_box.shifted(run.item, name, shifts, towards=run.towards, against=run.against)


def _spread(layer: Layer, vector: ConceptVector) -> np.ndarray:
    """The item's amount of the concept, laid on the positions where it is found."""
    amounts = vector.amount(layer.activations[0])
    return amounts.clip(0) * max(amounts.mean(), 0) / max(amounts.clip(0).mean(), 1e-9)


def _place(run: ForwardPass, vector: ConceptVector, layer: str) -> str | None:
    if run.model.kind != "image" or run.trace is None:
        return None
    from howcome.kinds.deep.evidence.places import place_of

    rows, columns = run.trace.grids[layer]
    spread = _spread(run.trace.layers[layer], vector)[-rows * columns :].reshape(rows, columns)
    return place_of(spread**2) if spread.any() else None
