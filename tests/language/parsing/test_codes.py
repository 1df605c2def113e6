import pytest

from howcome.language.parsing.codes import Codes
from howcome.language.parsing.ids import with_ids
from howcome.language.parsing.spelling import around_a_word
from howcome.language.parsing.tokens import split

NAMES = ["tothrs", "dbp", "avgrain", "age", "bmi"]


def spelt(text):
    words = text.split()
    found = Codes([[name] for name in NAMES])(words)
    return {NAMES[entry]: (" ".join(words[run]), round(share, 2)) for run, (entry,), share in found}


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("worked total hours", {"tothrs": ("total hours", 1)}),
        ("blood pressure", {"dbp": ("blood pressure", 0.67)}),
        ("body mass index", {"bmi": ("body mass index", 1)}),
        ("rainfall", {"avgrain": ("rainfall", 0.57)}),
        ("average", {"avgrain": ("average", 0.43)}),
        ("big debts", {}),
    ],
)
def test_the_words_that_a_code_is_cut_from(text, wanted):
    assert spelt(text) == wanted


@pytest.mark.parametrize(("name", "parts"), [("nrooms", "n rooms"), ("waterhh", "water hh"), ("pxq", "pxq")])
def test_the_word_inside_a_code(name, parts):
    assert around_a_word(name) == parts.split()


def test_a_numbers_thousands_are_no_id():
    text = "what if 050 earned 20,050"
    assert [token.case for token in with_ids(text, split(text), lambda id: id == "050") if token.case] == ["050"]
