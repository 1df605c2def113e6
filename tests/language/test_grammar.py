import pytest

from howcome.language.grammar import conjugated, infinitive, negated

FORMS = ("she", "base", "ing", "past", "they_past")


@pytest.mark.parametrize(
    "forms",
    [
        "leaves|leave|leaving|left|left",
        "has no pets|have no pets|having no pets|had no pets|had no pets",
        "is not ill|not be ill|not being ill|was not ill|were not ill",
        "does not die|not die|not dying|did not die|did not die",
        "does not have flu|not have flu|not having flu|did not have flu|did not have flu",
        "does sport|do sport|doing sport|did sport|did sport",
        "never pays {value}|never pay {value}|never paying {value}|never paid {value}|never paid {value}",
        "reoffends|reoffend|reoffending|reoffended|reoffended",
    ],
)
def test_each_form_of_a_clause_gives_every_other(forms):
    for clause in forms.split("|"):
        assert [conjugated(clause, form) for form in FORMS] == forms.split("|")


@pytest.mark.parametrize(
    ("clause", "opposite"),
    [
        ("has a pet", "has no pet"),
        ("has paid leave", "has no paid leave"),
        ("has been ill", "has not been ill"),
        ("has their door open", "does not have their door open"),
        ("was hired", "was not hired"),
        ("paid late", "did not pay late"),
        ("does not smoke", "smokes"),
        ("can swim", "cannot swim"),
    ],
)
def test_negation(clause, opposite):
    assert negated(clause) == opposite


def test_not_stands_before_the_infinitive():
    assert [infinitive("leaves"), infinitive("not survive")] == ["to leave", "not to survive"]


def test_two_verbs_take_the_same_form():
    assert conjugated("paid for and received a ticket", "ing") == "paying for and receiving a ticket"
    assert negated("started and ended late") == "did not start and end late"


def test_what_is_under_way_needs_no_being():
    assert conjugated("is not renting a flat", "ing") == "not renting a flat"
    assert conjugated("is willing to move", "ing") == "being willing to move"
