"""Refuses a model that was plainly fitted on other ranges than the table's, as after scaling outside it."""

import warnings
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit

from howcome.core.errors import HowcomeError
from howcome.kinds.tables.model import estimators
from howcome.kinds.tables.model.outcomes import can_judge, skill
from howcome.kinds.tables.model.predictor import ModelFailed, Predictor
from howcome.kinds.tables.model.preparation import Prepared

FEWEST_ROWS = 30
FEWEST_LANDMARKS = 3
MOST_TREES = 200
FAR, VERY_FAR = 4, 20
"""By what factor most columns must be off, or any one."""
CERTAIN = 15
"""In log-odds: three million to one."""
CLEARLY_MORE_SKILL = 0.25
MOST_TRIED = 16
"""Columns that are each tried as a logarithm, or in each other's places."""
SKEWED = 2
NARROW = 0.3
"""A standard deviation under which the penalty, and not the column's unit, sets the size of its weight."""
FIX = (
    "Put any scaling into a pipeline with the model, or save the scaler beside it in a dict, and check the table's "
    "units. If the model does take these values, show it with --predictions."
)


def check_ranges(estimator: Any, rows: pd.DataFrame) -> None:
    """By what the model keeps of the values that it was fitted on."""
    if len(rows) < FEWEST_ROWS:
        return
    _check_landmarks(estimator, rows)
    _check_spread(estimator, rows)
    if (inner := _behind_its_step(estimator, rows)) is not None:
        check_ranges(*inner)


def check_weights(estimator: Any, rows: pd.DataFrame) -> None:
    """With no outcomes to judge by, a linear classifier that is certain of every row has been given the wrong ones."""
    if (inner := _behind_its_step(estimator, rows)) is not None:
        check_weights(*inner)
    for step, names in estimators.first_steps(estimator, list(rows)):
        # The weights of a perceptron or of plain gradient descent have no natural size.
        is_judged = hasattr(step, "classes_") and estimators.mechanism_of(step) == "linear" and "coef_" in vars(step)
        if is_judged and not hasattr(step, "t_") and len(rows) >= FEWEST_ROWS and _is_numeric(rows[names]):
            numbers = rows[names].astype(float).dropna()
            margins, scaled = (_margins(step, each) for each in (numbers, _standardised(numbers)))
            undecided = (abs(margins) < CERTAIN).sum() >= 2 and 0.02 < (margins > 0).mean() < 0.98
            if len(numbers) and np.median(abs(margins)) > max(CERTAIN, 2 * np.median(abs(scaled))) and not undecided:
                name = (numbers.abs().median() * abs(step.coef_).max(axis=0)).idxmax()
                raise HowcomeError(
                    f"The model's weights are far too large for the table's values, such as {_span(numbers[name])} in "
                    f'"{name}": it is all but certain of every row. It was likely fitted on scaled columns. {FIX}'
                )


def check_saturation(predictor: Predictor, rows: pd.DataFrame) -> None:
    """A neural network that is certain of every row as it is, and not once it is scaled, was fitted on scaled ones."""
    is_network = estimators.mechanism_of(predictor.estimator) == "neural network"
    if not (is_network and predictor.gives_probabilities) or len(rows) < FEWEST_ROWS:
        return

    def doubted(rows: pd.DataFrame) -> float:
        return float((predictor(rows).max(axis=1) < expit(CERTAIN)).mean())

    with suppress(ModelFailed):
        if doubted(rows) < 0.1 and doubted(next(_scalings(rows))) > 0.5:
            raise HowcomeError(
                f"The network is all but certain of every row. It was likely fitted on scaled columns. {FIX}"
            )


def check_estimates(estimator: Any, rows: pd.DataFrame) -> None:
    """With no outcomes to judge by, a regressor may still show that it was fitted to give far smaller numbers."""
    if (inner := _behind_its_step(estimator, rows)) is not None:
        check_estimates(*inner)
    for step, names in estimators.first_steps(estimator, list(rows)):
        is_regressor = estimators.library_of(step) == "sklearn" and not hasattr(step, "classes_")
        if not (is_regressor and set(names) <= set(rows) and _is_numeric(rows[names])):
            continue
        numbers = rows[names].astype(float).dropna()
        if len(numbers) >= FEWEST_ROWS and (_outruns_its_loss(step, numbers) or _ignores_units(step, numbers)):
            raise HowcomeError(
                f"The model gives {_span(_estimates(step, numbers))} for the table's rows, far beyond what it seems to "
                f"have been fitted to give. It was likely fitted on scaled columns. {FIX}"
            )


