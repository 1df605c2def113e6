"""What can be read off a fitted model: its inputs, its categories and how it works."""

import re
import sys
from collections.abc import Iterator, Sequence
from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd

from howcome.core.errors import HowcomeError
from howcome.models.libraries import catboost, lightgbm, torch, xgboost
from howcome.models.libraries.boosters import NativeBooster
from howcome.models.libraries.categories import Categories, Known
from howcome.models.libraries.statsmodels import StatsModel

WRAPPED = ("best_estimator_", "regressor_", "estimator_", "estimator")
BOOSTING = {"xgboost": xgboost, "lightgbm": lightgbm, "catboost": catboost}
LIBRARIES = ("sklearn", *BOOSTING)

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


def boosting_library(estimator: Any) -> ModuleType | None:
    """The module that reads this model, which may be of a user's own subclass."""
    libraries = (parent.__module__.partition(".")[0] for parent in type(estimator).__mro__)
    return next((BOOSTING[library] for library in libraries if library in BOOSTING), None)


def usable(estimator: Any) -> Any:
    """The model, ready to be called, or an error that says why it is none."""
    from sklearn.exceptions import NotFittedError
    from sklearn.utils.validation import check_is_fitted

    if type(estimator).__name__ == "Booster":
        return NativeBooster(estimator)
    if "torch" in sys.modules and isinstance(estimator, sys.modules["torch"].nn.Module):
        return torch.adapted(estimator)
    if isinstance(estimator, type):
        raise HowcomeError(f"{estimator.__name__} is a class, not a fitted model. Make one and call its fit method.")
    if not (callable(estimator) or hasattr(estimator, "predict_proba") or hasattr(estimator, "predict")):
        fix = "Fit it with novelty=True" if hasattr(estimator, "novelty") else "Save the fitted model by itself"
        raise HowcomeError(f"This is a {type(estimator).__name__}, which has no predict or predict_proba. {fix}.")
    if library_of(estimator) == "statsmodels":
        return StatsModel(estimator)
    last = innermost(estimator)
    try:
        if library_of(last) == "catboost":
            if estimator is last and not last.is_fitted():
                raise NotFittedError
        elif library_of(last) in LIBRARIES and library_of(estimator) in LIBRARIES:
            check_is_fitted(last if hasattr(estimator, "threshold") else estimator)
    except NotFittedError:
        raise HowcomeError("The model has not been fitted. Call its fit method, then save or add it again.") from None
    return catboost.with_its_link(estimator) if library_of(estimator) == "catboost" else estimator


def layers(estimator: Any) -> Iterator[Any]:
    """The estimator, then what it wraps, down to the one that predicts."""
    while estimator is not None:
        yield estimator
        if hasattr(estimator, "steps"):
            estimator = estimator.steps[-1][1]
        elif hasattr(estimator, "calibrated_classifiers_"):
            estimator = estimator.calibrated_classifiers_[0].estimator
        elif "n_estimators" in getattr(estimator, "__dict__", ()):
            return
        elif "estimators_" in getattr(estimator, "__dict__", ()) and hasattr(estimator, "estimator"):
            estimator = estimator.estimators_[0]  # One against the rest keeps its own `estimator` unfitted.
        else:
            estimator = next((inner for name in WRAPPED if (inner := getattr(estimator, name, None)) is not None), None)


def innermost(estimator: Any) -> Any:
    *_, last = layers(estimator)
    return last


def mechanism_of(estimator: Any) -> str:
    for parent in type(innermost(estimator)).__mro__:
        described = f"{parent.__module__}.{parent.__name__}"
        for mechanism, marks in MECHANISMS.items():
            if any(mark in described for mark in marks):
                return mechanism
    return "other"


def runs_own_code(part: Any) -> bool:
    """Whether some of the model is the user's own, and so may read a file, a clock or a server."""
    if part is None or isinstance(part, str | np.ufunc):
        return False
    library = (getattr(part, "__module__", None) or "").partition(".")[0]
    if library not in (*LIBRARIES, "howcome", "pandas", "numpy", "torch"):
        return True
    held = [entry[1] for name in ("steps", "transformers_", "transformer_list") for entry in getattr(part, name, ())]
    return any(map(runs_own_code, [*held, *(getattr(part, name, None) for name in (*WRAPPED, "func"))]))


