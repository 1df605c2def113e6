"""Conversations that once went wrong, as a reader types them. They are about case 1042 of the loan demo."""

import pytest

from howcome.store.disputes import Disputes
from tests import made_up
from tests.claims import claim, claims


@pytest.fixture
def say(talk):
    return lambda *messages, **options: talk(*messages, **{"model": "loan"} | options)


def supposed(answer):
    return next((found["changes"] for found in claims(answer, "supposed")), {})


def test_paying_off_less_replaces_paying_off_more(say):
    answer = say("What if I paid off 5000 of my debt?", "What if I paid off 3000 of my debt?")
    assert (supposed(answer), claim(answer, "prediction")["label"]) == ({"debt": 15_400}, "declined")
    assert supposed(say("What if I paid off another 1000 of my debt on top of that?")) == {"debt": 14_400}


def test_the_facts_come_back_after_a_what_if(say):
    answer = say("What if I paid off 5000 of my debt?", "Now tell me, why was I turned down?")
    assert (answer.kind, supposed(answer)) == ("why", {})


def test_a_new_group_replaces_the_old(say):
    answer = say("How many customers are over 60?", "How accurate is it for all monthly contracts?", model="churn")
    assert claim(answer, "score")["rows"] == (made_up.churn()["data"].Contract == "Monthly").sum()


@pytest.mark.parametrize("message", ["Is this model fair?", "What percentage said yes?"])
def test_a_general_question_is_about_no_case(say, message):
    answer = say(message, model="churn")
    assert (answer.about.case, answer.about.described) == (None, ())


def test_one_who_asks_if_they_were_discriminated_against_hears_of_their_own_case(say):
    answer = say("Was I discriminated against?")
    assert (answer.kind, answer.case) == ("fairness", "1042")


def test_a_described_person_gets_a_result_and_the_asker_keeps_their_case(say):
    assert {column: value for column, _, value in say("I'm a woman of 45").about.described} == {
        "sex": "female",
        "age": 45,
    }
    assert say("Why was I turned down?").case == "1042"


@pytest.mark.parametrize("message", ["start over", "actually I can"])
def test_what_was_ruled_out_is_taken_back(say, message):
    first = claim(say("What can I do?"), "recourse")["changes"]
    assert claim(say("I can't change that", "What can I do?"), "recourse")["changes"] != first
    assert claim(say(message, "What can I do?"), "recourse")["changes"] == first


def test_advice_follows_the_own_case_that_was_asked_about(assistant, say):
    assistant.accounts.grant("ann", [("loan", "1045")])
    assistant.accounts.grant("ann", [("loan", "1048")])
    assert say("why was 1045 turned down?", "what can I do?", user="ann").case == "1045"


def test_a_dispute_is_added_to_asked_about_and_withdrawn(assistant, say):
    both = say("That's wrong, I was only late twice", "My debt is wrong too, it is 15000")
    assert supposed(both) == {"late_payments": 2, "debt": 15_000}
    asked = [say(words).kind for words in ("What happened to my dispute?", "Can they appeal?", "cancel my dispute")]
    assert asked == ["dispute_status", "how_to_appeal", "withdraw_dispute"]
    assert [dispute.outcome for dispute in Disputes(assistant.database).recent()] == ["withdrawn"]


def test_a_what_if_is_explained_another_way(say):
    first = say("What if I paid off 5000 of my debt?")
    again = say("explain it another way")
    assert again.text != first.text
    assert supposed(again) == supposed(first)


@pytest.mark.parametrize(
    ("message", "kind"),
    [("This is a disgrace, I am furious", "upset"), ("Are you a robot?", "robot"), ("I want a person", "human")],
)
def test_what_is_no_question_gets_a_kind_word_and_a_way_on(say, message, kind):
    answer = say(message)
    assert (answer.kind, bool(answer.buttons)) == (kind, True)
