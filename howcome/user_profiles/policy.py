"""How a piece of feedback moves a reader's setting. Nothing moves between one piece and the next."""

import random
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from howcome.core.audience import LOWEST_LEVEL, Length
from howcome.user_profiles.belief import FIT, INDEX, LENGTH, LEVEL, SETTINGS, STYLE, Vector
from howcome.user_profiles.feedback import Reaction, Reason, Setting

Mask = NDArray[np.bool_]

NOTICEABLE = 2
"""The fewest grades by which a change of level alone can be told."""
LONGEST_LEAP = 5
SHARPNESS = 3
WORTH_A_CHANGE = 0.06
"""The gain in expected fit for which a setting is changed when the reader hasn't complained."""
WORTH_ASKING = 0.2
"""A setting is settled once the ideal one is expected to fit less than this much better."""

POSITION = {"level": LEVEL, "style": STYLE, "length": LENGTH}


@dataclass(frozen=True)
class Move:
    setting: Setting
    probability: float = 1.0


def simpler(setting: Setting) -> Setting:
    if setting.level == LOWEST_LEVEL:
        return setting._replace(length=Length.SHORT)
    step = 4 if setting.level > 12 else 3 if setting.level > 5 else NOTICEABLE
    return setting._replace(level=max(LOWEST_LEVEL, setting.level - step))


def try_another(
    belief: Vector, rejected: Setting, reaction: Reaction, *, current: Setting, fixed: Collection[str], seed: str
) -> Move:
    """Thompson sampling among the settings that the reader could tell from the one they rejected."""
    allowed = _differs(rejected) & _keeps(current, fixed)
    if not allowed.any():
        allowed = _differs(rejected) & _keeps(current, set(fixed) - {"length"})
    for wish in (_remedies(rejected, reaction), _near(rejected)):
        if (allowed & wish).any():
            allowed &= wish
    chances = _chances(belief, allowed)
    [drawn] = random.Random(seed).choices(range(len(SETTINGS)), chances.tolist())
    return Move(SETTINGS[drawn], float(chances[drawn]))


def improve(belief: Vector, current: Setting, *, fixed: Collection[str]) -> Move:
    """The best change of one part, if it is clearly better. No guessing: the reader hasn't asked for a change."""
    one_part = sum(position != position[INDEX[current]] for position in POSITION.values()) == 1
    expected = FIT @ belief
    gains = np.where(_keeps(current, fixed) & _near(current) & one_part, expected - expected[INDEX[current]], 0)
    return Move(SETTINGS[gains.argmax()] if gains.max() > WORTH_A_CHANGE else current)


def is_settled(belief: Vector, setting: Setting, *, fixed: Collection[str]) -> bool:
    ideal = FIT[_keeps(setting, fixed)].max(axis=0)
    return bool((ideal - FIT[INDEX[setting]]) @ belief < WORTH_ASKING)


def _chances(belief: Vector, allowed: Mask) -> Vector:
    """The chance of each setting, when a reader is drawn from the belief and given the allowed one that fits best."""
    weights = belief**SHARPNESS
    best = np.where(allowed[:, None], FIT + 1e-6 * (FIT @ belief)[:, None], -1).argmax(axis=0)
    return np.bincount(best, weights / weights.sum(), len(SETTINGS))


def _keeps(setting: Setting, parts: Collection[str]) -> Mask:
    kept = np.ones(len(SETTINGS), dtype=bool)
    for part in parts:
        kept &= POSITION[part] == POSITION[part][INDEX[setting]]
    return kept


def _differs(setting: Setting) -> Mask:
    return ~_keeps(setting, ("style", "length")) | (abs(LEVEL - LEVEL[INDEX[setting]]) >= NOTICEABLE)


def _near(setting: Setting) -> Mask:
    return abs(LEVEL - LEVEL[INDEX[setting]]) <= LONGEST_LEAP


def _remedies(setting: Setting, reaction: Reaction) -> Mask:
    """The settings that do something about the reason given, and change nothing else."""
    level, length = LEVEL - LEVEL[INDEX[setting]], LENGTH - LENGTH[INDEX[setting]]
    remedies: dict[Reaction, Mask] = {
        Reason.TOO_HARD: level <= -NOTICEABLE,
        Reason.TOO_SIMPLE: level >= NOTICEABLE,
        Reason.TOO_LONG: length < 0,
        Reason.TOO_SHORT: length > 0,
        Reason.OTHER_STYLE: ~_keeps(setting, ("style",)),
    }
    return remedies.get(reaction, np.ones(len(SETTINGS), dtype=bool))
