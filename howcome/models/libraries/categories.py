"""What a model says of its inputs that are categories."""

from dataclasses import dataclass, field
from typing import Any

Known = dict[str, list[Any]]
"""For each column, the categories that the model knows, in its order."""


@dataclass(frozen=True)
class Categories:
    known: Known = field(default_factory=dict)
    typed: frozenset[str] = frozenset()
    """The columns that it wants with pandas' category dtype."""
    unlisted: frozenset[str] = frozenset()
    """Further columns that it takes as categories, without saying which values it knows."""

    @property
    def columns(self) -> set[str]:
        return {*self.known, *self.typed, *self.unlisted}

    @property
    def worded(self) -> set[str]:
        """The columns whose cells must reach the model as text, be they "010" or "None"."""
        return {name for name, values in self.known.items() if any(isinstance(value, str) for value in values)}
