"""One thing that a model gave a result for."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

Cell = str | int | float | bool | None
"""A table's value as plain Python. A missing one is None, and a date is its ISO text."""


class Posting(NamedTuple):
    id: str | None
    """With None, a model of times makes one from the time."""
    values: Mapping[str, Any]
    logged: object = None
    owner: str | None = None


@dataclass(frozen=True)
class Case:
    id: str
    values: Mapping[str, Cell]
    """Under the table's own column names."""
    logged: str | None = None
    """The decision that was recorded at the time, where the case came with one."""

    def with_values(self, values: Mapping[str, Cell]) -> Self:
        return replace(self, values={**self.values, **values})
