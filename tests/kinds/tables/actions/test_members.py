import json
import re
from itertools import product

import pytest

from howcome import HowcomeError
from howcome.actions.registry import registered_kinds
from howcome.core.errors import Forbidden
from howcome.store.posted_cases import PostedCases
from howcome.user_profiles.access import ALL_CASES
from tests import made_up
from tests.claims import claim, claims
from tests.kinds.tables.actions.tables import frame, question


@pytest.fixture
def ask(assistant):
    assistant.accounts.add("kim", cases=[("churn", "C0007")])
    return lambda text, **options: assistant.ask(text, user="Kim", **options)


def test_a_member_starts_on_their_own_case(ask):
    answer = ask("Why?")
    assert (answer.model, claim(answer, "prediction")["case"]) == ("churn", "C0007")
    assert re.search(r"\byour?\b", answer.text)


def test_the_refusal_is_the_same_whether_or_not_the_case_exists(ask):
    assert ask("Why did case C0008 get this result?").text == ask("Why did case C9999 get this result?").text
    with pytest.raises(HowcomeError, match="your own cases"):
        ask("Why?", case="C0008")
    with pytest.raises(HowcomeError, match="no case with that model"):
        ask("Why?", model="loan")


@pytest.mark.parametrize(
    "question",
    [
        "Show case C0008",
        "Show me customers over 60",
        "Are there other people like me?",
        "Show me some of its mistakes",
        "What kinds of mistakes does it make?",
        "What was the real result for case C0008?",
        "What if case C0008 were 30?",
        "Tell me about the data",
        "help",
        "and for her?",
    ],
)
def test_no_answer_holds_another_persons_case(ask, question):
    answer = ask(question).to_dict()
    assert set(re.findall(r"\bC\d{4}\b", json.dumps(answer))) <= {"C0007"}
    assert all(claim["case"] == "C0007" for claim in answer["claims"] if "case" in claim)


@pytest.mark.parametrize(
    "question",
    [
        "How many customers have more than 6 support calls?",
        "What is the average age of customers with monthly charges over 119.5?",
        "What is the average age of customers with monthly charges under 119.5?",
        "What does it predict for customers over 61?",
        "What are the highest monthly charges?",
    ],
)
def test_nothing_is_told_that_singles_out_a_few(ask, question):
    answer = ask(question)
    assert answer.kind == "error"
    assert not answer.claims


def test_similar_cases_come_only_in_aggregate(ask):
    answer = ask("Are there other people like me?")
    assert claim(answer, "group")["count"] >= 10
    assert not claims(answer, "row")


def test_a_withdrawn_case_leaves_the_conversation(assistant, ask):
    assistant.accounts.grant("kim", [("churn", "C0009")])
    ask("Why did case C0009 get this result?")
    assistant.accounts.withdraw("kim", cases=[("churn", "C0009")])
    assert claim(ask("How sure is it?"), "prediction")["case"] == "C0007"


def test_an_upload_is_erased_with_its_member_but_a_posted_decision_is_not(assistant, ask):
    values = assistant.catalogue.get("churn").case("C0007").values
    uploaded = assistant.upload("churn", values, user="kim")
    assistant.post_case("churn", "decided", values, owner="kim")
    assert ask("Why?", case=uploaded.id).case == uploaded.id
    ask("Forget me")
    ask("Yes")
    assert list(PostedCases(assistant.database).origins("churn", 9)) == ["decided"]
    assert set(assistant.viewer("kim").own_cases("churn")) == {"C0007", "decided"}


@pytest.fixture
def neighbours(assistant):
    """Two tables that differ in one person, whose charges are the highest in both. The model is the same."""
    table = made_up.churn()
    for name, charges in (("one", 987.65), ("other", 12_345.67)):
        data = table["data"].copy()
        data.loc[50, "MonthlyCharges"] = charges
        assistant.add(name, **table | {"data": data})
    assistant.accounts.add("kim", cases=[("one", "C0007"), ("other", "C0007")])


def told(assistant, sent, model, **manner):
    try:
        return assistant.query(sent, model=model, user="kim", **manner)
    except HowcomeError as error:
        return error


