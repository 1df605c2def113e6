"""Questions that were not understood, and what an operator says they meant."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from howcome.core.errors import NotFound
from howcome.store.database import Database
from howcome.store.schema import has_id
from howcome.store.tables.conversations import misunderstood


@dataclass(frozen=True)
class MissedQuestion:
    id: int
    user: str
    model: str
    text: str
    label: str | None
    """The kind of question that it was."""
    time: datetime


class Misunderstood:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, user: str, model: str, text: str) -> int:
        with self._database.write(flush=False) as connection:
            row = {"user": user, "model": model, "text": text}
            return connection.execute(misunderstood.insert().returning(misunderstood.c.id), row).scalar_one()

    def recent(self, *, labelled: bool | None = None, limit: int = 200) -> list[MissedQuestion]:
        """Newest first."""
        query = select(misunderstood).order_by(misunderstood.c.id.desc()).limit(limit)
        if labelled is not None:
            query = query.where(misunderstood.c.label.is_not(None) if labelled else misunderstood.c.label.is_(None))
        return [MissedQuestion(**row._asdict()) for row in self._database.rows(query)]

    def label(self, question_id: int, kind: str | None) -> None:
        """Labels it wherever the same sentence was asked. None takes the label back."""
        with self._database.write() as connection:
            text = connection.scalar(select(misunderstood.c.text).where(has_id(misunderstood, question_id)))
            if text is None:
                raise NotFound(f"There is no question {question_id}. Its author may have erased their data.")
            connection.execute(misunderstood.update().where(misunderstood.c.text == text).values(label=kind))

    def learned(self) -> list[tuple[str, str]]:
        """Pairs of a sentence and its kind, for the parser."""
        query = select(misunderstood.c.text, misunderstood.c.label).where(misunderstood.c.label.is_not(None))
        return sorted({(text, label) for text, label in self._database.rows(query)})
