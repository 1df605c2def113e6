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


Finish = Literal["barely", "clear", "wide", "carried"]


@dataclass(frozen=True, kw_only=True)
class SceneAnalogy(Analogy):
    """An everyday scene with the shape of one decision. `text` sets it."""

    shape: str
    family: Literal["two", "several", "estimate", "own"]
    feature: str
    """The main column."""
    turn: float | None = None
    """Its value at which it stops adding, does most, or changes the result."""
    values: Mapping[str, float] = field(default_factory=dict)
    """Its median among the rows that get each of three classes, in ascending order."""
    lead: float | None = None
    """How far past its line the result's chance is before any reason. The line of several is an equal share."""
    leader: str | None = None
    """The outcome that starts ahead, if one does."""
    leader_is_usual: bool = False
    """Whether most rows get it."""
    finish: Finish = "clear"
    """It is "carried" where the result is owed mostly to the start. An estimate may be "barely" off the average."""


@dataclass(frozen=True, kw_only=True)
class ScenePart(Claim):
    """One reason's part in the scene."""

    kind = "scene_part"
    feature: str | None
    """None for all the reasons that are not told."""
    effect: float
    size: str
    """Huge, big, medium, small or tiny."""
