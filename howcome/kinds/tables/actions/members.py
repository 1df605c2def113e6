"""Makes coarse whatever an answer about a member's own case holds about the other rows.

A member can choose a case's values, by a what-if or by describing one. So a figure here depends on those values only
through a fixed grid of round ones, and no two answers can be made to differ by one person.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from howcome.core.card import value_key
from howcome.core.case import Cell
from howcome.core.claims.base import Claim, all_of
from howcome.core.claims.decision import Caution, Reason, Relevance, Supposed
from howcome.core.claims.table import Unusual
from howcome.core.question import Condition, Reference
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.evidence.operands import Scored
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.model.model import TableModel
from howcome.user_profiles.access import SMALLEST_GROUP

FAR = 0.5
"""Of the usual range's width, beyond either end of it."""
STEPS = 20
"""Shares go in twentieths."""


def coarsened(claims: Sequence[Claim], context: TableContext) -> Iterator[Claim]:
    is_on_record = not (context.question.changes or context.question.described)
    for claim in claims:
        if isinstance(claim, Reason):
            yield _reason(claim, context.model)
        elif not isinstance(claim, Relevance | Caution):
            yield claim
        elif isinstance(claim, Relevance) and is_on_record and (relevance := _relevance(claim, context)):
            yield relevance
    supposed = {name: value for claim in all_of(Supposed, claims) for name, value in claim.changes.items()}
    described = {change.column: change.value for change in context.question.described}
    yield from _unusual(described | supposed, context.model) if claims else ()


def _unusual(values: Mapping[str, Cell], model: TableModel) -> Iterator[Unusual]:
    """In place of cautions, which start exactly where the most extreme person is."""
    for name, value in values.items():
        summary, column = summaries(model).get(name), model.card.columns.get(name)
        if summary is None or column is None or column.is_missing(value):
            continue
        if summary.span and isinstance(value, int | float):
            (low, high), width = summary.span, summary.span[1] - summary.span[0]
            if not low - FAR * width <= value <= high + FAR * width:
                yield Unusual(feature=name, value=value, span=summary.span)
        elif column.kind in ("category", "yes_no") and value_key(value) not in map(value_key, summary.commonest):
            yield Unusual(feature=name, value=value)


def _coarse(share: float) -> float:
    """Never none or all for what is not."""
    return share if share in (0, 1) else min(max(round(share * STEPS), 0.5), STEPS - 0.5) / STEPS


def _reason(reason: Reason, model: TableModel) -> Reason:
    summary = summaries(model)[model.card.owner[reason.feature]]
    percentile = summary.percentile(summary.rounded(reason.value))
    return replace(
        reason,
        usual=summary.rounded(reason.usual),
        usual_share=_coarse(reason.usual_share),
        percentile=None if percentile is None else _coarse(percentile),
        # Whether a rare value is in the table at all says something of the few who have it.
        seen_before=True,
    )


def _relevance(claim: Relevance, context: TableContext) -> Relevance | None:
    """The ends of its band were other people's values."""
    model, own = context.model, context.case.values
    conditions = tuple(one if one.value == own[one.column] else _rounded(one, model) for one in claim.conditions)
    rows = int(Scored.of(model).meeting((conditions,)).sum())
    if min(rows, len(model.table) - rows) < SMALLEST_GROUP:
        return None
    shares = {name: _coarse(getattr(claim, name)) for name in ("rate", "low", "high", "others_rate")}
    return replace(claim, conditions=conditions, rows=round(claim.rows, -1), **shares)  # type: ignore[arg-type]


def _rounded(condition: Condition, model: TableModel) -> Condition:
    assert not isinstance(condition.value, Reference)
    return condition._replace(value=summaries(model)[model.card.owner[condition.column]].rounded(condition.value))
