"""The few points of a curve that tell its shape."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

LITTLE_CHANCE = 0.02
LITTLE_OF_AN_ESTIMATE = 0.01
CLEAR_TREND = 0.6
LEVEL, UNEVEN, TURN = 0.1, 0.2, 0.35
"""Of the whole movement: what passes for none, a setback that is worth a word, and one that is a change of course."""
NEAR_A_CHANCE, NEAR_AN_ESTIMATE = 0.03, 0.05
"""How far apart the scores of a level part may be. For an estimate, as a share of it."""
STRETCH = 0.25
"""Of the run's length, a level part that is worth telling."""


@dataclass(frozen=True)
class Shape:
    """A run of scores, from its first."""

    way: int
    """1 where it rises, or does at first, -1 where it falls, and 0 where it has no trend."""
    stops: tuple[int, ...]
    """Two or three places in the run, in order."""
    turns: bool = False
    uneven: bool = False
    waits: bool = False
    """It is level before the first stop."""
    levels_off: bool = False
    """It is level after the last."""


def little(scores: Sequence[float], *, chances: bool) -> float:
    """A movement that is too small to speak of."""
    return LITTLE_CHANCE if chances else LITTLE_OF_AN_ESTIMATE * float(np.abs(scores).max())


def shape_of(values: Sequence[float], scores: Sequence[float], *, chances: bool = True) -> Shape:
    """Of scores that are not all the same."""
    along, heights = (
        np.abs(np.subtract(one, start)) / np.ptp(one) for one, start in ((values, values[0]), (scores, min(scores)))
    )
    first, last = sorted((int(heights.argmin()), int(heights.argmax())))
    way, end = 1 if heights[last] > heights[first] else -1, len(heights) - 1
    if _setback(way * heights) <= UNEVEN:
        start, stop = _last_level(scores, chances), end - _last_level(scores[::-1], chances)
        waits, levels_off = bool(along[start] >= STRETCH), bool(along[stop] <= 1 - STRETCH)
        return Shape(
            way, _with_middle(heights, start * waits, stop if levels_off else end), False, False, waits, levels_off
        )
    for turn, sign in ((int(heights.argmax()), 1), (int(heights.argmin()), -1)):
        legs = sign * heights[: turn + 1], -sign * heights[turn:]
        if all(leg[-1] - leg[0] >= TURN > _setback(leg) for leg in legs):
            return Shape(sign, (0, turn, end), turns=True)
    has_trend = way * np.corrcoef(heights, range(len(heights)))[0, 1] >= CLEAR_TREND or _setback(way * heights) < TURN
    return Shape(way, _with_middle(heights, first, last), uneven=True) if has_trend else Shape(0, (first, last))


def _last_level(scores: Sequence[float], chances: bool) -> int:
    """The last place up to which one figure can stand for them all."""
    near = min(LEVEL * np.ptp(scores), NEAR_A_CHANCE if chances else NEAR_AN_ESTIMATE * abs(scores[0]))
    return int((np.maximum.accumulate(scores) - np.minimum.accumulate(scores) > near).argmax()) - 1


def _setback(heights: np.ndarray) -> float:
    return float((np.maximum.accumulate(heights) - heights).max())


def _with_middle(heights: np.ndarray, start: int, stop: int) -> tuple[int, ...]:
    middle = start + int(np.abs(heights[start : stop + 1] - (heights[start] + heights[stop]) / 2).argmin())
    is_apart = min(abs(heights[middle] - heights[end]) for end in (start, stop)) > UNEVEN
    return (start, middle, stop) if is_apart else (start, stop)
