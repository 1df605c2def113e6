"""Claims in the questions that a reader is asked."""

from collections.abc import Mapping
from dataclasses import dataclass

from howcome.core.case import Cell
from howcome.core.claims.base import Claim


@dataclass(frozen=True, kw_only=True)
class Asked(Claim):
    kind = "asked"
    questionnaire: str
    item: str
    number: int
    out_of: int
    scale: tuple[int, int] | None = None


@dataclass(frozen=True, kw_only=True)
class MadeUp(Claim):
    """The details of a case that is nobody's, by the card's columns."""

    kind = "made_up"
    values: Mapping[str, Cell]
    line: float | None = None
    """A regressor's result is told as above or below this."""
