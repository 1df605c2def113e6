"""The routes behind a case's controls and the card's form."""

import pytest

from howcome.kinds.tables.evidence.summaries import summaries

OWN = {"model": "loan", "id": "1042"}


def test_a_member_gets_controls_for_their_own_case_alone(ann):
    assert ann.get("/api/case", params=OWN).json()["details"][0]["key"] == "late_payments"
    for other in ({"id": "1007"}, {"id": "no such"}, {"model": "churn"}, {"model": "no such"}):
        for method, path in (("GET", ""), ("GET", "/picture"), ("POST", "/result")):
            assert ann.request(method, f"/api/case{path}", params=OWN | other, json={}).status_code == 403


def test_a_members_controls_end_at_round_figures_and_show_nothing_else_on_record(ann, olga, assistant):
    about, debts = ann.get("/api/case", params=OWN).json(), summaries(assistant.catalogue.get("loan"))["debt"]
    low, high, step = next(detail["range"] for detail in about["details"] if detail["key"] == "debt")
    assert low % step == high % step == 0 and high <= debts.ordered[-10] + step < debts.ordered[-1]
    assert about["on_record"] == []
    assert olga.get("/api/case", params=OWN).json()["on_record"][-1][0] == "Real result"


@pytest.mark.parametrize(("model", "label"), [("churn", "yes"), ("credit", "4"), ("fruit", None), ("houses", None)])
def test_each_controls_far_end_gives_what_the_same_question_does(olga, assistant, model, label):
    case = {"model": model, "id": assistant.catalogue.get(model).case_ids[3]}
    for detail in olga.get("/api/case", params=case).json()["details"]:
        if "range" not in detail and "choices" not in detail:
            continue
        changes = [[detail["key"], "set", detail["range"][1] if "range" in detail else detail["choices"][-1][0]]]
        shown = olga.post("/api/case/result", params=case, json={"changes": changes}).json()
        answer = assistant.query(
            {"case": case["id"], "changes": changes, "asks": [{"kind": "prediction"}]}, model=model, user="olga"
        )
        assert shown["text"] == answer.text
        assert shown["gauge"]["figure"]
        if label:
            assert shown["gauge"]["now"] == answer.claims[0].probabilities[label]


def test_a_child_gets_the_result_with_no_probability(ann, assistant):
    assistant.set_profile("ann", level=3)
    assert ann.post("/api/case/result", params=OWN, json={}).json()["gauge"] == {
        "outcome": "turned down",
        "tipped": False,
    }


def edited(olga, model, *edits, card=None):
    card = card or olga.get(f"/api/models/{model}/card").json()["card"]
    return olga.post(f"/api/models/{model}/card/edits", json={"card": card, "edits": edits})


def test_an_edit_keeps_comments_and_a_drafted_clause_follows_each_new_name(olga):
    card = olga.get("/api/models/churn/card").json()["card"] + "# Checked in May\n"
    assert edited(olga, "churn", card=card).json()["card"] == card
    for name in ("plan", "deal"):
        found = edited(olga, "churn", [["columns", "Contract", "name"], name], card=card).json()
        card, column = found["card"], found["fields"]["columns"]["Contract"]
        assert "# Checked in May" in card
        assert ("plan" in str([column["clause"], column["clauses"]])) == (name == "plan")
    assert "deal" not in olga.get("/api/models/churn/card").json()["card"]


def test_typed_values_become_what_their_fields_hold(olga):
    debt = ["columns", "debt"]
    fields = edited(
        olga,
        "loan",
        [[*debt, "synonyms"], "owing, arrears"],
        [[*debt, "unit"], ""],
        [[*debt, "easy_name"], "no"],
        [[*debt, "sensitive"], True],
        [[*debt, "concept"], "burden"],
        [["threshold"], "0,4"],
    ).json()["fields"]
    column = fields["columns"]["debt"]
    assert [column[key] for key in ("synonyms", "unit", "easy_name", "sensitive")] == [
        ["owing", "arrears"],
        None,
        "no",
        True,
    ]
    assert [name for name, concept in fields["concepts"].items() if "debt" in concept["columns"]] == ["burden"]
    assert fields["threshold"] == 0.4


def test_a_bad_edit_gets_its_cause(olga):
    for path, value, cause in [
        (["columns", "debt", "name"], " ", "needs a name"),
        (["columns", "debt", "clause"], "owes a lot", "{value}"),
        (["columns", "dept", "name"], "x", "dept"),
        (["threshold"], "7", "threshold"),
        (["name", "x"], "y", "no field"),
        ([], "y", "no field"),
    ]:
        response = edited(olga, "loan", [path, value])
        assert (response.status_code, cause in response.json()["detail"]) == (400, True), response.text
    for first in (["concepts"], ["outcomes"], ["concepts", "x"]):
        assert edited(olga, "loan", [first, "x"], [["columns", "debt", "concept"], "y"]).status_code == 400
