"""Krippendorff's alpha: 1 where raters always agree, and 0 where they agree no more than by chance."""

from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np

Metric = Literal["nominal", "ordinal"]


def alpha(units: Iterable[Sequence[int]], metric: Metric) -> float | None:
    """`units` holds the answers given for each thing rated. None where no two can be compared, or none differ."""
    paired = [answers for answers in units if len(answers) > 1]
    values = sorted({answer for answers in paired for answer in answers})
    if len(values) < 2:
        return None
    counts = np.array([[answers.count(value) for value in values] for answers in paired])
    totals = counts.sum(axis=0)
    midranks = totals.cumsum() - totals / 2
    distance = np.subtract.outer(midranks, midranks) ** 2 if metric == "ordinal" else 1 - np.eye(len(values))
    observed = (((counts @ distance) * counts).sum(axis=1) / (counts.sum(axis=1) - 1)).sum()
    expected = totals @ distance @ totals / (totals.sum() - 1)
    return float(1 - observed / expected)
