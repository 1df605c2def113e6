"""Notes the columns whose gaps a tree model takes without complaint, though it never saw one there."""

from collections import defaultdict
from typing import Any

import numpy as np
import pandas as pd

from howcome.kinds.tables.model import estimators
from howcome.models.doubts import note
from howcome.models.libraries.xgboost import FEWEST_SPLITS

MOST_GAPS = 0.05


def note_new_gaps(estimator: Any, table: pd.DataFrame) -> None:
    """The user may fill them before each call, and then gets other results than the table's rows do."""
    often_empty = set(table.columns[table.isna().mean() > MOST_GAPS])
    if not often_empty or not estimators.states_its_categories(estimator):
        return
    for step, names in estimators.first_steps(estimator, list(table), unfilled=True):
        if new := [names[at] for at in sorted(_never_empty(step)) if names[at] in often_empty]:
            note(
                f"The model was fitted with no gaps in {', '.join(new)}, and {table[new].isna().any(axis=1).sum():,} "
                "rows have one, which reaches it empty. If you fill gaps before you call it, fill them in the table "
                "too, or put that step into its pipeline."
            )
            return


def _never_empty(step: Any) -> set[int]:
    if library := estimators.boosting_library(step):
        return library.never_empty(step)
    # Where scikit-learn saw no gap, it sends one the way that most rows went.
    with_the_most = defaultdict(list)
    for columns, left, right, counts, goes_left in _nodes(step):
        for at in np.flatnonzero(left > 0):
            if counts[left[at]] != counts[right[at]]:
                with_the_most[columns[at]].append((counts[left[at]] > counts[right[at]]) == goes_left[at])
    return {at for at, splits in with_the_most.items() if len(splits) >= FEWEST_SPLITS and all(splits)}


def _nodes(step: Any) -> list[tuple[np.ndarray, ...]]:
    fields = ("feature_idx", "left", "right", "count", "missing_go_to_left")
    if hasattr(step, "_predictors"):
        return [tuple(tree.nodes[field] for field in fields) for trees in step._predictors for tree in trees]
    fields = ("feature", "children_left", "children_right", "n_node_samples", "missing_go_to_left")
    return [tuple(getattr(tree, field) for field in fields) for tree in estimators.trees_of(step)]
