"""The judge's fitted part: two logistic models, one for "the same relations" and one for "in the same order"."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from howcome.analogies.processes.alignment import Alignment
from howcome.analogies.processes.library import FOLDER

WEIGHTS_FILE = FOLDER / "judge.npz"


@dataclass(frozen=True)
class Weights:
    stage: np.ndarray
    """From a step's vector to how late in a process such a step tends to come."""
    precedence: np.ndarray
    relations: np.ndarray
    order: np.ndarray

    def save(self, path: Path) -> None:
        np.savez(path, **vars(self))


@cache
def shipped_weights() -> Weights:
    with np.load(WEIGHTS_FILE) as arrays:
        return Weights(**arrays)


@dataclass(frozen=True)
class Measures:
    """All that the judge knows of a pair."""

    relations: np.ndarray
    kept_in_order: float
    precedence: tuple[tuple[np.ndarray, np.ndarray], ...]
    """For the target and then the source: `Alignment.precedence`, and the steps' vectors."""

    def step_pairs(self, stage: np.ndarray) -> list[np.ndarray]:
        """For each side, a row for every two steps: the signs that the one told first does come first."""
        sides = []
        for by_other, vectors in self.precedence:
            first, second = np.triu_indices(len(vectors), 1)
            lateness = vectors @ stage
            sides.append(np.column_stack([by_other[first, second], lateness[second] - lateness[first]]))
        return sides

    def order_features(self, stage: np.ndarray, precedence: np.ndarray) -> np.ndarray:
        surprise = [np.logaddexp(0, -pairs @ precedence).mean() for pairs in self.step_pairs(stage)]
        return np.array([self.kept_in_order, *surprise])

    def chances(self, weights: Weights) -> tuple[float, float]:
        """That the two share their relations, and that they keep the same order if they do."""
        order = self.order_features(weights.stage, weights.precedence)
        return _logistic(self.relations, weights.relations), _logistic(order, weights.order)


def measure(alignment: Alignment) -> Measures:
    both_ways = alignment, Alignment(alignment.target, alignment.source)
    return Measures(
        relations=np.array([np.log(alignment.shared_story() + 0.01)]),
        kept_in_order=alignment.kept_in_order(),
        precedence=tuple((way.precedence(), way.target.step_vectors) for way in both_ways),
    )


def _logistic(features: np.ndarray, weights: np.ndarray) -> float:
    """The last weight is the intercept."""
    return float(1 / (1 + np.exp(-features @ weights[:-1] - weights[-1])))
