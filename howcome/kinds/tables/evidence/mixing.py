"""Predictions for rows that are put together from other rows: each of the card's columns from a donor of its own."""

import weakref
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from howcome.evidence.budget import Pacer
from howcome.kinds.tables.evidence.encoding import Encoding
from howcome.kinds.tables.evidence.forests import KnownLeaves, trees_of
from howcome.kinds.tables.evidence.trees.ensemble import Ensemble
from howcome.kinds.tables.evidence.trees.masks import Masked
from howcome.kinds.tables.evidence.trees.reading import Unreadable
from howcome.kinds.tables.model.model import TableModel
from howcome.kinds.tables.model.predictor import ModelFailed

CELLS_A_CALL = 1_000_000
PROBE_PAIRS = 48
PROBE_MIXES = 4
TREE_PROBE_ROWS = 500
TREE_CHECK_ROWS = 200
MOST_LEAVES = 10_000_000
LAST_DIGITS = 1e-12
CONSTANT = -1
OF_TREES = ("boosting", "forest", "tree")


@dataclass(frozen=True, eq=False)
class Donors:
    """Rows to take values from."""

    parts: tuple[tuple[pd.DataFrame, slice], ...]
    encoded: np.ndarray | None = None
    """The same after the model's preprocessing, where mixing them there is known to give the same results."""
    bins: np.ndarray | None = None
    """The same as `trees` see them, where those are known to give the same results."""
    trees: Ensemble | None = None

    def __len__(self) -> int:
        return sum(rows.stop - rows.start for _, rows in self.parts)

    def __add__(self, other: "Donors") -> "Donors":
        if self.encoded is None or other.encoded is None:
            return Donors(self.parts + other.parts)
        bins = None if self.bins is None or other.bins is None else np.hstack([self.bins, other.bins])
        return Donors(self.parts + other.parts, np.hstack([self.encoded, other.encoded]), bins, self.trees)

    def without_trees(self) -> "Donors":
        return Donors(self.parts, self.encoded)

    def row(self, at: int) -> "Donors":
        encoded, bins = (None if cells is None else cells[:, at : at + 1] for cells in (self.encoded, self.bins))
        for frame, rows in self.parts:
            if at < rows.stop - rows.start:
                return Donors(((frame, slice(rows.start + at, rows.start + at + 1)),), encoded, bins, self.trees)
            at -= rows.stop - rows.start
        raise IndexError(at)

    @cached_property
    def frame(self) -> pd.DataFrame:
        return pd.concat([frame.iloc[rows] for frame, rows in self.parts], ignore_index=True)

    @cached_property
    def masked(self) -> Masked:
        assert self.trees is not None and self.bins is not None
        return self.trees.masks.of(self.bins)


