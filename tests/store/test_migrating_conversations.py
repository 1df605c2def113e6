"""conversations_0004.json has states of the loan and alarm demos, as revision 0004 stored them."""

import json
import shutil
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from howcome import Assistant
from howcome.models.catalogue import Catalogue
from howcome.store import migrations
from howcome.store.disputes import Correction, Disputes
from howcome.store.engines import open_engine
from howcome.store.schema import now
from tests.claims import claim, claims

STATES = json.loads(Path(__file__).with_name("conversations_0004.json").read_text())
DISPUTES = [("late_payments", 2, "Only twice", True), (None, None, "Unfair", False), ("debt", None, "my debt", True)]


@pytest.fixture
def assistant(database_url, home, built_models, tmp_path):
    shutil.copytree(built_models, home, dirs_exist_ok=True)
    with (engine := open_engine(database_url, home)).connect() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(migrations.FOLDER))
        command.upgrade(config, "0004")
        tables = sa.MetaData()
        tables.reflect(connection)
        for user, state in STATES.items():
            state = state | {"version": Catalogue(home).get(state["model"]).version, "last_answer": None}
            connection.execute(tables.tables["conversations"].insert(), {"user": user, "state": state})
        for row in DISPUTES:
            fields = dict(zip(("column", "value", "text", "open"), row, strict=True))
            whose = {"user": "disputing", "model": "loan", "case": "1042", "time": now().replace(tzinfo=None)}
            connection.execute(tables.tables["disputes"].insert(), whose | fields)
    engine.dispose()
    (settings := tmp_path / "config.yml").write_text(json.dumps({"database": database_url}))
    assistant = Assistant(config=settings)
    yield assistant
    assistant.close()


def test_every_conversation_goes_on_where_it_was(assistant):
    def ask(user, kind, **fields):
        return assistant.ask({"asks": [{"kind": kind}], **fields}, user=user)

    assert claim(ask("supposing", "why"), "supposed")["changes"] == {"debt": 9000, "income": 52_800}
    assert claim(ask("supposing", "undo"), "supposed")["changes"] == {"debt": 9000}
    assert ask("advised", "repeat").about.asks[0].without == ("debt",)
    again = ask("grouping", "again", loose_value=50).about
    assert (again.where, again.asks[0].by, again.case) == (((("age", ">", 50),),), ("sex",), None)
    assert ask("ranking", "repeat").about.asks[0].order == "debt"
    assert (assistant.ask("1007", user="asked which").about.case, ask("asked which", "repeat").kind) == (
        "1007",
        "repeat",
    )
    assert claim(assistant.ask("3", user="surveyed"), "asked")["number"] == 2
    assert ask("sided", "repeat").about.asks[0].side == "against"
    assert [found["node"] for found in claims(ask("net", "findings"), "finding")] == ["JohnCalls"]


def test_every_dispute_is_kept_and_its_corrections_add_up(assistant):
    kept = Disputes(assistant.database).recent()[::-1]
    assert [(one.text, one.open) for one in kept] == [row[2:] for row in DISPUTES]
    assert [one.corrections for one in kept] == [(Correction("late_payments", 2),), (), (Correction("debt"),)]
    assert claim(assistant.ask("9000", user="disputing"), "supposed")["changes"] == {"late_payments": 2, "debt": 9000}
    assistant.ask({"asks": [{"kind": "withdraw_dispute"}]}, user="disputing")
    assert not Disputes(assistant.database).recent(open=True)
