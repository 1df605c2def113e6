"""What a model did, measured. It is the same for every reader."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import hypot

from howcome.core.case import Cell

ERRORS_APART = 2
SHARE_APART = 0.05


@dataclass(frozen=True)
class Result:
    """What the model gives for one case."""

    label: str | None
    """The class decided on. None for a regressor."""
    value: float
    """The probability of `label`, or a regressor's prediction."""
    probabilities: Mapping[str, float]


@dataclass(frozen=True)
class Effect:
    key: str
    """A key of the card's columns, or of its concepts."""
    size: float
    standard_error: float


def about_equal(a: Effect, b: Effect) -> bool:
    """Whether two effects are too close in size, whatever their signs, to call one the larger."""
    one, other = abs(a.size), abs(b.size)
    noise = ERRORS_APART * hypot(a.standard_error, b.standard_error)
    return abs(one - other) <= max(noise, SHARE_APART * max(one, other))


@dataclass(frozen=True)
class Attribution:
    """Shapley values against the whole table. The baseline and the columns' effects add up to `value`."""

    result: Result
    towards: str | None
    """The class whose probability is shared out. None for a regressor."""
    value: float
    baseline: float
    columns: tuple[Effect, ...]
    """Largest first, by absolute size."""
    concepts: tuple[Effect, ...]
    """Largest first. A concept's effect is the sum of its columns'."""
    exact: bool
    against: str | None = None
    """Where given, `value` and `baseline` are the probability of `towards` less that of this class."""


@dataclass(frozen=True)
class Interaction:
    """How much more, or less, two columns do together than the sum of what each does alone."""

    keys: tuple[str, str]
    size: float
    standard_error: float


@dataclass(frozen=True)
class Way:
    """Changes that give another result, tried on the model."""

    changes: Mapping[str, Cell]
    """By table column. A change within a one-hot group sets one column and clears another."""
    result: Result
