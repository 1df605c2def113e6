"""A model's trees, behind its preprocessing and before its calibration, once they are seen to give its results."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from howcome.kinds.tables.evidence.encoding import Encoding
from howcome.kinds.tables.evidence.trees.links import agree, find_link
from howcome.kinds.tables.evidence.trees.masks import Masked, Masks
from howcome.kinds.tables.evidence.trees.nodes import Nodes, grouped
from howcome.kinds.tables.evidence.trees.products import ROWS, Products
from howcome.kinds.tables.evidence.trees.reading import Tree, Unreadable, read
from howcome.kinds.tables.evidence.trees.words import words_needed

MOST_BITS, CASES_A_BLOCK = 200_000_000, 1024
NANOSECONDS_A_MASK, NANOSECONDS_A_LEAF = 0.12, 0.9
NANOSECONDS_A_STAGE, NANOSECONDS_A_STEP = 45, 30_000
"""What products spend on an order, however few the cases."""
UNITS_A_LEAF, FEWEST_UNITS = 32, 50_000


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

    def linked(self, margins: np.ndarray, unit: float = 1, kind: type = float) -> np.ndarray:
        """Outputs by whatever follows the margins' first axis. Of two classes, only the second."""
        first, *others = (link(margins[at], unit, kind) for link, at in zip(self._links, self._margins_of, strict=True))
        return sum(others, first) / len(self._links) if others else first

    def along(
        self,
        cases: np.ndarray,
        others: np.ndarray,
        masked: Masked,
        rows: np.ndarray,
        orders: np.ndarray,
        each: Callable,
    ) -> tuple[int, Callable[[slice], Iterable[np.ndarray]]]:
        """How many orders to take at a time, and what gives their margins, by stops by orders by rows by cases.

        Each order starts from its `ROWS` `rows` of `others`. Margins are whole numbers of `unit`, the same both ways,
        and come in blocks of cases. `each` is `map`, or the like of it on threads.
        """
        if cases.shape[1] < self._fewest_for_products:
            return self.masks.orders_at_once(ROWS), lambda at: [self.masks.along(cases, masked, rows[at], orders[at])]
        picks = np.broadcast_to(rows.ravel(), (len(self.players), rows.size))
        starts = self.masks.margins(masked, picks, rounded=True).reshape(-1, *rows.shape)
        blocks = np.array_split(cases, -(-cases.shape[1] // CASES_A_BLOCK), axis=1)
        by_others, *by_cases = each(self._products.met, [others[:, rows.ravel()], *blocks])
        by_order = np.ascontiguousarray(by_others.view(f"u{ROWS // 8}").T)

        def margins(one: slice) -> Iterator[np.ndarray]:
            found = self._products.stops(by_cases, by_order[one.start], orders[one.start], starts[:, one.start])
            return (stops[:, :, None, :, : block.shape[1]] for stops, block in zip(found, blocks, strict=True))

        return 1, margins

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
    """In whole numbers of it, most gaps between leaves fit a byte, and sums are exact in any order.

    Rounding the leaves to it moves effects by a few parts in a thousand, a tenth of what sampling does.
    """
    values, tree = nodes.value[nodes.leaves], nodes.tree[nodes.leaves]
    spread = np.abs(values - (np.bincount(tree, values) / np.bincount(tree))[tree]).sum()
    largest_sum = np.bincount(nodes.margin, np.maximum.reduceat(np.abs(nodes.value), nodes.roots)).max()
    unit = max(spread / max(UNITS_A_LEAF * len(values), FEWEST_UNITS), largest_sum / 2**22) or 1
    return unit if unit > 1 else 1 / np.ceil(1 / unit)  # A forest's votes of 0 and 1 then stay as they are.
