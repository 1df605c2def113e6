"""Evaluates trees by bit masks, with one bit for each leaf.

A value's mask has the leaves that it leaves open. The AND of a row's masks leaves one leaf open in each tree, so a row
that mixes other rows' values needs no comparison and no descent.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from howcome.kinds.tables.evidence.trees.nodes import Nodes
from howcome.kinds.tables.evidence.trees.reading import Unreadable

BITS = 32
OPEN = np.uint32(2**BITS - 1)
DE_BRUIJN, SHIFT, SLOTS = np.uint32(0x077CB531), np.uint32(26), 64
"""Times the first and shifted by the second, each single bit gives a slot of its own, and no bit gives slot 0."""
MOST_BYTES = 64_000_000
WORDS_AT_ONCE = 40_000
"""So that the work stays in the processor's cache."""
WORDS_A_BLOCK = 500_000


@dataclass(frozen=True)
class Masked:
    """Some rows' masks. `lines` is players by rows: where in that player's table each row's mask is."""

    tables: list[np.ndarray]
    lines: list[np.ndarray]


class Masks:
    def __init__(self, nodes: Nodes, features_of: list[np.ndarray], rounded: np.ndarray) -> None:
        """`features_of` lists each player's features. `rounded` is the leaves' values as `along` adds them up."""
        self._nodes, self._features_of = nodes, features_of
        words = -(-nodes.count[nodes.roots] // BITS)
        self.words = int(words.sum())
        if self.words * int((nodes.gaps + 1).sum()) * BITS // 8 > MOST_BYTES:
            raise Unreadable("too large")
        self._first = np.zeros(len(nodes.tree), dtype=int)
        """The bit of the first leaf under each node. The others follow it."""
        self._first[nodes.roots] = (words.cumsum() - words) * BITS
        for level in nodes.levels:
            self._first[nodes.left[level]] = self._first[level]
            self._first[nodes.right[level]] = self._first[level] + nodes.count[nodes.left[level]]
        self._leaves = np.zeros(self.words, dtype=np.uint32)
        _, word, bits = self._bits_under(nodes.roots)
        self._leaves[word] = bits
        self._tables = [self._table(feature) for feature in range(len(nodes.features))]
        word, bit = np.divmod(self._first[nodes.leaves], BITS)
        slots = word * SLOTS + ((1 << bit).astype(np.uint32) * DE_BRUIJN >> SHIFT)
        self._values, self._rounded = np.zeros(self.words * SLOTS), np.zeros(self.words * SLOTS, dtype=np.float32)
        self._values[slots], self._rounded[slots] = nodes.value[nodes.leaves], rounded[nodes.leaves]
        self._step = max(1, WORDS_AT_ONCE // self.words)
        self._offsets = np.tile(np.arange(self.words, dtype=np.uint32) * np.uint32(SLOTS), (self._step, 1))
        self._adds_to = np.repeat(nodes.margin, words)[:, None] == np.arange(nodes.margin.max() + 1)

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

    def along(self, case: np.ndarray, others: Masked, rows: np.ndarray, orders: np.ndarray) -> Iterator[np.ndarray]:
        """Margins by stops by orders by rows, in blocks of orders, from each order's `rows` to one case."""
        own = self.of(case)
        own_masks = np.array([table[line[0]] for table, line in zip(own.tables, own.lines, strict=True)])
        players = orders.shape[1]
        step = max(1, WORDS_A_BLOCK // (players * rows.shape[1] * self.words))
        for start in range(0, len(orders), step):
            block, some = orders[start : start + step], rows[start : start + step]
            stops = np.empty((players + 1, *some.shape, self.words), dtype=np.uint32)
            stops[-1] = OPEN
            for player, ranks in enumerate(block.argsort(axis=1).T):
                stops[ranks, np.arange(len(block))] = others.tables[player].take(others.lines[player][some], axis=0)
            for stop in reversed(range(players - 1)):
                stops[stop] &= stops[stop + 1]
            stops[1:] &= np.bitwise_and.accumulate(own_masks[block.T], axis=0)[:, :, None]
            flat = stops.reshape(-1, self.words)
            parts = [self._added(flat[at : at + self._step], self._rounded) for at in range(0, len(flat), self._step)]
            yield np.concatenate(parts).T.reshape(-1, *stops.shape[:-1])

    def _added(self, reached: np.ndarray, values: np.ndarray) -> np.ndarray:
        """Rows by margins. `reached` is overwritten."""
        reached *= DE_BRUIJN
        reached >>= SHIFT
        reached += self._offsets[: len(reached)]
        return values.take(reached, mode="wrap") @ self._adds_to.astype(values.dtype)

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
