"""A model that was saved in a dict or a tuple, with its columns' names, its encoders or its scaler."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from howcome.core.card import spelling
from howcome.core.errors import HowcomeError
from howcome.kinds.tables.model import estimators
from howcome.kinds.tables.model.preparation import Prepared, behind, rescaled
from howcome.models.adding.notes import note
from howcome.models.cells import is_text, name_key

NAMES_OF_INPUTS = ("features", "featurenames", "featurecolumns", "featurecols", "featurelist", "columns", "cols")
CALLS = ("predict", "predict_proba", "forward")
FOR_TARGET = re.compile(r"(?i)(y|targets?|labels?|class|le|enc|encoder|_)+")


@dataclass(frozen=True)
class Bundle:
    estimator: Any
    names: list[str] | None = None
    """The model's inputs, in its order."""
    encoders: dict[str, list[Any]] = field(default_factory=dict)
    """By the name that each label encoder was saved under, the values that it numbers from 0."""
    threshold: float | None = None
    scaler: Any = None
    """A step that changes some of the inputs, and leaves them in their places."""

    @property
    def classifies_texts(self) -> bool:
        return _vectorizer(self.estimator, "build_analyzer") is not None and hasattr(self.estimator, "classes_")

    def with_its_step(self, taken: pd.DataFrame) -> Any:
        """The model as it takes these columns of the table."""
        if _vectorizer(self.estimator, "build_analyzer") and taken.shape[1] == 1:
            return behind(pd.DataFrame.squeeze, self.estimator, axis=1)
        if self.scaler is None:
            return self.estimator
        numbers = [str(name) for name, cells in taken.items() if cells.dtype.kind in "iuf"]
        amounts = [name for name in numbers if taken[name].nunique() > 2]
        fitting = (some for some in (numbers, amounts) if len(some) == self.scaler.n_features_in_)
        columns = estimators.input_names(self.scaler) or next(fitting, None)
        if columns is None or not set(columns) <= set(taken):
            raise HowcomeError(
                f"The {type(self.scaler).__name__} beside the model takes {self.scaler.n_features_in_} columns, and "
                "nothing says which of the model's they are. Save both as one scikit-learn pipeline."
            )
        return behind(rescaled, self.estimator, scaler=self.scaler, columns=columns)

    def codes(self, table: pd.DataFrame) -> dict[str, list[Any]]:
        """For each column of text, the values of the encoder of its name, or of the only one that knows them all."""
        codes = {}
        for name, cells in table.items():
            if self.encoders and is_text(cells):
                held = set(map(spelling, cells.dropna().unique()))
                fitting = {tuple(known) for known in self.encoders.values() if held <= set(map(spelling, known))}
                if name in self.encoders or len(fitting) == 1:
                    codes[str(name)] = self.encoders.get(str(name)) or list(*fitting)
        return codes

    def class_names(self, classes: tuple[str, ...], of_inputs: Collection[list[Any]]) -> dict[str, str]:
        """The words for classes 0, 1, …, from the one encoder that is named for the target or for nothing."""
        spare = [known for key, known in self.encoders.items() if known not in of_inputs and FOR_TARGET.fullmatch(key)]
        if len(spare) != 1 or classes != tuple(map(str, range(len(spare[0])))):
            return {}
        return dict(zip(classes, map(str, spare[0]), strict=True))


