import gc
import weakref

import numpy as np
import pandas as pd
import pytest
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier, RandomForestRegressor
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC

from howcome.core.card import Concept
from howcome.core.errors import HowcomeError
from howcome.core.evidence import Effect, about_equal
from howcome.core.question import Condition
from howcome.evidence import budget
from howcome.evidence.coalitions import MOST_ROWS
from howcome.kinds.tables.evidence.attribution import attribute, attribute_each, main_columns
from howcome.kinds.tables.evidence.background import result_of
from howcome.kinds.tables.evidence.common_reasons import common_reasons, main_reasons
from howcome.kinds.tables.evidence.importance import overall_importance
from howcome.kinds.tables.evidence.recourse import find_ways
from howcome.kinds.tables.model.intake import table_model
from howcome.kinds.tables.model.predictor import ModelFailed
from howcome.models.catalogue import Catalogue
from tests.kinds.tables.evidence.tables import (
    applicants,
    formula,
    loans,
    normal_table,
    pipeline,
    relative_error,
    sizes,
    true_shapley,
)

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")

ESTIMATORS = {
    "boosted": pipeline(GradientBoostingClassifier(n_estimators=40, random_state=0)),
    "forest": pipeline(RandomForestClassifier(20, random_state=0)),
    "neural": pipeline(MLPClassifier((16,), learning_rate_init=0.02, max_iter=60, random_state=0)),
    "calibrated": CalibratedClassifierCV(pipeline(LinearSVC()), cv=2),
    "labels only": pipeline(LinearSVC()),
}


@pytest.mark.parametrize("kind", ESTIMATORS)
def test_effects_are_shapley_values_that_add_up(kind):
    model = loans(ESTIMATORS[kind])
    new = model.case("5").with_values({"debt": 12_345.6, "plan": "never seen", "savings": None})
    errors = []
    for case in (model.case("0"), model.case("3"), new):
        found = attribute(model, case)
        output = model.classes.index(found.towards)
        assert found.towards == found.result.label == model.result(case).label
        assert found.value == result_of(model, case).value == pytest.approx(model.result(case).value)
        assert found.baseline == pytest.approx(model.predict(model.table)[:, output].mean())
        assert found.baseline + sum(sizes(found.columns).values()) == pytest.approx(found.value, abs=1e-12)
        assert [abs(effect.size) for effect in found.columns] == sorted(map(abs, sizes(found.columns).values()))[::-1]
        errors.append(relative_error(found.columns, true_shapley(model, case, output)))
    assert np.mean(errors) < 0.08


def test_an_ignored_column_gets_exactly_zero():
    estimator = pipeline(MLPClassifier((16,), learning_rate_init=0.05, random_state=0))
    model = loans(estimator.fit(applicants()[0], applicants()[1] > 6))
    model.estimator[-1].coefs_[0][3] = 0
    for id in "0123":
        assert attribute(model, model.case(id)).columns[-1] == Effect("noise", 0, 0)
    assert overall_importance(model)[-1] == Effect("noise", 0, 0)


def test_a_linear_model_is_exact():
    frame = normal_table(300, 25)
    model = table_model("line", LinearRegression().fit(frame, frame @ np.arange(25.0)), frame)
    found = attribute(model, model.case("7"))
    assert found.exact
    assert found.towards is None
    assert sizes(found.columns) == pytest.approx(((frame.iloc[7] - frame.mean()) * np.arange(25)).to_dict(), abs=1e-9)


def test_few_distinct_rows_are_exact_and_a_one_hot_group_is_one_column():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"rooms": rng.integers(1, 4, 900), "garden": rng.integers(2, size=900)})
    frame = frame.join(pd.get_dummies(rng.choice(["north", "south", "east"], 900), prefix="side", dtype=int))
    model = formula(lambda rows: np.exp(rows["rooms"] * rows["side_south"] / 3) * (1.5 + rows["garden"]), frame)
    found = attribute(model, model.case("4"))
    assert found.exact
    assert len(found.columns) == 3
    assert sizes(found.columns) == pytest.approx(true_shapley(model, model.case("4"), 0))


