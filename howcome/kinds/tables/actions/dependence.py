"""How does the result move with a column, and at which value does it tip?"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from howcome.actions.registry import action
from howcome.actions.reply import Reply, in_turn
from howcome.core.answer import Button
from howcome.core.case import Case, Cell
from howcome.core.claims.base import Claim, all_of
from howcome.core.claims.decision import Aim, Premise
from howcome.core.errors import HowcomeError
from howcome.core.question import Ask
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.each_group import for_each_group
from howcome.kinds.tables.actions.goals import goal_of, is_met
from howcome.kinds.tables.actions.scope import TableContext, is_about_rows, prediction_of, rows_in_view, supposed_case
from howcome.kinds.tables.claims.varying import Curve, TiedCurve, Tipping
from howcome.kinds.tables.evidence.attribution import attribute
from howcome.kinds.tables.evidence.background import result_of
from howcome.kinds.tables.evidence.dependence import case_dependence, partial_dependence
from howcome.kinds.tables.evidence.grids import curve_values, tied_to
from howcome.kinds.tables.evidence.importance import overall_importance
from howcome.kinds.tables.evidence.tipping import tipping_points
from howcome.kinds.tables.wording import dependence as wording
from howcome.kinds.tables.wording import recourse, tipping
from howcome.kinds.tables.wording.curves import curve_chart, curves_told
from howcome.narration import buttons
from howcome.narration.messages import render, say
from howcome.narration.numbers import to_figures
from howcome.narration.phrases import Topic
from howcome.narration.speaker import Wording

MOST_CURVES = 4
LIKELIEST = 3


@action("dependence", uses="case where changes features direction by scopes")
@for_each_group
def dependence(ask: Ask, context: TableContext) -> Reply:
    keys, unused = _columns(ask, context)
    if is_about_rows(context):
        rows = rows_in_view(context)
        table = rows.table() if rows.claim.where or rows.claim.changes else None
        keys = keys if ask.features else [overall_importance(context.model, table)[0].key]
        claims: list[Claim] = [rows.claim, *_premise(ask, None)]
        for key in keys:
            values = _enough(context, key, curve_values(context.model, key, private=not context.sees_all))
            outputs = partial_dependence(context.model, table, key, values)
            outputs = outputs if context.sees_all else np.vectorize(to_figures)(outputs, 3)
            first = next(iter(all_of(Curve, claims)), None)
            curve = _curve(context, key, None, values, outputs, first.label if first else ask.outcome)
            claims.append(replace(curve, along=tied_to(context.card, key)))
        follow_ups = (buttons.OVERALL,)
    else:
        case, setting = supposed_case(context)
        now = result_of(context.model, case)
        keys = keys if ask.features else [attribute(context.model, case).columns[0].key]
        claims = [prediction_of(context, now), *setting, *_premise(ask, now.label)]
        for key in keys:
            claims += curve_claims(context, case, key, outcome=ask.outcome) or _enough(context, key, [])
        follow_ups = (buttons.RECOURSE,)
    return _with_chart(partial(wording.dependence, direction=ask.direction, unused=unused), claims, follow_ups, context)


@action("tipping_point", uses="case changes features goal direction")
def tipping_point(ask: Ask, context: TableContext) -> Reply:
    (keys, unused), (case, setting) = _columns(ask, context), supposed_case(context)
    model, now = context.model, result_of(context.model, case)
    goal = goal_of(ask, now, context)
    goal = goal if goal and goal.value is not None else None
    if unused or not (goal or model.classes):
        reply = dependence(ask, context)
        return reply if unused else replace(reply, wording=in_turn(tipping.no_line, reply.wording))
    aim = Aim(goal=goal, label=None if goal or ask.negated or ask.outcome == now.label else ask.outcome)
    claims = [prediction_of(context, now), *setting, aim]
    if goal and is_met(goal, now):
        return Reply(recourse.already_there, claims, (buttons.WHY,))

    def search(key: str) -> list[Tipping]:
        return tipping_points(model, case, key, outcome=aim.label, goal=goal, private=not context.sees_all)

    found = [search(key) or _enough(context, key, []) for key in keys] or [_likeliest(context, case, search)]
    for tips in found:
        claims += [*tips, *_case_curve(context, case, tips[0].feature, tips, aim.label)]
    follow_ups = (buttons.WHY if any(tips[0].reached for tips in found) else buttons.RECOURSE,)
    words: Wording = partial(tipping.tipping_points, direction=ask.direction)
    if not goal and ask.outcome and (ask.outcome == now.label) != ask.negated and not context.question.changes:
        # What follows is how the result that is wanted would be lost.
        words = in_turn(recourse.already_there, words)
    return _with_chart(words, claims, follow_ups, context)


def curve_claims(context: TableContext, case: Case, key: str, *, outcome: str | None = None) -> list[Claim]:
    """A case's curve, and where on it the class changes. Nothing where the column has no other value to try."""
    model, tips = context.model, list[Tipping]()
    if model.classes:
        tips = [tip for tip in tipping_points(model, case, key, private=not context.sees_all) if tip.reached]
    return [*_case_curve(context, case, key, tips, outcome), *tips]


