"""Makes a user's table into the rows that their model was fitted on."""

from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

import numpy as np
import pandas as pd

from howcome.core.card import spelling, value_key
from howcome.core.errors import MOST_OPTIONS_LISTED, HowcomeError, suggest
from howcome.models.cells import as_cell, is_text, name_key
from howcome.models.notation import MISSING, date_readings

TRIAL_ROWS = 1000
MOST_CATEGORIES = 1000


def case_ids(frame: pd.DataFrame, id: str | None, source: str) -> pd.Index:
    if id is None:
        return pd.RangeIndex(len(frame)).astype(str)
    fix = "Pass a column of unique ids with --id, or leave --id out to use row numbers."
    cells = frame[id]
    ids = cells.map(value_key) if cells.dtype.kind == "f" else cells.astype(str).str.strip()
    if (empty := cells.isna() | (ids == "")).any():
        raise HowcomeError(f'In {source}, row {int(empty.argmax()) + 1} has nothing in the column "{id}". {fix}')
    if ids.str.endswith(".0").all():
        ids = ids.str.removesuffix(".0")
    if (repeated := ids.duplicated()).any():
        raise HowcomeError(f'In {source}, the column "{id}" has "{ids[repeated].iloc[0]}" more than once. {fix}')
    return pd.Index(ids).rename(None)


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


def named_inputs(frame: pd.DataFrame, names: Sequence[str], source: str) -> pd.DataFrame:
    """The model's columns. Those that pandas.get_dummies made from a column of the table are made again."""
    absent = [name for name in names if name not in frame]
    made: dict[str, pd.Series] = {}
    for column in frame.columns.difference(names) if absent else ():
        if any(name_key(name).startswith(name_key(column)) for name in absent):
            cells = frame[column]
            values = {name_key(f"{column}{value}"): value for value in cells.dropna().unique()[:MOST_CATEGORIES]}
            made |= {
                name: (cells == values[name_key(name)]).fillna(False).astype(int)
                for name in absent
                if name_key(name) in values
            }
    if lacking := [name for name in absent if name not in made]:
        others = f" and {len(lacking) - 1} more ({', '.join(lacking[1:MOST_OPTIONS_LISTED])})" * (len(lacking) > 1)
        spare = frame.columns.difference(names, sort=False)
        raise HowcomeError(
            f'{source} lacks the column "{lacking[0]}"{others}, which the model was fitted on. '
            f"{f'{suggest(lacking[0], spare)} ' if get_close_matches(lacking[0], spare) else ''}"
            "Pass the table as it was when the model was fitted, with any columns that were worked out from others."
        )
    return pd.DataFrame({name: made[name] if name in made else frame[name] for name in names}, copy=False)


def unnamed_inputs(
    frame: pd.DataFrame, count: int | None, aside: tuple[str | None, str | None], source: str
) -> tuple[pd.DataFrame, HowcomeError | None]:
    """For a model that doesn't know its columns' names: all but the target and the ids, in the table's order.

    Where those are too many or too few, the one usual way to make numbers of them that gives as many as the model
    takes. That is a guess, so it comes with the error to raise unless the target bears it out.
    """
    names = [name for name in frame if name not in aside]
    if count is not None and len(names) > count:
        names = [name for name in names if not looks_like_id(frame[name])]
    if names and count in (None, len(names)):
        return frame[names], None
    listed = f" ({', '.join(names[:MOST_OPTIONS_LISTED])}{', …' * (len(names) > MOST_OPTIONS_LISTED)})" * bool(names)
    misfit = HowcomeError(
        f"The model takes {count or 'some'} unnamed columns, and {source} has {len(names)} besides the target and the "
        f"ids{listed}. Name those with --target and --id, and keep only the model's other columns, in its order."
    )
    numbers = [name for name in names if frame[name].dtype.kind in "iufb"]
    sizes = {name: frame[name].nunique() for name in names if frame[name].dtype.kind == "O"}
    sizes = {name: size for name, size in sizes.items() if size <= min(MOST_CATEGORIES, len(frame) / 4)}
    if aside[0] is None or not count:
        raise misfit
    if count == len(numbers):
        return frame[numbers], misfit
    if count - len(numbers) not in (sum(sizes.values()), sum(sizes.values()) - len(sizes)):
        raise misfit
    drop_first = count - len(numbers) < sum(sizes.values())
    return pd.get_dummies(frame[[*numbers, *sizes]], columns=list(sizes), drop_first=drop_first, dtype=int), misfit


def as_fitted(table: pd.DataFrame, known: Mapping[str, list[Any]], categorical: Collection[str]) -> pd.DataFrame:
    """Text as objects, which models take fastest, and each category spelled as the model knows it."""
    columns = {}
    for name, cells in table.items():
        if is_text(cells):
            cells = _respelled(cells, known.get(name, []))
        if name in categorical and not isinstance(cells.dtype, pd.CategoricalDtype):
            cells = cells.astype("category")
        columns[name] = cells
    return pd.DataFrame(columns, copy=False)


def unused_columns(frame: pd.DataFrame, table: pd.DataFrame, *, aside: Collection[str | None]) -> pd.DataFrame:
    """The columns of `frame` that reach the model in no form, for the rows of its `table`."""
    made = [name_key(name) for name in table if name not in frame]

    def was_encoded(cells: pd.Series) -> bool:
        named_for_it = any(name.startswith(name_key(cells.name)) for name in made)
        return named_for_it and any(name_key(f"{cells.name}{value}") in made for value in cells.dropna().unique())

    others = frame.drop(columns=[name for name in frame if name in table or name in aside])
    kept = {
        name: cells.astype(object).where(cells.notna(), np.nan) if is_text(cells) else cells
        for name, cells in others.items()
        if cells.notna().any() and cells.iloc[:TRIAL_ROWS].map(pd.api.types.is_scalar).all() and not was_encoded(cells)
    }
    return pd.DataFrame(kept, index=frame.index).loc[table.index]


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
        if "unknown categor" in error and len(unseen := given[~given.isin(known)]):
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
        if not isinstance(value, str) or value in exact:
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
