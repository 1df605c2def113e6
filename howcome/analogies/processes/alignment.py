"""How the words of two processes line up. Every measure is a share or a mean, so none grows with length."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from howcome.analogies.processes.reading import Process, unit

CHANCE_SIMILARITY = 0.2
SYNONYM_SIMILARITY = 0.6
TEMPERATURE = 0.1
SMOOTHING = 0.02


@dataclass(frozen=True)
class Alignment:
    """Matrices have a row for each word of `source`, and a column for each of `target`."""

    source: Process
    target: Process

    @cached_property
    def similarity(self) -> np.ndarray:
        return (self.source.word_vectors @ self.target.word_vectors.T).astype(float)

    @cached_property
    def links(self) -> np.ndarray:
        """A soft one-to-one matching, in any order. It sums to 1."""
        liking = np.exp(self.similarity / TEMPERATURE)
        mutual = liking**2 / liking.sum(axis=0) / liking.sum(axis=1, keepdims=True) * self._pair_weights
        return mutual / mutual.sum()

    @cached_property
    def gains(self) -> np.ndarray:
        """What matching two words is worth."""
        return np.maximum(self.similarity - CHANCE_SIMILARITY, 0) * np.sqrt(self._pair_weights)

    @cached_property
    def _pair_weights(self) -> np.ndarray:
        return np.outer(self.source.word_weights, self.target.word_weights)

    def shared_story(self) -> float:
        """The worth of the best one-to-one matching that keeps the order of both, from 0 to 0.4.

        The very same word earns no more than a synonym, so that a shared topic can't pass for shared relations.
        """
        most = (SYNONYM_SIMILARITY - CHANCE_SIMILARITY) * np.sqrt(self._pair_weights)
        return _best_chains(np.minimum(self.gains, most))[-1]

    def kept_in_order(self) -> float:
        """The share of the best free matching that is left when it must keep the order, with the topics taken out."""
        source, target = (
            unit(side.word_vectors - side.word_vectors.mean(axis=0)) for side in (self.source, self.target)
        )
        similarity = source @ target.T
        sides = similarity * self.source.word_weights[:, None], similarity.T * self.target.word_weights[:, None]
        return sum(map(_best_walk, sides)) / max(sum(side.max(axis=1).sum() for side in sides), 1e-6)

    def precedence(self) -> np.ndarray:
        """For steps i and j of the target, two measures of how far the source says that i comes first."""
        steps = [self.target.word_steps == step for step in range(len(self.target.steps))]
        places = np.stack([self.links[:, step].sum(axis=1) for step in steps], axis=1)
        places /= places.sum(axis=0) + SMOOTHING
        opening = np.array([_best_chains(self.gains.T[step]) for step in steps])
        closing = np.array([_best_chains(self.gains.T[step][::-1, ::-1])[::-1] for step in steps])
        chained = np.array([(first + closing).max(axis=1) for first in opening])
        by_chain = (chained - chained.T) / (chained + chained.T + SMOOTHING)
        return np.stack([_before_less_after(places).T @ places, by_chain], axis=-1)


def _best_chains(gains: np.ndarray) -> np.ndarray:
    """The weighted longest common subsequence of the rows and the first 0, 1, 2, … columns."""
    best = np.zeros(gains.shape[1] + 1)
    for row in gains:
        best[1:] = np.maximum.accumulate(np.maximum(best[1:], best[:-1] + row))
    return best


def _best_walk(gains: np.ndarray) -> float:
    """The most that the rows can gain where each takes one column, and none goes back to an earlier one."""
    best = np.zeros(gains.shape[1])
    for row in gains:
        best = np.maximum.accumulate(best) + row
    return best.max()


def _before_less_after(matrix: np.ndarray) -> np.ndarray:
    """For each row, the sum of the rows above it less the sum of those below."""
    return 2 * matrix.cumsum(axis=0) - matrix - matrix.sum(axis=0)
