import json
import sqlite3
import subprocess
from contextlib import closing

import pytest
from sqlalchemy import JSON, Boolean, Float, Integer, select

from howcome.analogies.checks import Draft
from howcome.analogies.contributions import Contributions
from howcome.store import personal_data
from howcome.store.database import CopiesRemain, Database
from howcome.store.misunderstood import Misunderstood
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
        left = {row.user for row in database.rows(select(table))} - {""}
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


def test_erasing_says_so_where_a_reader_of_the_file_keeps_copies_on_the_disk(home, monkeypatch):
    monkeypatch.setattr("howcome.store.database.READERS_WAIT_SECONDS", 0)
    saved(database := Database(None, home), question="Was it my gambling debts?")
    with closing(sqlite3.connect(home / "howcome.db", isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT count(*) FROM answers").fetchall()
        with pytest.raises(CopiesRemain, match="ask again"):
            personal_data.erase(database, "sam")
    personal_data.erase(database, "sam")
    assert not subprocess.run(["grep", "-rlF", "gambling", home], capture_output=True).stdout


def test_an_approved_analogy_outlives_its_authors_name(database):
    contributions = Contributions(database)
    pairs = ("a full bird feeder", "hungry birds"), ("a muddy dog", "a dirty floor")
    drafts = (Draft(relation="typically_associated", source=source, outcome=outcome) for source, outcome in pairs)
    shared, _ = (contributions.add("sam", draft).fact.id for draft in drafts)
    contributions.decide([shared], approve=True)
    personal_data.erase(database, "sam")
    assert [(each.fact.id, each.user) for each in contributions.listed(None)] == [(shared, None)]


def test_operators_are_told_of_lessons_that_went_with_their_author(database):
    missed = Misunderstood(database)
    missed.add("ann", "loan", "wot gives")
    for text in "wot gives", "is it my gambling":
        missed.label(missed.add("sam", "loan", text), "why")
    personal_data.erase(database, "sam")
    [lost] = missed.lost()
    assert ((lost.user, lost.text, lost.label), missed.learned()) == (("", "", "why"), [("wot gives", "why")])
    missed.label(lost.id, None)
    assert (missed.lost(), len(missed.recent())) == ([], 1)
