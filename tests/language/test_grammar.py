import pytest

from howcome.language.grammar import conjugated, infinitive

FORMS = ("they", "base", "ing", "past", "they_past")


@pytest.mark.parametrize(
    ("clause", "forms"),
    [
        ("leaves", "leave|leave|leaving|left|left"),
        ("has no pets", "have no pets|have no pets|having no pets|had no pets|had no pets"),
        ("is not ill", "are not ill|not be ill|not being ill|was not ill|were not ill"),
        ("does not die", "do not die|not die|not dying|did not die|did not die"),
        ("does sport", "do sport|do sport|doing sport|did sport|did sport"),
        ("was hired", "were hired|be hired|being hired|was hired|were hired"),
        ("paid {value}", "paid {value}|pay {value}|paying {value}|paid {value}|paid {value}"),
        ("reoffends", "reoffend|reoffend|reoffending|reoffended|reoffended"),
    ],
)
def test_a_clause_takes_each_form(clause, forms):
    assert [conjugated(clause, form) for form in FORMS] == forms.split("|")


def test_not_stands_before_the_infinitive():
    assert [infinitive("leaves"), infinitive("does not survive")] == ["to leave", "not to survive"]
