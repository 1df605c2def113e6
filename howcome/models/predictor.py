"""One way to call any model of a table, whichever library made it."""

import warnings
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd

from howcome.core.errors import HowcomeError

LONGEST_CAUSE = 200

Gives = Literal["probabilities", "second_probability", "labels", "numbers"]


class ModelFailed(HowcomeError):
    """The user's model raised an error, or gave something that is no result."""


def cause_of(error: BaseException) -> str:
    """Another library's error, cut down to fit in a line."""
    first_line = next(iter(str(error).strip().splitlines()), "")
    return f"{type(error).__name__}: {first_line[:LONGEST_CAUSE]}".rstrip(".: ")


@dataclass(frozen=True)
class Predictor:
    estimator: Any
    method: str
    takes_array: bool
    """True for a model that was fitted without column names."""
    gives: Gives = "numbers"
    classes: tuple[str, ...] = ()

    def raw(self, frame: pd.DataFrame) -> np.ndarray:
        # A shallow copy, as some functions add columns to what they are given.
        rows = frame.to_numpy() if self.takes_array else frame.copy(deep=False)
        try:
            with warnings.catch_warnings(action="ignore"):
                given = np.asarray(getattr(self.estimator, self.method)(rows))
        except Exception as error:
            raise ModelFailed(
                f"The model failed on these values ({cause_of(error)}). Check that they are like those it was fitted on."
            ) from error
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


def spelling(value: object) -> str:
    """What two ways to write one value share: 1, 1.0 and True; "Yes" and " yes"."""
    text = str(value).strip().casefold()
    try:
        return repr(float({"true": "1", "false": "0"}.get(text, text)))
    except ValueError:
        return text


def class_position(label: object, classes: tuple[str, ...]) -> int | None:
    if str(label) in classes:
        return classes.index(str(label))
    return next((at for at, name in enumerate(classes) if spelling(name) == spelling(label)), None)
