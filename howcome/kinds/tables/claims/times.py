"""Claims about when. Each time is ISO text, with the household's offset."""

from collections.abc import Mapping
from dataclasses import dataclass

from howcome.core.case import Cell
from howcome.core.claims.base import Claim
from howcome.core.question import Where


@dataclass(frozen=True, kw_only=True)
class Moment(Claim):
    """When a case was read, and where."""

    kind = "moment"
    case: str
    time: str
    place: str | None = None


@dataclass(frozen=True, kw_only=True)
class Span(Claim):
    """The time that was asked about, and the readings that it holds."""

    kind = "span"
    period: str | None
    """None for all time."""
    place: str | None
    rows: int
    first: str
    last: str
    seconds: float
    """How long the readings cover."""
    is_covered: bool = True
    """False where readings are missing for a tenth or more of the time that has passed."""
    gap: tuple[str, str] | None = None
    """Then the longest time with none, if there is one."""
    is_under_way: bool = False
    """Whether the time goes on beyond now, and its readings don't."""
    is_of_several: bool = False
    """Whether it takes the readings of several rooms or meters together."""


@dataclass(frozen=True, kw_only=True)
class Episode(Claim):
    """An unbroken run of readings that meet some conditions."""

    kind = "episode"
    case: str
    """The first."""
    place: str | None
    start: str
    end: str
    """The next reading's time. Where `ends` is false, the last one's."""
    begins: bool
    """Whether the reading before it is known."""
    ends: bool
    is_lone: bool


@dataclass(frozen=True, kw_only=True)
class Spells(Claim):
    """How often and for how long a span's readings meet some conditions."""

    kind = "spells"
    rows: int
    starts: int
    seconds: float
    episodes: int
    days: float = 0
    """How many the span's readings come to."""


@dataclass(frozen=True, kw_only=True)
class SoFar(Claim):
    """The part of a span that has passed, where the rest is a forecast."""

    kind = "so_far"
    feature: str
    figures: Mapping[str, float]
    rest: Mapping[str, float]
    """The forecast's, with the total of the two as `whole`."""


@dataclass(frozen=True, kw_only=True)
class Extreme(Claim):
    kind = "extreme"
    feature: str
    value: Cell
    highest: bool
    case: str
    is_a_sum: bool = False
    """Of all the places at the case's time."""


@dataclass(frozen=True, kw_only=True)
class Overlaps(Claim):
    """The times when several places met some conditions at once."""

    kind = "overlaps"
    places: tuple[str, ...]
    """With none, any two."""
    count: int
    seconds: float
    latest: tuple[tuple[str, str], ...]
    """Their starts and ends, the last one first."""


@dataclass(frozen=True, kw_only=True)
class Series(Claim):
    """A column or an operand over time. A long span is told by the means of equal parts, and a gap by None."""

    kind = "series"
    feature: str
    place: str | None
    points: tuple[tuple[str, float | None], ...]


@dataclass(frozen=True, kw_only=True)
class Typical(Claim):
    """A column's part in a span's mean result, with its mean or commonest value then, and its usual one.

    Of a yes/no column, those are the shares of yes.
    """

    kind = "typical"
    features: tuple[str, ...]
    effect: float
    value: Cell
    usual: Cell
    said: bool


@dataclass(frozen=True, kw_only=True)
class Contrast(Claim):
    """A column's part in one span's mean result less another's, with its value in each, as for `Typical`."""

    kind = "contrast"
    features: tuple[str, ...]
    effect: float
    values: tuple[Cell, ...]
    said: bool


@dataclass(frozen=True, kw_only=True)
class Normality(Claim):
    """A figure beside those for the same time on other days."""

    kind = "normality"
    feature: str
    value: Cell
    """A number, or else the reading's class or category. Of a span, the share that had `label` or met `event`."""
    label: Cell = None
    event: Where = ()
    among: str
    """The period that the other days are taken from."""
    days: int
    alike: int | None = None
    """Of a class or a category, on how many of the days it was the same."""
    low: float | None = None
    middle: float | None = None
    high: float | None = None
    """The 10th, 50th and 90th percentiles. With fewer than ten days, the ends are the lowest and the highest."""
    is_total: bool = False
    """Whether the figures are a day's totals, and not its means."""
    verdict: str
    """usual, occasional, unusual, high or low; or unknown, with too few days."""


@dataclass(frozen=True, kw_only=True)
class Pattern(Claim):
    """A figure for each day, hour or place."""

    kind = "pattern"
    by: str
    feature: str
    conditions: Where = ()
    """Where there are any, the figure is for how long they held."""
    measure: str
    """time (in seconds) or share, of the conditions; total, mean, daily or hourly, of the feature."""
    parts: tuple[tuple[Cell, float], ...]
    incomplete: tuple[Cell, ...] = ()
    """The parts whose totals lack a tenth or more of the readings that the fullest has."""
