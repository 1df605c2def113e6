"""A decision in whole pieces that a child can add up: as few as keep it true to the figures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from math import floor, log10

TOTALS = (10, 20, 100)
ROUND_STEPS = (8, 6, 5, 4, 3, 2.5, 2, 1.5, 1)
FEWEST_STEPS, MOST_STEPS = 1.75, 6
"""For the largest effect."""
LONGEST_STEP = 0.5
"""In standard deviations."""
FURTHEST_OFF = 0.65
"""In pieces."""
ALIKE, NEXT_TO_NOTHING = 0.7, 0.3
"""Ratios of two effects: from which they may get the same count, and below which the smaller may get none."""


@dataclass(frozen=True)
class Tally:
    worth: float
    """Of one piece: a probability, or an amount of an estimate."""
    parts: Sequence[int]
    """For each effect. They lead exactly from the start to the end."""
    total: int | None = None
    starts: Mapping[str, int] = field(default_factory=dict)
    ends: Mapping[str, int] = field(default_factory=dict)
    """By class."""


def in_pieces(
    effects: Sequence[float],
    before: Mapping[str, float],
    after: Mapping[str, float],
    label: str,
    line: float | None,
    *,
    few: bool,
) -> Tally:
    """`effects` take the chance of `label` from `before` to `after`, and the last is that of all the untold reasons.

    Of two classes, it must pass the `line`. With `few`, a hundred pieces are kept for what twenty can't show at all.
    """
    rival = max(after.keys() - {label}, key=lambda other: (after[other], other))
    for total in TOTALS:
        starts, end = _shares(before, label, total), round(after[label] * total)
        ends = {label: end, rival: total - end if line else min(round(after[rival] * total), total - end)}
        exact = [effect * total for effect in effects]
        tally = Tally(1 / total, _whole(exact, end - starts[label]), total, starts, ends)
        needed = round(line * total) if line else ends[rival]
        lead, true_lead = end - needed, (after[label] - (line or after[rival])) * total
        # A start with no piece at all would say that it can't happen.
        if lead <= 0 or not 0 < starts[label] < total or not tally.parts[0] or (line and not needed):
            continue
        is_fair = ALIKE <= true_lead / lead <= 1 / ALIKE and _is_fair(tally.parts, exact)
        if (is_fair and end < total and all(tally.parts[:-1])) if total == TOTALS[0] else (is_fair or few):
            break
    return tally


def in_steps(effects: Sequence[float], spread: float) -> Tally:
    """Each step is a round amount, and a far estimate takes more of them. `spread` is their standard deviation."""
    largest = max(map(abs, effects))
    longest = min(largest / FEWEST_STEPS, max(LONGEST_STEP * spread, 2 * largest / MOST_STEPS))
    power = floor(log10(longest))
    worths = [step * 10.0**place for place in (power, power - 1) for step in ROUND_STEPS]

    def tally(worth: float) -> Tally:
        return Tally(worth, _whole([effect / worth for effect in effects], round(sum(effects) / worth)))

    def merit(tally: Tally) -> tuple[bool, ...]:
        exact = [effect / tally.worth for effect in effects]
        ends_true = abs(sum(tally.parts) - sum(exact)) <= NEXT_TO_NOTHING
        return bool(tally.parts[0]), _is_fair(tally.parts, exact), all(tally.parts[:-1]), ends_true

    return max((tally(worth) for worth in worths if largest / MOST_STEPS <= worth <= longest), key=merit)


def _shares(chances: Mapping[str, float], label: str, total: int) -> dict[str, int]:
    own, others = round(chances[label] * total), [other for other in chances if other != label]
    return {label: own, **dict(zip(others, _whole([chances[o] * total for o in others], total - own), strict=True))}


def _whole(amounts: Sequence[float], total: int) -> list[int]:
    """Each rounded up or down, by largest remainder, so that they come to `total`."""
    floors = [floor(amount) for amount in amounts]
    nearest_up = sorted(range(len(amounts)), key=lambda at: floors[at] - amounts[at])[: max(total - sum(floors), 0)]
    return [count + (at in nearest_up) for at, count in enumerate(floors)]


def _is_fair(counts: Sequence[int], exact: Sequence[float]) -> bool:
    """Whether the counts keep the effects' order and rough proportions."""
    sized = [(abs(count), abs(amount)) for count, amount in zip(counts, exact, strict=True)]
    most, largest = max(sized)
    return (
        most > 1
        and all(abs(count - amount) <= FURTHEST_OFF for count, amount in sized)
        and all(count or amount < NEXT_TO_NOTHING * largest for count, amount in sized)
        and all(
            count > fewer or (count == fewer and (not count or less >= ALIKE * amount))
            for (count, amount), (fewer, less) in permutations(sized, 2)
            if amount > less
        )
    )
