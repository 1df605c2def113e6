import pytest

from howcome.store.disputes import Correction, Disputes
from tests import made_up
from tests.claims import claim, claims


def credit_case(**wanted):
    data = made_up.credit()["data"]
    row = int(data.query(" and ".join(f"{name} == {value}" for name, value in wanted.items())).index[0])
    return row, data.drop(columns="risk").iloc[[row]]


def test_a_what_if_sets_one_of_a_one_hot_group_and_clears_the_rest(talk):
    row, inputs = credit_case(purpose_travel=1)
    answer = talk("What if the purpose were education?", model="credit", case=row)
    expected = made_up.credit()["model"].predict_proba(inputs.assign(purpose_travel=0, purpose_education=1))[0, 1]
    assert claim(answer, "prediction")["probabilities"]["4"] == pytest.approx(expected)


def test_advice_flips_the_decision_at_the_models_own_threshold(talk):
    row, inputs = credit_case(purpose_travel=1, risk=4)
    advice = claim(talk("What would have to change?", model="credit", case=row), "recourse")
    assert made_up.credit()["model"].predict_proba(inputs.assign(**advice["changes"]))[0, 1] < 0.3


def test_what_cannot_be_changed_is_never_advised_again_until_no_way_is_left(talk):
    answer, advised = talk("What can I do?", model="loan"), []
    while claims(answer, "recourse"):
        column = next(iter(claim(answer, "recourse")["changes"]))
        assert column not in [*advised, "age", "sex", "late_payments"]
        advised.append(column)
        answer = talk(f"I can't change my {column.replace('_', ' ')}")
    assert len(advised) >= 3
    assert "I found no other realistic way" in answer.text


def test_another_way_is_a_different_one(talk):
    first = claim(talk("What can I do?", model="loan"), "recourse")
    assert claim(talk("Is there another way?"), "recourse")["changes"].keys() != first["changes"].keys()


def test_a_regressor_is_brought_to_the_figure_asked_for(talk):
    data = made_up.houses()["data"]
    row = int((data.price - 250_000).abs().idxmin())
    advice = claim(talk("How can I get the price above 300,000?", model="houses", case=row), "recourse")
    assert made_up.houses()["model"].predict(data.iloc[[row]].assign(**advice["changes"]))[0] > 300_000


def test_a_sensitive_column_gets_a_direct_test_and_the_caveat(assistant, talk):
    answer, model = talk("Was it because I'm a woman?", model="loan"), assistant.catalogue.get("loan")
    expected = model.estimator.predict_proba(model.table.loc[["1042"]].assign(sex="male"))[0]
    assert list(claim(answer, "trial")["probabilities"].values()) == pytest.approx(list(expected))
    assert "stand in for sex" in answer.text


def test_a_column_that_the_model_ignores_is_said_to_be_unused(talk):
    answer = talk("Does shoe size matter for case 3?", model="credit")
    assert not claim(answer, "trial")["used"]
    assert answer.text.startswith("No")


def test_a_disputed_figure_is_tried_and_stored(assistant, talk):
    answer = talk("That's wrong, I was only late twice.", model="loan")
    assert claim(answer, "prediction")["label"] == "approved"
    (stored,) = Disputes(assistant.database).recent()
    assert (stored.user, stored.case, stored.corrections) == ("sam", "1042", (Correction("late_payments", 2, 4),))
    assert claim(talk("Why?"), "prediction")["label"] == "declined"


@pytest.mark.parametrize("change", ["my debt were -500", "I had 2.5 late payments", "my age were 90000"])
def test_an_impossible_value_is_refused_and_not_kept(talk, change):
    assert "isn't possible" in talk(f"What if {change}?", model="loan").text
    assert not claims(talk("How sure is it?"), "supposed")


def test_a_value_beyond_the_data_gets_a_warning(talk):
    answer = talk("What if my debt were 900,000?", model="loan")
    assert claim(answer, "caution")["feature"] == "debt"
    assert "Take care" in answer.text


def test_similar_cases_share_what_matters(talk):
    data = made_up.churn()["data"].set_index("customerID")
    for row in claims(talk("Show similar cases", model="churn", case="C0001"), "row"):
        assert row["case"] != "C0001"
        assert data.Contract[row["case"]] == data.Contract["C0001"]
        assert data.MonthlyCharges[row["case"]] == pytest.approx(data.MonthlyCharges["C0001"], abs=10)


def test_a_figure_that_is_already_on_record_is_no_dispute(assistant, talk):
    assert "how it is already" in talk("That's wrong, I was late 4 times", model="loan").text
    assert not Disputes(assistant.database).recent()
