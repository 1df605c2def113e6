"""Kinds of fault that long conversations about a new model have shown."""

import re
from functools import cache

import numpy as np
import pandas as pd
import pytest
import sqlalchemy
from sklearn.linear_model import LogisticRegression

from howcome.core.relation import Relation
from tests import made_up
from tests.claims import claim, claims

AT_RISK, WELL = 0, 1


@cache
def ward():
    """The good outcome is the first class, and the threshold is low."""
    rng, rows = np.random.default_rng(4), 900
    table = pd.DataFrame(
        {
            "gender": rng.choice(["female", "male"], rows),
            "glucose": rng.integers(70, 200, rows),
            "smoker": rng.choice(["no", "yes"], rows, p=[0.7, 0.3]),
            "exercise_hours": rng.integers(0, 11, rows),
            "cholesterol": rng.integers(150, 260, rows),
        }
    )
    table.loc[AT_RISK] = "male", 195, "no", 9, 200
    table.loc[WELL] = "female", 80, "yes", 8, 200
    odds = (table.glucose - 160) / 9 + 2.5 * (table.smoker == "yes") - 0.6 * (table.exercise_hours - 5)
    table["relapse"] = (odds > 0).astype(int)
    model = made_up.fitted(table, "relapse", LogisticRegression())
    return {"model": model, "data": table, "target": "relapse", "favourable": 0, "threshold": 0.3}


@pytest.fixture
def patient(assistant, talk):
    """Talks as the member whose case it is."""
    assistant.add("ward", **ward())
    for case in (AT_RISK, WELL):
        assistant.accounts.add(f"p{case}", "member", cases=[("ward", str(case))])
    return lambda case, *messages, **manner: talk(*messages, user=f"p{case}", **manner)


def test_one_with_good_news_is_not_advised_on_how_to_lose_it(patient):
    answer = patient(WELL, "What can I do?", level=4)
    assert answer.text.startswith("Nothing needs to change")
    assert not claims(answer, "recourse")
    assert claim(patient(WELL, "What would change the result?"), "recourse")["label"] == "1"


def test_the_same_outcomes_chance_is_quoted_throughout(patient):
    answers = [
        patient(AT_RISK, words) for words in ("How sure is it?", "What can I do?", "What if my glucose were 150?")
    ]
    assert len({re.search("chance of (.+?) (at|would) ", answer.text)[1] for answer in answers}) == 1


def test_advice_to_a_patient_points_to_a_doctor_once(patient):
    assert "doctor" in patient(AT_RISK, "What can I do?").text
    assert "real life" not in patient(AT_RISK, "Is there another way?").text


def test_advice_stands_when_what_cannot_change_is_no_part_of_it(talk):
    assert "loan_amount" in claim(talk("What can I do?", model="loan"), "recourse")["changes"]
    assert "your loan amount still works" in talk("I can't change my income").text


def test_a_what_if_that_changes_nothing_says_what_is_on_record_and_is_not_carried_on(patient):
    assert re.search(r"already: you (are not a smoker|do not smoke)", patient(AT_RISK, "What if I didn't smoke?").text)
    assert claim(patient(AT_RISK, "And if my glucose were 150?"), "supposed")["changes"] == {"glucose": 150}


def test_a_value_that_the_reader_has_wrong_is_put_right(patient):
    text = patient(AT_RISK, "Is it because I'm a woman?").text
    assert re.search(r"\b(male|man)\b", ". ".join(text.split(". ")[:2]))
    assert not text.startswith("Yes")


def test_a_figure_is_set_beside_the_usual_one(patient):
    said = re.search(r"195, well above the usual (\d+)", patient(AT_RISK, "What is my glucose?").text)
    assert int(said[1]) == pytest.approx(ward()["data"].glucose.median(), abs=2.5)


@pytest.mark.parametrize(
    ("column", "relation", "rate"),
    [
        ("colour", Relation.IRRELEVANT, 0.4),
        ("pressure", Relation.CONTRADICTS, 0.01),
        ("rust", Relation.SELDOM_FOUND, 0.1),
    ],
)
def test_a_named_detail_can_have_a_relation_that_no_main_reason_has(assistant, talk, column, relation, rate):
    def life(rows):
        rusted = (rows.rust == 1) & (rows.seal >= 10)
        return 3000.0 * (rows.seal == 99) - 1000 * (rows.pressure >= 3) - 1000 * rusted

    grid = pd.MultiIndex.from_product([range(100), range(4), range(2), ["red", "blue"]])
    table = grid.to_frame(index=False, name=["seal", "pressure", "rust", "colour"])
    assistant.add("valve", life, table)
    answer = talk(f"Did the {column} matter?", model="valve", case=len(table) - 1, style="analogy")
    assert claim(answer, "analogy")["relation"] == claim(answer, "relevance")["relation"] == relation
    assert claim(answer, "relevance")["rate"] == pytest.approx(rate, abs=0.025)


