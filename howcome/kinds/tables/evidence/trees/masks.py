"""Evaluates trees by bit masks, with one bit for each leaf.

A value's mask has the leaves that it leaves open. The AND of a row's masks leaves one leaf open in each tree, so a row
that mixes other rows' values needs no comparison and no descent.
"""

from dataclasses import dataclass

import numpy as np

from howcome.kinds.tables.evidence.trees.nodes import Nodes
from howcome.kinds.tables.evidence.trees.reading import Unreadable
from howcome.kinds.tables.evidence.trees.words import BITS, layout_of

OPEN = np.uint32(2**BITS - 1)
MOST_BYTES = 64_000_000
WORDS_AT_ONCE = 40_000
"""So that the work stays in the processor's cache."""
WORDS_A_BLOCK = 250_000


@dataclass(frozen=True)
class Masked:
    """Some rows' masks. `lines` is players by rows: where in that player's table each row's mask is."""

    tables: list[np.ndarray]
    lines: list[np.ndarray]


class Masks:
    def __init__(self, nodes: Nodes, features_of: list[np.ndarray], rounded: np.ndarray) -> None:
        """`features_of` lists each player's features. `rounded` is the leaves' values as `along` adds them up."""
        self._nodes, self._features_of = nodes, features_of
        self._layout = layout = layout_of(nodes)
        self.words = len(layout.margin)
        if self.words * int((nodes.gaps + 1).sum()) * BITS // 8 > MOST_BYTES:
            raise Unreadable("they are too large to hold as masks")
        self._first = np.zeros(len(nodes.tree), dtype=int)
        """The bit of the first leaf under each node. The others follow it."""
        self._first[nodes.roots] = layout.first
        for level in nodes.levels:
            self._first[nodes.left[level]] = self._first[level]
            self._first[nodes.right[level]] = self._first[level] + nodes.count[nodes.left[level]]
        self._leaves = np.zeros(self.words, dtype=np.uint32)
        _, word, bits = self._bits_under(nodes.roots)
        np.bitwise_or.at(self._leaves, word, bits)
        self._tables = [self._table(feature) for feature in range(len(nodes.features))]
        by_bit = np.zeros((2, self.words * BITS))
        by_bit[:, self._first[nodes.leaves]] = nodes.value[nodes.leaves], rounded[nodes.leaves]
        self._values = layout.table(by_bit[0].reshape(-1, BITS))
        self._rounded = layout.table(by_bit[1].reshape(-1, BITS).astype(np.float32))
        self._step = max(1, WORDS_AT_ONCE // self.words)
        self._offsets = np.tile(np.arange(self.words, dtype=np.uint32) * np.uint32(layout.SLOTS), (self._step, 1))
        self._adds_to = layout.margin[:, None] == np.arange(nodes.margin.max() + 1)

    def of(self, bins: np.ndarray) -> Masked:
        tables, lines = [], []
        for features in self._features_of:
            table, line = self._tables[features[0]], bins[features[0]]
            for feature in features[1:]:
                other = self._tables[feature]
                pairs = line.astype(np.int64) * len(other) + bins[feature]
                pairs, line = np.unique(pairs, return_inverse=True)
                table = table[pairs // len(other)] & other[pairs % len(other)]
            tables.append(table)
            lines.append(line)
        return Masked(tables, lines)

    def margins(self, masked: Masked, picks: np.ndarray, *, rounded: bool = False) -> np.ndarray:
        """Margins by rows, for rows that take player `j` from the row `picks[j]`."""
        lines = [line.take(rows) for line, rows in zip(masked.lines, picks, strict=True)]
        parts = []
        for start in range(0, picks.shape[1], self._step):
            each = (
                table.take(line[start : start + self._step], axis=0)
                for table, line in zip(masked.tables, lines, strict=True)
            )
            reached = next(each)
            for mask in each:
                reached &= mask
            parts.append(self._added(reached, self._rounded if rounded else self._values))
        return np.concatenate(parts).T

    def orders_at_once(self, rows: int) -> int:
        return max(1, WORDS_A_BLOCK // (len(self._features_of) * rows * self.words))

    def along(self, cases: np.ndarray, others: Masked, rows: np.ndarray, orders: np.ndarray) -> np.ndarray:
        """Margins by stops by orders by rows by cases, from each order's `rows`."""
        by_feature = np.array([table[line] for table, line in zip(self._tables, cases, strict=True)])
        own = np.array([np.bitwise_and.reduce(by_feature[features]) for features in self._features_of])
        players = len(own)
        rest = np.empty((players + 1, *rows.shape, self.words), dtype=np.uint32)
        switched = np.empty((players + 1, len(orders), *own.shape[1:]), dtype=np.uint32)
        rest[-1], switched[0], switched[1:] = OPEN, OPEN, own[orders.T]
        for player, ranks in enumerate(orders.argsort(axis=1).T):
            rest[ranks, np.arange(len(orders))] = others.tables[player].take(others.lines[player][rows], axis=0)
        for stop in range(1, players):
            rest[-2 - stop] &= rest[-1 - stop]
            switched[stop + 1] &= switched[stop]
        margins = np.empty((self._adds_to.shape[1], *rest.shape[:-1], cases.shape[1]), dtype=np.float32)
        for case in range(cases.shape[1]):
            # Fresh memory of this size costs more in page faults than all the work on it.
            spare = rest if case == cases.shape[1] - 1 else None
            flat = np.bitwise_and(rest, switched[:, :, case, None], out=spare).reshape(-1, self.words)
            parts = (flat[at : at + self._step] for at in range(0, len(flat), self._step))
            added = np.concatenate([self._added(part, self._rounded) for part in parts])
            margins[..., case] = added.T.reshape(margins.shape[:-1])
        return margins

    def _added(self, reached: np.ndarray, values: np.ndarray) -> np.ndarray:
        """Rows by margins. `reached` is overwritten."""
        slots = self._layout.slots(reached)
        slots += self._offsets[: len(slots)]
        return values.take(slots, mode="wrap") @ self._adds_to.astype(values.dtype)

    def _table(self, feature: int) -> np.ndarray:
        """Bins by words."""
        nodes = self._nodes
        splits, gap = nodes.splits_on[feature], nodes.gaps[feature]
        listed = np.arange(0 if nodes.is_category[feature] else gap, gap + 1)
        goes_left = nodes.goes_left(feature, listed)
        table = np.tile(self._leaves, (gap + 1, 1))
        for children, shut, is_left in (
            (nodes.left[splits], ~goes_left, True),
            (nodes.right[splits], goes_left, False),
        ):
            split, word, bits = self._bits_under(children)
            piece, at = np.nonzero(shut[split])
            np.bitwise_and.at(table, (listed[at], word[piece]), ~bits[piece])
            if not nodes.is_category[feature]:
                # A left child is shut for every bin past its edge, and a right child for every bin up to it.
                closing = np.full((gap, self.words), OPEN)
                np.bitwise_and.at(closing, (nodes.edge[splits[split]] + is_left, word), ~bits)
                way = slice(None, None, 1 if is_left else -1)
                table[:gap] &= np.bitwise_and.accumulate(closing[way], axis=0)[way]
        return table

    def _bits_under(self, nodes: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The leaves under some nodes, word by word: which of the nodes, the word, and its bits."""
        first, end = self._first[nodes], self._first[nodes] + self._nodes.count[nodes]
        spans = (end - 1) // BITS - first // BITS + 1
        which = np.repeat(np.arange(len(nodes)), spans)
        word = np.arange(len(which)) + (first // BITS - spans.cumsum() + spans)[which]
        low, high = ((bit[which] - word * BITS).clip(0, BITS).astype(np.int64) for bit in (first, end))
        return which, word, ((1 << high) - (1 << low)).astype(np.uint32)
