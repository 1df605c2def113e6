"""Questions that were not understood, and what an operator says they meant."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Select, func, select

from howcome.core.errors import NotFound
from howcome.store.database import Database
from howcome.store.schema import has_id, now
from howcome.store.tables.conversations import misunderstood


@dataclass(frozen=True)
class MissedQuestion:
    id: int
    user: str
    model: str
    text: str
    """Empty, as is `user`, for a lesson that was lost when its author erased their data."""
    label: str | None
    """The kind of question that it was."""
    time: datetime
    dismissed: bool
    """An operator has put it aside as nothing to learn from."""
    times: int = 1
    """How often the model was asked these words."""


class Misunderstood:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, user: str, model: str, text: str) -> int:
        with self._database.write(flush=False) as connection:
            row = {"user": user, "model": model, "text": text}
            return connection.execute(misunderstood.insert().returning(misunderstood.c.id), row).scalar_one()

    def recent(
        self, *, labelled: bool | None = None, dismissed: bool = False, offset: int = 0, limit: int = 200
    ) -> list[MissedQuestion]:
        """Newest first. Words that one model was asked several times come once."""
        alike = _alike(labelled, dismissed).subquery()
        query = select(misunderstood, alike.c.times).join(alike, alike.c.id == misunderstood.c.id)
        page = query.order_by(misunderstood.c.id.desc()).offset(offset).limit(limit)
        return [MissedQuestion(**row._asdict()) for row in self._database.rows(page)]

    def count(self, *, labelled: bool | None = None, dismissed: bool = False) -> int:
        return self._database.count(_alike(labelled, dismissed))

    def get(self, question_id: int) -> MissedQuestion:
        if not (found := self._database.rows(select(misunderstood).where(has_id(misunderstood, question_id)))):
            raise NotFound(f"There is no question {question_id}. Its author may have erased their data.")
        return MissedQuestion(**found[0]._asdict())

    def label(self, question_id: int, kind: str | None) -> None:
        """Labels it wherever the same sentence was asked. None takes the label back. A lost lesson is dismissed."""
        text, labelled = self.get(question_id).text, {"label": kind, "dismissed": False}
        with self._database.write() as connection:
            if text:
                connection.execute(misunderstood.update().where(misunderstood.c.text == text).values(labelled))
            else:
                connection.execute(misunderstood.delete().filter_by(id=question_id))

    def dismiss(self, question_id: int, *, dismissed: bool = True) -> None:
        """Wherever its model was asked the same. If it is asked again, it waits again."""
        question = self.get(question_id)
        same = misunderstood.update().filter_by(model=question.model, text=question.text, label=None)
        with self._database.write() as connection:
            connection.execute(same.values(dismissed=dismissed))

    def learned(self) -> list[tuple[str, str]]:
        """Pairs of a sentence and its kind, for the parser."""
        query = select(misunderstood.c.text, misunderstood.c.label).where(misunderstood.c.label.is_not(None))
        return sorted({(text, label) for text, label in self._database.rows(query) if text})

    def lost(self) -> list[MissedQuestion]:
        """The lessons that went with their authors' data, and that no operator has dismissed yet."""
        query = select(misunderstood).filter_by(user="").order_by(misunderstood.c.id.desc())
        return [MissedQuestion(**row._asdict()) for row in self._database.rows(query)]


def _alike(labelled: bool | None, dismissed: bool) -> "Select[Any, int]":
    held = misunderstood.c
    query = select(func.max(held.id).label("id"), func.count().label("times")).group_by(held.model, held.text)
    query = query.where(held.user != "", held.dismissed == dismissed)
    return query if labelled is None else query.where(held.label.is_not(None) if labelled else held.label.is_(None))


def mark_lost_lessons(connection: Connection, user: str) -> int:
    """Keeps the label, and nothing else, of each labelled sentence that only this user asked."""
    others = misunderstood.alias()
    asked_too = select(others.c.text).where(others.c.user != user, others.c.label.is_not(None))
    lost = misunderstood.c.label.is_not(None) & misunderstood.c.text.not_in(asked_too)
    blanked = misunderstood.update().filter_by(user=user).where(lost).values(user="", text="", time=now())
    return connection.execute(blanked).rowcount