def test_a_specialist_gets_codes_in_the_figures_and_words_in_the_analogy(talk):
    answer = talk("Why?", model="loan", style="analogy", level=17)
    figures, everyday = answer.text.split("In everyday terms")
    assert "late_payments = 4" in figures
    assert not re.search(r"\byour\b|helped|counted", figures)
    assert claim(answer, "analogy")["source"] in everyday
    assert not re.search("[_=]", everyday)


def test_a_class_that_is_a_bare_code_goes_by_its_name(assistant, patient):
    name = assistant.catalogue.get("ward").card.outcomes["1"].name
    assert f"P({name})" in patient(AT_RISK, "Why?", level=17).text


def test_too_hard_is_recorded_as_the_reason_and_gets_an_easier_answer(assistant, talk):
    assistant.set_profile("sam", level=9)
    first, second = talk("Why?", model="loan"), talk("That was too hard")
    (rated,) = assistant.database.rows(sqlalchemy.text("select answer_id, reason from ratings"))
    assert tuple(rated) == (first.id, "too_hard")
    assert second.level < 9
    assert len(second.text) < len(first.text)


def test_ok_is_no_rating(assistant, talk):
    talk("Why?", "ok", model="loan")
    assert not assistant.database.rows(sqlalchemy.text("select * from ratings"))


def test_a_short_question_is_not_taken_for_the_reply_to_ours(talk):
    answer = talk("What if the skin were 100?", "Did skin depth matter?", model="fruit", case=0)
    assert (answer.kind, claim(answer, "trial")["feature"]) == ("importance", "skin_depth_mm")


def test_a_columns_part_overall_is_of_everyone_and_shows_its_direction(talk):
    answer = talk("How many customers are over 60?", "How does the contract affect the prediction?", model="churn")
    assert claim(answer, "group")["count"] == made_up.ROWS
    leaving = dict(claim(answer, "curve")["points"])
    assert leaving["Monthly"] > leaving["Yearly"]


def test_a_score_for_a_named_class_is_of_that_class(assistant, patient, talk):
    data = ward()["data"]
    cleared = ward()["model"].predict_proba(data)[:, 1] < 0.3
    name = assistant.catalogue.get("ward").card.outcomes["0"].name
    score = claim(talk(f"What is the recall for {name}?", model="ward"), "score")
    assert (score["label"], score["value"]) == ("0", pytest.approx(cleared[data.relapse == 0].mean()))


def test_the_highest_are_those_that_the_model_puts_highest(talk):
    table = made_up.houses()
    rows = claims(talk("Which house is the most expensive?", model="houses"), "row")
    assert rows[0]["predicted"] == pytest.approx(table["model"].predict(table["data"]).max())


def test_an_analogy_after_an_answer_that_has_none_is_of_the_reasons(talk):
    apple = (made_up.fruit()["data"].fruit == "apple").idxmax()
    assert claims(talk(f"Why is case {apple} not a banana?", "Give me an analogy", model="fruit"), "analogy")
    assert claims(talk("What does debt mean?", "Give me an analogy", model="loan"), "analogy")


def test_a_regressor_asked_for_less_goes_down_and_promises_nothing_more(talk):
    answer = talk("What would make it cheaper?", model="houses", case=0)
    assert claim(answer, "recourse")["value"] < claim(answer, "prediction")["value"]
    assert "enough" not in answer.text


def test_a_child_is_told_what_is_guessed(talk):
    assert "guesses that the price" in talk("Why?", model="houses", case=0, level=3).text


def test_a_word_of_a_longer_name_is_not_taught_in_its_dictionary_sense(assistant, talk):
    card = assistant.catalogue.card_path("loan")
    card.write_text(card.read_text().replace("name: late payments", "name: status marks"))
    assert "status" not in {found["term"] for found in claims(talk("Why?", model="loan", level=3), "definition")}


