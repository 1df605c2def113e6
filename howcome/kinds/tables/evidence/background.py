"""The rows that a case is compared with, and what is worked out about them once for each model."""

import hashlib
import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial, wraps
from math import prod
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from howcome.core.case import Case, Cell
from howcome.core.errors import HowcomeError, NotFound, suggest
from howcome.core.evidence import Result
from howcome.evidence.walks import Asked
from howcome.kinds.tables.evidence.curves import Curves
from howcome.kinds.tables.evidence.mixing import LAST_DIGITS, OF_TREES, Donors, Mixer
from howcome.kinds.tables.model.model import TableModel

FEWEST_ROWS = 3000
MOST_CELLS = 200_000
FEWEST_SORTED = 300
FEWEST_BY_MIXER = 2000
QUICKER_THAN_SORTING = ("linear", "neural network")
MISSING = -1
UNSEEN = -2

Kept = TypeVar("Kept")


def per_model(build: Callable[[TableModel], Kept]) -> Callable[[TableModel], Kept]:
    """As `per_table`, of the table as it was added. It outlasts posts, and knows nothing of posted rows."""
    get = per_table(build)
    return wraps(build)(lambda model: get(model.as_added))


def per_table(build: Callable[[TableModel], Kept]) -> Callable[[TableModel], Kept]:
    """Keeps what `build` makes for as long as the model lives. That must hold no strong reference to the model."""
    kept: weakref.WeakKeyDictionary[TableModel, Kept] = weakref.WeakKeyDictionary()

    @wraps(build)
    def get(model: TableModel) -> Kept:
        if model not in kept:
            kept[model] = build(model)
        return kept[model]

    return get


def seeded(*about: object) -> np.random.Generator:
    """Never seed by the model's version, which hashes a pickle and so differs between machines."""
    return np.random.default_rng(int.from_bytes(hashlib.sha256(repr(about).encode()).digest()))


def cells_of(model: TableModel, case: Case) -> tuple[Cell, ...]:
    """A case's values in one spelling and order, to seed and look up its evidence by."""
    cells = (case.values.get(name) for name in model.card.owner)
    return tuple(int(cell) if isinstance(cell, float | bool) and cell % 1 == 0 else cell for cell in cells)


def target_weights(model: TableModel, towards: str | None, against: str | None = None) -> np.ndarray:
    """What to multiply a row of outputs by to get the number that is explained."""
    if not model.classes:
        return np.ones(1)
    for label in (towards, *([] if against is None else [against])):
        if label not in model.classes:
            raise NotFound(f'The model has no outcome "{label}". {suggest(str(label), model.classes)}')
    if towards == against:
        raise HowcomeError(f'"{towards}" can\'t be compared with itself. Name another outcome.')
    return np.array([(label == towards) - (label == against) for label in model.classes], dtype=float)


def spread_evenly(outputs: np.ndarray, count: int) -> np.ndarray:
    """The positions of `count` rows, or of all if there are fewer, whose outputs are spread as all rows' are."""
    count = min(count, len(outputs))
    order = np.argsort(outputs.argmax(axis=1) + outputs.max(axis=1), kind="stable")
    return order[((np.arange(count) + 0.5) * len(outputs) / count).astype(int)]


@dataclass(frozen=True)
class Placed:
    """Some rows among donors whose first rows are the background's."""

    donors: Donors
    rows: np.ndarray
    codes: np.ndarray
    """Columns by rows: equal to the background's code where the value is equal."""
    outputs: np.ndarray
    alike: np.ndarray
    """Columns by rows: a background row with the same value, or else a near one."""

    def only(self, some: Sequence[int] | np.ndarray) -> "Placed":
        return Placed(self.donors, self.rows[some], self.codes[:, some], self.outputs[some], self.alike[:, some])


