"""Which setting to offer next, given a belief about the reader."""

import random
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from howcome.core.audience import LOWEST_LEVEL, Length, Style
from howcome.user_profiles.belief import FIT, INDEX, POSITIONS, SETTINGS, Vector
from howcome.user_profiles.feedback import Reaction, Reason, Setting, Signal

Mask = NDArray[np.bool_]

NOTICEABLE = 2
"""The fewest grades by which a change of level can be told."""
NEW_WORDING = 3
"""Up to three neighbouring levels may share their wording."""
LONGEST_LEAP = 4
SHARPNESS = 2
"""The power that the belief is raised to before a draw. A reader gives too few ratings to repay full exploration."""
WORTH_A_CHANGE = 0.06
"""The gain in expected fit for which a setting is changed when the reader hasn't complained."""
WORTH_ASKING = 0.3
"""A setting is settled once the ideal one is expected to fit less than this much better."""

ASKS_FOR: dict[Reaction, tuple[str, int]] = {
    Reason.TOO_HARD: ("level", -1),
    Reason.TOO_SIMPLE: ("level", 1),
    Reason.TOO_LONG: ("length", -1),
    Reason.TOO_SHORT: ("length", 1),
    Reason.OTHER_STYLE: ("style", 0),
    Signal.FAILED_TEST: ("level", -1),
}


@dataclass(frozen=True)
class Move:
    setting: Setting
    probability: float = 1.0


def simpler(level: int) -> int:
    return max(LOWEST_LEVEL, level - (4 if level > 12 else 3 if level > 5 else NOTICEABLE))


def try_another(belief: Vector, allowed: Mask, *, seed: str) -> Move:
    """Thompson sampling: draws the reader's style from the belief, and offers what would then fit them best."""
    by_style = belief[:, None] * (POSITIONS["style"][:, None] == np.arange(len(Style)))
    best = np.where(allowed[:, None], FIT @ by_style, -1).argmax(axis=0)
    weights = by_style.sum(axis=0) ** SHARPNESS
    [drawn] = random.Random(seed).choices(best.tolist(), weights.tolist())
    return Move(SETTINGS[drawn], float(weights[best == drawn].sum() / weights.sum()))


def is_clearly_better(belief: Vector, new: Setting, old: Setting) -> bool:
    return bool((FIT[INDEX[new]] - FIT[INDEX[old]]) @ belief > WORTH_A_CHANGE)


def is_settled(belief: Vector, setting: Setting, *, fixed: Collection[str]) -> bool:
    ideal = FIT[keeps(setting, fixed)].max(axis=0)
    return bool((ideal - FIT[INDEX[setting]]) @ belief < WORTH_ASKING)


def narrowed(allowed: Mask, *wishes: Mask) -> Mask:
    """Grants each wish in turn, unless that would leave nothing."""
    for wish in wishes:
        if (allowed & wish).any():
            allowed = allowed & wish
    return allowed


def keeps(setting: Setting, parts: Collection[str]) -> Mask:
    kept = np.ones(len(SETTINGS), dtype=bool)
    for part in parts:
        kept &= _steps(setting, part) == 0
    return kept


def differs(setting: Setting, parts: Collection[str] = Setting._fields) -> Mask:
    """The settings that a reader could tell from this one by one of `parts`."""
    return np.any([abs(_steps(setting, part)) >= (NOTICEABLE if part == "level" else 1) for part in parts], axis=0)


def rewords(setting: Setting, *, has_styles: bool) -> Mask:
    """The settings that are likeliest to give other words. A change of length may find nothing to add or drop."""
    return (abs(_steps(setting, "level")) >= NEW_WORDING) | (differs(setting, ("style",)) & has_styles)


def near(setting: Setting) -> Mask:
    return abs(_steps(setting, "level")) <= LONGEST_LEAP


def remedies(setting: Setting, reaction: Reaction) -> Mask:
    """The settings that do something about a complaint. Given a reason, they change that part alone."""
    if reaction is Signal.FAILED_TEST:
        return differs(setting, ("style", "level"))
    if reaction not in ASKS_FOR:
        return differs(setting)
    part, _ = ASKS_FOR[reaction]
    return differs(setting, (part,)) & keeps(setting, set(Setting._fields) - {part}) & no_worse(setting, reaction)


def no_worse(setting: Setting, reaction: Reaction) -> Mask:
    """The settings that don't go against the complaint, as a harder one would after "too hard"."""
    part, direction = ASKS_FOR.get(reaction, ("style", 0))
    return _steps(setting, part) * direction >= 0


def hinted(setting: Setting, reaction: Reaction) -> Setting:
    """The one small step that a signal hints at."""
    if reaction is Signal.ASKED_FOR_ANALOGY:
        return setting._replace(style=Style.ANALOGY)
    if reaction is Signal.MORE_DETAIL:
        return setting._replace(length=Length.NORMAL if setting.length is Length.SHORT else Length.LONG)
    return setting._replace(level=max(LOWEST_LEVEL, setting.level - NOTICEABLE))


def _steps(setting: Setting, part: str) -> NDArray[np.intp]:
    return POSITIONS[part] - POSITIONS[part][INDEX[setting]]
