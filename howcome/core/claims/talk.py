"""Claims that teach, and claims about the conversation itself."""

from dataclasses import dataclass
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


@dataclass(frozen=True, kw_only=True)
class SceneAnalogy(Analogy):
    """An everyday scene in which one decision is counted out. `text` sets it, and `source` is what is counted."""

    shape: str
    family: Literal["share", "steps", "bill"]
    turn: float | None = None
    """The main column's value at which it stops adding, or does most."""
    worth: float
    """Of one thing that is counted, in the model's output."""
    start: int
    end: int
    whole: int | None = None
    """For a chance, what the counts are out of. They are towards the `outcome`."""
    mark: int | None = None
    """What one of two outcomes must pass."""


@dataclass(frozen=True, kw_only=True)
class ScenePart(Claim):
    """What one reason adds or takes away in the scene."""

    kind = "scene_part"
    feature: str | None
    """None for all the reasons that are not told."""
    count: int
    reaches: int | None = None
    """The running total of a chance."""
