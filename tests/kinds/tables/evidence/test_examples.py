import numpy as np
import pandas as pd
import pytest
from sklearn.tree import DecisionTreeClassifier

from howcome.core.errors import HowcomeError
from howcome.kinds.tables.evidence.examples import dividing_line, example_to_judge, example_to_predict
from howcome.kinds.tables.model.intake import table_model
from howcome.models.catalogue import Catalogue
from tests.made_up import TABLES


@pytest.mark.parametrize("name", ["loan", *TABLES])
def test_an_example_is_nobodys_row_and_has_the_result_that_the_model_gives(built_models, name):
    model, sides = Catalogue(built_models).get(name), set()
    for seed in range(6):
        example = example_to_predict(model, np.random.default_rng(seed), 3)
        result = model.result(example.case)
        assert example.side == (
            model.classes.index(result.label) if model.classes else result.value > dividing_line(model)
        )
        assert not (model.table == pd.Series(example.case.values)).all(axis=1).any()
        assert example.main in example.shown
        sides.add(example.side)
    assert len(sides) > 1


@pytest.mark.parametrize("right", [True, False])
def test_a_case_to_judge_comes_from_where_the_model_is_right_or_wrong_and_shows_no_name(right):
    """The model never learned that age turns the rule round."""
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"score": rng.normal(size=400), "age": rng.uniform(20, 80, 400)})
    table = table.assign(name=[f"Person {n}" for n in range(400)], y=(table.score > 0) != (table.age > 60))
    model = table_model("m", lambda rows: (rows.score > 0).to_numpy(), table, target="y")
    for seed in range(4):
        values = example_to_judge(model, np.random.default_rng(seed), 3, right=right).case.values
        assert (values["age"] < 60) == right
        assert not values["name"]


def test_it_says_so_where_no_fair_case_exists():
    table = pd.DataFrame({"score": np.linspace(0, 1, 100)}).assign(y=lambda rows: rows.score > 0.95)
    model = table_model("m", DecisionTreeClassifier().fit(table[["score"]], table.y), table, target="y")
    with pytest.raises(HowcomeError, match="same result"):
        example_to_predict(model, np.random.default_rng(0), 3)
    with pytest.raises(HowcomeError, match="too few mistakes"):
        example_to_judge(model, np.random.default_rng(0), 3, right=True)
