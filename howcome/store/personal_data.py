"""All that is held on one user: their rows in every table that has a `user` column."""

from datetime import date
from typing import Any

from sqlalchemy import Table, select, tuple_

from howcome.store.database import Database
from howcome.store.misunderstood import mark_lost_lessons
from howcome.store.names import checked_name
from howcome.store.tables import all_tables
from howcome.store.tables.access import grants
from howcome.store.tables.analogies import analogy_facts
from howcome.store.tables.cases import posted_cases


def export(database: Database, user: str) -> dict[str, list[dict[str, Any]]]:
    """Each table's rows, ready for JSON."""
    user = checked_name(user)
    held = {}
    for table in _personal_tables():
        columns = [column for column in table.c if not column.info.get("secret")]
        order = [table.c.time] if "time" in table.c else table.primary_key
        query = select(*columns).where(table.c.user == user).order_by(*order)
        held[table.name] = [
            {
                str(name): value.isoformat() if isinstance(value, date) else value
                for name, value in row._asdict().items()
            }
            for row in database.rows(query)
        ]
    return held


def erase(database: Database, user: str) -> int:
    """Returns how many rows were theirs. Approved analogies stay, without their name."""
    user = checked_name(user)
    tables = [table for table in reversed(_personal_tables()) if not table.info.get("outlives_erasure")]
    uploads = select(posted_cases.c.model, posted_cases.c.id).where(posted_cases.c.user == user)
    with database.write(lock=user) as connection:
        connection.execute(grants.delete().where(tuple_(grants.c.model, grants.c.case).in_(uploads)))
        shared = analogy_facts.update().filter_by(user=user, status="approved").values(user=None)
        deleted = connection.execute(shared).rowcount + mark_lost_lessons(connection, user)
        deleted += sum(connection.execute(table.delete().where(table.c.user == user)).rowcount for table in tables)
    database.clear_log()
    return deleted


def _personal_tables() -> list[Table]:
    return [table for table in all_tables() if "user" in table.c]
