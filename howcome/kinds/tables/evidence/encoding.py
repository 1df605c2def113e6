"""Splits a scikit-learn model into its preprocessing and its last step, so that rows can be encoded only once."""

import warnings
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from howcome.kinds.tables.evidence.forests import mean_of_trees, trees_of
from howcome.kinds.tables.model.estimators import LIBRARIES, boosting_library, innermost, layers, library_of

MOST_ENCODED_COLUMNS = 1500
BY_COLUMN = {
    *("StandardScaler", "MinMaxScaler", "MaxAbsScaler", "RobustScaler", "PowerTransformer", "QuantileTransformer"),
    *("SimpleImputer", "OneHotEncoder", "OrdinalEncoder", "TargetEncoder", "KBinsDiscretizer"),
}
"""scikit-learn's steps that work out each column from one column alone."""


@dataclass(frozen=True)
class Branch:
    steps: tuple[Any, ...]
    last: Any

    def encode(self, frame: pd.DataFrame) -> np.ndarray:
        rows: Any = frame.copy(deep=False)
        for step in self.steps:
            rows = step.transform(rows)
        if rows.shape[1] > MOST_ENCODED_COLUMNS:
            raise ValueError("too wide to hold dense")
        if isinstance(rows, pd.DataFrame) and boosting_library(innermost(self.last)):
            for name, cells in rows.select_dtypes("category").items():
                rows[name] = cells.cat.codes.where(cells.notna())
        return np.asarray(rows.toarray() if hasattr(rows, "toarray") else rows, dtype=float)

    def predict(self, rows: np.ndarray) -> np.ndarray:
        if trees := trees_of(self.last):
            return mean_of_trees(trees, rows)
        return (getattr(self.last, "predict_proba", None) or self.last.predict)(rows)

    def members(self) -> list[tuple[Any, Sequence[Any]]]:
        """The estimators whose mean it is, each with its calibrators, if any."""
        folds = getattr(self.last, "calibrated_classifiers_", [self.last])
        return [
            (_unwrapped(fold.estimator, ())[0], fold.calibrators) if hasattr(fold, "calibrators") else (fold, ())
            for fold in folds
        ]


class Encoding:
    """A guess at how a model works: the mean of its branches. `mixing.Mixer` finds out whether it is right.

    Encoded rows are held transposed, one encoded column to a line, as they are gathered column by column.
    """

    def __init__(self, estimator: Any, sample: pd.DataFrame) -> None:
        branches = _branches(estimator, ())
        with warnings.catch_warnings(action="ignore"):
            parts = [branch.encode(sample).T for branch in branches]
        ends = np.cumsum([0, *map(len, parts)]).tolist()
        self.branches = list(zip(branches, map(slice, ends, ends[1:]), strict=True))
        """Each with the encoded columns that are its own."""
        self.sample = _stacked(parts)
        self.by_column = _is_known(estimator, [step for branch in branches for step in branch.steps])
        """Whether the model is made only of parts that are known to work as guessed, for any row."""

    def encode(self, frame: pd.DataFrame) -> np.ndarray:
        with warnings.catch_warnings(action="ignore"):
            return _stacked([branch.encode(frame).T for branch, _ in self.branches])

    def predict(self, encoded: np.ndarray) -> np.ndarray:
        with warnings.catch_warnings(action="ignore"):
            outputs = [np.asarray(branch.predict(encoded[lines].T), dtype=float) for branch, lines in self.branches]
        return (sum(outputs[1:], outputs[0]) / len(outputs)).reshape(encoded.shape[1], -1)


def _is_known(estimator: Any, steps: Sequence[Any]) -> bool:
    libraries = {library_of(layer) for layer in layers(estimator)}
    # XGBoost reads the zeros of a sparse row as missing, and those of a dense one as zeros.
    sparse = any(getattr(step, "sparse_output_", getattr(step, "sparse_output", False)) for step in steps)
    return libraries <= {*LIBRARIES} and not (sparse and "xgboost" in libraries) and all(map(_goes_by_column, steps))


def _goes_by_column(step: Any) -> bool:
    if isinstance(step, str) or library_of(step) != "sklearn":
        return step in ("drop", "passthrough")
    match type(step).__name__:
        case "Pipeline":
            return all(_goes_by_column(inner) for _, inner in step.steps)
        case "ColumnTransformer":
            return all(_goes_by_column(inner) for _, inner, _ in step.transformers_)
        case "FunctionTransformer":
            return step.func is None
        case name:
            return name in BY_COLUMN


def _stacked(parts: Sequence[np.ndarray]) -> np.ndarray:
    return np.ascontiguousarray(np.vstack(parts))


def _unwrapped(estimator: Any, steps: tuple[Any, ...]) -> tuple[Any, tuple[Any, ...]]:
    if hasattr(estimator, "best_estimator_"):
        return _unwrapped(estimator.best_estimator_, steps)
    if hasattr(estimator, "steps"):
        *first, last = (step for _, step in estimator.steps)
        # Samplers, "passthrough" and None have no `transform`, and do nothing at prediction time.
        return _unwrapped(last, (*steps, *(step for step in first if hasattr(step, "transform"))))
    if type(estimator).__name__ == "FrozenEstimator":
        return _unwrapped(estimator.estimator, steps)
    if type(estimator).__name__.startswith("HistGradientBoosting") and estimator._preprocessor is not None:
        # It numbers its categories, and moves them to the front, with a ColumnTransformer of its own.
        bare = copy(estimator)
        bare._preprocessor = None
        return bare, (*steps, estimator._preprocessor)
    return estimator, steps


def _branches(estimator: Any, steps: tuple[Any, ...]) -> list[Branch]:
    estimator, steps = _unwrapped(estimator, steps)
    if hasattr(estimator, "calibrated_classifiers_"):
        branches = []
        for fold in map(copy, estimator.calibrated_classifiers_):
            fold.estimator, own_steps = _unwrapped(fold.estimator, steps)
            branches.append(Branch(own_steps, fold))
        if any(len(branch.steps) > len(steps) for branch in branches):
            return branches
    return [Branch(steps, estimator)]