def test_evidence_repeats_after_a_restart_whatever_was_asked_before(home):
    frame, merit = applicants()
    first = Catalogue(home).add("m", ESTIMATORS["boosted"].fit(frame, merit > 6), frame)
    attribute(first, first.case("2"))
    again = Catalogue(home).get("m")
    assert again is not first
    assert attribute(again, again.case("9")) == attribute(first, first.case("9"))


def test_the_other_of_two_classes_gets_the_same_reasons_mirrored():
    model = loans(ESTIMATORS["forest"])
    yes, no = (attribute(model, model.case("1"), towards=label) for label in ("yes", "no"))
    assert sizes(yes.columns) == {key: -size for key, size in sizes(no.columns).items()}
    with pytest.raises(HowcomeError, match='Did you mean "yes"'):
        attribute(model, model.case("1"), towards="yess")


def test_one_of_three_classes_against_another():
    frame, merit = applicants()
    model = table_model(
        "m", pipeline(LogisticRegression()).fit(frame, np.array([2, 4, 8])[np.digitize(merit, [5, 7])]), frame
    )
    case = model.case("1")
    found, chances = attribute(model, case, towards="8", against="4"), model.result(case).probabilities
    assert found.value == pytest.approx(chances["8"] - chances["4"])
    assert found.baseline + sum(sizes(found.columns).values()) == pytest.approx(found.value)
    high, middle = true_shapley(model, case, 2), true_shapley(model, case, 1)
    assert relative_error(found.columns, {key: high[key] - middle[key] for key in high}) < 0.1


def test_a_concept_is_the_sum_of_its_columns():
    model = loans(ESTIMATORS["boosted"], concepts={"means": Concept(columns=("income", "savings"))})
    found = attribute(model, model.case("1"))
    assert sizes(found.concepts) == {"means": sizes(found.columns)["income"] + sizes(found.columns)["savings"]}


@pytest.mark.parametrize(("count", "width"), [(150_000, 4), (200, 150)])
def test_the_work_for_a_long_or_wide_table_is_bounded(count, width):
    rows, frame = [], normal_table(count, width)
    model = formula(lambda some: rows.append(len(some)) or some["x0"] * some["x1"] + 2 * some["x2"], frame)
    attribute(model, model.case("0"))
    rows.clear()
    found, case = attribute(model, model.case("11")), frame.iloc[11]
    pair = (case["x0"] * case["x1"] - (frame["x0"] * frame["x1"]).mean()) / 2
    lean = (case["x0"] * frame["x1"].mean() - case["x1"] * frame["x0"].mean()) / 2
    truth = dict.fromkeys(frame, 0) | {
        "x0": pair + lean,
        "x1": pair - lean,
        "x2": 2 * (case["x2"] - frame["x2"].mean()),
    }
    assert relative_error(found.columns, truth) < 0.08
    assert found.baseline + sum(sizes(found.columns).values()) == pytest.approx(found.value)
    assert sum(rows) < MOST_ROWS


def test_a_model_that_gives_one_result_for_all_has_no_reasons():
    model = formula(lambda rows: np.full(len(rows), 7.5), normal_table(100, 12))
    assert not any(sizes(attribute(model, model.case("0")).columns).values())


def test_a_model_that_fails_on_mixed_rows_gives_a_clear_error():
    frame = normal_table(50, 2).assign(x1=lambda rows: rows["x0"] + 0.01)
    model = formula(lambda rows: np.sqrt(rows["x1"] - rows["x0"]) + rows["x0"] * 5, frame)
    with pytest.raises(ModelFailed, match="NaN"):
        attribute(model, model.case("0"))


@pytest.mark.parametrize(("a_call", "a_row"), [(20, 0), (0, 0.05)])
def test_a_slow_model_is_stopped_near_the_time_budget(monkeypatch, a_call, a_row):
    clock = [0.0]

    def slow(rows):
        clock[0] += a_call + a_row * len(rows)
        return rows.sum(axis=1) ** 3

    monkeypatch.setattr(budget, "monotonic", lambda: clock[0])
    model = formula(slow, normal_table(100, 8))
    assert len(model.outputs) == 100
    clock[0] = 0
    with pytest.raises(budget.TooSlow, match="30 seconds"):
        attribute(model, model.case("0"))
    assert clock[0] <= 40


