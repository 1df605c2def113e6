"""What was posted under an id before: the details that an earlier decision rested on."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, bindparam, null, select

from howcome.core.case import Case
from howcome.store.database import Database
from howcome.store.schema import Moment, now
from howcome.store.tables.cases import posted_cases, replaced_cases

MOST_KEPT = 10
"""For one id."""

_posted, _replaced = posted_cases.c, replaced_cases.c
IS_POSTED = _posted.model == bindparam("name"), _posted.id == bindparam("case")
IS_REPLACED = _replaced.model == bindparam("name"), _replaced.id == bindparam("case")
STANDING = select(_posted.cells, _posted.logged, _posted.time, null()).where(*IS_POSTED)
EARLIER = (
    select(_replaced.cells, _replaced.logged, _replaced.time, _replaced.until)
    .where(*IS_REPLACED)
    .order_by(_replaced.time.desc())
)
KEEP = replaced_cases.insert().from_select(
    ["model", "id", "time", "cells", "logged", "until"],
    select(
        _posted.model, _posted.id, _posted.time, _posted.cells, _posted.logged, bindparam("replaced", type_=Moment)
    ).where(*IS_POSTED),
)
LATEST = select(_replaced.time).where(*IS_REPLACED).order_by(_replaced.time.desc()).limit(MOST_KEPT).correlate(None)
PRUNE = replaced_cases.delete().where(*IS_REPLACED, _replaced.time.not_in(LATEST))


@dataclass(frozen=True)
class Post:
    case: Case
    time: datetime
    until: datetime | None
    """When it was posted again. None for one that stands, or that gave way to a row of a new table."""


def keep(connection: Connection, model: str, ids: Iterable[str], *, posted_again: bool = True) -> None:
    """Before these posted cases are written over, or give way to rows."""
    which = [{"name": model, "case": id} for id in dict.fromkeys(ids)]
    until = {"replaced": now() if posted_again else None}
    if which and connection.execute(KEEP, [each | until for each in which]).rowcount:
        connection.execute(PRUNE, which)


def standing(database: Database, model: str, id: str) -> Post | None:
    return next(iter(_posts(id, database.rows(STANDING, name=model, case=id))), None)


def replaced(database: Database, model: str, id: str) -> list[Post]:
    """The newest first."""
    return _posts(id, database.rows(EARLIER, name=model, case=id))


def _posts(id: str, rows: Iterable) -> list[Post]:
    return [Post(Case(id, cells, logged), time, until) for cells, logged, time, until in rows]
