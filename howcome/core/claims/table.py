"""Claims about groups of rows, and about the model as a whole."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from howcome.core.case import Cell
from howcome.core.claims.base import Claim
from howcome.core.claims.contribution import Contribution
from howcome.core.question import Change, Condition, Scope, Where, plain

Interval = tuple[float, float]
"""At 95%."""


@dataclass(frozen=True, kw_only=True)
class OfScopes(Claim):
    """It holds parts of a Question, which are written as a Question has them."""

    def to_dict(self) -> dict[str, Any]:
        return plain(super().to_dict())


@dataclass(frozen=True, kw_only=True)
class Group(OfScopes):
    """The rows that the rest of the answer is about."""

    kind = "group"
    where: Where
    count: int
    total: int
    changes: tuple[Change, ...] = ()
    threshold: float | None = None
    """Where it is not the card's."""
    by: tuple[str, ...] = ()
    rounded: bool = False
    """The figures about it are coarse, and come with no counts."""


@dataclass(frozen=True, kw_only=True)
class Measure(OfScopes):
    """A figure for the group, or for a part of it."""

    rows: int
    part: Scope | None = None
    before_changes: bool = False
    """It is for the same rows without the what-ifs and the other threshold."""


@dataclass(frozen=True, kw_only=True)
class Counted(Measure):
    """How many of `rows`, which are those that meet `among`, also meet `conditions`."""

    kind = "count"
    count: int
    conditions: Where = ()
    among: Where = ()
    aside: bool = False
    """It is the true count beside the predicted one that was asked for, or the other way round."""


@dataclass(frozen=True, kw_only=True)
class Split(Measure):
    """How the results fall, by the model or (`actual`) in the records."""

    kind = "split"
    shares: Mapping[str, float] = field(default_factory=dict)
    counts: Mapping[str, int] = field(default_factory=dict)
    mean_probabilities: Mapping[str, float] = field(default_factory=dict)
    mean: float | None = None
    actual: bool = False
    label: str | None = None
    """The class that it is told in terms of. With none, all are told."""
    changed: int | None = None
    """How many rows get another class under the what-ifs."""


@dataclass(frozen=True, kw_only=True)
class Statistic(Measure):
    kind = "statistic"
    feature: str
    figures: Mapping[str, Any] = field(default_factory=dict)
    """mean, median, min, max, sum and spread, for numbers and dates. The one asked for is first."""
    shares: Mapping[str, float] = field(default_factory=dict)
    """The commonest values, for anything else. A one-hot group in which no column is set has the empty one."""
    others: int = 0
    """How many more values there are."""
    missing: int = 0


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
class GroupGap(Contribution):
    """A column's part in the first group's mean score less the second's."""

    kind = "group_gap"
    label: str | None


@dataclass(frozen=True, kw_only=True)
class CommonReason(Claim):
    kind = "common_reason"
    feature: str
    count: int
    """For how many of `rows` it is the main reason."""
    rows: int
    """Those that were explained, which for a large group are a sample."""
    usual: Cell
    """The median, or the commonest value, among those that it is the main reason for."""


@dataclass(frozen=True, kw_only=True)
class Score(Measure):
    kind = "score"
    metric: str
    value: float | None
    """None where these rows can't carry the metric, as with recall where nobody has the outcome."""
    label: str | None = None
    """The class counted as positive. With none, the metric is the mean over the classes."""
    count: int | None = None
    out_of: int | None = None
    """For a rate, which is `count` of these."""
    trivial: float | None = None
    """What always giving the commonest class, or the average, would score."""


@dataclass(frozen=True, kw_only=True)
class Mistakes(Claim):
    kind = "mistakes"
    count: int
    actual: str
    predicted: str


@dataclass(frozen=True, kw_only=True)
class Confusion(Claim):
    kind = "confusion"
    counts: Mapping[str, Mapping[str, int]]
    """By the true class, and then by the model's."""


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
class GroupRate(Measure):
    """One figure for one of the groups whose treatment is compared."""

    kind = "group_rate"
    by: tuple[str, ...]
    metric: str
    """selection_rate, true_rate, false_positive_rate or false_negative_rate. Or estimate, residual or mae."""
    label: str | None
    value: float
    interval: Interval


@dataclass(frozen=True, kw_only=True)
class Disparity(OfScopes):
    """How far apart the groups are in one metric. Groups of fewer than ten have no part in it."""

    kind = "disparity"
    by: tuple[str, ...]
    metric: str
    label: str | None
    lowest: Scope
    highest: Scope
    difference: float
    p_value: float
    """Of so large a difference among groups that are treated alike."""
    ratio: float | None = None
    """The lowest rate of `ratio_of` over the highest, which the four-fifths rule holds against 0.8."""
    ratio_of: str | None = None


@dataclass(frozen=True, kw_only=True)
class StandIn(Claim):
    """A column of the model's that goes with the groups, and so can act for them."""

    kind = "stand_in"
    by: tuple[str, ...]
    feature: str
    association: float
    """Cramér's V."""


@dataclass(frozen=True, kw_only=True)
class Row(Claim):
    kind = "row"
    case: str
    values: Mapping[str, Cell]
    """By the card's columns, and by any operand that the list is in order of."""
    predicted: Cell
    actual: Cell = None
    label: str | None = None
    probability: float | None = None
    """Of `label`."""


@dataclass(frozen=True, kw_only=True)
class Listing(Claim):
    """How the rows that follow were picked from the group."""

    kind = "listing"
    order: str | None = None
    descending: bool = False
    skipped: int = 0
    missing: int = 0
    """How many have no value to be put in order by."""
    tied: int = 0
    """How many that are not listed have the same value as the last one."""


@dataclass(frozen=True, kw_only=True)
class Described(Claim):
    """A case that is not in the table, by the card's columns."""

    kind = "described"
    given: Mapping[str, Cell]
    assumed: Mapping[str, Cell]
    """The usual values, for the columns that were not given."""


@dataclass(frozen=True, kw_only=True)
class Unusual(Claim):
    """A supposed value that few or none in the table have. A member gets it in place of a caution."""

    kind = "unusual"
    feature: str
    value: Cell
    span: tuple[float, float] | None = None
    """Round figures between which nearly all lie."""


@dataclass(frozen=True, kw_only=True)
class Overview(Claim):
    kind = "overview"
    rows: int
    columns: int
    mechanism: str
    threshold: float | None = None
