"""Alembic's migrations. Each file in versions/ is named after its revision: 0001_first_tables.py."""

import threading
from pathlib import Path

from sqlalchemy import Connection, inspect

from howcome.core.errors import HowcomeError

FOLDER = Path(__file__).parent

# Alembic keeps the migration under way in a global.
_one_at_a_time = threading.Lock()


def is_current(connection: Connection) -> bool:
    """Told from the files' names, to spare every start the import of Alembic."""
    if not inspect(connection).has_table("alembic_version"):
        return False
    revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    known = [path.name.partition("_")[0] for path in FOLDER.glob("versions/[0-9]*.py")]
    if revision is not None and revision not in known:
        raise HowcomeError(
            f"The database is at revision {revision}, from a newer howcome or another program. "
            'Upgrade howcome, or name another in the setting "database".'
        )
    return revision == max(known)


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    with _one_at_a_time:
        command.upgrade(config, "head")
