import numpy as np
import pandas as pd
import pytest

from howcome.core.errors import HowcomeError
from howcome.models.card_files.edits import with_edits
from howcome.models.card_files.yaml_cards import card_text
from howcome.models.catalogue import Catalogue

ROWS = 90
random = np.random.default_rng(0)
MEMBERS = pd.DataFrame(
    {
        "member_id": np.arange(ROWS),
        "Xq": random.uniform(1, 50, ROWS),
        "rung": random.integers(1, 4, ROWS),
        "plan": random.choice(["basic", "family"], ROWS),
        "zz": random.integers(0, 2, ROWS),
        "note": random.choice(["new", "old"], ROWS),
        "y": random.integers(0, 2, ROWS),
    }
)


@pytest.fixture
def add(catalogue):
    from sklearn.compose import make_column_transformer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import OneHotEncoder

    def added(rows=ROWS, **options):
        encode = make_column_transformer((OneHotEncoder(), ["plan"]), remainder="passthrough")
        fitted = make_pipeline(encode, LogisticRegression()).fit(MEMBERS[["Xq", "rung", "plan", "zz"]], MEMBERS["y"])
        return catalogue.add("gym", fitted, MEMBERS[:rows], target="y", id="member_id", **options).card

    added()
    return added


@pytest.fixture
def save(catalogue, add):
    def saved(*replacements):
        text = catalogue.card_path("gym").read_text()
        for old, new in replacements:
            assert old in text
            text = text.replace(old, new, 1)
        return catalogue.save_card("gym", text).card

    return saved


def test_a_named_code_stays_readable_however_often_it_is_saved(save):
    assert save(("name: Xq", "name: contract length")).columns["Xq"].readable
    assert save(("name: rung", "name: step")).columns["Xq"].readable


def test_words_for_a_few_numbers_make_them_categories_and_outlast_a_new_version(save, add):
    card = save(("name: rung", "name: ticket class\n    values: {1: first class, 2: second class, 3.0: third class}"))
    for rung in (card.columns["rung"], add(rows=80).columns["rung"]):
        assert (rung.kind, rung.range, rung.values["3"]) == ("category", None, "third class")
        assert rung.clause_for(1.0) == "is in first class"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("basic: basic", "baisc: cheap"), 'no value of "plan". Did you mean "basic"'),
        (("name: rung", "name: rung\n    values: {1: low, 4: high}"), "It runs from 1 to 3"),
        (("name: Xq", "name: Xq\n    values: {5: five}"), "holds amounts"),
        (("name: Xq", "name: Xq\n    clause: is far away"), r"Put \{value\} in it"),
        (("name: Xq", "name: Xq\n    follows: [rnug]"), 'Did you mean "rung"'),
        (("name: outcome 1", "name: Outcome 0"), "two outcomes"),
    ],
)
def test_an_edit_that_could_not_take_effect_is_refused(save, change, message):
    with pytest.raises(HowcomeError, match=message):
        save(change)


def test_drafted_clauses_follow_new_words_and_own_ones_stay(save):
    card = save(
        ("name: zz", "name: owns bike"),
        ("basic: basic", "basic: starter"),
        ("family: family", "family: group"),
        ("is on a family plan", "shares a plan"),
        ("name: outcome 1", "name: renewed"),
        ("name: outcome 0", "name: gone\n    verb: go elsewhere"),
    )
    assert card.columns["zz"].clauses == {"1": "owns a bike", "0": "does not own a bike"}
    assert card.columns["plan"].clauses == {"basic": "is on a starter plan", "family": "shares a plan"}
    assert [(each.verb, each.noun) for each in card.outcomes.values()] == [
        ("go elsewhere", "going elsewhere"),
        ("renew", "renewing"),
    ]


def test_comments_and_edits_to_unused_columns_outlast_new_versions(save, add, catalogue):
    save(
        ("name: gym", "# Checked in May\nname: gym\ncontact: 'desk #2'"),
        ("  rung:", "  # Ask Finance\n  rung:"),
        ("name: Xq", "name: distance  # by road"),
        ("name: note", "name: remark"),
    )
    add(rows=80)
    card, text = add(rows=70), catalogue.card_path("gym").read_text()
    assert (card.contact, card.unused["note"].name) == ("desk #2", "remark")
    for kept in (
        "# Checked in May\nname: gym",
        "  # Ask Finance\n  rung:",
        "name: distance  # by road",
        "#2",
        "freely",
    ):
        assert text.count(kept) == 1


def test_a_dictionary_outlasts_an_add_without_one_and_edits_outlast_the_dictionary(add, save):
    dictionary = pd.DataFrame(
        {
            "column": ["Xq", "rung", "y"],
            "name": ["distance", "", ""],
            "values": ["", "1=a; 2=b; 3=c", "0=quit; 1=renewed"],
        }
    )
    add(dictionary=dictionary)
    save(("name: distance", "name: trip"))
    for card in (add(rows=80, dictionary=dictionary), add(rows=70), add(rows=60)):
        assert (card.columns["Xq"].name, card.columns["rung"].values["2"], card.outcomes["1"].verb) == (
            "trip",
            "b",
            "renew",
        )


FORMAT_1 = """\
format: 1
name: gym
id_column: member_id
default_case: '0'
target_column: y
outcomes: {'0': {name: outcome 0}, '1': {name: outcome 1}}
columns:
  Xq: {name: Xq, range: [1, 50], readable: false}
  rung: {name: rung, range: [1, 3], whole: true}
  plan: {name: plan, kind: category, values: {basic: basic, family: family}}
  zz: {name: bike, kind: yes_no, values: {'1': having a bike, '0': having no bike}, 'yes': '1'}
"""


def test_a_card_of_format_1_opens_whole_with_slips_that_would_now_be_refused(add, catalogue, home):
    path = catalogue.card_path("gym")
    path.with_name("drafted.yml").write_text(FORMAT_1)
    edited = (
        FORMAT_1.replace("basic: basic", "baisc: cheap").replace("name: bike", "name: cycle") + "about: It is old.\n"
    )
    path.write_text(edited)
    card = Catalogue(home).get("gym").card
    assert (card.default_case, card.columns["plan"].values["baisc"], card.columns["zz"].values["1"]) == (
        "0",
        "cheap",
        "having a bike",
    )
    with pytest.raises(HowcomeError, match="baisc"):
        catalogue.save_card("gym", edited)
    again = add(rows=80)
    assert (again.format, again.about, again.columns["zz"].name) == (2, "It is old.", "cycle")
    assert Catalogue(home).get("gym").card == again


@pytest.mark.parametrize("demo", ["loan", "heating", "wine"])
def test_every_column_of_a_demo_can_be_renamed_and_stays_so_when_it_is_rebuilt(catalogue, demo):
    model = catalogue.get(demo)
    columns = {key: column.changed(name=f"own {column.name}") for key, column in model.card.columns.items()}
    edited = catalogue.save_card(demo, card_text(model.card.changed(columns=columns))).card
    rebuilt = with_edits(model.card, drafted=model.card, edited=edited, check=model.with_card)
    assert [column.name for column in rebuilt.columns.values()] == [column.name for column in columns.values()]
