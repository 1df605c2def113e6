import numpy as np
import pandas as pd
import pytest
from catboost import CatBoostClassifier
from lightgbm import LGBMClassifier
from sklearn.calibration import CalibratedClassifierCV
from sklearn.decomposition import PCA
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, PolynomialFeatures
from xgboost import XGBClassifier

from howcome.kinds.tables.evidence import forests
from howcome.kinds.tables.evidence.background import background_of
from howcome.kinds.tables.evidence.mixing import Mixer
from howcome.kinds.tables.model.intake import table_model
from tests.kinds.tables.evidence.tables import applicants, pipeline


def with_ratio(rows):
    return rows.assign(debt=rows["debt"] / (1 + rows["savings"]))


def mixes_as_the_model_does(model, donors, mixer):
    picks = np.random.default_rng(0).integers(len(donors), size=(len(model.card.columns), 300))
    frame = pd.DataFrame(
        {name: donors.frame[name].array.take(rows) for name, rows in zip(model.table, picks, strict=True)}
    )
    return mixer.predict(donors, picks) == pytest.approx(model.predict(frame), abs=1e-6 if mixer.trees else 1e-9)


@pytest.mark.parametrize(
    ("estimator", "encoded"),
    [
        (pipeline(RandomForestClassifier(5)), True),
        (CalibratedClassifierCV(pipeline(LogisticRegression()), cv=2, method="isotonic"), True),
        (GridSearchCV(pipeline(LogisticRegression()), {}, cv=2), True),
        (pipeline(XGBClassifier(n_estimators=10, n_jobs=1)), True),
        (pipeline(LGBMClassifier(n_estimators=10, n_jobs=1, verbose=-1)), True),
        (pipeline(CatBoostClassifier(10, verbose=0, allow_writing_files=False, thread_count=1)), True),
        (pipeline(make_pipeline(PCA(3), LogisticRegression())), False),
        (pipeline(make_pipeline(PolynomialFeatures(), LogisticRegression())), False),
        (make_pipeline(FunctionTransformer(with_ratio), pipeline(LogisticRegression())), False),
    ],
)
def test_rows_are_mixed_after_preprocessing_only_where_it_goes_column_by_column(estimator, encoded):
    frame, merit = applicants()
    model = table_model("m", estimator.fit(frame, (merit > 6).astype(int)), frame)
    mixer = Mixer(model, model.table, model.outputs)
    assert (mixer.sample.encoded is not None) == encoded
    assert mixer.is_sure_of(mixer.sample)
    assert mixes_as_the_model_does(model, mixer.sample, mixer)


def test_a_model_that_reads_sparse_zeros_as_missing_is_called_whole():
    frame = pd.DataFrame(np.random.default_rng(0).choice(list("abcdefgh"), (200, 3)), columns=["p", "q", "r"])
    estimator = make_pipeline(OneHotEncoder(), XGBClassifier(n_estimators=10, n_jobs=1))
    model = table_model("m", estimator.fit(frame, (frame["p"] < "d").astype(int)), frame)
    mixer = Mixer(model, model.table, model.outputs)
    assert mixes_as_the_model_does(model, mixer.sample, mixer)


def test_a_category_that_the_sample_lacks_is_not_lost():
    frame, merit = applicants()
    model = table_model("m", pipeline(LinearRegression()).fit(frame, merit), frame)
    kept = model.table["plan"] != "gold"
    mixer = Mixer(model, model.table[kept], model.outputs[kept])
    assert mixer.sample.encoded is not None
    assert mixes_as_the_model_does(model, mixer.sample + mixer.donors(model.table), mixer)


@pytest.mark.parametrize("changes", [{}, {"savings": 1000, "income": None, "plan": "unheard of"}])
def test_rows_that_repeat_are_predicted_once_and_rightly(changes):
    frame, merit = applicants()
    model = table_model("m", pipeline(KNeighborsClassifier()).fit(frame, merit > 6), frame)
    background, rng = background_of(model), np.random.default_rng(0)
    placed = background.place_case(model.case("3").with_values(changes))
    others, coalitions = rng.integers(len(frame), size=2000), rng.random((5, 2000)) < 0.6
    each = background.predict(placed.donors, placed.rows, others, coalitions)
    assert background.predict_cases(placed, {0: (others, coalitions)})[0] == pytest.approx(each, abs=1e-12)


@pytest.mark.parametrize("threads", [1, 3])
def test_a_forest_on_threads_gives_its_own_outputs_to_the_last_digit(threads, monkeypatch):
    monkeypatch.setattr(forests, "THREADS", threads)
    frame, merit = applicants(600)
    forest = pipeline(RandomForestClassifier(20, min_samples_leaf=7, random_state=0)).fit(frame, merit > 6)
    mixer = background_of(model := table_model("m", forest, frame)).mixer
    assert mixer.sample.encoded is not None
    assert (mixer.own_outputs(mixer.sample) == model.predict(mixer.sample.frame)).all()
