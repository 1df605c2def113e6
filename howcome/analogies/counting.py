"""Effects in whole pieces that a child can add up or, where no few pieces are true to the figures, as sizes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from math import floor, log10

TOTALS = (10, 20, 100)
FEWEST_STEPS, MOST_STEPS = 2, 6
"""For the largest effect."""
LONGEST_STEP = 0.5
"""In the estimates' standard deviations."""
FURTHEST_OFF = 0.75
"""In pieces."""
SKEW = 1.25
"""How many times larger or smaller than that of two effects the ratio of their counts may be."""
TIED, NEXT_TO_NOTHING = 0.9, 0.2
"""Ratios of two effects: from which they must be told alike, and below which the smaller may get no piece."""
BOTH_SMALL = 0.4
"""Below this, two ratios both say "much smaller"."""
SIZES = ((0.75, "big"), (0.45, "medium"), (0.25, "small"), (0.0, "tiny"))
"""The least share of a big effect for each."""


@dataclass(frozen=True)
class Tally:
    worth: float
    """Of one piece: a probability, or an amount of an estimate."""
    parts: Sequence[int]
    """For each effect, of which the last is that of all the untold reasons. They lead exactly from start to end."""
    total: int | None = None
    starts: Mapping[str, int] = field(default_factory=dict)
    ends: Mapping[str, int] = field(default_factory=dict)
    """By class."""


def in_pieces(
    effects: Sequence[float], before: Mapping[str, float], after: Mapping[str, float], label: str, line: float | None
) -> Tally | None:
    """`effects` take the chance of `label` from `before` to `after`. Of two classes, it must pass the `line`."""
    rival = max(after.keys() - {label}, key=lambda other: (after[other], other))
    for total in TOTALS:
        starts, end = _shares(before, label, total), round(after[label] * total)
        ends = {label: end, rival: total - end if line else min(round(after[rival] * total), total - end)}
        parts = _counts(effects, 1 / total, end - starts[label])
        needed = round(line * total) if line else ends[rival]
        lead, true_lead = end - needed, (after[label] - (line or after[rival])) * total
        shows_the_win = lead > 0 and 1 / SKEW**2 <= true_lead / lead <= SKEW**2 and (needed or not line)
        # No piece at all would say that it can't happen.
        leaves_room = 0 < starts[label] < total and (total > TOTALS[0] or end < total)
        if parts and shows_the_win and leaves_room and (total > TOTALS[0] or all(parts[:-1])):
            return Tally(1 / total, parts, total, starts, ends)
    return None


def in_steps(effects: Sequence[float], spread: float) -> Tally | None:
    """As few as will do, but a far estimate takes more of them. `spread` is the estimates' standard deviation."""
    largest = max(map(abs, effects))
    fewest = min(max(FEWEST_STEPS, largest / (LONGEST_STEP * spread or largest)), MOST_STEPS - 2)
    for tenths in range(round(10 * fewest), 10 * MOST_STEPS + 1):
        worth = 10 * largest / tenths
        if (parts := _counts(effects, worth, round(sum(effects) / worth))) and all(parts[:-1]):
            return Tally(worth, parts)
    return None


def in_figures(effects: Sequence[float], average: float) -> Tally:
    """To the third figure of the estimates, or finer where the smallest reason would lose its size."""
    *told, rest = effects
    end, smallest = average + sum(effects), min(map(abs, told))
    worth = 10.0 ** floor(log10(min(max(abs(average), abs(end), smallest) / 100, smallest / 4)))
    parts = [*(round(effect / worth) for effect in told), 0]
    left = round(end / worth) - round(average / worth) - sum(parts)
    # What is left over only from rounding must not pass for the untold reasons.
    parts[-1 if left * round(rest / worth) > 0 else 0] += left
    return Tally(worth, parts)


def in_sizes(effects: Sequence[float], big: float) -> list[str]:
    """An effect is big only if it is near both the largest and `big`. The largest is at least of medium size."""
    largest = max(map(abs, effects))
    whole = min(max(largest, big), 2 * largest)
    alike = (max(abs(other) for other in effects if TIED * abs(other) <= abs(effect)) for effect in effects)
    return [next(size for least, size in SIZES if effect >= least * whole) for effect in alike]


def _shares(chances: Mapping[str, float], label: str, total: int) -> dict[str, int]:
    """The others are rounded by largest remainder."""
    counts = {other: floor(chance * total) for other, chance in chances.items()} | {
        label: round(chances[label] * total)
    }
    nearest_up = sorted(chances.keys() - {label}, key=lambda other: (counts[other] - chances[other] * total, other))
    return counts | {other: counts[other] + 1 for other in nearest_up[: max(total - sum(counts.values()), 0)]}


def _counts(effects: Sequence[float], worth: float, net: int) -> list[int] | None:
    """The untold reasons take up the rounding, or else the main one. None if neither leaves the counts fair."""
    exact = [effect / worth for effect in effects]
    for taker in (-1, 0):
        counts = [round(amount) for amount in exact]
        counts[taker] += net - sum(counts)
        is_near = abs(counts[taker] - exact[taker]) <= FURTHEST_OFF and counts[taker] * exact[taker] >= 0
        if is_near and counts[0] and _keep_proportion([*map(abs, counts)], [*map(abs, exact)]):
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
