"""What the tables are made of."""

import re
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Column, ColumnElement, DateTime, Dialect, MetaData, Table, Text, TypeDecorator, false

from howcome.store.names import folded

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# PostgreSQL refuses NUL in text, and UTF-8 has no spelling for half a surrogate pair. JSON can carry both.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class Words(TypeDecorator[str]):
    """Text that came from outside."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value)


class UserName(TypeDecorator[str]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and folded(value)


class Moment(TypeDecorator[datetime]):
    """Kept as UTC with no zone, so that both databases agree on which day it falls in."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def now() -> datetime:
    return datetime.now(UTC)


def user_column(*constraints: Any, nullable: bool = False, **options: Any) -> Column[str]:
    """A table with this column is exported and erased with the rest of a user's data."""
    return Column("user", UserName, *constraints, nullable=nullable, **options)


def time_column() -> Column[datetime]:
    return Column("time", Moment, nullable=False, default=now)


def has_id(table: Table, number: int) -> ColumnElement[bool]:
    """Matches nothing, and raises nothing, for a number that is too large for the column."""
    return table.c.id == number if 0 <= number < 2**31 else false()
