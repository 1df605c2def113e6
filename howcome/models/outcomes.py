"""Works out what a model's output means, and matches the table's true outcomes to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from howcome.core.card import spelling, value_key
from howcome.core.errors import HowcomeError
from howcome.models.cells import as_cell
from howcome.models.estimators import library_of
from howcome.models.foreign import Unlogged
from howcome.models.predictor import SEVERAL_TARGETS, Predictor, class_position

MOST_CLASSES = 20
MOST_STRAY_LABELS = 0.05
CLEAR_AGREEMENT = 0.7
FEWEST_JUDGED = 30
LOGARITHMS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "log({})": np.exp,
    "log(1 + {})": np.expm1,
    "log10({})": partial(np.power, 10),
}


def understood(predictor: Predictor, trial: pd.DataFrame, truth: pd.Series | None) -> Predictor:
    """The predictor, knowing its classes and what it gives. `truth` is for the rows of `trial`."""
    given = predictor.raw(trial)
    classes = getattr(predictor.estimator, "classes_", None)
    if classes is not None and len(classes):
        names = tuple(map(str, classes))
        if given.shape[1] != (len(names) if predictor.method == "predict_proba" else 1):
            raise HowcomeError(SEVERAL_TARGETS)
        if predictor.method == "predict_proba":
            _check_probabilities(given)
        return replace(predictor, classes=names, gives="labels" if predictor.method == "predict" else "probabilities")

    labels = [] if truth is None else _distinct(truth)
    if given.shape[1] > 1:
        _check_probabilities(given)
        heads = getattr(predictor.returned(trial.iloc[:1]), "columns", range(given.shape[1]))
        predictor = replace(predictor, gives="probabilities", classes=tuple(map(str, heads)))
    elif _is_regressor(predictor):
        return predictor
    elif _are_labels(given[:, 0], labels, predictor):
        classes = _distinct(pd.Series(given[:, 0]))
        if set(map(spelling, labels)) & set(map(spelling, classes)):
            classes = sorted({spelling(name): name for name in (*classes, *labels)}.values())
        return replace(predictor, gives="labels", classes=tuple(classes))
    elif (len(labels) == 2 or predictor.method == "predict_proba") and not ((given < 0) | (given > 1)).any():
        predictor = replace(predictor, gives="second_probability", classes=("0", "1"))
    else:
        return predictor
    # A function's outputs have no names of their own, so they take the table's.
    if truth is not None and not hasattr(predictor.returned(trial.iloc[:1]), "columns"):
        words = encoded_labels(predictor, trial, truth)
        return replace(predictor, classes=tuple(words.values())) if words else predictor
    return predictor


def encoded_labels(predictor: Predictor, trial: pd.DataFrame, truth: pd.Series) -> dict[str, str]:
    """The table's word for each class, where the model was fitted on numbers that stand for those words."""
    from scipy.optimize import linear_sum_assignment

    labels, classes = _distinct(truth), predictor.classes
    if len(labels) != len(classes) or list(map(spelling, classes)) != list(map(spelling, range(len(classes)))):
        return {}
    if set(map(spelling, labels)) == set(map(spelling, classes)):
        return {}
    outputs, keys = predictor(trial), _keys(truth).to_numpy()
    means = np.array([outputs[keys == label].mean(axis=0) for label in labels])
    _, order = linear_sum_assignment(means.T, maximize=True)
    agreement = np.mean([(outputs[keys == labels[row]].argmax(axis=1) == at).mean() for at, row in enumerate(order)])
    # Sorted order is what LabelEncoder gives. Any other must be borne out by the model's own decisions.
    if (
        order.tolist() != list(range(len(order)))
        and agreement < CLEAR_AGREEMENT
        and predictor.gives != "second_probability"
    ):
        return {}
    return {name: labels[row] for name, row in zip(classes, order, strict=True)}


