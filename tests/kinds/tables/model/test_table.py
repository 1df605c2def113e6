import warnings

import numpy as np
import pandas as pd
import pytest
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import BaggingClassifier, HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import FixedThresholdClassifier, GridSearchCV
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC, LinearSVC
from sklearn.tree import DecisionTreeClassifier

from howcome.core.case import Case
from howcome.core.errors import HowcomeError, NotFound
from howcome.kinds.tables.model.estimators import mechanism_of
from howcome.kinds.tables.model.intake import table_model


def test_a_pipeline_is_known_by_the_users_own_columns_and_values(churn, pipeline, inputs):
    assert list(churn.table) == list(churn.card.columns) == ["Age", "MonthlyCharges", "Contract"]
    assert churn.case("0007").values == inputs.iloc[7].to_dict()
    assert [type(value) for value in churn.case("0007").values.values()] == [int, float, str]
    np.testing.assert_allclose(churn.outputs, pipeline.predict_proba(inputs))


def test_a_calibrated_classifier_gives_its_calibrated_probabilities(pipeline_for, inputs, customers):
    calibrated = CalibratedClassifierCV(pipeline_for(LinearSVC()), cv=2).fit(inputs, customers["Churn"])
    model = table_model("m", calibrated, customers, target="Churn")
    np.testing.assert_allclose(model.outputs, calibrated.predict_proba(inputs))
    assert model.mechanism == "linear"


@pytest.mark.parametrize("classes", [["no", "yes"], [2, 4], [False, True], [1.0, 2.0], ["c", "a", "b"]])
def test_classes_go_by_their_names(pipeline_for, inputs, classes):
    truth = np.array(classes)[pd.qcut(inputs["MonthlyCharges"], len(classes), labels=False)]
    fitted = pipeline_for().fit(inputs, truth)
    model = table_model("m", fitted, inputs.assign(y=truth), target="y")
    assert [model.result(model.case(id)).label for id in "0123"] == list(map(str, fitted.predict(inputs)[:4]))
    assert model.labels.tolist() == list(map(str, truth))


def test_the_threshold_decides(catalogue, pipeline, customers, inputs):
    model = catalogue.add("m", pipeline, customers, threshold=0.2)
    chances = pipeline.predict_proba(inputs)[:, 1]
    assert model.decide(model.outputs).tolist() == (chances >= 0.2).tolist()
    between = np.flatnonzero((chances >= 0.2) & (chances < 0.5))[0]
    result = model.result(model.case(str(between)))
    assert (result.label, result.value) == ("Yes", pytest.approx(chances[between]))


@pytest.mark.parametrize("positive", ["Yes", "No"])
def test_a_models_own_threshold_is_taken_over(pipeline_for, inputs, customers, positive):
    fixed = FixedThresholdClassifier(pipeline_for(), threshold=0.2, pos_label=positive).fit(inputs, customers["Churn"])
    model = table_model("m", fixed, customers)
    assert [model.classes[at] for at in model.decide(model.outputs)] == fixed.predict(inputs).tolist()


def test_a_classifier_without_probabilities_gives_votes(catalogue, pipeline_for, inputs, customers):
    fitted = pipeline_for(SVC()).fit(inputs, customers["Churn"])
    model = catalogue.add("m", fitted, customers)
    assert not model.gives_probabilities
    assert model.outputs[:, 1].tolist() == (fitted.predict(inputs) == "Yes").tolist()
    with pytest.raises(HowcomeError, match="no probabilities"):
        catalogue.add("m", fitted, customers, threshold=0.3)


def test_a_regressor_gives_one_number(inputs):
    numbers = inputs[["Age", "MonthlyCharges"]]
    model = table_model("m", LinearRegression().fit(numbers.to_numpy(), 2 * inputs["Age"]), numbers)
    result = model.result(model.case("0").with_values({"Age": 2.5}))
    assert (model.classes, result.label, result.value) == ((), None, pytest.approx(5))


def test_gaps_fractions_and_unseen_categories_reach_the_model(churn, pipeline):
    new = Case("new", {"Age": None, "MonthlyCharges": 50, "Contract": "Weekly"})
    cases = [new, new.with_values({"Age": 30.5, "Contract": None})]
    rows = pd.DataFrame({"Age": [np.nan, 30.5], "MonthlyCharges": 50.0, "Contract": ["Weekly", np.nan]})
    np.testing.assert_allclose(churn.predict(churn.frame(cases)), pipeline.predict_proba(rows))


def test_stored_cases_come_back_in_their_own_dtypes():
    frame = pd.DataFrame(
        {
            "small": np.array([1.1, 2.2], dtype="float32"),
            "flag": [True, False],
            "nullable": pd.array([1, None], dtype="Int64"),
            "kind": pd.Categorical([3, 5]),
            "day": pd.to_datetime(["2025-01-31", None]),
            "huge": [2**60 + 1, 3],
        }
    )
    model = table_model("m", lambda rows: rows["small"], frame)
    cases = [model.case("0"), model.case("1")]
    assert list(cases[0].values.values()) == [1.1, True, 1, 3, "2025-01-31", 2**60 + 1]
    pd.testing.assert_frame_equal(model.frame(cases), model.table)


def test_bad_cases_get_their_cause(churn):
    with pytest.raises(NotFound, match=r'no case "7"\. Its ids look like 0000 or 0001'):
        churn.case("7")
    with pytest.raises(HowcomeError, match='"Age" must be a number'):
        churn.result(churn.case("0000").with_values({"Age": "old"}))
    with pytest.raises(HowcomeError, match='no value for "MonthlyCharges"'):
        churn.result(Case("new", {"Age": 3}))


def test_a_model_that_fails_later_says_so_and_prints_no_warning(inputs):
    def touchy(rows):
        warnings.warn("noise", stacklevel=1)
        if (rows["Age"] > 500).any():
            raise KeyError("too old")
        return np.log(rows["Age"])

    model = table_model("m", touchy, inputs)
    with warnings.catch_warnings(action="error"):
        with pytest.raises(HowcomeError, match=r"failed on these values \(KeyError: 'too old'\)"):
            model.result(model.case("0").with_values({"Age": 900}))
        with pytest.raises(HowcomeError, match="NaN or infinity"):
            model.result(model.case("0").with_values({"Age": -1}))


@pytest.mark.parametrize(
    ("estimator", "mechanism"),
    [
        (RandomForestClassifier(3), "forest"),
        (HistGradientBoostingClassifier(max_iter=2), "boosting"),
        (GridSearchCV(DecisionTreeClassifier(), {"max_depth": [2]}, cv=2), "tree"),
        (KNeighborsClassifier(), "neighbours"),
        (BaggingClassifier(LogisticRegression(), 2), "other"),
    ],
)
def test_the_mechanism_is_found_through_wrappers(pipeline_for, inputs, customers, estimator, mechanism):
    assert mechanism_of(pipeline_for(estimator).fit(inputs, customers["Churn"])) == mechanism
