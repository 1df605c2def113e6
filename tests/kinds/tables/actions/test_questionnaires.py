from functools import partial
from importlib import import_module
from itertools import count

import numpy as np
import pytest

from howcome.language.complexity import text_level
from howcome.user_profiles.questionnaires import questionnaires
from howcome.user_profiles.studies import Studies
from tests.claims import claim, claims

SURVEY = "Take a short survey"


@pytest.fixture(autouse=True)
def the_same_made_up_cases(monkeypatch):
    """They are drawn by the answer's id, which is new on every run."""
    seeds = count()
    for module in "howcome.actions.questionnaires", "howcome.kinds.tables.actions.quizzes":
        monkeypatch.setattr(import_module(module), "chance_for", lambda *_: np.random.default_rng(next(seeds)))


@pytest.fixture
def talk(talk):
    return partial(talk, model="loan")


def offered(answer):
    return [button.payload for button in answer.buttons]


def given(assistant, user="sam"):
    return [(row["item"], row["value"]) for row in assistant.profiles.export(user)["responses"]]


def expected(assistant):
    return assistant.dialogue.resume(assistant.viewer("sam"))[1].sitting.expected


def test_an_answer_is_rated_on_seven_points_and_the_rating_can_be_erased(assistant, talk):
    assert "haven't explained anything" in talk("Rate this answer").text
    why = talk("Why?")
    assert offered(talk("Rate this answer")) == list("1234567")
    for stray in ("9", "0", "2.5", "-3"):
        assert "pick one" in talk(stray).text
    assert "Thank you" in talk("I'd say a five", "6 out of 7").text
    assert given(assistant) == [("informativeness", 5), ("clarity", 6)]
    assert {row["answer_id"] for row in assistant.profiles.export("sam")["responses"]} == {why.id}
    assistant.profiles.erase("sam")
    assert given(assistant) == []


def test_another_question_ends_it_and_keeps_what_was_said(assistant, talk):
    answer = talk("Why?", SURVEY, "checklist", "yep", "skip", "no", "What if my debt were 5?")
    assert claim(answer, "supposed")["changes"] == {"debt": 5}
    assert "leave it there" in talk(SURVEY, "How much I trust it", "stop").text
    talk("3")
    assert given(assistant) == [("reason", 1), ("precise", 0)]
    assert assistant.profiles.export("sam")["ratings"] == []


@pytest.mark.parametrize("name", questionnaires())
def test_each_can_be_taken_by_buttons_alone(assistant, talk, name):
    answer = talk("Why?", SURVEY, questionnaires()[name].title)
    while claims(answer, "asked"):
        answer = talk(offered(answer)[-1])
    assert sorted(item for item, _ in given(assistant)) == sorted(item.name for item in questionnaires()[name].items)


def test_items_read_at_their_level():
    items = [item for found in questionnaires().values() for item in found.items if item.words]
    young, general, educated = (text_level(" ".join(item.words[place] for item in items)) for place in range(3))
    assert young <= 4
    assert young < general < educated
    assert general <= 7


@pytest.mark.parametrize("right", [True, False])
def test_a_prediction_is_marked_and_teaches_the_profile(assistant, talk, right):
    options, before = offered(talk("Why?", "Test me")), assistant.profiles.summary("sam")
    answer = talk(next(option for option in options if (option == expected(assistant)) == right).upper())
    assert answer.text.startswith("That's right") == right
    assert given(assistant) == [("prediction", right)]
    [signal] = assistant.profiles.export("sam")["signals"]
    assert signal["signal"] == ("passed_test" if right else "failed_test")
    after = assistant.profiles.summary("sam")
    assert ((before["style"], before["level"]) == (after["style"], after["level"])) == right


def test_a_member_judges_one_case_with_an_explanation_and_one_without(assistant, talk):
    assistant.accounts.add("sam", cases=[("loan", "1042")])
    answers = [talk(SURVEY, "Spot its mistakes")]
    answers.append(talk(expected(assistant)))
    assert answers[1].text.startswith("Well judged")
    assert sorted(bool(claims(answer, "reason")) for answer in answers) == [False, True]
    assert not any("your" in answer.text.casefold() for answer in answers)
    assert "Not this time" in talk("No" if expected(assistant) == "Yes" else "Yes").text
    rows = assistant.profiles.export("sam")["responses"]
    assert [row["value"] == row["model_right"] for row in rows] == [True, False]
    assert claim(talk("Why?"), "prediction")["case"] == "1042"


def test_offers_are_occasional_but_a_study_asks_everyone_until_they_answer(assistant, talk):
    assert "test me" in talk("What can I ask?").text
    assert [SURVEY in offered(talk("Why?", "That helped")) for _ in range(4)] == [False, True, False, False]
    assert "Rate this answer" not in offered(talk("Why?", user="ann"))
    Studies(assistant.database).start("trial", seed="a")
    assert offered(talk("Why?", user="ann"))[-1] == "Rate this answer"
    assert offered(talk("Rate this answer", "4", "4", "Why?", user="ann"))[-1] == "Test me"
