"""Every library, objective and format, against what the library's own `predict` and `predict_proba` give."""

import json
import pickle
from dataclasses import dataclass, field
from functools import partial

import catboost
import lightgbm
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
import xgboost
from scipy.special import expit, softmax
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import TransformedTargetRegressor, make_column_transformer
from sklearn.covariance import EllipticEnvelope
from sklearn.ensemble import (
    HistGradientBoostingClassifier,
    IsolationForest,
    RandomForestClassifier,
    StackingClassifier,
    VotingClassifier,
)
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LogisticRegression, PoissonRegressor, Ridge
from sklearn.model_selection import FixedThresholdClassifier, GridSearchCV, TunedThresholdClassifierCV
from sklearn.multiclass import OneVsRestClassifier
from sklearn.neighbors import LocalOutlierFactor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import LabelEncoder, OneHotEncoder, StandardScaler
from sklearn.svm import SVC, LinearSVC, OneClassSVM
from statsmodels.miscmodels.ordinal_model import OrderedModel

from howcome.core.errors import HowcomeError
from howcome.models.adding.notes import AddNote
from howcome.models.catalogue import Catalogue

pytestmark = pytest.mark.filterwarnings("ignore")

ROWS = 240
random = np.random.RandomState(0)
X = pd.DataFrame(
    {
        "income": random.randint(20, 120, ROWS),
        "debt": random.randint(0, 300, ROWS) / 10,
        "tenure": random.randint(0, 20, ROWS),
    }
)
plan = pd.Series(random.choice(["plus", "basic", "gold"], ROWS), dtype=object)
branch = pd.Series(random.choice([11, 25, 38, 47], ROWS))
years = random.uniform(0.5, 4, ROWS).round(1)
risk = (X["debt"] - 15) / 7 - (X["income"] - 70) / 35 - (X["tenure"] - 10) / 8
risk += 2 * (plan == "basic") - 2 * (branch == 25) + random.logistic(size=ROWS)
left, grade = (risk > 1).astype(int), pd.qcut(risk, 3, labels=False)
visits, cost = pd.Series(random.poisson(years * np.exp(0.3 * risk))), np.exp(0.3 * risk)
worded, graded = left.map({0: "stayed", 1: "left"}), grade.map({0: "low", 1: "mid", 2: "high"})

XGB = {"n_estimators": 8, "max_depth": 3, "n_jobs": 1}
LGBM = {"n_estimators": 8, "verbose": -1, "n_jobs": 1, "min_data_per_group": 5, "min_child_samples": 5}
CAT = {"iterations": 12, "depth": 3, "verbose": 0, "thread_count": 1, "allow_writing_files": False}


@dataclass
class Own:
    """What the user brings, and what their own calls of it give."""

    model: object
    scores: object
    """None where howcome can only explain the decisions."""
    decisions: object = None
    table: pd.DataFrame = field(default_factory=lambda: X)
    categories: tuple = ()


def own(fitted, rows=X, *, file=None, **more):
    """`file` is the same model as it was saved."""
    if hasattr(fitted, "predict_proba"):
        return Own(file or fitted, fitted.predict_proba(rows), fitted.predict(rows), **{"table": rows} | more)
    return Own(file or fitted, fitted.predict(rows), **{"table": rows} | more)


def saved(model, path, **options):
    model.save_model(str(path), **options)
    return path


CASES = {}


def case(function, *variants):
    for variant in variants or [None]:
        name = function.__name__ if variant is None else f"{function.__name__}: {variant}"
        CASES[name] = function if variant is None else partial(function, variant=variant)
    return function


def cases(*variants):
    return lambda function: case(function, *variants)


def linear():
    return make_pipeline(StandardScaler(), LogisticRegression())


