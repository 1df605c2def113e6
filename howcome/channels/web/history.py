"""A reader's latest turns, as the chat shows them again."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from datetime import datetime
from functools import cache

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import select

from howcome.core.answer import Chart
from howcome.core.audience import Audience, Style
from howcome.core.claims.base import Claim
from howcome.models.base import Model
from howcome.narration.charts import chart_of
from howcome.narration.speaker import Speaker
from howcome.store.answers import AnswerRecord, Answers
from howcome.store.database import Database
from howcome.store.tables.readers import ratings
from howcome.user_profiles.access import Viewer

MOST_TURNS = 20


@dataclass(frozen=True)
class PastTurn:
    id: str
    question: str
    kind: str
    text: str
    chart: Chart | None
    claims: list[dict[str, object]]
    asks_feedback: bool
    helpful: bool | None
    time: datetime


def recent_turns(database: Database, viewer: Viewer, in_use: Model) -> list[PastTurn]:
    """Oldest first. Answers that the viewer could no longer get are left out."""
    records = [
        record
        for record in Answers(database).recent(viewer.name, MOST_TURNS)
        if viewer.may_reread(record.model, record.case, as_operator=record.operator)
    ]
    rated = select(ratings.c.answer_id, ratings.c.helpful).where(ratings.c.answer_id.in_([r.id for r in records]))
    helpful = {row.answer_id: row.helpful for row in database.rows(rated)}
    return [
        PastTurn(
            id=record.id,
            question=record.question,
            kind=record.kind,
            text=record.text,
            chart=_chart(record, in_use),
            claims=[dict(claim) for claim in record.claims],
            asks_feedback=record.asks_feedback,
            helpful=helpful.get(record.id),
            time=record.time,
        )
        for record in reversed(records)
    ]


def _chart(record: AnswerRecord, model: Model) -> Chart | None:
    """Drawn again from the claims. Another version's claims may name columns that this card lacks."""
    if (record.model, record.version) != (model.card.name, model.version):
        return None
    audience, scored = Audience(record.level, Style(record.style)), getattr(model, "gives_probabilities", True)
    try:
        claims = [_reader_of(claim["kind"], frozenset(claim)).validate_python(claim) for claim in record.claims]
        return chart_of(claims, Speaker(model.card, audience, gives_probabilities=scored))
    except (LookupError, ValidationError):  # The card's columns were regrouped since, or howcome was upgraded.
        return None


@cache
def _reader_of(kind: str, names: frozenset[str]) -> TypeAdapter[Claim]:
    """Some classes share a kind, and a class may have gained fields since the claim was stored."""
    for found in _classes_below(Claim):
        if getattr(found, "kind", None) == kind and names <= {"kind", *(field.name for field in fields(found))}:
            return TypeAdapter(found)
    raise LookupError(kind)


def _classes_below(base: type[Claim]) -> Iterator[type[Claim]]:
    for subclass in base.__subclasses__():
        yield subclass
        yield from _classes_below(subclass)
