"""A table's typed columns, the plain values of a case, and the ways to spell both."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import Any

import numpy as np
import pandas as pd

from howcome.core.case import Cell
from howcome.core.errors import HowcomeError

LONGEST_CAUSE = 200


def cause_of(error: BaseException) -> str:
    """Another library's error, cut down to fit in a line."""
    first_line = next(iter(str(error).strip().splitlines()), "")
    return f"{type(error).__name__}: {first_line[:LONGEST_CAUSE]}".rstrip(".: ")


@contextmanager
def failing_clearly(doing: str = "run") -> Iterator[None]:
    try:
        yield
    except HowcomeError:
        raise
    except Exception as error:  # A user's model may raise anything.
        raise HowcomeError(f"The model failed when it was {doing} ({cause_of(error)}).") from error


def name_key(name: object) -> str:
    """What two ways to write one column's name share: "Lot Area", "LOT_AREA" and " lotArea"."""
    return re.sub(r"[\s_\-./]", "", unicodedata.normalize("NFKC", str(name)).casefold())


def is_text(cells: pd.Series) -> bool:
    return cells.dtype == object or isinstance(cells.dtype, pd.StringDtype)


def as_cell(value: Any) -> Cell:
    if isinstance(value, float):
        return float(value) if value == value else None
    if type(value) in (str, int, np.int64):
        return value if isinstance(value, str) else int(value)
    if pd.isna(value):
        return None
    if isinstance(value, date):
        return value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, np.float32):
        return float(str(value))
    plain = value.item() if isinstance(value, np.generic) else value
    return plain if isinstance(plain, str | int | float) else str(plain)


def as_column(cells: Sequence[Cell], name: str, dtype: Any) -> pd.Series:
    """Cells in the dtype of the table's column, or in a wider one where that can't hold them."""
    if isinstance(dtype, pd.CategoricalDtype):
        # A category never seen has no code, so the model gets it as missing.
        codes = {as_cell(category): code for code, category in enumerate(dtype.categories)}
        return pd.Series(pd.Categorical.from_codes([codes.get(cell, -1) for cell in cells], dtype=dtype))
    filled = [np.nan if cell is None else cell for cell in cells]
    try:
        if dtype.kind == "M":
            return pd.Series([pd.Timestamp(cell) for cell in filled], dtype=dtype)
        return _as_numbers(filled, dtype) if dtype.kind in "iufb" else pd.Series(filled, dtype=dtype)
    except (ValueError, TypeError, OverflowError) as error:
        wanted = "a date, such as 2025-03-31" if dtype.kind == "M" else "a number"
        raise HowcomeError(f'The value of "{name}" must be {wanted} ({error}).') from None


def _as_numbers(cells: Sequence[Cell], dtype: Any) -> pd.Series:
    numbers = np.array(cells, dtype=float)
    plain = getattr(dtype, "numpy_dtype", dtype)
    given = numbers if plain is dtype else numbers[~np.isnan(numbers)]
    with np.errstate(invalid="ignore"):
        fits = dtype.kind == "f" or (given.astype(plain) == given).all()
    if not fits:
        return pd.Series(numbers)
    return pd.Series(np.array(cells).astype(dtype) if plain is dtype else pd.array(numbers, dtype=dtype))
