"""Cases that arrived after their model was added."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, func, select

from howcome.core.case import Case
from howcome.core.errors import HowcomeError
from howcome.store.database import Database
from howcome.store.names import check_case
from howcome.store.replaced_cases import keep
from howcome.store.schema import now
from howcome.store.tables.cases import posted_cases

UPLOADED = "upload-"
"""How the id of an upload starts."""
MOST_UPLOADS = 500
"""For one user."""

ONE = select(posted_cases.c.id, posted_cases.c.cells, posted_cases.c.logged).where(
    posted_cases.c.model == bindparam("model"), posted_cases.c.id == bindparam("id")
)
UPLOADS = select(func.count()).where(posted_cases.c.user == bindparam("user"))
NEWEST = select(func.max(posted_cases.c.time)).where(posted_cases.c.model == bindparam("model"))
# Apart, each is read from an index alone.
TALLY = select(func.count(), NEWEST.correlate(None).scalar_subquery()).where(posted_cases.c.model == bindparam("model"))
TICK = timedelta(microseconds=1)


class Tally(NamedTuple):
    cases: int
    newest: datetime | None


class PostedCases:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, model: str, case: Case, *, uploader: str | None = None) -> None:
        """Replaces any that was posted with the same id. An upload is erased with the rest of its uploader's data."""
        check_case(model, case.id)
        row = {"model": model, "id": case.id, "cells": dict(case.values), "logged": case.logged, "user": uploader}
        with self._database.write(lock=uploader) as connection:
            if uploader and connection.execute(UPLOADS, {"user": uploader}).scalar_one() >= MOST_UPLOADS:
                raise HowcomeError(
                    f"You have brought {MOST_UPLOADS} pictures or texts, which is the most that I keep. "
                    'To make room, say "forget me", which also erases your conversation and settings.'
                )
            keep(connection, model, [case.id])
            connection.execute(self._database.upsert(posted_cases), row)

    def put_all(self, model: str, cases: Sequence[Case]) -> None:
        """All or none. Each batch is stamped later than the last, so that `between` misses nothing."""
        for case in cases:
            check_case(model, case.id)
        with self._database.write(lock=f"cases of {model}") as connection:
            newest = connection.scalar(NEWEST, {"model": model})
            shared = {"model": model, "user": None, "time": max(now(), newest + TICK) if newest else now()}
            rows = {one.id: {"id": one.id, "cells": dict(one.values), "logged": one.logged} | shared for one in cases}
            keep(connection, model, rows)
            connection.execute(self._database.upsert(posted_cases), list(rows.values()))

    def between(self, model: str, after: datetime | None, until: datetime | None) -> list[Case]:
        """By when they were posted, oldest first."""
        posted = select(posted_cases.c.id, posted_cases.c.cells, posted_cases.c.logged).filter_by(model=model)
        posted = posted.where(posted_cases.c.time <= until, *([posted_cases.c.time > after] if after else []))
        return [Case(*row) for row in self._database.rows(posted.order_by(posted_cases.c.time))]

    def get(self, model: str, case_id: str) -> Case | None:
        found = self._database.rows(ONE, model=model, id=case_id)
        return Case(*found[0]) if found else None

    def latest(self, model: str, limit: int, part: str = "") -> list[Case]:
        """Those whose ids hold `part`, newest first."""
        cells = select(posted_cases.c.id, posted_cases.c.cells, posted_cases.c.logged)
        return [Case(*row) for row in self._database.rows(_newest(cells, model, part, limit))]

    def origins(self, model: str, limit: int, part: str = "") -> dict[str, tuple[str | None, datetime]]:
        """For the same ids, who uploaded each, if anyone did, and when it came."""
        origins = select(posted_cases.c.id, posted_cases.c.user, posted_cases.c.time)
        return {id: (user, time) for id, user, time in self._database.rows(_newest(origins, model, part, limit))}

    def count_and_newest(self, model: str) -> Tally:
        """One or the other changes whenever the model's posted cases do."""
        return Tally(*self._database.rows(TALLY, model=model)[0])


def _newest(columns: Select[Any], model: str, part: str, limit: int) -> Select[Any]:
    matching = columns.filter_by(model=model).where(posted_cases.c.id.icontains(part, autoescape=True))
    return matching.order_by(posted_cases.c.time.desc()).limit(limit)
