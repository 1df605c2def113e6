"""A reader's earlier turns, as the chat shows them again."""

from typing import Any

from sqlalchemy import select

from howcome.store.answers import Answers
from howcome.store.database import Database
from howcome.store.tables.readers import ratings
from howcome.user_profiles.access import Viewer

MOST_TURNS = 20
SHOWN = ("id", "question", "kind", "text", "chart", "claims", "model", "case", "asks_feedback", "time")


def recent_turns(database: Database, viewer: Viewer, before: str | None = None) -> dict[str, Any]:
    """The `turns`, oldest first, and what to give as `before` for those `earlier`, if there are any.

    Answers that the viewer could no longer get are left out.
    """
    answers = Answers(database)
    found = answers.recent(
        viewer.name, MOST_TURNS + 1, before=answers.get(before, viewer.name).time if before else None
    )
    records = [one for one in found[:MOST_TURNS] if viewer.may_reread(one.model, one.case, as_operator=one.operator)]
    rated = {
        row.answer_id: row
        for row in database.rows(select(ratings).where(ratings.c.answer_id.in_([r.id for r in records])))
    }
    turns = [
        {name: getattr(record, name) for name in SHOWN}
        | {name: getattr(rated.get(record.id), name, None) for name in ("helpful", "reason")}
        for record in reversed(records)
    ]
    return {"turns": turns, "earlier": found[-2].id if len(found) > MOST_TURNS else None}
