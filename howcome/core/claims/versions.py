"""Claims about a model's versions. Each version goes by its number."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from howcome.core.case import Cell
from howcome.core.claims.base import Claim
from howcome.core.claims.decision import Output


@dataclass(frozen=True, kw_only=True)
class Listed(Claim):
    kind = "version"
    version: int
    id: str
    since: str
    until: str | None
    """Both in ISO form. None for the version in use."""
    decided: str | None = None
    """The case in view, where this version decided it."""


@dataclass(frozen=True, kw_only=True)
class VersionResult(Output):
    """What one version gives a case."""

    kind = "version_result"
    step: Literal["before", "between", "after", "in_use"]
    """Between is the earlier version on the later details."""
    version: int
    happened: bool = False
    """False for a result that the version would give, and never did."""
    threshold: float | None = None
    case: str | None = None
    """Where the steps are of different readings."""
    supposed: bool = False
    """With the changes that the rest of the answer supposes or advises."""


@dataclass(frozen=True, kw_only=True)
class ChangeSplit(Claim):
    """The change in the probability of `label`, or in an estimate. `details` and `model` add up to `total`."""

    kind = "change"
    case: str
    label: str | None
    total: float
    details: float
    model: float


@dataclass(frozen=True, kw_only=True)
class ChangedDetail(Claim):
    """Their effects add up to the split's `details`."""

    kind = "changed_detail"
    feature: str
    before: Cell
    after: Cell
    effect: float
    said: bool = False


@dataclass(frozen=True, kw_only=True)
class Reweighed(Claim):
    """A column's Shapley value under each version, or over a table its mean size. None where it isn't used."""

    kind = "reweighed"
    feature: str
    before: float | None
    after: float | None
    said: bool = False

    @property
    def shift(self) -> float:
        return (self.after or 0.0) - (self.before or 0.0)


@dataclass(frozen=True, kw_only=True)
class VersionsCompared(Claim):
    """Two versions on the same rows. Each pair has the earlier one's figure first."""

    kind = "versions_compared"
    versions: tuple[int, int]
    rows: int
    label: str | None
    means: tuple[float, float] | None
    """Of the probability of `label`, or of the estimate."""
    mean_move: float
    moves: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """The rows whose class changed, counted by the earlier class and then the later."""
    most_moved: tuple[str, ...] = ()
    thresholds: tuple[float | None, float | None] = (None, None)
    metric: str | None = None
    scores: tuple[float, float] | None = None
