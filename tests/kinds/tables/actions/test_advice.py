"""Advice through or without named columns, towards a figure, and in the order in which it can be followed."""

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

from tests import made_up
from tests.claims import claim, claims
from tests.kinds.tables.actions.tables import frame, question, scored


@pytest.fixture
def leaver():
    rows = frame("churn").query("Contract == 'Monthly'")
    return (rows.score - 0.8).abs().idxmin()


def after(model, case, advice):
    return scored(model, frame(model).loc[[case]].assign(**advice["changes"])).iloc[0]


@pytest.mark.parametrize(
    ("fields", "allowed"),
    [
        ({"features": "MonthlyCharges"}, {"MonthlyCharges"}),
        ({"without": "Contract"}, {"MonthlyCharges", "SupportCalls"}),
    ],
)
def test_advice_keeps_to_the_columns_allowed(query, leaver, fields, allowed):
    answer = query("churn", "recourse", case=leaver, level=17, **fields)
    assert leaver in answer.text
    assert claims(answer, "recourse")
    for advice in claims(answer, "recourse"):
        assert advice["changes"].keys() <= allowed
        assert after("churn", leaver, advice).predicted == "no"


def test_a_column_that_cannot_do_it_alone_is_told_with_how_far_it_gets(query):
    answer = query("houses", "recourse", case="3", features="bedrooms", goal=("@score", ">", 900_000))
    assert not claims(answer, "recourse")
    assert not claim(answer, "tipping_point")["reached"]
    assert "through its number of bedrooms alone" in answer.text


def test_no_advice_is_given_on_a_column_that_cannot_change_even_if_it_is_named(query, leaver):
    answer = query("churn", "recourse", case=leaver, features="gender")
    assert not claims(answer, "recourse")
    assert "no advice on gender" in answer.text


@pytest.mark.parametrize(("goal", "most"), [(("@score", "<", 0.05), 0.05), (("@score:no", ">", 90), 0.1)])
def test_a_chance_is_brought_past_its_goal(query, leaver, goal, most):
    assert after("churn", leaver, claim(query("churn", "recourse", case=leaver, goal=goal), "recourse")).score < most


def test_a_chance_that_is_low_already_can_be_asked_to_be_lower(query):
    case = (frame("churn").score - 0.3).abs().idxmin()
    advice = claim(query("churn", "recourse", case=case, goal=("@score", "<", None)), "recourse")
    assert after("churn", case, advice).score <= frame("churn").score[case] / 2


def test_one_of_three_classes_is_reached_and_its_chance_told(query):
    case = frame("fruit").query("predicted == 'apple'").index[0]
    answer = query("fruit", "recourse", case=case, outcome="banana")
    assert after("fruit", case, claim(answer, "recourse")).predicted == "banana"
    assert "would rise" in answer.text


def test_a_choice_comes_first_and_waiting_last(assistant):
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"tenure": rng.integers(1, 72, 600), "contract": rng.choice(["monthly", "yearly"], 600)})
    table["churn"] = np.where(table.tenure + 15 * (table.contract == "yearly") < 30, "yes", "no")
    model = made_up.fitted(table, "churn", LogisticRegression(C=100))
    assistant.add("phones", model, table, target="churn", favourable="no")
    case = str(table.query("contract == 'monthly' and 24 < tenure < 28").index[0])
    first, second = (
        assistant.query(question("recourse", case=case, skip=skip), model="phones", level=11) for skip in (0, 1)
    )
    assert claim(first, "recourse")["changes"] == {"contract": "yearly"}
    assert "waiting for" in second.text


def test_a_quirk_of_the_model_is_not_advised_where_its_trend_will_do(assistant):
    table = pd.DataFrame({"hours": np.append(np.arange(1000) % 50, -900)})

    def passes(rows):
        return np.where((rows.hours >= 30) | (rows.hours == 19) | (rows.hours < -500), "pass", "fail")

    assistant.add("exam", passes, table.assign(result=passes(table)), target="result", favourable="pass")
    advice = assistant.query(question("recourse", case="20"), model="exam", level=11)
    assert claims(advice, "recourse")[0]["changes"]["hours"] in range(30, 33)
    tips = assistant.query(question("tipping_point", case="5", features="hours"), model="exam")
    assert [tip["tried"] for tip in claims(tips, "tipping_point") if tip["reached"]] == [19, -501]
    assert "19" in tips.text and "501" not in tips.text
