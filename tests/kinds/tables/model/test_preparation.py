"""Models whose preparation was done outside them. Each must give what its owner's own code gives."""

import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.preprocessing import LabelEncoder, MinMaxScaler, StandardScaler

from howcome.core.case import Case
from howcome.core.errors import HowcomeError
from howcome.kinds.tables.model.intake import table_model
from howcome.models.adding.notes import AddNote

NUMBERS = ["MonthlyCharges", "Age"]
OPTIONS = {"target": "Churn", "id": "customerID"}


def fitted(rows, truth):
    return LogisticRegression(max_iter=1000).fit(rows, truth)


def test_a_dict_gives_the_columns_the_encoders_the_classes_and_the_threshold(catalogue, customers):
    contract, churn = LabelEncoder().fit(["Daily", *customers["Contract"]]), LabelEncoder().fit(["leaves", "stays"])
    rows = customers[NUMBERS].assign(Contract=contract.transform(customers["Contract"]))
    model = fitted(rows.to_numpy(), (customers["Churn"] == "No").astype(int))
    saved = {"clf": model, "features": list(rows), "le_contract": contract, "le": churn, "threshold": 0.4, "v": 2}
    added = catalogue.add("m", saved, customers)
    np.testing.assert_allclose(added.outputs, model.predict_proba(rows.to_numpy()))
    assert ([outcome.name for outcome in added.card.outcomes.values()], added.card.threshold) == (
        ["leaves", "stays"],
        0.4,
    )
    case = Case("new", {"MonthlyCharges": 50, "Age": 30, "Contract": "Daily"})
    np.testing.assert_allclose(added.predict(added.frame([case])), model.predict_proba([[50, 30, 0]]))


def test_a_scaler_beside_the_model_is_applied(customers):
    scaler = StandardScaler().fit(customers[NUMBERS])
    model = fitted(rows := scaler.transform(customers[NUMBERS]), customers["Churn"])
    with pytest.warns(AddNote, match="StandardScaler"):
        np.testing.assert_allclose(table_model("m", (model, scaler), customers).outputs, model.predict_proba(rows))
    with pytest.raises(HowcomeError, match="nothing says how they join"):
        table_model("m", {"model": model, "a": scaler, "b": MinMaxScaler()}, customers)
    with pytest.raises(HowcomeError, match=r"2 models \(old, new\)"):
        table_model("m", {"old": model, "new": model}, customers)
    with pytest.warns(AddNote, match="no better than guessing"):
        table_model("m", (model, scaler), customers.assign(Churn=["Yes", "No"] * 60), target="Churn")


@pytest.mark.filterwarnings("ignore::howcome.models.adding.notes.AddNote")
@pytest.mark.parametrize("names", ["both", "the model", "the scaler", "neither"])
def test_a_scaler_of_some_columns_changes_only_those(catalogue, customers, names):
    table = customers.assign(Paperless=np.arange(120) % 2)[["MonthlyCharges", "Paperless", "Age"]]
    scaler = StandardScaler().fit(table[NUMBERS] if names in ("both", "the scaler") else table[NUMBERS].to_numpy())
    rows = table.assign(**dict(zip(NUMBERS, scaler.transform(table[NUMBERS].to_numpy()).T, strict=True)))
    model = fitted(rows if names in ("both", "the model") else rows.to_numpy(), customers["Churn"])
    added = catalogue.add("m", {"model": model, "scaler": scaler}, table)
    np.testing.assert_allclose(added.outputs, model.predict_proba(rows.to_numpy()))


@pytest.mark.filterwarnings("ignore::howcome.models.adding.notes.AddNote")
def test_dummies_and_a_scaler_are_both_done_again(catalogue, customers, inputs):
    rows, scaler = pd.get_dummies(inputs, drop_first=True), StandardScaler().fit(inputs[NUMBERS])
    rows[NUMBERS] = scaler.transform(inputs[NUMBERS])
    added = catalogue.add("m", {"model": (model := fitted(rows, customers["Churn"])), "scaler": scaler}, customers)
    np.testing.assert_allclose(added.outputs, model.predict_proba(rows))


