"""From the sums of trees to a model's outputs. Arrays have one line for each margin or output.

Of two classes, only the second's probability is worked out.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from howcome.kinds.tables.evidence.trees.reading import Unreadable

Function = Callable[[np.ndarray], np.ndarray]
TOLERANCE = 2e-5
"""XGBoost adds up in single precision."""


@dataclass(frozen=True)
class Link:
    function: Function
    divisor: float
    offsets: np.ndarray
    calibrators: Sequence[Any] = ()

    def __call__(self, margins: np.ndarray, unit: float = 1, kind: type = float) -> np.ndarray:
        scaled: np.ndarray = margins.astype(kind)
        scaled /= float(self.divisor / unit)
        scaled += self.offsets.astype(kind).reshape(-1, *[1] * (margins.ndim - 1))
        with np.errstate(over="ignore"):
            outputs = self.function(scaled)
        if not self.calibrators:
            return outputs
        chances = [one.predict(line.ravel()) for one, line in zip(self.calibrators, outputs, strict=True)]
        return _normalised(np.reshape(chances, outputs.shape))


def find_link(margins: np.ndarray, divisor: float, outputs: np.ndarray) -> Link:
    """The link, and the starting values, that give these outputs. Libraries keep both in many ways, or not at all."""
    if len(margins) == len(outputs):
        for function, inverse in LINKS:
            with np.errstate(all="ignore"):
                # Single precision loses a probability near 0 or 1, so such rows say least.
                trust = np.abs(outputs * (1 - outputs)).min(axis=0)
                offsets = (inverse(outputs) - margins / divisor)[:, trust.argmax()]
                for link in (Link(function, divisor, np.zeros(len(margins))), Link(function, divisor, offsets)):
                    if agree(link(margins), outputs, np.abs(outputs).max()):
                        return link
    raise Unreadable("their sums lead to the model's results in no known way")


def agree(ours: np.ndarray, theirs: np.ndarray, largest: float) -> bool:
    return ours.shape == theirs.shape and bool((np.abs(ours - theirs) <= TOLERANCE * largest).all())


def _same(values: np.ndarray) -> np.ndarray:
    return values


def _logistic(margins: np.ndarray) -> np.ndarray:
    """Several times as quick as scipy's expit."""
    odds = np.exp(np.negative(margins, out=margins), out=margins)
    odds += 1
    return np.reciprocal(odds, out=odds)


def _logit(chances: np.ndarray) -> np.ndarray:
    return np.log(chances / (1 - chances))


def _softmax(margins: np.ndarray) -> np.ndarray:
    weights = np.exp(margins - margins.max(axis=0))
    return weights / weights.sum(axis=0)


def _normalised(chances: np.ndarray) -> np.ndarray:
    if len(chances) == 1:
        return chances
    total = chances.sum(axis=0)
    return np.divide(chances, total, out=np.full(chances.shape, 1 / len(chances)), where=total != 0)


LINKS: tuple[tuple[Function, Function], ...] = (
    (_same, _same),
    (_logistic, _logit),
    (np.exp, np.log),
    (_softmax, np.log),
)
