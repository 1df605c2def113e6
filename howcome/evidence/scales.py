"""Scales on which a model may come near to adding up what its columns do."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Scale:
    """Log-odds between `low` and `high`, or with no bounds the values themselves."""

    bounds: tuple[float, float] | None = None

    def of(self, values: np.ndarray) -> np.ndarray:
        if self.bounds is None:
            return values
        shares = self.shares(values)
        return np.log(shares / (1 - shares))

    def shares(self, values: np.ndarray) -> np.ndarray:
        low, high = self.bounds or (0, 1)
        return ((values - low) / (high - low)).clip(1e-12, 1 - 1e-12)

    def slope(self, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        """How much the value moves for each step on this scale, on the way between two values."""
        if self.bounds is None:
            return np.ones(np.broadcast_shapes(one.shape, other.shape))
        steps, share = self.of(one) - self.of(other), self.shares(other)
        apart = np.abs(steps) > 1e-3
        secant = (self.shares(one) - share) / np.where(apart, steps, 1)
        return np.where(apart, secant, share * (1 - share)) * (self.bounds[1] - self.bounds[0])


PLAIN = Scale()


def scales_for(target: np.ndarray) -> list[Scale]:
    """For a weighted sum of outputs. Bounds beyond those of a probability soften the log-odds, as a forest needs."""
    if len(target) == 1:
        return [PLAIN]
    return [PLAIN, *(Scale((min(target.min(), 0) - more, 1 + more)) for more in (0, 1e-4, 0.003, 0.03, 0.3))]
