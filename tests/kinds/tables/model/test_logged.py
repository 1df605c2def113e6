import numpy as np
import pytest
from sklearn.linear_model import LinearRegression, LogisticRegression

from howcome.core.errors import HowcomeError
from howcome.models.adding.notes import AddNote

LOGS = {
    "decisions": lambda chances: np.where(chances > 0.5, "Yes", "No"),
    "decisions in capitals": lambda chances: np.where(chances > 0.5, "YES", "NO"),
    "decisions with gaps": lambda chances: np.where(np.arange(120) % 3, np.where(chances > 0.5, "Yes", "No"), None),
    "probabilities": lambda chances: chances,
    "single precision": lambda chances: chances.astype("float32"),
    "rounded": lambda chances: chances.round(2),
    "of the first class": lambda chances: (1 - chances).round(4),
    "of the likelier class": lambda chances: np.maximum(chances, 1 - chances).round(3),
    "scores out of 100": lambda chances: (100 * chances).round().astype(int),
    "per cent": lambda chances: [f"{chance:.1%}" for chance in chances],
}


@pytest.mark.parametrize("log", LOGS.values(), ids=LOGS)
def test_a_log_is_taken_in_any_form_but_only_this_models(
    catalogue, pipeline, pipeline_for, inputs, customers, tmp_path, log
):
    customers.assign(logged=log(pipeline.predict_proba(inputs)[:, 1])).to_csv(path := tmp_path / "t.csv", index=False)
    model = catalogue.add("m", pipeline, path, target="Churn", id="customerID", predictions="logged")
    assert (model.card.threshold, list(model.unused)) == (None, [])
    another = pipeline_for().fit(inputs[:25], customers["Churn"][:25])
    with pytest.raises(HowcomeError, match=r'doesn\'t reproduce "logged" in \d+ of .* Case \d+ has'):
        catalogue.add("other", another, path, target="Churn", predictions="logged")
    assert "other" not in catalogue.names()


def test_logged_decisions_show_the_threshold_and_hold_a_given_one_to_it(catalogue, pipeline, inputs):
    table = inputs.assign(logged=np.where(pipeline.predict_proba(inputs)[:, 1] >= 0.3, "Yes", "No"))
    with pytest.warns(AddNote, match='"Yes" is logged from'):
        model = catalogue.add("m", pipeline, table, predictions="logged")
        assert catalogue.add("given", pipeline, table, predictions="logged", threshold=0.3).card.threshold == 0.3
    assert [model.classes[at] for at in model.decide(model.outputs)] == table["logged"].tolist()
    with pytest.warns(AddNote), pytest.raises(HowcomeError, match=r"The threshold is 0\.6"):
        catalogue.add("wrong", pipeline, table, predictions="logged", threshold=0.6)


def test_the_log_is_no_input_and_names_the_classes(catalogue, customers):
    rows = customers[["Age", "MonthlyCharges"]]
    fitted = LogisticRegression().fit(rows.to_numpy(), (customers["Churn"] == "Yes").astype(int))
    table = rows.assign(logged=np.array(["stays", "leaves"])[fitted.predict(rows.to_numpy())])
    model = catalogue.add("m", fitted, table, predictions="logged")
    assert [outcome.name for outcome in model.card.outcomes.values()] == ["stays", "leaves"]


def test_a_regressors_log_may_be_rounded_but_not_off_in_one_row(catalogue, customers):
    fitted = LinearRegression().fit(rows := customers[["Age"]], customers["MonthlyCharges"] * 1000)
    logged = fitted.predict(rows).round(-1)
    catalogue.add("m", fitted, rows, predictions=logged)
    with pytest.raises(HowcomeError, match=r"in 1 of 120 rows\. Case 7"):
        catalogue.add("m", fitted, rows, predictions=logged + 20 * (np.arange(120) == 7))


@pytest.mark.parametrize(
    ("column", "message"),
    [("Contract", "not a probability or one of"), ("Blank", "is empty"), ("log", "--predictions")],
)
def test_a_column_that_is_no_log_gets_its_cause(catalogue, pipeline, customers, column, message):
    with pytest.raises(HowcomeError, match=message):
        catalogue.add("m", pipeline, customers.assign(Blank=np.nan), predictions=column)
