"""Claims about what a column does when it is varied, and about cases side by side."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from howcome.core.case import Cell
from howcome.core.claims.base import Claim
from howcome.core.claims.contribution import Contribution
from howcome.core.claims.decision import Output


@dataclass(frozen=True, kw_only=True)
class Curve(Claim):
    """The score at each of a column's values, with all else as it is: a case's, or with none the mean over rows."""

    kind = "curve"
    feature: str
    case: str | None
    points: tuple[tuple[Cell, float], ...]
    """Numbers ascend. For a one-hot group, a value is the table column that is set."""
    label: str | None = None
    """The class whose probability the score is. Of two, it is the second."""
    own: Cell = None
    """The case's value, which is among the points unless it is missing."""
    others: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    """Of three or more classes, the other ones' probabilities at the same values."""
    along: tuple[str, ...] = ()
    """The columns that follow this one, and were moved with it."""


@dataclass(frozen=True, kw_only=True)
class TiedCurve(Curve):
    """A case's curve with other columns moved `along`, as in a what-if. It comes after the one in which they stay."""

    kind = "tied_curve"


@dataclass(frozen=True, kw_only=True)
class Tipping(Output):
    """The case with one column at the nearest value that meets the aim or, if none has `reached` it, at the best."""

    kind = "tipping_point"
    feature: str
    original: Cell
    tried: Cell
    reached: bool
    lasts: bool = False
    """Every value tried beyond it meets the aim too."""
    searched: tuple[float, float] | None = None
    along: Mapping[str, Cell] = field(default_factory=dict)
    """The table columns that follow it, with their new values."""


@dataclass(frozen=True, kw_only=True)
class Side(Output):
    """One side of a comparison: a case under its what-ifs or, with no case, the mean of the answer's group."""

    kind = "side"
    case: str | None
    changes: Mapping[str, Cell] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Gap(Claim):
    """The score of one side less that of another. The `Difference` claims add up to it."""

    kind = "gap"
    sides: tuple[int, int]
    """Their places among the `Side` claims."""
    label: str | None
    size: float


@dataclass(frozen=True, kw_only=True)
class Difference(Contribution):
    """A column's Shapley value in the gap."""

    kind = "difference"
    values: tuple[Cell, Cell]
    """A group's is its usual one."""
