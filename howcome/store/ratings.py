"""How helpful the answers were, for the dashboard."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Date, Select, func, select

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
    return [row._asdict() for row in database.rows(_within(query, model, since))]


def unhelpful(*, model: str | None, since: datetime | None, kind: str | None, reason: str | None) -> Select[Any]:
    """The query for answers that didn't help, newest first. It doesn't say whose they were."""
    shown = answers.c["id", "model", "case", "question", "kind", "text", "claims", "style", "level", "time"]
    query = select(*shown, ratings.c.reason).select_from(ratings.join(answers)).where(~ratings.c.helpful)
    query = query.where(ratings.c.reason == reason if reason else ratings.c.reason.is_distinct_from(DISLIKE_OUTCOME))
    return _within(query.where(answers.c.kind == kind) if kind else query, model, since).order_by(answers.c.time.desc())


def _within(query: Select[Any], model: str | None, since: datetime | None) -> Select[Any]:
    query = query if model is None else query.where(answers.c.model == model)
    return query if since is None else query.where(answers.c.time >= since)
