"""The values that each column could be changed to, worked out once for each model."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd

from howcome.core.card import Card, Column
from howcome.core.case import Cell
from howcome.kinds.tables.evidence.background import background_of, per_model
from howcome.kinds.tables.evidence.grids import cells_for, round_values, tied_to
from howcome.kinds.tables.evidence.summaries import Summary, summaries
from howcome.kinds.tables.model.model import TableModel
from howcome.models.cells import as_cell, as_column

FEW_VALUES = 24
QUANTILES = 64
CROWDED = 3
EVEN_STEPS = 32
MOST_CATEGORIES = 100
STEPS_A_DEVIATION = 12
EXTREME_SHARE = 0.02


@dataclass(frozen=True)
class Choices:
    """What one of the card's columns could become."""

    cells: tuple[Cell, ...]
    """Numbers ascending, or categories from the commonest. For a one-hot group, the table column to set."""
    rarity: np.ndarray
    """From 0, for a value that is ordinary in the table, to 1."""
    numbers: np.ndarray | None = None
    deviation: float = 1
    extremes: np.ndarray | None = None
    """-1 for a number among the table's very lowest, 1 for one among its very highest, and else 0."""


class Options:
    def __init__(self, model: TableModel, *, private: bool) -> None:
        """With `private`, no choice says anything about fewer than ten people."""
        card, background = model.card, background_of(model)
        self.choices = [
            _choices(model, key, background.table, background.weights, summaries(model)[key] if private else None)
            if is_advisable(card, key)
            else Choices((), np.zeros(0))
            for key in card.columns
        ]
        count = max(1, *(len(choices.cells) for choices in self.choices))
        columns: dict[str, pd.Series] = {}
        for key, choices in zip(card.columns, self.choices, strict=True):
            for name in card.sources[key]:
                cells = [cells_for(model, key, cell)[name] for cell in choices.cells]
                own = model.table[name]
                column = as_column(cells, name, own.dtype) if cells else own.iloc[:1]
                columns[name] = column.iloc[np.arange(count) % len(column)].reset_index(drop=True)
        self.donors = background.mixer.donors(pd.DataFrame(columns)[model.table.columns])
        """Row `n` holds each column's choice number `n`."""


def options_of(model: TableModel, *, private: bool = False) -> Options:
    return (_private_options if private else _all_options)(model)


_all_options = per_model(partial(Options, private=False))
_private_options = per_model(partial(Options, private=True))


def round_numbers(numbers: np.ndarray, low: float, high: float, *, whole: bool) -> np.ndarray:
    """Round numbers across a range, closer together where the table's own values are."""
    quartiles = np.quantile(numbers, [0.25, 0.75])
    spread = min(numbers.std(), np.ptp(quartiles) or np.inf) or high - low
    step = _round_step(spread / STEPS_A_DEVIATION)
    step = max(step, 1) if whole else step
    coarse = max(step, _round_step((high - low) / EVEN_STEPS))
    quantiles = np.quantile(numbers, np.linspace(0, 1, QUANTILES))
    steps, cell, counts = np.unique((quantiles / step).round(), return_inverse=True, return_counts=True)
    # A model can tell values apart where many rows crowd within one step.
    fine = max(step / 10, 1 if whole else 0)
    dense = np.append(steps * step, (quantiles[counts[cell] > CROWDED] / fine).round() * fine)
    even = np.arange(np.ceil(low / coarse), np.floor(high / coarse) + 1) * coarse
    ends = np.ceil(low / step - 1e-9) * step, np.floor(high / step + 1e-9) * step
    spaced = np.concatenate([dense, even, ends]).clip(*ends)
    return np.unique([float(f"{number:.12g}") for number in spaced + 0.0])


def _round_step(most: float) -> float:
    """The largest of 1, 2 or 5 times a power of ten that is at most `most`."""
    power = 10.0 ** np.floor(np.log10(most))
    return float(power * max((digit for digit in (2, 5) if digit * power <= most), default=1))


def is_advisable(card: Card, key: str) -> bool:
    """Not a column that only follows others, nor one that would move a fixed column, other than its own recoding."""
    column = card.columns[key]
    moved = [column, *(card.columns[other] for other in tied_to(card, key) if other not in column.follows)]
    return key not in card.derived and column.kind not in ("date", "text") and not any(map(_is_fixed, moved))


def _is_fixed(column: Column) -> bool:
    return column.change == "never" or column.sensitive


def _choices(model: TableModel, key: str, sample: pd.DataFrame, weights: np.ndarray, told: Summary | None) -> Choices:
    """Given the column's summary, only those that anyone may be told."""
    card, column = model.card, model.card.columns[key]
    if column.kind == "one_hot":
        return _categories(_set_columns(card, key, sample, weights), told)
    own = sample[key]
    if own.dtype.kind not in "iuf" or column.kind in ("category", "yes_no"):
        return _categories(pd.Series(weights).groupby(own.array, observed=True, sort=False).sum(), told)
    numbers = own.to_numpy(dtype=float, na_value=np.nan)
    numbers = np.sort(numbers[np.isfinite(numbers) & (numbers != column.missing)])
    if not len(numbers) or numbers[0] == numbers[-1]:
        return Choices((), np.zeros(0))
    whole = column.whole or bool((numbers % 1 == 0).all())
    low, high = column.range if column.range and column.missing not in column.range else numbers[[0, -1]]
    values = np.unique(numbers)
    short = np.array([float(f"{value:.4g}") for value in values[: FEW_VALUES + 1]])
    if len(values) > FEW_VALUES or not (whole or np.allclose(values, short, rtol=1e-6, atol=0)):
        values = round_numbers(numbers, low, high, whole=whole)
    elif not whole:
        values = short
    values = values[(values >= low - 1e-6 * abs(low)) & (values <= high + 1e-6 * abs(high))]
    if told and not len(values := np.array(round_values(model, key), dtype=float)):
        return Choices((), np.zeros(0))
    below, above = np.searchsorted(numbers, values, "right"), len(numbers) - np.searchsorted(numbers, values)
    rarity = (1 - np.minimum(below, above) / len(numbers) / 0.05).clip(min=0)
    cells = tuple(int(value) if value.is_integer() else value for value in values.tolist())
    extremes = np.sign(below - above) * (np.minimum(below, above) < EXTREME_SHARE * len(numbers))
    return Choices(cells, rarity, values, float(numbers.std()), extremes)


def _set_columns(card: Card, key: str, sample: pd.DataFrame, weights: np.ndarray) -> pd.Series:
    """How often each of a one-hot group's columns is set, and under NaN how often none is, if that has a meaning."""
    flags = sample[list(card.sources[key])].fillna(0).astype(bool)
    shares = pd.Series(weights @ flags.to_numpy(), index=flags.columns.astype(object))
    if card.columns[key].otherwise:
        shares[np.nan] = weights @ ~flags.any(axis=1).to_numpy()
    return shares[shares > 0]


def _categories(shares: pd.Series, told: Summary | None) -> Choices:
    if told and told.ordered is None:
        shares = shares[np.array([as_cell(value) in told.commonest for value in shares.index], dtype=bool)]
    shares = shares.nlargest(MOST_CATEGORIES)
    rarity = (1 - shares.to_numpy() * len(shares) / 0.2).clip(min=0)
    return Choices(tuple(map(as_cell, shares.index)), rarity)
