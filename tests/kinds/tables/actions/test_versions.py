"""A case is explained by the version that decided it, and a change is split between its details and the model."""

import json
import pickle
import sys
import warnings
from contextlib import closing
from types import ModuleType

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression, LogisticRegression

from howcome import Assistant, HowcomeError
from howcome.core.errors import Forbidden, NotFound

RANDOM = np.random.default_rng(0)
PEOPLE = pd.DataFrame(
    {"id": [f"A{n}" for n in range(200)]}
    | {name: RANDOM.integers(10, 900, 200) for name in ("income", "debt", "savings")}
)
LENIENT = PEOPLE.drop(columns="savings").assign(
    decision=np.where(PEOPLE.eval("income - debt / 3 + @RANDOM.normal(0, 200, 200) > 200"), "approved", "declined")
)
STRICT = PEOPLE.assign(
    decision=np.where(
        PEOPLE.eval("income - debt + savings / 4 + @RANDOM.normal(0, 200, 200) > 200"), "approved", "declined"
    )
)
OLD = LogisticRegression().fit(LENIENT[["income", "debt"]], LENIENT["decision"])
NEW = LogisticRegression().fit(STRICT[["income", "debt", "savings"]], STRICT["decision"])
POSTED = {"income": 600, "debt": 700, "savings": 100}


def chance(model, values):
    return model.predict_proba(pd.DataFrame([dict(values)])[model.feature_names_in_])[0, 0]


def claim(answer, kind, **fields):
    found = (each.to_dict() for each in answer.claims)
    return next(each for each in found if each["kind"] == kind and fields.items() <= each.items())


@pytest.fixture
def office(home):
    with closing(Assistant()) as assistant, warnings.catch_warnings(action="ignore"):
        assistant.add("credit", OLD, LENIENT, target="decision", id="id", favourable="approved")
        yield assistant


@pytest.fixture
def retrain(office):
    return lambda table=STRICT, model=NEW, **options: office.add("credit", model, table, target="decision", **options)


@pytest.fixture
def ask(office):
    def ask(kind, user="op", level=9, scopes=(), **scope):
        return office.query(
            {"asks": [{"kind": kind, "scopes": scopes}], **scope}, model="credit", user=user, level=level
        )

    return ask


def test_a_posted_case_is_explained_by_the_version_that_decided_it(office, retrain, ask):
    office.post_case("credit", "P1", POSTED, logged="approved", owner="ann")
    before = ask("why", "ann", case="P1")
    retrain()
    after = ask("why", "ann", case="P1")
    assert after.version == before.version != office.catalogue.get("credit").version
    assert claim(after, "prediction") == claim(before, "prediction")
    assert before.text in after.text
    assert "Version 1 gave this result" in after.text
    assert office.ask({"asks": [{"kind": "why"}]}, user="ann").version == before.version
    assert office.ask({"asks": [{"kind": "why"}]}, model="credit", case="P1").version == before.version
    assert "didn't use the savings" in ask("prediction", "ann", case="P1", changes=[["savings", "set", 5]]).text


def test_advice_from_an_earlier_version_is_tried_on_the_one_in_use(office, retrain, ask):
    office.post_case("credit", "P1", poor := {"income": 300, "debt": 700})
    retrain(model=(new := LogisticRegression().fit(STRICT[["income", "debt"]], STRICT["decision"])))
    advice = ask("recourse", case="P1")
    changed = poor | dict(claim(advice, "recourse")["changes"])
    assert claim(advice, "recourse")["probability"] == pytest.approx(chance(OLD, changed))
    assert claim(advice, "version_result")["probabilities"]["approved"] == pytest.approx(chance(new, changed))
    today = office.ask(advice.buttons[-1], model="credit")
    assert claim(today, "recourse")["probability"] == pytest.approx(
        chance(new, poor | dict(claim(today, "recourse")["changes"]))
    )


def test_a_posted_case_that_joins_the_next_table_unchanged_keeps_its_version(office, retrain, ask):
    first = office.catalogue.get("credit").version
    for id in ("P1", "P2"):
        office.post_case("credit", id, POSTED)
    joined = pd.DataFrame([POSTED | {"id": "P1"}, POSTED | {"id": "P2", "debt": 5}]).assign(decision="approved")
    retrain(pd.concat([STRICT, joined], ignore_index=True))
    assert [ask("why", case=id).version == first for id in ("P1", "P2")] == [True, False]
    assert claim(ask("version_change", case="P2"), "changed_detail")["before"] == 700