@cases("xgboost", "forest", "first class", "decision function")
def tuned_threshold(folder, variant):
    inner = {"xgboost": xgboost.XGBClassifier(**XGB), "forest": RandomForestClassifier(10, random_state=0)}
    method = "decision_function" if variant == "decision function" else "auto"
    tuned = TunedThresholdClassifierCV(inner.get(variant, linear()), scoring="f1", cv=2, response_method=method)
    return own(tuned.fit(X, left + (variant == "first class")))


@cases("prefit", "on a tie", "in a pipeline", "in a search", "under calibration")
def fixed_threshold(folder, variant):
    fixed = partial(FixedThresholdClassifier, threshold=0.2, pos_label="left")
    if variant == "prefit":
        return own(fixed(FrozenEstimator(linear().fit(X, worded))).fit(X, worded))
    model = {
        "on a tie": fixed(RandomForestClassifier(5, random_state=0)),
        "in a pipeline": make_pipeline(StandardScaler(), fixed(LogisticRegression())),
        "in a search": GridSearchCV(fixed(linear()), {"threshold": [0.1, 0.2]}, cv=2),
        "under calibration": CalibratedClassifierCV(fixed(linear()), cv=2),
    }[variant]
    return own(model.fit(X, worded))


class Cautious(LogisticRegression):
    def predict(self, rows):
        return self.classes_[(self.predict_proba(rows) * [1, 4, 1][: len(self.classes_)]).argmax(axis=1)]


@case
def a_threshold_of_the_users_own_class(folder):
    return own(Cautious().fit(X, left))


@case
def class_weights_of_the_users_own_class(folder):
    fitted = Cautious(max_iter=500).fit(X, graded)
    return Own(fitted, None, fitted.predict(X))


@case
def an_svm_whose_decisions_are_not_its_likeliest_class(folder):
    return own(
        make_pipeline(StandardScaler(), SVC(probability=True, class_weight={0: 1, 1: 4}, random_state=0)).fit(X, left)
    )


@cases("voting", "stacking", "one against rest", "histogram")
def ensembles_of_pipelines(folder, variant):
    rows = X.assign(branch=branch)
    one = make_pipeline(
        make_column_transformer((OneHotEncoder(), ["branch"]), remainder=StandardScaler()), LogisticRegression()
    )
    model = {
        "voting": VotingClassifier([("one", one), ("two", one)], voting="soft"),
        "stacking": StackingClassifier([("one", one)], cv=2),
        "one against rest": OneVsRestClassifier(one),
        "histogram": HistGradientBoostingClassifier(max_iter=5, categorical_features=["branch"]),
    }[variant]
    return own(model.fit(rows, graded), rows, categories=("branch",))


@cases("poisson", "transformed")
def regressors_with_a_link(folder, variant):
    transformed = TransformedTargetRegressor(Ridge(), func=np.log, inverse_func=np.exp)
    return own((PoissonRegressor() if variant == "poisson" else transformed).fit(X, cost), table=X.assign(y=cost))


@cases("forest", "svm", "envelope", "neighbours", "in a pipeline")
def anomaly_detectors(folder, variant):
    fitted = {
        "forest": IsolationForest(n_estimators=10, contamination=0.1, random_state=0),
        "svm": OneClassSVM(nu=0.1),
        "envelope": EllipticEnvelope(random_state=0),
        "neighbours": LocalOutlierFactor(novelty=True, contamination=0.1),
        "in a pipeline": make_pipeline(StandardScaler(), OneClassSVM(nu=0.1)),
    }[variant].fit(X)
    return Own(fitted, None, fitted.predict(X))


@case
def a_regressor_of_texts(folder):
    notes = plan + " plan at branch " + branch.astype(str)
    fitted = make_pipeline(TfidfVectorizer(), Ridge()).fit(notes, cost)
    return Own(fitted, fitted.predict(notes), table=pd.DataFrame({"note": notes}))


