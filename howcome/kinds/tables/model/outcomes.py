"""Works out what a model's output means, and matches the table's true outcomes to it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd
from scipy.special import expit

from howcome.core.card import spelling, value_key
from howcome.core.errors import HowcomeError
from howcome.kinds.tables.model.estimators import innermost, layers, library_of
from howcome.kinds.tables.model.predictor import SEVERAL_TARGETS, Gives, ModelFailed, Predictor, class_position
from howcome.kinds.tables.model.preparation import Unlogged
from howcome.models.adding.notes import note
from howcome.models.cells import as_cell
from howcome.models.libraries.detectors import Detector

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
    if _is_detector(predictor):
        scores = replace(predictor, method="decision_function").raw(trial)
        detector = Detector(predictor.estimator, scores)
        return replace(predictor, estimator=detector, method="predict_proba", gives="scores", classes=detector.classes_)
    given, own = predictor.raw(trial), getattr(predictor.estimator, "classes_", None)
    own = () if own is None else tuple(map(str, own))
    gives = _what_it_gives(predictor, given, truth, own)
    if gives is None:
        note("The model's predict_proba gives no probabilities, so only its decisions are explained.")
        predictor, gives = replace(predictor, method="predict"), "labels"
        given = predictor.raw(trial)
    predictor = replace(predictor, gives=gives)
    if gives == "numbers":
        return predictor
    if given.shape[1] != 1 if gives == "labels" else own and len(own) != max(2, given.shape[1]):
        raise HowcomeError(SEVERAL_TARGETS)
    return replace(predictor, classes=own or _class_names(predictor, given, trial, truth))


def _what_it_gives(
    predictor: Predictor, given: np.ndarray, truth: pd.Series | None, own: tuple[str, ...]
) -> Gives | None:
    """None for a classifier whose `predict_proba` is of no use."""
    labels = [] if truth is None else _distinct(truth)
    in_range = given.dtype.kind in "iuf" and not ((given < -1e-3) | (given > 1 + 1e-3)).any()
    if given.shape[1] > 1 and in_range and not (abs(given.sum(axis=1) - 1) > 0.01).any():
        return "probabilities"
    if _are_logits(predictor, given, truth):
        note("The model gives log-odds, which are explained as the probabilities that they stand for.")
        return "logits"
    if predictor.method == "predict_proba":
        if given.shape[1] == 1 and in_range:
            return "second_probability"
        if hasattr(predictor.estimator, "predict") and not (in_range and own):
            return None
        if own:
            return "one_against_rest"
    if given.shape[1] > 1:
        raise HowcomeError(
            "The model gives several numbers for a row, and they are not probabilities that add up to 1. "
            "Wrap it in a function that returns probabilities, or one number."
        )
    if own or (not _is_regressor(predictor) and _are_labels(given[:, 0], labels, predictor)):
        return "labels"
    is_chance = (
        in_range
        and not _is_regressor(predictor)
        and (len(labels) == 2 or (len(labels) < 2 and _has(predictor, "gives_a_chance")))
    )
    return "second_probability" if is_chance else "numbers"


def _are_logits(predictor: Predictor, given: np.ndarray, truth: pd.Series | None) -> bool:
    """Networks, and boosters with an objective of the user's own, don't say whether they end in a link."""
    has_own_objective = library_of(last := innermost(predictor.estimator)) == "lightgbm" and callable(
        getattr(last, "objective", None)
    )
    if _has(predictor, "gives_logits") or (has_own_objective and predictor.method == "predict_proba"):
        return True
    if not _has(predictor, "may_give_logits") or given.dtype.kind != "f":
        return False
    labels = [] if truth is None else _distinct(truth)
    if given.shape[1] > 1 or truth is None or len(labels) != 2:
        return given.shape[1] > max(1, len(labels) - 1)
    scores, keys = given[truth.notna().to_numpy(), 0], _keys(truth.dropna()).to_numpy()
    right = keys == max(labels, key=lambda label: scores[keys == label].mean())
    in_range = 0 <= scores.min() <= scores.max() <= 1
    return not in_range and ((expit(scores) - right) ** 2).sum() < ((scores - right) ** 2).sum()


def _class_names(
    predictor: Predictor, given: np.ndarray, trial: pd.DataFrame, truth: pd.Series | None
) -> tuple[str, ...]:
    """For a model that has no `classes_`: what it calls them itself, or else the table's words."""
    if predictor.gives == "labels":
        classes, labels = _distinct(pd.Series(given[:, 0])), [] if truth is None else _distinct(truth)
        if set(map(spelling, labels)) & set(map(spelling, classes)):
            classes = sorted({spelling(name): name for name in (*classes, *labels)}.values())
        return tuple(classes)
    if given.shape[1] > 1 and hasattr(returned := predictor.returned(trial.iloc[:1]), "columns"):
        return tuple(map(str, returned.columns))
    numbered = tuple(map(str, range(max(2, given.shape[1]))))
    if predictor.method == "predict_proba":
        with suppress(ModelFailed):
            if len(own := _distinct(pd.Series(replace(predictor, method="predict").raw(trial)[:, 0]))) == len(numbered):
                return tuple(own)
    words = {} if truth is None else encoded_labels(replace(predictor, classes=numbered), trial, truth)
    return tuple(words.values()) or numbered