def unpacked(saved: Any) -> Bundle:
    if not isinstance(saved, Mapping | tuple | list):
        estimator = estimators.usable(saved)
        return Bundle(_adapted(estimator), _input_names(estimator))
    parts = dict(_parts(saved))
    models = [key for key, part in parts.items() if any(hasattr(part, call) for call in CALLS)]
    if len(models) != 1:
        held = f"{len(models)} models ({', '.join(models[:5])})" if models else "no model"
        fix = (
            "the whole torch module, not its state_dict"
            if hasattr(saved, "_metadata")
            else "the one fitted model by itself"
        )
        raise HowcomeError(f"This is a {type(saved).__name__} that holds {held}. Save {fix}.")
    estimator = estimators.usable(parts.pop(models[0]))
    encoders = {key: list(part.classes_) for key, part in parts.items() if type(part).__name__ == "LabelEncoder"}
    step = _only_step({key: part for key, part in parts.items() if key not in encoders}, estimator)
    scaler = step if _takes_part(step, estimator) else None
    keeps_width = estimators.input_count(step) == estimators.input_count(estimator)
    own_names = estimators.input_names(estimator) if keeps_width else None
    if step is not None and scaler is None:
        estimator = _after(step, estimator)
    lists = (part for key, part in parts.items() if _lists_inputs(key, part, estimators.input_count(estimator)))
    names = _input_names(estimator) or own_names or next((list(part) for part in lists), None)
    threshold = next((part for key, part in parts.items() if key.lower().endswith("threshold")), None)
    is_probability = isinstance(threshold, float | np.floating) and 0 < threshold < 1
    return Bundle(_adapted(estimator), names, encoders, float(threshold) if is_probability else None, scaler)  # type: ignore[arg-type]


def _parts(saved: Any) -> Iterator[tuple[str, Any]]:
    """With those of a dict inside it, such as the encoders by column."""
    for key, part in saved.items() if isinstance(saved, Mapping) else enumerate(saved):
        yield from (
            ((str(key), inner) for key, inner in part.items()) if isinstance(part, Mapping) else [(str(key), part)]
        )


def _only_step(parts: dict[str, Any], estimator: Any) -> Any:
    """The step of preparation that was saved with the model, if any. Nothing says in which order several would come."""
    if not (steps := {key: part for key, part in parts.items() if hasattr(part, "transform")}):
        return None
    (key, step), *others = steps.items()
    if others or {"y", "target"} & set(key.lower().split("_")) or hasattr(estimator, "steps"):
        raise HowcomeError(
            f"The model comes with {', '.join(steps)}, and nothing says how they join. "
            "Save them as one scikit-learn pipeline, or wrap them in a function."
        )
    note(f"The {type(step).__name__} that was saved with the model is applied before it.")
    return step


def _takes_part(step: Any, estimator: Any) -> bool:
    """Whether the step gives a column for each that it takes, and those are not simply all the model's."""
    from sklearn.base import OneToOneFeatureMixin

    if not (isinstance(step, OneToOneFeatureMixin) or type(step).__name__.endswith("Imputer")):
        return False
    own, models = estimators.input_names(step), estimators.input_names(estimator)
    return own != models if own and models else step.n_features_in_ < (estimators.input_count(estimator) or 0)


def _after(step: Any, estimator: Any) -> Any:
    from sklearn.pipeline import make_pipeline

    return make_pipeline(step, estimator) if hasattr(estimator, "fit") else Prepared(step, estimator)


def _lists_inputs(key: str, part: Any, count: int | None) -> bool:
    is_list = isinstance(part, list | tuple | pd.Index) or (isinstance(part, np.ndarray) and part.ndim == 1)
    is_named_so = key.isdigit() or name_key(key).endswith(NAMES_OF_INPUTS)
    return is_list and is_named_so and count in (None, len(part)) and all(isinstance(name, str) for name in part)


def _vectorizer(estimator: Any, mark: str) -> Any:
    """The first step, if it has this attribute: `build_analyzer` for texts, and `separator` for dicts."""
    pipeline = next((layer for layer in estimators.layers(estimator) if hasattr(layer, "steps")), None)
    return pipeline.steps[0][1] if pipeline is not None and hasattr(pipeline.steps[0][1], mark) else None


def _input_names(estimator: Any) -> list[str] | None:
    if vectorizer := _vectorizer(estimator, "separator"):
        return list(dict.fromkeys(name.partition(vectorizer.separator)[0] for name in vectorizer.feature_names_))
    return estimators.input_names(estimator)


def _adapted(estimator: Any) -> Any:
    return (
        behind(pd.DataFrame.to_dict, estimator, orient="records") if _vectorizer(estimator, "separator") else estimator
    )
