"""home_0_1.zip is a howcome folder as release 0.1.0 wrote it, on pandas 2.2, with a generated table of 60 rows.

It has an ONNX classifier with an edited card, a LightGBM booster of a logged target, a network, and two members. The
figures here are those that the release gave.
"""

import shutil
from contextlib import closing
from pathlib import Path

import pytest
from sklearn.linear_model import LogisticRegression

from howcome import Assistant
from howcome.store.disputes import Disputes


@pytest.fixture
def upgraded(home):
    shutil.unpack_archive(Path(__file__).with_name("home_0_1.zip"), home)
    with closing(Assistant()) as assistant:
        yield assistant


def test_the_models_give_what_they_gave(upgraded):
    credit, limit, garden = map(upgraded.catalogue.get, ("credit", "limit", "garden"))
    assert credit.result(credit.case("107")).probabilities["declined"] == pytest.approx(0.99454, abs=1e-5)
    assert limit.result(limit.case("6")).value == pytest.approx(24969.78, abs=0.01)
    assert garden.network.posteriors({"wet": "yes"})["rain"][0] == pytest.approx(0.18 / 0.26)
    card = credit.card
    assert (card.threshold, card.favourable, card.columns["income"].change) == (0.7, "approved", "never")
    assert (card.columns["debt"].name, upgraded.settings.readers.level) == ("money owed", 10)


def test_the_members_keep_their_records_and_their_conversations_go_on(upgraded):
    held = {name: len(rows) for name, rows in upgraded.profiles.export("ann").items() if rows and name != "user"}
    assert held == dict.fromkeys(
        ["accounts", "conversations", "disputes", "profiles", "grants", "ratings", "tokens"], 1
    ) | {"answers": 2}
    assert upgraded.profiles.get("ann").stated.interests == ("football",)
    [dispute] = Disputes(upgraded.database).recent()
    assert [(each.column, each.value) for each in dispute.corrections] == [("debt", 9000)]
    why = {"asks": [{"kind": "why"}]}
    assert [(answer.kind, answer.case) for answer in (upgraded.ask(why, user=user) for user in ("ann", "bo"))] == [
        ("why", "107"),
        ("why", "P1"),
    ]


def test_a_new_version_takes_over_the_card_and_the_grants(upgraded):
    old = upgraded.catalogue.get("credit")
    fitted = LogisticRegression().fit(old.table, old.labels)
    card = upgraded.add("credit", fitted, old.table.rename_axis("application").reset_index()[::-1])
    assert (card.threshold, card.columns["debt"].name, card.id_column) == (0.7, "money owed", "application")
    assert "# As the branch calls it." in upgraded.catalogue.card_path("credit").read_text()
    assert [upgraded.viewer(user).own_cases("credit") for user in ("ann", "bo")] == [("107",), ("P1",)]