def _case_curve(
    context: TableContext, case: Case, key: str, tips: Sequence[Tipping], outcome: str | None
) -> list[Curve]:
    model, column, own = context.model, context.card.columns[key], context.card.value_of(key, case.values)
    given = [] if column.is_missing(own) and not column.otherwise else [own]
    tried = [*curve_values(model, key, private=not context.sees_all), *given, *(tip.tried for tip in tips)]
    values = list(dict.fromkeys(tried))
    values = sorted(values) if column.kind in ("number", "count") else values  # type: ignore[type-var]
    if len(values) < 2:
        return []
    label, along = outcome or result_of(model, case).label, tied_to(context.card, key)

    def curve(*, tied: bool) -> Curve:
        return replace(
            _curve(context, key, case.id, values, case_dependence(model, case, key, values, tied=tied), label), own=own
        )

    return [curve(tied=False), *([TiedCurve(**vars(replace(curve(tied=True), along=along)))] if along else [])]


def _curve(
    context: TableContext, key: str, case: str | None, values: Sequence[Cell], outputs: np.ndarray, label: str | None
) -> Curve:
    """Of three or more classes, it is of `label`, or else of the one that moves most."""
    classes = context.model.classes
    if len(classes) > 2:
        place = classes.index(label) if label else int(np.ptp(outputs, axis=0).argmax())
    else:
        place = outputs.shape[1] - 1
    others = {other: tuple(outputs[:, at].tolist()) for at, other in enumerate(classes) if at != place and classes[2:]}
    points = tuple(zip(values, outputs[:, place].tolist(), strict=True))
    return Curve(feature=key, case=case, points=points, label=classes[place] if classes else None, others=others)


def _columns(ask: Ask, context: TableContext) -> tuple[list[str], list[str]]:
    """Those asked about that the model uses, and the others."""
    card = context.card
    for name in ask.features:
        if name not in card.all_columns and name not in card.owner:
            raise BadQuestion("features", f'"{name}" is not given to the model. Name one of its columns.')
    keys = list(dict.fromkeys(card.owner.get(name, name) for name in ask.features))
    if len(keys) > MOST_CURVES:
        raise BadQuestion("features", f"I can vary up to {MOST_CURVES} columns at once. Ask about the rest after.")
    return [key for key in keys if key in card.columns], [key for key in keys if key in card.unused]


def _enough(context: TableContext, key: str, values: list) -> list:
    if len(values) < 2:
        raise HowcomeError(render(say("curve.too_few", name=Topic(key)), context.speaker))
    return values


def _premise(ask: Ask, label: str | None) -> list[Premise]:
    holds = (ask.outcome == label) != ask.negated
    return [Premise(label=ask.outcome, negated=ask.negated, holds=holds)] if ask.outcome else []


def _likeliest(context: TableContext, case: Case, search: Callable[[str], list[Tipping]]) -> list[Tipping]:
    """Of the columns that count most, the first that tips the result. Numbers that can be changed come first."""

    def unlikely(key: str) -> tuple[bool, bool]:
        column = context.card.columns[key]
        return column.kind not in ("number", "count"), column.change == "never" or column.sensitive

    keys = sorted((effect.key for effect in attribute(context.model, case).columns), key=unlikely)[:LIKELIEST]
    tried = []
    for tips in filter(None, map(search, keys)):
        if tips[0].reached:
            return tips
        tried.append(tips)
    return tried[0] if tried else _enough(context, keys[0], [])


def _with_chart(words: Wording, claims: list[Claim], follow_ups: Sequence[Button], context: TableContext) -> Reply:
    curves = curves_told(claims)
    chart = curve_chart(curves[0], claims, context.speaker) if curves else None
    return Reply(words, claims, follow_ups, chart=chart, remember={"columns": tuple(c.feature for c in curves)})
