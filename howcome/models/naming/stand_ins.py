"""Numbers that a table may have in place of an empty cell."""

import re

import numpy as np
import pandas as pd

from howcome.core.card import Column
from howcome.models.naming.lists import listed

# How far from the other values, in their standard deviations, a stand-in lies at least.
LEAST_DISTANCE = 4
FEWEST_OTHER_VALUES = 10
# A column that ends here or below may be a scale that starts at 0.
LARGEST_SCALE = 10


def with_missing_zeros(columns: dict[str, Column]) -> dict[str, Column]:
    """Marks a 0 as missing in each measure that is never 0 in a living person."""
    zeroed = {
        key: re.sub(r"^((average|mean|resting|fasting|serum|plasma|body) )+", "", column.name.lower())
        for key, column in columns.items()
        if column.range and column.range[0] == 0 and column.range[1] > LARGEST_SCALE
    }
    return columns | {
        key: columns[key].changed(missing=0) for key, name in zeroed.items() if name in listed("never_zero")
    }


def likely_stand_in(cells: pd.Series) -> float | None:
    """A 0, -1, 999 or the like that is repeated, and lies far from all the other values."""
    numbers = cells.dropna().to_numpy(dtype=float)
    for edge in (numbers.min(), numbers.max()) if len(numbers) else ():
        if re.fullmatch(r"0|-1|-9+|99+", f"{edge:.0f}") and edge % 1 == 0 and (numbers == edge).sum() > 1:
            others = numbers[numbers != edge]
            if len(others) and _stands_apart(edge, others) and len(np.unique(others)) >= FEWEST_OTHER_VALUES:
                return float(edge)
    return None


def _stands_apart(edge: float, others: np.ndarray) -> bool:
    if edge < 0 <= others.min():
        return True
    return abs(edge - others.mean()) > LEAST_DISTANCE * others.std() and abs(edge - others).min() > others.std()
