"""What a model's owner did before calling it, or after, done again so that answers speak of the table's own values."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

Dummies = Mapping[str, tuple[str, Any]]
"""For each column of 0 and 1 that a model takes, the table's column and the value that sets it. None is a gap."""


class Prepared:
    """A pipeline of two steps. Unlike scikit-learn's, it may end in anything that predicts."""

    def __init__(self, step: Any, estimator: Any) -> None:
        self.steps = [("prepare", step), ("model", estimator)]

    def __getattr__(self, name: str) -> Any:
        if name in ("predict", "predict_proba", "decision_function"):
            method = getattr(self.steps[1][1], name)
            return lambda rows: method(self.steps[0][1].transform(rows))
        if name == "classes_":
            return self.steps[1][1].classes_
        if name in ("feature_names_in_", "n_features_in_"):
            return getattr(self.steps[0][1], name)
        raise AttributeError(name)


class Unlogged:
    """A regressor that was fitted on the logarithm of its target."""

    is_regressor = True

    def __init__(self, estimator: Any, undo: Callable[[np.ndarray], np.ndarray]) -> None:
        self.estimator, self._undo = estimator, undo

    def predict(self, rows: pd.DataFrame | np.ndarray) -> np.ndarray:
        return self._undo(np.asarray(self.estimator.predict(rows), dtype=float))


def behind(prepare: Callable[..., Any], estimator: Any, **options: Any) -> Prepared:
    """The model, taking rows that first pass through `prepare`."""
    from sklearn.preprocessing import FunctionTransformer

    return Prepared(FunctionTransformer(prepare, kw_args=options), estimator)


def numbered(rows: pd.DataFrame, codes: Mapping[str, list[Any]]) -> pd.DataFrame:
    """Each category as its position in `codes`, as a label encoder gives it."""
    places = {name: {value: at for at, value in enumerate(values)} for name, values in codes.items()}
    return rows.assign(**{name: rows[name].astype(object).map(place).astype(float) for name, place in places.items()})


def dummied(rows: pd.DataFrame, dummies: Dummies, order: Sequence[str]) -> pd.DataFrame:
    """As pandas.get_dummies gives them, however few of the categories these rows have."""
    coded = {source: pd.factorize(rows[source]) for source in {source for source, _ in dummies.values()}}

    def flags(source: str, value: Any) -> np.ndarray:
        codes, values = coded[source]
        return np.append([each == value for each in values], value is None).astype(int)[codes]

    return pd.DataFrame({name: flags(*dummies[name]) if name in dummies else rows[name] for name in order}, rows.index)


def rescaled(rows: pd.DataFrame, scaler: Any, columns: Sequence[str]) -> pd.DataFrame:
    scaled = np.asarray(scaler.transform(rows[list(columns)]))
    return rows.assign(**dict(zip(columns, scaled.T, strict=True)))
