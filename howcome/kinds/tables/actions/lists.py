"""Show me this case, these rows, or the ones most like it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.core import question as operand
from howcome.core.answer import Button
from howcome.core.claims.base import Claim, all_of
from howcome.core.claims.decision import Reason
from howcome.core.claims.table import Group, Listing, Row
from howcome.core.question import Ask, Reference, Where
from howcome.kinds.tables.actions.each_group import for_each_group, one_after_another
from howcome.kinds.tables.actions.results import label_asked, predicted_split, prediction, real_result
from howcome.kinds.tables.actions.scope import (
    Rows,
    TableContext,
    is_about_rows,
    prediction_of,
    row_claim,
    rows_in_view,
    supposed_case,
)
from howcome.kinds.tables.evidence.attribution import attribute
from howcome.kinds.tables.evidence.background import result_of
from howcome.kinds.tables.evidence.neighbours import nearest_rows
from howcome.kinds.tables.evidence.operands import OF_THE_TRUTH, Scored
from howcome.kinds.tables.wording import rows as wording
from howcome.kinds.tables.wording.reasons import column_reasons
from howcome.models.cells import as_cell
from howcome.narration import buttons

ROWS_SHOWN = 5
MOST_ROWS_SHOWN = 50
NEIGHBOURS = 20
NEIGHBOURS_SHOWN = COLUMNS_SHOWN = 3
NATURAL_ORDER = {operand.CLOSE: (operand.MARGIN, False), operand.WRONG: (operand.ERROR, True)}
"""The closest calls and the worst mistakes come first."""


@action("show", uses="case where changes about features order descending top skip by scopes")
@for_each_group
def show(ask: Ask, context: TableContext) -> Reply:
    names = list(dict.fromkeys(context.card.owner.get(name, name) for name in (*ask.about, *ask.features)))
    if not is_about_rows(context):
        return _one_case(ask, names, context)
    context.viewer.require_all(context.card.name)
    rows = rows_in_view(context)
    ask = in_natural_order(ask, rows.claim.where)
    claims = listing(rows, ask, names)
    reply = with_list(
        Reply(wording.some_rows, [rows.claim, *claims], _more(ask, rows, claims)), context.card.subject.one
    )
    is_of_the_best = ask.order == operand.ERROR and not (ask.descending or ask.skip)
    if not (is_of_the_best and context.question.text) or len(rows) <= (ask.top or ROWS_SHOWN):
        return reply
    # Words that were read as asking for the smallest errors often ask for the largest.
    worst = Reply(wording.some_rows, [rows.claim, *listing(rows, replace(ask, descending=True), names)])
    return replace(one_after_another([reply, worst]), follow_ups=reply.follow_ups, remember=reply.remember)


def in_natural_order(ask: Ask, where: Where) -> Ask:
    """With the order that the conditions suggest, unless it has one."""
    for name, comparison, value in (one for group in where for one in group):
        if ask.order is None and name in NATURAL_ORDER and (comparison == "=") == bool(value):
            ask = replace(ask, order=NATURAL_ORDER[name][0], descending=NATURAL_ORDER[name][1])
    return ask


def listing(rows: Rows, ask: Ask, names: Sequence[str] = ()) -> list[Claim]:
    """The rows that the ask wants, with the columns that it names and those that vary among what picked them."""
    positions, missing, tied = np.flatnonzero(rows.mask), 0, 0
    end = ask.skip + min(ask.top or ROWS_SHOWN, MOST_ROWS_SHOWN)
    if ask.order:
        values = rows.values(ask.order).set_axis(positions).dropna()
        values = values.sort_values(ascending=not ask.descending, kind="stable")
        missing, positions = len(positions) - len(values), values.index.to_numpy()
        tied = int((values.iloc[end:] == values.iloc[end - 1]).sum()) if len(values) > end else 0
    conditions = [one for group in rows.claim.where for one in group]
    varying = [one.column for one in conditions if one.comparison != "=" or len(rows.claim.where) > 1]
    varying += [one.value.column for one in conditions if isinstance(one.value, Reference) and one.value.column]
    named = [*filter(None, [ask.order]), *names, *varying]
    scored_for = next((name.partition(":")[2] for name in named if name.startswith(f"{operand.SCORE}:")), None)
    classes = rows.context.model.classes
    label = scored_for or (classes[1] if operand.SCORE in named and classes else label_asked(ask, rows.context))
    of_truth = any(name in OF_THE_TRUTH for name in named) or any(one.column == operand.WRONG for one in conditions)
    shown = row_claims(rows, positions[ask.skip : end], named, label, with_truth=of_truth)
    return [Listing(order=ask.order, descending=ask.descending, skipped=ask.skip, missing=missing, tied=tied), *shown]


def row_claims(
    rows: Rows, positions: np.ndarray, names: Sequence[str], label: str | None, *, with_truth: bool = False
) -> list[Row]:
    context, scored, model = rows.context, rows.scored, rows.context.model
    context.viewer.require_all(context.card.name)
    keys = dict.fromkeys(context.card.owner.get(name, name) for name in names)
    wanted = [*keys, operand.CASE, operand.PREDICTED_LABEL, *[operand.TRUE_LABEL] * with_truth]
    cells = {name: list(map(as_cell, scored.values(name).iloc[positions])) for name in wanted}
    claims = []
    for place, position in enumerate(positions):
        row = Row(
            case=str(cells[operand.CASE][place]),
            values={key: cells[key][place] for key in keys if key != operand.CASE},
            predicted=cells[operand.PREDICTED_LABEL][place],
            actual=cells[operand.TRUE_LABEL][place] if with_truth else None,
        )
        if model.classes and model.gives_probabilities:
            told = label or str(row.predicted)
            row = replace(row, label=told, probability=float(scored.outputs[position, model.classes.index(told)]))
        claims.append(row)
    return claims


def with_list(reply: Reply, noun: str = "case") -> Reply:
    """It offers the first row's reasons, and has the conversation remember the order of them all."""
    ids = tuple(row.case for row in all_of(Row, reply.claims))
    follow_ups = (*(buttons.why_case(id, noun) for id in ids[:1]), *reply.follow_ups)
    return replace(reply, follow_ups=follow_ups, remember={"listed": ids} if ids else {})


