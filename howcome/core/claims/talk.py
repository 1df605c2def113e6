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
    relation: Relation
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
