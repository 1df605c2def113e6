"""Moves the columns that are functions of others along with a change: a degree's number, an hour's sine, a ratio."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd

from howcome.core.card import Card
from howcome.core.case import Cell
from howcome.models.cells import as_cell

MOST_DECIMALS = 6
SHARE_THAT_MAY_MISS = 0.005

Rule = Callable[[pd.DataFrame], np.ndarray]
"""From the sources' values, those of the column that follows them."""


class Ties:
    """The card says which column follows which, and the table says how."""

    def __init__(self, card: Card, table: pd.DataFrame) -> None:
        self._card, self._table = card, table
        self._follows = {key: column.follows for key, column in card.columns.items() if column.follows}
        self._rule = lru_cache(maxsize=None)(self._fitted)

    def moved(self, before: pd.DataFrame, after: pd.DataFrame) -> pd.DataFrame:
        """`after`, in which each column follows its sources wherever those differ from `before` and it doesn't.

        `before` has one row, or as many as `after`.
        """
        if not self._follows:
            return after
        keys = {*self._follows, *(source for sources in self._follows.values() for source in sources)}
        now = {key: values_of(self._card, key, after) for key in keys}
        differs = {key: _differs(values_of(self._card, key, before), now[key]) for key in keys}
        for _ in self._follows:  # A column that has moved may be the source of another.
            waiting = {
                key: rows
                for key, sources in self._follows.items()
                if (rows := np.any([differs[source] for source in sources], axis=0) & ~differs[key]).any()
            }
            if not waiting:
                break
            for key, rows in waiting.items():
                new = self._rule(key)(pd.DataFrame({source: now[source][rows] for source in self._follows[key]}))
                now[key] = now[key].astype(object)
                now[key][rows] = np.where(
                    pd.isna(new) & (self._card.columns[key].kind != "one_hot"), now[key][rows], new
                )
                differs[key] = differs[key] | rows
                after = after.assign(**self._as_columns(key, now[key], after))
        return after

    def changes(self, values: Mapping[str, Cell], changed: Mapping[str, Cell]) -> dict[str, Cell]:
        """For one case, the new values of the table columns that move along with `changed`."""
        if not self._follows:
            return {}
        asked = {**values, **changed}
        row = self.moved(pd.DataFrame([values], dtype=object), pd.DataFrame([asked], dtype=object)).iloc[0]
        names = (name for key in self._follows for name in self._card.sources[key])
        return {name: cell for name in names if (cell := as_cell(row[name])) != asked[name]}

    def _as_columns(self, key: str, values: np.ndarray, like: pd.DataFrame) -> dict[str, pd.Series]:
        if self._card.columns[key].kind == "one_hot":
            columns = {source: values == source for source in self._card.sources[key]}
        else:
            columns = {key: values}
        return {name: pd.Series(cells, like.index).astype(like[name].dtype) for name, cells in columns.items()}

    def _fitted(self, key: str) -> Rule:
        sources = pd.DataFrame({source: values_of(self._card, source, self._table) for source in self._follows[key]})
        own = values_of(self._card, key, self._table)
        are_numbers = all(self._card.columns[each].range for each in (key, *self._follows[key]))
        formula = fitted_formula(sources.to_numpy(dtype=float), own.astype(float)) if are_numbers else None
        if formula:
            return lambda rows: formula(rows.to_numpy(dtype=float))
        return _looked_up(sources, own, between=are_numbers)


def values_of(card: Card, key: str, rows: pd.DataFrame) -> np.ndarray:
    """For a one-hot group, the name of the column that is set."""
    if card.columns[key].kind != "one_hot":
        return rows[key].to_numpy(na_value=np.nan) if rows[key].hasnans else rows[key].to_numpy()
    flags = rows[list(card.sources[key])].to_numpy(dtype=bool)
    return np.array([*card.sources[key], None], dtype=object)[np.where(flags.any(axis=1), flags.argmax(axis=1), -1)]


def _differs(old: np.ndarray, new: np.ndarray) -> np.ndarray:
    return np.asarray(old != new, dtype=bool) & ~(pd.isna(old) & pd.isna(new))


