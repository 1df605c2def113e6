import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from howcome.core.errors import HowcomeError
from howcome.kinds.tables.evidence.attribution import attribute
from howcome.kinds.tables.evidence.importance import absolute_means, group_effects, overall_importance
from howcome.kinds.tables.evidence.interactions import find_interactions, overall_interactions
from howcome.kinds.tables.model.intake import table_model
from tests.kinds.tables.evidence.tables import applicants, formula, normal_table, pipeline, relative_error, sizes


@pytest.fixture(scope="module")
def planted():
    table = normal_table(600, 12)
    return formula(lambda rows: rows["x0"] * rows["x1"] + 2 * rows["x2"] + 0.1 * rows["x3"], table - table.mean())


def planted_values(model, rows):
    pair = (rows["x0"] * rows["x1"] - (model.table["x0"] * model.table["x1"]).mean()) / 2
    return (0 * rows).assign(x0=pair, x1=pair, x2=2 * rows["x2"], x3=0.1 * rows["x3"])


@pytest.mark.parametrize("query", [None, "x0 > 1", "x0 > 2.5"])
def test_importance_is_the_mean_absolute_shapley_value(planted, query):
    rows = planted.table.query(query) if query else planted.table
    found = overall_importance(planted, rows if query else None)
    assert relative_error(found, planted_values(planted, rows).abs().mean().to_dict()) < 0.08
    assert not any(effect.size for effect in found[4:])


def test_noise_does_not_inflate_importance():
    rng = np.random.default_rng(0)
    truth = rng.normal(size=50_000)
    samples = truth[:, None] + rng.normal(size=(len(truth), 4))
    assert np.abs(samples.mean(axis=1)).mean() > 1.1 * np.abs(truth).mean()
    assert absolute_means(samples).mean() == pytest.approx(np.abs(truth).mean(), rel=0.02)


def test_importance_among_three_classes_goes_by_each_rows_own_result():
    frame, merit = applicants(80)
    model = table_model("m", pipeline(LogisticRegression()).fit(frame, np.digitize(merit, [5, 7])), frame)
    each = [sizes(attribute(model, model.case(id)).columns) for id in model.case_ids]
    truth = {key: np.mean([abs(one[key]) for one in each]) for key in frame}
    assert relative_error(overall_importance(model), truth) < 0.06


@pytest.mark.parametrize("change", [0, 1.5])
def test_a_groups_effects_add_up_to_its_difference_from_the_table(planted, change):
    rows = planted.table.query("x2 > 0.5 and x0 > 0").assign(x1=lambda rows: rows["x1"] + change)
    found = group_effects(planted, rows, None)
    assert sum(sizes(found).values()) == pytest.approx(planted.predict(rows).mean() - planted.outputs.mean())
    assert relative_error(found, planted_values(planted, rows).mean().to_dict()) < 0.08


def test_an_empty_group_is_refused(planted):
    with pytest.raises(HowcomeError, match="No rows match"):
        group_effects(planted, planted.table.iloc[:0], None)


def test_only_the_planted_interaction_is_found(planted):
    mean = (planted.table["x0"] * planted.table["x1"]).mean()
    (pair,) = find_interactions(planted, planted.case("0").with_values({"x0": 2, "x1": -1.5}))
    assert set(pair.keys) == {"x0", "x1"}
    assert pair.size == pytest.approx(-3 + mean, abs=3 * pair.standard_error)
    assert pair.standard_error < 0.2
    for rows in (planted.table, planted.table.iloc[:3]):
        (pair,) = overall_interactions(planted, rows)
        assert set(pair.keys) == {"x0", "x1"}
        assert pair.size == pytest.approx((rows["x0"] * rows["x1"] + mean).abs().mean(), rel=0.3)


def test_a_model_that_only_adds_has_no_interactions():
    model = formula(lambda rows: np.sin(rows).sum(axis=1), normal_table(100, 5))
    assert find_interactions(model, model.case("0")) == overall_interactions(model) == ()


@pytest.mark.parametrize("change", [0, 1.5])
def test_a_gap_between_two_groups_is_shared_among_the_columns_that_make_it(change):
    model = formula(lambda rows: 3 * rows["x0"] + np.square(rows["x1"]) + 0 * rows["x2"], normal_table(400, 3))
    one, other = (model.table.query(side) for side in ("x0 + x1 > 1", "x0 < 0"))
    one, other = one.assign(x1=one["x1"] + change), other.assign(x1=other["x1"] / (1 + change))
    truth = {
        "x0": 3 * (one["x0"].mean() - other["x0"].mean()),
        "x1": np.square(one["x1"]).mean() - np.square(other["x1"]).mean(),
        "x2": 0,
    }
    found = group_effects(model, one, None, against=other)
    assert sum(sizes(found).values()) == pytest.approx(sum(truth.values()))
    assert relative_error(found, truth) < 0.05
