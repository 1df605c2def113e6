import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from howcome.language.complexity import hard_terms, text_level, word_level

EASY = "The dog ran to the park. It saw a big red ball. Then it went home to eat."
MIDDLE = "Rivers slowly wear away the rock beneath them. Over thousands of years, this can carve a deep canyon."
HARD = (
    "The adjudication of competing claims presupposes a normative framework whose legitimacy is itself contested "
    "among the constituencies that it purports to regulate."
)


@pytest.mark.parametrize(
    ("easy", "hard", "gap"),
    [("tooth", "melanocyte", 10), ("river", "politician", 3), ("giraffe", "economy", 4), ("score", "credit score", 4)],
)
def test_the_easier_concept_is_grades_lower(easy, hard, gap):
    assert word_level(easy) + gap < word_level(hard)


@pytest.mark.parametrize(
    ("form", "base"),
    [
        ("Teeth", "tooth"),
        ("hopping", "hop"),
        ("POLITICIANS", "politician"),
        ("doctor’s", "doctor"),
        ("won't", "will"),
        ("café", "cafe"),
        ("neighbour", "neighbor"),
        ("credit scores", "credit score"),
    ],
)
def test_a_form_has_its_base_level(form, base):
    assert word_level(form) == word_level(base)


def test_an_unseen_word_is_judged_by_its_parts():
    assert word_level("spoon") < word_level("spoonlike") < 6 < 14 < word_level("pheomelanin")


def test_the_field_picks_the_sense():
    assert word_level("recall") + 5 < word_level("recall", field="statistics")
    assert hard_terms("Her interest in birds grew.", 5) == []
    assert hard_terms("The interest on the loan grew.", 5) == ["interest"]
    assert hard_terms("The interest grew.", 5, about="banking") == ["interest"]


def test_a_verb_is_not_taken_for_a_term():
    assert hard_terms("I can't recall the threshold.", 9) == []
    assert hard_terms("Its recall depends on the threshold.", 9) == ["recall"]


def test_a_nurse_hears_glucose_but_not_shapley():
    text = "Her glucose and creatinine, and her tachycardia, have the largest Shapley values."
    assert hard_terms(text, 8) == ["glucose", "creatinine", "tachycardia", "Shapley values"]
    assert hard_terms(text, 8, fields=["nurse"]) == ["Shapley values"]
    assert hard_terms(text, 12, fields=["data scientist"]) == ["creatinine", "tachycardia"]


def test_a_term_once_taught_is_known_in_every_form():
    text = "Credit scores and thresholds matter, and so does the Gini impurity."
    assert hard_terms(text, 5, known_terms=["credit score", "Threshold", "Gini impurity"]) == []
    assert hard_terms("The impurity is low.", 5, known_terms=["Gini impurity"]) == ["impurity"]


def test_names_ids_and_numbers_are_never_hard():
    assert hard_terms("Harry saw Zorvath and case 7590-VHVEG, x17, in Biscoe on the 3rd.", 3) == []


def test_each_hard_term_is_listed_once():
    assert hard_terms("A threshold is a line. Thresholds vary, as this threshold does.", 6) == ["threshold"]


def test_texts_fall_near_their_grades():
    assert text_level(EASY) < 2.5
    assert 3.5 < text_level(MIDDLE) < 7.5
    assert text_level(HARD) > 13


@pytest.mark.parametrize(
    "dressed",
    [
        f"# Geomorphological Considerations\n{MIDDLE}",
        f"GEOMORPHOLOGICAL CONSIDERATIONS\n\n{MIDDLE}",
        f"{MIDDLE}\n\n- sandstone\n- metamorphic schist\n1. limestone",
        f"{MIDDLE}\n\n| lithology | 3 |\n|---|---|",
        MIDDLE.replace("rock", "rock (12,400.5; 17%) https://example.org/geomorphology"),
        MIDDLE.replace(" a deep", "\na deep").replace(" the rock", "\r\nthe rock"),
        "- " + MIDDLE.replace(". ", ".\n- "),
    ],
)
def test_only_the_prose_is_graded(dressed):
    assert text_level(dressed) == pytest.approx(text_level(MIDDLE))


def test_a_long_enumeration_is_not_a_long_sentence():
    text = "We saw cats, dogs, pigs, hens, cows, goats, ducks, bees, ants, fish, birds, frogs, and a big fox."
    assert text_level(text) < 2.5


def test_a_title_does_not_end_a_sentence():
    with_title = "Then Dr. Smith carried the heavy equipment across the narrow bridge."
    assert text_level(with_title) == text_level(with_title.replace("Dr.", "Dr"))


def test_a_long_text_is_as_hard_as_its_parts():
    assert text_level(f"{MIDDLE} " * 500) == pytest.approx(text_level(f"{MIDDLE} " * 5), abs=0.1)


@given(st.text() | st.text(" .,'-#|\n*aeBs1İ"))
def test_any_text_gets_a_level_in_range(text):
    assert 1 <= text_level(text) <= 18
    assert 1 <= word_level(text) <= 18
    assert hard_terms(text, 18) == []


def test_answering_loads_no_heavy_library():
    script = (
        "import sys; from howcome.language.complexity import hard_terms, text_level;"
        "text_level('A pheomelanin deficit makes it white.'); hard_terms('tachycardia', 3, fields=['law']);"
        "print(*{'nltk', 'wordfreq', 'textstat', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "\n"
