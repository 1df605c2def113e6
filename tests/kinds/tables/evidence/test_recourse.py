from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

from howcome.core.errors import HowcomeError
from howcome.core.question import Condition
from howcome.kinds.tables.evidence.recourse import find_ways
from howcome.kinds.tables.evidence.recourse.options import round_numbers
from howcome.kinds.tables.model.intake import table_model
from tests.kinds.tables.evidence.tables import applicants, formula, loans, normal_table, pipeline, reworded


def at_least(number):
    return Condition("@prediction", ">=", number)


def changes(*args, **options):
    return [way.changes for way in find_ways(*args, **options)]


@pytest.fixture(scope="module")
def boosted():
    return loans(pipeline(GradientBoostingClassifier(n_estimators=40, random_state=0)), threshold=0.8)


def test_ways_from_either_side_are_valid_at_the_threshold_distinct_and_round(boosted):
    sides = set()
    for case in map(boosted.case, boosted.case_ids[:20]):
        ways = find_ways(boosted, case)
        assert 1 <= len(ways) <= 3
        sides.add(before := boosted.result(case).label)
        for way in ways:
            changed = boosted.frame([case.with_values(way.changes)])
            assert (
                ("yes" if boosted.estimator.predict_proba(changed)[0, 1] >= 0.8 else "no") == way.result.label != before
            )
            assert all(type(value) in (int, float, str) for value in way.changes.values())
            assert way.changes.get("income", 0) % 50 == way.changes.get("debt", 0) % 50 == 0
            assert type(way.changes.get("savings", 0)) is int
        assert not any(one.changes.keys() <= other.changes.keys() for one, other in combinations(ways, 2))
    assert sides == {"yes", "no"}


def test_asking_for_more_ways_leaves_the_first_ones_as_they_were():
    model = formula(lambda rows: np.tanh(rows).sum(axis=1), normal_table(200, 7))
    ways = changes(model, model.case("0"), goal=at_least(model.outputs[0, 0] + 2), most=7)
    assert len({frozenset(way) for way in ways}) == 7
    for most in (1, 2, 4):
        assert changes(model, model.case("0"), goal=at_least(model.outputs[0, 0] + 2), most=most) == ways[:most]


def test_locks_directions_and_sensitive_columns_are_respected(boosted):
    model = reworded(boosted, income={"sensitive": True}, plan={"change": "never"}, debt={"change": "down"})
    advice = [
        (case, way) for case in map(model.case, model.case_ids[:20]) for way in changes(model, case, locked=["noise"])
    ]
    assert {name for _, way in advice for name in way} == {"debt", "savings"}
    assert all(way["debt"] < case.values["debt"] for case, way in advice if "debt" in way)


def test_a_change_is_no_larger_than_it_need_be():
    model = formula(lambda rows: rows["a"] + 0.5, pd.DataFrame({"a": np.arange(101), "b": np.arange(101) % 7}))
    assert changes(model, model.case("10"), goal=at_least(39)) == [{"a": 40}]
    assert changes(model, model.case("90"), goal=Condition("@prediction", "=", 41)) == [{"a": 40}]
    assert changes(model, model.case("90"), goal=at_least(39)) == []
    with pytest.raises(HowcomeError, match="which one to aim for"):
        find_ways(model, model.case("10"))


def test_moderate_changes_come_before_an_extreme_one():
    model = formula(lambda rows: rows.sum(axis=1), normal_table(2000, 3))
    first, *_ = changes(model, model.case("0").with_values(dict.fromkeys(model.table, 0)), goal=at_least(2.6))
    assert len(first) == 2
    assert max(first.values()) < 2.1


def test_a_figure_that_was_not_given_is_filled_in_only_as_a_last_resort():
    model = formula(lambda rows: rows.fillna(0).sum(axis=1), normal_table(500, 3))
    case = model.case("0").with_values({"x0": None, "x1": 0, "x2": 0})
    assert "x0" not in changes(model, case, goal=at_least(1.5))[0]
    assert "x0" in changes(model, case, goal=at_least(1.5), locked=["x1", "x2"])[0]


