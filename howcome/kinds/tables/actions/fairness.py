"""Does the model treat groups differently, and did a sensitive detail count in this case?"""

from collections.abc import Iterator
from functools import partial

import numpy as np

from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.core.claims.base import Claim, all_of
from howcome.core.claims.table import GroupRate
from howcome.core.question import Ask, Scope
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.results import label_asked
from howcome.kinds.tables.actions.scope import (
    Rows,
    TableContext,
    is_about_rows,
    prediction_of,
    rows_in_view,
    supposed_case,
)
from howcome.kinds.tables.evidence import fairness as measures
from howcome.kinds.tables.evidence.attribution import attribute
from howcome.kinds.tables.evidence.operands import Scored
from howcome.kinds.tables.evidence.parts import split
from howcome.kinds.tables.wording import fairness as wording
from howcome.kinds.tables.wording.reasons import column_reasons
from howcome.narration import buttons

MOST_STAND_INS = 3
MOST_OFFERED = 4


@action("fairness", uses="case where by scopes threshold")
def fairness(ask: Ask, context: TableContext) -> Reply:
    card = context.card
    sensitive = [key for key, column in card.all_columns.items() if column.sensitive and column.kind != "text"]
    if not is_about_rows(context):
        if ask.threshold:
            raise BadQuestion("threshold", "A threshold doesn't change what counted for one case. Leave it out.")
        named = [*ask.by, *(one.column for scope in ask.scopes for group in scope.where for one in group)]
        return _of_a_case([card.owner.get(name, name) for name in named] or sensitive, context)
    context.viewer.require_all(card.name)
    if any(scope.changes for scope in ask.scopes):
        raise BadQuestion("scopes", "Fairness is measured among groups as they are. Leave the what-if out.")
    if not (ask.by or ask.scopes or sensitive):
        return Reply(wording.nothing_sensitive, follow_ups=(buttons.OVERALL,))
    rows = rows_in_view(context, ask)
    if ask.by or ask.scopes:
        scopes = (*ask.scopes, Scope(rest=True)) if len(ask.scopes) == 1 else ask.scopes
        by = tuple(dict.fromkeys(card.owner.get(name, name) for name in ask.by))
        claims = list(_compared(rows, ask, by, scopes))
        empty = [part.part for part in rows.parts(scopes=scopes) if not len(part)]
        if empty:
            raise BadQuestion("scopes", wording.no_such_group(empty[0], context.speaker))
        return Reply(wording.among_groups, [rows.claim, *claims], (buttons.SCORE, buttons.OVERALL))
    claims = [claim for key in sensitive for claim in _compared(rows, ask, (key,), ())]
    scope = {"where": context.question.where, "everyone": not context.question.where}
    offered = [
        buttons.asking(wording.offer(key, context.speaker), Ask("fairness", by=(key,)), **scope) for key in sensitive
    ]
    is_one = len({claim.by for claim in all_of(GroupRate, claims)}) == 1
    return Reply(
        wording.among_groups if is_one else wording.overview,
        [rows.claim, *claims],
        () if is_one else offered[:MOST_OFFERED],
    )


def _compared(rows: Rows, ask: Ask, by: tuple[str, ...], scopes: tuple[Scope, ...]) -> Iterator[Claim]:
    context = rows.context
    parts = [(part.part or Scope(), part.mask) for part in rows.parts(by, scopes)]
    label = label_asked(ask, context) or context.card.favourable
    ratio_of = context.card.favourable or label
    if label is None and context.model.classes:
        label = measures.most_uneven_class(rows.scored, parts)
    yield from measures.group_rates(rows.scored, parts, by, label, ratio_of)
    defining = context.keys_of(tuple(one.column for scope, _ in parts for group in scope.where for one in group))
    yield from measures.stand_ins(context.model, parts, by, defining)[:MOST_STAND_INS]


def _of_a_case(keys: list[str], context: TableContext) -> Reply:
    """Which columns go with a sensitive one is a fact about the whole table, and names no value."""
    model, (case, setting) = context.model, supposed_case(context)
    keys = [key for key in dict.fromkeys(keys) if key in context.card.all_columns]
    evidence, everyone = attribute(model, case), np.ones(len(model.table), dtype=bool)
    used = [key for key in keys if key in context.card.columns]
    claims = [
        *(column_reasons(model, case, evidence, used) if used else [prediction_of(context, evidence.result)]),
        *setting,
    ]
    for key in keys:
        if key not in used:
            claims += measures.stand_ins(model, split(Scored.of(model), everyone, (key,)), (key,), ())[:MOST_STAND_INS]
    return Reply(
        partial(wording.of_a_case, keys=keys), claims, (buttons.WHY, buttons.CONTEST), remember={"columns": tuple(used)}
    )
