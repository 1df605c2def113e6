"""Chooses which of the measured reasons a reader is told."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from howcome.core.audience import Audience, Length
from howcome.core.card import Card
from howcome.core.case import Case
from howcome.core.claims.base import Claim, all_of, the
from howcome.core.claims.decision import Baseline, ConceptReason, Joint, Prediction, Reason, Remainder, output_of
from howcome.core.claims.table import Importance
from howcome.core.evidence import Attribution, Effect
from howcome.explainers.attribution import about_equal
from howcome.explainers.summaries import summaries
from howcome.models.table import TableModel
from howcome.narration.speaker import FIRST_UNIVERSITY_LEVEL

WORTH_SAYING = 0.12
"""Of the largest effect. A reason that is smaller than this is left out, unless the reader wants many."""
MANY_REASONS = 4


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


def select(effects: Sequence[Effect], direction: int, most: int, most_against: int = 1) -> list[Effect]:
    """The largest for the result, then the largest against it. The main reason is always among them."""
    floor = (WORTH_SAYING if most < MANY_REASONS else WORTH_SAYING / 4) * max(
        (abs(effect.size) for effect in effects), default=0
    )
    supporting = [effect for effect in effects if effect.size * direction > 1e-9]
    opposing = [effect for effect in effects if effect.size * direction < -max(floor, 1e-9)]
    most += len(supporting) > 1 and most == 1 and about_equal(*supporting[:2])
    kept = supporting[:1] + [effect for effect in supporting[1:most] if abs(effect.size) >= floor]
    return kept + opposing[:most_against]


def column_reasons(model: TableModel, case: Case, evidence: Attribution, said: Sequence[str]) -> list[Claim]:
    """The prediction, the baseline and a reason for every table column. Those in `said` are marked."""
    direction = direction_of(evidence)
    main = next((effect for effect in evidence.columns if effect.size * direction > 0), None)
    reasons: list[Reason] = []
    for effect in evidence.columns:
        tied = main is not None and effect is not main and effect.size * direction > 0 and about_equal(main, effect)
        reasons += _reasons_for(model, case, effect, said=effect.key in said, tied=tied)
    unsaid = [effect for effect in evidence.columns if effect.key not in said]
    baseline = Baseline(label=evidence.towards, probability=evidence.baseline, against=evidence.against)
    if evidence.towards is None:
        baseline = Baseline(value=evidence.baseline)
    return [
        Prediction(case=case.id, threshold=model.card.threshold, **output_of(evidence.result)),
        baseline,
        *sorted(reasons, key=lambda reason: -abs(reason.effect)),
        Remainder(count=len(unsaid), effect=sum(effect.size for effect in unsaid)),
    ]


def _reasons_for(model: TableModel, case: Case, effect: Effect, *, said: bool, tied: bool) -> list[Reason]:
    card, summary = model.card, summaries(model)[effect.key]
    value = card.value_of(effect.key, case.values)
    reason = Reason(
        feature=effect.key,
        value=value,
        usual=summary.usual,
        effect=effect.size,
        said=said,
        standard_error=effect.standard_error,
        usual_share=summary.usual_share,
        percentile=summary.percentile(value),
        seen_before=card.columns[effect.key].kind not in ("category", "yes_no") or summary.has_seen(value),
        ties_with_main=tied,
    )
    if card.columns[effect.key].kind != "one_hot":
        return [reason]
    carrier, silent = value or card.sources[effect.key][0], replace(reason, effect=0.0, said=False, standard_error=0.0)
    return [
        replace(
            reason if source == carrier else silent,
            feature=source,
            value=case.values[source],
            usual=int(source == summary.usual),
        )
        for source in card.sources[effect.key]
    ]


def ranked_columns(effects: Sequence[Effect], said: Sequence[str]) -> list[Importance]:
    """For effects over many rows, largest first. Those in `said` are marked."""
    return [
        Importance(feature=effect.key, effect=effect.size, rank=rank, out_of=len(effects), said=effect.key in said)
        for rank, effect in enumerate(effects, start=1)
    ]


def plain_keys(evidence: Attribution, audience: Audience) -> list[str]:
    against = 2 if audience.length is Length.LONG or audience.level > 15 else int(audience.level > 2)
    return [
        effect.key for effect in select(evidence.columns, direction_of(evidence), reasons_wanted(audience), against)
    ]


def concept_reasons(card: Card, evidence: Attribution, audience: Audience) -> list[ConceptReason]:
    """Largest first. A concept is told through its columns that push the way it does, and the main reason always is."""
    direction, sizes = direction_of(evidence), {effect.key: effect.size for effect in evidence.columns}
    grouped = {key for concept in card.concepts.values() for key in concept.columns}
    parts = {effect: card.concepts[effect.key].columns for effect in evidence.concepts if effect.key in card.concepts}
    alone = {effect: (effect.key,) for effect in evidence.columns if effect.key not in grouped}
    main = next((effect for effect in evidence.columns if effect.size * direction > 0), None)
    for effect, keys in list(parts.items()):
        # Where the others in its concept cancel part of the main reason, a lesser one could pass for it.
        outdone = any(other.size * direction > effect.size * direction for other in parts | alone)
        if main and main.key in keys and effect.size * direction < abs(main.size) * (1 if outdone else 0.5):
            del parts[effect]
            alone |= {column: (column.key,) for column in evidence.columns if column.key in keys}
    everything = parts | alone
    ranked = sorted(everything, key=lambda effect: -abs(effect.size))
    said = select(ranked, direction, min(reasons_wanted(audience), 5 if audience.length is Length.LONG else 3))
    said += [effect for effect in ranked if main and main.key in everything[effect]]
    most = 1 if audience.level <= 5 else 2 if audience.level < 13 else 3
    claims = []
    for effect in ranked:
        pushing = sorted(everything[effect], key=lambda key: -sizes[key] * effect.size)
        leading = [key for key in pushing if sizes[key] * effect.size >= sizes[pushing[0]] * effect.size / 4]
        claims.append(
            ConceptReason(
                name=effect.key if effect in parts else None,
                features=tuple(leading[: most if said and effect == said[0] else max(1, most - 1)]),
                effect=effect.size,
                standard_error=effect.standard_error,
                said=effect in said,
            )
        )
    return claims


@dataclass(frozen=True)
class Story:
    """A why-answer's claims, sorted by their part in it."""

    prediction: Prediction
    baseline: Baseline
    direction: int
    reasons: list[Reason]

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
    def main_dominates(self) -> bool:
        total = sum(abs(reason.effect) for reason in self.reasons if reason.effect * self.direction > 0)
        return abs(self.supporting[0].effect) >= 0.4 * total


def story_in(claims: Sequence[Claim]) -> Story:
    prediction, baseline = the(Prediction, claims), the(Baseline, claims)
    below = prediction.label is None and prediction.amount < baseline.amount
    joined = {key for group in all_of(Joint, claims) for key in group.values}
    told = [reason for reason in all_of(Reason, claims) if isinstance(reason, Joint) or reason.feature not in joined]
    return Story(prediction, baseline, -1 if below else 1, sorted(told, key=lambda reason: -abs(reason.effect)))
