import pytest

from howcome.language.complexity import hard_terms
from howcome.language.complexity.terms import glossary, rows_of
from howcome.language.glossary import FIELDS, field_named, field_of, look_up


def test_every_easy_definition_is_easier_than_its_term():
    too_hard = {
        term.name: hard
        for terms in glossary().values()
        for term in terms
        if (hard := hard_terms(term.easy, max(min(term.level - 0.5, 7), 3)))
    }
    assert too_hard == {}


def test_the_data_names_only_known_fields_and_each_sense_once():
    assert [row["field"] for row in rows_of("fields.csv")] == list(FIELDS)
    for key, terms in glossary().items():
        assert len({term.field for term in terms} & set(FIELDS)) == len({term.exact for term in terms}), key


def test_the_definition_fits_the_level():
    assert look_up("Glucose", level=2).text == "the sugar in the blood"
    assert "cells" in look_up("glucose", level=12).text


@pytest.mark.parametrize("term", ["Shapley values", "false alarm", "F1", "R²", "cut-off", "recall", "ROC-AUC"])
def test_the_terms_of_models_are_defined_in_any_field(term):
    assert look_up(term, level=8, field="medicine").field == "statistics"


def test_the_field_picks_the_sense():
    assert "rent" in look_up("tenure", level=4, field="housing").text
    assert "company" in look_up("tenure", level=4, field="telecoms").text
    assert "borrow" in look_up("interest", level=4, field="banker").text
    assert "debt" in look_up("bond", level=12, field="finance").text


def test_other_nouns_come_from_wordnet():
    found = look_up("tachycardia", level=8)
    assert (found.text, found.field, found.source) == ("abnormally rapid heartbeat", "medicine", "wordnet")


@pytest.mark.parametrize(
    ("term", "field"), [("bond", None), ("interest", "biology"), ("radius", "medicine"), ("zorple", None), ("", None)]
)
def test_a_doubtful_term_gets_no_definition(term, field):
    assert look_up(term, level=18, field=field) is None


def test_a_gloss_as_hard_as_its_term_is_withheld():
    assert look_up("acetone", level=18) and look_up("acetone", level=4) is None


@pytest.mark.parametrize(
    ("term", "field"),
    [("glucose", "medicine"), ("credit score", "finance"), ("tort", "law"), ("interest", None), ("dog", None)],
)
def test_field_of(term, field):
    assert field_of(term) == field


@pytest.mark.parametrize(
    ("words", "field"),
    [
        ("I'm a retired nurse", "medicine"),
        ("Doctors", "medicine"),
        ("bank teller", "finance"),
        ("data scientist", "statistics"),
        ("software engineer", "computing"),
        ("civil engineer", "engineering"),
        ("HR", "employment"),
        ("juggler", None),
    ],
)
def test_field_named(words, field):
    assert field_named(words) == field
