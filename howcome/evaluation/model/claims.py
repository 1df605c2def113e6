"""Checks an answer's claims against the model itself."""

from collections.abc import Iterator, Sequence
from math import hypot, isclose

import pandas as pd

from howcome.core.answer import Answer
from howcome.core.case import Cell
from howcome.core.claims.base import all_of, first_of
from howcome.core.claims.decision import (
    Aim,
    Baseline,
    Before,
    ConceptReason,
    Joint,
    Output,
    Prediction,
    Reason,
    Recourse,
    Supposed,
)
from howcome.evaluation.model.battery import Exchange, Finding
from howcome.evaluation.model.reference import Effects, Reference
from howcome.kinds.tables.evidence.grids import tied_to
from howcome.kinds.tables.evidence.operands import COMPARE

TOLERANCE = 0.005
"""In probability, or for a regressor in standard deviations of its predictions."""
ERRORS_APART = 4
"""A run makes some thousand comparisons, and none should fail by chance."""
NOTICEABLE = 0.1
"""Of the largest effect."""
NEARLY_AS_LARGE = 0.7


def check_claims(exchange: Exchange, reference: Reference) -> Iterator[Finding]:
    probe, claims = exchange.probe, exchange.answer.claims
    if probe.case is None:
        return
    yield Finding("results", exchange, next(_result_faults(exchange, probe.case, reference), None))
    for way in all_of(Recourse, claims):
        yield Finding("advice", exchange, next(_advice_faults(way, exchange, probe.case, reference), None))
    if probe.kind != "why":
        return
    reasons, truth = columns_in(exchange.answer), reference.effects(probe.case)
    yield Finding("values", exchange, next(_value_faults(reasons, probe.case, reference), None))
    yield Finding("sums", exchange, next(_sum_faults(exchange, reference), None))
    yield Finding("effects", exchange, next(_effect_faults(exchange, truth, reference), None))
    said = {reference.card.owner[reason.feature] for reason in reasons if reason.said}
    main = outdone_by(said, truth_as_told(exchange, reference), direction_of(probe.case, reference))
    yield Finding("main reason", exchange, main and f"The main reason, {main}, is not said.")


def columns_in(answer: Answer) -> list[Reason]:
    """The reason for each of the table's columns, without those that only sum up others."""
    return [reason for reason in all_of(Reason, answer.claims) if not isinstance(reason, Joint)]


def truth_as_told(exchange: Exchange, reference: Reference) -> Effects:
    groups = (group.values for group in all_of(Joint, exchange.answer.claims))
    return reference.effects(str(exchange.probe.case)).joined(groups)


def direction_of(case: str, reference: Reference) -> int:
    """The sign of a reason for the result: negative only for an estimate that is below the average."""
    label, output = reference.run(case)
    return -1 if label is None and output[0] < reference.table_outputs.mean() else 1


def outdone_by(keys: set[str], truth: Effects, direction: int) -> str | None:
    """The model's main reason, where it is clearly larger than each of `keys`."""
    main = max(truth.sizes, key=lambda key: direction * truth.sizes[key])
    bar = NEARLY_AS_LARGE * (direction * truth.sizes[main] - ERRORS_APART * truth.errors[main])
    best = max((direction * truth.sizes[key] + truth.errors[key] for key in keys), default=0)
    return main if bar > max(best, NOTICEABLE * truth.largest) else None


def is_clear(key: str, truth: Effects) -> bool:
    return abs(truth.sizes[key]) > max(ERRORS_APART * truth.errors[key], NOTICEABLE * truth.largest)


def _slack(reference: Reference) -> float:
    return TOLERANCE * (1 if reference.model.classes else float(reference.table_outputs.std())) + 1e-9


def _differences(claim: Output, case: str, changes: dict[str, Cell], reference: Reference) -> Iterator[str]:
    label, output = reference.run(case, changes)
    real = float(output[reference.position(label)])
    if claim.label != label or abs(claim.amount - real) > _slack(reference):
        told, given = (
            f"{name or ''} {size:.4g}".strip() for name, size in ((claim.label, claim.amount), (label, real))
        )
        yield f"Its {claim.kind} is {told}, but the model gives {given}."


