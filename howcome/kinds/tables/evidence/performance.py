"""How often the model is right, and where it is not."""

from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score
from sklearn.tree import DecisionTreeRegressor

from howcome.core.claims.table import ErrorPattern, Mistakes, Score
from howcome.core.question import ERROR, WRONG, Condition
from howcome.kinds.tables.evidence.operands import Scored
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.model.model import TableModel

RATES = ("precision", "recall", "specificity", "false_positive_rate", "false_negative_rate")
CLASSIFIER_METRICS = ("accuracy", "error_rate", *RATES, "f1", "roc_auc")
REGRESSOR_METRICS = ("mae", "rmse", "r2")
MOST_ROWS_SEARCHED = 5_000
FEWEST_ROWS_IN_PATTERN = 10
CUTS = (0.1, 0.25, 0.5, 0.75, 0.9)


def labelled(scored: Scored, rows: np.ndarray) -> np.ndarray:
    return rows & ~np.isnan(scored.truth)


def confusion(scored: Scored, rows: np.ndarray) -> np.ndarray:
    """Counts, by the true class and then by the model's."""
    rows, width = labelled(scored, rows), len(scored.model.classes)
    cells = scored.truth[rows].astype(int) * width + scored.decided[rows]
    return np.bincount(cells, minlength=width**2).reshape(width, width)


def rate(matrix: np.ndarray, metric: str, positive: int) -> tuple[int, int]:
    """A count and what it is out of, for one class against all the others."""
    hits, true, called = int(matrix[positive, positive]), int(matrix[positive].sum()), int(matrix[:, positive].sum())
    others = int(matrix.sum()) - true
    return {
        "precision": (hits, called),
        "recall": (hits, true),
        "false_negative_rate": (true - hits, true),
        "false_positive_rate": (called - hits, others),
        "specificity": (others - called + hits, others),
        "f1": (2 * hits, true + called),
    }[metric]


def score(scored: Scored, rows: np.ndarray, metric: str, label: str | None = None) -> Score:
    """With no `label`, for the second of two classes, or else the mean over those classes that it is defined for."""
    rows, classes = labelled(scored, rows), scored.model.classes
    size = int(rows.sum())
    if not size:
        return Score(metric=metric, value=None, rows=0, label=label)
    if not classes:
        value, trivial = _regressor_score(metric, scored.truth[rows], scored.outputs[rows, 0])
        return Score(metric=metric, value=value, rows=size, trivial=trivial)
    matrix = confusion(scored, rows)
    if metric in ("accuracy", "error_rate"):
        right = int(matrix.trace())
        count, trivial = (
            (right, float(matrix.sum(axis=1).max() / size)) if metric == "accuracy" else (size - right, None)
        )
        return Score(metric=metric, value=count / size, rows=size, count=count, out_of=size, trivial=trivial)
    label = label or (classes[1] if len(classes) == 2 else None)
    places = [classes.index(label)] if label else range(len(classes))
    if metric == "roc_auc":
        present = [place for place in places if 0 < matrix[place].sum() < size]
        values = [roc_auc_score(scored.truth[rows] == place, scored.outputs[rows, place]) for place in present]
    else:
        values = [count / out_of for count, out_of in (rate(matrix, metric, place) for place in places) if out_of]
    hits, among = rate(matrix, metric, places[0]) if label and metric in RATES else (None, None)
    value = float(np.mean(values)) if values else None
    return Score(metric=metric, value=value, rows=size, label=label, count=hits, out_of=among)


def _regressor_score(metric: str, truth: np.ndarray, predicted: np.ndarray) -> tuple[float | None, float | None]:
    """The model's, and that of always giving the mean."""
    misses = np.abs([predicted - truth, truth.mean() - truth])
    own, trivial = misses.mean(axis=1) if metric == "mae" else np.sqrt((misses**2).mean(axis=1))
    if metric == "r2":
        return (float(1 - (own / trivial) ** 2) if np.ptp(truth) else None), None
    return float(own), float(trivial)


def mistakes(scored: Scored, rows: np.ndarray) -> list[Mistakes]:
    """The commonest first."""
    classes = scored.model.classes
    found = [
        Mistakes(count=int(count), actual=classes[actual], predicted=classes[predicted])
        for (actual, predicted), count in np.ndenumerate(confusion(scored, rows))
        if count and actual != predicted
    ]
    return sorted(found, key=lambda kind: -kind.count)


def error_patterns(scored: Scored, rows: np.ndarray, most: int = 3) -> list[ErrorPattern]:
    """Rules of up to two conditions are found on half of the rows, and kept where the other half bears them out."""
    model = scored.model
    loss = scored.values(WRONG if model.classes else ERROR).to_numpy()
    finding, checking = _halves(labelled(scored, rows))
    tests = _simple_conditions(model)
    if min(len(finding), len(checking)) < 2 * FEWEST_ROWS_IN_PATTERN or not tests:
        return []
    met = np.column_stack([scored.meeting(((test,),))[finding] for test in tests])
    smallest = max(FEWEST_ROWS_IN_PATTERN, len(finding) // 30)
    tree = DecisionTreeRegressor(max_depth=2, min_samples_leaf=smallest, random_state=0).fit(met, loss[finding]).tree_
    found = []
    for node, rule in _leaves(tree, tests):
        inside = scored.meeting((rule,))[checking]
        if tree.value[node].item() > loss[finding].mean() and _clearly_worse(loss[checking], inside):
            error, overall = float(loss[checking][inside].mean()), float(loss[checking].mean())
            found.append(ErrorPattern(conditions=rule, rows=int(inside.sum()), error=error, overall=overall))
    return sorted(found, key=lambda pattern: -pattern.error)[:most]


def _halves(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each row draws its own lot, so that a case which is posted later moves no other to the other half."""
    lots = np.random.default_rng(0).random(len(rows))
    drawn = np.flatnonzero(rows)[lots[rows].argsort()]
    is_first = lots[drawn] < 0.5
    return drawn[is_first][:MOST_ROWS_SEARCHED], drawn[~is_first][:MOST_ROWS_SEARCHED]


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
