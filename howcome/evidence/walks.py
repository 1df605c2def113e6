"""Walks from a background to a case, one player at a time, in a random order and then in its reverse.

The pair of orders is exact for whatever one or two players do. Arrays are players by walks.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from typing import Any, TypeVar

import numpy as np

from howcome.evidence.scales import Scale

CELLS_AT_ONCE = 4_000_000
CELLS_TOGETHER = 500_000

Value = Callable[[np.ndarray, np.ndarray], np.ndarray]
"""From positions and their coalitions (players by positions): the value with each coalition switched to the case."""

Found = TypeVar("Found")
Asked = tuple[np.ndarray, np.ndarray]
Asking = Generator[Asked, np.ndarray, Found]
"""Work that yields what it would hand to a `Value` and is sent the answer, so that many can share one call."""


def answered(work: Asking[Found], value: Value) -> Found:
    return answered_together([work], lambda asked: [value(*asked[0])])[0]


def answered_together(
    works: Sequence[Asking[Found]], values: Callable[[dict[int, Asked]], Iterable[np.ndarray]]
) -> list[Found]:
    """`values` is given what several works ask, by their positions, and answers each."""
    found: dict[int, Found] = {}
    ready: deque[tuple[int, Any]] = deque((at, None) for at in range(len(works)))
    while ready:
        asked, cells = {}, 0
        while ready and cells < CELLS_TOGETHER:
            at, answer = ready.popleft()
            try:
                asked[at] = works[at].send(answer)
                cells += asked[at][1].size
            except StopIteration as end:
                found[at] = end.value
        if asked:
            ready.extend(zip(asked, values(asked), strict=True))
    return [found[at] for at in range(len(works))]


class Walks:
    def __init__(
        self,
        ends: tuple[np.ndarray, np.ndarray],
        differs: np.ndarray,
        lots: np.ndarray,
        measured: np.ndarray | bool = True,
    ) -> None:
        """`ends` are each walk's values with none and all switched, and `lots`, below 1, put its players in order.

        Only `measured` players' steps are paid for.
        """
        players, self._count = differs.shape
        lengths = differs.sum(axis=0)
        ranks = np.where(differs, lots, 2).argsort(axis=0).argsort(axis=0)
        self._ranks = np.hstack([ranks, np.where(differs, lengths - 1 - ranks, ranks)]).astype(np.int32)
        self._lengths = np.tile(lengths, 2)
        self._measured = np.tile(measured & differs, 2)
        self._player, self._walk = np.nonzero(self._measured)
        self._rank = self._ranks[self._player, self._walk]
        every = np.arange(2 * self._count)
        self._values = np.zeros((len(every), players + 1))
        """For each walk, by the number of players switched."""
        self._values[:, 0], self._values[every, self._lengths] = np.tile(ends, 2)
        needed = np.zeros(self._values.shape, dtype=bool)
        needed[self._walk, self._rank] = needed[self._walk, self._rank + 1] = True
        needed[:, 0] = needed[every, self._lengths] = False
        self._needed, self.rows = needed, int(needed.sum())

    def steps(self, positions: np.ndarray) -> Asking[np.ndarray]:
        """`positions` has what to ask about for each walk."""
        for walks, switched, coalitions in self._stops(self._needed):
            self._values[walks, switched] = yield positions[walks % self._count], coalitions
        steps = self._values[self._walk, self._rank + 1] - self._values[self._walk, self._rank]
        return without_rounding_noise(self._averaged(steps), self._values)

    def luck(self, scale: Scale, rises: np.ndarray) -> np.ndarray:
        """How much of each step is owed to the place in the order that its player happened to get.

        A probability moves far where it is near a half, and hardly at all near 0 or 1. Given a guess at each player's
        rise in log-odds, this is the step that it would make at its own place, less the mean over all measured places.
        Places are weighted so that each stands for the same distribution of coalitions. So it averages zero, whatever
        the guess.
        """
        if scale.bounds is None:
            return np.zeros(rises.shape)
        shares = scale.shares(self._values).clip(1e-5, 1 - 1e-5).astype(np.float32)
        with np.errstate(divide="ignore", over="ignore"):
            stiffness = np.tile(1 / np.expm1(rises.clip(-8, 8)), 2).astype(np.float32)
        after = (self._rank + 1) / (self._lengths[self._walk] + 1)
        weights = np.zeros(shares.shape, dtype=np.float32)
        weights[self._walk, self._rank] = 1 - after
        weights[self._walk, self._rank + 1] += after
        weights *= shares * (1 - shares) / self._measured.sum(axis=0).clip(min=1)[:, None]
        # Switching a player on at a share s moves it by s(1-s) / (stiffness + s). Switching it off, swap s and 1-s.
        anywhere = np.zeros(stiffness.shape)
        for walks, switched, coalitions in self._stops(weights > 0):
            share = shares[walks, switched]
            moves = coalitions * (1 - 2 * share)
            moves += share
            moves += stiffness.take(walks, axis=1)
            np.divide(weights[walks, switched], moves, out=moves)
            starts = np.flatnonzero(np.diff(walks, prepend=-1))
            anywhere[:, walks[starts]] += np.add.reduceat(moves, starts, axis=1)
        own, off, on = stiffness[self._measured], shares[self._walk, self._rank], shares[self._walk, self._rank + 1]
        here = (1 - after) * off * (1 - off) / (own + off) + after * on * (1 - on) / (own + (1 - on))
        return self._averaged(here - anywhere[self._measured]) * (scale.bounds[1] - scale.bounds[0])

    def _stops(self, wanted: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
        """In batches: the walks, the numbers of players switched, and the coalitions."""
        walks, switched = np.nonzero(wanted)
        step = max(1, CELLS_AT_ONCE // len(self._ranks))
        for start in range(0, len(walks), step):
            some, counts = walks[start : start + step], switched[start : start + step]
            yield some, counts, self._ranks.take(some, axis=1) < counts.astype(np.int32)

    def _averaged(self, by_step: np.ndarray) -> np.ndarray:
        both = np.zeros(self._ranks.shape)
        both[self._measured] = by_step
        return (both[:, : self._count] + both[:, self._count :]) / 2


def without_rounding_noise(sizes: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Matrix routines round a row by its place in the batch, which must not give an ignored column an effect."""
    return np.where(np.abs(sizes) <= 1e-13 * np.abs(values).max(), 0.0, sizes)
