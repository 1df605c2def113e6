"""Evaluates the walks from some rows to many cases at once, as products of matrices.

An ensemble is a sum of terms: a weight, where a row meets all the conditions on the way to a node. In a mixed row the
case meets some of them and the other row the rest, so the sum for every pair is (rows by terms) times (terms by cases).
A term changes only at the steps of its own players. From one of these to the next, it is in one stage.
"""

from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise
from typing import Any

import numpy as np

from howcome.core.files import DATA
from howcome.kinds.tables.evidence.trees.nodes import Nodes, grouped
from howcome.language.embeddings import onnx_session

ROWS = 16
"""How many rows walk in one order: as many as the bits of one number."""
FEWEST_APART, CELLS_A_CALL = 15, 30_000
"""A product costs as much as this many more stages, and this many more cells, would."""
CELLS_AT_ONCE = 1_000_000
BITS = np.packbits(np.eye(8, dtype=bool), axis=1)
LARGEST, ZERO = 127, np.array(128, dtype=np.uint8)
"""A weight is a byte. It is given unsigned, as every processor has an instruction for unsigned times signed."""

_multiplier = cache(partial(onnx_session, DATA / "product.onnx"))
"""One node, `out = MatMulInteger(left, right, zero)`, written by scripts/build_product.py.

numpy is quick only at floats, which take five times as long.
"""


