"""Rough Shapley values of many cases at once: the curves' guess, and walks that measure what it gets wrong."""

import numpy as np

from howcome.evidence.walks import Walks, answered
from howcome.kinds.tables.evidence.background import Background, Placed


class PairedWalks:
    def __init__(self, background: Background, placed: Placed, explained: np.ndarray) -> None:
        """`explained` has, for each placed row, the position of the output that is shared out."""
        self._background, self._placed, self._explained = background, placed, explained
        self._curves = {
            output: background.curves.typical(np.eye(placed.outputs.shape[1])[output], background.outputs)
            for output in np.unique(explained)
        }
        self.guessed = np.zeros(placed.codes.shape)
        """Columns by placed rows."""
        for output, (scale, heights) in self._curves.items():
            rows = explained == output
            own = np.take_along_axis(heights, placed.alike[:, rows], axis=1)
            slopes = scale.slope(placed.outputs[rows, output, None], background.outputs[:, output]) * background.weights
            self.guessed[:, rows] = own * slopes.sum(axis=1) - heights @ slopes.T

    def samples(
        self, cases: np.ndarray, others: np.ndarray, lots: np.ndarray, measured: np.ndarray | bool = True
    ) -> np.ndarray:
        """Columns by walks, each from one of `others` to one of `cases`. Those to a case average its Shapley values."""
        background, placed, explained = self._background, self._placed, self._explained[cases]

        def value(at: np.ndarray, coalitions: np.ndarray) -> np.ndarray:
            outputs = background.predict(placed.donors, placed.rows[cases[at]], others[at], coalitions)
            return outputs[np.arange(len(at)), explained[at]]

        empty, full = background.outputs[others, explained], placed.outputs[cases, explained]
        differs = background.differ(placed.codes[:, cases], background.codes[:, others])
        steps = answered(Walks((empty, full), differs, lots, measured).steps(np.arange(len(cases))), value)
        for output, (scale, heights) in self._curves.items():
            at = explained == output
            rises = np.take_along_axis(heights, placed.alike[:, cases[at]], axis=1) - heights[:, others[at]]
            steps[:, at] -= rises * scale.slope(full[at], empty[at]) * differs[:, at]
        return steps + self.guessed[:, cases]
