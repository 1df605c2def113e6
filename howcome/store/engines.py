"""Connecting to SQLite and PostgreSQL."""

import json
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from howcome.core.errors import HowcomeError, MissingExtra

FILE_NAME = "howcome.db"
LOCK_WAIT_SECONDS = 30
CONNECT_SECONDS = 10

_encode = json.JSONEncoder(allow_nan=False, separators=(",", ":")).encode


def open_engine(url: str | None, home: Path) -> Engine:
    """An engine that opens no transactions of its own, so that a read costs one statement."""
    address = _parsed(url or f"sqlite:///{FILE_NAME}")
    options = {"isolation_level": "AUTOCOMMIT", "hide_parameters": True, "json_serializer": _strict_json}
    if address.get_backend_name() == "sqlite":
        return _sqlite(home / Path(str(address.database)).expanduser(), options)
    try:
        return create_engine(
            address.set(
                drivername="postgresql+psycopg", query={"connect_timeout": str(CONNECT_SECONDS), **address.query}
            ),
            pool_pre_ping=True,
            pool_size=10,
            max_overflow=0,
            **options,
        )
    except ImportError:
        raise MissingExtra("PostgreSQL", "postgres") from None


def _parsed(url: str) -> URL:
    try:
        address = make_url(url.strip())
    except (ArgumentError, ValueError):
        address = URL.create("unreadable")
    backend = address.get_backend_name()
    if backend in ("postgresql", "postgres") or (
        backend == "sqlite" and address.database not in (None, "", ":memory:")
    ):
        return address
    # The setting isn't repeated, because it may hold a password.
    raise HowcomeError(
        'The setting "database" must be sqlite:///FILE or postgresql://USER@HOST/NAME. '
        "Leave it empty for SQLite in the howcome folder."
    )


def _sqlite(path: Path, options: dict[str, Any]) -> Engine:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite gives its -wal and -shm files the same mode. A file that exists is left alone, because closing it
        # would drop the locks that this process holds on it.
        with suppress(FileExistsError):
            path.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise HowcomeError(
            f"Can't write the database {path}: {error.strerror}. Set HOWCOME_HOME to a folder of your own."
        ) from None
    engine = create_engine(
        URL.create("sqlite", database=str(path.resolve())),
        connect_args={"timeout": LOCK_WAIT_SECONDS},
        pool_size=16,
        pool_use_lifo=True,  # The connection used last has the pages that the next statement needs.
        max_overflow=-1,
        **options,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")

    return engine


def _strict_json(value: object) -> str:
    """NaN and infinity become null: they aren't JSON, and PostgreSQL refuses them."""
    try:
        return _encode(value)
    except ValueError:
        return json.dumps(json.loads(json.dumps(value), parse_constant=lambda _: None))
