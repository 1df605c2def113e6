import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from howcome.core import periods
from howcome.core.errors import HowcomeError, NotFound
from howcome.models.card_files.yaml_cards import card_text, parse_card
from howcome.models.catalogue import Catalogue
from tests.homes import NOW


def edit(catalogue, *replacements, name="churn"):
    text = catalogue.card_path(name).read_text()
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def test_a_model_is_the_same_after_a_restart(churn, catalogue, home):
    again = Catalogue(home).get("churn")
    assert (again.version, again.card) == (churn.version, churn.card)
    assert np.array_equal(again.outputs, churn.outputs)
    assert catalogue.get("churn") is catalogue.get("churn")


def test_the_copy_is_not_changed_by_fitting_the_original_again(churn, pipeline, inputs, customers):
    before = pipeline.predict_proba(inputs)
    pipeline.fit(inputs[:30], customers["Churn"][:30])
    np.testing.assert_allclose(churn.outputs, before)


def test_adding_again_makes_a_version_that_others_notice_and_keeps_the_old(churn, catalogue, home, pipeline, customers):
    newer = Catalogue(home).add("churn", pipeline, customers[:50], target="Churn", id="customerID")
    assert catalogue.versions("churn") == [churn.version, newer.version]
    assert len(catalogue.get("churn").table) == 50
    assert len(Catalogue(home).get("churn", churn.version).table) == 120
    with pytest.raises(NotFound, match="no version"):
        catalogue.get("churn", "..")


def test_adding_the_same_again_makes_no_version(churn, catalogue, pipeline, customers):
    again = catalogue.add("churn", pipeline, customers, target="Churn", id="customerID", threshold=0.3)
    assert (catalogue.versions("churn"), again.card.threshold) == ([churn.version], 0.3)


def test_edits_outlive_a_new_version_where_they_still_fit(churn, catalogue, customers):
    changes = ("name: monthly charges", "name: monthly bill\n    unit: $"), ("name: contract", "name: deal")
    catalogue.save_card(
        "churn",
        edit(catalogue, *changes, ("format: 2", "format: 2\ndefault_case: '0119'"))
        + "threshold: 0.3\nconcepts: {price: {columns: [MonthlyCharges, Contract]}}\n",
    )
    fewer = customers[:60].assign(MonthlyCharges=customers["MonthlyCharges"] * 2)
    fitted = LogisticRegression().fit(fewer[["Age", "MonthlyCharges"]], fewer["Churn"])
    card = catalogue.add("churn", fitted, fewer, target="Churn", id="customerID", lock=["monthlycharges"]).card
    charges = card.columns["MonthlyCharges"]
    assert (charges.name, charges.unit, charges.change) == ("monthly bill", "$", "never")
    assert charges.range[1] == fewer["MonthlyCharges"].max()
    assert (list(card.concepts), card.threshold, card.default_case) == (["price"], 0.3, None)


def test_a_card_edited_on_disk_is_picked_up_as_it_was_typed(churn, catalogue):
    changes = (
        ("'No':", "no:"),
        ("name: churn\n    verb", "name: yes\n    verb"),
        ("format: 2", "format: 2\ndefault_case: 0012"),
        ("name: monthly charges", "name: bill\n    unit:\n    readable: yes"),
    )
    catalogue.card_path("churn").write_text(edit(catalogue, *changes) + "favourable: no\n")
    card = catalogue.get("churn").card
    assert (list(card.outcomes), card.outcomes["Yes"].name, card.favourable, card.default_case) == (
        ["No", "Yes"],
        "yes",
        "No",
        "0012",
    )


def test_naming_a_code_makes_it_readable(catalogue, customers):
    catalogue.add("m", lambda rows: rows["Xq"] / 7, customers[["Age"]].rename(columns={"Age": "Xq"}))
    assert catalogue.save_card("m", edit(catalogue, ("name: Xq", "name: age"), name="m")).card.columns["Xq"].readable


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("  Age:", "  Aeg:"), 'has a column "Aeg" that the model lacks. Did you mean "Age"'),
        (("change: never", "chnage: never"), 'unknown key "columns.Age.chnage". Did you mean "change"'),
        (("change: never", "change: sometimes"), "columns.Age.change"),
        (("name: churn", "name: other"), "must keep"),
        (("  'Yes':\n", "  Maybe:\n"), "the model's own classes"),
        (("format: 2", "format: 2\ndefault_case: nobody"), "default_case"),
        (("name: contract\n    kind: category", "name: contract"), "holds no numbers"),
        (("format: 2", "format: 99"), "newer howcome"),
        (("format: 2", "format: [1"), "not valid YAML"),
        (("format: 2", "format: " + "[" * 50), "nested too deeply"),
    ],
)
def test_a_bad_card_is_refused_and_the_old_one_stays(churn, catalogue, change, message):
    with pytest.raises(HowcomeError, match=message):
        catalogue.save_card("churn", edit(catalogue, change))
    assert catalogue.get("churn").card == churn.card


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"name": "../out"}, "can't name a model"),
        ({"threshold": 70}, "For 70%, give 0.7"),
        ({"favourable": "Maybe"}, "The choices are No, Yes"),
        ({"lock": ["Contracts"]}, 'Did you mean "Contract"'),
        ({"model": "absent.joblib"}, "doesn't exist"),
        ({"data": "absent.csv"}, "doesn't exist"),
    ],
)
def test_a_failed_add_leaves_nothing(catalogue, home, pipeline, customers, options, message):
    with pytest.raises(HowcomeError, match=message):
        catalogue.add(**{"name": "m", "model": pipeline, "data": customers} | options)
    assert catalogue.latest() is None
    assert [path.name for path in home.rglob("*") if path.name not in ("models", ".lock")] == []


