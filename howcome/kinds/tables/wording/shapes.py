"""The few points of a curve that tell its shape."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

LITTLE_CHANCE = 0.02
LITTLE_OF_AN_ESTIMATE = 0.01
TURN = 0.35
"""Of the whole movement, what the way back must be to be told."""
CLEAR_TREND = 0.7
UNEVEN = 0.15
"""Of the whole movement, a setback that the words for a steady rise or fall would hide."""


@dataclass(frozen=True)
class Shape:
    """A run of scores, from its first. The numbers are places in the run."""

    way: int
    """1 where it rises, -1 where it falls, and 0 where it hardly moves."""
    stops: tuple[int, ...] = ()
    """One part of the way, if there is one, and where the movement ends."""
    back: int | None = None
    """How far it then goes the other way."""
    levels_off: bool = False
    uneven: bool = False
    """True where the other fields would not tell it truly."""
    starts: int | None = None
    """Where it sets off, if it first stays level for a good way."""


def little(scores: Sequence[float], *, chances: bool) -> float:
    """A movement that is too small to speak of."""
    return LITTLE_CHANCE if chances else LITTLE_OF_AN_ESTIMATE * float(np.abs(scores).max())


def shape_of(scores: Sequence[float], little: float) -> Shape:
    moves = np.array(scores) - scores[0]
    if np.abs(moves).max() <= little:
        return Shape(0)
    worth = max(little, TURN * np.ptp(moves))
    ends = sorted({int(moves.argmax()), int(moves.argmin())})
    end = next((end for end in ends if abs(moves[end]) >= worth), int(np.abs(moves).argmax()))
    way = int(np.sign(moves[end]))
    moves *= way
    back = end + int(moves[end:].argmin())
    turns = moves[end] - moves[back] >= worth
    legs = [moves[: end + 1], -moves[end : back + 1]] if turns else [moves]
    setback = max(*((np.maximum.accumulate(leg) - leg).max() for leg in legs), np.ptp(moves[back:]) * turns)
    level = min(little, UNEVEN * moves[end])
    near = next(place for place in range(1, len(moves)) if np.ptp(moves[place:]) <= level)
    levels_off = bool(not turns and near < 0.75 * (len(moves) - 1))
    uneven = bool(setback > max(little, UNEVEN * np.ptp(moves)))
    end = near if levels_off else end
    part = [place for place in range(1, end) if 0.3 * moves[end] <= moves[place] <= 0.75 * moves[end]][:1]
    last_level = int((np.abs(moves) > level).argmax()) - 1
    starts = last_level if last_level >= max(2, end / 2) else None
    return Shape(way, (*part, end), back if turns else None, levels_off, uneven, starts)


def trend(scores: Sequence[float]) -> int:
    """1 where they mostly rise, -1 where they mostly fall, and otherwise 0."""
    fit = np.corrcoef(scores, range(len(scores)))[0, 1]
    return int(np.sign(fit)) if abs(fit) >= CLEAR_TREND else 0
