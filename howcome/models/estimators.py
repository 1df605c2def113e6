"""What can be read off a fitted model: its inputs, its categories and how it works."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from howcome.core.errors import HowcomeError
from howcome.models.foreign import NativeBooster

WRAPPED = ("best_estimator_", "regressor_", "estimator_", "estimator")
LIBRARIES = ("sklearn", "xgboost", "lightgbm", "catboost")

# The first that is found in a class's module and name.
MECHANISMS = {
    "forest": ("._forest.", "XGBRF"),
    "boosting": ("xgboost.", "lightgbm.", "catboost.", "GradientBoosting", "AdaBoost"),
    "tree": ("sklearn.tree.",),
    "linear": ("sklearn.linear_model.", "LinearSV", "LinearDiscriminant"),
    "neighbours": ("sklearn.neighbors.",),
    "neural network": ("sklearn.neural_network.", "skorch.", "keras.", "torch."),
}


def library_of(estimator: Any) -> str:
    return type(estimator).__module__.partition(".")[0]


def usable(estimator: Any) -> Any:
    """The model, ready to be called, or an error that says why it is none."""
    from sklearn.exceptions import NotFittedError
    from sklearn.utils.validation import check_is_fitted

    if type(estimator).__name__ == "Booster":
        return NativeBooster(estimator)
    if isinstance(estimator, type):
        raise HowcomeError(f"{estimator.__name__} is a class, not a fitted model. Make one and call its fit method.")
    if not (callable(estimator) or hasattr(estimator, "predict_proba") or hasattr(estimator, "predict")):
        raise HowcomeError(
            f"This is a {type(estimator).__name__}, not a model: it has no predict or predict_proba. "
            "Save the fitted model or pipeline by itself."
        )
    *_, last = layers(estimator)
    try:
        if library_of(last) == "catboost":
            if estimator is last and not last.is_fitted():
                raise NotFittedError
        elif library_of(last) in LIBRARIES and library_of(estimator) in LIBRARIES:
            check_is_fitted(estimator)
    except NotFittedError:
        raise HowcomeError("The model has not been fitted. Call its fit method, then save or add it again.") from None
    return estimator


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


def quieten(estimator: Any) -> None:
    """On a few rows, scikit-learn's workers cost more than they save, and add up trees in a varying order."""
    for layer in layers(estimator):
        for part in (layer, *(step for _, step in getattr(layer, "steps", ()))):
            if library_of(part) == "sklearn":
                vars(part).update(
                    {key: value for key, value in {"n_jobs": None, "verbose": 0}.items() if key in vars(part)}
                )


def input_names(estimator: Any) -> list[str] | None:
    """The columns that the model was fitted on, if it was told their names."""
    for attribute in ("feature_names_in_", "feature_names_", "feature_name_"):
        if (names := getattr(estimator, attribute, None)) is not None:
            made_up = library_of(estimator) != "sklearn" or hasattr(estimator, "steps")
            if made_up and all(re.fullmatch(rf"(Column_)?{at}", str(name)) for at, name in enumerate(names)):
                return None
            return [str(name) for name in names]
    return None


def input_count(estimator: Any) -> int | None:
    return getattr(estimator, "n_features_in_", None) or len(getattr(estimator, "feature_names_", None) or ()) or None


def own_threshold(estimator: Any) -> float | None:
    """The threshold that a classifier was tuned or fixed to, as a probability of its second class."""
    for layer in layers(estimator):
        threshold = getattr(layer, "best_threshold_", getattr(layer, "threshold", None))
        on_probability = getattr(layer, "response_method", None) in ("auto", "predict_proba")
        if on_probability and hasattr(layer, "predict_proba") and isinstance(threshold, float) and 0 < threshold < 1:
            scorer = getattr(getattr(layer, "_curve_scorer", None), "_kwargs", {})
            positive = getattr(layer, "pos_label", scorer.get("pos_label"))
            return float(1 - threshold if positive == layer.classes_[0] else threshold)
    return None


def known_categories(estimator: Any, names: Sequence[str]) -> dict[str, list[Any]]:
    """For each input that an encoder takes first, the values that the encoder knows."""
    known: dict[str, list[Any]] = {}
    for layer in layers(estimator):
        known |= _encoded(layer, list(names))
        if hasattr(layer, "steps"):
            break
    booster = _booster(estimator)
    if categories := getattr(booster, "pandas_categorical", None):
        known |= dict(zip(categorical_inputs(estimator, names), categories, strict=False))
    return known


def categorical_inputs(estimator: Any, names: Sequence[str]) -> list[str]:
    """The inputs that XGBoost or LightGBM was given as pandas categories, and so wants as such again."""
    booster = _booster(estimator)
    if getattr(booster, "pandas_categorical", None):
        positions = booster.params.get("categorical_column") or booster.params.get("categorical_feature") or ()
        return [names[at] for at in positions if isinstance(at, int)]
    return [
        name for name, kind in zip(names, getattr(booster, "feature_types", None) or (), strict=False) if kind == "c"
    ]


def _booster(estimator: Any) -> Any:
    *outer, last = layers(estimator)
    if any(hasattr(layer, "steps") for layer in outer) or library_of(last) not in ("xgboost", "lightgbm"):
        return None
    return last.get_booster() if hasattr(last, "get_booster") else getattr(last, "booster_", last)


def _encoded(step: Any, names: list[str]) -> dict[str, list[Any]]:
    if hasattr(step, "steps"):
        first = next((inner for _, inner in step.steps if not type(inner).__name__.endswith("Imputer")), None)
        return _encoded(first, names)
    if hasattr(step, "transformers_"):
        known: dict[str, list[Any]] = {}
        for _, inner, chosen in step.transformers_:
            known |= _encoded(inner, _selected(chosen, names))
        return known
    categories = getattr(step, "categories_", None)
    if isinstance(categories, list) and len(categories) == len(names):
        return {name: list(values) for name, values in zip(names, categories, strict=True)}
    return _encoded(inner, names) if (inner := getattr(step, "_preprocessor", None)) is not None else {}


def _selected(chosen: Any, names: list[str]) -> list[str]:
    if isinstance(chosen, slice):
        return [] if isinstance(chosen.start, str) or isinstance(chosen.stop, str) else names[chosen]
    picked = np.atleast_1d(chosen)
    return np.array(names)[picked].tolist() if picked.dtype.kind in "ib" else [str(name) for name in picked]
