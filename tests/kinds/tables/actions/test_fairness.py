import re

import numpy as np
import pandas as pd
import pytest
from fairlearn import metrics as fairlearn
from scipy import stats
from sklearn.linear_model import LinearRegression, LogisticRegression

from howcome.core.errors import Forbidden
from tests import made_up
from tests.claims import claim, claims
from tests.kinds.tables.actions.tables import frame


@pytest.fixture
def lender(assistant):
    """The model isn't given sex, but takes a job that goes with it. Race plays no part."""
    rng = np.random.default_rng(0)
    sex = rng.choice(["female", "male"], 900)
    table = pd.DataFrame(
        {
            "sex": sex,
            "race": rng.choice(["asian", "black", "white"], 900),
            "job": np.where((sex == "female") == (rng.random(900) < 0.85), "nurse", "driver"),
            "income": rng.integers(20, 90, 900) * 1000,
        }
    )
    odds = (table.income - 55_000) / 10_000 + 2 * (table.job == "driver") - 1 + rng.normal(size=900)
    table["decision"] = np.where(odds > 0, "yes", "no")
    table["limit"] = 1000 * odds + 500 * (sex == "male")
    inputs = table[["job", "income"]]
    for name, target, estimator in (
        ("lender", "decision", LogisticRegression()),
        ("limits", "limit", LinearRegression()),
    ):
        model = made_up.fitted(inputs.assign(y=table[target]), "y", estimator)
        data = table[["sex", "race", "job", "income", target]]
        assistant.add(name, model, data, target=target, favourable="yes" if name == "lender" else None)
        table[f"predicted_{target}"] = model.predict(inputs)
    return table


def rates(answer, metric):
    found = (rate for rate in claims(answer, "group_rate") if rate["metric"] == metric)
    return {tuple(value for _, _, value in rate["part"]["where"][0]): rate for rate in found}


@pytest.mark.parametrize("by", [["sex"], ["sex", "race"]])
def test_rates_and_ratios_are_fairlearns(query, lender, by):
    true, given = lender.decision == "yes", lender.predicted_decision == "yes"
    answer = query("lender", "fairness", by=by, outcome="yes")
    gaps = {gap["metric"]: gap for gap in claims(answer, "disparity")}
    for metric in ("selection_rate", "false_positive_rate", "false_negative_rate"):
        expected = fairlearn.MetricFrame(
            metrics=getattr(fairlearn, metric), y_true=true, y_pred=given, sensitive_features=lender[by]
        )
        by_group = {key if isinstance(key, tuple) else (key,): value for key, value in expected.by_group.items()}
        assert {key: rate["value"] for key, rate in rates(answer, metric).items()} == pytest.approx(by_group)
        assert gaps[metric]["difference"] == pytest.approx(expected.difference())
    assert gaps["selection_rate"]["ratio"] == pytest.approx(
        fairlearn.demographic_parity_ratio(true, given, sensitive_features=lender[by])
    )
    assert "is under the four-fifths" in answer.text


def test_an_interval_is_wilsons(query, lender):
    approved = lender.query("sex == 'female'").predicted_decision == "yes"
    expected = stats.binomtest(approved.sum(), len(approved)).proportion_ci(method="wilson")
    found = rates(query("lender", "fairness", by="sex", outcome="yes"), "selection_rate")["female",]
    assert found["interval"] == pytest.approx(list(expected), abs=1e-4)


def test_a_planted_gap_and_its_stand_in_are_found_and_no_others(query, lender):
    answer = query("lender", "fairness")
    gaps = {gap["by"][0]: gap["p_value"] for gap in claims(answer, "disparity") if gap["metric"] == "selection_rate"}
    assert gaps["sex"] < 0.001 and gaps["race"] > 0.05
    (stand_in,) = claims(answer, "stand_in")
    association = stats.contingency.association(pd.crosstab(lender.sex, lender.job))
    assert (stand_in["by"], stand_in["feature"]) == (["sex"], "job")
    assert stand_in["association"] == pytest.approx(association, abs=0.01)
    assert not re.search(
        r"\b(un(fair|lawful)|illegal|discriminat|biased)", answer.text + query("lender", "fairness", by="sex").text
    )


def test_a_regressor_is_compared_by_its_estimates_and_its_errors(query, lender):
    answer, residual = query("limits", "fairness", by="sex"), lender.predicted_limit - lender.limit
    for metric, values in (("estimate", lender.predicted_limit), ("residual", residual), ("mae", residual.abs())):
        found = {key[0]: rate["value"] for key, rate in rates(answer, metric).items()}
        assert found == pytest.approx(dict(values.groupby(lender.sex).mean()))
    assert "four-fifths" not in answer.text


def test_one_group_is_set_against_the_rest(query):
    old = frame("churn").Age > 75
    answer = query("churn", "fairness", scopes=[{"where": [[("Age", ">", 75)]]}])
    found = [rate["value"] for rate in claims(answer, "group_rate") if rate["metric"] == "selection_rate"]
    assert found == pytest.approx([(frame("churn").predicted == "yes")[side].mean() for side in (old, ~old)])


def test_a_member_hears_what_the_model_uses_and_nothing_of_other_people(assistant, query, lender):
    assistant.accounts.add("kim", cases=[("lender", "7"), ("churn", "C0007")])
    answer = query("lender", "fairness", case="7", user="kim")
    assert "isn't given sex" in answer.text and "job" in answer.text
    assert not claims(answer, "group_rate")
    assert "isn't given sex" in query("lender", "fairness", case="7", by="sex", user="kim").text
    own = query("churn", "fairness", case="C0007", user="kim")
    assert {reason["feature"] for reason in claims(own, "reason") if reason["said"]} == {"gender", "Age"}
    assert claim(own, "prediction")["case"] == "C0007"


def test_a_column_that_the_model_is_not_given_is_said_to_change_nothing(assistant, query, lender):
    assistant.accounts.add("kim", cases=[("lender", "7")])
    for user in ("sam", "kim"):
        asked = query("lender", "importance", case="7", features="sex", user=user)
        assert "isn't given sex" in asked.text and not claims(asked, "reason")
        changed = query(
            "lender", "prediction", case="7", changes=[("sex", "set", "male"), ("income", "set", 30_000)], user=user
        )
        assert "isn't given sex" in changed.text and claim(changed, "supposed")["changes"] == {"income": 30_000}
    for kind, case in (("show", "7"), ("statistic", None)):
        with pytest.raises(Forbidden):
            query("lender", kind, case=case, features="sex", user="kim")