def _result_faults(exchange: Exchange, case: str, reference: Reference) -> Iterator[str]:
    claims, asked = exchange.answer.claims, dict(filter(None, [exchange.probe.change]))
    supposed = dict(found.changes) if (found := first_of(Supposed, claims)) else {}
    card = reference.card
    following = {key for name in asked for key in tied_to(card, card.owner[name])}
    if {name: value for name, value in supposed.items() if card.owner[name] not in following} != asked:
        yield f"It was asked to suppose {asked}, and supposed {supposed}."
    if (prediction := first_of(Prediction, claims)) is None or prediction.case != case:
        yield "It gives no result for the case that was asked about."
        return
    yield from _differences(prediction, case, supposed | asked, reference)
    for before in all_of(Before, claims):
        yield from _differences(before, case, {}, reference)


def _advice_faults(way: Recourse, exchange: Exchange, case: str, reference: Reference) -> Iterator[str]:
    yield from _differences(way, case, dict(way.changes), reference)
    aim, (label, output) = first_of(Aim, exchange.answer.claims), reference.run(case, way.changes)
    if aim and aim.goal:
        reached = COMPARE[aim.goal.comparison](output[0], aim.goal.value)
    else:
        reached = label == aim.label if aim and aim.label else label != reference.run(case)[0]
    if not reached:
        yield f"Following the advice {dict(way.changes)} doesn't bring the result aimed for."
    for name, new in way.changes.items():
        rule, old = reference.card.columns[reference.card.owner[name]].change, reference.model.table.at[case, name]
        if rule == "never" or (rule == "up" and new < old) or (rule == "down" and new > old):
            yield f'It advises {name} = {new}, against the card\'s "change: {rule}".'


def _value_faults(reasons: Sequence[Reason], case: str, reference: Reference) -> Iterator[str]:
    table = reference.model.table
    if sorted(reason.feature for reason in reasons) != sorted(table.columns):
        yield "Its reasons are not the table's own columns."
        return
    for reason in reasons:
        if not _is_same(reason.value, cell := table.at[case, reason.feature]):
            yield f"{reason.feature} is {cell}, not {reason.value}."


def _is_same(told: Cell, cell: object) -> bool:
    if pd.isna(cell) or told is None:
        return told is None and bool(pd.isna(cell))
    if isinstance(cell, pd.Timestamp):
        return bool(pd.Timestamp(told) == cell)
    return told == str(cell) if isinstance(told, str) else isclose(told, cell, rel_tol=1e-6)  # type: ignore[arg-type]


def _sum_faults(exchange: Exchange, reference: Reference) -> Iterator[str]:
    claims = exchange.answer.claims
    baseline, prediction = first_of(Baseline, claims), first_of(Prediction, claims)
    if baseline is None or prediction is None:
        yield "It has no baseline or no prediction."
        return
    average = float(reference.table_outputs[:, reference.position(baseline.label)].mean())
    if abs(baseline.amount - average) > _slack(reference):
        yield f"Its baseline is {baseline.amount:.4g}, but the model averages {average:.4g}."
    total = baseline.amount + sum(reason.effect for reason in columns_in(exchange.answer))
    if abs(total - prediction.amount) > _slack(reference):
        yield f"Baseline and effects add up to {total:.4g}, not {prediction.amount:.4g}."


def _effect_faults(exchange: Exchange, truth: Effects, reference: Reference) -> Iterator[str]:
    claims, card = exchange.answer.claims, reference.card
    told, errors = dict.fromkeys(truth.sizes, 0.0), dict.fromkeys(truth.sizes, 0.0)
    for reason in columns_in(exchange.answer):
        told[card.owner[reason.feature]] += reason.effect
        errors[card.owner[reason.feature]] += reason.standard_error
    for key, size in truth.sizes.items():
        noise = ERRORS_APART * hypot(truth.errors[key], errors[key]) + NOTICEABLE * truth.largest + _slack(reference)
        if abs(told[key] - size) > noise or (is_clear(key, truth) and told[key] * size <= 0):
            fault = "the wrong sign" if told[key] * size < 0 else "the wrong size"
            yield f"The effect of {key} has {fault}: it is told as {told[key]:+.3g}, and measures {size:+.3g}."
    sums = [(group.name, group.effect, tuple(group.values)) for group in all_of(Joint, claims)]
    sums += [(c.name, c.effect, card.concepts[c.name].columns) for c in all_of(ConceptReason, claims) if c.name]
    for name, effect, keys in sums:
        if abs(effect - (total := sum(told[key] for key in keys))) > _slack(reference):
            yield f"The effect of {name} is told as {effect:+.3g}, but its columns add up to {total:+.3g}."
