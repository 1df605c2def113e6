import numpy as np
import pandas as pd

from howcome.core.case import Case
from howcome.kinds.tables.evidence.neighbours import nearest_rows
from tests.kinds.tables.evidence.tables import formula

TABLE = pd.DataFrame({"size": [1.0, 2, 3, 500, np.nan, 2], "shade": ["red", "red", "blue", "red", "red", None]})


def nearest(case, count, **weights):
    model = formula(lambda rows: rows["size"].fillna(0) + 0.5, TABLE)
    return nearest_rows(model, model.case(case) if isinstance(case, str) else case, weights, count).tolist()


def test_numbers_are_compared_by_rank_and_a_case_is_not_its_own_neighbour():
    assert nearest("2", 9, size=1) == [3, 1, 5, 0, 4]


def test_the_heavier_column_counts_for_more():
    assert nearest("1", 1, size=1, shade=0.01) == [5]
    assert nearest("1", 1, size=0.01, shade=1) == [0]


def test_a_missing_value_is_like_another_and_an_unseen_one_like_none():
    assert nearest(Case("new", {"size": None, "shade": "green"}), 2, size=1, shade=5) == [4, 0]
