"""Whole questions about generated tables, each with the card as drafted."""

import pytest

from howcome.core.question import Ask, Question
from tests.language.parsing.suites import MISSES, NAMES, meaning, missed, suite

KNOWN = {line.split(" => ")[0] for line in MISSES.read_text(encoding="utf-8").splitlines()}


@pytest.mark.parametrize("name", NAMES)
def test_each_question_is_read_exactly_or_is_a_known_miss(name):
    assert {line: got for line, got in missed(name).items() if line not in KNOWN} == {}


def test_the_known_misses_are_questions_of_the_suites():
    assert KNOWN.issubset(f"{name}: {text}" for name in NAMES for text, _ in suite(name))


@pytest.mark.parametrize(
    "fields", [{"statistic": "min"}, {"by": ("sex",)}, {"order": "age"}, {"descending": True}, {"negated": True}]
)
def test_the_notation_tells_every_field_apart(fields):
    assert meaning(Question((Ask("statistic", **fields),))) != meaning(Question((Ask("statistic"),)))
