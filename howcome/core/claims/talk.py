"""Claims that teach, and claims about the conversation itself."""

from dataclasses import dataclass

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
    """An everyday scene with the shape of one decision. `text` sets it, and `source` is the main reason's part."""

    shape: str
    family: str
    turn: float | None = None
    """The main column's value at which it stops adding, or does most."""
    ahead: str = ""
    """Says which side had a head start, where that is part of the story."""
    rest: str = ""
    """What the many small reasons are."""
    advice: str = ""


@dataclass(frozen=True, kw_only=True)
class ScenePart(Claim):
    """What one reason is in the scene."""

    kind = "scene_part"
    feature: str
    part: str
    """A clause, as it follows "it": "is like a big book"."""
