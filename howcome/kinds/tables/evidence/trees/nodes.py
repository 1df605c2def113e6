"""An ensemble's nodes in flat arrays, with each feature's values sorted into bins that no split tells apart."""

from collections.abc import Sequence

import numpy as np

from howcome.kinds.tables.evidence.trees.reading import LEAF, Tree


class Nodes:
    """Bins are features by rows. A feature's last bin is for a gap, and the one before for all beyond its edges."""

    def __init__(self, trees: Sequence[Tree], precision: type[np.floating]) -> None:
        def joined(name: str) -> np.ndarray:
            return np.concatenate([getattr(tree, name) for tree in trees])

        sizes = [len(tree.left) for tree in trees]
        self._precision = precision
        self.roots = np.cumsum(sizes) - sizes
        self.tree = np.repeat(np.arange(len(trees)), sizes)
        self.margin = np.array([tree.margin for tree in trees])
        """For each tree."""
        self.left, self.right = (joined(side) + self.roots[self.tree] for side in ("left", "right"))
        self.missing_left = joined("missing_left")
        self.levels, self.leaves = self._descend(joined("left") == LEAF)
        """The splits at each depth, and the leaves. Pruning leaves nodes behind that are neither."""
        self.splits = np.concatenate(self.levels)
        self.value = np.zeros(len(self.tree))
        self.value[self.leaves] = joined("value")[self.leaves]
        self.count = np.ones(len(self.tree), dtype=int)
        """How many leaves each node has under it."""
        for level in reversed(self.levels):
            self.count[level] = self.count[self.left[level]] + self.count[self.right[level]]
        self.feature = np.zeros(len(self.tree), dtype=int)
        """A position in `features`, which are the encoded columns that some split uses."""
        self.features, self.feature[self.splits] = np.unique(joined("feature")[self.splits], return_inverse=True)
        sets = {
            root + at: codes
            for root, tree in zip(self.roots, trees, strict=True)
            for at, codes in tree.categories.items()
        }
        self._bin_splits(joined("threshold").astype(float), sets)

    def bins(self, encoded: np.ndarray) -> np.ndarray:
        with np.errstate(over="ignore"):
            values = encoded[self.features].astype(self._precision).astype(float)
        bins = np.empty(values.shape, dtype=np.int32)
        for feature, (edges, cells) in enumerate(zip(self.edges, values, strict=True)):
            bins[feature] = edges.searchsorted(cells)
            if self.is_category[feature]:
                bins[feature, edges.take(bins[feature], mode="clip") != cells] = len(edges)
        return np.where(np.isnan(values), self.gaps[:, None], bins)

    def goes_left(self, feature: int, bins: np.ndarray) -> np.ndarray:
        """The feature's splits by some of its bins."""
        splits = self.splits_on[feature]
        if self.is_category[feature]:
            return self._sets[feature][:, bins]
        small = np.min_scalar_type(self.gaps[feature])
        left = bins.astype(small) <= self.edge[splits, None].astype(small)
        left[:, np.flatnonzero(bins == self.gaps[feature])] = self.missing_left[splits, None]
        return left

    def _descend(self, is_leaf: np.ndarray) -> tuple[list[np.ndarray], np.ndarray]:
        levels, leaves, level = [], [], self.roots
        while len(level):
            leaves.append(level[is_leaf[level]])
            levels.append(splits := level[~is_leaf[level]])
            level = np.append(self.left[splits], self.right[splits])
        return levels, np.concatenate(leaves)

    def _bin_splits(self, thresholds: np.ndarray, sets: dict[int, np.ndarray]) -> None:
        self.splits_on = [self.splits[at] for at in grouped(self.feature[self.splits], len(self.features))]
        self.is_category = [splits[0] in sets for splits in self.splits_on]
        self.edge = np.zeros(len(self.tree), dtype=np.int32)
        """The last bin that goes left."""
        self.edges: list[np.ndarray] = []
        self._sets: dict[int, np.ndarray] = {}
        for feature, splits in enumerate(self.splits_on):
            if self.is_category[feature]:
                edges = np.unique(np.concatenate([sets[split] for split in splits]))
                self._sets[feature] = left = np.zeros((len(splits), len(edges) + 2), dtype=bool)
                for at, split in enumerate(splits):
                    left[at, edges.searchsorted(sets[split])] = True
                left[:, -1] = self.missing_left[splits]
            else:
                edges, self.edge[splits] = np.unique(thresholds[splits], return_inverse=True)
            self.edges.append(edges)
        self.gaps = np.array([len(edges) + 1 for edges in self.edges], dtype=np.int32)


def grouped(keys: np.ndarray, count: int) -> list[np.ndarray]:
    """For each key below `count`, the positions that have it."""
    return np.split(keys.argsort(kind="stable"), np.bincount(keys, minlength=count).cumsum()[:-1])
