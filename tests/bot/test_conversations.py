import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from howcome import Assistant, HowcomeError
from howcome.core.answer import Button
from howcome.core.audience import Audience
from howcome.core.card import Card, Column
from howcome.language.parsing import example_sentences
from howcome.narration import buttons
from howcome.narration.details import entry
from howcome.narration.messages import render
from howcome.narration.phrases import Facts
from howcome.narration.speaker import Speaker
from tests import made_up
from tests.claims import claim, claims


def supposed(answer):
    return next((found["changes"] for found in claims(answer, "supposed")), {})


def test_what_ifs_build_on_each_other_and_can_be_undone(talk):
    assert supposed(talk("What if my debt were 9000?", model="loan")) == {"debt": 9000}
    assert supposed(talk("And if my income were 10% higher?")) == {"debt": 9000, "income": 52_800}
    assert supposed(talk("Why?")) == {"debt": 9000, "income": 52_800}
    assert supposed(talk("Undo that")) == {"debt": 9000}
    assert supposed(talk("What about 5000?")) == {"debt": 5000}
    assert supposed(talk("Undo")) == {}


@pytest.mark.parametrize("question", ["Why was I turned down?", "What would have to change?", "Was it my age?"])
def test_a_question_about_the_facts_is_not_answered_for_a_what_if(talk, question):
    answer = talk("What if my debt were 0?", question, model="loan")
    assert claim(answer, "prediction")["label"] == "declined"
    assert not supposed(answer)


def test_the_model_and_the_case_stay_in_view_across_a_restart(talk):
    talk("Why did case C0005 get this result?", model="churn")
    answer = Assistant().ask("How sure is it?", user="sam")
    assert (answer.model, answer.case, answer.kind) == ("churn", "C0005", "confidence")


def test_the_last_question_is_asked_of_another_case(talk):
    answer = talk("Why did case C0005 get this result?", "And for C0006?", model="churn")
    assert (answer.kind, claim(answer, "prediction")["case"]) == ("why", "C0006")


def test_rows_stay_in_view_and_can_be_narrowed(talk):
    age = made_up.churn()["data"].Age
    talk("How many customers are over 60?", model="churn")
    assert claim(talk("What about 40?"), "group")["count"] == (age > 40).sum()
    assert claim(talk("How accurate is it for these people?"), "score")["rows"] == (age > 40).sum()
    women = made_up.churn()["data"].gender == "Female"
    assert claim(talk("How many of them are women?"), "group")["count"] == (women & (age > 40)).sum()
    assert claim(talk("How accurate is it?"), "score")["rows"] == len(age)


def test_two_asks_get_two_answers_with_nothing_said_twice(talk):
    answer = talk("How sure is it, and why?", model="loan")
    assert claims(answer, "reason")
    assert answer.text.count("out of 100") == 1


def test_an_unclear_column_is_asked_back_and_the_reply_taken(talk):
    asked = talk("What if the skin were 100?", model="fruit", case=0)
    assert (asked.kind, asked.claims) == ("asked_back", ())
    assert supposed(talk("length")) == {"skin_length_mm": 100}


def test_an_unknown_category_is_asked_back_with_the_choices(talk):
    asked = talk("What if the contract were weekly?", model="churn", case="C0001")
    assert {button.title.lower() for button in asked.buttons} == {"monthly", "yearly"}
    assert supposed(talk("monthly")) == {"Contract": "Monthly"}


def test_with_no_case_in_view_it_asks_which(assistant, talk):
    talk("How many customers are over 60?", model="churn")
    assert talk("What would have to change?").kind == "asked_back"
    assert claim(talk("C0002"), "prediction")["case"] == "C0002"


def test_a_new_question_drops_the_one_asked_back(talk):
    assert talk("What if the skin were 100?", "How accurate is it?", model="fruit", case=0).kind == "score"


def test_a_model_that_is_added_becomes_the_subject_only_for_whoever_added_it(assistant, talk):
    talk("Why?", model="loan", user="olga")
    talk("Why?", model="loan", user=None)
    assistant.add("orchard", **made_up.fruit())
    assert talk("Why?", user="olga").model == "loan"
    turned = talk("Why did case 3 get this result?", user=None)
    assert turned.model == "orchard"
    assert turned.text.startswith("Now we are talking about “orchard”")
    assert talk("Switch to the loan model", "Why?", user=None).model == "loan"


def test_users_do_not_share_a_conversation(talk):
    talk("What if my debt were 0?", user="one", model="loan")
    assert not supposed(talk("How sure is it?", user="two", model="loan"))