@cases("json", "ubj")
def xgboost_stopped_early(folder, variant):
    fitted = xgboost.XGBClassifier(n_estimators=60, early_stopping_rounds=10, n_jobs=1)
    fitted.fit(X[:160], left[:160], eval_set=[(X[160:], left[160:])], verbose=False)
    assert fitted.best_iteration + 1 < fitted.get_booster().num_boosted_rounds()
    return own(fitted, file=saved(fitted, folder / f"m.{variant}"))


@cases(
    "reg:squarederror", "reg:gamma", "reg:tweedie", "count:poisson", "reg:logistic", "survival:cox", "gblinear", "dart"
)
def xgboost_regressor(folder, variant):
    fitted = xgboost.XGBRegressor(**XGB, **{"objective" if ":" in variant else "booster": variant}).fit(X, expit(risk))
    return own(fitted, file=saved(fitted.get_booster(), folder / "m.json"))


@cases("binary:logistic", "binary:hinge", "binary:logitraw", "multi:softprob", "multi:softmax")
def xgboost_classifier(folder, variant):
    fitted = xgboost.XGBClassifier(**XGB, objective=variant).fit(X, grade if "multi" in variant else left)
    found = own(fitted, file=saved(fitted, folder / "m.ubj"))
    return Own(found.model, None, found.decisions) if "logitraw" in variant else found


@cases("binary:logistic", "binary:logitraw", "multi:softmax")
def xgboost_booster(folder, variant):
    many = "multi" in variant
    rows = xgboost.DMatrix(X, grade if many else left)
    booster = xgboost.train({"objective": variant, "nthread": 1} | ({"num_class": 3} if many else {}), rows, 5)
    margins = booster.predict(rows, output_margin=True)
    chances = softmax(margins if many else np.column_stack([0 * margins, margins]), axis=1)
    return Own(saved(booster, folder / "m.json"), chances, chances.argmax(axis=1))


@case
def xgboost_with_its_own_mark_for_a_gap(folder):
    rows = X.assign(tenure=X["tenure"].where(left == 0, -999).where(X["income"] > 60, X["tenure"]))
    return own(xgboost.XGBClassifier(**XGB, missing=-999).fit(rows, left), rows)


def with_categories():
    area = branch.map("{:03}".format)
    return X.assign(
        plan=pd.Categorical(plan, ["plus", "unsold", "gold", "basic"], ordered=True),
        area=pd.Categorical(area, ["047", "011", "038", "025"]),
        branch=branch,
        zone=pd.Categorical(X["tenure"] % 3 * 10, [20, 0, 10]),
    )


@case
def xgboost_categories_in_an_order_of_their_own(folder):
    fitted = xgboost.XGBClassifier(**XGB, enable_categorical=True).fit(rows := with_categories(), left)
    return own(fitted, rows, file=saved(fitted, folder / "m.json"), categories=("zone",))


def without_category_names(fitted, path):
    """As XGBoost saved before 3.1."""
    content = json.loads(saved(fitted, path).read_text())
    content["learner"]["gradient_booster"]["model"]["cats"] = {"enc": [], "feature_segments": [], "sorted_idx": []}
    path.write_text(json.dumps(content))
    return path


@case
def xgboost_categories_that_the_file_does_not_name(folder):
    rows = X.assign(plan=plan.astype("category"), branch=branch.astype("category"))
    fitted = xgboost.XGBClassifier(**XGB, enable_categorical=True).fit(rows, left)
    return own(fitted, rows, file=without_category_names(fitted, folder / "m.json"), categories=("branch",))


@case
def xgboost_categories_given_as_their_own_numbers(folder):
    rows = X.assign(branch=branch)
    fitted = xgboost.XGBClassifier(**XGB, enable_categorical=True, feature_types=[*"qqqc"]).fit(rows.to_numpy(), left)
    return own(fitted, rows.to_numpy(), table=rows, categories=("branch",))


