"""Facts that people add. No reader sees one until an operator approves it; the caller checks who is asking."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from sqlalchemy import Connection, Row, func, select

from howcome.analogies.checks import MOST_WORDS, MOST_WORDS_IN_A_FILE, Draft, Refused, check, doubts_about, fact_from
from howcome.analogies.fact import Fact
from howcome.analogies.facts import APPROVED, FactLibrary, Shelf
from howcome.analogies.task import NO_TASK, Task
from howcome.analogies.templates import statement
from howcome.core.errors import HowcomeError, NotFound, suggest
from howcome.store.database import Database
from howcome.store.names import checked_name
from howcome.store.schema import UNSTORABLE, now
from howcome.store.tables.analogies import analogy_facts, analogy_ratings

PENDING = "pending"
REJECTED = "rejected"
STATUSES = (PENDING, APPROVED, REJECTED)
MOST_PENDING = 200
"""From one contributor."""
LOCK = "analogy facts"


@dataclass(frozen=True)
class Contribution:
    fact: Fact
    user: str | None
    """None for an imported fact."""
    doubts: tuple[str, ...]
    status: str = PENDING

    def to_dict(self) -> dict[str, Any]:
        own = {"user": self.user, "status": self.status, "doubts": list(self.doubts)}
        return self.fact.to_dict() | {"statement": statement(self.fact)} | own


class Contributions:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.library = FactLibrary(database)

    def add(self, user: str, draft: Draft, *, task: Task = NO_TASK) -> Contribution:
        """Queues a contributor's fact, or raises Refused. `task` gives the taboo words."""
        user = checked_name(user)
        fact = fact_from(draft, origin="contributed")
        check(fact, most_words=MOST_WORDS, task=task)
        contribution = Contribution(fact, user, new_doubts(fact, self.library.current()))
        with self._database.write(lock=LOCK) as connection:
            waiting = select(func.count()).select_from(analogy_facts).filter_by(user=user, status=PENDING)
            if connection.execute(waiting).scalar_one() >= MOST_PENDING:
                raise Refused("too many", f"You have {MOST_PENDING} analogies waiting. Ask an operator to review them.")
            if not _insert(connection, contribution):
                raise repeat(fact)
        return contribution

    def add_all(self, contributions: Sequence[Contribution]) -> int:
        """Queues facts that have passed the checks, and returns how many were new."""
        with self._database.write(lock=LOCK) as connection:
            return sum(_insert(connection, contribution) for contribution in contributions)

    def ids(self) -> set[str]:
        """Of all that were ever offered and are still held, the rejected among them."""
        return {row.id for row in self._database.rows(select(analogy_facts.c.id))}

    def get(self, fact_id: str) -> Contribution:
        if rows := self._database.rows(select(analogy_facts).filter_by(id=_storable(fact_id))):
            return _contribution(rows[0])
        raise _unknown(fact_id)

    def listed(
        self, status: str | None = PENDING, *, user: str | None = None, offset: int = 0, limit: int = 200
    ) -> list[Contribution]:
        """Oldest first."""
        if status is not None and status not in STATUSES:
            raise HowcomeError(f'There is no status "{status}". {suggest(status, STATUSES)}')
        filters = {name: value for name, value in {"status": status, "user": user}.items() if value is not None}
        query = select(analogy_facts).filter_by(**filters).order_by(analogy_facts.c.time, analogy_facts.c.id)
        return [_contribution(row) for row in self._database.rows(query.offset(offset).limit(limit))]

    def count(self, status: str) -> int:
        return self._database.count(select(analogy_facts).filter_by(status=status))

    def delete(self, fact_id: str) -> None:
        """With its ratings."""
        with self._database.write(lock=LOCK) as connection:
            if not connection.execute(analogy_facts.delete().filter_by(id=_storable(fact_id))).rowcount:
                raise _unknown(fact_id)
            connection.execute(analogy_ratings.delete().filter_by(fact_id=fact_id))

    def decide(self, fact_ids: Sequence[str], *, approve: bool) -> None:
        """All of them or, where one is unknown, none. Rejecting an approved fact withdraws it."""
        decision = {"status": APPROVED if approve else REJECTED}
        with self._database.write(lock=LOCK) as connection:
            for fact_id in fact_ids:
                change = analogy_facts.update().filter_by(id=_storable(fact_id)).values(**decision, decided=now())
                if not connection.execute(change).rowcount:
                    raise _unknown(fact_id)

    def amend(self, fact_id: str, **changes: Any) -> Contribution:
        """Changes any of a Draft's fields. It is checked and waits again, under a new id if its words changed."""
        old = self.get(fact_id)
        kept = {"relation": old.fact.relation, "source": old.fact.source, "outcome": old.fact.outcome}
        draft = Draft(**kept, domain=old.fact.topic, level=old.fact.level, plural=old.fact.plural)
        if "source" in changes:
            draft = replace(draft, plural=None)
        fact = fact_from(replace(draft, **changes), origin=old.fact.origin)
        check(fact, most_words=MOST_WORDS_IN_A_FILE, task=NO_TASK)
        others = Shelf((held for held in self.library.current().by_id.values() if held.id != fact_id), {})
        amended = Contribution(fact, old.user, new_doubts(fact, others))
        with self._database.write(lock=LOCK) as connection:
            connection.execute(analogy_facts.delete().filter_by(id=fact_id))
            if not _insert(connection, amended):
                raise repeat(fact)
        return amended


def new_doubts(fact: Fact, shelf: Shelf) -> tuple[str, ...]:
    """The doubts about a fact that must not be on the shelf yet."""
    if held := shelf.by_id.get(fact.id):
        raise repeat(held)
    return tuple(doubts_about(fact, shelf.score(fact)))


def repeat(fact: Fact) -> Refused:
    return Refused("repeat", f'"{fact.source}" and "{fact.outcome}" have been paired before. Try something new.')


def _insert(connection: Connection, contribution: Contribution) -> bool:
    fact = contribution.fact
    if connection.execute(select(analogy_facts.c.id).filter_by(id=fact.id)).first():
        return False
    own = {"user": contribution.user, "doubts": contribution.doubts, "status": contribution.status}
    connection.execute(analogy_facts.insert(), asdict(fact) | {"id": fact.id, "relation": fact.relation.value} | own)
    return True


def _contribution(row: Row[Any]) -> Contribution:
    return Contribution(Fact.from_row(row._mapping), row.user, tuple(row.doubts), row.status)


def _storable(fact_id: str) -> str:
    return UNSTORABLE.sub("?", fact_id)


def _unknown(fact_id: str) -> NotFound:
    return NotFound(f'No added analogy has the id "{fact_id}". `howcome analogy review` lists them.')
