"""XGBoost's files, categories and splits."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from howcome.core.errors import HowcomeError
from howcome.models.adding.notes import note
from howcome.models.libraries.categories import Categories
from howcome.models.naming.stand_ins import likely_stand_in

FROM_A_FILE = "howcome_read"
FEWEST_SPLITS = 10
"""So many that treat gaps alike are no chance."""


def read(path: Path) -> Any:
    """As the class that saved it: scikit-learn's stop at the best round, and a Booster doesn't."""
    import xgboost

    content = bytearray(path.read_bytes())
    booster = xgboost.Booster(model_file=content)
    saved_as = json.loads(booster.attr("scikit_learn") or "{}").get("_estimator_type")
    classes = {"classifier": xgboost.XGBClassifier, "regressor": xgboost.XGBRegressor, "ranker": xgboost.XGBRanker}
    booster.set_attr(**{FROM_A_FILE: "1"})
    if saved_as not in classes:
        return booster
    model = classes[saved_as]()
    model.load_model(content)
    model.get_booster().set_attr(**{FROM_A_FILE: "1"})
    return model


def check_marks_for_gaps(model: Any, table: pd.DataFrame) -> None:
    """Neither a file nor a Booster keeps `missing`, so a number that stood for a gap would now be taken as a number."""
    booster = _booster(model)
    if booster is not model and not booster.attr(FROM_A_FILE):
        return
    for name, cells in table.select_dtypes("number").items():
        if cells.hasnans or not (mark := likely_stand_in(cells)):
            continue
        # A model that saw no gaps in a column sends them the same way at every split on it.
        column = table.columns.get_loc(name)
        if len({side for at, _, side in _splits(booster) if at == column}) > 1:
            raise HowcomeError(
                f'"{name}" has {mark:g}, which would reach the model as a number, but it was fitted with gaps there. '
                f"XGBoost doesn't save missing={mark:g}. Empty those cells, or add the XGBClassifier or XGBRegressor "
                "as a pickle. If the model does take that number, show it with --predictions."
            )


def categories(model: Any, table: pd.DataFrame) -> Categories:
    booster = _booster(model)
    places = {
        name: at for at, (name, kind) in enumerate(zip(table, booster.feature_types or (), strict=False)) if kind == "c"
    }
    if not places:
        return Categories()
    # Only since XGBoost 3.1 does a model keep its categories. Before, it has only their positions.
    kept = booster.get_categories(export_to_arrow=True).to_arrow() if hasattr(booster, "get_categories") else []
    if known := {name: kept[at][1].to_pylist() for name, at in places.items() if kept and kept[at][1] is not None}:
        return Categories(known, frozenset(known), frozenset(places))
    highest = _highest_codes(booster)
    typed = frozenset(name for name, at in places.items() if len(table) and not _holds_codes(table[name], highest[at]))
    if guessed := [name for name in places if name in typed and table[name].dtype != "category"]:
        note(
            f"The model doesn't keep the categories of {', '.join(guessed)}, so the table's are numbered in sorted "
            "order, as pandas does. If it was fitted on others, or in another order, pass them as categories in a "
            "Parquet file. --predictions checks that."
        )
    return Categories(typed=typed, unlisted=frozenset(places))


def splits(model: Any) -> dict[int, list[float]]:
    found = defaultdict(list)
    for column, threshold, _ in _splits(_booster(model)):
        found[column].append(threshold)
    return found


def never_empty(model: Any) -> set[int]:
    """The columns in which it saw no gap, and so sends one the same way at every split."""
    sides = defaultdict(list)
    for column, _, side in _splits(_booster(model)):
        sides[column].append(side)
    return {column for column, taken in sides.items() if len(taken) >= FEWEST_SPLITS and len(set(taken)) == 1}


def _splits(booster: Any) -> Iterator[tuple[int, float, int]]:
    """Those on numbers: the column, the threshold, and whether a gap goes left."""
    for tree in _trees(booster):
        parts = ("split_indices", "split_conditions", "default_left", "left_children", "split_type")
        for column, threshold, side, child, on_categories in zip(*(tree[part] for part in parts), strict=True):
            if child >= 0 and not on_categories:
                yield column, threshold, side


def _holds_codes(cells: pd.Series, highest: int) -> bool:
    """Whether the model was given the column's own numbers, and not their positions among its categories."""
    count = len(cells.cat.categories) if cells.dtype == "category" else cells.nunique()
    if highest < count:
        return False
    if cells.dtype.kind in "iuf":
        return True
    raise HowcomeError(
        f'The model numbers at least {highest + 1} categories of "{cells.name}" without naming them, and the table has '
        f"{count}. Pass a table with them all, or fit it again with XGBoost 3.1 or later, which keeps their names."
    )


def _highest_codes(booster: Any) -> dict[int, int]:
    highest: dict[int, int] = defaultdict(int)
    for tree in _trees(booster):
        nodes = zip(tree["categories_nodes"], tree["categories_segments"], tree["categories_sizes"], strict=True)
        for node, start, size in nodes:
            column = tree["split_indices"][node]
            highest[column] = max([highest[column], *tree["categories"][start : start + size]])
    return highest


def _trees(booster: Any) -> Iterator[dict[str, Any]]:
    boosted = json.loads(booster.save_raw("json"))["learner"]["gradient_booster"]
    yield from boosted.get("gbtree", boosted)["model"].get("trees", ())


def _booster(model: Any) -> Any:
    return model.get_booster() if hasattr(model, "get_booster") else model
