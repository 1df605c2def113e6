"""Means and differences with 95% intervals. Each value is one reader's, as one reader's answers are not independent."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import stdtr, stdtrit

from howcome.evidence.relations import wilson_interval

Span = tuple[int, int]

SHARE: Span = (0, 1)
FEWEST_READERS = 5
CHANCE = 0.05
ALL_ALIKE = "no interval: all gave the same"


@dataclass(frozen=True)
class Estimate:
    readers: int
    value: float | None = None
    low: float | None = None
    high: float | None = None
    problem: str | None = None
    """Why there is no value, or no interval."""
    p_value: float | None = None
    """For a difference: of there being none."""


def mean_of(values: ArrayLike, span: Span) -> Estimate:
    scores = np.asarray(values, dtype=float)
    if lacking := too_few(len(scores)):
        return lacking
    if span == SHARE:
        return Estimate(len(scores), float(scores.mean()), *wilson_interval(scores))
    if _is_constant(scores):
        return Estimate(len(scores), float(scores[0]), problem=ALL_ALIKE)
    return with_interval(len(scores), scores.mean(), sqrt(scores.var(ddof=1) / len(scores)), len(scores) - 1, span)


def difference_of(first: ArrayLike, second: ArrayLike, span: Span) -> Estimate:
    """Welch's interval. Shares first get one more reader at each end, after Agresti and Caffo."""
    groups = [np.asarray(values, dtype=float) for values in (first, second)]
    readers = sum(map(len, groups))
    if too_few(min(map(len, groups))):
        return Estimate(readers, problem=f"too few readers: each style needs {FEWEST_READERS}")
    gap = float(groups[0].mean() - groups[1].mean())
    if span == SHARE:
        groups = [np.append(group, span) for group in groups]
    elif any(map(_is_constant, groups)):
        return Estimate(readers, gap, problem="no interval: all readers of a style gave the same")
    variances = [group.var(ddof=1) / len(group) for group in groups]
    freedom = sum(variances) ** 2 / sum(v**2 / (len(group) - 1) for v, group in zip(variances, groups, strict=True))
    centre, error, width = groups[0].mean() - groups[1].mean(), sqrt(sum(variances)), span[1] - span[0]
    found = with_interval(readers, centre, error, freedom, (-width, width))
    return Estimate(readers, gap, found.low, found.high, p_value=float(2 * stdtr(freedom, -abs(centre) / error)))


def with_interval(readers: int, value: float, error: float, freedom: float, span: Span) -> Estimate:
    reach = stdtrit(freedom, 1 - CHANCE / 2) * error
    return Estimate(readers, float(value), float(max(span[0], value - reach)), float(min(span[1], value + reach)))


def too_few(readers: int) -> Estimate | None:
    if readers >= FEWEST_READERS:
        return None
    return Estimate(readers, problem=f"too few readers: {readers} of {FEWEST_READERS}" if readers else "no answers yet")


def beyond_chance(differences: Sequence[Estimate]) -> list[bool]:
    """Holm's procedure: where no style differs, the chance that any is found to stays under 5%."""
    ranked = sorted(found.p_value for found in differences if found.p_value is not None)
    first_miss = next((p for rank, p in enumerate(ranked) if p > CHANCE / (len(ranked) - rank)), 2.0)
    return [found.p_value is not None and found.p_value < first_miss for found in differences]


def _is_constant(scores: np.ndarray) -> bool:
    return bool(np.ptp(scores) < 1e-9)