@cases("regression", "poisson", "gamma", "tweedie", "quantile", "cross_entropy_lambda")
def lightgbm_regressor(folder, variant):
    fitted = lightgbm.LGBMRegressor(**LGBM, objective=variant).fit(X, expit(risk))
    return own(fitted, file=saved(fitted.booster_, folder / "m.txt"))


@cases("binary", "cross_entropy", "multiclass", "multiclassova")
def lightgbm_classifier(folder, variant):
    fitted = lightgbm.LGBMClassifier(**LGBM, objective=variant).fit(X, grade if "multi" in variant else left)
    chances = fitted.predict_proba(X)
    model = fitted if variant == "multiclassova" else saved(fitted.booster_, folder / "m.txt")
    return Own(model, chances / chances.sum(axis=1, keepdims=True), fitted.predict(X))


@case
def lightgbm_with_an_objective_of_the_users_own(folder):
    def log_loss(truth, margins):
        return expit(margins) - truth, expit(margins) * expit(-margins)

    fitted = lightgbm.LGBMClassifier(**LGBM, objective=log_loss).fit(X, left)
    margins = fitted.predict(X)
    return Own(fitted, np.column_stack([expit(-margins), expit(margins)]), (margins > 0).astype(int))


@case
def lightgbm_stopped_early_and_checked_out_on_windows(folder):
    fitted = lightgbm.LGBMClassifier(**LGBM | {"n_estimators": 200, "learning_rate": 0.3})
    fitted.fit(
        X[:160], left[:160], eval_set=[(X[160:], left[160:])], callbacks=[lightgbm.early_stopping(5, verbose=False)]
    )
    path = saved(fitted.booster_, folder / "m.txt")
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    return own(fitted, file=path)


@cases("object", "file", "file, all listed")
def lightgbm_categories_of_every_kind(folder, variant):
    rows, listed = with_categories(), ["area", "branch", "zone", *(["plan"] if "all" in variant else [])]
    fitted = lightgbm.LGBMClassifier(**LGBM).fit(rows, left, categorical_feature=listed)
    file = None if variant == "object" else saved(fitted.booster_, folder / "m.txt")
    return own(fitted, rows, file=file, categories=("branch", "zone"))


@case
def a_booster_beside_its_encoder(folder):
    encoder = LabelEncoder().fit(plan)
    fitted = lightgbm.LGBMClassifier(**LGBM).fit(rows := X.assign(plan=encoder.transform(plan)), left)
    return own(fitted, rows, file={"model": fitted.booster_, "plan": encoder}, table=X.assign(plan=plan))


@cases("RMSE", "Poisson", "Tweedie:variance_power=1.5", "Quantile:alpha=0.8")
def catboost_regressor(folder, variant):
    fitted = catboost.CatBoostRegressor(**CAT, loss_function=variant).fit(X, visits)
    return own(fitted, file=saved(fitted, folder / "m.cbm"))


@cases("RMSE", "Poisson", "Tweedie:variance_power=1.5")
def catboost_regressor_as_onnx(folder, variant):
    fitted = catboost.CatBoostRegressor(**CAT, loss_function=variant).fit(X, visits)
    return own(fitted, file=saved(fitted, folder / "m.onnx", format="onnx"))


@cases("cbm", "json")
def catboost_classes_and_threshold(folder, variant):
    fitted = catboost.CatBoostClassifier(**CAT).fit(X, worded)
    fitted.set_probability_threshold(0.6)
    return own(fitted, file=saved(fitted, folder / "model", format=variant))


@case
def catboost_of_many_classes(folder):
    return own(catboost.CatBoostClassifier(**CAT).fit(X, graded))


@case
def catboost_of_the_bare_class(folder):
    fitted = catboost.CatBoost(CAT | {"loss_function": "Logloss"}).fit(X, left)
    return Own(fitted, fitted.predict(X, prediction_type="Probability"), fitted.predict(X, prediction_type="Class"))


