"""Conversations, and the answers given in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, select

from howcome.core.errors import NotFound
from howcome.store.database import Database
from howcome.store.schema import now
from howcome.store.tables import all_tables
from howcome.store.tables.conversations import answers, conversations

# Statements that run on every turn are built once: building one takes longer than running it.
STATE = select(conversations.c.state).where(conversations.c.user == bindparam("user"))
ADD_ANSWER = answers.insert()


@dataclass(frozen=True, kw_only=True)
class AnswerRecord:
    id: str
    user: str
    operator: bool = False
    model: str
    version: str
    case: str | None = None
    question: str
    kind: str
    text: str
    claims: Sequence[Mapping[str, Any]]
    style: str
    level: int
    length: str
    basis: Mapping[str, str] = field(default_factory=dict)
    """Why each of level, style and length was chosen."""
    probability: float = 1.0
    """The chance that this reader would get this level, style and length."""
    analogy: str | None = None
    domain: str | None = None
    asks_feedback: bool = False
    chosen_style: str | None = None
    """The style that `probability` is for. The answer falls back on another where this one has nothing to say."""
    study: str | None = None
    """The study that chose the style."""
    chart: Mapping[str, Any] | None = None
    time: datetime = field(default_factory=now)


class Conversations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, user: str) -> dict[str, Any]:
        found = self._database.rows(STATE, user=user)
        return found[0].state if found else {}

    def save(self, user: str, state: Mapping[str, Any], answer: AnswerRecord | None = None) -> None:
        """Keeps both the state and the answer that led to it, or neither."""
        with self._database.write(flush=False) as connection:
            if answer:
                connection.execute(ADD_ANSWER, vars(answer))
            connection.execute(self._database.upsert(conversations), {"user": user, "state": dict(state)})


class Answers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, answer_id: str, user: str | None = None) -> AnswerRecord:
        with self._database.read() as connection:
            return find_answer(connection, answer_id, user)

    def recent(self, user: str, limit: int = 20, *, before: datetime | None = None) -> list[AnswerRecord]:
        """Newest first."""
        query = select(answers).where(answers.c.user == user).order_by(answers.c.time.desc()).limit(limit)
        earlier = query if before is None else query.where(answers.c.time < before)
        return [AnswerRecord(**row._asdict()) for row in self._database.rows(earlier)]


def delete_answers(connection: Connection, which: ColumnElement[bool]) -> None:
    """With their ratings, and all else that refers to them."""
    for table in all_tables():
        if "answer_id" in table.c:
            connection.execute(table.delete().where(table.c.answer_id.in_(select(answers.c.id).where(which))))
    connection.execute(answers.delete().where(which))


def find_answer(connection: Connection, answer_id: str, user: str | None) -> AnswerRecord:
    """Given `user`, someone else's answer is refused in the same words as one that doesn't exist."""
    query = select(answers).where(answers.c.id == answer_id)
    row = connection.execute(query if user is None else query.where(answers.c.user == user)).first()
    if row is None:
        raise NotFound("You were given no answer with that id. Use the id that came with the answer.")
    return AnswerRecord(**row._asdict())
