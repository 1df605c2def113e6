"""Effects as sizes or, where that stays true to the figures, as whole pieces."""

from collections.abc import Sequence
from itertools import permutations

FEWEST_STEPS, MOST_STEPS = 2, 5
"""For the largest effect."""
FURTHEST_OFF = 0.75
"""In pieces."""
SKEW = 1.25
"""How many times larger or smaller than that of two effects the ratio of their counts may be."""
TIED, NEXT_TO_NOTHING = 0.9, 0.2
"""Ratios of two effects: from which they must be told alike, and below which the smaller may get no piece."""
BOTH_SMALL = 0.4
"""Below this, two ratios both say "much smaller"."""
SIZES = ((0.7, "big"), (0.35, "medium"), (0.0, "small"))
"""The least share of the largest effect for each."""


def in_sizes(effects: Sequence[float]) -> list[str]:
    """Each beside the largest, which is the "biggest" unless another ties with it."""
    amounts = [abs(effect) for effect in effects]
    alike = [max(other for other in amounts if TIED * other <= amount) for amount in amounts]
    largest = max(amounts)
    sizes = [next(size for least, size in SIZES if amount >= least * largest) for amount in alike]
    if alike.count(largest) == 1:
        sizes[alike.index(largest)] = "biggest"
    return sizes


def in_steps(effects: Sequence[float]) -> tuple[float, list[int]] | None:
    """What a step is worth, and as few of them as will do."""
    largest = max(map(abs, effects))
    for tenths in range(10 * FEWEST_STEPS, 10 * MOST_STEPS + 1):
        worth = 10 * largest / tenths
        if counts := in_pieces(effects, worth, round(sum(effects) / worth)):
            return worth, counts
    return None


def in_pieces(effects: Sequence[float], worth: float, net: int) -> list[int] | None:
    """Counts that come to `net`. The last effect is that of the untold reasons.

    They take up the rounding, or else the main one does. None if neither leaves the counts fair.
    """
    exact = [effect / worth for effect in effects]
    for taker in (-1, 0):
        counts = [round(amount) for amount in exact]
        counts[taker] += net - sum(counts)
        is_near = abs(counts[taker] - exact[taker]) <= FURTHEST_OFF and counts[taker] * exact[taker] >= 0
        if is_near and all(counts[:-1]) and _keep_proportion([*map(abs, counts)], [*map(abs, exact)]):
            return counts
    return None


def _keep_proportion(counts: Sequence[int], exact: Sequence[float]) -> bool:
    sized = list(zip(counts, exact, strict=True))
    return (
        max(counts) > 1
        and all(count or amount < NEXT_TO_NOTHING * max(exact) for count, amount in sized)
        and all(
            _compare_alike(fewer / count, less / amount) if count else not fewer
            for (count, amount), (fewer, less) in permutations(sized, 2)
            if amount >= less and amount
        )
    )


def _compare_alike(told: float, true: float) -> bool:
    """Each is the ratio of a smaller thing to a larger."""
    if true >= TIED:
        return TIED <= told <= 1
    return told == 0 or (true / SKEW <= told <= min(true * SKEW, 1)) or max(told, true) < BOTH_SMALL
