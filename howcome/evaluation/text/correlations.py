"""How well each score ranks the explanations as people did."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import atanh, sqrt, tanh
from typing import Any

from scipy.stats import norm, spearmanr

from howcome.core.errors import HowcomeError
from howcome.evaluation.text.item import Item

QUALITIES = ("informativeness", "clarity")
FEWEST_RATINGS = 10
CONFIDENCE = 0.95


@dataclass(frozen=True)
class Correlation:
    measure: str
    quality: str
    texts: int
    spearman: float | None = None
    low: float | None = None
    high: float | None = None
    problem: str | None = None
    """Why there is no figure."""


def correlations(items: Sequence[Item], scores: Sequence[Mapping[str, Any]]) -> list[Correlation]:
    """For every numeric score, and every other number that the items carry, such as a metric worked out elsewhere."""
    qualities = [quality for quality in QUALITIES if any(getattr(item, quality) is not None for item in items)]
    if not qualities:
        raise HowcomeError('There are no ratings to compare with. Give the lines an "informativeness" or "clarity".')
    rows = [{**own, **_extras(item, own)} for item, own in zip(items, scores, strict=True)]
    measures = dict.fromkeys(name for row in rows for name, value in row.items() if _is_number(value))
    found = []
    for measure in measures:
        for quality in qualities:
            pairs = [(row.get(measure), getattr(item, quality)) for row, item in zip(rows, items, strict=True)]
            found.append(_correlation(measure, quality, [pair for pair in pairs if all(map(_is_number, pair))]))
    return found


def _extras(item: Item, scores: Mapping[str, Any]) -> dict[str, Any]:
    return {name: _as_number(value) for name, value in (item.model_extra or {}).items() if name not in scores}


def _as_number(value: object) -> object:
    try:
        return float(value) if isinstance(value, str) else value
    except ValueError:
        return value


def _correlation(measure: str, quality: str, pairs: list[Any]) -> Correlation:
    if len(pairs) < FEWEST_RATINGS:
        return Correlation(measure, quality, len(pairs), problem=f"under {FEWEST_RATINGS} rated texts")
    values, ratings = zip(*pairs, strict=True)
    for name, series in (("ratings", ratings), ("scores", values)):
        if len(set(series)) == 1:
            return Correlation(measure, quality, len(pairs), problem=f"the {name} are all the same")
    rho = float(spearmanr(values, ratings).statistic)
    # Fisher's transform, with Bonett and Wright's standard error for ranks. It is infinite at 1 and -1.
    reach = norm.ppf((1 + CONFIDENCE) / 2) * sqrt((1 + rho**2 / 2) / (len(pairs) - 3))
    nearest = 1 - 6 / (len(pairs) ** 3 - len(pairs))
    centre = atanh(min(max(rho, -nearest), nearest))
    return Correlation(
        measure, quality, len(pairs), rho, min(tanh(centre - reach), rho), max(tanh(centre + reach), rho)
    )


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < float("inf")
