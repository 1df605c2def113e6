"""A model's trees, behind its preprocessing and before its calibration, once they are seen to give its results."""

import warnings
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from howcome.kinds.tables.evidence.encoding import Encoding
from howcome.kinds.tables.evidence.trees.bytewise import LARGEST
from howcome.kinds.tables.evidence.trees.links import agree, find_link
from howcome.kinds.tables.evidence.trees.masks import Masked, Masks
from howcome.kinds.tables.evidence.trees.nodes import Nodes, grouped
from howcome.kinds.tables.evidence.trees.products import ROWS, Products
from howcome.kinds.tables.evidence.trees.reading import Tree, Unreadable, read
from howcome.kinds.tables.evidence.trees.words import words_needed

MOST_BITS = 200_000_000
NANOSECONDS_A_MASK, NANOSECONDS_A_LEAF = 0.12, 0.9
NANOSECONDS_A_STAGE, NANOSECONDS_A_STEP = 45, 30_000
"""What products spend on an order, however few the cases."""


class Ensemble:
    """Only the players that some split uses count here, in the order of `players`."""

    def __init__(self, encoding: Encoding, owners: np.ndarray, encoded: np.ndarray, outputs: np.ndarray) -> None:
        """`owners` has each encoded column's player. The model gave `outputs` for `encoded`, and the trees must too."""
        members = [(lines, *member) for branch, lines in encoding.branches for member in branch.members()]
        found = [read(estimator) for _, estimator, _ in members]
        trees: list[Tree] = []
        self._margins_of: list[slice] = []
        for (lines, _, _), own in zip(members, found, strict=True):
            first = self._margins_of[-1].stop if trees else 0
            trees += [replace(one, feature=one.feature + lines.start, margin=one.margin + first) for one in own.trees]
            self._margins_of.append(slice(first, first + 1 + max(one.margin for one in own.trees)))
        self._nodes = nodes = Nodes(trees, found[0].precision)
        if not len(nodes.splits):
            raise Unreadable("they have no splits")
        # A column that never varies has no owner, and any row can give its value.
        self.players, player_of = np.unique(owners[nodes.features].clip(min=0), return_inverse=True)
        self._features_of, self.unit = grouped(player_of, len(self.players)), _unit(nodes)
        self._rounded = (nodes.value / self.unit).round().astype(np.int64)
        self.masks = Masks(nodes, self._features_of, self._rounded)
        self.size = int(words_needed(nodes).sum())
        """About how many trees of up to 32 leaves it comes to."""
        mine = self.masks.words * (len(self.players) * NANOSECONDS_A_MASK + NANOSECONDS_A_LEAF)
        self.is_quicker = mine < len(trees) * found[0].nanoseconds
        """Than the library, for rows that are mixed in any way."""
        self._stages = sum(depth * len(level) for depth, level in enumerate(nodes.levels, start=1))
        outlay = self._stages * NANOSECONDS_A_STAGE + len(self.players) * NANOSECONDS_A_STEP
        self._fewest_for_products = outlay / (ROWS * len(self.players) * self.masks.words * NANOSECONDS_A_LEAF)
        self._two_classes, self._largest = outputs.shape[1] == 2, np.abs(outputs).max()
        self._probed = self.bins(encoded)
        margins, self._links = self._margins(self._probed), []
        for (lines, estimator, calibrators), own, at in zip(members, found, self._margins_of, strict=True):
            given = _response(estimator, encoded[lines].T) if calibrators else outputs
            link = find_link(margins[at], own.divisor, given.T[1:] if given.shape[1] == 2 else given.T)
            self._links.append(replace(link, calibrators=calibrators))
        self.require(self._probed, outputs)

    def bins(self, encoded: np.ndarray) -> np.ndarray:
        return self._nodes.bins(encoded)

    def gives(self, bins: np.ndarray, outputs: np.ndarray) -> bool:
        return agree(self.outputs(bins), outputs, self._largest)

    def require(self, bins: np.ndarray, outputs: np.ndarray) -> None:
        if not self.gives(bins, outputs):
            raise Unreadable("they don't give the model's results as howcome reads them")

    def outputs(self, bins: np.ndarray) -> np.ndarray:
        return self._outputs(self._margins(bins))

    def predict(self, masked: Masked, picks: np.ndarray) -> np.ndarray:
        return self._outputs(self.masks.margins(masked, picks[self.players]))

    def linked(self, margins: np.ndarray, unit: float = 1) -> np.ndarray:
        """Outputs by whatever follows the margins' first axis. Of two classes, only the second."""
        first, *others = (link(margins[at], unit) for link, at in zip(self._links, self._margins_of, strict=True))
        return sum(others, first) / len(self._links) if others else first

    def along(
        self, cases: np.ndarray, others: np.ndarray, masked: Masked, rows: np.ndarray, orders: np.ndarray
    ) -> Iterator[np.ndarray]:
        """Margins by stops by orders by rows by cases, in blocks of orders, from each order's `rows` of `others`.

        They are in whole numbers of `unit`, and both ways give the same. Each order has `ROWS` rows.
        """
        if cases.shape[1] < self._fewest_for_products:
            yield from self.masks.along(cases, masked, rows, orders)
            return
        picks = np.broadcast_to(rows.ravel(), (len(self.players), rows.size))
        starts = self.masks.margins(masked, picks, rounded=True).reshape(-1, *rows.shape)
        by_cases, by_others = self._products.met(cases), self._products.met(others[:, rows.ravel()])
        by_order = np.ascontiguousarray(by_others.view(f"u{ROWS // 8}").T)
        for at, order in enumerate(orders):
            stops = self._products.stops(by_cases, by_order[at], order, starts[:, at])[..., : cases.shape[1]]
            yield stops[:, :, None]

    def most_cases(self) -> int:
        """That `along` can take at once in bounded memory."""
        stops = self._margins_of[-1].stop * (len(self.players) + 1) * ROWS
        return max(1, MOST_BITS // max(self._stages, 64 * stops))

    @cached_property
    def _products(self) -> Products:
        return Products(self._nodes, self._features_of, self._rounded, self._probed)

    def _margins(self, bins: np.ndarray) -> np.ndarray:
        return self.masks.margins(self.masks.of(bins), np.tile(np.arange(bins.shape[1]), (len(self.players), 1)))

    def _outputs(self, margins: np.ndarray) -> np.ndarray:
        outputs = self.linked(margins).T
        return np.hstack([1 - outputs, outputs]) if self._two_classes else outputs


def _response(estimator: object, rows: np.ndarray) -> np.ndarray:
    """What scikit-learn hands to a calibrator."""
    method = getattr(estimator, "decision_function", None) or estimator.predict_proba  # type: ignore[attr-defined]
    with warnings.catch_warnings(action="ignore"):
        return np.asarray(method(rows), dtype=float).reshape(len(rows), -1)


def _unit(nodes: Nodes) -> float:
    """In whole numbers of it, the gap between two leaves of a tree fits two bytes, and sums are exact in any order."""
    values = np.full(len(nodes.value), np.nan)
    values[nodes.leaves] = nodes.value[nodes.leaves]
    high, low = np.fmax.reduceat(values, nodes.roots), np.fmin.reduceat(values, nodes.roots)
    largest_sum = np.bincount(nodes.margin, np.maximum(high, -low)).max()
    return max((high - low).max() / LARGEST, largest_sum / 2**23) or 1
