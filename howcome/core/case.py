"""One thing that a model gave a result for."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

Cell = str | int | float | bool | None
"""A table's value as plain Python. A missing one is None, and a date is its ISO text."""


@dataclass(frozen=True)
class Case:
    id: str
    values: Mapping[str, Cell]
    """Under the table's own column names."""
    logged: str | None = None
    """The decision that was recorded at the time, where the case came with one."""

    def with_values(self, values: Mapping[str, Cell]) -> Self:
        return replace(self, values={**self.values, **values})
