"""Shapley values of a tree ensemble's cases, from walks that cases share.

Cases on one side of the mean walk in the same orders from the same background rows, so that many can be evaluated at
once. Each goes on for as many rounds as its own error calls for, and gets the same values alone as among others.
"""

from functools import cached_property

import numpy as np

from howcome.evidence.budget import check_time
from howcome.evidence.coalitions import ERROR, GOLDEN, Enough, Shares, adding_up, least_size
from howcome.evidence.scales import Scale
from howcome.evidence.walks import without_rounding_noise
from howcome.kinds.tables.evidence.background import Background, Placed, seeded
from howcome.kinds.tables.evidence.trees.ensemble import Ensemble
from howcome.kinds.tables.evidence.trees.products import ROWS

LEAVES, ERRORS = (1_000_000, 4_000_000, 16_000_000), (0.035, ERROR, 0.064)
"""The error that is allowed grows with the leaves that a case's walks have already reached."""
ORDERS_A_ROUND = 8
FEWEST_ROUNDS = 2
MOST_ROUNDS = 24
LEVELS = 12
MOST_SLOPE = 2


class SharedWalks:
    def __init__(self, background: Background, trees: Ensemble) -> None:
        self._background, self._trees = background, trees
        self._starts: dict[tuple[float, ...], _Starts] = {}

    def shapley(self, placed: Placed, targets: np.ndarray, is_enough: Enough | None = None) -> list[Shares]:
        """`targets` is cases by outputs. Of two classes, it must be the second."""
        is_above = ((placed.outputs - self._background.mean) * targets).sum(axis=1) > 0
        groups: dict[tuple[float, ...], list[int]] = {}
        for at, key in enumerate(np.column_stack([targets, is_above]).tolist()):
            groups.setdefault(tuple(key), []).append(at)
        found: dict[int, Shares] = {}
        for key, cases in groups.items():
            if key not in self._starts:
                self._starts[key] = _Starts(self._background, self._trees.players, targets[cases[0]], bool(key[-1]))
            for some in np.array_split(cases, -(-len(cases) // self._trees.most_cases())) if cases[1:] else [cases]:
                found.update(zip(some, self._shapley(placed.only(some), self._starts[key], is_enough), strict=True))
        return [found[at] for at in range(len(targets))]

    def _shapley(self, placed: Placed, starts: "_Starts", is_enough: Enough | None) -> list[Shares]:
        background, players = self._background, self._trees.players
        values = placed.outputs @ starts.target
        sizes, variances = np.zeros((2, len(values), len(background.keys)))
        going, sums = np.arange(len(values)), np.zeros((5, len(values), len(players)))
        counts = (np.arange(FEWEST_ROUNDS, MOST_ROUNDS + 1) * ORDERS_A_ROUND).tolist()
        for done, count in zip([0, *counts], counts, strict=False):
            steps, controls = self._steps(placed.only(going), starts, slice(done, count))
            sums += [each.sum(axis=0) for each in (steps, controls, steps**2, controls**2, steps * controls)]
            means, noise, spread = _corrected(sums, count)
            at = going[:, None], players
            sizes[at], variances[at] = means, noise + spread * ROWS * background.unsampled
            allowed = np.interp(2 * count * ROWS * (len(players) + 1) * self._trees.masks.words, LEAVES, ERRORS)
            unsure = noise.sum(axis=1) > allowed**2 * np.square(means).sum(axis=1).clip(min=starts.least**2)
            if is_enough:
                unsure &= ~is_enough(means, noise)
            going, sums = going[unsure], sums[:, unsure]
            if not len(going):
                break
        return [
            Shares(adding_up(own, doubt, total), np.sqrt(doubt), exact=False)
            for own, doubt, total in zip(sizes, variances, values - background.mean @ starts.target, strict=True)
        ]

    def _steps(self, placed: Placed, starts: "_Starts", some: slice) -> tuple[np.ndarray, np.ndarray]:
        """Orders by cases by players: the mean step in an order and its reverse, and a control variate for it."""
        sample, players, done, blocks = self._background.mixer.sample, self._trees.players, 0, []
        assert sample.bins is not None and placed.donors.bins is not None
        orders = np.stack([self._orders[some], self._orders[some, ::-1]], axis=1).reshape(-1, len(players))
        rows, worth = starts.rows[some].repeat(2, axis=0), starts.worth[some].repeat(2, axis=0)
        for margins in self._trees.along(placed.donors.bins[:, placed.rows], sample.bins, sample.masked, rows, orders):
            check_time()
            outputs = self._trees.linked(margins)
            values = outputs[0] if len(outputs) == 1 else np.tensordot(starts.target, outputs, axes=1)
            at = slice(done, done := done + values.shape[1])
            stops = worth[at, None] @ values
            steps = without_rounding_noise(stops[1:] - stops[:-1], stops)
            heights = starts.heights[players[orders[at].T][:, :, None], rows[at]]
            blocks.append(np.concatenate([steps, _luck(starts.scale, values, worth[at], heights)], axis=2))
        by_player = np.concatenate(blocks, axis=1)[orders.argsort(axis=1).T, np.arange(len(orders))]
        steps, *luck = (by_player[:, ::2] + by_player[:, 1::2]).transpose(2, 1, 3, 0) / 2
        excess = starts.excess(placed.outputs @ starts.target, some)
        own = starts.heights[players, placed.alike[players].T]
        return steps, own * (excess[:, :, -1:] + luck[0]) - (excess[:, :, :-1] + luck[1])

    @cached_property
    def _orders(self) -> np.ndarray:
        """In a round, each player gets early, middle and late places equally often, once the reverses are counted."""
        rng, shape = seeded("walks"), (MOST_ROUNDS, ORDERS_A_ROUND, len(self._trees.players))
        places = (rng.random(shape).argsort(axis=1) + rng.random(shape)) * rng.choice([-1, 1], shape)
        return places.reshape(-1, shape[-1]).argsort(axis=1)


class _Starts:
    """The rows that walks start from, orders by `ROWS`, for the cases above the mean or for those below it."""

    def __init__(self, background: Background, players: np.ndarray, target: np.ndarray, is_above: bool) -> None:
        self.target = target
        values, weights = background.outputs @ target, background.weights
        self.least = least_size(values, weights)
        chances = _chances(values, weights, (values > background.mean @ target) == is_above)
        # The rows of an order, and those of all orders so far, are evenly spread.
        shifts, edges = (0.5 + np.arange(MOST_ROUNDS * ORDERS_A_ROUND) * GOLDEN) % 1, chances.cumsum()
        self.rows = np.searchsorted(edges, (np.arange(ROWS) + shifts[:, None]) / ROWS * edges[-1])
        self.worth = weights[self.rows] / chances[self.rows] / ROWS
        """Makes up for how often each row is drawn."""
        self.scale, self.heights = background.curves.typical(target, background.outputs)
        self._levels = np.quantile(values, np.linspace(0, 1, LEVELS))
        heights = np.vstack([self.heights[players], np.ones(len(values))]).T
        slopes = self.scale.slope(self._levels[:, None], values)
        drawn = (slopes[:, self.rows] * self.worth).swapaxes(0, 1) @ heights[self.rows]
        self._excess = drawn - (slopes * weights) @ heights

    def excess(self, values: np.ndarray, some: slice) -> np.ndarray:
        """Orders by cases: how far the rows drawn overstate each curve times the slope, and the slope alone."""
        return self._excess[some, np.abs(values[:, None] - self._levels).argmin(axis=1)]


def _luck(scale: Scale, values: np.ndarray, worth: np.ndarray, heights: np.ndarray) -> np.ndarray:
    """How much steeper the scale is at each step than anywhere on its walk: over the rows, and times their heights.

    `values` is stops by orders by rows by cases. With its two ends weighted so, a step stands for any stop alike,
    which makes this average zero.
    """
    if scale.bounds is None:
        return np.zeros((*heights.shape[:2], 2, values.shape[-1]))
    low, high = scale.bounds
    slopes = (values - low) * (high - values)
    weights = np.stack([np.ones_like(heights), heights], axis=2) * (worth[:, None] / (high - low))
    after = (np.arange(1, len(values)) / len(values))[:, None, None, None]
    return (weights * (1 - after)) @ slopes[:-1] + (weights * after) @ slopes[1:] - weights @ slopes.mean(axis=0)


def _chances(values: np.ndarray, weights: np.ndarray, among_cases: np.ndarray) -> np.ndarray:
    """How often to draw each row: more often where it is far from the cases, as its steps are then large."""
    spread = weights @ np.square(values - weights @ values) or 1
    typical = np.average(values, weights=weights * among_cases + 1e-300)
    chances = weights * np.sqrt(np.square(values - typical) + 0.4 * spread)
    return chances / chances.sum()


def _corrected(sums: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Mean steps less what their control variates explain, the variance of those, and that between orders."""
    steps, controls, squares, control_squares, products = sums / count
    spread, control_spread = (squares - steps**2).clip(min=0), (control_squares - controls**2).clip(min=1e-300)
    shared = products - steps * controls
    slopes = shared.clip(0, MOST_SLOPE * control_spread) / control_spread
    left = (spread - slopes * (2 * shared - slopes * control_spread)).clip(min=0)
    return steps - slopes * controls, left / (count - 2), spread
