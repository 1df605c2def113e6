"""What every kind of model gives as a reason."""

from dataclasses import dataclass

from howcome.core.case import Cell
from howcome.core.claims.base import Claim


@dataclass(frozen=True, kw_only=True)
class Contribution(Claim):
    """The part that one thing plays in a result. A subclass adds only the evidence that is its kind's own."""

    feature: str
    """A column, a concept, a node or a text's words."""
    value: Cell = None
    effect: float
    standard_error: float = 0.0
    said: bool = False
    ties_with_main: bool = False
    """It is for the result, and about equal to the largest that is."""