class Background:
    """The table's distinct rows or, for a large table, those of an even sample of it."""

    def __init__(self, model: TableModel) -> None:
        self._model = weakref.proxy(model)
        self.keys = tuple(model.card.columns)
        self.mean = model.outputs.mean(axis=0)
        chosen = spread_evenly(model.outputs, max(FEWEST_ROWS, MOST_CELLS // len(self.keys)))
        self.unsampled = 1 / len(chosen) - 1 / len(model.table)
        """The variance of a mean over the sample, as a share of that of one row."""
        sample = model.table.iloc[chosen]
        self._levels = {name: pd.Index(column.dropna().unique()) for name, column in sample.items()}
        codes = self._codes(sample)
        _, distinct, copy_of, counts = np.unique(codes, True, True, True, axis=1)
        # Neighbours then predict alike, so that evenly spaced draws are stratified.
        order = np.lexsort(model.outputs[chosen[distinct]].T)
        self._row_of = np.full(len(model.table), MISSING, dtype=np.int32)
        self._row_of[chosen] = order.argsort()[copy_of.ravel()]
        rows = distinct[order]
        self.table = sample.iloc[rows]
        self.codes = np.ascontiguousarray(codes[:, rows])
        self.outputs = model.outputs[chosen[rows]]
        self.weights = counts[order] / len(chosen)
        self.mixer = Mixer(model, self.table, self.outputs)
        self.numbers = self._numbers(self.table)
        """Columns by rows. NaN for a missing value, and for any that is no number."""
        self._last_placed: tuple[tuple[Cell, ...], Placed | None] = (), None

    @cached_property
    def curves(self) -> Curves:
        return Curves(self.codes, self.numbers, self.weights, partial(self.predict, self.mixer.sample))

    def predict(self, donors: Donors, cases: np.ndarray, others: np.ndarray, coalitions: np.ndarray) -> np.ndarray:
        """The outputs for rows that take a coalition's columns from a case, and the rest from another donor."""
        return self.mixer.predict(donors, others + coalitions * (cases - others))

    def predict_cases(self, placed: Placed, asked: dict[int, Asked]) -> list[np.ndarray]:
        """As `predict` for each of some placed cases among the background's rows, in one call of the model."""
        picks, copies = zip(*(self._distinct(placed.only([at]), *own) for at, own in asked.items()), strict=True)
        outputs = self.mixer.predict(placed.donors, np.hstack(picks))
        parts = np.split(outputs, np.cumsum([own.shape[1] for own in picks[:-1]], dtype=int))
        return [part[copy_of] for part, copy_of in zip(parts, copies, strict=True)]

    def _distinct(self, placed: Placed, others: np.ndarray, coalitions: np.ndarray) -> tuple[np.ndarray, Any]:
        """On a narrow table many mixed rows are the same. The picks of those that differ, and which each row is."""
        if self._digits is None or len(others) < FEWEST_SORTED:
            return others + coalitions * (placed.rows - others), slice(None)
        digits, unseen = self._digits
        columns = np.arange(len(digits))[:, None]
        own = np.where(self.codes[columns, placed.alike] == placed.codes, digits[columns, placed.alike], unseen)
        numbers = np.where(coalitions, own, digits.take(others, axis=1)).sum(axis=0)
        _, first, copy_of = np.unique(numbers, return_index=True, return_inverse=True)
        return others[first] + coalitions.take(first, axis=1) * (placed.rows - others[first]), copy_of

    @cached_property
    def _digits(self) -> tuple[np.ndarray, np.ndarray] | None:
        """Columns by rows, such that a row's add up to a number of its own. Also each column's for any other value."""
        if self._model.mechanism in QUICKER_THAN_SORTING or self.mixer.goes_by_trees(self.mixer.sample):
            return None
        levels = [np.unique(codes, return_index=True, return_inverse=True)[1:] for codes in self.codes]
        counts = [len(first) for first, _ in levels]
        if prod(count + 1 for count in counts) >= 2**63:
            return None
        digits, unseen, worth = np.empty_like(self.codes), np.empty_like(self.codes[:, :1]), 1
        for player in np.argsort(counts)[::-1]:
            first, level = levels[player]
            digits[player] = worth * self.numbers[player, first].argsort().argsort()[level]
            unseen[player] = worth * counts[player]
            worth *= counts[player] + 1
        return digits, unseen

    def place_case(self, case: Case) -> Placed:
        stored = _position_of(self._model, case)
        if stored is not None and (row := self._row_of[stored]) != MISSING:
            return self.place_own(np.array([row]))
        # An answer places its case several times, and each would run the model's preprocessing.
        cells, (last_cells, placed) = cells_of(self._model, case), self._last_placed
        if placed is None or cells != last_cells:
            self._last_placed = cells, (placed := self.place(self._model.frame([case])))
        return placed

    def place_cases(self, cases: Sequence[Case]) -> Placed:
        if len(cases) == 1:
            return self.place_case(cases[0])
        stored = [_position_of(self._model, case) for case in cases]
        if None in stored:
            return self.place(self._model.frame(cases))
        if ((rows := self._row_of[np.array(stored)]) != MISSING).all():
            return self.place_own(rows)
        return self.place(self._model.table.iloc[stored], self._model.outputs[np.array(stored)])

    def rows_of(self, ids: pd.Index) -> np.ndarray | None:
        """These cases' positions here, if all have one."""
        stored = self._model.table.index.get_indexer(ids)
        rows = self._row_of[stored]
        return None if (stored == MISSING).any() or (rows == MISSING).any() else rows

    def differ(self, codes: np.ndarray, others: np.ndarray) -> np.ndarray:
        """Columns by rows: where a switch may change the output."""
        return ((codes != others) | (codes == UNSEEN)) & self.mixer.is_used[:, None]

    def place_own(self, rows: np.ndarray) -> Placed:
        alike = np.tile(rows, (len(self.keys), 1))
        return Placed(self.mixer.sample, rows, self.codes[:, rows], self.outputs[rows], alike)

    def place(self, frame: pd.DataFrame, outputs: np.ndarray | None = None) -> Placed:
        """`outputs` are the model's for these rows, where they are known."""
        new, rows, codes = self.mixer.encoded(frame), np.arange(len(frame)), self._codes(frame)
        outputs = self.mixer.own_outputs(new) if outputs is None else outputs
        new = self.mixer.with_trees(new, outputs)
        alike = np.empty(codes.shape, dtype=np.intp)
        for player, numbers in enumerate(self._numbers(frame)):
            by_code, order, known = self._in_order[player]
            alike[player] = order.take(np.searchsorted(known, codes[player] if by_code else numbers), mode="clip")
        return Placed(self.mixer.sample + new, len(self.table) + rows, codes, outputs, alike)

    @cached_property
    def _in_order(self) -> list[tuple[bool, np.ndarray, np.ndarray]]:
        """For each column: whether it goes by codes, for want of numbers; the rows in order; and their values."""
        columns = []
        for numbers, codes in zip(self.numbers, self.codes, strict=True):
            known = codes if (by_code := bool(np.isnan(numbers).all())) else numbers
            columns.append((by_code, order := known.argsort(kind="stable"), known[order]))
        return columns

    def place_group(self, rows: pd.DataFrame | None, most: int) -> tuple[Placed, np.ndarray]:
        """Up to `most` rows that stand for a group, or for the whole table, and the mean output of them all."""
        if rows is not None and rows.empty:
            raise HowcomeError("No rows match, so there is nothing to explain. Loosen the conditions.")
        if rows is None:
            if len(self._model.table) <= min(most, FEWEST_ROWS):
                return self.place_own(self._row_of[spread_evenly(self._model.outputs, most)]), self.mean
            return self.place_own(self.evenly(most)), self.mean
        rows = rows[self.table.columns]
        stored = self._model.table.index.get_indexer(rows.index)
        unchanged = (stored >= 0).all() and rows.equals(self._model.table.iloc[stored])
        outputs = self._model.outputs[stored] if unchanged else self._model.predict(rows)
        chosen = spread_evenly(outputs, most)
        if unchanged and ((own := self._row_of[stored[chosen]]) != MISSING).all():
            return self.place_own(own), outputs.mean(axis=0)
        return self.place(rows.iloc[chosen], outputs[chosen]), outputs.mean(axis=0)

    def evenly(self, count: int) -> np.ndarray:
        """Background rows, some perhaps repeated, that are spread as the table's rows are."""
        return np.searchsorted(self.weights.cumsum(), (np.arange(count) + 0.5) / count)

    def _codes(self, frame: pd.DataFrame) -> np.ndarray:
        codes = np.zeros((len(self.keys), len(frame)), dtype=np.int64)
        for player, names in enumerate(self._model.card.sources.values()):
            for name in names:
                found = self._levels[name].get_indexer(cells := frame[name].array)
                found[(found == MISSING) & ~pd.isna(cells)] = UNSEEN
                # A one-hot group's code is a hash of its columns'.
                codes[player] = codes[player] * 1_000_003 + found
        return codes

    def _numbers(self, frame: pd.DataFrame) -> np.ndarray:
        numbers = np.full((len(self.keys), len(frame)), np.nan)
        for player, names in enumerate(self._model.card.sources.values()):
            if len(names) == 1 and (column := frame[names[0]]).dtype.kind in "iuf":
                numbers[player] = column.to_numpy(dtype=float, na_value=np.nan)
        return np.where(np.isfinite(numbers), numbers, np.nan)


def _position_of(model: TableModel, case: Case) -> int | None:
    """In the table, unless the case is new or changed."""
    is_stored = model.has_case(case.id) and model.case(case.id).values == case.values
    return model.table.index.get_loc(case.id) if is_stored else None


@per_model
def background_of(model: TableModel) -> Background:
    return Background(model)


def outputs_of(model: TableModel, rows: pd.DataFrame, before: np.ndarray) -> np.ndarray:
    """As `model.predict`, for changed rows. One that the change doesn't move keeps its outputs from `before`."""
    if len(rows) < FEWEST_BY_MIXER or model.mechanism not in OF_TREES:
        return model.predict(rows)
    background = background_of(model)
    outputs = background.mixer.outputs(rows, background.rows_of(rows.index))
    return np.where(np.abs(outputs - before) <= LAST_DIGITS * np.abs(before).max(), before, outputs)


def result_of(model: TableModel, case: Case) -> Result:
    """As `model.result`, but with no call to the model for a case that is in the table."""
    if (stored := _position_of(model, case)) is not None:
        return model.result_from(model.outputs[stored])
    return model.result_from(background_of(model).place_case(case).outputs[0])