def test_a_model_that_cannot_be_copied_leaves_the_old_version_in_use(churn, catalogue, customers):
    lock = threading.Lock()
    with pytest.raises(HowcomeError, match="can't be copied"):
        catalogue.add("churn", lambda rows: rows["Age"] + lock.locked(), customers)
    assert catalogue.versions("churn") == [catalogue.get("churn").version] == [churn.version]


def test_names_latest_and_remove(churn, catalogue, home):
    catalogue.get("loan")
    assert ({"churn", "loan", "heating", "wine"} <= set(catalogue.names()), catalogue.latest()) == (True, "churn")
    with pytest.raises(NotFound, match='Did you mean "churn"'):
        catalogue.get("chrun")
    Catalogue(home).remove("churn")
    with pytest.raises(NotFound):
        catalogue.get("churn")
    assert not (home / "models" / "churn").exists()


def test_a_demo_is_built_once_by_those_who_ask_at_once(home):
    with ThreadPoolExecutor(3) as pool:
        versions = set(pool.map(lambda _: Catalogue(home).get("loan").version, range(3)))
    assert list(versions) == Catalogue(home).versions("loan")


@pytest.mark.parametrize(("name", "label"), [("loan", "declined"), ("heating", None), ("wine", "Barolo")])
def test_a_demo_has_a_full_card_and_a_default_case(catalogue, tmp_path, monkeypatch, name, label):
    monkeypatch.setattr(periods, "now", lambda: NOW)
    demo = catalogue.get(name)
    card = demo.card
    assert (card.default_case and demo.result(demo.case(card.default_case)).label) == label
    assert all(column.easy_name and column.definition and column.synonyms for column in card.columns.values())
    assert sorted(key for concept in card.concepts.values() for key in concept.columns) == sorted(card.columns)
    assert all(set(column.values) == set(demo.table[key]) for key, column in card.columns.items() if column.values)
    assert parse_card(card_text(card), source=name) == card
    assert Catalogue(tmp_path / "elsewhere").get(name).version == demo.version


def test_the_loan_demos_case_is_close_and_has_a_way_out(catalogue):
    loan = catalogue.get("loan")
    case = loan.case("1042")
    assert 0.5 < loan.result(case).value < 0.6
    assert loan.result(case.with_values({"debt": 12000})).label == "approved"


@pytest.mark.parametrize("target", [None, "Left"])
def test_the_rule_carries_over_whatever_the_target_is_called(catalogue, pipeline, customers, target):
    catalogue.add("m", pipeline, customers, target="Churn", threshold=0.7, favourable="No", lock=["Contract"])
    card = catalogue.add("m", pipeline, customers.rename(columns={"Churn": "Left"}), target=target).card
    assert (card.threshold, card.favourable, card.columns["Contract"].change) == (0.7, "No", "never")


@pytest.mark.parametrize(
    ("earlier", "message", "anew"),
    [
        ({"threshold": 0.7}, "threshold 0.7, which can't carry over", {"threshold": 0.6}),
        ({"favourable": "No"}, 'favourable outcome "No", which', {"favourable": "a"}),
        ({"lock": ["MonthlyCharges"]}, 'lock on "MonthlyCharges".* may now be Bill', {"lock": ["Bill"]}),
    ],
)
def test_a_rule_that_cannot_carry_over_stops_the_new_version(catalogue, pipeline, customers, earlier, message, anew):
    first = catalogue.add("m", pipeline, customers, **earlier)
    rows = customers[["Age", "MonthlyCharges"]].rename(columns={"MonthlyCharges": "Bill"})
    other = LogisticRegression().fit(rows, customers["Churn"].map({"No": "a", "Yes": "b"}))
    with pytest.raises(HowcomeError, match=message):
        catalogue.add("m", other, rows)
    assert catalogue.versions("m") == [first.version]
    assert catalogue.add("m", other, rows, **anew).version != first.version
