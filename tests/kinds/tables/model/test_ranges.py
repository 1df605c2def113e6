"""A model that was fitted on other ranges than the table's is refused, and no other."""

import numpy as np
import pandas as pd
import pytest
from catboost import CatBoostClassifier
from lightgbm import LGBMClassifier
from sklearn.datasets import load_breast_cancer, load_diabetes, load_wine
from sklearn.ensemble import GradientBoostingClassifier, HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Lasso, LinearRegression, LogisticRegression, Perceptron, Ridge
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier
from xgboost import XGBClassifier

from howcome.core.errors import HowcomeError
from howcome.kinds.tables.model.intake import table_model
from howcome.kinds.tables.model.ranges import check_estimates
from howcome.models.libraries.xgboost import never_empty

pytestmark = pytest.mark.filterwarnings("ignore")

random = np.random.RandomState(0)
RAW = pd.DataFrame(
    {
        "age": random.randint(20, 66, 300),
        "income": random.randint(20000, 90000, 300),
        "debt": random.gamma(2, 6000, 300),
    }
)
MERIT = RAW["income"] / 2 - RAW["debt"] - 12000
APPROVED = (MERIT + random.normal(0, 5000, 300) > 0).astype(int)
SCALINGS = {
    "standardised": (RAW - RAW.mean()) / RAW.std(),
    "from 0 to 1": (RAW - RAW.min()) / (RAW.max() - RAW.min()),
    "in thousands": RAW.assign(income=RAW["income"] / 1000),
}
MODELS = {
    "logistic": LogisticRegression,
    "pipeline": lambda: make_pipeline(StandardScaler(), LogisticRegression()),
    "pipeline to 0 and 1": lambda: make_pipeline(MinMaxScaler(), LogisticRegression()),
    "tree": lambda: DecisionTreeClassifier(max_depth=5, random_state=0),
    "forest": lambda: RandomForestClassifier(8, random_state=0),
    "boosting": lambda: GradientBoostingClassifier(n_estimators=8, random_state=0),
    "histogram": lambda: HistGradientBoostingClassifier(max_iter=8),
    "svm": SVC,
    "neighbours": KNeighborsClassifier,
    "bayes": GaussianNB,
    "xgboost": lambda: XGBClassifier(n_estimators=8, n_jobs=1),
    "lightgbm": lambda: LGBMClassifier(n_estimators=8, verbose=-1, n_jobs=1),
    "catboost": lambda: CatBoostClassifier(8, verbose=0, thread_count=1, allow_writing_files=False),
}


@pytest.mark.parametrize("scaling", SCALINGS)
@pytest.mark.parametrize("name", MODELS)
def test_a_model_of_scaled_columns_is_refused_with_the_raw_table(name, scaling):
    with pytest.raises(HowcomeError, match="Put any scaling into a pipeline"):
        table_model("m", MODELS[name]().fit(SCALINGS[scaling], APPROVED), RAW)


@pytest.mark.parametrize("name", [name for name in MODELS if name != "logistic"])
def test_a_model_of_raw_columns_is_refused_with_the_scaled_table(name):
    with pytest.raises(HowcomeError, match="was fitted on values of"):
        table_model("m", MODELS[name]().fit(RAW, APPROVED), SCALINGS["standardised"])


@pytest.mark.parametrize(
    ("model", "truth"), [(MLPClassifier(max_iter=80, random_state=0), APPROVED), (LinearRegression(), MERIT)]
)
@pytest.mark.parametrize("scaling", ["standardised", "from 0 to 1"])
def test_a_network_and_least_squares_show_it_with_no_outcomes(model, truth, scaling):
    rows = SCALINGS[scaling]
    with pytest.raises(HowcomeError, match="Put any scaling into a pipeline"):
        table_model("m", model.fit(rows, truth), RAW)
    assert len(table_model("m", model, rows).table) == len(rows)


@pytest.mark.parametrize(("model", "truth"), [(MLPClassifier(max_iter=80, random_state=0), APPROVED), (Ridge(), MERIT)])
def test_the_outcomes_show_scaling_that_the_model_does_not(model, truth):
    with pytest.raises(HowcomeError, match="far better from scaled columns"):
        table_model("m", model.fit(SCALINGS["standardised"], truth), RAW, target=truth)


def test_a_scaler_that_the_model_beside_it_was_not_fitted_after_is_noticed():
    saved = {"model": MODELS["forest"]().fit(RAW, APPROVED), "scaler": StandardScaler().fit(RAW)}
    with pytest.raises(HowcomeError, match="was fitted on values of"):
        table_model("m", saved, RAW)


@pytest.mark.parametrize("name", MODELS)
def test_any_part_of_a_models_own_table_is_taken(name):
    tables = [(RAW, APPROVED), (RAW, (MERIT > 0).astype(int))]
    tables += [load(return_X_y=True, as_frame=True) for load in (load_breast_cancer, load_wine)]
    for rows, truth in tables:
        fitted, last = MODELS[name]().fit(rows, truth), rows.iloc[:, -1]
        for part in rows, rows[truth == 0], rows.loc[last.nlargest(40).index], rows.loc[last.nsmallest(40).index]:
            assert len(table_model("m", fitted, part).table) == len(part)


