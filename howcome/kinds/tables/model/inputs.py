"""Makes a user's table into the rows that their model was fitted on."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

import numpy as np
import pandas as pd

from howcome.core.card import spelling
from howcome.core.errors import MOST_OPTIONS_LISTED, HowcomeError, suggest
from howcome.kinds.tables.model.preparation import Dummies, dummied
from howcome.models.cells import as_cell, is_text, name_key
from howcome.models.reading.notation import MISSING, amounts, date_readings

TRIAL_ROWS = 1000
MOST_CATEGORIES = 1000


@dataclass(frozen=True)
class Inputs:
    table: pd.DataFrame
    """The table's columns that reach the model, some perhaps as dummies."""
    order: list[str]
    """The model's own columns."""
    dummies: Dummies = field(default_factory=dict)
    misfit: HowcomeError | None = None

    @property
    def taken(self) -> pd.DataFrame:
        return dummied(self.table, self.dummies, self.order) if self.dummies else self.table


def looks_like_id(cells: pd.Series) -> bool:
    """A column that only numbers or names the rows."""
    if len(cells) < 20 or cells.dtype.kind not in "iuO" or not cells.iloc[:TRIAL_ROWS].is_unique:
        return False
    name = str(cells.name)
    if (
        name.startswith("Unnamed: ")
        or name_key(name) in ("id", "index", "uuid")
        or name.endswith(("Id", "ID", "_id", " id"))
    ):
        return cells.is_unique
    return cells.dtype.kind in "iu" and cells.iloc[0] in (0, 1) and bool((cells.diff().iloc[1:] == 1).all())


def named_inputs(frame: pd.DataFrame, names: Sequence[str], aside: Collection[str | None], source: str) -> Inputs:
    """The model's columns. In place of those that pandas.get_dummies made, the column that they were made from."""
    dummies: dict[str, tuple[str, Any]] = {}
    keys = {name: name_key(name) for name in names}
    for column in sorted(frame.columns.difference([*names, *filter(None, aside)]), key=len):
        prefix = name_key(column)
        if named_for_it := [name for name, key in keys.items() if key.startswith(prefix)]:
            dummies |= _dummies_of(frame, column, named_for_it)
    if lacking := [name for name in names if name not in frame and name not in dummies]:
        others = f" and {len(lacking) - 1} more ({', '.join(lacking[1:MOST_OPTIONS_LISTED])})" * (len(lacking) > 1)
        spare = frame.columns.difference(names, sort=False)
        raise HowcomeError(
            f'{source} lacks the column "{lacking[0]}"{others}, which the model was fitted on. '
            f"{f'{suggest(lacking[0], spare)} ' if get_close_matches(lacking[0], spare) else ''}"
            "Pass the table as it was when the model was fitted, with any columns that were worked out from others."
        )
    columns = dict.fromkeys(dummies[name][0] if name in dummies else name for name in names)
    return Inputs(frame[list(columns)], list(names), dummies)


def _dummies_of(frame: pd.DataFrame, column: str, names: Sequence[str]) -> Dummies:
    values = frame[column].dropna().drop_duplicates().iloc[:MOST_CATEGORIES].tolist()
    by_name = {f"{column}_{value}": value for value in values}
    by_spelling = {spelling(value): value for value in values}
    by_key = {name_key(f"{column}{value}"): value for value in values}
    found: dict[str, tuple[str, Any]] = {}
    for name in names:
        ending = re.sub(rf"^{re.escape(column)}[_=:]", "", name)
        for lookup, key in ((by_name, name), (by_spelling, spelling(ending)), (by_key, name_key(name))):
            if key in lookup:
                found.setdefault(name, (column, lookup[key]))
        if ending in MISSING and name not in frame:
            found.setdefault(name, (column, None))
    # The table may have the dummies as well. They give way only to a column that agrees with them.
    present = [name for name in found if name in frame]
    agree = (dummied(frame, found, present) == frame[present]).all(axis=None)
    return found if agree else {name: made for name, made in found.items() if name not in frame}


def unnamed_inputs(frame: pd.DataFrame, count: int | None, aside: Sequence[str | None], source: str) -> Inputs:
    """For a model that doesn't know its columns' names: all but the target and the ids, in the table's order.

    Where those are too many or too few, the one usual way to make numbers of them that gives as many as the model
    takes. That is a guess, so it comes with the error to raise unless the target bears it out.
    """
    names = [name for name in frame if name not in aside]
    if count is not None and len(names) > count:
        names = [name for name in names if not looks_like_id(frame[name])]
    if names and count in (None, len(names)):
        return Inputs(frame[names], names)
    listed = f" ({', '.join(names[:MOST_OPTIONS_LISTED])}{', …' * (len(names) > MOST_OPTIONS_LISTED)})" * bool(names)
    misfit = HowcomeError(
        f"The model takes {count or 'some'} unnamed columns, and {source} has {len(names)} besides the target and the "
        f"ids{listed}. Name those with --target and --id, and keep only the model's other columns, in its order."
    )
    numbers = [name for name in names if frame[name].dtype.kind in "iufb"]
    sizes = {name: frame[name].nunique() for name in names if frame[name].dtype.kind == "O"}
    sizes = {name: size for name, size in sizes.items() if size <= min(MOST_CATEGORIES, len(frame) / 4)}
    if not count:
        raise misfit
    if count == len(numbers):
        return Inputs(frame[numbers], numbers, misfit=misfit)
    if count - len(numbers) not in (sum(sizes.values()), sum(sizes.values()) - len(sizes)):
        raise misfit
    drop_first = count - len(numbers) < sum(sizes.values())
    dummies = {
        f"{name}_{value}": (name, value)
        for name in sizes
        for value in pd.Categorical(frame[name]).remove_unused_categories().categories[int(drop_first) :]
    }
    return Inputs(frame[[*numbers, *sizes]], [*numbers, *dummies], dummies, misfit)