def _outruns_its_loss(network: Any, numbers: pd.DataFrame) -> bool:
    """A network starts near 0, so its first batch's loss, which is part of its first epoch's, bounds the target."""
    losses = getattr(network, "loss_curve_", None)
    if not losses or getattr(network, "loss", "squared_error") != "squared_error":
        return False
    batches = np.ceil(network.t_ / len(losses) / (200 if network.batch_size == "auto" else network.batch_size))
    return np.median(abs(_estimates(network, numbers))) > FAR * np.sqrt(2 * max(losses) * batches)


def _ignores_units(linear: Any, numbers: pd.DataFrame) -> bool:
    """Fitted on raw columns, wide ones get small weights. Fitted on scaled ones, the intercept is a usual estimate."""
    if not type(linear).__name__.startswith(("Ridge", "Lasso")) or not np.all(linear.intercept_):
        return False
    weights, spreads, intercept = abs(linear.coef_).ravel(), numbers.std().to_numpy(), np.ravel(linear.intercept_)
    counted = (weights > 0) & (spreads > NARROW)
    as_raw, as_scaled = (_unevenness(np.append(each[counted], intercept)) for each in (weights * spreads, weights))
    usual = max(abs(intercept[0]), float(np.linalg.norm(weights)))
    return bool(as_raw > as_scaled + 1 and np.median(abs(_estimates(linear, numbers))) > 10 * usual)


def _unevenness(terms: np.ndarray) -> float:
    """The powers of ten that lie between each term and the middle one, in all."""
    powers = np.log10(abs(terms))
    return abs(powers - np.median(powers)).sum()


def _estimates(step: Any, numbers: pd.DataFrame) -> np.ndarray:
    with warnings.catch_warnings(action="ignore"):
        return np.ravel(step.predict(numbers.to_numpy()))


def check_against_scaled(predictor: Predictor, rows: pd.DataFrame, labels: pd.Series) -> None:
    """A model that does far better on the scaled table was fitted on that."""
    if predictor.method == "__call__" or labels.count() < FEWEST_ROWS:
        return
    outputs = predictor(rows)
    everything = np.ones(len(rows), dtype=bool)
    for scaled, judged in (*((each, everything) for each in _scalings(rows)), *_logarithms(rows)):
        if not can_judge(labels[judged]):
            continue
        with suppress(ModelFailed):
            own, better = (
                skill(each[judged], labels[judged], predictor.classes) for each in (outputs, predictor(scaled))
            )
            if better > max(own + CLEARLY_MORE_SKILL, 0.05):
                raise HowcomeError(
                    f'The model predicts "{labels.name}" far better from scaled columns than from the table\'s own, '
                    f"so it was fitted on scaled ones. {FIX}"
                )


def check_order(predictor: Predictor, rows: pd.DataFrame, labels: pd.Series) -> None:
    """A model that doesn't name its columns, and does far better on them in another order, was fitted on another."""
    names = list(rows)
    is_unnamed = predictor.takes_array and estimators.input_names(predictor.estimator) is None
    if not (is_unnamed and _is_numeric(rows)) or len(names) > MOST_TRIED or labels.count() < FEWEST_ROWS:
        return

    def skill_in(order: list[str]) -> float:
        with suppress(ModelFailed):
            return skill(predictor(rows[order].set_axis(names, axis=1)), labels, predictor.classes)
        return -np.inf

    best = max(_reorderings(names), key=skill_in)
    if max(map(skill_in, _reorderings(best))) > max(skill_in(names), 0) + CLEARLY_MORE_SKILL:
        raise HowcomeError(
            f'The model doesn\'t name its columns, and predicts "{labels.name}" far better from them in another order '
            f"than the table's ({', '.join(names)}). Put them in the order in which it was fitted."
        )


