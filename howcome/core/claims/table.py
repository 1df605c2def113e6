"""Claims about groups of rows, and about the model as a whole."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from howcome.core.case import Cell
from howcome.core.claims.base import Claim
from howcome.core.question import Change, Condition, Where


@dataclass(frozen=True, kw_only=True)
class Group(Claim):
    """The rows that the rest of the answer is about."""

    kind = "group"
    where: Where
    count: int
    total: int
    changes: tuple[Change, ...] = ()
    rounded: bool = False


@dataclass(frozen=True, kw_only=True)
class Split(Claim):
    """How the group's results fall, by the model or (`actual`) in the records."""

    kind = "split"
    shares: Mapping[str, float] = field(default_factory=dict)
    mean_probabilities: Mapping[str, float] = field(default_factory=dict)
    mean: float | None = None
    actual: bool = False
    before_changes: bool = False
    part: Condition | None = None


@dataclass(frozen=True, kw_only=True)
class Statistic(Claim):
    kind = "statistic"
    feature: str
    figures: Mapping[str, float] = field(default_factory=dict)
    """mean, median, min, max, sum and spread, for numbers."""
    shares: Mapping[str, float] = field(default_factory=dict)
    """The commonest values, for anything else."""
    missing: int = 0
    part: Condition | None = None


@dataclass(frozen=True, kw_only=True)
class Importance(Claim):
    kind = "importance"
    feature: str
    effect: float
    """The mean size of the column's effect. Signed, where the claim explains a group's result."""
    rank: int
    out_of: int
    said: bool


@dataclass(frozen=True, kw_only=True)
class Score(Claim):
    kind = "score"
    metric: str
    value: float | None
    """None where these rows can't carry the metric, as with recall where nobody has the outcome."""
    rows: int
    label: str | None = None
    """The class counted as positive."""
    trivial: float | None = None
    """What always giving the commonest class, or the average, would score."""
    part: Condition | None = None


@dataclass(frozen=True, kw_only=True)
class Mistakes(Claim):
    kind = "mistakes"
    count: int
    actual: str
    predicted: str


@dataclass(frozen=True, kw_only=True)
class ErrorPattern(Claim):
    """Its figures come from rows that had no part in finding it."""

    kind = "error_pattern"
    conditions: tuple[Condition, ...]
    rows: int
    error: float
    """The share of mistakes, or a regressor's mean absolute error."""
    overall: float


@dataclass(frozen=True, kw_only=True)
class Row(Claim):
    kind = "row"
    case: str
    values: Mapping[str, Cell]
    predicted: Cell
    actual: Cell = None
    probability: float | None = None
    """Of `predicted`, where the rows were picked by it."""


@dataclass(frozen=True, kw_only=True)
class Described(Claim):
    """A case that is not in the table, by the card's columns."""

    kind = "described"
    given: Mapping[str, Cell]
    assumed: Mapping[str, Cell]
    """The usual values, for the columns that were not given."""
    unused: tuple[str, ...] = ()
    """Columns that were given, and that the model doesn't use."""


@dataclass(frozen=True, kw_only=True)
class Overview(Claim):
    kind = "overview"
    rows: int
    columns: int
    mechanism: str
    threshold: float | None = None
