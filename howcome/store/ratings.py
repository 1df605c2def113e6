"""How helpful the answers were, for the dashboard."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Date, func, select

from howcome.core.errors import HowcomeError, suggest
from howcome.store.database import Database
from howcome.store.tables.conversations import answers
from howcome.store.tables.readers import ratings

DISLIKE_OUTCOME = "dislike_outcome"

GROUPS = {
    "style": answers.c.style,
    "level": answers.c.level,
    "length": answers.c.length,
    "model": answers.c.model,
    "version": answers.c.version,
    "kind": answers.c.kind,
    "reason": ratings.c.reason,
    "day": func.date(answers.c.time, type_=Date).label("day"),
}


def just_rejected(database: Database, user: str) -> str | None:
    """Of the user's last two answers, the first that they rated unhelpful with no reason. The second may retell it."""
    latest = select(answers.c.id).filter_by(user=user).order_by(answers.c.time.desc()).limit(2)
    rejected = select(ratings.c.answer_id).filter_by(helpful=False, reason=None).where(ratings.c.answer_id.in_(latest))
    return min((row.answer_id for row in database.rows(rejected)), default=None)


def helpfulness(
    database: Database, by: Sequence[str] = (), *, model: str | None = None, since: datetime | None = None
) -> list[dict[str, Any]]:
    """For each group, how many answers were `rated` and how many `helped`. Days are in UTC.

    Those who only disliked the outcome are counted apart, as `disliked_outcome`.
    """
    for name in by:
        if name not in GROUPS:
            raise HowcomeError(f'Ratings can\'t be grouped by "{name}". {suggest(name, GROUPS)}')
    groups = [GROUPS[name] for name in dict.fromkeys(by)]
    of_explanation = ratings.c.reason.is_distinct_from(DISLIKE_OUTCOME)
    counts = (
        func.count().filter(of_explanation).label("rated"),
        func.count().filter(ratings.c.helpful).label("helped"),
        func.count().filter(~of_explanation).label("disliked_outcome"),
    )
    query = select(*groups, *counts).select_from(ratings.join(answers)).group_by(*groups).order_by(*groups)
    if model is not None:
        query = query.where(answers.c.model == model)
    if since is not None:
        query = query.where(answers.c.time >= since)
    return [row._asdict() for row in database.rows(query)]
