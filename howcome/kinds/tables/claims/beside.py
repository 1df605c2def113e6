"""Claims that are set beside an answer, for a reader to judge it by."""

from dataclasses import dataclass
from typing import Any

from howcome.core.case import Cell
from howcome.core.claims.base import Claim
from howcome.core.claims.table import Measure
from howcome.core.question import Where, plain


@dataclass(frozen=True, kw_only=True)
class Beside(Claim):
    """The answer's measure for other rows: those that meet `where` or, with none, all that are outside its group."""

    kind = "beside"
    measure: Measure
    where: Where = ()

    def to_dict(self) -> dict[str, Any]:
        return self.measure.to_dict() | {"kind": self.kind, "measure": self.measure.kind, "where": plain(self.where)}


@dataclass(frozen=True, kw_only=True)
class Holders(Claim):
    """Whose the highest or the lowest figure is."""

    kind = "holders"
    value: Cell
    cases: tuple[str, ...]
    """The first few of `count`."""
    count: int
