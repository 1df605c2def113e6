"""Effects as whole things to count, which add up exactly and keep the measured proportions."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

LOOSEST = 0.35
"""Of an effect, how far its count may be off before a finer unit is tried."""
FEWEST_STEPS, MOST_STEPS = 2, 12
"""For the largest effect on an estimate."""


@dataclass(frozen=True)
class Tally:
    worth: float
    """Of one thing, in the model's output."""
    counts: tuple[int, ...]
    """One for each effect. The last effect is that of all the reasons that are not told."""
    start: int = 0
    whole: int | None = None
    mark: int | None = None
    """What one of two outcomes must pass."""

    @property
    def end(self) -> int:
        return self.start + sum(self.counts)

    def is_true_to(self, effects: Sequence[float]) -> bool:
        """Whether each reason that is told is near its size, and none has more than a larger one."""
        told = [
            (abs(effect) / self.worth, abs(count)) for effect, count in zip(effects[:-1], self.counts, strict=False)
        ]
        counts = [count for _, count in sorted(told)]
        return counts == sorted(counts) and all(abs(count - exact) <= LOOSEST * exact for exact, count in told)

    def order(self) -> tuple[int, ...] | None:
        """The places of the counts, as near to their own order as keeps the running total within the whole."""
        left, total, told = list(range(len(self.counts))), self.start, []
        while left:
            place = next((at for at in left if not self.whole or 0 <= total + self.counts[at] <= self.whole), None)
            if place is None:
                return None
            left.remove(place)
            told.append(place)
            total += self.counts[place]
        return tuple(told)


def out_of(whole: int, start: float, effects: Sequence[float], line: float | None, *, wins: bool) -> Tally:
    """For a chance. It ends on its own side of the line, and is never all or nothing out of a hundred."""
    end, mark = round(whole * (start + sum(effects))), None if line is None else round(whole * line)
    end = min(max(end, 1), whole - 1) if whole >= 100 else end
    if mark is not None:
        mark = min(max(mark, 1), whole - 1)
        end = max(end, mark + 1) if wins else min(end, mark - 1)
    first = round(whole * start)
    return Tally(1 / whole, _shared_out([whole * effect for effect in effects], end - first), first, whole, mark)


def in_steps(effects: Sequence[float]) -> Tally:
    """For an estimate: the largest round step that is true to the effects, or else the smallest that can be counted."""
    largest = max(map(abs, effects))
    power = math.floor(math.log10(largest))
    worths = [float(f"{digit}e{exponent}") for exponent in (power, power - 1, power - 2) for digit in (5, 2, 1)]
    tallies = [_counted(effects, worth) for worth in worths if FEWEST_STEPS <= largest / worth <= MOST_STEPS]
    return next((tally for tally in tallies if tally.is_true_to(effects)), tallies[-1])


def in_figures(effects: Sequence[float]) -> Tally:
    """For an estimate that is told in its own amounts, of which the largest has two figures."""
    return _counted(effects, 10.0 ** (math.floor(math.log10(max(map(abs, effects)))) - 1))


def _counted(effects: Sequence[float], worth: float) -> Tally:
    return Tally(worth, _shared_out([effect / worth for effect in effects], round(sum(effects) / worth)))


def _shared_out(exact: Sequence[float], total: int) -> tuple[int, ...]:
    """By largest remainders. No count takes the opposite sign to its effect while another can give way."""
    counts = [round(amount) for amount in exact]
    while gap := total - sum(counts):
        step = 1 if gap > 0 else -1
        costs = [((c + step) * e < 0, abs(c + step - e)) for c, e in zip(counts, exact, strict=True)]
        counts[costs.index(min(costs))] += step
    return tuple(counts)
