"""Shapley values of a tree ensemble's cases, from walks that cases share.

Cases on one side of the mean walk in the same orders from the same background rows, so that many can be evaluated at
once. Each goes on for as many rounds as its own error calls for, and gets the same values alone as among others.
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property

import numpy as np
from threadpoolctl import threadpool_limits

from howcome.evidence.budget import check_time
from howcome.evidence.coalitions import ERROR, GOLDEN, Shares, adding_up, least_size
from howcome.kinds.tables.evidence.background import Background, Placed, seeded
from howcome.kinds.tables.evidence.trees.ensemble import Ensemble
from howcome.kinds.tables.evidence.trees.products import ROWS

LEAVES, ERRORS = (1_000_000, 4_000_000, 16_000_000), (0.035, ERROR, 0.064)
"""The error that is allowed grows with the leaves that a case's walks have already reached."""
ORDERS_A_ROUND = 8
FEWEST_ROUNDS = 2
MOST_ROUNDS = 24
WORDS_AHEAD = 250_000
"""Rounds that come to less are walked before they are known to be needed, as a call costs more than they do."""
VALUES_AT_ONCE = 100_000
LEVELS = 12
MOST_SLOPE = 2

Enough = Callable[[np.ndarray, np.ndarray], np.ndarray]
"""From estimates and their variances, with players along the last axis: whether sampling may stop early."""

_map: ContextVar[Callable[..., Iterator[np.ndarray]]] = ContextVar("map", default=map)