class Products:
    """Whether rows meet a condition is held as bits, eight rows to a byte."""

    def __init__(self, nodes: Nodes, features_of: list[np.ndarray], rounded: np.ndarray, typical: np.ndarray) -> None:
        """`rounded` is the leaves' values as whole numbers, and `typical` is the bins of some rows."""
        self._nodes = nodes
        value, parent = rounded.copy(), np.full(len(rounded), -1)
        terms, taken = [], np.unpackbits(self._taken(typical), axis=1).sum(axis=1)
        # A node takes the value of its likelier child, so only the other needs a term, which few rows then meet.
        for level in reversed(nodes.levels):
            left, right = nodes.left[level], nodes.right[level]
            small, large = np.where(taken[left] <= taken[right], [left, right], [right, left])
            value[level], parent[left], parent[right] = value[large], level, level
            terms.append(small[value[small] != value[large]])
        node = np.concatenate(terms)
        weights = value[node] - value[parent[node]]
        # A weight that is too large is shared between several terms.
        parts = -(-np.abs(weights) // LARGEST)
        node, part = node.repeat(parts), np.arange(parts.sum()) - (parts.cumsum() - parts).repeat(parts)
        self._weights = ((weights.repeat(parts) + part) // parts.repeat(parts)).astype(np.int8)
        self._margin = nodes.margin[nodes.tree[node]]
        self._margins = nodes.margin.max() + 1
        term, ways = np.arange(len(node)), [np.empty((2, 0), dtype=int)]
        while len(node):
            ways.append(np.array([term, node]))
            goes_on = parent[parent[node]] >= 0
            term, node = term[goes_on], parent[node[goes_on]]
        term, node = np.hstack(ways)
        player_of = np.empty(len(nodes.features), dtype=int)
        for player, features in enumerate(features_of):
            player_of[features] = player
        player = player_of[nodes.feature[parent[node]]]
        order = np.lexsort([term, self._margin[term], player])
        self._reached, term, player = node[order], term[order], player[order]
        self._firsts = np.flatnonzero(np.diff(term, prepend=-1) | np.diff(player, prepend=-1))
        """For each stage, where the nodes start that its term must reach by its player."""
        self._term, self._player = term[self._firsts], player[self._firsts]
        self._stages_of = grouped(self._player, len(features_of))

    def met(self, bins: np.ndarray) -> np.ndarray:
        """Stages by the rows' bytes: whether each row meets the conditions that the stage adds."""
        return _all_of(self._taken(bins), self._reached, self._firsts)

    def _taken(self, bins: np.ndarray) -> np.ndarray:
        """Nodes by the rows' bytes: whether each row would go there from the node's parent."""
        nodes = self._nodes
        taken = np.zeros((len(nodes.tree), -(-bins.shape[1] // 8)), dtype=np.uint8)
        for feature, splits in enumerate(nodes.splits_on):
            left = np.packbits(nodes.goes_left(feature, bins[feature]), axis=1)
            taken[nodes.left[splits]], taken[nodes.right[splits]] = left, ~left
        return taken

    def stops(
        self, blocks: list[np.ndarray], others: np.ndarray, order: np.ndarray, origins: np.ndarray
    ) -> Iterator[np.ndarray]:
        """For each block of cases: margins by stops by other rows by cases, as players are switched in this order.

        `blocks` and `others` are from `met`, the second with one number for all its rows, whose margins are `origins`.
        """
        places = len(order) + 1
        by_others, ends, losses = self._still_to_meet(others, order)
        stages, signs, spans = self._spans(np.flatnonzero(by_others), order.argsort(), ends, 8 * blocks[0].shape[1])
        rows = _unpacked(by_others.take(stages))
        rows *= self._weights.take(self._term.take(stages)) * signs
        runs = _runs(rows.view(np.uint8) ^ ZERO, stages, spans, 8 * blocks[0].shape[1])
        for cases, by_cases in zip(blocks, self._met_so_far(blocks, order), strict=True):
            stops = np.empty((self._margins * places, ROWS, cases.shape[1] * 8), dtype=np.int32)
            steps = stops[1:]
            steps[:], stops[::places] = -losses[:-1, :, None], origins[:, :, None]
            for span, left, lines in runs:
                right = np.unpackbits(by_cases.take(lines, axis=0)).view(np.int8).reshape(len(lines), -1)
                (gain,) = _multiplier().run(["out"], {"left": left, "right": right, "zero": ZERO})
                start, end = divmod(span, places)
                steps[start] += gain
                if end < len(order):
                    steps[start - start % places + end] -= gain
            stops = stops.reshape(self._margins, places, *stops.shape[1:])
            for stop in range(1, places):
                stops[:, stop] += stops[:, stop - 1]
            yield stops

    def _met_so_far(self, blocks: list[np.ndarray], order: np.ndarray) -> Iterator[np.ndarray]:
        """Stages by bytes: whether each case meets the conditions of the players that are switched by then."""
        latest, links = np.full(len(self._weights), -1), []
        for stages in (self._stages_of[player] for player in order):
            if len(stages):
                links.append((own := slice(stages[0], stages[-1] + 1), latest[self._term[own]]))
                latest[self._term[own]] = stages
        for met in blocks:
            so_far = np.empty((len(self._term) + 1, met.shape[1]), dtype=np.uint8)
            so_far[-1] = 255
            for own, before in links:
                np.bitwise_and(so_far.take(before, axis=0), met[own], out=so_far[own])
            yield so_far

    def _still_to_meet(self, met: np.ndarray, order: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each stage, the rows that meet its term's other conditions, and the step that ends it.

        Also steps by rows: the terms that a row had to itself, and loses at the first of their players.
        """
        rows, ends = np.empty_like(met), np.empty(len(self._term), dtype=int)
        rest, following = np.full(len(self._weights), 2**ROWS - 1, met.dtype), np.full(len(self._weights), len(order))
        for step in reversed(range(len(order))):
            terms = self._term[stages := self._stages_of[order[step]]]
            rows[stages], ends[stages] = (later := rest[terms]), following[terms]
            rest[terms], following[terms] = later & met[stages], step
        had, places = np.flatnonzero(rest), len(order) + 1
        cells = (self._margin[had] * places + following[had]) * ROWS + np.arange(ROWS)[:, None]
        weights = _unpacked(rest[had]) * self._weights[had]
        losses = np.bincount(cells.ravel(), weights.ravel(), minlength=self._margins * places * ROWS)
        return rows, ends, losses.reshape(-1, ROWS).astype(np.int32)

    def _spans(self, stages: np.ndarray, ranks: np.ndarray, ends: np.ndarray, cases: int) -> tuple[np.ndarray, ...]:
        """Stages, a sign for each, and a number for their margin, start and end, which makes one product.

        Where few would, each is added at its start and taken away at its end, with others that do the same there.
        """
        last, places = len(ranks), len(ranks) + 1
        margins, starts, ends = self._margin[self._term[stages]] * places, ranks[self._player[stages]], ends[stages]
        spans = (margins + starts) * places + ends
        few = np.flatnonzero((np.bincount(spans)[spans] < FEWEST_APART + CELLS_A_CALL // cases) & (ends < last))
        spans[few] += last - ends[few]
        spans = np.append(spans, (margins[few] + ends[few]) * places + last)
        # Small integers are sorted by radix.
        order = spans.astype(np.min_scalar_type(self._margins * places**2)).argsort(kind="stable")
        return np.append(stages, stages[few])[order], 1 - 2 * (order >= len(stages)).view(np.int8), spans[order]


def _runs(rows: np.ndarray, stages: np.ndarray, keys: np.ndarray, cases: int) -> list[tuple[int, Any, Any]]:
    """For each run of stages with one key: that key, their `rows`, and they themselves."""
    ends, most = [*np.flatnonzero(np.diff(keys, prepend=-1)).tolist(), len(keys)], max(1, CELLS_AT_ONCE // cases)
    runs = (slice(at, min(at + most, end)) for start, end in pairwise(ends) for at in range(start, end, most))
    return [(int(keys[run.start]), rows[:, run].copy(), stages[run]) for run in runs]


def _all_of(taken: np.ndarray, nodes: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """As bitwise_and.reduceat, which is slow for runs as short as these."""
    met, lengths = taken[nodes[starts]], np.diff(starts, append=len(nodes))
    for further in range(1, lengths.max(initial=0)):
        longer = np.flatnonzero(lengths > further)
        met[longer] &= taken[nodes[starts[longer] + further]]
    return met


def _unpacked(rows: np.ndarray) -> np.ndarray:
    """`ROWS` by numbers, from numbers with a bit for each row."""
    by_byte = np.ascontiguousarray(rows.view(np.uint8).reshape(-1, ROWS // 8).T)
    return (by_byte[:, None] & BITS != 0).reshape(ROWS, -1).view(np.int8)
