"""What is usual in a model's table."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from howcome.core.card import value_key
from howcome.core.case import Cell
from howcome.kinds.tables.evidence.background import per_model
from howcome.kinds.tables.model.model import TableModel
from howcome.models.cells import as_cell

MOST_ROWS_SUMMARISED = 20_000
FEWEST_SHARING = 10
"""A rarer value, such as a name, may point to one person, so it is never offered as usual or as one to try."""


@dataclass(frozen=True)
class Summary:
    usual: Cell
    """The median number, or the commonest of any other values."""
    usual_share: float
    ordered: np.ndarray | None
    """The numbers in order. None where the column holds anything else."""
    commonest: tuple[Cell, ...] = ()
    seen: frozenset[str] = frozenset()

    @cached_property
    def step(self) -> float:
        """A round amount, about a tenth of the middle half's width. Figures that are multiples of it are nobody's."""
        numbers = np.zeros(1) if self.ordered is None or not len(self.ordered) else self.ordered
        inner = numbers[self._few : len(numbers) - self._few]
        width = float(np.ptp(np.quantile(inner, [0.25, 0.75])) or np.ptp(inner) or abs(inner[0]) or 1) / 10
        power = 10.0 ** np.floor(np.log10(width))
        step = float(power * max((digit for digit in (2, 5) if digit * power <= width), default=1))
        return step if (inner % 1).any() else max(step, 1.0)

    @cached_property
    def span(self) -> tuple[float, float] | None:
        """The range in round figures, without the ends that fewer than ten people reach. Anyone may be told it."""
        if self.ordered is None or not len(self.ordered):
            return None
        return self._rounded(self.ordered[self._few]), self._rounded(self.ordered[-1 - self._few])

    def rounded(self, value: Cell) -> Cell:
        """One of the table's numbers as anyone may be told it: within `span`, and round unless many share it."""
        if self.span is None or not isinstance(value, int | float):
            return value
        return self._rounded(min(max(value, self.span[0]), self.span[1]))

    def _rounded(self, number: float) -> float:
        assert self.ordered is not None
        if self.ordered.searchsorted(number, "right") - self.ordered.searchsorted(number) < FEWEST_SHARING:
            number = float(f"{round(number / self.step) * self.step:.12g}")
        return int(number) if number % 1 == 0 else float(number)

    @property
    def _few(self) -> int:
        """How many at each end of `ordered` are too few to be told of."""
        return 0 if self.ordered is None else max(0, min(FEWEST_SHARING - 1, (len(self.ordered) - 1) // 2))

    def percentile(self, value: Cell) -> float | None:
        if self.ordered is None or not len(self.ordered) or not isinstance(value, int | float):
            return None
        ends = self.ordered.searchsorted(value, "left"), self.ordered.searchsorted(value, "right")
        return float(sum(ends) / 2 / len(self.ordered))

    def has_seen(self, value: Cell) -> bool:
        return value is None or self.ordered is not None or value_key(value) in self.seen


@per_model
def summaries(model: TableModel) -> dict[str, Summary]:
    """By the keys of the card's columns."""
    return {key: _summarise(model, key) for key in model.card.columns}


def values_of(model: TableModel, key: str, table: pd.DataFrame | None = None) -> pd.Series:
    """One of the card's columns for every row. For a one-hot group, the name of the table column that is set."""
    if model.card.all_columns[key].kind != "one_hot":
        return given_values(model, key, table)
    source = model.unused if key in model.card.unused else model.table if table is None else table
    flags = source[list(model.card.all_columns[key].values)].fillna(0).astype(bool)
    return flags.idxmax(axis=1).where(flags.any(axis=1))


def given_values(model: TableModel, name: str, table: pd.DataFrame | None = None) -> pd.Series:
    """A table column, with NaN for the value that its card says stands for a missing one."""
    card = model.card
    values = (model.unused if name in card.unused else model.table if table is None else table)[name]
    missing = card.all_columns[card.owner.get(name, name)].missing
    return values if missing is None else values.mask(values == missing)


def _summarise(model: TableModel, key: str) -> Summary:
    kind, values = model.card.columns[key].kind, values_of(model, key)
    if kind in ("number", "count"):
        ordered = np.sort(values.iloc[:: len(values) // MOST_ROWS_SUMMARISED + 1].dropna().to_numpy(dtype=float))
        if not len(ordered):
            return Summary(None, 0.0, ordered)
        middle = float(ordered[(len(ordered) - 1) // 2])
        return Summary(int(middle) if middle.is_integer() else middle, float(np.mean(ordered == middle)), ordered)
    counts = values.value_counts(dropna=kind != "one_hot")
    commonest = tuple(map(as_cell, counts.index[counts >= min(FEWEST_SHARING, max(2, len(values) / 10))]))
    seen = frozenset(value_key(as_cell(value)) for value in counts.index[counts > 0]) if kind != "text" else frozenset()
    usual, share = (commonest[0], float(counts.max() / len(values))) if commonest else (None, 0.0)
    return Summary(usual, share, None, commonest, seen)
