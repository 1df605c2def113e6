"""Effects as sizes that anyone can picture, and that keep the measured order."""

from collections.abc import Sequence

STEPS = ((0.7, "big"), (0.4, "medium"), (0.15, "small"), (0.0, "tiny"))
"""The least share of a big effect for each size."""
BESIDE_THE_MAIN = ((2.0, "much_bigger"), (1.2, "bigger"), (0.8, None), (0.35, "smaller"), (0.0, "much_smaller"))
"""The least multiple of the main effect for each. None is for one that is about as large."""
HUGE = 2.5
"""Times the next largest."""


def sizes(effects: Sequence[float], big: float) -> list[str]:
    """The first is the main one. An effect is big only if it is near both the largest and `big`."""
    main, *others = effects
    largest = max(big, *map(abs, effects))
    first = _step(max(abs(main) / largest, STEPS[-2][0]))
    if abs(main) >= HUGE * max([big * 0.7, *map(abs, others)]):
        first = "huge"
    told = [first]
    for before, effect in zip(effects, others, strict=False):
        beside = next(name for least, name in BESIDE_THE_MAIN if abs(effect / main) >= least)
        # "Smaller" is heard as smaller than the one before, and as a thing of its kind.
        is_compared = beside and (abs(effect) > abs(main) or (before is main and effect * main > 0))
        told.append(first if beside is None else beside if is_compared else _below(first, abs(effect) / largest))
    return told


def _step(share: float) -> str:
    return next(name for least, name in STEPS if share >= least)


def _below(first: str, share: float) -> str:
    """One that is clearly smaller than the main one never has its size."""
    names = [name for _, name in STEPS]
    return names[names.index(first) + 1] if _step(share) == first else _step(share)
