import pytest

from howcome.core.errors import HowcomeError
from howcome.models.catalogue import Catalogue


@pytest.fixture
def churn(built_models):
    return Catalogue(built_models).get("churn")


def test_a_posted_case_is_spelled_as_the_table_is(churn):
    stored = churn.case(churn.case_ids[0])
    typed = {f" {name.upper()}": str(value).upper() for name, value in stored.values.items()}
    case = churn.new_case("new", typed | {"note": "ignored"}, logged="YES")
    assert (case.values, case.logged) == (stored.values, "yes")


@pytest.mark.parametrize(
    ("changes", "logged", "said"),
    [
        ({"MonthlyCharges": "lots"}, None, "must be a number"),
        ({"Contract": [1]}, None, "one value"),
        ({}, "?", "none of"),
    ],
)
def test_a_bad_value_is_refused(churn, changes, logged, said):
    with pytest.raises(HowcomeError, match=said):
        churn.new_case("new", dict(churn.case(churn.case_ids[0]).values) | changes, logged)


def test_a_missing_column_is_refused(churn):
    with pytest.raises(HowcomeError, match="has no value for"):
        churn.new_case("new", {"Contract": "Yearly"})


def test_a_network_takes_no_cases(home):
    with pytest.raises(HowcomeError, match="takes no posted cases"):
        Catalogue(home).get("alarm").new_case("new", {})
