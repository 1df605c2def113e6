"""An everyday fact, which shows one of the six relations, and those that ship with the package."""

import csv
import hashlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from functools import cache, cached_property
from typing import Any, Self

from howcome.analogies.domains import mentioned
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
    plural: bool | None = None
    """Whether `source` takes a plural verb. Where nobody has said, it is never made the subject of one."""
    chance: float | None = None
    """Roughly how often the outcome follows, for a relation that covers a wide range of rates."""
    origin: str = SHIPPED

    @cached_property
    def id(self) -> str:
        """The same for any two wordings that differ only in case, articles or number."""
        return pair_id(self.source, self.outcome)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(stems(f"{self.source} {self.outcome}"))

    @cached_property
    def domains(self) -> frozenset[str]:
        """Its own, and any other that it names: "playing football in the rain" is about the weather too."""
        return frozenset({self.domain, *(topic.domain for topic in mentioned(f"{self.source} | {self.outcome}"))})

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, **asdict(self)}

    @classmethod
    def from_row(cls, row: Mapping[Any, Any]) -> Self:
        plain = {field.name: row[field.name] for field in fields(cls) if field.name not in ("relation", "chance")}
        return cls(relation=Relation(row["relation"]), **plain)


def pair_id(source: str, outcome: str) -> str:
    return hashlib.sha256(" ".join([*stems(source), "|", *stems(outcome)]).encode()).hexdigest()[:10]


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
            chance=float(row["chance"]) if row["chance"] else None,
        )
        for path in sorted((FOLDER / "facts").glob("*.tsv"))
        for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t")
    )
