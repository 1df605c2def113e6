"""The few points of a curve that tell its shape."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

LITTLE_CHANCE = 0.02
LITTLE_OF_AN_ESTIMATE = 0.01
TURN = 0.35
"""Of the whole movement, what the way back must be to be told."""
NEARLY_THERE = 0.88
UNEVEN = 0.25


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
    starts: int | None = None
    """Where it sets off, if it first stays level for a good way, or goes the other way."""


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
    near = int((moves >= NEARLY_THERE * moves[end]).argmax())
    is_level = np.abs(moves[near:] - moves[near]).max() <= max(little, (1 - NEARLY_THERE) * moves[end])
    levels_off = bool(not turns and is_level and near < 0.75 * (len(moves) - 1))
    end = near if levels_off else end
    part = [place for place in range(1, end) if 0.3 <= moves[place] / moves[end] <= 0.75][:1]
    setbacks = (np.maximum.accumulate(moves) - moves)[: end + 1 if turns else None]
    uneven = bool(setbacks.max() > max(little, UNEVEN * moves[end]))
    last_level = int(np.flatnonzero(moves[:end] <= little)[-1])
    starts = last_level if last_level >= max(2, end / 2) or moves[:end].min() < -little else None
    return Shape(way, (*part, end), back if turns else None, levels_off, uneven, starts)
