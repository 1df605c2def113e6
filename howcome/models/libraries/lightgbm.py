"""LightGBM's files, categories and splits."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from howcome.core.card import spelling
from howcome.core.files import read_text
from howcome.models.cells import is_text
from howcome.models.libraries.categories import Categories

ROWS_COMPARED = 2000
SPLITS = re.compile(r"^split_feature=(.*)\n.*\nthreshold=(.*)\ndecision_type=(.*)$", re.MULTILINE)


def read(path: Path) -> Any:
    """LightGBM finds its trees by their offsets, and ends the process on a file that Git gave Windows line ends."""
    from lightgbm import Booster

    text = read_text(path).replace("\r\n", "\n")
    if "end of trees" not in text:
        raise ValueError("the file is cut short")
    return Booster(model_str=re.sub(r"\ntree_sizes=.*", "", text, count=1))


def categories(model: Any, table: pd.DataFrame) -> Categories:
    booster = _booster(model)
    header = booster.model_to_string(num_iteration=1)
    seen = dict(zip(table, re.findall(r"^feature_infos=(.*)", header, re.MULTILINE)[0].split(), strict=False))
    lists = booster.pandas_categorical or []
    fits = np.array([[_fit(values, table[name], seen[name]) for name in seen] for values in lists])
    known = {list(seen)[at]: values for at, values in zip(_best_in_order(fits), lists, strict=False)}
    return Categories(known, frozenset(known), frozenset(name for name in seen if seen[name][0] not in "[n"))


def splits(model: Any) -> dict[int, list[float]]:
    found = defaultdict(list)
    for column, threshold, _ in _splits(model):
        found[column].append(threshold)
    return found


def never_empty(model: Any) -> set[int]:
    """The columns in which it saw no gap, as any one split tells."""
    return {column for column, _, takes_gaps in _splits(model) if not takes_gaps}


def _splits(model: Any) -> Iterator[tuple[int, float, bool]]:
    """Those on numbers. The lowest bit of a split's kind marks categories, and the third and fourth gaps."""
    for lines in SPLITS.findall(_booster(model).model_to_string()):
        for column, threshold, kind in zip(*map(str.split, lines), strict=True):
            if not int(kind) & 1:
                yield int(column), float(threshold), bool(int(kind) & 0b1100)


def _fit(values: list[Any], cells: pd.Series, seen: str) -> float:
    """How well a list of categories fits a column. `seen` is "[low:high]", "code:code:…" or, if never used, "none"."""
    numbers = [float(number) for number in seen.strip("[]").split(":") if seen != "none"]
    if any(number % 1 or not -1 <= number < len(values) for number in numbers):
        return -1
    given = cells.iloc[:ROWS_COMPARED].dropna().unique()
    shared = len(set(map(spelling, values)) & set(map(spelling, given))) / max(len(given), 1)
    return shared + (cells.dtype == "category" or is_text(cells)) + 0.5 * (seen[0] not in "[n")


def _best_in_order(fits: np.ndarray) -> list[int]:
    """A column for each list. LightGBM keeps the lists in the order of their columns, but not whose they are."""
    totals, before = [], np.zeros(1)
    for row in fits:
        totals.append(row + before)
        before = np.append(-np.inf, np.maximum.accumulate(totals[-1])[:-1])
    chosen: list[int] = []
    for row in reversed(totals):
        chosen.insert(0, int(row[: chosen[0] if chosen else None].argmax()))
    return chosen


def _booster(model: Any) -> Any:
    return getattr(model, "booster_", model)