@pytest.mark.parametrize("message", ["", "   ", "qwfp zxcv", "¿Por qué me rechazaron?", "Book me a table for two"])
def test_what_is_not_understood_gets_no_answer_but_a_way_on(talk, message):
    answer = talk(message, model="loan")
    assert not answer.claims
    assert answer.buttons


def test_a_message_past_the_limit_is_refused(talk):
    with pytest.raises(HowcomeError, match="2,000"):
        talk("why " * 1000, model="loan")


def test_an_unknown_case_gets_its_cause_and_leaves_the_one_in_view(talk):
    assert 'no case "999999"' in talk("Why did case 999999 get this result?", model="loan").text
    assert talk("Why?").case == "1042"


@pytest.mark.parametrize("model", ["loan", *made_up.TABLES])
def test_every_button_is_answered(assistant, talk, model):
    case = assistant.catalogue.get(model).case_ids[0]
    for button in (value for value in vars(buttons).values() if isinstance(value, Button) and not value.question.time):
        answer = talk(buttons.WHY, button, model=model, case=case)
        assert answer.kind not in ("out_of_scope", "asked_back", "error"), (button.payload, answer.text)


MESSAGES = [
    *(sentences[0] for sentences in example_sentences().values()),
    *("and for case 5?", "what about 40?", "what if it were 3", "how many are over 50", "what if age were 30", "7"),
    *("what if income were 10% lower for everyone", "what about bedrooms?", "accuracy by district", "I'm 7 years old"),
]


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    model=st.sampled_from(["loan", *made_up.TABLES]),
    level=st.sampled_from([2, 4, 8, 14, 18]),
    style=st.sampled_from(["plain", "concept", "analogy"]),
    messages=st.lists(st.sampled_from(MESSAGES), min_size=4, max_size=10),
)
def test_any_run_of_messages_gets_finished_sentences(assistant, model, level, style, messages):
    for message in messages:
        answer = assistant.ask(message, user="anyone", model=model, level=level, style=style)
        assert answer.text
        assert answer.speech
        assert not re.search(r"\bNone\b(?! of)|\bnan\b|[{}]|  |\.\.| ,|\(\)", answer.text)
        claims(answer, "any")


def test_an_answer_can_be_repeated_with_its_case_and_what_ifs(talk):
    first = talk("What if my debt were 9000?", "Why?", model="loan")
    assert talk("Say that again").text == first.text


def test_for_her_goes_back_from_a_group_to_the_case(talk):
    talk("Why did case C0005 get this result?", "What does it predict for customers over 60?", model="churn")
    assert claim(talk("And for her?"), "prediction")["case"] == "C0005"


@pytest.mark.parametrize("message", ["Thanks", "I am in grade 4", "How many cases are there?", "Why case 99999999?"])
def test_a_reader_who_only_presses_buttons_meets_no_dead_end(assistant, message):
    assert assistant.ask(message, user="kim").buttons
    assert not assistant.ask("Goodbye", user="kim").buttons


@pytest.mark.parametrize("message", ["Switch to alarm", "go back to the ALARM, please"])
def test_a_model_is_switched_to_by_its_name_whatever_else_that_means(assistant, message):
    assert assistant.ask(message, user="kim", model="loan").kind == "switch_model"
    assert assistant.ask("Describe the network", user="kim").model == "alarm"
    assert assistant.ask("Set an alarm", user="lee", model="loan").kind != "switch_model"


@pytest.mark.parametrize(
    ("message", "term"),
    [("Give me an analogy for C0005", None), ("Give me a football analogy for C0005", "football")],
)
def test_the_case_of_an_analogy_is_not_its_domain(assistant, talk, message, term):
    talk("Hello", model="churn")
    assert assistant.parse(message, model="churn").asks[0].domain == term


def test_a_unit_that_is_in_the_name_is_said_once():
    card = Card(name="plants", columns={"sun": Column(name="sunlight hours", unit="hours", range=(1, 11))})
    assert render(Facts({"sun": 8}), Speaker(card, Audience(8))).count("hours") == 1
    assert entry("sun", 8, Speaker(card, Audience(8))) == "sunlight hours: 8"


def test_a_specialist_hears_the_tables_own_names_in_a_count(assistant):
    answer = assistant.ask("How many people with no late payments were declined?", model="loan", level=17)
    assert "with late_payments = 0, " in answer.text and "turned down" in answer.text