def _reorderings(names: list[str]) -> Iterator[list[str]]:
    """As they are, reversed, sorted, and with any two swapped or any one moved."""
    yield from (names, names[::-1], sorted(names))
    for one, other in combinations(range(len(names)), 2):
        before, (first, *between, last), after = names[:one], names[one : other + 1], names[other + 1 :]
        for middle in dict.fromkeys([(last, *between, first), (*between, last, first), (last, first, *between)]):
            yield [*before, *middle, *after]


def _logarithms(rows: pd.DataFrame) -> Iterator[tuple[pd.DataFrame, np.ndarray]]:
    """With each long-tailed column as its logarithm, and then all of them, and the rows to judge that by.

    Those leave out the tail, where a logarithm also helps a model of the raw column that has never seen such values.
    """
    numbers = rows.select_dtypes("number").astype(float)
    logged = np.log1p(numbers.loc[:, (numbers.min() >= 0) & (numbers.nunique() > 2) & (numbers.skew() > SKEWED)])
    for names in [[name] for name in logged.columns[:MOST_TRIED]] + [list(logged)] * (logged.shape[1] > 1):
        reach = _standardised(logged[names]).max(axis=1).fillna(0)
        yield rows.assign(**dict(logged[names].items())), (reach <= reach.quantile(0.9)).to_numpy()


def _scalings(rows: pd.DataFrame) -> Iterator[pd.DataFrame]:
    numbers = rows.select_dtypes("number").astype(float)
    numbers = numbers.loc[:, numbers.nunique() > 2]
    for scaled in (_standardised(numbers), (numbers - numbers.min()) / (numbers.max() - numbers.min())):
        yield rows.assign(**dict(scaled.items()))


def _check_spread(estimator: Any, rows: pd.DataFrame) -> None:
    """Least squares keeps its table's singular values, and no column's standard deviation can pass the largest."""
    for step, names in estimators.first_steps(estimator, list(rows)):
        if "singular_" in getattr(step, "__dict__", ()) and _is_numeric(rows[names]):
            spreads = rows[names].astype(float).std()
            if spreads.max() > FAR * step.singular_.max():
                name = spreads.idxmax()
                raise HowcomeError(
                    f'The table has {_span(rows[name].dropna())} in "{name}", which is far wider than any column that '
                    f"the model was fitted on. {FIX}"
                )


def _behind_its_step(estimator: Any, rows: pd.DataFrame) -> tuple[Any, pd.DataFrame] | None:
    """The model and the rows that it gets, where a step was put before it that it may not have been fitted after."""
    from sklearn.base import OneToOneFeatureMixin

    if len(getattr(estimator, "steps", ())) != 2:
        return None
    (_, step), (_, last) = estimator.steps
    if isinstance(estimator, Prepared) or (
        isinstance(step, OneToOneFeatureMixin) and step.n_features_in_ == rows.shape[1]
    ):
        with warnings.catch_warnings(action="ignore"):
            given = step.transform(rows)
        if isinstance(given, np.ndarray) and given.shape == rows.shape:
            given = pd.DataFrame(given, columns=rows.columns)
        return (last, given) if isinstance(given, pd.DataFrame) else None
    return None


def _check_landmarks(estimator: Any, rows: pd.DataFrame) -> None:
    landmarks = defaultdict(list)
    for step, names in estimators.first_steps(estimator, list(rows)):
        for at, values in _landmarks(step).items():
            landmarks[names[at]].extend(values)
    off = dict(_factors(landmarks, rows))
    far = [name for name, factor in off.items() if factor > FAR]
    marked = [name for name in far if len(set(landmarks[name])) >= FEWEST_LANDMARKS]
    plainly = [name for name in marked if off[name] > VERY_FAR or _are_logarithms(landmarks[name], rows[name])]
    if plainly or (len(far) > 1 and 2 * len(far) > len(off)):
        name = max(plainly or far, key=off.__getitem__)
        raise HowcomeError(
            f'The model was fitted on values of "{name}" such as {_span(_finite(landmarks[name]))}, and the table has '
            f"{_span(rows[name].dropna())}. {FIX}"
        )


