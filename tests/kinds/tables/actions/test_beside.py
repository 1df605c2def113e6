"""The figure that goes beside an answer, against pandas."""

import pytest

from tests.bot.questions import q
from tests.claims import claim, claims
from tests.kinds.tables.actions.tables import frame

MONTHLY, OLD = ("Contract", "=", "Monthly"), ("Age", ">", 60)


def test_a_groups_figure_goes_beside_that_of_the_rest(query):
    rest = frame("churn").query("Contract != 'Monthly'")
    accuracy, real = (claim(query("churn", kind, MONTHLY), "beside") for kind in ("score", "labels"))
    assert accuracy["value"] == pytest.approx((rest.predicted == rest.truth).mean())
    assert real["shares"]["yes"] == pytest.approx((rest.truth == "yes").mean())
    assert f"for the other {len(rest)} " in query("churn", "prediction", MONTHLY).text


def test_a_narrowed_groups_figure_goes_beside_that_of_the_wider_one(query):
    answer = query("churn", "statistic", MONTHLY, OLD, features=["SupportCalls"], statistic="mean")
    wider = frame("churn").query("Contract == 'Monthly'").SupportCalls.mean()
    assert claim(answer, "beside")["figures"] == {"mean": pytest.approx(wider)}


@pytest.mark.parametrize("fields", [{"by": ["gender"]}, {"changes": [("Age", "add", 5)]}])
def test_a_figure_that_has_its_own_comparison_gets_no_other(query, fields):
    assert not claims(query("churn", "prediction", MONTHLY, **fields), "beside")


def test_a_highest_figure_says_whose_it_is(query):
    table = frame("churn")
    answer = query("churn", "statistic", features=["MonthlyCharges"], statistic="max")
    holder = table.customerID[table.MonthlyCharges.idxmax()]
    assert claim(answer, "holders")["cases"] == [holder]
    assert holder in answer.text


@pytest.mark.parametrize(
    "missed",
    [
        (("@label", "=", "yes"), ("@prediction", "=", "no")),
        (("@label", "=", "yes"), ("@wrong", "=", True)),
        (("@prediction", "=", "no"), ("@wrong", "=", True)),
    ],
)
def test_a_count_of_misses_goes_beside_the_false_alarms(query, missed):
    alarms = frame("churn").query("Age > 60 and truth == 'no' and predicted == 'yes'")
    assert claim(query("churn", "count", OLD, *missed), "beside")["count"] == len(alarms)


def test_a_count_of_right_answers_is_no_mistake(query):
    assert not claims(query("churn", "count", ("@label", "=", "yes"), ("@prediction", "=", "yes")), "beside")


def test_of_two_estimates_it_says_first_which_is_higher(talk, assistant):
    model = assistant.catalogue.get("houses")
    low, high = (model.case_ids[place] for place in (model.outputs.argmin(), model.outputs.argmax()))
    for cases, word in (((low, high), "lower"), ((high, low), "higher")):
        answer = talk(q("compare", scopes=[{"case": case} for case in cases], text="dearer than"), model="houses")
        assert f" is {word} for " in answer.text.partition(". ")[0]
