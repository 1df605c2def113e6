"""Finds the columns that together hold one category."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

# Two flags that are never set together are one category only if chance would have set them together this often.
LEAST_EXPECTED_OVERLAP = 2
NO_CATEGORY = ("is", "has", "had", "was", "flag", "num", "n", "no")


Group = tuple[str, dict[str, str]]
"""The shared prefix, which may be empty, and what follows it in each column's name."""


def is_flag(cells: pd.Series) -> bool:
    if cells.dtype.kind not in "iufb" or not cells.iloc[:100].isin([0, 1]).all():
        return False
    return not cells.hasnans and bool(((cells == 0) | (cells == 1)).all())


def one_hot_groups(table: pd.DataFrame) -> list[Group]:
    flags = {str(name): cells.to_numpy(dtype=bool) for name, cells in table.items() if is_flag(cells)}
    by_prefix = defaultdict(list)
    for name in flags:
        for end in _breaks(name):
            by_prefix[name[:end].casefold()].append(name)
    groups, taken = [], set[str]()
    for prefix in sorted(by_prefix, key=len):
        members = [name for name in by_prefix[prefix] if name not in taken]
        plain = prefix in NO_CATEGORY
        if len(members) > 1 and _exclusive([flags[name] for name in members], must_cover=plain):
            end = _shared_end(members, len(prefix))
            groups.append(
                ("" if plain and end == len(prefix) else members[0][:end], {name: name[end:] for name in members})
            )
            taken.update(members)
    for run in _covering_runs([name for name in flags if name not in taken], flags):
        groups.append(("", {name: name for name in run}))
    return groups


def _breaks(name: str) -> list[int]:
    return [found.start() for found in re.finditer(r"(?<=[^\W_])[\W_]+(?=.)|(?<=[a-z])(?=[A-Z\d])", name)]


def _shared_end(members: Sequence[str], least: int) -> int:
    """Where the shared prefix ends: "loan_purpose" for loan_purpose_car and loan_purpose_home."""
    ends = [
        end
        for end in _breaks(members[0])
        if end >= least
        and all(end in _breaks(name) and name[:end].casefold() == members[0][:end].casefold() for name in members)
    ]
    return max(ends, key=lambda end: (members[0][end] in "_=:", end), default=least)


def _exclusive(flags: Sequence[np.ndarray], *, must_cover: bool) -> bool:
    seen = np.zeros_like(flags[0])
    for flag in flags:
        if (seen & flag).any():
            return False
        seen |= flag
    shares = np.array([flag.mean() for flag in flags])
    expected_overlap = len(seen) * (shares.sum() ** 2 - (shares**2).sum()) / 2
    return bool(seen.all()) or (not must_cover and expected_overlap >= LEAST_EXPECTED_OVERLAP)


def _covering_runs(names: Sequence[str], flags: dict[str, np.ndarray]) -> Iterator[Sequence[str]]:
    """Neighbours with no shared prefix, of which exactly one is set in every row."""
    start = 0
    while start < len(names):
        seen, end = flags[names[start]].copy(), start + 1
        while end < len(names) and not seen.all() and not (seen & flags[names[end]]).any():
            seen |= flags[names[end]]
            end += 1
        covers = end - start > 1 and seen.all() and len(seen) >= 20
        if covers:
            yield names[start:end]
        start = end if covers else start + 1
