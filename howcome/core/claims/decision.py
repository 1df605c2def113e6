"""Claims about one case. Those about a classifier carry a `probability`, those about a regressor a `value`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from howcome.core.case import Cell
from howcome.core.claims.base import Claim
from howcome.core.claims.contribution import Contribution
from howcome.core.evidence import Result
from howcome.core.question import Condition
from howcome.core.relation import Relation


@dataclass(frozen=True, kw_only=True)
class Output(Claim):
    """Something that the model gave when it was run."""

    label: str | None = None
    probability: float | None = None
    value: float | None = None
    probabilities: Mapping[str, float] = field(default_factory=dict)

    @property
    def amount(self) -> float:
        return (self.value if self.probability is None else self.probability) or 0.0


def output_of(result: Result) -> dict:
    """A result as the fields of an `Output`."""
    if result.label is None:
        return {"value": result.value}
    return {"label": result.label, "probability": result.value, "probabilities": dict(result.probabilities)}


@dataclass(frozen=True, kw_only=True)
class Prediction(Output):
    kind = "prediction"
    case: str
    threshold: float | None = None


@dataclass(frozen=True, kw_only=True)
class Baseline(Output):
    """The model's average over the whole table."""

    kind = "baseline"
    against: str | None = None
    """In a why-not among three or more classes, this and the effects are of P(label) less P(against)."""


@dataclass(frozen=True, kw_only=True)
class Before(Output):
    """The result without the changes that were just supposed."""

    kind = "before"


@dataclass(frozen=True, kw_only=True)
class Supposed(Claim):
    """What-if changes that the rest of the answer takes as given."""

    kind = "supposed"
    changes: Mapping[str, Cell]
    original: Mapping[str, Cell]


@dataclass(frozen=True, kw_only=True)
class Premise(Claim):
    """The outcome that the question named. A why-question about another outcome is a why-not."""

    kind = "premise"
    label: str
    negated: bool
    holds: bool


@dataclass(frozen=True, kw_only=True)
class Reason(Contribution):
    kind = "reason"
    usual: Cell
    usual_share: float = 0.0
    """The share of the table that has exactly the usual value."""
    percentile: float | None = None
    seen_before: bool = True
    beyond_usual: float | None = None
    """What the value does beyond what the usual one would do in its place, where that was measured."""


@dataclass(frozen=True, kw_only=True)
class Joint(Reason):
    """Columns that are told as one reason. Its effect is the sum of theirs, and `feature` is the first of them."""

    kind = "joint"
    name: str
    values: Mapping[str, Cell]


@dataclass(frozen=True, kw_only=True)
class Remainder(Claim):
    """The reasons that are not said, taken together."""

    kind = "remainder"
    count: int
    effect: float


@dataclass(frozen=True, kw_only=True)
class ConceptReason(Claim):
    """The sum of some contributions."""

    kind = "concept"
    name: str | None
    """None for a column that belongs to no concept."""
    features: tuple[str, ...]
    effect: float
    standard_error: float = 0.0
    said: bool = False


@dataclass(frozen=True, kw_only=True)
class Relevance(Claim):
    """How often the model gives an outcome to the rows that meet some conditions, and to the others."""

    kind = "relevance"
    relation: Relation
    conditions: tuple[Condition, ...]
    label: str | None
    """For a regressor None, and the outcome is a prediction on the side of the average that `above` gives."""
    above: bool
    rows: int
    rate: float
    low: float
    high: float
    others_rate: float


@dataclass(frozen=True, kw_only=True)
class Caution(Claim):
    """A value beyond those in the table."""

    kind = "caution"
    feature: str
    value: Cell
    lowest: float | None = None
    highest: float | None = None


@dataclass(frozen=True, kw_only=True)
class Recourse(Output):
    kind = "recourse"
    changes: Mapping[str, Cell]
    original: Mapping[str, Cell]


@dataclass(frozen=True, kw_only=True)
class Aim(Claim):
    """What a search for recourse looked for, and what it left alone."""

    kind = "aim"
    label: str | None = None
    goal: Condition | None = None
    ruled_out: tuple[str, ...] = ()
    further: bool = False
    """Other ways were offered before."""
    assumed: bool = False
    """The reader named no figure, so `goal` is only a step in the direction that they want."""


@dataclass(frozen=True, kw_only=True)
class Trial(Output):
    """The case with one column changed and all else as it is."""

    kind = "trial"
    feature: str
    original: Cell
    tried: Cell
    any_value_flips: bool
    used: bool
    """False where no value of the column moved the model at all, for any row tried."""


@dataclass(frozen=True, kw_only=True)
class Together(Claim):
    kind = "interaction"
    features: tuple[str, str]
    effect: float
    standard_error: float


@dataclass(frozen=True, kw_only=True)
class Dispute(Claim):
    kind = "dispute"
    case: str
    feature: str | None = None
    recorded: Cell = None
    stated: Cell = None


@dataclass(frozen=True, kw_only=True)
class Logged(Claim):
    """The decision recorded at the time, where the model now gives another."""

    kind = "logged"
    label: str
