import re

import numpy as np
import pytest
from sklearn import metrics

from tests import made_up
from tests.claims import claim, claims


@pytest.fixture
def churn():
    table = made_up.churn()
    inputs = table["data"].drop(columns=["Churn", "customerID"])
    return table["data"].assign(predicted=table["model"].predict(inputs))


@pytest.mark.parametrize(
    ("words", "query"),
    [
        ("are over 60", "Age > 60"),
        ("are women with a yearly contract", "gender == 'Female' and Contract == 'Yearly'"),
        ("are under 25 or have more than 3 support calls", "Age < 25 or SupportCalls > 3"),
        ("have monthly charges below 50", "MonthlyCharges < 50"),
    ],
)
def test_counts(talk, churn, words, query):
    answer = talk(f"How many customers {words}?", model="churn")
    assert claim(answer, "group")["count"] == len(churn.query(query))
    assert str(len(churn.query(query))) in answer.text


def test_a_statistic_leaves_empty_cells_out_and_says_so(talk, churn):
    answer = talk("What are the average monthly charges?", model="churn")
    assert claim(answer, "statistic")["figures"]["mean"] == pytest.approx(churn.MonthlyCharges.mean())
    assert "leaves out 1 " in answer.text


def test_scores_by_group(talk, churn):
    whole, *parts = claims(talk("What is the accuracy by gender?", model="churn"), "score")
    right = churn.Churn == churn.predicted
    assert whole["value"] == pytest.approx(right.mean())
    assert {part["part"]["where"][0][0][2]: part["value"] for part in parts} == pytest.approx(
        right.groupby(churn.gender).mean().to_dict()
    )


@pytest.mark.parametrize("metric", ["precision", "recall", "f1"])
def test_metrics_agree_with_scikit_learn(talk, churn, metric):
    expected = getattr(metrics, f"{metric}_score")(churn.Churn, churn.predicted, pos_label="yes")
    assert claim(talk(f"What is the {metric} score?", model="churn"), "score")["value"] == pytest.approx(expected)


def test_the_rows_shown_as_mistakes_are_mistakes(talk, churn):
    answer = talk("Show me some of its mistakes", model="churn")
    wrong = churn[churn.Churn != churn.predicted]
    assert {row["case"] for row in claims(answer, "row")} < set(wrong.customerID)
    assert sum(kind["count"] for kind in claims(answer, "mistakes")) == len(wrong)


def test_a_planted_pattern_of_errors_is_found(talk):
    pattern = claim(talk("What kinds of mistakes does it make?", model="churn"), "error_pattern")
    assert any(name == "Age" and sign == ">" and value >= 65 for name, sign, value in pattern["conditions"])
    assert pattern["error"] > 2 * pattern["overall"]


def test_no_pattern_is_found_in_errors_that_have_none(assistant, talk):
    table = made_up.churn()
    predicted = table["model"].predict(table["data"].drop(columns=["Churn", "customerID"]))
    flipped = np.where(predicted == "yes", "no", "yes")
    labels = np.where(np.random.default_rng(5).random(len(predicted)) < 0.2, flipped, predicted)
    assistant.add("noise", **table | {"data": table["data"].assign(Churn=labels)})
    assert "no clear pattern" in talk("What kinds of mistakes does it make?", model="noise").text


def test_overall_importance_finds_the_planted_columns(talk):
    ranked = [claim["feature"] for claim in claims(talk("What matters most overall?", model="churn"), "importance")]
    assert set(ranked[:2]) == {"Contract", "MonthlyCharges"}


def test_what_matters_least_is_the_last_in_rank(talk):
    ranked = claims(talk("What matters least overall?", model="churn"), "importance")
    assert [claim["rank"] for claim in ranked if claim["said"]] == [len(ranked)]


def test_a_what_if_for_a_group(talk, churn):
    answer = talk("What would it predict for customers over 60 if monthly charges were 20 higher?", model="churn")
    rows = churn.query("Age > 60").drop(columns=["Churn", "customerID", "predicted"])
    expected = made_up.churn()["model"].predict(rows.assign(MonthlyCharges=rows.MonthlyCharges + 20))
    assert claim(answer, "split")["shares"]["yes"] == pytest.approx((expected == "yes").mean())


def test_why_a_group_gets_its_result(talk):
    answer = talk("Why do customers with a yearly contract get their predictions?", model="churn")
    assert claim(answer, "importance")["feature"] == "Contract"


def test_a_filter_that_matches_nobody_gives_the_range(talk):
    text = talk("How accurate is it for customers older than 150?", model="churn").text
    assert "There are no " in text
    assert "18 to 89" in text


def test_a_model_added_without_its_target_says_what_it_lacks(assistant, talk):
    table = made_up.fruit()
    assistant.add("unlabelled", table["model"], table["data"].drop(columns="fruit"))
    assert "--target" in talk("How accurate is it?", model="unlabelled").text


def test_counts_and_statistics_can_be_split_by_a_column_or_by_the_real_result(talk, churn):
    parts = claims(talk("How many customers are there by gender?", model="churn"), "count")[1:]
    assert {part["part"]["where"][0][0][2]: part["count"] for part in parts} == churn.gender.value_counts().to_dict()
    means = {
        c["part"]["where"][0][0][2]: c["figures"]["mean"] for c in claims(talk("Average age by churn"), "statistic")[1:]
    }
    assert means == pytest.approx(churn.groupby("Churn").Age.mean().to_dict())


@pytest.mark.parametrize("level", [4, 11])
def test_two_columns_are_ranked_against_each_other(query, level):
    answer = query("houses", "importance", features=["bedrooms", "floor_area"], level=level)
    assert re.search("floor area counts (for )?more than the number of bedrooms", answer.text)