def _are_logarithms(landmarks: Any, cells: pd.Series) -> bool:
    """Whether they end among the upper half of the column's logarithms."""
    values = _finite(cells.dropna())
    return values.min() >= 0 and np.log1p(np.median(values)) <= _finite(landmarks).max() <= np.log1p(values.max())


def _landmarks(step: Any) -> Mapping[int, Any]:
    """By the position of a column, values that lie within its range in the rows that the step was fitted on."""
    if library := estimators.boosting_library(step):
        return library.splits(step)
    if estimators.library_of(step) != "sklearn":
        return {}
    kept = vars(step)
    if "_predictors" in kept:
        nodes = np.concatenate([tree.nodes for trees in step._predictors[:MOST_TREES] for tree in trees])
        nodes = nodes[(nodes["is_leaf"] == 0) & (nodes["is_categorical"] == 0)]
        return _by_column(nodes["feature_idx"], nodes["num_threshold"])
    if trees := estimators.trees_of(step, MOST_TREES):
        return _by_column(
            *(np.concatenate([getattr(tree, part) for tree in trees]) for part in ("feature", "threshold"))
        )
    if kept.get("scale_") is not None and (centre := kept.get("mean_", kept.get("center_"))) is not None:
        return dict(enumerate(np.column_stack([centre - step.scale_, centre, centre + step.scale_])))
    if "data_min_" in kept:
        return dict(enumerate(np.linspace(step.data_min_, step.data_max_, FEWEST_LANDMARKS).T))
    if "theta_" in kept:
        return dict(enumerate(np.vstack([step.theta_ - step.var_**0.5, step.theta_ + step.var_**0.5]).T))
    examples = kept.get("support_vectors_", kept.get("_fit_X"))
    return (
        dict(enumerate(examples[:1000].T)) if isinstance(examples, np.ndarray) and examples.dtype.kind in "if" else {}
    )


def _by_column(columns: np.ndarray, thresholds: np.ndarray) -> dict[int, np.ndarray]:
    return {at: some.to_numpy() for at, some in pd.Series(thresholds).groupby(columns.astype(int)) if at >= 0}


def _factors(landmarks: Mapping[str, Any], rows: pd.DataFrame) -> Iterator[tuple[str, float]]:
    """By what factor each column's values differ in size from its landmarks, or 1 where those lie among them."""
    for name, given in landmarks.items():
        if name not in rows or not _is_numeric(rows[[name]]):
            continue
        marks, values = np.unique(_finite(given)), _finite(rows[name].dropna())
        distinct = np.unique(values)
        if len(marks) and len(distinct) > 2:
            outside = ((marks < distinct[0]) | (marks > distinct[-1])).mean()
            crowded = len(marks) >= 3 * len(set(np.searchsorted(distinct, marks)))
            with np.errstate(divide="ignore"):
                sizes = np.quantile(abs(values), 0.75) / abs(marks).max(), np.median(abs(marks)) / abs(values).max()
            yield name, max(sizes) if outside >= 0.25 or crowded else 1


def _finite(values: Any) -> np.ndarray:
    """A split on whether a cell is empty lies at the end of the numbers."""
    numbers = np.asarray(values, dtype=float)
    return numbers[abs(numbers) < 1e30]


def _is_numeric(rows: pd.DataFrame) -> bool:
    return all(dtype.kind in "iufb" for dtype in rows.dtypes)


def _standardised(numbers: pd.DataFrame) -> pd.DataFrame:
    return (numbers - numbers.mean()) / numbers.std().replace(0, 1)


def _margins(linear: Any, numbers: pd.DataFrame) -> np.ndarray:
    """Towards the second class, or of many, towards the commonest decision over the best of the rest."""
    scores = numbers.to_numpy() @ np.atleast_2d(linear.coef_).T + linear.intercept_
    if scores.shape[1] == 1:
        return scores[:, 0]
    usual = np.bincount(scores.argmax(axis=1), minlength=1).argmax()
    return scores[:, usual] - np.delete(scores, usual, axis=1).max(axis=1)


def _span(values: Any) -> str:
    return " to ".join(f"{float(f'{end:.3g}'):,.10g}" for end in (min(values), max(values)))
