"""Whole questions about generated tables, each with the card as drafted."""

import pytest

from tests.language.parsing.made_up import SUITES, meaning, parser_for, suite

OFF_TOPIC, ASKED_BACK = "out_of_scope", "?"
NAMES = sorted(path.stem for path in SUITES.glob("*.txt"))


def missed(name, cases):
    parser = parser_for(name)
    read = [(text, wanted.split(" || "), parser.parse(text)) for text, wanted in cases]
    return [
        (text, wanted, meaning(got))
        for text, wanted, got in read
        if meaning(got) not in wanted and not (got.doubt and ASKED_BACK in wanted)
    ]


@pytest.mark.parametrize("name", NAMES)
def test_questions_about_a_table(name):
    cases = [case for case in suite(name) if case[1] != OFF_TOPIC]
    wrong = missed(name, cases)
    # A share, since the encoder's last digits differ between processors and a few questions are close calls.
    assert len(wrong) <= max(1, 0.04 * len(cases)), wrong


@pytest.mark.parametrize("folder", ["first_person", "loosely"])
def test_questions_in_one_manner(folder):
    suites = {path.stem: suite(f"{folder}/{path.stem}") for path in (SUITES / folder).glob("*.txt")}
    assert suites
    wrong = [miss for name, cases in suites.items() for miss in missed(name, cases)]
    assert len(wrong) <= 0.07 * sum(map(len, suites.values())), wrong


@pytest.mark.parametrize("name", NAMES)
def test_off_topic_questions_are_turned_away_whatever_the_table(name):
    cases = [case for table in NAMES for case in suite(table) if case[1] == OFF_TOPIC]
    wrong = missed(name, cases)
    assert len(wrong) <= 0.1 * len(cases), wrong


@pytest.mark.parametrize("name", NAMES)
def test_capitals_and_question_marks_are_not_needed(name):
    cases = [(text.lower().rstrip("?.!"), wanted) for text, wanted in suite(name) if wanted != OFF_TOPIC]
    wrong = missed(name, cases)
    assert len(wrong) <= max(1, 0.05 * len(cases)), wrong
