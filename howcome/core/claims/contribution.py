"""What every kind of model gives as a reason."""

from dataclasses import dataclass

from howcome.core.claims.base import Claim
from howcome.core.evidence import Effect


@dataclass(frozen=True, kw_only=True)
class Contribution(Claim):
    """The part that one thing plays in a result: a column, a concept, a finding or a phrase."""

    effect: float
    standard_error: float = 0.0
    said: bool = False

    def as_effect(self, key: str = "") -> Effect:
        return Effect(key, self.effect, self.standard_error)
