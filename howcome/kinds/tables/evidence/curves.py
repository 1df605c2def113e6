"""A rough picture of a model, as one curve for each column.

It is never reported. It guesses what each column does between two rows, and the estimator samples only what the
guess gets wrong, so a poor picture costs time but not truth.
"""

from collections.abc import Callable

import numpy as np

from howcome.evidence.scales import Scale, scales_for
from howcome.evidence.walks import without_rounding_noise

KNOTS = 14
MOST_CATEGORIES = 32
MOST_ROWS = 12_000
MOST_REFERENCES = 24

Mix = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]
"""Outputs for rows that take a coalition's columns from a case, and the rest from another row."""


class Curves:
    def __init__(self, codes: np.ndarray, numbers: np.ndarray, weights: np.ndarray, mix: Mix) -> None:
        knots = [_knots(*column, weights) for column in zip(codes, numbers, strict=True)]
        counts = [len(rows) for rows, _ in knots]
        self.rows = np.concatenate([rows for rows, _ in knots])
        """For each knot, a background row that holds its value."""
        self.coalitions = np.arange(len(knots))[:, None] != np.repeat(np.arange(len(knots)), counts)
        firsts = np.cumsum(counts) - counts
        places = np.array([place for _, place in knots])
        self._before = places.astype(np.intp) + firsts[:, None]
        self._beyond = places % 1
        count = int(np.clip(MOST_ROWS // len(self.rows), 2, MOST_REFERENCES))
        references = np.searchsorted(weights.cumsum(), (np.arange(count) + 0.5) / count)
        outputs = mix(np.repeat(references, len(self.rows)), np.tile(self.rows, count), np.tile(self.coalitions, count))
        outputs = outputs.reshape(count, len(self.rows), -1)
        self._outputs = levelled(outputs, outputs[:, np.repeat(firsts, counts)])
        self._fitted: dict[tuple[float, ...], tuple[Scale, np.ndarray]] = {}

    def at_rows(self, heights: np.ndarray) -> np.ndarray:
        """Columns by background rows: each curve's height, from its heights at the knots."""
        rises = np.diff(heights, append=0).take(self._before)
        rises *= self._beyond
        rises += heights.take(self._before)
        return rises

    def typical(self, target: np.ndarray, outputs: np.ndarray) -> tuple[Scale, np.ndarray]:
        """The best scale for `target`, and on it `at_rows` of the curves averaged over some typical rows."""
        key = tuple(target)
        if key not in self._fitted:
            values = outputs @ target
            fits = (
                (scale, self.at_rows(scale.of(self._outputs @ target).mean(axis=0))) for scale in scales_for(target)
            )
            self._fitted[key] = min(fits, key=lambda fit: _misfit(values, *fit))
        return self._fitted[key]


def levelled(values: np.ndarray, levels: np.ndarray) -> np.ndarray:
    """Log-odds magnify rounding noise, so values that differ from their level by no more are set to it."""
    return np.where(without_rounding_noise(values - levels, values), values, levels)


def _misfit(values: np.ndarray, scale: Scale, heights: np.ndarray) -> float:
    """The squared error, in the values' own unit, of taking the steps between rows from the curves."""
    others = np.random.default_rng(0).permutation(len(values))
    total = heights.sum(axis=0)
    guessed = scale.slope(values, values[others]) * (total - total[others])
    return float(np.square(values - values[others] - guessed).sum())


def _knots(codes: np.ndarray, numbers: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The rows whose values a column's curve is measured at, and where each row falls among them."""
    _, rows, level = np.unique(codes, return_index=True, return_inverse=True)
    if len(rows) <= KNOTS or np.isnan(numbers).all():
        commonest = np.argsort(-np.bincount(level, weights), kind="stable")
        return rows[commonest[:MOST_CATEGORIES]], commonest.argsort()[level].clip(max=MOST_CATEGORIES - 1).astype(float)
    missing = np.isnan(numbers)
    order = numbers.argsort(kind="stable")[: len(numbers) - missing.sum()]
    # Closer together in the tails, where values are far apart.
    shares = np.sin(np.linspace(0, np.pi / 2, KNOTS)) ** 2
    chosen = order[(shares * (len(order) - 1)).round().astype(int)]
    values, first = np.unique(numbers[chosen], return_index=True)
    places = np.where(missing, len(values), np.interp(numbers, values, np.arange(len(values))))
    return np.concatenate([chosen[first], np.flatnonzero(missing)[:1]]), places
