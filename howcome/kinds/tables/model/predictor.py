"""One way to call any model of a table, whichever library made it."""

import warnings
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd
from scipy.special import softmax

from howcome.core.card import spelling
from howcome.core.errors import HowcomeError
from howcome.models.cells import cause_of

Gives = Literal["probabilities", "second_probability", "one_against_rest", "logits", "scores", "labels", "numbers"]
"""Scores are an anomaly detector's: they add up to 1 and rank the rows, but are no probabilities."""

SEVERAL_TARGETS = "The model predicts several things at once. Wrap it in a function that returns one of them."


class ModelFailed(HowcomeError):
    """The user's model raised an error, or gave something that is no result."""


@dataclass(frozen=True)
class Predictor:
    estimator: Any
    method: str
    takes_array: bool
    """True for a model that was fitted without column names."""
    gives: Gives = "numbers"
    classes: tuple[str, ...] = ()

    @property
    def gives_probabilities(self) -> bool:
        return self.gives not in ("scores", "labels", "numbers")

    def returned(self, frame: pd.DataFrame) -> Any:
        """What the model itself gives."""
        # A copy, as some functions change what they are given.
        rows = frame.to_numpy(copy=True) if self.takes_array else frame.copy()
        try:
            with warnings.catch_warnings(action="ignore"):
                return getattr(self.estimator, self.method)(rows)
        except Exception as error:
            raise ModelFailed(
                f"The model failed on these values ({cause_of(error)}). They must be like those it was fitted on."
            ) from error

    def raw(self, frame: pd.DataFrame) -> np.ndarray:
        returned = self.returned(frame)
        if isinstance(returned, list) and returned and np.ndim(returned[0]) == 2:
            raise ModelFailed(SEVERAL_TARGETS)
        given = np.asarray(returned)
        if len(frame) == 1 and given.ndim < 2:  # Some functions squeeze their result.
            return given.reshape(1, -1)
        if given.ndim not in (1, 2) or len(given) != len(frame):
            raise ModelFailed(
                f"The model gave an array of shape {given.shape} for {len(frame)} rows. It must give one result a row."
            )
        return given.reshape(len(frame), -1)

    def __call__(self, frame: pd.DataFrame) -> np.ndarray:
        if not len(frame):
            return np.empty((0, len(self.classes) or 1))
        given = self.raw(frame)
        outputs = self._as_votes(given[:, 0]) if self.gives == "labels" else given.astype(float, copy=False)
        if not np.isfinite(outputs).all():
            failed = int((~np.isfinite(outputs)).any(axis=1).sum())
            raise ModelFailed(
                f"The model gave no number (NaN or infinity) for {failed:,} of {len(frame):,} rows. "
                "Check how it handles empty cells and unusual values."
            )
        if self.gives == "logits":
            return softmax(outputs if outputs.shape[1] > 1 else np.hstack([0 * outputs, outputs]), axis=1)
        if self.gives == "one_against_rest":
            return outputs / outputs.sum(axis=1, keepdims=True)
        return np.hstack([1 - outputs, outputs]) if self.gives == "second_probability" else outputs

    def _as_votes(self, given: np.ndarray) -> np.ndarray:
        codes, labels = pd.factorize(given, use_na_sentinel=False)
        positions = [class_position(label, self.classes) for label in labels]
        if None in positions:
            raise ModelFailed(
                f'The model gave "{labels[positions.index(None)]}", which is none of its classes '
                f"({', '.join(self.classes)}). Check how it handles empty cells and unusual values."
            )
        return np.eye(len(self.classes))[np.array(positions)[codes]]


def decided(outputs: np.ndarray, threshold: float | None) -> np.ndarray:
    """For each row of outputs, the position of the class that is chosen."""
    return outputs.argmax(axis=-1) if threshold is None else (outputs[..., 1] >= threshold).astype(np.intp)


def class_position(label: object, classes: tuple[str, ...]) -> int | None:
    if str(label) in classes:
        return classes.index(str(label))
    return next((at for at, name in enumerate(classes) if spelling(name) == spelling(label)), None)