SPELLINGS = {
    "padded": (branch.map("{:03}".format),) * 2,
    "padded, but fitted as numbers": (branch, branch.map("{:03}".format)),
    "after a space": (" " + plan,) * 2,
    "like a gap": (plan.replace({"basic": "NA", "gold": "None"}),) * 2,
    "with a fraction": (branch.map("{}.10".format),) * 2,
    "true and false": ((plan == "basic").map({True: "TRUE", False: "FALSE"}),) * 2,
}


@cases(*SPELLINGS)
def catboost_categories(folder, variant):
    as_fitted, as_written = SPELLINGS[variant]
    fitted = catboost.CatBoostClassifier(**CAT, cat_features=["code"]).fit(rows := X.assign(code=as_fitted), left)
    return own(fitted, rows, table=X.assign(code=as_written), categories=("code",))


@cases(*SPELLINGS)
def a_function_that_looks_categories_up(folder, variant):
    as_fitted, as_written = SPELLINGS[variant]
    prices = {value: 10.5 * (at + 1) for at, value in enumerate(as_fitted.unique())}

    def price(rows):
        return rows["code"].map(prices).fillna(0) + rows["debt"]

    return Own(price, price(X.assign(code=as_fitted)), table=X.assign(code=as_written), categories=("code",))


@cases(*(variant for variant in SPELLINGS if "fitted as numbers" not in variant))
def statsmodels_categories(folder, variant):
    table = X.assign(code=SPELLINGS[variant][0], y=cost)
    results = smf.ols("y ~ debt + code", table).fit()
    return Own(results, results.predict(), table=table, categories=("code",))


@cases("forest", "svm")
def onnx_detector(folder, variant):
    from skl2onnx import to_onnx

    forest = IsolationForest(n_estimators=3, contamination=0.1, random_state=0)
    fitted = (forest if variant == "forest" else OneClassSVM(nu=0.1, tol=0.1)).fit(rows := X.to_numpy("float32"))
    graph = to_onnx(fitted, rows[:1], target_opset={"": 17, "ai.onnx.ml": 3})
    (folder / "m.onnx").write_bytes(graph.SerializeToString())
    return Own(folder / "m.onnx", None, fitted.predict(rows))


@cases("exposure", "offset", "no formula", "negative binomial")
def statsmodels_counts(folder, variant):
    table, poisson = X.assign(years=years, y=visits), sm.families.Poisson()
    model = {
        "exposure": lambda: smf.glm("y ~ income + debt", table, family=poisson, exposure=years),
        "offset": lambda: smf.poisson("y ~ income + debt", table, offset=np.log(years)),
        "no formula": lambda: sm.GLM(visits, sm.add_constant(X), family=poisson, exposure=years),
        "negative binomial": lambda: sm.NegativeBinomial(visits, sm.add_constant(X)),
    }[variant]()
    (folder / "m.pkl").write_bytes(pickle.dumps(results := model.fit(disp=0)))
    return Own(folder / "m.pkl", results.predict(), table=table)


@cases("numbers", "true and false", "words")
def statsmodels_binomial(folder, variant):
    truth, first = {"numbers": (left, 1), "true and false": (left == 1, False), "words": (worded, "left")}[variant]
    table = X.assign(branch=branch, y=truth)
    results = smf.glm("y ~ debt + C(branch)", table, family=sm.families.Binomial()).fit()
    chances = results.predict()
    decisions = np.where(chances > 0.5, first, truth[truth != first].iloc[0])
    return Own(results, np.column_stack([1 - chances, chances]), decisions, table, ("branch",))


@cases("multinomial", "ordered")
def statsmodels_of_many_classes(folder, variant):
    truth = 2 * grade + 3
    model = sm.MNLogit(truth, sm.add_constant(X)) if variant == "multinomial" else OrderedModel(truth, X, distr="logit")
    results = model.fit(method="bfgs", disp=0)
    return Own(results, results.predict(), 2 * results.predict().argmax(axis=1) + 3)


