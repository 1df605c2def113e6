"""Claims about pictures and texts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from howcome.core.claims.base import Claim
from howcome.core.claims.contribution import Contribution
from howcome.core.claims.decision import Output
from howcome.core.claims.table import Mistakes


@dataclass(frozen=True, kw_only=True)
class ConceptFound(Contribution):
    """A concept that is there, and that moves the class more than a random set would."""

    kind = "reason"
    value: float = 0.0
    """0 for a typical random item, and 1 for a typical example of the concept."""
    effect: float
    """On the class's probability. In a why-not, as if there were only the two classes."""
    share: float
    """Its part of all that lifts the class's log-odds above a blind guess. This still tells where a model is sure."""
    probability_without: float
    p_value: float
    layer: str
    place: str | None = None


@dataclass(frozen=True, kw_only=True)
class ConceptTest(Claim):
    """Why a concept is no reason here."""

    kind = "concept_test"
    concept: str
    verdict: Literal["not_learned", "absent", "not_significant"]
    auc: float
    p_value: float


@dataclass(frozen=True, kw_only=True)
class Tcav(Claim):
    """The share of the cases given a class that more of the concept would move towards it."""

    kind = "tcav"
    concept: str
    label: str
    score: float
    cases: int
    p_value: float
    found_in: float
    """The share of those cases that have the concept."""
    said: bool = False


@dataclass(frozen=True, kw_only=True)
class Completeness(Claim):
    """How much of the model's choices the concepts account for, from 0 (as by chance) to 1, and each one's share."""

    kind = "completeness"
    value: float
    shares: Mapping[str, float]
    items: int


@dataclass(frozen=True, kw_only=True)
class Region(Claim):
    """The part of a picture that counted most."""

    kind = "region"
    place: str
    box: tuple[float, float, float, float]
    """Left, top, right and bottom, as shares of the picture that the model sees."""
    area: float
    method: Literal["grad-cam", "shapley", "surrogate"]
    layer: str | None
    probability_without: float
    label_without: str


@dataclass(frozen=True, kw_only=True)
class Excerpt(Contribution):
    kind = "phrase"
    start: int
    end: int
    effect: float
    """In log-odds. In probabilities, a model that is sure after any one kind word would give them all the same."""
    probability_without: float | None = None
    """With it alone deleted. Only the strongest are tried."""

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"text": self.feature}


@dataclass(frozen=True, kw_only=True)
class PartRead(Claim):
    """The model cuts a long text short."""

    kind = "part_read"
    words_read: int
    words: int


@dataclass(frozen=True, kw_only=True)
class Removal(Output):
    """The result with something taken away."""

    kind = "removal"
    concepts: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    area: float | None = None


@dataclass(frozen=True, kw_only=True)
class NoSuchClass(Claim):
    kind = "no_such_class"
    asked: str


@dataclass(frozen=True, kw_only=True)
class KindOf(Claim):
    kind = "kind_of"
    labels: tuple[str, ...]
    of: str


@dataclass(frozen=True, kw_only=True)
class Shortcut(Claim):
    """The model leans on a concept that doesn't belong to the class."""

    kind = "shortcut"
    concept: str
    label: str
    source: str


@dataclass(frozen=True, kw_only=True)
class StandIn(Claim):
    """A white box fitted to the model's answers. Its agreement is on pictures that it was not fitted on."""

    kind = "surrogate"
    agreement: float
    pictures: int
    label: str
    used: bool


@dataclass(frozen=True, kw_only=True)
class Alike(Claim):
    kind = "similar"
    case: str
    label: str
    similarity: float
    text: str | None = None


@dataclass(frozen=True, kw_only=True)
class Recorded(Claim):
    """What is known of a case apart from the model."""

    kind = "recorded"
    label: str | None
    text: str | None = None


@dataclass(frozen=True, kw_only=True)
class Tally(Claim):
    """How many of the surveyed cases get each class, the commonest first."""

    kind = "tally"
    counts: Mapping[str, int]
    cases: int


@dataclass(frozen=True, kw_only=True)
class MistakenCases(Mistakes):
    examples: tuple[str, ...]