@pytest.mark.filterwarnings("ignore::howcome.models.adding.notes.AddNote")
def test_a_dict_vectorizer_gets_records(catalogue, customers, inputs):
    vectorizer = DictVectorizer()
    model = fitted(rows := vectorizer.fit_transform(inputs.to_dict("records")), customers["Churn"])
    np.testing.assert_allclose(catalogue.add("m", (vectorizer, model), customers).outputs, model.predict_proba(rows))


@pytest.mark.parametrize("formula", [None, "left ~ MonthlyCharges + Age"])
def test_statsmodels_results_get_their_own_columns(catalogue, customers, formula):
    from statsmodels.discrete.discrete_model import Logit

    table = customers.assign(left=(customers["Churn"] == "Yes").astype(int))
    model = Logit.from_formula(formula, table) if formula else Logit(table["left"], table[NUMBERS].assign(const=1.0))
    added = catalogue.add("m", results := model.fit(disp=0), table, target="left")
    np.testing.assert_allclose(added.outputs[:, 1], results.predict())
    assert set(added.table) == set(NUMBERS)


@pytest.mark.parametrize("prepare", [lambda t: t.select_dtypes("number"), lambda t: pd.get_dummies(t, drop_first=True)])
def test_unnamed_columns_are_chosen_only_where_the_target_bears_it_out(customers, inputs, prepare):
    model = fitted(rows := prepare(inputs).to_numpy(float), customers["Churn"])
    with pytest.warns(AddNote, match="in this order: Age, MonthlyCharges"):
        np.testing.assert_allclose(table_model("m", model, customers, **OPTIONS).outputs, model.predict_proba(rows))
    for table, options in (inputs, {}), (customers.assign(Churn=["Yes", "No"] * 60), OPTIONS):
        with pytest.raises(HowcomeError, match="unnamed columns"):
            table_model("m", model, table, **options)


@pytest.mark.parametrize(("log", "undo"), [(np.log, np.exp), (np.log1p, np.expm1), (np.log10, lambda y: 10**y)])
def test_a_target_that_was_logged_is_predicted_in_its_own_units(catalogue, customers, log, undo):
    table = customers.assign(spend=customers["MonthlyCharges"] * 2 + customers["Age"])
    model = LinearRegression().fit(table[NUMBERS], log(table["spend"]))
    with pytest.warns(AddNote, match="converted back"):
        added = catalogue.add("m", model, table, target="spend")
    np.testing.assert_allclose(added.outputs[:, 0], undo(model.predict(table[NUMBERS])))


def test_amounts_and_yes_or_no_become_numbers_but_other_words_are_not_guessed(customers):
    rows = customers[NUMBERS].assign(Paperless=np.arange(120) % 2)
    model = fitted(rows, customers["Churn"])
    typed = rows.assign(MonthlyCharges=rows["MonthlyCharges"].map("${:.2f}".format), Paperless=["No", "Yes"] * 60)
    with pytest.warns(AddNote, match="Read MonthlyCharges as numbers"):
        added = table_model("m", model, typed)
    np.testing.assert_allclose(added.outputs, model.predict_proba(rows))
    assert added.card.columns["MonthlyCharges"].unit == "$"
    with pytest.raises(HowcomeError, match=r'"post" in the column "Paperless".*Save its encoder'):
        table_model("m", model, typed.assign(Paperless=["post", "email"] * 60))


@pytest.mark.parametrize(
    ("cells", "doubt"), [(["01/02/2025", "03/04/2025"], "day or month"), ([45660, 45661], "of days")]
)
def test_dates_that_the_model_may_misread_get_a_note(cells, doubt):
    with pytest.warns(AddNote, match=doubt):
        table_model("m", lambda rows: pd.to_datetime(rows["sold_on"]).dt.month * 1.5, pd.DataFrame({"sold_on": cells}))


def test_outcomes_match_whatever_their_full_stop_and_a_stray_one_gets_a_note(pipeline, customers):
    with pytest.warns(AddNote, match='Case 0 has "maybe"'):
        added = table_model(
            "m", pipeline, customers.assign(Churn=["maybe", *customers["Churn"][1:] + "."]), target="Churn"
        )
    assert added.labels[1:].tolist() == customers["Churn"][1:].tolist()
