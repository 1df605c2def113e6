"""What programs import from `howcome.explainers`, on a model whose answers are known."""

import numpy as np
import pandas as pd
import pytest

from howcome.explainers import attribution, coalitions, importance, interactions


def test_each_function_finds_what_was_planted(catalogue):
    table = pd.DataFrame(np.random.default_rng(0).integers(-3, 4, (200, 4)), columns=list("abcd"))
    model = catalogue.add("m", lambda rows: (5 * rows["a"] + rows["b"] * rows["c"] + 0.5).astype(float), table)
    case = model.case(str(table.query("a == 3 and b * c == 9").index[0]))
    first, second, *_ = attribution.attribute(model, case).columns
    assert (first.key, first.size) == ("a", pytest.approx(5 * (3 - table["a"].mean()), rel=0.02))
    assert not attribution.about_equal(first, second)
    assert importance.overall_importance(model)[0].key == "a"
    assert importance.group_effects(model, model.table.query("a < 0"), None)[0].size < 0
    for found in interactions.find_interactions(model, case), interactions.overall_interactions(model):
        assert set(found[0].keys) == {"b", "c"}


def test_the_estimator_takes_any_value_function():
    game = coalitions.Game.against_one(lambda present: present @ np.array([1.0, 2.0, 4.0]), 3)
    assert coalitions.shapley(game, np.random.default_rng(0)).sizes == pytest.approx([1, 2, 4])
