"""Refuses a table with gaps that a tree model takes without complaint, though it never saw one there."""

from collections import defaultdict
from typing import Any

import numpy as np
import pandas as pd

from howcome.core.errors import HowcomeError
from howcome.kinds.tables.model import estimators
from howcome.kinds.tables.model.outcomes import squared_error
from howcome.kinds.tables.model.predictor import Predictor
from howcome.models.libraries import xgboost

FEWEST_GAPS = 10
"""Fewer may all have been held out of the fit by chance."""
ROWS_JUDGED = 2000
CLEARLY_LESS_ERROR = 0.8


def check_gaps(predictor: Predictor, table: pd.DataFrame, labels: pd.Series | None) -> None:
    """The user likely fills them before each call, and then gets other results than the table's rows would."""
    gapped = set(table.columns[table.isna().sum() >= FEWEST_GAPS])
    if not gapped or not estimators.states_its_categories(predictor.estimator):
        return
    for step, names in estimators.first_steps(predictor.estimator, list(table), unfilled=True):
        new = [names[at] for at in sorted(_never_empty(step)) if names[at] in gapped]
        if estimators.boosting_library(step) is xgboost and labels is not None:
            new = [name for name in new if not _are_telling(predictor, table, labels, name)]
        if new:
            raise HowcomeError(
                f"{table[new].isna().any(axis=1).sum():,} rows have a gap in {', '.join(new)}, where the model seems "
                "to have seen none. Fill them in the table as you do before you call it, put that step into its "
                "pipeline, or leave those rows out. If it does get them empty, show it with --predictions."
            )


def _are_telling(predictor: Predictor, table: pd.DataFrame, labels: pd.Series, name: str) -> bool:
    """XGBoost also sends gaps one way at every split where it has learned that they stand for an extreme value."""
    if table[name].dtype.kind not in "iuf" or table[name].isna().all():
        return False
    at = np.flatnonzero(table[name].isna())[:ROWS_JUDGED]
    empty, filled = (
        squared_error(predictor(rows), labels.iloc[at], predictor.classes)
        for rows in (table.iloc[at], table.iloc[at].fillna({name: table[name].quantile(interpolation="lower")}))
    )
    return empty < CLEARLY_LESS_ERROR * filled


def _never_empty(step: Any) -> set[int]:
    if library := estimators.boosting_library(step):
        return library.never_empty(step)
    # Where scikit-learn saw no gap, it sends one the way that most rows went.
    with_the_most = defaultdict(list)
    for columns, left, right, counts, goes_left in _nodes(step):
        for at in np.flatnonzero(left > 0):
            if counts[left[at]] != counts[right[at]]:
                with_the_most[columns[at]].append((counts[left[at]] > counts[right[at]]) == goes_left[at])
    return {at for at, splits in with_the_most.items() if len(splits) >= xgboost.FEWEST_SPLITS and all(splits)}


def _nodes(step: Any) -> list[tuple[np.ndarray, ...]]:
    fields = ("feature_idx", "left", "right", "count", "missing_go_to_left")
    if hasattr(step, "_predictors"):
        return [tuple(tree.nodes[field] for field in fields) for trees in step._predictors for tree in trees]
    fields = ("feature", "children_left", "children_right", "n_node_samples", "missing_go_to_left")
    return [tuple(getattr(tree, field) for field in fields) for tree in estimators.trees_of(step)]