def _looked_up(sources: pd.DataFrame, own: np.ndarray, *, between: bool) -> Rule:
    """The table's own value. For a number that it lacks, the nearest one's, or one `between` its neighbours'."""
    seen = sources.assign(**{"": own}).drop_duplicates(list(sources))
    if sources.shape[1] > 1 or sources.dtypes.iloc[0].kind not in "iuf":
        known = dict(zip(_keys(seen[list(sources)]), seen[""], strict=True))
        return lambda rows: np.array([known.get(key) for key in _keys(rows)], dtype=object)
    seen = seen.dropna(subset=list(sources)).sort_values(list(sources))
    at, values = seen.iloc[:, 0].to_numpy(dtype=float), seen[""].to_numpy()
    if between and (decimals := decimals_of(values.astype(float))) > 0:
        return lambda rows: np.interp(rows.iloc[:, 0].to_numpy(dtype=float), at, values.astype(float)).round(decimals)
    halfway = (at[1:] + at[:-1]) / 2

    def nearest(rows: pd.DataFrame) -> np.ndarray:
        given = rows.iloc[:, 0].to_numpy(dtype=float)
        return np.where(np.isnan(given), np.nan, values.astype(object)[halfway.searchsorted(given)])

    return nearest


def _keys(rows: pd.DataFrame) -> list[tuple[Cell, ...]]:
    return [tuple(map(as_cell, row)) for row in rows.itertuples(index=False)]


@dataclass(frozen=True)
class Formula:
    """A weighted sum or a product of powers, rounded as the column is."""

    weights: np.ndarray
    constant: float
    form: str
    decimals: int

    def __call__(self, sources: np.ndarray) -> np.ndarray:
        with np.errstate(all="ignore"):
            if self.form == "product":
                exact = np.exp(self.constant) * np.prod(sources**self.weights, axis=1)
            else:
                exact = TERMS[self.form](sources) @ self.weights + self.constant
        return np.where(np.isfinite(exact), exact.round(self.decimals), np.nan)


TERMS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "sum": np.asarray,
    "product": np.log,
    "log": np.log,
    "log1p": np.log1p,
}


def fitted_formula(sources: np.ndarray, own: np.ndarray) -> Formula | None:
    """The formula that gives a column from its sources, but for rounding, if there is one."""
    given = np.isfinite(own) & np.isfinite(sources).all(axis=1)
    sources, own = sources[given], own[given]
    decimals = decimals_of(own)
    for form in list(TERMS)[: 2 if sources.shape[1] > 1 else None]:
        with np.errstate(all="ignore"):
            terms, wanted = TERMS[form](sources), np.log(own) if form == "product" else own
        rows = np.isfinite(terms).all(axis=1) & np.isfinite(wanted)
        if rows.sum() < max(len(own) / 2, 5 * (sources.shape[1] + 1)):
            continue
        # Rounding moves the logarithm of a small number further.
        trust = own[rows] if form == "product" else np.ones(rows.sum())
        design = np.column_stack([terms[rows], np.ones(rows.sum())])
        *fitted, constant = np.linalg.lstsq(design * trust[:, None], wanted[rows] * trust, rcond=None)[0]
        halves = np.round(np.array(fitted) * 2) / 2
        weights = halves if form == "product" or np.allclose(halves, fitted, rtol=1e-3, atol=0) else np.array(fitted)
        constant = np.average(wanted[rows] - terms[rows] @ weights, weights=trust**2)
        formula = Formula(weights, float(constant), form, decimals)
        allowed = min(1.01 * 10.0**-decimals, own.std() / 10) + 1e-6 * np.abs(own)
        if np.mean(~(np.abs(formula(sources) - own) <= allowed)) <= SHARE_THAT_MAY_MISS:
            return formula
    return None


def decimals_of(numbers: np.ndarray | Sequence[float]) -> int:
    numbers = np.asarray(numbers)[np.isfinite(numbers)]
    fitting = (
        places for places in range(MOST_DECIMALS) if np.allclose(numbers, numbers.round(places), rtol=0, atol=1e-9)
    )
    return next(fitting, 2 * MOST_DECIMALS)
