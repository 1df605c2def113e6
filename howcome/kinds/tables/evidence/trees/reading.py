"""Each library's trees in one form. `ensemble.Ensemble` finds out whether they were read rightly."""

import json
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from howcome.kinds.tables.evidence.forests import FORESTS
from howcome.kinds.tables.model.estimators import library_of
from howcome.models.libraries.boosters import NativeBooster

LEAF = -1
SINGLE_TREES = ("DecisionTreeClassifier", "DecisionTreeRegressor", "ExtraTreeClassifier", "ExtraTreeRegressor")


class Unreadable(Exception):
    """The model is not a sum of trees that split on one column at a time. The message follows "as"."""


@dataclass(frozen=True, kw_only=True)
class Tree:
    """Arrays over the nodes, of which the first is the root."""

    left: np.ndarray
    right: np.ndarray
    feature: np.ndarray
    threshold: np.ndarray
    """A value up to this goes left."""
    missing_left: np.ndarray
    value: np.ndarray
    categories: dict[int, np.ndarray] = field(default_factory=dict)
    """For the nodes that have no threshold, the codes that go left."""
    margin: int = 0
    """The sum that it adds to: one for each class, where there are more than two."""


@dataclass(frozen=True)
class Trees:
    trees: list[Tree]
    precision: type[np.floating]
    """What values are rounded to before they meet a threshold."""
    nanoseconds: float
    """About what the library itself takes for one row in one tree."""
    divisor: float = 1
    """What the sums are divided by. A forest's votes are added up first, so that a tie stays a tie."""


def read(estimator: Any) -> Trees:
    if isinstance(estimator, NativeBooster):
        estimator = estimator.estimator
    name = type(estimator).__name__
    match library_of(estimator):
        case "lightgbm":
            return _lightgbm(getattr(estimator, "booster_", estimator))
        case "xgboost":
            return _xgboost(estimator)
        case "catboost":
            return _catboost(estimator)
        case "sklearn" if name in (*FORESTS, *SINGLE_TREES):
            members = getattr(estimator, "estimators_", [estimator])
            return Trees([tree for member in members for tree in _sklearn(member.tree_)], np.float32, 20, len(members))
        case "sklearn" if name.startswith("GradientBoosting"):
            rate = estimator.learning_rate * (2 if estimator.loss == "exponential" else 1)
            members = np.ndenumerate(estimator.estimators_)
            trees = [replace(tree, margin=at[1]) for at, member in members for tree in _sklearn(member.tree_, rate)]
            return Trees(trees, np.float32, 8)
        case "sklearn" if name.startswith("HistGradientBoosting"):
            trees = [_histogram(one, margin) for round in estimator._predictors for margin, one in enumerate(round)]
            return Trees(trees, np.float64, 25)
    raise Unreadable(f"howcome can't read those of {name}")


def _sklearn(tree: Any, rate: float = 1) -> Iterator[Tree]:
    """One for each class. Of two classes, the second says it all."""
    values = tree.value[:, 0].T
    for margin, value in enumerate(values[1:] if len(values) == 2 else values):
        yield Tree(
            left=tree.children_left,
            right=tree.children_right,
            feature=tree.feature,
            threshold=tree.threshold,
            missing_left=tree.missing_go_to_left.astype(bool),
            value=rate * value,
            margin=margin,
        )


def _histogram(predictor: Any, margin: int) -> Tree:
    nodes, sets = predictor.nodes, predictor.raw_left_cat_bitsets
    return Tree(
        left=np.where(nodes["is_leaf"], LEAF, nodes["left"].astype(int)),
        right=nodes["right"].astype(int),
        feature=nodes["feature_idx"],
        threshold=nodes["num_threshold"],
        missing_left=nodes["missing_go_to_left"].astype(bool),
        value=nodes["value"],
        categories={int(at): _members(sets[nodes["bitset_idx"][at]]) for at in np.flatnonzero(nodes["is_categorical"])},
        margin=margin,
    )