@contextmanager
def on_threads(count: int) -> Iterator[None]:
    """Threads share out the orders. Were they to share out the cases, each would have to prepare every order."""
    with ThreadPoolExecutor(count) as pool, threadpool_limits(1):
        token = _map.set(pool.map)
        try:
            yield
        finally:
            _map.reset(token)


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
        going, sums = np.arange(len(values)), np.zeros((5, 1, len(values), len(players)))
        done, stops = 0, 2 * ROWS * (len(players) + 1)
        while len(going):
            cheap = WORDS_AHEAD // (len(going) * ORDERS_A_ROUND * stops * self._trees.masks.words)
            rounds = np.arange(done + 1, min(max(done + cheap, done + 1, FEWEST_ROUNDS), MOST_ROUNDS) + 1)
            counts = rounds[:, None, None] * ORDERS_A_ROUND
            steps, controls = self._steps(placed.only(going), starts, slice(done * ORDERS_A_ROUND, counts.max()))
            moments = np.array([steps, controls, steps**2, controls**2, steps * controls])
            sums = sums + moments.reshape(5, len(rounds), -1, *steps.shape[1:]).sum(axis=2).cumsum(axis=1)
            means, noise, spread = _corrected(sums, counts)
            allowed = np.interp(counts[:, 0] * stops * self._trees.size, LEAVES, ERRORS)
            is_sure = noise.sum(axis=2) <= allowed**2 * np.square(means).sum(axis=2).clip(min=starts.least**2)
            if is_enough:
                is_sure |= is_enough(means, noise)
            is_sure[rounds < FEWEST_ROUNDS], is_sure[rounds == MOST_ROUNDS] = False, True
            at, first = (going[:, None], players), (is_sure.argmax(axis=0), np.arange(len(going)))
            sizes[at], variances[at] = means[first], noise[first] + spread[first] * ROWS * background.unsampled
            unsure = ~is_sure.any(axis=0)
            going, sums, done = going[unsure], sums[:, -1:, unsure], rounds[-1]
        return [
            Shares(adding_up(own, doubt, total), np.sqrt(doubt), exact=False)
            for own, doubt, total in zip(sizes, variances, values - background.mean @ starts.target, strict=True)
        ]

    def _steps(self, placed: Placed, starts: "_Starts", some: slice) -> tuple[np.ndarray, np.ndarray]:
        """Orders by cases by players: the mean step in an order and its reverse, and a control variate for it."""
        sample, players, blocks = self._background.mixer.sample, self._trees.players, []
        assert sample.bins is not None and placed.donors.bins is not None
        orders = np.stack([self._orders[some], self._orders[some, ::-1]], axis=1).reshape(-1, len(players))
        rows, worth = starts.rows[some].repeat(2, axis=0), starts.worth[some].repeat(2, axis=0)
        cases, each = placed.donors.bins[:, placed.rows], _map.get()
        step, along = self._trees.along(cases, sample.bins, sample.masked, rows, orders, each)

        def measured(at: slice) -> np.ndarray:
            return self._measured(starts, worth[at], starts.heights[players[orders[at].T, None], rows[at]], along(at))

        for block in each(measured, (slice(at, at + step) for at in range(0, len(orders), step))):
            check_time()
            blocks.append(block)
        by_player = np.concatenate(blocks, axis=1)[orders.argsort(axis=1).T, np.arange(len(orders))]
        steps, *luck = (by_player[:, ::2] + by_player[:, 1::2]).transpose(2, 1, 3, 0).astype(float, order="C") / 2
        excess = starts.excess(placed.outputs @ starts.target, some)
        own = starts.heights[players, placed.alike[players].T]
        return steps, own * (excess[:, :, -1:] + luck[0]) - (excess[:, :, :-1] + luck[1])

    def _measured(
        self, starts: "_Starts", worth: np.ndarray, heights: np.ndarray, blocks: Iterable[np.ndarray]
    ) -> np.ndarray:
        """Steps by orders by three by cases: each step over its order's rows, and its luck.

        Luck is how much steeper the scale is at a step than anywhere on its walk: over the rows, and times their
        heights. With its two ends weighted so, a step stands for any stop alike, which makes this average zero.
        """
        # Single precision does for chances, but an estimate's steps may be tiny beside it.
        kind, bounds = np.float32 if len(starts.target) > 1 else float, starts.scale.bounds
        low, high = bounds or (0, 1)
        weights = np.stack([np.ones_like(heights), heights], axis=2) * (worth[:, None] / (high - low))
        after = (np.arange(1, len(heights) + 1) / (len(heights) + 1))[:, None, None, None]
        whole, early, late = (np.asarray(weights * share, kind) for share in (1 / (len(after) + 1), after - 1, -after))
        worth, found = worth[:, None].astype(kind), []
        for margins in (part for block in blocks for part in _in_parts(block)):
            outputs = self._trees.linked(margins, self._trees.unit, kind)
            values = outputs[0] if len(outputs) == 1 else (outputs.T * starts.target.astype(kind)).T.sum(axis=0)
            steps = worth @ (values[1:] - values[:-1])
            if bounds:
                # The slope is a constant less this square, and the constant cancels out.
                values -= float(low + high) / 2
                squares = np.square(values, out=values)
                luck = whole @ squares.sum(axis=0) + early @ squares[:-1] + late @ squares[1:]
            found.append(np.concatenate([steps, luck if bounds else 0 * steps.repeat(2, axis=2)], axis=2))
        return np.concatenate(found, axis=-1)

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


def _in_parts(margins: np.ndarray) -> Iterator[np.ndarray]:
    most = max(1, VALUES_AT_ONCE // margins[..., 0].size)
    return (margins[..., first : first + most] for first in range(0, margins.shape[-1], most))


def _chances(values: np.ndarray, weights: np.ndarray, among_cases: np.ndarray) -> np.ndarray:
    """How often to draw each row: more often where it is far from the cases, as its steps are then large."""
    spread = weights @ np.square(values - weights @ values) or 1
    typical = np.average(values, weights=weights * among_cases + 1e-300)
    chances = weights * np.sqrt(np.square(values - typical) + 0.4 * spread)
    return chances / chances.sum()


def _corrected(sums: np.ndarray, count: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Mean steps less what their control variates explain, the variance of those, and that between orders."""
    steps, controls, squares, control_squares, products = sums / count
    spread, control_spread = (squares - steps**2).clip(min=0), (control_squares - controls**2).clip(min=1e-300)
    shared = products - steps * controls
    slopes = shared.clip(0, MOST_SLOPE * control_spread) / control_spread
    left = (spread - slopes * (2 * shared - slopes * control_spread)).clip(min=0)
    return steps - slopes * controls, left / (count - 2), spread