class Mixer:
    def __init__(self, model: TableModel, sample: pd.DataFrame, outputs: np.ndarray) -> None:
        """`outputs` are the model's for `sample`."""
        self._model = weakref.proxy(model)
        self._pacer, self._sample_outputs = Pacer(), outputs
        position = {key: at for at, key in enumerate(model.card.columns)}
        self._players = len(position)
        self._player_of = [position[model.card.owner[name]] for name in sample]
        self._encoding: Encoding | None = None
        self.trees: Ensemble | None = None
        self.why_no_trees = "what comes before them can't be taken a column at a time"
        self.is_used = np.ones(self._players, dtype=bool)
        """False for a column that no tree splits on."""
        self.sample = Donors(((sample, slice(0, len(sample))),))
        # Anything may go wrong inside another library's preprocessing. The whole model is then used instead.
        with suppress(Exception):
            self._probe(Encoding(model.estimator, sample))
        if self._encoding is not None and model.mechanism in OF_TREES:
            try:
                self._probe_trees(self._encoding)
            except Exception as error:
                self.why_no_trees = str(error) if isinstance(error, Unreadable) else "they can't be read"

    def donors(self, frame: pd.DataFrame) -> Donors:
        donors = self.encoded(frame)
        if self.trees is not None and donors.encoded is not None:
            # Donors need not be rows that the model takes as they are.
            with suppress(ModelFailed):
                return self.with_trees(donors, self.own_outputs(donors))
        return donors

    def encoded(self, frame: pd.DataFrame) -> Donors:
        """Donors whose mixes the model's own library predicts."""
        parts = ((frame, slice(0, len(frame))),)
        if self._encoding is not None:
            with suppress(Exception):
                encoded = self._encoding.encode(frame)
                # An encoded column that never varied in the sample has no known owner.
                if _same(encoded[self._constant], self._encoding.sample[self._constant, :1]).all():
                    return Donors(parts, encoded)
        return Donors(parts)

    def with_trees(self, donors: Donors, outputs: np.ndarray) -> Donors:
        """If the trees give these outputs. A new row may hold a kind of value that the probe never saw."""
        if self.trees is None or donors.encoded is None:
            return donors
        bins = self.trees.bins(donors.encoded)
        return Donors(donors.parts, donors.encoded, bins, self.trees) if self.trees.gives(bins, outputs) else donors

    def predict(self, donors: Donors, picks: np.ndarray) -> np.ndarray:
        """The model's outputs for rows that take column `j` from the donor `picks[j, row]`."""
        if not picks.shape[1]:
            return np.empty((0, len(self._model.classes) or 1))
        width = len(self._player_of if donors.encoded is None else donors.encoded)
        most = max(1, CELLS_A_CALL // width)
        return self._pacer.run(lambda rows: self._predict(donors, picks[:, rows]), picks.shape[1], most)

    def is_sure_of(self, donors: Donors) -> bool:
        """Whether, without the trees, `predict` is the model's own by construction, and not just on the probe."""
        return donors.encoded is None or (self._encoding is not None and self._encoding.by_column)

    def own_outputs(self, donors: Donors) -> np.ndarray:
        """For the donors as they are, from the model's library, and so to its last digit."""
        return self.predict(donors.without_trees(), np.tile(np.arange(len(donors)), (self._players, 1)))

    def outputs(self, frame: pd.DataFrame, were: np.ndarray | None = None) -> np.ndarray:
        """As the model's own `predict`, to within `LAST_DIGITS`, and for many rows sooner.

        `were` has, for changed rows of the sample, their positions in it.
        """
        step = max(1, CELLS_A_CALL // len(self._player_of))
        parts = (slice(start, start + step) for start in range(0, len(frame), step))
        return np.vstack([self._outputs(frame.iloc[part], None if were is None else were[part]) for part in parts])

    def _outputs(self, frame: pd.DataFrame, were: np.ndarray | None) -> np.ndarray:
        donors = self.encoded(frame)
        if donors.encoded is None or not self.is_sure_of(donors):
            return self._model.predict(frame)
        if self.trees is not None and self._trees_serve_for_results:
            outputs = self.trees.outputs(self.trees.bins(donors.encoded))
            checked = self._worth_checking(donors.encoded, outputs)
            own = self.predict(donors, np.tile(checked, (self._players, 1)))
            if _to_the_last_digits(outputs[checked], own):
                outputs[checked] = own
                return outputs
        if were is not None and self._known_leaves:
            return self._known_leaves.outputs(donors.encoded.T, were)
        return self.own_outputs(donors)

    @cached_property
    def _known_leaves(self) -> KnownLeaves | None:
        if self._encoding is None or self._encoding.branches[1:]:
            return None
        trees = trees_of(self._encoding.branches[0][0].last)
        return KnownLeaves(trees, self._encoding.sample.T) if 0 < len(trees) * len(self.sample) <= MOST_LEAVES else None

    @cached_property
    def _trees_serve_for_results(self) -> bool:
        """They don't for XGBoost, which adds up in single precision."""
        if self.trees is None or self.sample.bins is None or not self.trees.is_quicker:
            return False
        return _to_the_last_digits(self.trees.outputs(self.sample.bins), self._sample_outputs)

    def _worth_checking(self, encoded: np.ndarray, outputs: np.ndarray) -> np.ndarray:
        """Rows from all over, one with each kind of gap, and any that is on the edge of a decision."""
        tilt, decide = LAST_DIGITS * np.arange(outputs.shape[1]), self._model.decide
        chosen = decide(outputs + tilt) != decide(outputs - tilt)
        chosen[:: len(chosen) // TREE_CHECK_ROWS + 1] = chosen[np.isnan(encoded).argmax(axis=1)] = True
        return np.flatnonzero(chosen)

    def frame(self, donors: Donors, picks: np.ndarray) -> pd.DataFrame:
        columns: dict[Any, pd.Series] = {}
        for (name, column), player in zip(donors.frame.items(), self._player_of, strict=True):
            columns[name] = pd.Series(column.array.take(picks[player]), dtype=column.dtype, copy=False)
        return pd.DataFrame(columns, copy=False)

    def goes_by_trees(self, donors: Donors) -> bool:
        return self.trees is not None and self.trees.is_quicker and donors.bins is not None

    def _predict(self, donors: Donors, picks: np.ndarray) -> np.ndarray:
        if self.trees is not None and self.goes_by_trees(donors):
            return self.trees.predict(donors.masked, picks)
        if self._encoding is not None and donors.encoded is not None:
            # Where this fails, the whole model fails too, and says how.
            with suppress(Exception):
                outputs = self._encoding.predict(self._mixed(donors.encoded, picks))
                if np.isfinite(outputs).all():
                    return outputs
        return self._model.predict(self.frame(donors, picks))

    def _mixed(self, encoded: np.ndarray, picks: np.ndarray) -> np.ndarray:
        mixed = np.empty((len(encoded), picks.shape[1]))
        for player, block in self._blocks:
            encoded[block].take(picks[player], axis=1, out=mixed[block], mode="clip")
        return mixed

    def _probe(self, encoding: Encoding) -> None:
        """Takes up the encoding if each encoded column depends on one column alone, and it predicts as the model does.

        Pairs of rows are chosen so that every encoded column differs within one. Each pair is mixed once for each
        binary digit of the columns' numbers, so that the mixes that move an encoded column spell its owner's number.
        """
        rng = np.random.default_rng(0)
        sample = encoding.sample
        first, second = _telling_pairs(sample, rng)
        digits = np.arange(self._players.bit_length())
        spelling = (np.arange(1, self._players + 1) >> digits[:, None] & 1).astype(bool)
        mixes = np.vstack([spelling, ~spelling, rng.random((PROBE_MIXES, self._players)) < 0.5])
        picks = (first + mixes.T[:, :, None] * (second - first)).reshape(self._players, -1)
        frame = self.frame(self.sample, picks)
        encoded = encoding.encode(frame)
        moved = ~_same(encoded.reshape(len(sample), len(mixes), -1), sample[:, None, first]).all(axis=2)
        owners = np.take(moved, digits, axis=1) @ (1 << digits) - 1
        starts = np.flatnonzero(np.diff(owners, prepend=CONSTANT - 1))
        self._blocks = [(owners[a], slice(a, b)) for a, b in zip(starts, [*starts[1:], len(owners)], strict=True)]
        self._owners, self._constant = owners, owners == CONSTANT
        if owners.max() >= self._players or not _same(self._mixed(sample, picks), encoded).all():
            return
        some = rng.permutation(len(frame))[: 2 * PROBE_PAIRS]
        quick, whole = encoding.predict(encoded[:, some]), self._model.predict(frame.iloc[some])
        if quick.shape == whole.shape and np.allclose(quick, whole, rtol=1e-9, atol=1e-12):
            self._encoding = encoding
            self.sample = Donors(self.sample.parts, sample)

    def _probe_trees(self, encoding: Encoding) -> None:
        """Takes up the model's trees if they give its results, on all the rows of the sample and on mixes of them."""
        rng, sample = np.random.default_rng(0), encoding.sample
        picks = rng.integers(sample.shape[1], size=(self._players, TREE_PROBE_ROWS))
        picks[:, ::2] = picks[0, ::2]
        encoded = np.hstack([self._mixed(sample, picks), sample[:, np.unique(np.isnan(sample).argmax(axis=1))]])
        trees = Ensemble(encoding, self._owners, encoded, encoding.predict(encoded))
        trees.require(bins := trees.bins(sample), self._sample_outputs)
        self.trees = trees
        self.is_used = np.isin(np.arange(self._players), self.trees.players)
        self.sample = Donors(self.sample.parts, sample, bins, trees)


def _telling_pairs(encoded: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Random pairs of rows, and one more for each encoded column that those leave unmoved."""
    pairs = rng.integers(encoded.shape[1], size=(2, PROBE_PAIRS))
    unmoved = encoded[_same(encoded[:, pairs[0]], encoded[:, pairs[1]]).all(axis=1)]
    others = np.unique(_same(unmoved, unmoved[:, :1]).argmin(axis=1))
    return np.hstack([pairs, [np.zeros_like(others), others]])


def _to_the_last_digits(ours: np.ndarray, theirs: np.ndarray) -> bool:
    return bool(np.abs(ours - theirs).max() <= LAST_DIGITS * np.abs(theirs).max())


def _same(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    return (one == other) | ((one != one) & (other != other))
