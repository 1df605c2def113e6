"""Which of the six relations holds between a concept and an outcome."""

import math

import numpy as np

from howcome.core.relation import Relation

Z = 1.96
FEWEST_ROWS = 10
CLEAR_GAP = 0.15


def relation_between(with_concept: np.ndarray, without: np.ndarray) -> Relation:
    """From whether the outcome held, row by row. A relation is named only where the 95% intervals bear it out."""
    (low, high), (others_low, others_high) = wilson_interval(with_concept), wilson_interval(without)
    rate = with_concept.mean()
    if low > without.mean() and low > 0.5 and rate >= 0.6:
        return Relation.DEFINITE_SIGN if low >= 0.9 and rate >= 0.98 else Relation.TYPICALLY_ASSOCIATED
    if high < others_low and high < 0.3 and rate < without.mean() / 2:
        return Relation.CONTRADICTS if high <= 0.1 and rate <= 0.02 else Relation.SELDOM_FOUND
    if max(high - others_low, others_high - low) < CLEAR_GAP and abs(rate - without.mean()) < 0.03:
        return Relation.IRRELEVANT
    return Relation.INSUFFICIENT


def wilson_interval(hits: np.ndarray) -> tuple[float, float]:
    count, rate = len(hits), float(hits.mean())
    centre = (rate + Z**2 / (2 * count)) / (1 + Z**2 / count)
    half = Z * math.sqrt(rate * (1 - rate) / count + Z**2 / (4 * count**2)) / (1 + Z**2 / count)
    return max(0.0, centre - half), min(1.0, centre + half)
