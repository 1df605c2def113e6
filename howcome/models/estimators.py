"""Loading users' models, and what can be read off them."""

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from howcome.core.errors import HowcomeError
from howcome.core.files import existing_file
from howcome.models.predictor import cause_of

WRAPPED = ("best_estimator_", "regressor_", "estimator_", "estimator")

# The first that is found in a class's module and name.
MECHANISMS = {
    "forest": ("._forest.", "XGBRF"),
    "boosting": ("xgboost.", "lightgbm.", "catboost.", "GradientBoosting", "AdaBoost"),
    "tree": ("sklearn.tree.",),
    "linear": ("sklearn.linear_model.", "LinearSV", "LinearDiscriminant"),
    "neighbours": ("sklearn.neighbors.",),
    "neural network": ("sklearn.neural_network.", "skorch.", "keras.", "torch."),
}


def load_estimator(path: str | Path) -> Any:
    path = existing_file(path)
    return unpickled(path, called=str(path))


def unpickled(path: Path, *, called: str) -> Any:
    import joblib

    try:
        with warnings.catch_warnings(action="ignore"):
            return joblib.load(path)
    except Exception as error:
        raise HowcomeError(f"{called} can't be loaded ({cause_of(error)}).") from error


def layers(estimator: Any) -> Iterator[Any]:
    """The estimator, then what it wraps, down to the one that predicts."""
    while estimator is not None:
        yield estimator
        if hasattr(estimator, "steps"):
            estimator = estimator.steps[-1][1]
        elif hasattr(estimator, "calibrated_classifiers_"):
            estimator = estimator.calibrated_classifiers_[0].estimator
        elif hasattr(estimator, "n_estimators"):
            return
        else:
            estimator = next((inner for name in WRAPPED if (inner := getattr(estimator, name, None)) is not None), None)


def mechanism_of(estimator: Any) -> str:
    *_, last = layers(estimator)
    for parent in type(last).__mro__:
        described = f"{parent.__module__}.{parent.__name__}"
        for mechanism, marks in MECHANISMS.items():
            if any(mark in described for mark in marks):
                return mechanism
    return "other"