def test_a_row_that_only_an_earlier_table_has_is_explained_by_that_version_until_it_is_removed(office, retrain, ask):
    office.accounts.grant("ann", [("credit", "A7")])
    retrain(STRICT.drop(index=7))
    told = claim(ask("prediction", "ann", case="A7"), "prediction")
    assert told["probabilities"]["approved"] == pytest.approx(chance(OLD, PEOPLE.loc[7]))
    office.remove("credit", version=1)
    with pytest.raises(NotFound, match="no case"):
        ask("prediction", "ann", case="A7")
    assert [version.number for version in office.versions("credit")] == [2]
    with pytest.raises(HowcomeError, match="is in use"):
        office.remove("credit", version=2)


@pytest.mark.parametrize("level", [2, 9, 17])
def test_a_change_is_split_into_what_the_details_did_and_what_the_model_did(office, retrain, ask, level):
    office.post_case("credit", "P1", POSTED, owner="ann")
    retrain()
    for _ in range(2):
        office.post_case("credit", "P1", now := POSTED | {"debt": 800, "income": 650})
    answer = ask("version_change", "ann", level, case="P1")
    split = claim(answer, "change")
    assert split["details"] == pytest.approx(chance(OLD, now) - chance(OLD, POSTED))
    assert split["model"] == pytest.approx(chance(NEW, now) - chance(OLD, now))
    debt, income = (claim(answer, "changed_detail", feature=name) for name in ("debt", "income"))
    assert (debt["before"], debt["after"], debt["effect"] < 0 < income["effect"]) == (700, 800, True)
    assert debt["effect"] + income["effect"] == pytest.approx(split["details"])
    assert claim(answer, "reweighed", feature="savings")["before"] is None
    said = ask("prediction", "ann", level, case="P1", version="previous")
    assert claim(said, "prediction")["probabilities"]["approved"] == pytest.approx(chance(OLD, POSTED))
    assert claim(said, "change") == split


def test_with_one_version_a_change_is_all_the_details_or_there_is_none(office, ask):
    assert "no earlier result" in ask("version_change", case="A3").text
    with pytest.raises(HowcomeError, match="no earlier version"):
        ask("why", case="A3", version="previous")
    office.post_case("credit", "A3", POSTED)
    split = claim(ask("version_change", case="A3"), "change")
    assert (split["model"], split["details"]) == (0, pytest.approx(chance(OLD, POSTED) - chance(OLD, PEOPLE.loc[3])))
    office.delete_case("credit", "A3")
    assert "no earlier result" in ask("version_change", case="A3").text


def test_a_case_that_has_only_ever_been_posted_is_compared_across_two_named_versions(office, retrain, ask):
    retrain()
    office.post_case("credit", "P1", POSTED)
    answer = ask("compare", case="P1", scopes=[{"version": 1}, {"version": 2}])
    assert claim(answer, "change")["model"] == pytest.approx(chance(NEW, POSTED) - chance(OLD, POSTED))


def test_an_estimate_and_a_moved_threshold(office, retrain, ask):
    retrain(threshold=0.3)
    assert "raised, from 50 to 70" in ask("version_change", case="A3").text
    for weight in (2, 3):
        table = PEOPLE.assign(limit=weight * PEOPLE["income"])
        office.add("limit", LinearRegression().fit(table[["income"]], table["limit"]), table, target="limit", id="id")
    one, whole = (
        office.query({"asks": [{"kind": "version_change"}], "case": id}, model="limit") for id in ("A3", None)
    )
    assert claim(one, "change")["model"] == pytest.approx(PEOPLE.at[3, "income"])
    assert claim(whole, "versions_compared")["scores"] == pytest.approx((PEOPLE["income"].mean(), 0), abs=1e-6)


def test_two_versions_are_compared_on_the_same_rows(retrain, ask):
    retrain()
    rows = STRICT[STRICT["debt"] > 400]
    old, new = (model.predict(rows[model.feature_names_in_]) for model in (OLD, NEW))
    answer = ask("compare", scopes=[{"version": 1}, {"version": "current"}], where=[[["debt", ">", 400]]])
    found = claim(answer, "versions_compared")
    assert found["moves"]["approved"]["declined"] == ((old == "approved") & (new == "declined")).sum()
    assert found["scores"] == pytest.approx([(each == rows["decision"]).mean() for each in (old, new)])
    assert claim(ask("score", version="1"), "score")["value"] == OLD.score(
        LENIENT[["income", "debt"]], LENIENT["decision"]
    )
    with pytest.raises(HowcomeError, match="a number from 1 to 2"):
        ask("version_change", version="7")


