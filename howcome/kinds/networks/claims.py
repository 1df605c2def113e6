"""Claims about a Bayesian network. Nodes and states go by the network's own names."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal

from howcome.core.claims.base import Claim
from howcome.core.claims.contribution import Contribution
from howcome.core.relation import Relation

Role = Literal["sign", "cause", "rival", "clue"]
"""A finding follows from the target, leads to it, bears on another cause of its effect, or shares a cause with it."""


@dataclass(frozen=True, kw_only=True)
class Finding(Claim):
    """Something that the reader has told the network. A state of None takes it back."""

    kind = "finding"
    node: str
    state: str | None
    new: bool = False


@dataclass(frozen=True, kw_only=True)
class Impossible(Claim):
    """Findings that can't all hold, though any fewer of them could."""

    kind = "impossible"
    findings: Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Belief(Claim):
    kind = "belief"
    node: str
    state: str
    probability: float
    prior: float
    """With no findings."""
    before: float
    """Before the findings in this message. The prior, where it has none."""
    probabilities: Mapping[str, float]
    known: bool = False


@dataclass(frozen=True, kw_only=True)
class Step:
    """A node on a path, with one of its states' probability given all findings, and given all but one."""

    node: str
    state: str
    probability: float
    without: float


@dataclass(frozen=True, kw_only=True)
class Route(Claim):
    """The open path that carries most of a finding's effect to the target, given the other findings."""

    kind = "route"
    node: str
    state: str
    role: Role
    steps: tuple[Step, ...]
    """From the finding to the target, both included."""
    shared: str | None = None
    """Where the path turns at a common effect of two causes, that effect."""
    explained: tuple[str, str] | None = None
    """Its state. Where it only restates its causes, a finding that follows from it instead."""
    explains_away: bool = False
    leaves_unexplained: bool = False

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"steps": [asdict(step) for step in self.steps]}


@dataclass(frozen=True, kw_only=True)
class Influence(Contribution):
    """A finding's Shapley share of the way from the prior to the posterior."""

    kind = "influence"
    bears: bool = True
    """False where no path to the target is open."""
    blocked_by: tuple[str, ...] = ()
    """The other findings that close its paths."""

    @property
    def node(self) -> str:
        return self.feature

    @property
    def state(self) -> str:
        return str(self.value)

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"node": self.node, "state": self.state}


@dataclass(frozen=True, kw_only=True)
class Association(Claim):
    """How one finding, taken alone, goes with a state of the target."""

    kind = "association"
    relation: Relation
    node: str
    state: str
    target_state: str
    rate: float
    others_rate: float


@dataclass(frozen=True, kw_only=True)
class Link(Claim):
    kind = "link"
    cause: str
    effect: str
    sign: int
    """Between yes/no nodes: 1 or -1 where a yes never moves the effect the other way. Otherwise 0."""


@dataclass(frozen=True, kw_only=True)
class Shape(Claim):
    kind = "network"
    nodes: int
    links: int
    roots: tuple[str, ...]
    leaves: tuple[str, ...]
    """Both with readable names first, and then the best connected."""
    hub: str


@dataclass(frozen=True, kw_only=True)
class WorthKnowing(Claim):
    kind = "worth_knowing"
    node: str
    bits: float
    """Its mutual information with the target, given the findings."""
    share: float
    """Of the target's entropy."""
    outcomes: Mapping[str, float]
    """For each state that it may turn out to have, the probability that the target's state would then have."""


@dataclass(frozen=True, kw_only=True)
class ExplainingAway(Claim):
    """An example from the network: the chance of a cause at first, given its effect, and given a rival cause too."""

    kind = "explaining_away"
    cause: str
    rival: str
    effect: str
    effect_state: str
    prior: float
    given_effect: float
    given_both: float
