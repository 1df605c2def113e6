"""Studies: while one runs, chance decides which style each reader gets."""

import hmac
import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select

from howcome.core.audience import Style, checked_style
from howcome.core.errors import HowcomeError, NotFound, suggest
from howcome.store.database import Database
from howcome.store.schema import now
from howcome.store.tables.studies import studied_ratings, studies

NAME = re.compile(r"[^\W_][\w-]{0,63}")
IS_RUNNING = studies.c.ended.is_(None)


@dataclass(frozen=True)
class Study:
    name: str
    styles: tuple[Style, ...]
    members_only: bool
    seed: str = field(repr=False)
    started: datetime
    ended: datetime | None = None

    def style_for(self, user: str, *, operator: bool) -> Style | None:
        """A keyed hash is a fair draw that every process makes alike, with nothing to store."""
        if operator and self.members_only:
            return None
        digest = hmac.digest(self.seed.encode(), user.encode(errors="replace"), "sha256")
        return self.styles[int.from_bytes(digest) % len(self.styles)]

    def to_dict(self) -> dict[str, Any]:
        times = {"started": self.started.isoformat(), "ended": self.ended and self.ended.isoformat()}
        return {"name": self.name, "styles": self.styles, "members_only": self.members_only, **times}


class Studies:
    def __init__(self, database: Database) -> None:
        self._database = database

    def start(
        self, name: str, styles: Iterable[str] = (), *, members_only: bool = False, seed: str | None = None
    ) -> Study:
        """Compares all styles unless some are named. With a `seed`, the same readers get the same styles again."""
        if not NAME.fullmatch(name):
            raise HowcomeError("A study's name is up to 64 letters, digits, _ and -, such as spring-trial.")
        compared = tuple(dict.fromkeys(map(checked_style, styles))) or tuple(Style)
        if len(compared) < 2:
            raise HowcomeError(f"A study compares two styles or more. Name another of {', '.join(Style)}.")
        study = Study(name, compared, members_only, seed or secrets.token_hex(16), now())
        with self._database.write(lock="studies") as connection:
            if running := _running(connection):
                raise HowcomeError(f'The study "{running.name}" is still running. Stop it first.')
            if connection.execute(select(studies).filter_by(name=name)).first():
                raise HowcomeError(f'There has been a study called "{name}". Give this one another name.')
            connection.execute(studies.insert(), vars(study))
        return study

    def stop(self, name: str | None = None) -> Study:
        """Whichever is running. Given a name, no other one."""
        with self._database.write(lock="studies") as connection:
            if (running := _running(connection)) is None:
                raise NotFound("No study is running, so there is none to stop.")
            if name not in (None, running.name):
                raise HowcomeError(f'That study is not running. The one that is running is "{running.name}".')
            connection.execute(studies.update().filter_by(name=running.name).values(ended=now()))
        return self.get(running.name)

    def all(self) -> list[Study]:
        """Newest first."""
        return [study_in(row) for row in self._database.rows(select(studies).order_by(studies.c.started.desc()))]

    def get(self, name: str | None = None) -> Study:
        """With no name, the newest."""
        known = {study.name: study for study in self.all()}
        if not known:
            raise NotFound("There has been no study yet. Start one with: howcome study start NAME")
        if name is not None and name not in known:
            raise NotFound(f'There is no study "{name[:80]}". {suggest(name[:80], known)}')
        return known[name or next(iter(known))]


def keep_for_its_study(connection: Connection, rating: Any) -> None:
    """Before a row of ratings is replaced, so that the result of a study that has stopped stands."""
    during = select(studies.c.name).where(studies.c.started <= rating.time, studies.c.ended >= rating.time)
    kept = select(studied_ratings.c.answer_id).filter_by(answer_id=rating.answer_id)
    if connection.scalar(during) and not connection.scalar(kept):
        connection.execute(studied_ratings.insert(), rating._asdict())


def _running(connection: Connection) -> Study | None:
    row = connection.execute(select(studies).where(IS_RUNNING)).first()
    return study_in(row) if row else None


def study_in(row: Any) -> Study:
    return Study(row.name, tuple(map(Style, row.styles)), row.members_only, row.seed, row.started, row.ended)
