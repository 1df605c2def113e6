import json
import re

import pytest

from howcome import HowcomeError
from howcome.store.posted_cases import PostedCases
from tests.claims import claim, claims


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
    assert set(re.findall(r"C\d{4}", json.dumps(answer))) <= {"C0007"}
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
    assert PostedCases(assistant.database).ids("churn", "", 9) == ["decided"]
    assert set(assistant.viewer("kim").own_cases("churn")) == {"C0007", "decided"}
