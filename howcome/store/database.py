"""The database: opening it, reading, and writing in transactions."""

import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Executable, GenerativeSelect, Insert, Table, func, select
from sqlalchemy.exc import DatabaseError, DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolIsBusy

from howcome.core.errors import HowcomeError
from howcome.store import migrations
from howcome.store.engines import LOCK_WAIT_SECONDS, open_engine

READERS_WAIT_SECONDS = 5


class Unavailable(HowcomeError):
    """The database is down, full or locked. The request itself was fine."""


class CopiesRemain(HowcomeError):
    """Rows were deleted, but are not yet gone from the disk."""


class Database:
    """SQLite in `home`, or whatever `url` names, brought up to date. Threads and processes may share it."""

    def __init__(self, url: str | None, home: Path) -> None:
        self.engine = open_engine(url, home)
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        # SQLite has one writer at a time, and the others poll with ever longer sleeps. A lock wakes them at once.
        self._turn_to_write: AbstractContextManager[Any] = threading.Lock() if self.is_sqlite else nullcontext()
        try:
            self._prepare()
        except DBAPIError as error:
            raise self._unavailable(error) from None

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Each statement sees all that is committed, and waits for no writer."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            # SQLite raises the bare DatabaseError for a damaged file. Its other subclasses mean a fault of ours.
            if isinstance(error, OperationalError | InterfaceError) or type(error) is DatabaseError:
                raise self._unavailable(error) from None
            raise
        except PoolIsBusy:
            raise Unavailable("Every connection to the database is busy. Try again in a moment.") from None

    def rows(self, statement: Executable, **parameters: object) -> Sequence[Any]:
        with self.read() as connection:
            return connection.execute(statement, parameters).all()

    def count(self, query: GenerativeSelect) -> int:
        return self.rows(select(func.count()).select_from(query.order_by(None).subquery()))[0][0]

    @contextmanager
    def write(self, *, lock: str | None = None, flush: bool = True) -> Iterator[Connection]:
        """One transaction, which can't be nested. Those with the same `lock` run one after another.

        Once committed, it survives the death of the process. With `flush`, it survives a power cut too.
        """
        with self._turn_to_write, self.read() as connection:
            try:
                self._begin(connection, lock, flush)
                yield connection
                connection.commit()
            except BaseException:
                connection.rollback()
                raise

    def upsert(self, table: Table) -> Insert:
        """An INSERT of whole rows, which replaces any that have the same primary key."""
        return _upsert(self.engine.dialect.name, table)

    def clear_log(self) -> None:
        """Drops the old copies of deleted rows from SQLite's files, or says that it couldn't."""
        if not self.is_sqlite:
            return
        with self._turn_to_write, self.read() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {1000 * READERS_WAIT_SECONDS}").close()
            try:
                is_held_up = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {1000 * LOCK_WAIT_SECONDS}").close()
        if is_held_up:
            raise CopiesRemain(
                "It is deleted from the database, but copies stay on the disk while another program, such as a backup, "
                "is reading it. To erase those too, ask again in a few minutes."
            )

    def close(self) -> None:
        self.engine.dispose()

    def _begin(self, connection: Connection, lock: str | None, flush: bool) -> None:
        if not self.is_sqlite:
            connection.exec_driver_sql("BEGIN")
            if lock is not None:
                connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(lock.encode()))))
            return
        if connection.info.get("flush") != flush:
            connection.exec_driver_sql(f"PRAGMA synchronous = {'FULL' if flush else 'NORMAL'}")
            connection.info["flush"] = flush
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def _unavailable(self, error: DBAPIError) -> Unavailable:
        cause = str(error.orig).strip().partition("\n")[0].rstrip(".")
        check = "the file and its disk" if self.is_sqlite else "that the server is running"
        address = self.engine.url.set(query={})
        return Unavailable(f'Can\'t use the database {address}: {cause}.\nCheck {check}, and the setting "database".')

    def _prepare(self) -> None:
        with self.read() as connection:
            if self.is_sqlite and connection.exec_driver_sql("PRAGMA journal_mode").scalar() != "wal":
                from filelock import FileLock

                # When two connections switch at once, SQLite fails one of them without waiting.
                with FileLock(f"{self.engine.url.database}.lock"):
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
            if migrations.is_current(connection):
                return
        with self.write(lock="the schema") as connection:
            migrations.upgrade(connection)


@cache
def _upsert(dialect: str, table: Table) -> Insert:
    statement = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    changes = {column.name: statement.excluded[column.name] for column in table.c if not column.primary_key}
    if not changes:
        return statement.on_conflict_do_nothing()
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)