def encoded_labels(predictor: Predictor, trial: pd.DataFrame, truth: pd.Series) -> dict[str, str]:
    """The table's word for each class, where the model was fitted on numbers that stand for those words."""
    from scipy.optimize import linear_sum_assignment

    labels, classes = _distinct(truth), predictor.classes
    are_numbered = list(map(spelling, classes)) == list(map(spelling, range(len(classes))))
    if len(labels) != len(classes) or not (are_numbered or predictor.gives == "scores"):
        return {}
    if set(map(spelling, labels)) == set(map(spelling, classes)):
        return {}
    if predictor.gives == "scores":  # An anomaly is the rarer outcome, whether or not the detector finds it.
        return dict(zip(classes, _keys(truth).value_counts().index, strict=True))
    outputs, keys = predictor(trial), _keys(truth).to_numpy()
    means = np.array([outputs[keys == label].mean(axis=0) for label in labels])
    _, order = linear_sum_assignment(means.T, maximize=True)
    agreement = np.mean([(outputs[keys == labels[row]].argmax(axis=1) == at).mean() for at, row in enumerate(order)])
    # Sorted order is what LabelEncoder gives. Any other must be borne out by the model's own decisions.
    has_an_order = predictor.gives != "second_probability"
    if has_an_order and order.tolist() != list(range(len(order))) and agreement < CLEAR_AGREEMENT:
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


def can_judge(labels: pd.Series) -> bool:
    return labels.count() >= FEWEST_JUDGED and labels.nunique() > 1


def skill(outputs: np.ndarray, labels: pd.Series, classes: tuple[str, ...]) -> float:
    """The share of the squared error of always guessing the mean that the model saves."""
    right = _right_outputs(labels, classes)
    return float(1 - squared_error(outputs, labels, classes) / ((right - right.mean(axis=0)) ** 2).sum())


def squared_error(outputs: np.ndarray, labels: pd.Series, classes: tuple[str, ...]) -> float:
    return float(((outputs[labels.notna().to_numpy()] - _right_outputs(labels, classes)) ** 2).sum())


def _right_outputs(labels: pd.Series, classes: tuple[str, ...]) -> np.ndarray:
    truth = labels.dropna().to_numpy()
    return (truth[:, None] == np.array(classes) if classes else truth[:, None]).astype(float)


def beats_guessing(outputs: np.ndarray, labels: pd.Series, classes: tuple[str, ...]) -> bool:
    if skill(outputs, labels, classes) > 0:
        return True
    known = labels.notna().to_numpy()
    outputs, truth = outputs[known], labels[known].to_numpy()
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
        # A Poisson, gamma or Tweedie fit gives the logarithm of the mean, and leaves none in the target's own units.
        of_the_mean = abs(np.log(np.nanmean(truth) / np.exp(outputs[~np.isnan(truth), 0]).mean()))
    bias["log({})"] = np.fmin(bias["log({})"], of_the_mean)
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


def _has(predictor: Predictor, trait: str) -> bool:
    """Whether the adapter of a library's model says so."""
    return any(getattr(layer, trait, False) is True for layer in layers(predictor.estimator))


def _is_detector(predictor: Predictor) -> bool:
    from sklearn.base import OutlierMixin

    inner = innermost(predictor.estimator)
    detects = isinstance(inner, OutlierMixin) or getattr(inner, "detects_anomalies", False) is True
    return detects and hasattr(predictor.estimator, "decision_function")


def _is_regressor(predictor: Predictor) -> bool:
    from sklearn.base import RegressorMixin

    is_one = any(
        isinstance(layer, RegressorMixin) or "Rank" in type(layer).__name__ for layer in layers(predictor.estimator)
    )
    return is_one or library_of(innermost(predictor.estimator)) == "catboost" or _has(predictor, "is_regressor")


def _are_labels(given: np.ndarray, labels: list[str], predictor: Predictor) -> bool:
    values = pd.Series(given).infer_objects()
    if values.dtype.kind not in "iuf":
        return True
    if (values % 1 != 0).any() or values.nunique() > MOST_CLASSES:
        return False
    if not labels:
        return library_of(innermost(predictor.estimator)) == "sklearn" or values.isin([0, 1]).all()
    return len(labels) <= MOST_CLASSES and values.nunique() <= len(labels)
