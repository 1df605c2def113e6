"""Decisions and figures that users say are wrong."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import Select, bindparam, select

from howcome.core.case import Cell
from howcome.core.errors import HowcomeError, NotFound
from howcome.store.database import Database
from howcome.store.schema import has_id, now
from howcome.store.tables.cases import disputes

LONGEST_GROUNDS = 20_000
"""In characters."""
NEWS = select(disputes).where(disputes.c.user == bindparam("user"), disputes.c.is_news).order_by(disputes.c.id)


class Outcome(StrEnum):
    UPHELD = "upheld"
    REJECTED = "rejected"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True)
class Correction:
    column: str
    value: Cell = None
    """What the user says it should be. None until they have said."""
    recorded: Cell = None
    """What the case had at the time."""


@dataclass(frozen=True)
class Dispute:
    id: int
    user: str
    model: str
    case: str
    text: str
    """The user's grounds in their own words, a message to a line."""
    corrections: tuple[Correction, ...]
    """None where the user disputes the decision, and no one figure."""
    open: bool
    outcome: Outcome | None
    note: str | None
    """From whoever closed it, for the user to read."""
    time: datetime
    closed: datetime | None
    corrected: tuple[Correction, ...]
    """What an operator changed in the case, by the table's columns."""
    is_news: bool
    """It has been closed, and its user has not heard."""


class Disputes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, user: str, model: str, case: str, *, text: str, corrections: Iterable[Correction] = ()) -> int:
        """To the user's open dispute of this case, if they have one. A column's new correction replaces its last."""
        whose = {"user": user, "model": model, "case": case, "open": True}
        with self._database.write(lock=user) as connection:
            earlier = connection.execute(select(disputes).filter_by(**whose).order_by(disputes.c.id.desc())).first()
            by_column = {one["column"]: one for one in (earlier.corrections if earlier else ())}
            for one in corrections:
                if one.value is not None or one.column not in by_column:
                    by_column[one.column] = asdict(one)
            grounds = "\n".join(filter(None, dict.fromkeys([*(earlier.text.split("\n") if earlier else ()), text])))
            if len(grounds) > LONGEST_GROUNDS:
                raise HowcomeError("Your dispute is as long as it can be. All that you said before is kept.")
            row = {"text": grounds, "corrections": list(by_column.values())}
            if earlier is None:
                return connection.execute(disputes.insert().returning(disputes.c.id), whose | row).scalar_one()
            connection.execute(disputes.update().filter_by(id=earlier.id).values(row))
            return earlier.id

    def get(self, dispute_id: int) -> Dispute:
        if not (found := self._database.rows(select(disputes).where(has_id(disputes, dispute_id)))):
            raise _unknown(dispute_id)
        return _dispute(**found[0]._asdict())

    def recent(self, *, offset: int = 0, limit: int = 200, **filters: str | bool | None) -> list[Dispute]:
        """Newest first, by any of `user`, `model`, `case` and `open`."""
        query = _matching(filters).order_by(disputes.c.id.desc()).offset(offset).limit(limit)
        return [_dispute(**row._asdict()) for row in self._database.rows(query)]

    def count(self, **filters: str | bool | None) -> int:
        return self._database.count(_matching(filters))

    def news_for(self, user: str) -> list[Dispute]:
        return [_dispute(**row._asdict()) for row in self._database.rows(NEWS, user=user)]

    def mark_told(self, told: Iterable[Dispute]) -> None:
        """One that has been closed again since it was read is still news."""
        for one in told:
            with self._database.write(flush=False) as connection:
                connection.execute(disputes.update().filter_by(id=one.id, closed=one.closed).values(is_news=False))

    def close(
        self,
        dispute_id: int,
        outcome: Outcome | None = None,
        note: str | None = None,
        corrected: Sequence[Correction] = (),
    ) -> None:
        made = {"corrected": list(map(asdict, corrected))} if corrected else {}
        is_news = outcome is not Outcome.WITHDRAWN
        self._set(dispute_id, open=False, outcome=outcome, note=note, closed=now(), is_news=is_news, **made)

    def reopen(self, dispute_id: int) -> None:
        self._set(dispute_id, open=True, outcome=None, closed=None, is_news=False)

    def _set(self, dispute_id: int, **values: object) -> None:
        with self._database.write() as connection:
            if not connection.execute(disputes.update().where(has_id(disputes, dispute_id)).values(values)).rowcount:
                raise _unknown(dispute_id)


def _matching(filters: Mapping[str, str | bool | None]) -> Select[Any]:
    return select(disputes).filter_by(**{name: value for name, value in filters.items() if value is not None})


def _unknown(dispute_id: int) -> NotFound:
    return NotFound(f"There is no dispute {dispute_id}. Its author may have erased their data.")


def _dispute(outcome: str | None, **row: Any) -> Dispute:
    for name in ("corrections", "corrected"):
        row[name] = tuple(Correction(**one) for one in row[name])
    return Dispute(outcome=Outcome(outcome) if outcome else None, **row)
