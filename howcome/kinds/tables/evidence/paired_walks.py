"""Rough Shapley values of many cases at once: the curves' guess, and walks that measure what it gets wrong."""

import numpy as np

from howcome.evidence.scales import Scale
from howcome.evidence.walks import Walks, answered
from howcome.kinds.tables.evidence.background import Background, Placed

LEVELS = 200


class PairedWalks:
    def __init__(self, background: Background, placed: Placed, explained: np.ndarray) -> None:
        """`explained` has, for each placed row, the position of the output that is shared out."""
        self._background, self._placed, self._explained = background, placed, explained
        self._curves: dict[int, tuple[Scale, np.ndarray, np.ndarray]] = {}
        self.guessed = np.zeros(placed.codes.shape)
        """Columns by placed rows."""
        for output in np.unique(explained):
            scale, heights = background.curves.typical(np.eye(placed.outputs.shape[1])[output], background.outputs)
            levels, level_of = _levels(background.outputs[:, output])
            self._curves[output] = scale, heights, levels[level_of]
            rows = explained == output
            own = np.take_along_axis(heights, placed.alike[:, rows], axis=1)
            slopes = scale.slope(placed.outputs[rows, output], levels[:, None])
            weights, *sums = (np.bincount(level_of, line * background.weights) for line in (1, *heights))
            self.guessed[:, rows] = own * (weights @ slopes) - np.array(sums) @ slopes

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
        for output, (scale, heights, levels) in self._curves.items():
            at = explained == output
            rises = np.take_along_axis(heights, placed.alike[:, cases[at]], axis=1) - heights[:, others[at]]
            steps[:, at] -= rises * scale.slope(full[at], levels[others[at]]) * differs[:, at]
        return steps + self.guessed[:, cases]


def _levels(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A few values that stand for all, and which for each. The guess may be rough, so long as its mean is exact."""
    levels = np.unique(np.quantile(values, np.linspace(0, 1, LEVELS), method="nearest"))
    return levels, np.searchsorted(levels, values)