def true_outcomes(truth: pd.Series, classes: tuple[str, ...], words: dict[str, str]) -> pd.Series:
    """The target column, spelled as the model's classes, or as numbers for a regressor."""
    if not classes:
        numbers = pd.to_numeric(truth, errors="coerce").astype(float)
        labels, wanted = numbers.where(np.isfinite(numbers)), "a number, which the model predicts"
    else:
        spelled = tuple(words.values()) or classes
        positions = {value: class_position(value, spelled) for value in truth.dropna().unique()[: 50 * len(classes)]}
        lookup = {value: classes[at] for value, at in positions.items() if at is not None}
        labels = truth.astype(object).map(lookup).astype(object)
        wanted = f"one of the model's classes ({', '.join(classes[:MOST_CLASSES])})"
    stray = truth[labels.isna() & truth.notna()]
    if len(stray) > MOST_STRAY_LABELS * len(truth):
        raise HowcomeError(
            f'The column "{truth.name}" holds "{stray.iloc[0]}", which is not {wanted}. '
            "Pass the column of true outcomes with --target, or leave --target out."
        )
    return labels


def beats_guessing(outputs: np.ndarray, labels: pd.Series, classes: tuple[str, ...]) -> bool:
    """True also where there are too few outcomes to tell."""
    known = labels.notna().to_numpy()
    outputs, truth = outputs[known], labels[known].to_numpy()
    if len(truth) < FEWEST_JUDGED or len(set(truth)) < 2:
        return True
    right = (truth[:, None] == np.array(classes) if classes else truth[:, None]).astype(float)
    if ((outputs - right) ** 2).sum() < ((right - right.mean(axis=0)) ** 2).sum():
        return True
    # A model fitted with class weights has poor probabilities, but still tells the classes apart.
    found = [(outputs[truth == name].argmax(axis=1) == at).mean() for at, name in enumerate(classes) if name in truth]
    return bool(found and np.mean(found) > 1 / len(found) + 0.05)


def unlogged(predictor: Predictor, outputs: np.ndarray, labels: pd.Series) -> tuple[Predictor, str] | None:
    """The predictor in the target's own units, and the formula that it was fitted on, where that is a logarithm."""
    if predictor.classes or predictor.method != "predict" or outputs.max() > np.log(np.finfo(np.float32).max):
        return None
    truth = labels.to_numpy()
    with np.errstate(all="ignore"):
        # The three differ little in their errors, but a fit leaves no bias on the scale that it was made on.
        logs = dict(zip(LOGARITHMS, (np.log(truth), np.log1p(truth), np.log10(truth)), strict=True))
        bias = {formula: abs(np.nanmean(log - outputs[:, 0])) for formula, log in logs.items()}
    formula = min(bias, key=lambda formula: np.nan_to_num(bias[formula], nan=np.inf))
    if not beats_guessing(LOGARITHMS[formula](outputs), labels, ()):
        return None
    return replace(predictor, estimator=Unlogged(predictor.estimator, LOGARITHMS[formula])), formula


def _keys(values: pd.Series) -> pd.Series:
    return values.astype(object).map(lambda value: value_key(as_cell(value)).strip(), na_action="ignore")


def _distinct(values: pd.Series) -> list[str]:
    distinct = pd.Series(values.dropna().unique())
    ordered = distinct.sort_values() if distinct.dtype.kind in "iufb" else distinct.astype(str).sort_values()
    return list(dict.fromkeys(_keys(ordered)))


def _check_probabilities(given: np.ndarray) -> None:
    if given.dtype.kind not in "iuf" or (given < -1e-3).any() or (abs(given.sum(axis=1) - 1) > 0.01).any():
        raise HowcomeError(
            "The model gives several numbers for a row, and they are not probabilities that add up to 1. "
            "Wrap it in a function that returns probabilities, or one number."
        )


def _is_regressor(predictor: Predictor) -> bool:
    from sklearn.base import BaseEstimator, is_regressor

    estimator = predictor.estimator
    if isinstance(estimator, BaseEstimator):
        return is_regressor(estimator)
    return library_of(estimator) == "catboost" or getattr(estimator, "is_regressor", False) is True


def _are_labels(given: np.ndarray, labels: list[str], predictor: Predictor) -> bool:
    values = pd.Series(given).infer_objects()
    if values.dtype.kind not in "iuf":
        return True
    if (values % 1 != 0).any() or values.nunique() > MOST_CLASSES:
        return False
    if not labels:
        return library_of(predictor.estimator) == "sklearn" or values.isin([0, 1]).all()
    return len(labels) <= MOST_CLASSES and values.nunique() <= len(labels)
