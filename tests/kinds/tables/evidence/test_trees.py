import numpy as np
import pandas as pd
import pytest
from catboost import CatBoostClassifier, CatBoostRegressor
from lightgbm import LGBMClassifier, LGBMRegressor
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import (
    ExtraTreesRegressor,
    GradientBoostingClassifier,
    GradientBoostingRegressor,
    HistGradientBoostingClassifier,
    HistGradientBoostingRegressor,
    RandomForestClassifier,
)
from sklearn.tree import DecisionTreeClassifier
from xgboost import XGBClassifier, XGBRegressor

from howcome.kinds.tables.actions.handling import Tables
from howcome.kinds.tables.evidence import background
from howcome.kinds.tables.evidence.attribution import attribute, attribute_each, shares_walks
from howcome.kinds.tables.evidence.background import background_of
from howcome.kinds.tables.evidence.shared_walks import on_threads
from howcome.kinds.tables.evidence.trees import ensemble, masks
from howcome.kinds.tables.model.intake import table_model
from tests.kinds.tables.evidence.tables import applicants, pipeline, relative_error, sizes, true_shapley

LIGHT = {"n_estimators": 12, "min_child_samples": 3, "min_data_per_group": 3, "n_jobs": 1, "verbose": -1}
XGB = {"n_estimators": 12, "n_jobs": 1, "enable_categorical": True, "max_cat_to_onehot": 1}
CAT = {"iterations": 12, "verbose": 0, "allow_writing_files": False, "thread_count": 1}

# Each with its number of classes, or 0 for a regressor. Outside a pipeline, it gets gaps and categories as they are.
MODELS = {
    "tree": (pipeline(DecisionTreeClassifier(random_state=0)), 3),
    "forest": (pipeline(RandomForestClassifier(6, random_state=0)), 2),
    "extra trees": (pipeline(ExtraTreesRegressor(3, random_state=0)), 0),
    "gradient boosting": (pipeline(GradientBoostingClassifier(n_estimators=12, random_state=0)), 3),
    "gradient boosting, regressor": (pipeline(GradientBoostingRegressor(n_estimators=12, random_state=0)), 0),
    "histogram": (HistGradientBoostingClassifier(max_iter=12, min_samples_leaf=3), 2),
    "histogram, poisson": (HistGradientBoostingRegressor(max_iter=12, loss="poisson"), 0),
    "lightgbm": (LGBMClassifier(**LIGHT, num_leaves=50), 2),
    "lightgbm, three classes": (LGBMClassifier(**LIGHT), 3),
    "lightgbm, forest": (LGBMRegressor(**LIGHT, boosting_type="rf", subsample=0.7, subsample_freq=1), 0),
    "xgboost": (XGBClassifier(**XGB), 2),
    "xgboost, three classes": (pipeline(XGBClassifier(**XGB)), 3),
    "xgboost, dart": (XGBRegressor(**XGB, booster="dart", rate_drop=0.3), 0),
    "catboost": (pipeline(CatBoostClassifier(**CAT)), 3),
    "catboost, regressor": (pipeline(CatBoostRegressor(**CAT)), 0),
    "calibrated pipeline": (CalibratedClassifierCV(pipeline(GradientBoostingClassifier(n_estimators=8)), cv=2), 2),
    "isotonic": (pipeline(CalibratedClassifierCV(RandomForestClassifier(4), cv=2, method="isotonic")), 3),
}


def fitted(estimator, classes, count=450):
    frame, merit = applicants(count)
    frame["plan"] = frame["plan"].astype("category")
    frame.loc[::23, "plan"] = np.nan
    target = {0: merit.abs(), 2: (merit > 6).astype(int), 3: np.digitize(merit, [5, 7])}[classes]
    return table_model("m", estimator.fit(frame, target), frame)


@pytest.fixture(scope="module", params=MODELS)
def model(request):
    return fitted(*MODELS[request.param])


def test_mixed_rows_get_what_the_model_gives(model):
    mixer = background_of(model).mixer
    new = model.frame([model.case("1").with_values({"debt": None, "savings": 1000}), model.case("2")])
    donors = mixer.sample + mixer.donors(new)
    picks = np.random.default_rng(1).integers(len(donors), size=(5, 500))
    picks[1:3, :50] = len(donors) - 2
    assert mixer.trees.predict(donors.masked, picks) == pytest.approx(
        model.predict(mixer.frame(donors, picks)), rel=1e-5, abs=1e-5
    )


def test_cases_get_shapley_values_and_the_same_alone_as_together(model):
    assert shares_walks(model)
    cases = [model.case(str(id)) for id in range(80)]
    together = list(attribute_each(model, cases))
    errors = []
    for case, found in zip(cases[:2], together, strict=False):
        assert sizes(attribute(model, case).columns) == pytest.approx(sizes(found.columns), abs=1e-5)
        assert found.baseline + sum(sizes(found.columns).values()) == pytest.approx(found.value)
        output = model.classes.index(found.towards) if model.classes else 0
        errors.append(relative_error(found.columns, true_shapley(model, case, output)))
    assert np.mean(errors) < 0.06


