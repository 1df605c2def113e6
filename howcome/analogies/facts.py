"""Everyday facts, each of which shows one of the six relations."""

import csv
import hashlib
from dataclasses import dataclass
from functools import cache, cached_property

from howcome.analogies.words import FOLDER, stems
from howcome.core.relation import Relation

SHIPPED = "model-written"


@dataclass(frozen=True, kw_only=True)
class Fact:
    relation: Relation
    domain: str
    topic: str
    source: str
    """What is seen, as a noun or -ing phrase: "dark clouds". It stands for the concept."""
    outcome: str
    """What it does or doesn't go with: "rain". It stands for the model's result."""
    level: int
    """The school grade from which a reader knows both phrases and how they are linked."""
    plural: bool = False
    """Whether `source` takes a plural verb."""
    origin: str = SHIPPED

    @cached_property
    def id(self) -> str:
        """The same for any two wordings that differ only in case, articles or number."""
        pair = " ".join([*stems(self.source), "|", *stems(self.outcome)])
        return hashlib.sha256(pair.encode()).hexdigest()[:10]

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(stems(f"{self.source} {self.outcome}"))


@cache
def shipped_facts() -> tuple[Fact, ...]:
    return tuple(
        Fact(
            relation=Relation(row["relation"]),
            domain=path.stem.replace("_", " "),
            topic=row["topic"],
            source=row["source"],
            outcome=row["outcome"],
            level=int(row["level"]),
            plural=row["plural"] == "yes",
        )
        for path in sorted((FOLDER / "facts").glob("*.tsv"))
        for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t")
    )


class FactLibrary:
    """The facts that readers may be shown."""

    def __init__(self, database: object = None) -> None:
        self._database = database

    def of(self, relation: Relation) -> tuple[Fact, ...]:
        return tuple(fact for fact in shipped_facts() if fact.relation == relation)

    def quality(self, fact: Fact) -> float:
        return 1 - len(fact.words) / 20
