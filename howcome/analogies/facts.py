"""The facts that readers may be shown: those shipped, and those that an operator has approved."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from sqlalchemy import func, select

from howcome.analogies.fact import Fact, shipped_facts
from howcome.analogies.quality import CONFIRMED, Dimension, Rated, Scores, Truth, score
from howcome.analogies.task import NO_TASK, Task
from howcome.core.relation import Relation
from howcome.store.database import Database
from howcome.store.tables.analogies import analogy_facts, analogy_ratings

__all__ = ["APPROVED", "Fact", "FactLibrary", "Shelf"]

APPROVED = "approved"

_is_approved = analogy_facts.c.status == APPROVED
_LAST_CHANGE = select(
    select(func.count()).where(_is_approved).scalar_subquery(),
    select(func.max(analogy_facts.c.decided)).where(_is_approved).scalar_subquery(),
    select(func.count()).select_from(analogy_ratings).scalar_subquery(),
    select(func.max(analogy_ratings.c.time)).scalar_subquery(),
)
_RATINGS = select(
    analogy_ratings.c.fact_id, analogy_ratings.c.dimension, analogy_ratings.c.value, func.count()
).group_by(analogy_ratings.c.fact_id, analogy_ratings.c.dimension, analogy_ratings.c.value)


class Shelf:
    """The library as it stood at one moment."""

    def __init__(self, facts: Iterable[Fact], ratings: Mapping[str, Rated]) -> None:
        self.by_id = {fact.id: fact for fact in facts}
        self._by_relation = {kind: [f for f in self.by_id.values() if f.relation == kind] for kind in Relation}
        self._ratings = ratings
        self._quality: dict[str, float] = {}

    def of(self, relation: Relation) -> list[Fact]:
        return self._by_relation[relation]

    def quality(self, fact: Fact) -> float:
        """The helpfulness of one of its own facts, for a reader who is up to it and a task from another field."""
        if fact.id not in self._quality:
            self._quality[fact.id] = self.score(fact).helpfulness
        return self._quality[fact.id]

    def score(
        self, fact: Fact, *, relation: Relation | None = None, task: Task = NO_TASK, level: int | None = None
    ) -> Scores:
        """Any fact on the nine dimensions, as an analogy for `relation` in `task`, to a reader at `level`."""
        held = self.by_id.get(fact.id)
        if held and held.relation == fact.relation:
            fact, truth = held, CONFIRMED
        else:
            truth = self._truth_of_new(fact)
        # Ratings are of the relation that the library holds, and say nothing for another one.
        rated = {} if held and held.relation != fact.relation else self._ratings.get(fact.id, {})
        return score(fact, truth, relation=relation or fact.relation, task=task, level=level, rated=rated)

    def rank(
        self, facts: Iterable[Fact], *, relation: Relation | None = None, task: Task = NO_TASK, level: int | None = None
    ) -> list[tuple[Fact, Scores]]:
        """The most helpful first."""
        scored = [(fact, self.score(fact, relation=relation, task=task, level=level)) for fact in facts]
        return sorted(scored, key=lambda pair: -pair[1].helpfulness)

    def _truth_of_new(self, fact: Fact) -> Truth:
        from howcome.analogies.plausibility import truth_of

        turned = replace(fact, source=fact.outcome, outcome=fact.source)
        return truth_of(fact, same=self.by_id.get(fact.id), turned=self.by_id.get(turned.id))


class FactLibrary:
    """Keep one. It notices what any process has approved, withdrawn or rated."""

    def __init__(self, database: Database | None = None) -> None:
        self._database = database
        self._loaded: tuple[Any, Shelf] | None = None

    def current(self) -> Shelf:
        change = tuple(self._database.rows(_LAST_CHANGE)[0]) if self._database else None
        loaded = self._loaded
        if loaded is None or loaded[0] != change:
            loaded = self._loaded = change, self._load()
        return loaded[1]

    def _load(self) -> Shelf:
        if self._database is None:
            return Shelf(shipped_facts(), {})
        added = [Fact.from_row(row._mapping) for row in self._database.rows(select(analogy_facts).where(_is_approved))]
        ratings: dict[str, dict[Dimension, dict[int, int]]] = {}
        for fact_id, dimension, value, count in self._database.rows(_RATINGS):
            ratings.setdefault(fact_id, {}).setdefault(Dimension(dimension), {})[value] = count
        return Shelf([*shipped_facts(), *added], ratings)
