import pytest

from howcome.language.parsing.hours import with_hours
from howcome.language.parsing.numbers import with_numbers
from howcome.language.parsing.tokens import split
from tests.language.parsing.made_up import parser_for
from tests.language.parsing.suites import meaning


def numbers(text):
    return [(token.number, token.form) for token in with_numbers(split(text)) if token.number is not None]


@pytest.mark.parametrize(
    ("text", "value", "form"),
    [
        ("twenty-five", 25, ""),
        ("a hundred and five", 105, ""),
        ("two thousand three hundred", 2300, ""),
        ("1.5k", 1500, ""),
        ("2 million", 2_000_000, ""),
        ("$18,400.50", 18400.5, "money"),
        ("-3", -3, ""),
        (".75", 0.75, ""),
        ("two and a half", 2.5, ""),
        ("zero point two five", 0.25, ""),
        ("ten per cent", 10, "percent"),
        ("the thirty-second", 32, "ordinal"),
        ("5th", 5, "ordinal"),
        ("their 40s", 40, "decade"),
        ("twice", 2, "times"),
        ("halved", 0.5, "factor"),
        ("over a week", 1, ""),
        ("a year longer", 1, ""),
        ("half an hour", 0.5, ""),
    ],
)
def test_numbers_as_people_say_them(text, value, form):
    assert numbers(text) == [(pytest.approx(value), form)]


@pytest.mark.parametrize(("said", "hour"), [("6pm", 18), ("seven in the morning", 7), ("noon", 12), ("12 am", 0)])
def test_a_time_of_day_is_an_hour(said, hour):
    tokens = with_hours(with_numbers(split(f"orders at {said} only")), "order hour")
    assert [token.number or token.word for token in tokens] == ["orders", "at", "order", "hour", hour or "0", "only"]


def test_a_hyphen_between_numbers_is_a_range_and_no_minus():
    assert numbers("20-30") == [(20, ""), (30, "")]


@pytest.mark.parametrize("text", ["the f1 score", "(1) this or (2) that", "a week ago", "visits a week"])
def test_what_only_looks_like_a_number(text):
    assert numbers(text) == []


@pytest.mark.parametrize(
    ("words", "rows"),
    [
        ("at least 3", "claims>=3"),
        ("no more than 3", "claims<=3"),
        ("3 or fewer", "claims<=3"),
        ("3+", "claims>=3"),
        ("up to 3", "claims<=3"),
        ("greater than or equal to 3", "claims>=3"),
        ("equal to or less than 3", "claims<=3"),
        (">= 3", "claims>=3"),
        ("exactly 3", "claims=3"),
        ("1 to 3", "claims<=3&claims>=1"),
        ("between 1 and 2", "claims<=2&claims>=1"),
    ],
)
def test_comparisons(words, rows):
    assert meaning(parser_for("insurance").parse(f"How many people have {words} claims?")) == f"[{rows}] count"


@pytest.mark.parametrize(
    ("words", "change"),
    [
        ("was 900", "=900"),
        ("went down to 900", "=900"),
        ("went from 500 to 900", "=900"),
        ("was 900 instead of 500", "=900"),
        ("went down by 90", "-90"),
        ("rose 90", "+90"),
        ("were 10% lower", "*0.9"),
        ("went up by half", "*1.5"),
        ("was cut in half", "*0.5"),
        ("tripled", "*3"),
    ],
)
def test_changes(words, change):
    question = parser_for("insurance").parse(f"What if my premium {words}?")
    assert meaning(question) == f"{{annual_premium{change}}} prediction me"


@pytest.mark.parametrize("text", ["4 kWh", "4kWh", "4 kW", "4 kPa"])
def test_the_k_of_a_unit_is_no_thousand(text):
    assert [token.word for token in split(text)] == ["4", text[1:].strip().lower()]
