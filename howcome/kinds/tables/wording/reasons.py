"""A table's reasons as claims: by column and by concept."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from howcome.core.audience import Audience, Length
from howcome.core.card import Card
from howcome.core.case import Case
from howcome.core.claims.base import Claim, all_of
from howcome.core.claims.decision import Baseline, ConceptReason, Prediction, Reason, Remainder, output_of
from howcome.core.claims.table import Importance
from howcome.core.evidence import Attribution, Effect
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.evidence.usual import with_usual
from howcome.kinds.tables.model.model import TableModel
from howcome.narration.planner import direction_of, reasons_wanted, select, ties
from howcome.narration.speaker import FIRST_SPECIALIST_LEVEL


def column_reasons(model: TableModel, case: Case, evidence: Attribution, said: Sequence[str]) -> list[Claim]:
    """The prediction, the baseline and a reason for every table column. Those in `said` are marked."""
    tied = ties(evidence.columns, direction_of(evidence))
    reasons: list[Reason] = []
    for effect in evidence.columns:
        reasons += _reasons_for(model, case, effect, said=effect.key in said, tied=effect.key in tied)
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


def beyond_usual(model: TableModel, case: Case, evidence: Attribution, claims: Sequence[Claim]) -> list[Claim]:
    """The claims, in which each amount that is told has been tried against the usual one."""
    amounts = [r for r in all_of(Reason, claims) if r.said and r.effect and r.percentile is not None]
    usual = {r.feature: r.usual for r in amounts if isinstance(r.usual, int | float) and r.value != r.usual}
    if not usual or evidence.against:
        return list(claims)
    scores = dict(zip(usual, with_usual(model, case, usual, evidence.towards), strict=True))
    return [
        replace(claim, beyond_usual=float(evidence.value - scores[claim.feature]))
        if isinstance(claim, Reason) and claim.feature in scores
        else claim
        for claim in claims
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


def concept_reasons(card: Card, evidence: Attribution, audience: Audience) -> list[ConceptReason]:
    """The main reason first, under its concept. Any other is named only where several of its columns counted."""
    direction, columns = direction_of(evidence), {effect.key: effect for effect in evidence.columns}
    main = next((effect for effect in evidence.columns if effect.size * direction > 0), None)
    carried = {effect: keys for effect in evidence.concepts if (keys := _carriers(card, effect, columns))}
    parts = {effect: keys for effect, keys in carried.items() if len(keys) > 1}
    if main:
        lead = _leading_concept(card, evidence, main, carried)
        # What leads is called the biggest reason, so no concept may be told that outweighs it or holds it.
        parts = {
            effect: keys
            for effect, keys in parts.items()
            if effect.size * direction <= abs((lead or main).size) and main.key not in card.concepts[effect.key].columns
        }
        parts |= {lead: carried[lead]} if lead else {}
    grouped = {key for effect in parts for key in card.concepts[effect.key].columns}
    everything = parts | {effect: (key,) for key, effect in columns.items() if key not in grouped}
    ranked = sorted(everything, key=lambda effect: (not main or main.key not in everything[effect], -abs(effect.size)))
    wanted = min(reasons_wanted(audience), 5 if audience.length is Length.LONG else 3)
    said = select(ranked, direction, wanted, wanted if audience.level >= FIRST_SPECIALIST_LEVEL else 1)
    most = 1 if audience.level <= 3 else 2 if audience.level < 13 else 3
    return [
        ConceptReason(
            name=effect.key if effect in parts else None,
            features=everything[effect][:most],
            effect=effect.size,
            standard_error=effect.standard_error,
            said=effect in said,
        )
        for effect in ranked
    ]


def _leading_concept(
    card: Card, evidence: Attribution, main: Effect, carried: Mapping[Effect, tuple[str, ...]]
) -> Effect | None:
    """That of the main reason, unless its other columns cancel so much of it that another reason would be larger."""
    own = next((effect for effect, keys in carried.items() if keys[0] == main.key), None)
    if own is None:
        return None
    sign, members = direction_of(evidence), card.concepts[own.key].columns
    others = [effect.size * sign for effect in evidence.columns if effect.key not in members]
    column, name = card.columns[main.key].name.casefold(), own.key.casefold()
    # A sensitive column is never put behind a softer name.
    adds_nothing = len(carried[own]) == 1 and (name in column or column in name or card.columns[main.key].sensitive)
    return own if own.size * sign >= max([abs(main.size) / 2, *others]) and not adds_nothing else None


def _carriers(card: Card, concept: Effect, columns: Mapping[str, Effect]) -> tuple[str, ...]:
    """The columns of a concept that push its way and count for something, largest first."""
    keys = card.concepts[concept.key].columns if concept.key in card.concepts else ()
    pushing = sorted((columns[key] for key in keys), key=lambda effect: -effect.size * concept.size)
    least = pushing[0].size * concept.size / 4 if pushing else 0
    return tuple(effect.key for effect in pushing if effect.size * concept.size >= least > 0)