def test_a_kind_of_model_is_named_only_after_it_is_explained(talk):
    text = talk("How does it work?", model="alarm", level=8).text
    assert text.index("called a Bayesian network") > text.index("chances")
    assert "parents" not in talk("What is a Bayesian network?", level=8).text


def test_a_chance_that_rose_is_not_said_to_be_now_unlikely(talk):
    assert "A burglary is still" in talk("Mary called", model="alarm", level=9).text


def test_a_bare_value_after_a_what_if_is_one_more(talk):
    answer = talk("What if my debt were 9000?", "And 2 late payments?", model="loan")
    assert claim(answer, "supposed")["changes"] == {"debt": 9000, "late_payments": 2}


def test_with_no_direction_named_an_unwanted_amount_is_brought_down_and_the_other_way_offered(assistant, talk):
    table = made_up.houses()
    assistant.add(
        "repairs", table["model"], table["data"].rename(columns={"price": "repair_cost"}), target="repair_cost"
    )
    down = talk("What can I do?", model="repairs", case=0)
    up = talk(down.buttons[-1].payload)
    assert claim(down, "recourse")["value"] < claim(down, "prediction")["value"] < claim(up, "recourse")["value"]


def test_rows_picked_by_their_result_are_not_asked_what_it_is(talk):
    answer = talk("How many applications does the model approve?", "How sure is it?", model="loan")
    assert claim(answer, "prediction")["case"] == "1042"


def test_a_finding_is_weighed_for_the_node_that_is_named(talk):
    answer = talk("John called", "Did John matter for the earthquake?", model="alarm")
    assert claim(answer, "belief")["node"] == "Earthquake"


def test_a_column_with_no_other_value_to_try_is_not_called_unused(assistant, talk):
    table = pd.DataFrame(
        {"start_date": pd.date_range("2020-01-01", periods=200, freq="9D"), "rooms": np.arange(200) % 4}
    )
    assistant.add("rent", lambda rows: 50.0 * (pd.to_datetime(rows.start_date).dt.year - 2020) + rows.rooms, table)
    assert talk("Did the start date matter?", model="rent", case=0).text.startswith("For case 0, the biggest reason")


def test_what_cannot_be_done_is_not_guessed_to_be_what_was_advised(talk):
    asked = talk("What can I do?", "I can't learn French", model="loan")
    assert asked.kind in ("asked_back", "out_of_scope") and not asked.claims
    assert claim(talk("What can I do?", "I can't change that"), "aim")["ruled_out"] == ["loan_amount"]


def test_a_real_figure_is_not_rounded_as_an_estimate_is(talk):
    price = made_up.houses()["data"].price[5]
    assert f"{price:,}" in talk("What was the real price of case 5?", model="houses", level=4).text


def test_a_zero_that_stands_for_missing_is_not_given_and_in_no_average(assistant, patient, talk):
    data = ward()["data"].copy()
    data.loc[:50, "glucose"] = 0
    assert assistant.add("ward", **ward() | {"data": data}).columns["glucose"].missing == 0
    assert "glucose is not given" in patient(AT_RISK, "Why?").text
    statistic = claim(talk("What is the average glucose?", model="ward"), "statistic")
    assert statistic["figures"]["mean"] == pytest.approx(data.glucose[51:].mean())


def test_what_helped_leaves_out_what_did_not(talk):
    said = [reason for reason in claims(talk("What helped me?", model="loan"), "reason") if reason["said"]]
    assert said
    assert all(reason["effect"] < 0 for reason in said)


def test_results_by_a_column_are_of_the_table_though_a_case_is_in_view(talk):
    answer = talk("Why?", "Which district is best?", model="houses", case=0)
    parts = [split for split in claims(answer, "split") if split["part"] and not split["actual"]]
    means = {split["part"]["where"][0][0][2]: split["mean"] for split in parts}
    assert max(means, key=means.get) == "harbour"


def test_a_ratio_past_ten_is_no_figure_of_its_own(assistant, talk):
    table = pd.DataFrame({"floor_area": [1300, *range(51, 150)]})
    assistant.add("halls", lambda rows: 2.0 * rows.floor_area, table)
    assert "over ten times the usual" in talk("Why?", model="halls", case=0, level=9).text


def test_a_figure_about_rows_is_not_taken_for_an_earlier_case(talk):
    answer = talk("Why was 1043 decided so?", "How many have an income over 60000?", "is that normal?", model="loan")
    assert (answer.kind, answer.claims) == ("asked_back", ())