def _lightgbm(booster: Any) -> Trees:
    header, *texts = booster.model_to_string().partition("end of trees")[0].split("\nTree=")
    about = _fields(header)
    margins = int(about["num_tree_per_iteration"])
    trees = [_lightgbm_tree(_fields(text), at % margins) for at, text in enumerate(texts)]
    steepness = float(about.get("objective", "").partition("sigmoid:")[2] or 1)
    return Trees(trees, np.float64, 25, (len(trees) // margins if "average_output" in about else 1) / steepness)


def _lightgbm_tree(fields: dict[str, str], margin: int) -> Tree:
    def numbers(key: str, kind: type = int) -> np.ndarray:
        return np.array(fields.get(key, "").split(), dtype=kind)

    kinds, thresholds, values = numbers("decision_type"), numbers("threshold", float), numbers("leaf_value", float)
    on_categories, default_left, missing = kinds & 1 > 0, kinds & 2 > 0, kinds >> 2
    if fields.get("is_linear") == "1" or (missing[~on_categories] == 1).any():
        raise Unreadable("they have linear leaves, or count zeros as missing")

    def then_leaves(of_splits: np.ndarray, fill: Any = 0) -> np.ndarray:
        return np.append(of_splits, np.full(len(values), fill, dtype=of_splits.dtype))

    # A negative child is the complement of a leaf's number.
    left, right = (np.where(to < 0, len(kinds) + ~to, to) for to in map(numbers, ("left_child", "right_child")))
    sets = np.split(numbers("cat_threshold"), numbers("cat_boundaries")[1:])
    return Tree(
        left=then_leaves(left, LEAF),
        right=then_leaves(right, LEAF),
        feature=then_leaves(numbers("split_feature")),
        threshold=then_leaves(thresholds),
        # A column that had no gaps in training reads one as zero.
        missing_left=then_leaves(np.where(missing, default_left, thresholds >= 0) & ~on_categories),
        value=np.append(np.zeros(len(kinds)), values),
        categories={int(at): _members(sets[int(thresholds[at])]) for at in np.flatnonzero(on_categories)},
        margin=margin,
    )


def _xgboost(estimator: Any) -> Trees:
    booster = estimator
    if hasattr(estimator, "get_booster"):
        if estimator.missing is not None and not np.isnan(estimator.missing):
            raise Unreadable("they count a number as missing")
        booster = estimator.get_booster()
        if (best := booster.attr("best_iteration")) is not None:
            booster = booster[: int(best) + 1]
    boosted = json.loads(booster.save_raw("json"))["learner"]["gradient_booster"]
    model = boosted.get("gbtree", boosted)["model"]
    if "trees" not in model or any(int(tree["tree_param"]["size_leaf_vector"]) > 1 for tree in model["trees"]):
        raise Unreadable("the booster is linear, or its leaves have several values")
    weights = boosted.get("weight_drop") or model.get("weight_drop") or np.ones(len(model["trees"]))
    return Trees(list(map(_xgboost_tree, model["trees"], model["tree_info"], weights)), np.float32, 8)


def _xgboost_tree(tree: dict[str, Any], margin: int, weight: float) -> Tree:
    left, right = np.array(tree["left_children"]), np.array(tree["right_children"])
    conditions = np.array(tree["split_conditions"], dtype=np.float32)
    sets = zip(tree["categories_nodes"], tree["categories_segments"], tree["categories_sizes"], strict=True)
    # Listed categories go right, and so does a value that equals the threshold.
    turned = np.array(tree["split_type"], dtype=bool)
    return Tree(
        left=np.where(turned, right, left),
        right=np.where(turned, left, right),
        feature=np.array(tree["split_indices"]),
        threshold=np.nextafter(conditions, np.float32(-np.inf)).astype(float),
        missing_left=np.array(tree["default_left"], dtype=bool) ^ turned,
        value=weight * conditions.astype(float),
        categories={node: np.array(tree["categories"][start : start + size]) for node, start, size in sets},
        margin=margin,
    )


def _catboost(estimator: Any) -> Trees:
    if estimator.get_cat_feature_indices() or estimator.get_text_feature_indices():
        raise Unreadable("they split on statistics of categories")
    with tempfile.TemporaryDirectory() as folder:
        estimator.save_model(str(path := Path(folder, "model.json")), format="json")
        model = json.loads(path.read_bytes())
    if "oblivious_trees" not in model:
        raise Unreadable("they are not symmetric")
    columns = {column["feature_index"]: column for column in model["features_info"]["float_features"]}
    trees = [tree for levels in model["oblivious_trees"] for tree in _oblivious(levels, columns)]
    return Trees(trees, np.float32, 1.5, 1 / model["scale_and_bias"][0])


def _oblivious(tree: dict[str, Any], columns: dict[int, dict[str, Any]]) -> Iterator[Tree]:
    """Every node of a level has the same split. The last that is listed gives the highest bit of a leaf's number."""
    splits = (tree["splits"] or [])[::-1]
    used, leaves = [columns[split["float_feature_index"]] for split in splits], 1 << len(splits)
    nodes, counts = np.arange(2 * leaves - 1), 1 << np.arange(len(splits) + 1)
    for margin, values in enumerate(np.reshape(tree["leaf_values"], (leaves, -1)).T):
        yield Tree(
            left=np.where(nodes < leaves - 1, 2 * nodes + 1, LEAF),
            right=2 * nodes + 2,
            feature=np.repeat([*(column["flat_feature_index"] for column in used), 0], counts),
            threshold=np.repeat(np.array([*(split["border"] for split in splits), 0], dtype=np.float32), counts),
            missing_left=np.repeat([*(column["nan_value_treatment"] != "AsTrue" for column in used), False], counts),
            value=np.append(np.zeros(leaves - 1), values),
            margin=margin,
        )


def _fields(text: str) -> dict[str, str]:
    return {key: value for key, _, value in (line.partition("=") for line in text.splitlines())}


def _members(bitset: np.ndarray) -> np.ndarray:
    return np.flatnonzero(np.unpackbits(bitset.astype("<u4").view(np.uint8), bitorder="little"))
