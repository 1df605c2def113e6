import re

import numpy as np
import pandas as pd
import pytest

from howcome.core.audience import Audience
from howcome.core.card import Subject
from howcome.core.case import Case
from howcome.kinds.tables.model.drafting import draft_card
from howcome.models.naming.lists import shipped
from howcome.models.naming.phrasebook import sayings
from howcome.models.naming.predicates import filled
from howcome.narration.messages import render
from howcome.narration.phrases import Facts, Outcome
from howcome.narration.speaker import Speaker
from howcome.narration.teaching import terms_to_teach

ROWS = 120


def drafted(columns, *, id="patient_id", target=None, dictionary=None):
    table = pd.DataFrame({key: np.resize(cells, ROWS) for key, cells in columns.items()}).rename(index=str)
    labels = table.pop(target) if target else None
    classes = {str(each): str(each) for each in columns[target]} if target else {}
    entries = dictionary and pd.DataFrame(dictionary, columns=["column", "description", "values"])
    return draft_card("m", table, classes, labels, header=[*columns, *filter(None, [id])], id=id, dictionary=entries)


def speaker_for(card, level=9):
    return Speaker(card, Audience(level), cases=(Case("7", {}),))


def said(key, cells, level=9, **options):
    card = drafted({key: cells}, **options)
    return render(Facts({key: cells[-1]}), speaker_for(card, level))


def test_every_entry_can_be_filled_in():
    for holds, sections in shipped("phrasebook").items():
        for rows, entries in sections.items():
            one = shipped("grammar")["rows"].get(rows, "boat").split(",")[0]
            subject = Subject(one=one, personal=rows in ("people", "patients", "students", "workers", "customers"))
            for key in entries:
                first = key.partition(" (")[0].split(",")[0]
                name = re.sub(r"/\S+|\?", "", first).replace("X", "boat").replace("N ", "3 ")
                found = list(sayings(holds, [name], subject))
                assert found, key
                for saying in found:
                    for text in (*saying.said.replace("{per}", "").split("; "), saying.name):
                        assert "{" not in filled(text, saying, "red"), key


@pytest.mark.parametrize(
    ("key", "cells", "words"),
    [
        ("marr", [0, 1], "they are married"),
        ("hrtrate", [55, 140, 90], "their heart rate is 90 bpm"),
        ("fatheduc", [8, 18, 12], "their father's education is 12 years"),
        ("yrs_since_last_visit", [0, 9, 4], "they had their last visit 4 years ago"),
        ("housing", ["OWN", "RENT"], "they rent their home"),
        ("kids", ["0", "1", "2+"], "they have 2 or more kids"),
        ("district", list(range(1, 61)), "they are in district 60"),
        ("qzx", [0, 1], "“qzx” is “yes”"),
    ],
)
def test_a_common_name_is_said_in_everyday_words(key, cells, words):
    assert said(key, cells) == words


@pytest.mark.parametrize(
    ("key", "cells"),
    [("marr", [1.5, 20, 33]), ("hrtrate", ["a", "b", "c"]), ("ttl_exp", [1.5, 20, 33]), ("cens", [0, 1])],
)
def test_a_clipped_name_is_not_guessed_against_its_values_or_between_two_meanings(key, cells):
    assert not drafted({key: cells}).columns[key].readable


def test_what_is_of_a_relative_is_not_said_of_the_row():
    assert not drafted({"spouse_occupation": ["teacher", "nurse"]}).columns["spouse_occupation"].clauses


def test_an_outcome_that_is_a_code_still_fits_a_sentence():
    card = drafted({"size": [1.5, 3], "qzx": [0, 1]}, target="qzx")
    assert render(Outcome("1").noun, speaker_for(card)) == "“qzx” being “yes”"


def test_a_loan_whose_columns_are_of_a_person_is_that_person():
    assert drafted({"first_time_buyer": [0, 1]}, id="loan_id").subject.one == "applicant"
    assert drafted({"balance": [1.5, 3]}, id="loan_id").subject.one == "loan"


def test_a_yes_or_no_target_does_not_say_what_a_row_is():
    assert drafted({"size": [1.5, 3], "athlete": [0, 1]}, id=None, target="athlete").subject.one == "case"


@pytest.mark.parametrize(
    ("description", "values", "words"),
    [
        ("Whether the patient is aged 65 or over", "0=under 65; 1=65 or over", "they are aged 65 or over"),
        ("Whether the patient is aged 65 or over", "0=65 or over; 1=under 65", "they are not aged 65 or over"),
        ("Whether the patient was driving at the time of the survey", "", "they were driving"),
        ("Whether the patient chose tea or coffee", "0=tea; 1=coffee", "they chose coffee"),
        ("Referral letter written", "", "a referral letter was written"),
    ],
)
def test_a_description_becomes_a_short_clause(description, values, words):
    assert said("qzx", [0, 1], dictionary=[("qzx", description, values)]) == words


def test_only_a_child_gets_the_easy_word():
    assert said("hypertension", [0, 1], level=4) == "they have high blood pressure"
    assert said("hypertension", [0, 1], level=9) == "they have hypertension"


def test_a_hard_word_in_a_clause_is_taught():
    card = drafted({"qzx": [0, 1]}, dictionary=[("qzx", "Whether the patient was put on dialysis", "")])
    (taught,) = terms_to_teach("They were put on dialysis.", speaker_for(card, 4))
    assert (taught.term, taught.meaning) == ("dialysis", "a machine cleaning the blood")