def _more(ask: Ask, rows: Rows, claims: Sequence[Claim]) -> list[Button]:
    told, question = ask.skip + len(all_of(Row, claims)), rows.context.question
    scope = {"where": question.where, "changes": question.changes, "everyone": not question.where}
    return [buttons.asking("Show more", replace(ask, skip=told), **scope)] if ask.skip < told < len(rows) else []


def _one_case(ask: Ask, names: list[str], context: TableContext) -> Reply:
    model, card = context.model, context.card
    case, setting = supposed_case(context) if context.question.changes else (context.case, [])
    keys = [name for name in names if name in card.all_columns]
    if names and not keys:
        is_of_truth = any(name in OF_THE_TRUTH for name in names)
        return real_result(context) if is_of_truth else prediction(Ask("confidence", outcome=ask.outcome), context)
    if keys and all(key in card.columns and card.columns[key].range for key in keys):
        told = all_of(Reason, column_reasons(model, case, attribute(model, case), keys))
        claims = [*(reason for reason in told if reason.said), *setting]
        return Reply(wording.beside_the_usual, claims, (buttons.WHY,), remember={"columns": tuple(keys)})
    result = [] if keys else [prediction_of(context, result_of(model, case))]
    if not keys:
        keys = list(card.all_columns if context.sees_all and model.has_case(case.id) else card.columns)
        if len(keys) > wording.MOST_LISTED:
            keys = [effect.key for effect in attribute(model, case).columns[: wording.MOST_LISTED]]
    return Reply(wording.one_row, [row_claim(context, case, keys), *result, *setting], (buttons.WHY,))


@action("similar", uses="case changes top")
def similar(ask: Ask, context: TableContext) -> Reply:
    model, (case, setting) = context.model, supposed_case(context)
    if context.question.changes or context.question.described:
        # The neighbours of two made-up cases can be made to differ by one person.
        context.viewer.require_all(context.card.name)
    evidence = attribute(model, case)
    weights = {effect.key: abs(effect.size) for effect in evidence.columns}
    nearest = nearest_rows(model, case, weights, max(NEIGHBOURS, min(ask.top or 0, MOST_ROWS_SHOWN) * context.sees_all))
    if not context.sees_all:
        context.viewer.require_group(len(nearest))
    group = Group(where=(), count=len(nearest), total=len(model.table), rounded=not context.sees_all)
    rows = Rows(context, Scored.of(model), np.isin(np.arange(len(model.table)), nearest), group)
    label, split = label_asked(ask, context), predicted_split(rows, evidence.result.label)
    claims: list[Claim] = [prediction_of(context, evidence.result), *setting, group]
    if context.sees_all:
        claims += [
            split,
            *row_claims(rows, nearest[: ask.top or NEIGHBOURS_SHOWN], list(weights)[:COLUMNS_SHOWN], label),
        ]
    else:
        shares = {name: round(share, 1) for name, share in split.shares.items()}
        claims.append(replace(split, shares=shares, mean_probabilities={}))
    return with_list(Reply(wording.similar, claims, (buttons.WHY, buttons.RECOURSE)), context.card.subject.one)
