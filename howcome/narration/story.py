"""A why-answer's reasons, sorted by their part in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from howcome.core.card import Card
from howcome.core.claims.base import Claim, all_of, the
from howcome.core.claims.decision import Baseline, ConceptReason, Joint, Prediction, Reason, Remainder
from howcome.narration.results import is_near_average

MOSTLY = 0.5


@dataclass(frozen=True)
class Point:
    """What is told as one reason: a column, or several under one name."""

    reasons: tuple[Reason, ...]
    effect: float
    name: str | None = None


@dataclass(frozen=True)
class Story:
    """A why-answer's claims, sorted by their part in it."""

    prediction: Prediction
    baseline: Baseline
    direction: int
    reasons: list[Reason]
    rest: float
    """The effect of those that are not said."""

    @property
    def supporting(self) -> list[Reason]:
        return [reason for reason in self.reasons if reason.said and reason.effect * self.direction > 0]

    @property
    def opposing(self) -> list[Reason]:
        return [reason for reason in self.reasons if reason.said and reason.effect * self.direction < 0]

    @property
    def main(self) -> list[Reason]:
        """The largest reason for the result, with the next if the two can't be told apart."""
        return self.supporting[:1] + [reason for reason in self.supporting[1:2] if reason.ties_with_main]

    @property
    def by_default(self) -> bool:
        """Whether the case got its class despite its details, because the model leans that way to begin with."""
        return (
            self.prediction.label is not None
            and not self.baseline.against
            and sum(reason.effect for reason in self.reasons) < 0
        )

    @property
    def has_a_large_rest(self) -> bool:
        """Whether the reasons that are told would not seem to add up without the others."""
        whole = abs(sum(reason.effect for reason in self.reasons))
        main = abs(self.supporting[0].effect) if self.supporting else inf
        # A class's reasons have no sizes to add up.
        return abs(self.rest) > max(whole / 2, main if self.prediction.label else main / 2)

    def is_outweighed(self, effect: float) -> bool:
        """Whether a reason on the other side is larger, or an estimate is too near the average to have a side."""
        return self.is_level(effect) or any(abs(reason.effect) > abs(effect) for reason in self.opposing)

    def is_level(self, effect: float) -> bool:
        return self.prediction.label is None and is_near_average(self.prediction.amount, self.baseline.amount, effect)

    def dominates(self, effect: float) -> bool:
        """Whether it is most of all that speaks for the result."""
        total = sum(abs(reason.effect) for reason in self.reasons if reason.effect * self.direction > 0)
        return abs(effect) >= MOSTLY * total

    def points(self, claims: Sequence[Claim], card: Card) -> tuple[list[Point], list[Point]]:
        """Those for the result and those against it, by concept where the claims have any."""
        said = {card.owner[reason.feature]: reason for reason in self.reasons if reason.said}
        groups = [(idea.features, idea.effect, idea.name) for idea in all_of(ConceptReason, claims) if idea.said]
        points = []
        for keys, effect, name in groups or [((key,), reason.effect, None) for key, reason in said.items()]:
            reasons = tuple(said[key] for key in keys)
            points.append(Point(reasons, effect, name or (reasons[0].name if isinstance(reasons[0], Joint) else None)))
        return [p for p in points if p.effect * self.direction > 0], [
            p for p in points if p.effect * self.direction < 0
        ]


def story_in(claims: Sequence[Claim]) -> Story:
    prediction, baseline = the(Prediction, claims), the(Baseline, claims)
    below = prediction.label is None and prediction.amount < baseline.amount
    joined = {key for group in all_of(Joint, claims) for key in group.values}
    told = [reason for reason in all_of(Reason, claims) if isinstance(reason, Joint) or reason.feature not in joined]
    ranked = sorted(told, key=lambda reason: -abs(reason.effect))
    return Story(prediction, baseline, -1 if below else 1, ranked, the(Remainder, claims).effect)
