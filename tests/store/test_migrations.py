import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from howcome.core.errors import HowcomeError
from howcome.store import migrations
from howcome.store.database import Database
from howcome.store.schema import metadata
from howcome.store.tables import all_tables


def test_migrations_build_exactly_the_tables(database):
    all_tables()
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_files_are_named_after_their_revisions_in_order():
    scripts = list(ScriptDirectory(str(migrations.FOLDER)).walk_revisions())
    revisions = [script.revision for script in scripts]
    assert revisions == sorted(revisions, reverse=True)
    assert all(f"/{script.revision}_" in script.path for script in scripts)


def test_a_current_database_opens_without_alembic(home):
    code = (
        "import sys; from pathlib import Path; from howcome.store.database import Database;"
        "Database(None, Path(sys.argv[1])); print('alembic' in sys.modules)"
    )
    runs = [subprocess.check_output([sys.executable, "-c", code, home], text=True).strip() for _ in range(2)]
    assert runs == ["True", "False"]


def test_a_database_from_a_newer_howcome_is_refused(database, database_url, home):
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(HowcomeError, match="newer howcome"):
        Database(database_url, home)


def test_a_migration_that_fails_leaves_nothing_behind(database, database_url, home):
    with database.write() as connection:
        for table in reversed(all_tables()):
            table.drop(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        connection.exec_driver_sql("CREATE TABLE tokens (theirs INTEGER)")
    with pytest.raises(HowcomeError, match="already exists"):
        Database(database_url, home)
    with database.write() as connection:
        connection.exec_driver_sql("DROP TABLE tokens")
    Database(database_url, home).close()
    with database.read() as connection:
        assert migrations.is_current(connection)