def test_what_is_kept_about_a_model_goes_with_it():
    model = loans(ESTIMATORS["boosted"])
    attribute(model, model.case("0")), find_ways(model, model.case("0")), overall_importance(model)
    gone = weakref.ref(model)
    del model
    gc.collect()
    assert gone() is None


def test_about_equal_goes_by_size_and_error():
    assert about_equal(Effect("a", 0.10, 0.01), Effect("b", -0.12, 0.01))
    assert about_equal(Effect("a", 0.100, 0), Effect("b", 0.102, 0))
    assert not about_equal(Effect("a", 0.10, 0.001), Effect("b", 0.12, 0.001))


def test_columns_of_every_type_are_explained_and_advised_on():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(
        {
            "opened": pd.Timestamp("2020-01-01") + pd.to_timedelta(rng.integers(900, size=150), unit="D"),
            "tier": pd.Categorical(rng.choice(["low", "high", None], 150)),
            "visits": pd.array(rng.choice([*range(40), None], 150), dtype="Int64"),
            "insured": rng.random(150) < 0.5,
            "weight": rng.normal(70, 9, 150).astype("float32"),
            "remark": [f"note number {number}" for number in range(150)],
            "empty": np.nan,
        }
    )

    def score(rows):
        visits = rows["visits"].fillna(0).to_numpy(float)
        return visits * (rows["tier"] == "high") + rows["opened"].dt.month + 5.0 * rows["insured"] + rows["weight"]

    with pytest.warns(UserWarning, match="empty in every row"):
        model = formula(score, frame)
    for case in (model.case("1"), model.case("2").with_values({"opened": "2031-06-30", "visits": None, "tier": "low"})):
        found = attribute(model, case)
        assert relative_error(found.columns, true_shapley(model, case, 0)) < 0.08
        ways = find_ways(model, case, goal=Condition("@prediction", ">", found.value + 4))
        assert ways
        assert all(model.result(case.with_values(way.changes)).value > found.value + 4 for way in ways)


def test_many_cases_share_calls_of_any_model_and_keep_their_figures():
    calls = []
    model = formula(lambda rows: calls.append(1) or np.tanh(rows.prod(axis=1)) + rows["x0"], normal_table(200, 6))
    cases = [*map(model.case, model.case_ids[:20]), model.case("3").with_values({"x1": 7.5})]
    calls.clear()
    apart, calls_apart = [attribute(model, case) for case in cases], len(calls)
    calls.clear()
    for one, other in zip(apart, attribute_each(model, cases), strict=True):
        assert sizes(one.columns) == pytest.approx(sizes(other.columns))
    assert len(calls) < calls_apart / 4


@pytest.mark.parametrize(("kind", "is_sample"), [("boosted", False), ("boosted", True), ("neural", False)])
def test_main_reasons_that_stop_at_a_clear_lead_are_those_of_full_answers(kind, is_sample):
    frame, merit = applicants(500)
    model = table_model("m", ESTIMATORS[kind].fit(frame, merit > 6), frame)
    full = [main_columns(model, attribute(model, model.case(str(row))))[0] for row in range(30)]
    found = main_reasons(model, list(range(30)), is_sample=is_sample)
    for row in (row for row in range(30) if found[row] != full[row]):
        effects = {effect.key: effect for effect in attribute(model, model.case(str(row))).columns}
        assert about_equal(effects[found[row]], effects[full[row]])
    alone = table_model("m", model.estimator, frame)
    assert [main_reasons(alone, [row], is_sample=is_sample)[0] for row in range(10)] == found[:10]


@pytest.mark.parametrize(("weight", "count", "explained"), [(9, 400, 50), (1, 400, 100), (9, 80, 80)])
def test_a_slow_forest_stops_at_half_the_sample_only_if_a_reason_clearly_leads(weight, count, explained, monkeypatch):
    monkeypatch.setattr("howcome.kinds.tables.evidence.trees.masks.MOST_BYTES", 0)
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(400, 3)), columns=["a", "b", "c"])
    forest = RandomForestRegressor(10, random_state=0).fit(frame, frame @ [1, weight, 1])
    first, *_ = common_reasons(table_model("m", forest, frame), np.arange(400) < count)
    assert first.rows == explained
    assert weight == 1 or first.feature == "b"
