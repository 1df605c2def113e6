"""How often the model is right, and where it is not."""

from collections import Counter
from typing import Any

import numpy as np
from sklearn import metrics
from sklearn.tree import DecisionTreeRegressor

from howcome.core.claims.table import ErrorPattern, Mistakes, Score
from howcome.core.errors import HowcomeError
from howcome.core.question import Condition
from howcome.explainers.rows import meeting, predictions, true_labels
from howcome.explainers.summaries import summaries
from howcome.models.table import TableModel

CLASSIFIER_METRICS = ("accuracy", "precision", "recall", "f1", "roc_auc")
REGRESSOR_METRICS = ("mae", "rmse", "r2")
MOST_ROWS_SEARCHED = 5_000
FEWEST_ROWS_IN_PATTERN = 10
CUTS = (0.1, 0.25, 0.5, 0.75, 0.9)


def labelled(model: TableModel, rows: np.ndarray) -> np.ndarray:
    return rows & true_labels(model).notna().to_numpy()


def losses(model: TableModel) -> np.ndarray:
    """For each row, 1 for a wrong class and 0 for a right one, or the size of a regressor's miss."""
    truth, predicted = true_labels(model).to_numpy(), predictions(model)
    return (truth != predicted).astype(float) if model.classes else np.abs(truth.astype(float) - predicted)


def score(model: TableModel, rows: np.ndarray, metric: str | None, part: Condition | None = None) -> Score:
    fitting = CLASSIFIER_METRICS if model.classes else REGRESSOR_METRICS
    metric = fitting[0] if metric in (None, "accuracy") else str(metric)
    if metric not in fitting:
        raise HowcomeError(f"{metric} doesn't apply to this kind of model. Ask for {', '.join(fitting)}.")
    rows = labelled(model, rows)
    truth, predicted = true_labels(model).to_numpy()[rows], predictions(model)[rows]
    value, trivial = None, None
    if len(truth) and model.classes:
        value = _classifier_score(model, metric, truth.astype(str), predicted, model.outputs[rows])
        trivial = Counter(truth).most_common(1)[0][1] / len(truth) if metric == "accuracy" else None
    elif len(truth):
        value, trivial = _regressor_score(metric, truth.astype(float), predicted)
    label = model.classes[1] if len(model.classes) == 2 and metric != "accuracy" else None
    defined = None if value is None or np.isnan(value) else float(value)
    return Score(metric=metric, value=defined, rows=len(truth), label=label, trivial=trivial, part=part)


def _classifier_score(
    model: TableModel, metric: str, truth: np.ndarray, predicted: np.ndarray, outputs: np.ndarray
) -> float:
    if metric == "accuracy":
        return float(np.mean(truth == predicted))
    counted = model.classes[1:] if len(model.classes) == 2 else model.classes
    if metric == "roc_auc":
        present = [label for label in counted if 0 < np.sum(truth == label) < len(truth)]
        areas = [metrics.roc_auc_score(truth == label, outputs[:, model.classes.index(label)]) for label in present]
        return float(np.mean(areas)) if areas else np.nan
    measure = getattr(metrics, f"{metric}_score")
    return measure(truth, predicted, labels=list(counted), average="macro", zero_division=np.nan)


def _regressor_score(metric: str, truth: np.ndarray, predicted: np.ndarray) -> tuple[float, float | None]:
    if metric == "r2":
        return (metrics.r2_score(truth, predicted) if truth.std() else np.nan), None
    measure = metrics.mean_absolute_error if metric == "mae" else metrics.root_mean_squared_error
    return measure(truth, predicted), float(measure(truth, np.full(len(truth), truth.mean())))


def mistakes(model: TableModel, rows: np.ndarray) -> list[Mistakes]:
    """The commonest first."""
    wrong = labelled(model, rows) & (losses(model) > 0)
    pairs = Counter(zip(true_labels(model).to_numpy()[wrong], predictions(model)[wrong], strict=True))
    return [Mistakes(count=count, actual=str(a), predicted=str(p)) for (a, p), count in pairs.most_common()]


def error_patterns(model: TableModel, rows: np.ndarray, most: int = 3) -> list[ErrorPattern]:
    """Rules of up to two conditions are found on half of the rows, and kept where the other half bears them out."""
    loss = losses(model)
    shuffled = np.random.default_rng(0).permutation(np.flatnonzero(labelled(model, rows)))[: 2 * MOST_ROWS_SEARCHED]
    finding, checking = shuffled[::2], shuffled[1::2]
    tests = _simple_conditions(model)
    if len(checking) < 2 * FEWEST_ROWS_IN_PATTERN or not tests:
        return []
    met = np.column_stack([meeting(model, ((test,),))[finding] for test in tests])
    smallest = max(FEWEST_ROWS_IN_PATTERN, len(finding) // 30)
    tree = DecisionTreeRegressor(max_depth=2, min_samples_leaf=smallest, random_state=0).fit(met, loss[finding]).tree_
    found = []
    for node, rule in _leaves(tree, tests):
        inside = meeting(model, (rule,))[checking]
        if tree.value[node].item() > loss[finding].mean() and _clearly_worse(loss[checking], inside):
            error, overall = float(loss[checking][inside].mean()), float(loss[checking].mean())
            found.append(ErrorPattern(conditions=rule, rows=int(inside.sum()), error=error, overall=overall))
    return sorted(found, key=lambda pattern: -pattern.error)[:most]


def _clearly_worse(loss: np.ndarray, inside: np.ndarray) -> bool:
    """By two standard errors."""
    if min(inside.sum(), (~inside).sum()) < FEWEST_ROWS_IN_PATTERN:
        return False
    gap = loss[inside].mean() - loss[~inside].mean()
    return bool(gap > 2 * loss.std() * np.sqrt(1 / inside.sum() + 1 / (~inside).sum()))


def _simple_conditions(model: TableModel) -> list[Condition]:
    tests = []
    for key, summary in summaries(model).items():
        column = model.card.columns[key]
        if column.kind == "one_hot":
            tests += [Condition(source, "=", 1) for source in column.values]
        elif summary.ordered is not None and len(summary.ordered):
            cuts = np.quantile(summary.ordered, CUTS, method="nearest")
            readable = {float(f"{cut:.{2 if column.quantity else 4}g}") for cut in cuts}
            tests += [Condition(key, ">", cut) for cut in sorted(readable)]
        elif column.kind in ("category", "yes_no"):
            tests += [Condition(key, "=", value) for value in summary.commonest[:6]]
    return tests


def _leaves(
    tree: Any, tests: list[Condition], node: int = 0, rule: tuple[Condition, ...] = ()
) -> list[tuple[int, tuple[Condition, ...]]]:
    if tree.children_left[node] < 0:
        return [(node, rule)] if rule else []
    test = tests[tree.feature[node]]
    opposite = test._replace(comparison="<=" if test.comparison == ">" else "!=")
    return [
        leaf
        for child, condition in ((tree.children_left[node], opposite), (tree.children_right[node], test))
        for leaf in _leaves(
            tree, tests, child, (*(c for c in rule if c[:2] != condition[:2] or c[1] == "!="), condition)
        )
    ]
