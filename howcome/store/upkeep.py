"""How long answers are kept, and backups."""

import shutil
import sqlite3
import time
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from sqlalchemy import Text, cast

from howcome.core.errors import HowcomeError
from howcome.core.settings import RetentionSettings
from howcome.store.answers import delete_answers
from howcome.store.database import Database
from howcome.store.schema import now
from howcome.store.tables.conversations import answers, misunderstood

A_DAY = 24 * 60 * 60
STAMP = ".expired"


def expire(database: Database, retention: RetentionSettings, home: Path) -> None:
    """Once a day, by whichever process comes first."""
    stamp = home / STAMP
    if stamp.exists() and time.time() - stamp.stat().st_mtime < A_DAY:
        return
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    stamp.touch()
    with database.write() as connection:
        if retention.answers is not None:
            cutoff = now() - timedelta(retention.answers)
            delete_answers(connection, answers.c.time < cutoff)
            connection.execute(misunderstood.delete().where(misunderstood.c.time < cutoff).filter_by(label=None))
        if retention.claims is not None:
            old = answers.c.time < now() - timedelta(retention.claims)
            still_whole = answers.update().where(old, cast(answers.c.claims, Text) != "[]")
            connection.execute(still_whole.values(claims=[], chart=None))


def back_up(database: Database, home: Path, folder: Path) -> Path | None:
    """Copies the home folder while it is in use. Gives the copy of the database, unless that is PostgreSQL."""
    home, folder = home.resolve(), folder.expanduser().resolve()
    if folder.exists() or folder.is_relative_to(home):
        raise HowcomeError(f"{folder} exists, or is inside the howcome folder. Name a new folder somewhere else.")
    file = Path(str(database.engine.url.database))
    own = [file.name + ending for ending in ("", "-wal", "-shm", ".lock")] if database.is_sqlite else []
    copy = folder / (file.relative_to(home) if file.is_relative_to(home) else file.name)
    try:
        folder.mkdir(mode=0o700, parents=True)
        shutil.copytree(home, folder, ignore=shutil.ignore_patterns(".adding-*", *own), dirs_exist_ok=True)
        folder.chmod(0o700)
        if not database.is_sqlite:
            return None
        copy.touch(mode=0o600)
        with database.read() as connection, closing(sqlite3.connect(copy)) as target:
            connection.connection.backup(target)
    except (OSError, sqlite3.Error) as error:
        shutil.rmtree(folder, ignore_errors=True)
        raise HowcomeError(
            f"The backup can't be written to {folder} ({error}). Check the folder and its disk."
        ) from error
    return copy