def states_its_categories(estimator: Any) -> bool:
    """Whether `categories` finds them all. If not, only calling the model can."""
    steps = [step for layer in layers(estimator) for _, step in getattr(layer, "steps", ())]
    is_plain = library_of(innermost(estimator)) in LIBRARIES and not any(getattr(step, "func", None) for step in steps)
    return is_plain and not runs_own_code(estimator)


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
    for layer in _takers(estimator):
        for attribute in ("feature_names_in_", "feature_names_", "feature_name_"):
            if (names := getattr(layer, attribute, None)) is not None:
                made_up = library_of(layer) != "sklearn" or hasattr(layer, "steps") or hasattr(layer, "estimator")
                if made_up and all(re.fullmatch(rf"(Column_)?{at}", str(name)) for at, name in enumerate(names)):
                    return None
                return [str(name) for name in names]
    return None


def input_count(estimator: Any) -> int | None:
    counts = (
        getattr(layer, "n_features_in_", None) or len(getattr(layer, "feature_names_", None) or ())
        for layer in _takers(estimator)
    )
    return next(filter(None, counts), None)


def trees_of(step: Any, most: int | None = None) -> list[Any]:
    """scikit-learn's trees that were given every column. Bagging gives each its own choice of them."""
    if hasattr(step, "tree_") or hasattr(step, "estimators_features_"):
        return [step.tree_] if hasattr(step, "tree_") else []
    members = getattr(step, "estimators_", ()) if hasattr(step, "n_estimators") else ()
    members = members.ravel() if isinstance(members, np.ndarray) else members
    return [each.tree_ for each in members[:most] if hasattr(each, "tree_")]


def first_steps(estimator: Any, names: Sequence[str], *, unfilled: bool = False) -> Iterator[tuple[Any, list[str]]]:
    """Each part of the model that gets some of the table's columns as they are, with those columns.

    An imputer counts as leaving them as they are, unless they are wanted `unfilled`.
    """
    names = list(names)
    for part in _takers(estimator):
        if hasattr(part, "steps"):
            steps = (step for _, step in part.steps if not _keeps_values(step, unfilled))
            yield from first_steps(next(steps, None), names, unfilled=unfilled)
        elif hasattr(part, "transformers_"):
            for _, inner, chosen in part.transformers_:
                yield from first_steps(inner, _selected(chosen, input_names(part) or names), unfilled=unfilled)
        elif type(part).__name__ in ("FeatureUnion", "VotingClassifier", "VotingRegressor") or hasattr(
            part, "final_estimator_"
        ):
            for inner in getattr(part, "estimators_", None) or (inner for _, inner in part.transformer_list):
                yield from first_steps(inner, names, unfilled=unfilled)
        elif (encoder := getattr(part, "_preprocessor", None)) is not None:
            yield from first_steps(encoder, names)
        elif input_count(part) == len(names) or type(part).__name__ == "Booster":
            yield part, names


def categories(estimator: Any, table: pd.DataFrame) -> Categories:
    """Which of the table's columns the model says are categories. The table may have no rows yet."""
    known, typed, unlisted = Known(), set[str](), set[str]()
    for step, names in first_steps(estimator, list(table)) if len(table.columns) else ():
        if (library := boosting_library(step)) and set(names) <= set(table):
            found = library.categories(step, table[names])
            known |= found.known
            typed |= found.typed
            unlisted |= found.unlisted
        elif isinstance(step, StatsModel):
            known |= step.worded_levels()
        elif isinstance(getattr(step, "categories_", None), list):
            known |= {name: list(values) for name, values in zip(names, step.categories_, strict=False)}
    return Categories(known, frozenset(typed), frozenset(unlisted))


def _takers(estimator: Any) -> Iterator[Any]:
    """The layers that get the rows as they were given."""
    for layer in layers(estimator):
        yield layer
        if hasattr(layer, "steps") or hasattr(layer, "support_") or library_of(layer) not in (*LIBRARIES, "howcome"):
            return


def _keeps_values(step: Any, unfilled: bool) -> bool:
    return (
        step is None
        or isinstance(step, str)
        or (type(step).__name__.endswith("Imputer") and not unfilled)
        or not (hasattr(step, "transform") or hasattr(step, "predict"))
    )


def _selected(chosen: Any, names: list[str]) -> list[str]:
    if isinstance(chosen, slice) and (isinstance(chosen.start, str) or isinstance(chosen.stop, str)):
        return names[pd.Index(names).slice_indexer(chosen.start, chosen.stop)]
    if isinstance(chosen, slice):
        return names[chosen]
    picked = np.atleast_1d(chosen)
    return np.array(names)[picked].tolist() if picked.dtype.kind in "ib" else [str(name) for name in picked]