@cases("classes named", "classes unnamed", "no probabilities")
def onnx_classifier(folder, variant):
    from skl2onnx import to_onnx

    svm = variant == "no probabilities"
    fitted = LinearSVC() if svm else make_pipeline(StandardScaler(), LogisticRegression())
    fitted.fit(X.to_numpy(), graded)
    options = None if svm else {"zipmap": variant == "classes named"}
    (folder / "m.onnx").write_bytes(to_onnx(fitted, X.to_numpy("float32"), options=options).SerializeToString())
    return Own(folder / "m.onnx", None if svm else fitted.predict_proba(X.to_numpy()), fitted.predict(X.to_numpy()))


@pytest.mark.parametrize("name", CASES)
@pytest.mark.parametrize("form", ["frame", "csv"])
def test_results_are_the_librarys_own(home, tmp_path, name, form):
    theirs = CASES[name](tmp_path)
    theirs.table.to_csv(tmp_path / "table.csv", index=False)
    if form == "frame" and "fitted as numbers" in name:
        theirs.table = theirs.table.astype({"code": int})
    table = theirs.table if form == "frame" else tmp_path / "table.csv"
    Catalogue(home).add("m", theirs.model, table, target="y" if "y" in theirs.table else None)
    model = Catalogue(home).get("m")

    # Stored cases and new ones reach the model by different paths.
    for outputs in model.outputs, model.predict(model.frame(map(model.case, model.case_ids))):
        if theirs.scores is not None:
            np.testing.assert_allclose(outputs, np.reshape(theirs.scores, (ROWS, -1)), rtol=1e-4, atol=1e-5)
        if theirs.decisions is not None:
            assert [model.classes[at] for at in model.decide(outputs)] == list(map(str, np.ravel(theirs.decisions)))
    assert bool(model.classes) == (theirs.decisions is not None)
    assert model.gives_probabilities == (theirs.decisions is not None and theirs.scores is not None)
    assert {model.card.columns[key].kind for key in theirs.categories} <= {"category", "yes_no"}
    assert {model.card.columns[key].kind for key in X if key in model.table} <= {"number", "count"}


def test_a_detector_flags_by_its_score_whatever_the_table_calls_an_anomaly(catalogue):
    rows = X.assign(debt=X["debt"] + 200 * (np.arange(ROWS) < 12))
    fitted = IsolationForest(n_estimators=30, contamination=0.05, random_state=0).fit(rows)
    for normal, anomaly in (0, 1), (1, -1), ("ok", "fraud"):
        model = catalogue.add("m", fitted, rows, target=np.where(np.arange(ROWS) < 12, anomaly, normal))
        assert model.labels.tolist() == ["-1"] * 12 + ["1"] * (ROWS - 12)
    assert [outcome.name for outcome in model.card.outcomes.values()] == ["not flagged", "flagged"]
    by_own_score = model.outputs[np.argsort(-fitted.score_samples(rows)), 1]
    assert (np.diff(by_own_score) >= 0).all()
    assert len(set(by_own_score)) == len(set(fitted.score_samples(rows)))


def test_a_booster_that_stopped_early_says_which_trees_it_uses(catalogue):
    rows, checked = xgboost.DMatrix(X[:160], left[:160]), xgboost.DMatrix(X[160:], left[160:])
    options = {"evals": [(checked, "checked")], "early_stopping_rounds": 5, "verbose_eval": False}
    booster = xgboost.train({"objective": "binary:logistic", "nthread": 1}, rows, 60, **options)
    with pytest.warns(AddNote, match=rf"save booster\[:{booster.best_iteration + 1}\]"):
        model = catalogue.add("m", booster, X)
    np.testing.assert_allclose(model.outputs[:, 1], booster.predict(xgboost.DMatrix(X)), rtol=1e-6)


