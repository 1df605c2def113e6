"""Columns that mean nothing apart, such as latitude and longitude, are told as one reason."""

from collections.abc import Sequence
from dataclasses import replace
from math import hypot

from howcome.core.card import Card
from howcome.core.case import Case
from howcome.core.claims.base import Claim
from howcome.core.claims.decision import Joint, Reason
from howcome.core.evidence import Attribution, Effect
from howcome.kinds.tables.evidence.attribution import concept_effects


def joined_up(card: Card, evidence: Attribution) -> Attribution:
    """With the effects of each joint group under its first column. The sum is unchanged."""
    if not card.joint:
        return evidence
    effects = {effect.key: effect for effect in evidence.columns}
    for keys in card.joint.values():
        parts = [effects[key] for key in keys]
        effects |= {key: Effect(key, 0.0, 0.0) for key in keys}
        effects[keys[0]] = Effect(keys[0], sum(p.size for p in parts), hypot(*(p.standard_error for p in parts)))
    columns = tuple(sorted(effects.values(), key=lambda effect: -abs(effect.size)))
    return replace(evidence, columns=columns, concepts=concept_effects(card, columns))


def taken_apart(claims: Sequence[Claim], card: Card, case: Case, evidence: Attribution) -> list[Claim]:
    """Claims made from joined-up evidence, with each column's own effect put back, and a claim for each group."""
    reasons = {claim.feature: claim for claim in claims if isinstance(claim, Reason)}
    measured, groups = {effect.key: effect for effect in evidence.columns}, []
    for name, keys in card.joint.items():
        whole = reasons[keys[0]]
        values = {key: case.values[key] for key in keys}
        groups.append(Joint(**vars(replace(whole, percentile=None)), name=name, values=values))
        for key in keys:
            own = measured[key]
            reasons[key] = replace(reasons[key], effect=own.size, standard_error=own.standard_error, said=whole.said)
    others = [claim for claim in claims if not isinstance(claim, Reason)]
    return [*others[:2], *sorted(reasons.values(), key=lambda reason: -abs(reason.effect)), *groups, *others[2:]]


def with_partners(keys: Sequence[str], card: Card) -> tuple[str, ...]:
    return tuple(partner for key in keys for partner in next((g for g in card.joint.values() if key in g), (key,)))
