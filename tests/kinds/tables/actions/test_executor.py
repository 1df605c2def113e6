import json

import jsonschema
import pytest

from howcome.actions.registry import action_for, registered_kinds
from howcome.core.question import Ask, Condition, Question, Reference, Scope
from howcome.core.question_schema import BadQuestion, question_schema, read_question
from tests.claims import claim
from tests.kinds.tables.actions.tables import frame, question, scored

WHOLE = {
    "case": None,
    "where": [[["Age", ">", {"quantile": 0.9}], ["@wrong", "=", True]], [["gender", "!=", None]]],
    "same_rows": False,
    "changes": [["Age", "add", -2.5]],
    "asks": [{"kind": "count", "by": ["gender"], "scopes": [{"rest": True}, {"case": "7"}], "top": 3}],
}


def test_a_question_comes_back_whole_from_json_and_fits_the_schema():
    read = read_question(json.dumps(WHOLE))
    assert read.where[0][0] == Condition("Age", ">", Reference(quantile=0.9))
    assert read.asks[0].scopes == (Scope(rest=True), Scope(case="7"))
    assert read.to_dict() == WHOLE
    jsonschema.validate(WHOLE, question_schema(registered_kinds()))
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"asks": [{"kind": "sing"}]}, question_schema(registered_kinds()))


def test_every_field_of_the_schema_is_described():
    schema = question_schema()
    for part in (schema, *(schema["$defs"][name] for name in ("Ask", "Scope", "Reference"))):
        assert [name for name, field in part["properties"].items() if not field.get("description")] == []


def test_one_name_or_a_numeric_id_is_taken_as_meant():
    assert read_question({"case": 7, "asks": [{"kind": "score", "by": "sex"}]}) == Question(
        (Ask("score", by=("sex",)),), case="7"
    )


@pytest.mark.parametrize(
    ("sent", "field", "hint"),
    [
        ("{", "question", "not JSON"),
        ([], "question", "Give an object"),
        ({"asks": []}, "asks", "at least 1"),
        ({"asks": [{"kind": "why"}], "cas": "7"}, "cas", '"case"'),
        ({"asks": [{"kind": "show", "ordr": "Age"}]}, "asks[0].ordr", '"order"'),
        ({"asks": [{"kind": "score", "metric": "auc"}]}, "asks[0].metric", "roc_auc"),
        ({"asks": [{"kind": "show", "top": 0}]}, "asks[0].top", "1"),
        ({"asks": [{"kind": "threshold", "threshold": 30}]}, "asks[0].threshold", "less than 1"),
        ({"asks": [{"kind": "count"}], "where": [["Age", ">", 3]]}, "where[0][0]", "list of lists"),
        ({"asks": [{"kind": "count"}], "where": [[["Age", "==", 3]]]}, "where[0][0][1]", "'!='"),
        ({"asks": [{"kind": "count"}], "where": [[["Age", ">", {"quantile": 90}]]]}, "where[0][0][2].quantile", "1"),
        ({"asks": [{"kind": "count"}], "where": [[["Age", ">", float("nan")]]]}, "where[0][0]", "no number"),
        (question("prediction", changes=[("Age", "scale", 10**400)]), "changes[0]", "no number"),
        ({"asks": [{"kind": "count"}], "where": [[["Age", ">", 3]] * 1000]}, "question", "at most"),
        ({"asks": [{"kind": "count"}], "same_rows": True}, "same_rows", "conversation"),
        (question("cuont"), "asks[0].kind", '"count"'),
        (question("count", ("Agee", ">", 3)), "where[0][0]", '"Age"'),
        (question("count", ("Contract", "=", "Weekly")), "where[0][0]", "Yearly"),
        (question("count", ("Contract", ">", "Yearly")), "where[0][0]", "= or !="),
        (question("count", ("Age", ">", "old")), "where[0][0]", "holds numbers"),
        (question("count", ("@label", "=", "maybe")), "where[0][0]", "no, yes"),
        (question("count", ("@residual", ">", 0)), "where[0][0]", "@"),
        (question("count", ("gender", "=", {"mean": True})), "where[0][0]", "no numbers"),
        (question("count", ("Age", ">", {"column": "gender"})), "where[0][0]", "words"),
        (question("count", by=["Age", "gender", "Contract"]), "asks[0].by", "one or two"),
        (question("count", order="Age"), "asks[0].order", "It takes"),
        (question("count", case="C0001"), "case", "one case"),
        (question("error_patterns", changes=[("Age", "add", 1)]), "changes", "what-if"),
        (question("prediction", ("Age", ">", 3), case="C0001"), "where", "group"),
        (question("prediction", case="C0001", by="gender"), "case", "one case"),
        (question("prediction", case="C0001", changes=[("gender", "add", 1)]), "changes[0]", "up or down"),
        (question("prediction", case="C0001", changes=[("gender", "set", "Mle")]), "changes[0]", '"Male"'),
        (question("prediction", case="C0001", described=[("Age", "set", 30)]), "described", "not both"),
        (question("why", case="C0001", outcome="stays"), "asks[0].outcome", "yes"),
        (question("score", metric="r2"), "metric", "accuracy"),
        (question("similar"), "case", "Name one"),
        (question("count") | {"time": "last night"}, "time", "when"),
        (question("count", scopes=[{"version": "previous"}]), "asks[0].scopes", "version"),
    ],
)
def test_a_question_that_does_not_fit_gets_the_field_at_fault(assistant, sent, field, hint):
    with pytest.raises(BadQuestion) as refusal:
        assistant.query(sent, model="churn")
    assert refusal.value.field == field
    assert hint in refusal.value.problem


def test_every_action_on_a_table_says_what_it_uses(assistant):
    model = assistant.catalogue.get("churn")
    actions = {kind: action_for(kind, model) for kind in registered_kinds(explaining=True)}
    assert [kind for kind, action in actions.items() if action.explains and action.uses is None] == []


def test_a_scope_is_kept_for_the_ask_that_uses_it(assistant):
    answer = assistant.query({"case": "C0001", "asks": [{"kind": "prediction"}, {"kind": "count"}]}, model="churn")
    assert (claim(answer, "prediction")["case"], claim(answer, "group")["count"]) == ("C0001", len(frame("churn")))


def test_values_are_read_in_any_spelling(query):
    rows = frame("churn")
    assert claim(query("churn", "count", ("gender", "=", " female"), ("Age", ">", "40")), "group")["count"] == len(
        rows.query("gender == 'Female' and Age > 40")
    )
    assert claim(query("credit", "count", ("purpose", "=", "car"), ("risk", "=", 4)), "group")["count"] == len(
        frame("credit").query("purpose_car == 1 and risk == 4")
    )


def test_a_described_case_is_the_model_on_what_was_given_and_what_is_said_to_be_assumed(query):
    answer = query("churn", "prediction", described=[("Age", "set", 30), ("Contract", "set", "yearly")])
    described, rows = claim(answer, "described"), frame("churn")
    assert described["given"] == {"Age": 30, "Contract": "Yearly"}
    assert described["assumed"]["MonthlyCharges"] == pytest.approx(rows.MonthlyCharges.median(), rel=0.05)
    expected = scored("churn", rows[:1].assign(**described["given"], **described["assumed"]))
    assert claim(answer, "prediction")["probabilities"]["yes"] == pytest.approx(expected.score.item())
    assert "assumed" in answer.text