def test_an_earlier_version_gets_todays_rows_in_its_own_categories(office):
    plan = pd.Categorical(np.resize(["plus", "basic"], 200), ["plus", "basic"])
    for table, step in (
        (PEOPLE.assign(plan=plan), 1),
        (PEOPLE.assign(plan=plan.reorder_categories(["basic", "plus"])), 5),
    ):
        office.add("fee", lambda rows, step=step: step * 2.5 * rows["plan"].cat.codes + 3, table[["plan", "debt"]])
    found = claim(office.query({"asks": [{"kind": "version_change"}]}, model="fee"), "versions_compared")
    assert found["mean_move"] == pytest.approx((12.5 + 2.5) / 2)


@pytest.mark.parametrize("ids", [{}, {"id": "id"}])
def test_a_member_never_gets_the_row_that_had_their_id_in_another_table(office, ask, ids):
    office.remove("credit")
    others = STRICT.assign(**{name: RANDOM.permutation(900)[:200] for name in ("income", "debt", "savings")})
    for model, table in ((OLD, LENIENT), (NEW, others)):
        office.add("credit", model, table if ids else table.drop(columns="id"), target="decision", **ids)
    office.accounts.grant("ann", [("credit", id := "A7" if ids else "7")])
    answer = ask("prediction", "ann", case=id, version="previous")
    assert claim(answer, "prediction")["probabilities"]["approved"] == pytest.approx(chance(OLD, others.loc[7]))
    assert not claim(answer, "version_result", step="before")["happened"]


def test_with_row_numbers_the_earlier_row_is_found_under_its_old_number(office, ask):
    office.remove("credit")
    for model, table in ((OLD, LENIENT), (NEW, STRICT[::-1].reset_index(drop=True))):
        office.add("credit", model, table.drop(columns="id"), target="decision")
    before = claim(ask("version_change", case="0"), "version_result", step="before")
    assert (before["happened"], before["probabilities"]["approved"]) == (
        True,
        pytest.approx(chance(OLD, PEOPLE.loc[199])),
    )


def test_a_member_hears_only_of_their_own(office, retrain, ask):
    office.accounts.grant("ann", [("credit", "A7")])
    retrain()
    for kind, scope in (("version_change", {}), ("version_change", {"case": "A8"}), ("count", {"version": "1"})):
        with pytest.raises(Forbidden):
            ask(kind, "ann", **scope)
    assert [each.version for each in ask("list_versions", "ann").claims] == [2]
    assert [each.version for each in ask("list_versions").claims] == [1, 2]


def test_going_back_leaves_each_case_with_the_version_that_decided_it(office, retrain, ask):
    retrain(threshold=0.3)
    office.post_case("credit", "P2", POSTED)
    assert office.restore("credit", "previous").number == 1
    office.post_case("credit", "P3", POSTED)
    first, second = office.versions("credit")
    assert (first.in_use, second.until, office.catalogue.get("credit").card.threshold) == (True, first.since, None)
    assert [ask("why", case=id).version for id in ("A1", "P2", "P3")] == [first.id, second.id, first.id]


@pytest.mark.parametrize("user", ["op", "ann"])
def test_a_version_whose_library_is_gone_gets_a_clear_reply(office, retrain, home, monkeypatch, user):
    office.post_case("credit", "P1", POSTED, owner="ann")
    stored = office.catalogue.get("credit").folder / "model.pickle"
    retrain()
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "lendlib", library := ModuleType("lendlib"))
        library.Scorer = type("Scorer", (), {"__module__": "lendlib"})
        stored.write_bytes(pickle.dumps({"estimator": library.Scorer()}))
    with closing(Assistant()) as later:
        for kind in ("why", "version_change"):
            answer = later.query({"case": "P1", "asks": [{"kind": kind}]}, model="credit", user=user, level=9)
            assert ("can't run version 1" in answer.text, "lendlib" in answer.text) == (True, user == "op")
            assert [each.kind for each in answer.claims] == ["version"]
        with pytest.raises(HowcomeError, match="lendlib"):
            later.restore("credit", 1)
        assert later.versions("credit")[1].in_use


def test_versions_that_release_0_1_stored_are_dated_by_their_files(office, retrain, home, ask):
    office.post_case("credit", "P1", POSTED)
    retrain()
    path = home / "models/credit/current.json"
    path.write_text(json.dumps({key: value for key, value in json.loads(path.read_text()).items() if key != "uses"}))
    with closing(Assistant()) as later:
        first, _ = later.versions("credit")
        assert later.query({"case": "P1", "asks": [{"kind": "why"}]}, model="credit").version == first.id


def test_the_command_lists_compares_and_goes_back(retrain, howcome):
    retrain()
    assert "another result from version 2 than from version 1" in howcome("versions", "credit", "--compare", 1).stdout
    assert howcome("versions", "credit", "--restore", 1).stdout == "Version 1 of credit is in use.\n"
    assert [line.endswith("in use") for line in howcome("versions", "credit").stdout.splitlines()] == [True, False]
