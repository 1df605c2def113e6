"""Effects as sizes that anyone can picture, and that keep the measured order."""

from collections.abc import Sequence

STEPS = ((0.75, "big"), (0.45, "medium"), (0.18, "small"), (0.0, "tiny"))
"""The least share of a big effect for each size."""
HUGE = 2.5
"""Times the next largest."""
LEAST_SHARE = 0.5
"""The largest effect is told as if it were at least this much of a big one, or all would be alike."""


def sizes(effects: Sequence[float], big: float) -> list[str]:
    """An effect is big only if it is near both the largest and `big`."""
    largest, *others = sorted(map(abs, effects), reverse=True)
    whole = min(max(largest, big), largest / LEAST_SHARE)
    huge = HUGE * max([STEPS[0][0] * big, *others])
    return [
        "huge" if abs(effect) >= huge else next(name for least, name in STEPS if abs(effect) >= least * whole)
        for effect in effects
    ]