def test_standard_errors_cover_the_truth_and_an_unused_column_gets_zero():
    model = fitted(pipeline(LGBMClassifier(**LIGHT), numbers=["income", "debt", "savings"]), 2, count=900)
    misses = []
    for case in map(model.case, "012345"):
        found, truth = attribute(model, case, towards="1"), true_shapley(model, case, 1)
        *used, unused = found.columns
        assert (unused.key, unused.size, unused.standard_error) == ("noise", 0, 0)
        misses += [(effect.size - truth[effect.key]) / effect.standard_error for effect in used]
    assert 0.2 < np.sqrt(np.mean(np.square(misses))) < 1.5


@pytest.mark.parametrize(
    "estimator",
    [
        LGBMClassifier(**LIGHT, linear_tree=True),
        LGBMClassifier(**LIGHT, zero_as_missing=True),
        pipeline(XGBClassifier(**XGB, missing=0)),
    ],
)
def test_trees_that_cannot_be_read_are_left_to_their_library(estimator):
    model = fitted(estimator, 2)
    assert background_of(model).mixer.trees is None
    found = attribute(model, model.case("1"), towards="1")
    assert relative_error(found.columns, true_shapley(model, model.case("1"), 1)) < 0.1


def test_trees_that_are_misread_are_not_used(monkeypatch):
    def misread(estimator):
        found = read(estimator)
        found.trees[3].threshold[0] += 0.5
        return found

    read = ensemble.read
    monkeypatch.setattr(ensemble, "read", misread)
    assert background_of(fitted(pipeline(LGBMClassifier(**LIGHT)), 2)).mixer.trees is None


def test_trees_past_the_bound_on_memory_are_not_used(monkeypatch):
    monkeypatch.setattr(masks, "MOST_BYTES", 1000)
    assert background_of(fitted(LGBMClassifier(**LIGHT), 2)).mixer.trees is None


def test_a_case_that_the_trees_fail_on_leaves_the_others_figures_alone():
    frame = pd.DataFrame(np.random.default_rng(0).integers(9, size=(600, 5)).astype(float)).add_prefix("x")
    # LightGBM cuts off a category's fraction, which no row of the table has.
    estimator = LGBMRegressor(**LIGHT).fit(frame, frame["x0"] % 3 * frame.sum(axis=1), categorical_feature=[0])
    model = table_model("m", estimator, frame)
    cases = [model.case("0"), model.case("1").with_values({"x0": 2.5}), model.case("1").with_values({"x0": 1.5})]
    assert shares_walks(model)
    assert background_of(model).place_cases(cases).donors.bins is None
    for case, found in zip(cases, attribute_each(model, cases), strict=True):
        assert sizes(found.columns) == pytest.approx(sizes(attribute(model, case).columns))
        assert relative_error(found.columns, true_shapley(model, case, 0)) < 0.1


@pytest.mark.parametrize("name", ["lightgbm", "xgboost", "forest", "gradient boosting, regressor", "isotonic"])
def test_a_what_if_for_many_rows_gets_the_models_own_outputs(name, monkeypatch):
    monkeypatch.setattr(background, "FEWEST_BY_MIXER", 100)
    model = fitted(*MODELS[name])
    changed = model.table.assign(debt=model.table["debt"].where(np.arange(450) % 2 == 0, 3.0))
    found, own = background.outputs_of(model, changed, model.outputs), model.predict(changed)
    assert found == pytest.approx(own, rel=1e-11, abs=1e-11)
    assert (model.decide(found) == model.decide(own)).all()
    assert (found[::2] == model.outputs[::2]).all() and (found != model.outputs).any()


def test_a_forest_too_large_for_masks_gets_its_own_outputs_for_some_changed_rows(monkeypatch):
    monkeypatch.setattr(background, "FEWEST_BY_MIXER", 100)
    monkeypatch.setattr("howcome.kinds.tables.evidence.trees.masks.MOST_BYTES", 0)
    model = fitted(*MODELS["forest"])
    changed = model.table.assign(debt=model.table["debt"] + 1)[::-2]
    assert background.outputs_of(model, changed, model.outputs[::-2]) == pytest.approx(model.predict(changed))
    assert vars(background.background_of(model).mixer)["_known_leaves"]


def test_adding_checks_the_trees_on_every_row_and_says_what_it_found():
    model = fitted(LGBMClassifier(**LIGHT), 2)
    assert "give the model's results on 450 rows" in Tables().on_adding(model)["Trees"]
    model = fitted(LGBMClassifier(**LIGHT), 2)
    model.outputs[123] += [0.01, -0.01]
    assert "left to their library, which is slower, as they don't give" in Tables().on_adding(model)["Trees"]


def test_threads_and_blocks_of_cases_change_no_figure(monkeypatch):
    model = fitted(*MODELS["lightgbm"])
    cases = [model.case(str(id)) for id in range(300)]
    whole = [sizes(found.columns) for found in attribute_each(model, cases)]
    monkeypatch.setattr(ensemble, "CASES_A_BLOCK", 45)
    with on_threads(2):
        for found, wanted in zip(attribute_each(model, cases), whole, strict=True):
            assert sizes(found.columns) == pytest.approx(wanted, abs=1e-5)


def test_rounding_the_leaves_moves_effects_far_less_than_sampling_does(monkeypatch):
    def effects():
        model = fitted(LGBMRegressor(**LIGHT | {"n_estimators": 150}), 0)
        return np.array([[*sizes(attribute(model, model.case(id)).columns).values()] for id in "01234"])

    rounded = effects()
    monkeypatch.setattr(ensemble, "UNITS_A_LEAF", 3000)
    assert 0 < np.linalg.norm(rounded - effects()) < 0.005 * np.linalg.norm(rounded)
