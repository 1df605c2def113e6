"""Which level, style and length suit a reader best: a posterior over every combination of the three."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from howcome.core.audience import HIGHEST_LEVEL, LOWEST_LEVEL, Length, Style
from howcome.user_profiles.feedback import Feedback, Reaction, Reason, Setting, Signal, Verdict
from howcome.user_profiles.profile import Profile

Vector = NDArray[np.float64]

VALUES: dict[str, list[Any]] = {
    "level": list(range(LOWEST_LEVEL, HIGHEST_LEVEL + 1)),
    "style": list(Style),
    "length": list(Length),
}
SETTINGS = [Setting(*values) for values in product(*VALUES.values())]
"""Both what can be offered and what a reader can be: a reader is the setting that suits them best."""
INDEX = {setting: index for index, setting in enumerate(SETTINGS)}
SHAPE = tuple(map(len, VALUES.values()))
LEVEL, STYLE, LENGTH = np.unravel_index(np.arange(len(SETTINGS)), SHAPE)
POSITIONS = {"level": LEVEL, "style": STYLE, "length": LENGTH}

# The chance that each part does no harm. Rows are what is offered, and columns are readers.
_above = LEVEL[:, None] - LEVEL
_longer = LENGTH[:, None] - LENGTH
NOT_TOO_HARD = np.exp(-0.5 * (_above.clip(min=0) / 2.0) ** 2)
NOT_TOO_SIMPLE = np.exp(-0.5 * (_above.clip(max=0) / 3.5) ** 2)
NOT_TOO_LONG = 0.75 ** _longer.clip(min=0)
NOT_TOO_SHORT = 0.75 ** (-_longer).clip(min=0)
RIGHT_STYLE = np.where(STYLE[:, None] == STYLE, 1.0, 0.55)
FIT = NOT_TOO_HARD * NOT_TOO_SIMPLE * NOT_TOO_LONG * NOT_TOO_SHORT * RIGHT_STYLE

SLIPS = 0.15
"""The share of ratings that are taken to say the opposite of what is so."""
MEMORY = 0.99
"""The weight of a piece of feedback beside the one after it. Readers change."""
WEIGHT_OF_DEFAULT = 10
"""How many other readers it takes to count as much as the configured default."""


def prior(default: Setting, others: Sequence[Profile]) -> Vector:
    """What to expect of a new reader: the default's neighbourhood at first, then what other readers are like."""
    shares = []
    for part, values in VALUES.items():
        stated = [getattr(other.stated, part) for other in others]
        learned = [other.learned.belief[part] for other, said in zip(others, stated, strict=True) if said is None]
        counts = [float(stated.count(value)) for value in values]
        shares.append(WEIGHT_OF_DEFAULT * _around(part, getattr(default, part)) + np.sum([counts, *learned], axis=0))
    return _normalised(np.einsum("i,j,k->ijk", *shares).ravel())


def posterior(expected: Vector, history: Sequence[Feedback]) -> Vector:
    """`history` is newest first."""
    tests = Counter((item.reaction, item.setting.style) for item in history)
    says_simpler = any(item.reaction is Signal.SIMPLER for item in history)
    log = np.log(expected)
    for age, item in enumerate(history):
        likelihood = _likelihoods()[item.reaction][INDEX[item.setting]]
        if item.reaction is Verdict.HELPED:
            # Praise for a style counts only as far as the reader passes tests of what it told them.
            passed, failed = (
                tests[Signal.PASSED_TEST, item.setting.style],
                tests[Signal.FAILED_TEST, item.setting.style],
            )
            earned = (1 + passed) / (1 + passed + failed)
            likelihood = earned * likelihood + (1 - earned) * (1 - likelihood)
        elif item.reaction is Verdict.DID_NOT_HELP and says_simpler:
            # One who says "simpler" when it is too hard mostly means something else by a bare no.
            likelihood = likelihood - 0.7 * _likelihoods()[Reason.TOO_HARD][INDEX[item.setting]]
        log += MEMORY**age * np.log(likelihood)
    return _normalised(np.exp(log - log.max()))


def by_part(belief: Vector) -> Mapping[str, list[float]]:
    return {part: np.bincount(position, belief).round(4).tolist() for part, position in POSITIONS.items()}


def _around(part: str, default: Any) -> Vector:
    if part == "level":
        # A default is set on the easy side, so more readers are above it than below.
        above = np.array(VALUES[part]) - default
        return _normalised(np.exp(-0.5 * (above / np.where(above > 0, 5, 4)) ** 2) + 0.1)
    return _normalised(np.array([2.0 if value == default else 1.0 for value in VALUES[part]]))


@cache
def _likelihoods() -> dict[Reaction, Vector]:
    """How likely each reaction is, by setting and reader. A factor that is the same for all readers is left out."""
    helps = SLIPS + (1 - 2 * SLIPS) * FIT
    too_hard, too_short = 1 - NOT_TOO_HARD, 1 - NOT_TOO_SHORT
    faults = {
        Reason.TOO_HARD: too_hard,
        Reason.TOO_SIMPLE: 1 - NOT_TOO_SIMPLE,
        Reason.TOO_LONG: 1 - NOT_TOO_LONG,
        Reason.TOO_SHORT: too_short,
        Reason.OTHER_STYLE: 1 - RIGHT_STYLE,
    }
    all_faults = sum(faults.values()) + 1e-9
    stray = SLIPS / len(faults)
    understands = 0.15 + 0.75 * NOT_TOO_HARD * RIGHT_STYLE**2
    likes_analogy = np.array([reader.style is Style.ANALOGY for reader in SETTINGS])
    return {
        Verdict.HELPED: helps,
        Verdict.DID_NOT_HELP: 1 - helps,
        **{reason: stray + (1 - 2 * SLIPS) * (1 - FIT) * fault / all_faults for reason, fault in faults.items()},
        Reason.WRONG: np.ones_like(FIT),
        Reason.DISLIKE_OUTCOME: np.ones_like(FIT),
        Signal.SIMPLER: 0.05 + too_hard,
        Signal.MORE_DETAIL: (0.2 + too_short) * (0.5 + NOT_TOO_HARD),
        Signal.ASKED_MEANING: 2 + too_hard,
        Signal.ASKED_AGAIN: 3 - NOT_TOO_HARD * RIGHT_STYLE,
        Signal.ASKED_FOR_ANALOGY: (1 + 1.5 * likes_analogy) * (1 + 0.2 * too_hard),
        Signal.PASSED_TEST: understands,
        Signal.FAILED_TEST: 1 - understands,
    }


def _normalised(weights: Vector) -> Vector:
    return weights / weights.sum()