@pytest.mark.parametrize("method", ["hist", "exact"])
def test_a_mark_for_gaps_that_the_file_has_lost_is_refused_and_a_true_number_is_not(catalogue, tmp_path, method):
    rows = X.assign(debt=X["debt"].where(np.arange(ROWS) % 5 > 0, -999))
    as_gap, as_number = (
        xgboost.XGBClassifier(**XGB | {"n_estimators": 30}, tree_method=method, missing=mark).fit(rows, left)
        for mark in (-999, np.nan)
    )
    booster = as_gap.get_booster()
    for model in booster, saved(booster, tmp_path / "booster.json"), saved(as_gap, tmp_path / "m.json"):
        with pytest.raises(HowcomeError, match="missing=-999"):
            catalogue.add("m", model, rows)
    emptied = catalogue.add("m", tmp_path / "m.json", rows.replace(-999, np.nan))
    np.testing.assert_allclose(emptied.outputs, as_gap.predict_proba(rows))
    taken = catalogue.add("m", saved(as_number, tmp_path / "m.json"), rows)
    np.testing.assert_allclose(taken.outputs, as_number.predict_proba(rows))


@pytest.mark.parametrize("mean", [0.3, 1, 3, 20])
def test_the_logarithm_of_a_mean_count_is_converted_back(catalogue, mean):
    counts = np.random.default_rng(0).poisson(mean * np.exp(0.5 * risk / risk.std()))
    fitted, logarithm = PoissonRegressor(solver="newton-cholesky").fit(X, counts), Ridge().fit(X, counts)
    logarithm.coef_, logarithm.intercept_ = fitted.coef_, fitted.intercept_
    with pytest.warns(AddNote, match=r"predicts log\(y\)"):
        model = catalogue.add("m", logarithm, X.assign(y=counts), target="y")
    np.testing.assert_allclose(model.outputs[:, 0], fitted.predict(X))


def test_categories_that_neither_the_file_nor_the_table_names_are_refused(catalogue, tmp_path):
    rows = pd.DataFrame({"plan": plan.astype("category")})
    fitted = xgboost.XGBClassifier(**XGB, enable_categorical=True).fit(rows, plan == "plus")
    path = without_category_names(fitted, tmp_path / "m.json")
    with pytest.warns(AddNote, match="numbered in sorted order"):
        catalogue.add("m", path, rows.astype(object))
    with pytest.raises(HowcomeError, match='at least 3 categories of "plan"'):
        catalogue.add("m", path, rows[plan != "basic"].astype(object))


def test_a_category_that_the_model_knows_and_the_table_lacks_reaches_it(catalogue):
    rows = X.assign(plan=plan.astype("category"))
    fitted = lightgbm.LGBMClassifier(**LGBM).fit(rows, left)
    model = catalogue.add("m", fitted, X.assign(plan=plan)[plan != "basic"])
    changed = [model.case(id).with_values({"plan": "basic"}) for id in model.case_ids]
    theirs = rows[plan != "basic"].assign(plan=pd.Categorical(["basic"] * len(changed)))
    np.testing.assert_allclose(model.predict(model.frame(changed)), fitted.predict_proba(theirs))


def test_an_exposure_that_no_column_holds_is_refused(catalogue):
    results = smf.glm("y ~ debt", table := X.assign(y=visits), family=sm.families.Poisson(), exposure=years).fit()
    with pytest.raises(HowcomeError, match="fitted with an exposure"):
        catalogue.add("m", results, table)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda booster: json.dumps(booster.dump_model()), "save_model"),
        (lambda b: b.model_to_string()[:900], "cut short"),
    ],
)
def test_a_lightgbm_file_that_cannot_be_loaded_gets_its_cause(catalogue, tmp_path, content, message):
    (tmp_path / "m.txt").write_text(content(lightgbm.LGBMClassifier(**LGBM).fit(X, left).booster_))
    with pytest.raises(HowcomeError, match=message):
        catalogue.add("m", tmp_path / "m.txt", X)
