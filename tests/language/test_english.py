import pytest

from howcome.language.english import agree, plural, singular, subjunctive, with_article


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("late payment", "late payments"),
        ("year at the company", "years at the company"),
        ("person", "people"),
        ("calorie", "calories"),
        ("company", "companies"),
        ("bonus", "bonuses"),
        ("square foot", "square feet"),
        ("degree Celsius", None),
        ("species", "species"),
    ],
)
def test_a_phrase_changes_number_at_its_noun(one, many):
    assert singular(one) == one
    if many:
        assert (plural(one), plural(many), singular(many)) == (many, many, one)


@pytest.mark.parametrize(
    ("he", "you", "if_you"),
    [
        ("has no debt", "have no debt", "had no debt"),
        ("isn't married", "aren't married", "weren't married"),
        ("doesn't work late", "don't work late", "didn't work late"),
        ("studies law", "study law", "studied law"),
        ("never watches films", "never watch films", "never watched films"),
        ("joined in May", "joined in May", "had joined in May"),
        ("was referred", "were referred", "had been referred"),
        ("can't drive", "can't drive", "couldn't drive"),
    ],
)
def test_a_clause_is_written_once(he, you, if_you):
    assert (agree(he), subjunctive(he)) == (you, if_you)


def test_an_article_goes_by_sound():
    phrases = ["an hour", "a user", "an 81% chance", "an 18% chance", "a 180", "a euro", "a one-year plan", "an Adelie"]
    assert [with_article(phrase.split(" ", 1)[1]) for phrase in phrases] == phrases
