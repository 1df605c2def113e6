import json
import subprocess

from sqlalchemy import JSON, Boolean, Float, Integer, select

from howcome.store import personal_data
from howcome.store.database import Database
from howcome.store.schema import Moment, UserName, now
from howcome.store.tables import all_tables
from tests.store.examples import saved

ACCESS = {"accounts", "tokens", "grants", "memberships"}


def fill(database, user):
    """A row in every table, whatever tables there are, with the user's name in all its text."""
    by_type = {JSON: [user], Boolean: True, Integer: len(user), Float: 0.5, Moment: now()}
    with database.write() as connection:
        for table in all_tables():
            row = {column.name: by_type.get(type(column.type), user) for column in table.c}
            # A grant for an upload goes with it, so this one is for another case.
            connection.execute(table.insert(), row | ({"case": f"not {user}"} if table.name == "grants" else {}))


def personal_tables():
    return [table for table in all_tables() if "user" in table.c]


def test_every_user_column_folds_names():
    assert all(isinstance(table.c.user.type, UserName) for table in personal_tables())


def test_export_has_the_users_rows_of_every_table_and_nobody_elses(database):
    fill(database, "samantha")
    fill(database, "bartholomew")
    held = personal_data.export(database, "Samantha ")
    assert {name: len(rows) for name, rows in held.items()} == {table.name: 1 for table in personal_tables()}
    assert "bartholomew" not in json.dumps(held)
    assert "digest" not in held["tokens"][0]


def test_erase_leaves_only_access_and_other_users(database):
    fill(database, "samantha")
    fill(database, "bartholomew")
    assert personal_data.erase(database, "SAMANTHA") == len(personal_tables()) - len(ACCESS)
    for table in personal_tables():
        left = {row.user for row in database.rows(select(table))}
        assert left == ({"samantha", "bartholomew"} if table.name in ACCESS else {"bartholomew"})


def test_erased_words_are_gone_from_sqlites_files(home):
    database = Database(None, home)
    saved(database, question="Was it my gambling debts? " * 500)

    def on_disk():
        command = ["grep", "-rlF", "gambling", home]
        return subprocess.run(command, capture_output=True).stdout

    assert on_disk()
    personal_data.erase(database, "sam")
    assert not on_disk()
