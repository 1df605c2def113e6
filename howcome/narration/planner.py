"""Chooses which contributions a reader is told, for every kind of model."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TypeVar

from howcome.core.audience import Audience, Length
from howcome.core.card import Card
from howcome.core.claims.contribution import Contribution
from howcome.core.claims.decision import ConceptReason
from howcome.core.evidence import Attribution, Effect, about_equal
from howcome.narration.speaker import FIRST_UNIVERSITY_LEVEL, LAST_YOUNG_LEVEL

WORTH_SAYING, WORTH_VOLUNTEERING = 0.12, 0.2
"""Of the largest effect. Under the first a reason counts for little, and under the second it is told only if asked."""
WORTH_A_CHILDS_WHILE = 0.5
"""Of the main reason's effect."""
MANY_REASONS = 4

Ranked = TypeVar("Ranked", bound=Contribution)


def reasons_wanted(audience: Audience) -> int:
    """How many reasons for the result to give. One against it comes on top."""
    by_level = next(count for top, count in ((3, 1), (9, 2), (15, 3), (18, 4)) if audience.level <= top)
    return {Length.SHORT: 1, Length.NORMAL: by_level, Length.LONG: by_level + 2}[audience.length]


def ways_wanted(audience: Audience) -> int:
    """How many ways to change the result to offer at once."""
    return 3 if audience.length is Length.LONG else 2 if audience.level >= FIRST_UNIVERSITY_LEVEL else 1


def direction_of(evidence: Attribution) -> int:
    """The sign of an effect that is a reason for the result."""
    return -1 if evidence.towards is None and evidence.value < evidence.baseline else 1


def side_sign(side: str, card: Card, *, towards: str | None, raised: str | None) -> int:
    """The sign of the effects on the class `towards` that help or hurt, or that move the chance of `raised` up or down.

    Where no outcome is good news, "for" is for the result.
    """
    wanted = raised if side in ("up", "down") else card.favourable or towards
    return 1 if (wanted == towards) == (side in ("for", "up")) else -1


def select(effects: Sequence[Effect], direction: int, most: int, most_against: int = 1) -> list[Effect]:
    """The largest for the result, then the largest against it. The main reason is always among them."""
    floor = (WORTH_VOLUNTEERING if most < MANY_REASONS else WORTH_SAYING / 4) * max(
        (abs(effect.size) for effect in effects), default=0
    )
    supporting = [effect for effect in effects if effect.size * direction > 1e-9]
    opposing = [effect for effect in effects if effect.size * direction < -max(floor, 1e-9)]
    most += len(supporting) > 1 and most == 1 and about_equal(*supporting[:2])
    kept = supporting[:1] + [effect for effect in supporting[1:most] if abs(effect.size) >= floor]
    return kept + opposing[:most_against]


def plan(effects: Sequence[Effect], direction: int, audience: Audience, top: int | None = None) -> list[str]:
    """The keys of those to tell, for any kind of model. With `top`, that many for the result, however small."""
    if top:
        return [effect.key for effect in effects if effect.size * direction > 0][:top]
    against = 2 if audience.length is Length.LONG or audience.level > 15 else int(audience.level > 2)
    chosen = select(effects, direction, reasons_wanted(audience), against)
    if against == 1 and audience.level > LAST_YOUNG_LEVEL and audience.length is Length.NORMAL:
        # Where the two largest of all are against the result, the second is not to hide among the rest.
        largest = sorted(effects, key=lambda effect: -abs(effect.size))[:2]
        if largest[1:] and all(effect.size * direction < 0 for effect in largest):
            chosen = select(effects, direction, reasons_wanted(audience) - 1, 2)
    if audience.level <= LAST_YOUNG_LEVEL and audience.length is not Length.LONG:
        least = WORTH_A_CHILDS_WHILE * abs(chosen[0].size) if chosen else 0
        others = sorted((effect for effect in chosen[1:] if abs(effect.size) >= least), key=lambda e: -abs(e.size))
        chosen[1:] = others[:1]
    if audience.level > 15 and audience.length is not Length.SHORT:
        # A specialist gets the largest, whichever side they are on.
        chosen = list(dict.fromkeys([*chosen[:1], *sorted(effects, key=lambda e: -abs(e.size))[: len(chosen)]]))
    return [effect.key for effect in chosen]


def plain_keys(evidence: Attribution, audience: Audience, top: int | None = None) -> list[str]:
    return plan(evidence.columns, direction_of(evidence), audience, top)


def ties(effects: Sequence[Effect], direction: int) -> set[str]:
    """The keys of those for the result that are about equal to the main one."""
    supporting = [effect for effect in effects if effect.size * direction > 0]
    return {effect.key for effect in supporting[1:] if about_equal(supporting[0], effect)}


def marked(ranked: Sequence[Ranked], audience: Audience, *, direction: int = 1, top: int | None = None) -> list[Ranked]:
    """Contributions, largest first, with those that `plan` picks marked as said."""
    effects = _by_place(ranked)
    return _flagged(ranked, plan(effects, direction, audience, top), ties(effects, direction))


def with_said(ranked: Sequence[Ranked], features: Collection[str], direction: int = 1) -> list[Ranked]:
    """The same, where the question names those to tell."""
    said = [str(place) for place, one in enumerate(ranked) if one.feature in features]
    return _flagged(ranked, said, ties(_by_place(ranked), direction))


def are_about_equal(one: Contribution | ConceptReason, other: Contribution | ConceptReason) -> bool:
    return about_equal(*_by_place((one, other)))


def _by_place(ranked: Sequence[Contribution | ConceptReason]) -> list[Effect]:
    """A text may have the same words twice."""
    return [Effect(str(place), one.effect, one.standard_error) for place, one in enumerate(ranked)]


def _flagged(ranked: Sequence[Ranked], said: Collection[str], tied: Collection[str]) -> list[Ranked]:
    return [replace(one, said=str(at) in said, ties_with_main=str(at) in tied) for at, one in enumerate(ranked)]