def test_large_weights_and_small_values_are_no_fault():
    rows, progress = load_diabetes(return_X_y=True, as_frame=True)
    assert table_model("m", LinearRegression().fit(rows, progress), rows, target=progress).labels is not None
    assert table_model("m", Perceptron().fit(RAW, APPROVED), RAW).classes == ("0", "1")


def test_logged_results_settle_it():
    fitted = MODELS["forest"]().fit(SCALINGS["in thousands"], APPROVED)
    assert table_model("m", fitted, RAW, predictions=fitted.predict_proba(RAW)[:, 1]).classes == ("0", "1")


SKEWED = RAW.assign(debt=np.exp(random.normal(4, 1.6, 300)).round(1))
LOGGED = SKEWED.assign(debt=np.log1p(SKEWED["debt"]))
REPAID = (RAW["age"] / 20 - LOGGED["debt"] + random.normal(2, 0.5, 300) > 0).astype(int).rename("repaid")


@pytest.mark.parametrize("name", ["logistic", "pipeline", "forest", "boosting", "xgboost", "lightgbm", "catboost"])
def test_a_model_of_one_columns_logarithm_is_refused_with_the_column_itself(name):
    columns = ["age", "debt"]
    with pytest.raises(HowcomeError, match="Put any scaling into a pipeline"):
        table_model("m", MODELS[name]().fit(LOGGED[columns], REPAID), SKEWED[columns], target=REPAID)
    assert len(table_model("m", MODELS[name]().fit(SKEWED, REPAID), SKEWED, target=REPAID).table) == len(RAW)


@pytest.mark.parametrize("order", ["badc", "bcda", "dcba"])
@pytest.mark.parametrize("name", ["logistic", "forest"])
def test_a_model_of_an_array_is_refused_with_its_columns_in_another_order(name, order):
    rows = pd.DataFrame(np.random.RandomState(1).normal(size=(300, 4)), columns=list("abcd"))
    truth = (rows["a"] - rows["d"] > 0).astype(int).rename("y")
    fitted = MODELS[name]().fit(rows.to_numpy(), truth)
    with pytest.raises(HowcomeError, match="in another order"):
        table_model("m", fitted, rows[list(order)], target=truth)
    unrelated = pd.Series(np.random.RandomState(2).permutation(truth), name="y")
    assert len(table_model("m", fitted, rows, target=unrelated).table) == len(rows)


@pytest.mark.parametrize("name", ["forest", "histogram", "xgboost", "lightgbm", "catboost"])
def test_gaps_that_were_filled_outside_the_model_are_refused(name):
    gaps = RAW.assign(debt=RAW["debt"].mask(RAW.index % 25 == 0))
    filled = MODELS[name]().fit(gaps.fillna(gaps.median()), APPROVED)
    for target in None, APPROVED:
        with pytest.raises(HowcomeError, match="12 rows have a gap in debt"):
            table_model("m", filled, gaps, target=target)
    for taken in (
        table_model("m", filled, gaps, predictions=filled.predict_proba(gaps)[:, 1]),
        table_model("m", MODELS[name]().fit(gaps, APPROVED), gaps),
        table_model("m", make_pipeline(SimpleImputer(), MODELS[name]()).fit(gaps, APPROVED), gaps),
    ):
        assert taken.table["debt"].isna().sum() == 12


def test_gaps_that_stand_for_high_values_are_no_sign_of_filling():
    gaps, repaid = RAW.assign(debt=RAW["debt"].mask(RAW["debt"] > 25000)), (RAW["debt"] < 15000).astype(int)
    fitted = XGBClassifier(n_estimators=20, max_depth=1, learning_rate=0.1, n_jobs=1).fit(gaps, repaid)
    assert never_empty(fitted) == {2}
    assert len(table_model("m", fitted, gaps, target=repaid.rename("repaid")).table) == len(gaps)


@pytest.mark.parametrize("scaling", ["standardised", "from 0 to 1"])
@pytest.mark.parametrize("model", [Ridge(), Lasso(0.01), MLPRegressor(max_iter=80, random_state=0)])
def test_a_regressor_shows_scaling_with_no_outcomes(model, scaling):
    score = 50 + MERIT / 1000 + RAW["age"] / 2 + np.random.RandomState(4).normal(0, 5, 300)
    with pytest.raises(HowcomeError, match="Put any scaling into a pipeline"):
        table_model("m", model.fit(SCALINGS[scaling], score), RAW)
    assert len(table_model("m", model, SCALINGS[scaling]).table) == len(RAW)
    assert len(table_model("m", model.fit(RAW, score), RAW).table) == len(RAW)


@pytest.mark.parametrize("model", [Ridge(), Lasso(0.01), MLPRegressor(max_iter=20, random_state=0)])
def test_a_regressor_of_any_raw_column_from_the_others_is_taken(model):
    table = load_wine(as_frame=True).data
    for name in table:
        rows = table.drop(columns=name)
        check_estimates(model.fit(rows, table[name]), rows)


def test_a_far_out_row_is_no_sign_of_a_logarithm():
    rows = RAW.assign(rooms=np.random.RandomState(3).gamma(9, 0.3, 300))
    truth = (MERIT + 2000 * rows["rooms"]).rename("merit")
    fitted = Ridge().fit(rows, truth)
    rows.loc[0, "rooms"] = 1200
    assert len(table_model("m", fitted, rows, target=truth).table) == len(rows)