@pytest.mark.parametrize(
    "sent",
    [
        *(
            question(kind, case="C0007", changes=[("MonthlyCharges", "set", charges)])
            for kind in ("prediction", "why")
            for charges in (-5, 900, 5_000, 200_000)
        ),
        *(
            question("show", described=[("MonthlyCharges", "set", charges)], about="MonthlyCharges")
            for charges in (900, 5_000)
        ),
        question("statistic", features="MonthlyCharges"),
        question("statistic", features="MonthlyCharges", statistic="mean"),
        question("statistic", features="MonthlyCharges", statistic="spread"),
        question("count", ("MonthlyCharges", ">", 2_000)),
    ],
)
def test_what_a_member_is_told_does_not_show_one_persons_figure(assistant, neighbours, sent):
    one, other = (told(assistant, sent, model, level=11, style="concept") for model in ("one", "other"))
    assert type(one) is type(other)
    if isinstance(one, HowcomeError):
        assert str(one) == str(other)
        return
    for kind in ("caution", "unusual", "statistic", "relevance"):
        assert claims(one, kind) == claims(other, kind)
    for field in ("percentile", "usual", "seen_before"):
        assert [reason[field] for reason in claims(one, "reason")] == [
            reason[field] for reason in claims(other, "reason")
        ]


def test_no_kind_of_answer_holds_a_figure_that_is_another_persons_alone(assistant, neighbours):
    charges = assistant.catalogue.get("one").table.MonthlyCharges.drop("C0007").dropna()
    others = {value for value in charges if round(value, 1) != value} - {frame("churn").MonthlyCharges["C0007"]}
    answered = 0
    for kind, case, fields in product(
        registered_kinds(explaining=True), ("C0007", None), ({}, {"features": "MonthlyCharges"})
    ):
        answer = told(assistant, question(kind, case=case, **fields), "one", level=17, style="concept")
        text = str(answer) if isinstance(answer, HowcomeError) else json.dumps(answer.to_dict() | {"chart": None})
        assert not others & set(map(float, re.findall(r"(?<![\d.])\d+\.\d\d(?!\d)", text))), (kind, case, fields)
        assert set(re.findall(r"\bC\d{4}\b", text)) <= {"C0007"}, kind
        answered += not isinstance(answer, HowcomeError)
    assert answered > 20


@pytest.mark.parametrize(
    "sent",
    [
        question("count", ("Age", ">", 20)),
        question("count", ("gender", "=", "Nobody")),
        question("labels", by="gender"),
        question("score", threshold=0.4),
        question("prediction", changes=[("Age", "add", 1)]),
        question("prediction", scopes=[{"changes": [("Age", "add", 1)]}]),
        question("compare", case="C0007", scopes=[{}, {"where": [[("Age", ">", 20)]]}]),
        question("compare", case="C0007", scopes=[{}, {"case": "C0008"}]),
        question("similar", case="C0007", changes=[("Age", "set", 80)]),
        question("prediction", case="C0007", changes=[("Age", "add", 1)])
        | {"asks": [{"kind": "why"}, {"kind": "count"}]},
        {"case": "C0007", "asks": [{"kind": "why"}, {"kind": "labels", "by": "gender"}]},
        question("show"),
        question("fairness"),
        question("common_reasons"),
    ],
)
def test_a_member_cannot_narrow_or_move_other_peoples_rows(assistant, ask, sent):
    with pytest.raises(Forbidden):
        assistant.query(sent, model="churn", user="kim")


def test_a_member_is_still_warned_of_a_value_far_from_the_usual(ask, query):
    for charges, warned in ((900, True), (110, False)):
        answer = query("churn", "prediction", case="C0007", changes=[("MonthlyCharges", "set", charges)], user="kim")
        assert ("far outside the usual range" in answer.text) == warned


def test_a_member_gets_the_usual_and_the_models_record(assistant, ask, query):
    rows = frame("churn")
    usual = claim(query("churn", "statistic", features="MonthlyCharges", user="kim"), "statistic")["figures"]
    assert usual == {"median": pytest.approx(rows.MonthlyCharges.median(), abs=2.5)}
    assert claim(query("churn", "errors", user="kim"), "score")["value"] == round(
        (rows.truth == rows.predicted).mean(), 2
    )


def test_a_household_with_all_cases_sees_that_models_rows_and_no_others(assistant, query):
    assistant.accounts.add("home", all_cases=["houses"], cases=[("churn", "C0007")])
    assert len(claims(query("houses", "show", ("bedrooms", ">", 3), user="home"), "row")) == 5
    assert query("houses", "why", case="12", user="home").case == "12"
    with pytest.raises(Forbidden):
        query("churn", "show", user="home")
    with pytest.raises(HowcomeError, match="Give it another"):
        assistant.accounts.grant("home", [("churn", ALL_CASES)])
    assistant.accounts.withdraw("home", all_cases=["houses"])
    with pytest.raises(Forbidden):
        query("houses", "why", case="12", user="home")