def as_fitted(table: pd.DataFrame, known: Mapping[str, list[Any]], typed: Collection[str]) -> pd.DataFrame:
    """Text as objects, which models take fastest, and each category spelled as the model knows it."""
    columns = {}
    for name, cells in table.items():
        own = known.get(name, [])
        if is_text(cells) or (cells.dtype.kind in "iufb" and any(isinstance(value, str) for value in own)):
            cells = _respelled(cells, own)
        if name in typed and own:
            unseen = cells[~cells.isin(own)].dropna().unique()
            cells = cells.astype(object).astype(pd.CategoricalDtype([*own, *unseen]))
        elif name in typed:
            cells = cells.astype("category")
        columns[name] = cells
    return pd.DataFrame(columns, copy=False)


def unused_columns(frame: pd.DataFrame, table: pd.DataFrame, *, aside: Collection[str | None]) -> pd.DataFrame:
    """The columns of `frame` that reach the model in no form, for the rows of its `table`."""
    others = frame.drop(columns=[name for name in frame if name in table or name in aside])
    kept = {
        name if name.strip() in frame else name.strip(): _as_plain(cells) if is_text(cells) else cells
        for name, cells in others.items()
        if cells.notna().any() and (cells.dtype != object or cells.map(pd.api.types.is_scalar).all())
    }
    return pd.DataFrame(kept, index=frame.index).loc[table.index]


def _as_plain(cells: pd.Series) -> pd.Series:
    """Amounts as numbers, and other text as objects."""
    first = cells.dropna().iloc[:TRIAL_ROWS]
    found = amounts(first) and pd.to_numeric(first, errors="coerce").hasnans and amounts(cells)
    return found[0] if found else cells.astype(object).where(cells.notna(), np.nan)


def trial_rows(table: pd.DataFrame) -> np.ndarray:
    """The positions of a sample, and of the rows that a model is likeliest to fail on: gaps, extremes, rare values."""
    if len(table) <= 2 * TRIAL_ROWS:
        return np.arange(len(table))
    rows = [np.random.default_rng(0).choice(len(table), TRIAL_ROWS, replace=False)]
    for _, cells in table.items():
        rows.append(np.flatnonzero(cells.isna())[:1])
        if cells.dtype.kind not in "iuf":
            rows.append(np.flatnonzero(~cells.duplicated())[: MOST_CATEGORIES // 10])
        elif cells.notna().any():
            rows.append(np.array([cells.argmin(), cells.argmax()]))
    return np.unique(np.concatenate(rows))


def likely_fault(table: pd.DataFrame, known: Mapping[str, list[Any]], error: str) -> str | None:
    """What in the table may have made the model fail, with its fix."""
    for name, cells in table.items():
        if fault := _column_fault(cells.dropna(), known.get(str(name)), error):
            return fault
    gaps = [f'"{name}"' for name, cells in table.items() if cells.hasnans]
    if gaps and ("nan" in error.casefold() or "missing" in error):
        return f"The table has empty cells, in {', '.join(gaps[:3])}. Fill them in, or give the model an imputer."
    return None


def _column_fault(given: pd.Series, known: list[Any] | None, error: str) -> str | None:
    def first_of(cells: pd.Series) -> str:
        return f'Case {cells.index[0]} has "{cells.iloc[0]}" in the column "{cells.name}"'

    if given.dtype.kind == "f" and len(endless := given[np.isinf(given)]):
        return f"{first_of(endless)}. Put a number there."
    if known is not None:
        if ("unknown categor" in error or "not in the training set" in error) and len(
            unseen := given[~given.isin(known)]
        ):
            return f'{first_of(unseen)}, which it never saw. Correct it, or encode with handle_unknown="ignore".'
    elif is_text(given) and len(given):
        if len(date_readings(given)) > 1:
            return f"{first_of(given)}, which could be day or month first. Write dates as 2025-03-31."
        words = given[pd.to_numeric(given, errors="coerce").isna()]
        if len(words) and (len(words) < len(given) / 2 or repr(words.iloc[0]) in error):
            are_words = len(words) == len(given) and not any(map(str.isdigit, str(words.iloc[0])[:2]))
            fix = "Save its encoder with the model, in a pipeline or a dict." if are_words else "Write a plain number."
            return f"{first_of(words)}, where it takes a number. {fix}"
    return None


def _respelled(cells: pd.Series, known: list[Any]) -> pd.Series:
    exact = {value for value in known if isinstance(value, str)}
    by_spelling = {spelling(value): value for value in known if as_cell(value) is not None}

    def as_known(value: Any) -> Any:
        if not isinstance(value, str):
            return by_spelling.get(spelling(value), value) if exact else value
        if value in exact:
            return value
        if value.isspace() or (exact and value in MISSING and spelling(value) not in by_spelling):
            return gap
        return by_spelling.get(spelling(value), value) if known else value

    gap = by_spelling.get("", np.nan)
    try:
        codes, values = pd.factorize(cells)
    except TypeError:
        raise HowcomeError(f'The column "{cells.name}" holds lists or the like. Give each cell one value.') from None
    respelled = np.array([*map(as_known, values), gap], dtype=object)
    return pd.Series(respelled[codes], index=cells.index, dtype=object)
