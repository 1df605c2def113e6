"""Claims that teach, and claims about the conversation itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from howcome.core.claims.base import Claim
from howcome.core.relation import Relation


@dataclass(frozen=True, kw_only=True)
class Definition(Claim):
    kind = "definition"
    term: str
    meaning: str


@dataclass(frozen=True, kw_only=True)
class Analogy(Claim):
    kind = "analogy"
    id: str
    relation: Relation | None
    """None for a scene whose main reason has no clear relation over the table."""
    domain: str
    source: str
    outcome: str
    text: str
    """The fact as a clause: "dark clouds usually mean rain"."""
    limit: str


@dataclass(frozen=True, kw_only=True)
class NoAnalogy(Claim):
    """One was asked for, and none fits."""

    kind = "no_analogy"
    asked: str | None = None


@dataclass(frozen=True, kw_only=True)
class Process(Claim):
    """The steps of a mechanism or an idea, and those of an everyday process that matches it, if any."""

    kind = "process"
    topic: str
    steps: tuple[str, ...]
    id: str | None = None
    domain: str | None = None
    opening: str = ""
    everyday_steps: tuple[str, ...] = ()
    limit: str = ""


Family = Literal["classes", "estimates", "own"]


@dataclass(frozen=True, kw_only=True)
class SceneAnalogy(Analogy):
    """An everyday scene with the shape of one decision. `text` sets it."""

    shape: str
    family: Family
    feature: str
    """The main column."""
    turn: float | None = None
    """Its value at which it stops adding, does most, or changes the result."""
    values: Mapping[str, float] = field(default_factory=dict)
    """Its median among the rows that get each class, in ascending order."""
    stand: str = ""
    """Before any reason, a class is ahead, behind or level. The reasons for an estimate are opposed or agreed."""
    worth: float | None = None
    """What one piece stands for, where the scene counts: a probability, or an amount of an estimate."""
    pieces: int | None = None
    """How many of them an estimate ends above the average."""
    leader: str | None = None
    """The class that starts ahead."""
    lead: float | None = None
    """By how much."""
    carried: bool = False
    """Whether the result is owed mostly to that."""
    most_get: str | None = None
    """The class that clearly most rows get."""
    share_further: float | None = None
    """Of the rows, those whose estimate is as far from the average on the same side, or further."""


@dataclass(frozen=True, kw_only=True)
class SceneShare(Claim):
    """A class's pieces before any reason, and at the end."""

    kind = "scene_share"
    label: str
    start: int
    end: int


@dataclass(frozen=True, kw_only=True)
class ScenePart(Claim):
    """One reason's part in the scene."""

    kind = "scene_part"
    feature: str | None
    """None for all the reasons that are not told."""
    effect: float
    pieces: int | None = None
    """The effect in whole pieces, where the scene counts."""
    size: str | None = None
    """Where it doesn't: biggest, big, medium or small beside the others, or several for smaller things that add up."""
