"""scikit-learn's forests, tree by tree, to the last digit of their own results."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial, reduce
from itertools import chain
from operator import iadd
from typing import Any

import numpy as np
from joblib import cpu_count

THREADS, FEWEST_ON_THREADS, DESCENTS_A_TASK = min(4, cpu_count()), 400, 50_000
FORESTS = ("RandomForestClassifier", "RandomForestRegressor", "ExtraTreesClassifier", "ExtraTreesRegressor")
MOST_CHANGED = 4
"""Encoded columns. With more, few rows keep their leaves."""


def trees_of(estimator: Any) -> list[Any]:
    """None, unless it is such a forest."""
    return [tree.tree_ for tree in estimator.estimators_] if type(estimator).__name__ in FORESTS else []


def mean_of_trees(trees: Sequence[Any], rows: np.ndarray) -> np.ndarray:
    """A forest's own `predict` spends longer on handing its trees to joblib than on a few hundred rows."""
    rows = np.ascontiguousarray(rows, dtype=np.float32)
    return _mean(lambda at: trees[at].predict(rows), len(trees), len(rows))


class KnownLeaves:
    """Where some rows end in each tree. After a what-if, only those that leave a leaf's bounds go down again."""

    def __init__(self, trees: Sequence[Any], rows: np.ndarray) -> None:
        self._trees, self._rows = trees, np.ascontiguousarray(rows, dtype=np.float32)
        self._leaves = [tree.apply(self._rows).astype(np.int32) for tree in trees]
        self._bounds = lru_cache(2 * MOST_CHANGED)(partial(_bounds, trees))

    def outputs(self, rows: np.ndarray, were: np.ndarray) -> np.ndarray:
        """`were` has, for each row, the position of a known one that it is much like."""
        rows = np.ascontiguousarray(rows, dtype=np.float32)
        known = self._rows[were]
        changed = np.flatnonzero(((rows != known) & ~(np.isnan(rows) & np.isnan(known))).any(axis=0))
        if len(changed) > MOST_CHANGED:
            return mean_of_trees(self._trees, rows)
        checks = [(rows[:, column].copy(), self._bounds(column)) for column in changed]

        def predicted(at: int) -> np.ndarray:
            tree, leaves, is_kept = self._trees[at], self._leaves[at].take(were), np.ones(len(rows), dtype=bool)
            for values, bounds in checks:
                low, high = bounds[at].take(leaves, axis=1)
                is_kept &= (low < values) & (values <= high)
            moved = np.flatnonzero(~is_kept)
            leaves[moved] = tree.apply(rows.take(moved, axis=0))
            return tree.value[:, 0].take(leaves, axis=0)

        return _mean(predicted, len(self._trees), len(rows))


def _bounds(trees: Sequence[Any], column: int) -> list[np.ndarray]:
    """For each tree, the lowest and the highest by nodes: the values of a column that lead there."""
    sizes = np.array([tree.node_count for tree in trees])
    level = roots = sizes.cumsum() - sizes
    left, right, columns, thresholds = (
        np.concatenate([getattr(tree, name) for tree in trees])
        for name in ("children_left", "children_right", "feature", "threshold")
    )
    first, bounds = roots.repeat(sizes), np.repeat([[-np.inf], [np.inf]], len(left), axis=1)
    while len(level := level[left[level] >= 0]):
        lower, upper, splits = left[level] + first[level], right[level] + first[level], columns[level] == column
        bounds[:, lower] = bounds[:, upper] = bounds[:, level]
        edges = thresholds[level[splits]].clip(*bounds[:, level[splits]])
        bounds[1, lower[splits]] = bounds[0, upper[splits]] = edges
        level = np.append(lower, upper)
    return [own.copy() for own in np.split(bounds, roots[1:], axis=1)]


def _mean(predicted: Callable[[int], np.ndarray], trees: int, rows: int) -> np.ndarray:
    """Threads share out the trees, as a tree gets quicker with every row. They are added up in the forest's order."""
    step = math.ceil(min(trees / THREADS, DESCENTS_A_TASK / rows))
    tasks = [range(trees)[start : start + step] for start in range(0, trees, step)]
    with ThreadPoolExecutor(THREADS) as pool:
        each = (map if rows < FEWEST_ON_THREADS else pool.map)(lambda some: list(map(predicted, some)), tasks)
        return reduce(iadd, chain.from_iterable(each)) / trees