def voided_by_a_rare_pair(rows):
    return rows.assign(x0=rows["x0"].mask(rows["x1"] > 50, 0))


def test_a_way_is_confirmed_on_preprocessing_that_the_probe_could_not_see_through():
    frame = normal_table(400, 2)
    estimator = make_pipeline(FunctionTransformer(voided_by_a_rare_pair), LinearRegression()).fit(frame, frame["x0"])
    model = reworded(table_model("m", estimator, frame), x1={"change": "never"})
    assert changes(model, model.case("0").with_values({"x0": 0, "x1": 0}), goal=at_least(1))
    assert not changes(model, model.case("0").with_values({"x0": 0, "x1": 60}), goal=at_least(1))


def test_a_narrow_window_among_many_columns_is_found():
    model = formula(lambda rows: 5.5 * rows["x17"].between(1.28, 1.42), normal_table(400, 30))
    (way,) = changes(model, model.case("0"), goal=at_least(1))
    assert list(way) == ["x17"]


def test_changes_that_only_work_together_are_found():
    model = formula(lambda rows: 5.5 * (rows[["x1", "x2", "x3"]] > 0.3).all(axis=1), normal_table(400, 40))
    (way,) = changes(model, model.case("0").with_values({"x1": -1, "x2": -1, "x3": -1}), goal=at_least(1))
    assert way.keys() == {"x1", "x2", "x3"}
    assert all(0.3 < value < 0.7 for value in way.values())


def test_small_gains_are_added_up():
    model = formula(lambda rows: rows.clip(upper=1).sum(axis=1), normal_table(300, 6))
    ways = changes(model, model.case("0").with_values(dict.fromkeys(model.table, 0)), goal=at_least(3.5))
    assert [len(way) for way in ways] == [4, 4, 4]
    assert all(one.keys() != other.keys() for one, other in combinations(ways, 2))


def test_there_may_be_no_way(boosted):
    assert find_ways(boosted, boosted.case("0"), locked=list(boosted.table)) == ()
    model = formula(lambda rows: rows.sum(axis=1), normal_table(100, 20))
    assert find_ways(model, model.case("0"), goal=at_least(1000)) == ()


def test_a_one_hot_group_changes_as_one_and_a_flag_only_its_own_way():
    rng = np.random.default_rng(0)
    frame = pd.get_dummies(rng.choice(["north", "south", "east"], 90), prefix="side", dtype=int)
    frame["insured"] = rng.random(90) < 0.5
    model = formula(lambda rows: 5.5 * rows["side_south"] - 5.5 * rows["insured"], frame, insured={"change": "up"})
    case = model.case("0").with_values({"side_north": 1, "side_south": 0, "side_east": 0, "insured": True})
    assert changes(model, case, goal=at_least(0)) == [{"side_north": 0, "side_south": 1}]
    assert changes(model, case, goal=at_least(0), locked=["side_east"]) == []
    uninsured = case.with_values({"insured": False})
    assert changes(model, uninsured, goal=Condition("@prediction", "<", 0)) == [{"insured": True}]


def test_a_named_outcome_among_three_is_the_one_reached():
    frame, merit = applicants()
    grades = np.array(["low", "middle", "high"])[np.digitize(merit, [5, 7])]
    model = reworded(table_model("m", pipeline(LogisticRegression()).fit(frame, grades), frame))
    case = next(case for case in map(model.case, model.case_ids) if model.result(case).label == "low")
    assert {way.result.label for way in find_ways(model, case, outcome="high")} == {"high"}
    assert find_ways(model, case, outcome="low") == ()


@given(st.integers(-6, 9), st.floats(-50, 50), st.integers(0, 99))
def test_round_numbers_stay_in_range_and_are_short(power, middle, seed):
    numbers = np.random.default_rng(seed).normal(middle, size=60) * 10.0**power
    found = round_numbers(numbers, numbers.min(), numbers.max(), whole=False)
    assert len(found) > 20
    assert numbers.min() <= found.min() < found.max() <= numbers.max()
    assert all(float(f"{number:.5g}") == number for number in found)
