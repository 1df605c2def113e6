"""How do these groups compare, and what are the commonest reasons in one?"""

from dataclasses import replace
from functools import partial

from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.core.claims.table import GroupGap
from howcome.core.question import PREDICTED_LABEL, Ask, Condition, Scope
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.data import statistic
from howcome.kinds.tables.actions.each_group import for_each_group
from howcome.kinds.tables.actions.results import label_asked, results_of_rows
from howcome.kinds.tables.actions.scope import Rows, TableContext, rows_in_view, within
from howcome.kinds.tables.evidence import common_reasons as reasons
from howcome.kinds.tables.evidence.importance import group_effects
from howcome.kinds.tables.wording import groups as wording
from howcome.narration import buttons
from howcome.narration.planner import marked, reasons_wanted


def compare_groups(ask: Ask, context: TableContext) -> Reply:
    """Groups of rows, or what-ifs over rows."""
    if len(ask.scopes) == 1 and ask.scopes[0].where:
        ask = replace(ask, scopes=(*ask.scopes, Scope(rest=True)))
    if not (ask.scopes or ask.by):
        raise BadQuestion("scopes", "Say which cases, groups or what-ifs to compare.")
    if ask.features:
        return statistic(replace(ask, kind="statistic"), context)
    reply = results_of_rows(replace(ask, kind="prediction"), context)
    if any(scope.changes for scope in ask.scopes):
        return reply
    sides, label = rows_in_view(context).parts(ask.by, ask.scopes), label_asked(ask, context)
    if len(sides) != 2 or not all(sides):
        return reply
    if label is None and context.model.classes:
        one, other = (rows.scored.outputs[rows.mask].mean(axis=0) for rows in sides)
        label = context.model.classes[int(abs(one - other).argmax())]
    return replace(reply, wording=wording.compared, claims=[*reply.claims, *_gaps(sides[0], sides[1], label)])


def _gaps(first: Rows, second: Rows, label: str | None) -> list[GroupGap]:
    context = first.context
    effects = group_effects(context.model, first.table(), label, against=second.table())
    gaps = [GroupGap(feature=effect.key, effect=effect.size, label=label) for effect in effects]
    direction = 1 if sum(gap.effect for gap in gaps) > 0 else -1
    told = marked(gaps, context.audience, direction=direction)
    return [replace(gap, said=gap.said and gap.effect * direction > 0) for gap in told]


@action("common_reasons", uses="where top by scopes")
@for_each_group
def common_reasons(ask: Ask, context: TableContext) -> Reply:
    """Reasons are for a result, so rows with different results are not counted together unless there are many."""
    context.viewer.require_all(context.card.name)
    classes, asked = context.model.classes, context.question.where
    named = {one.column for group in asked for one in group}
    if classes and PREDICTED_LABEL not in named and (ask.outcome or len(classes) == 2):
        unwanted = next(label for label in reversed(classes) if label != context.card.favourable)
        result = Condition(PREDICTED_LABEL, "!=" if ask.negated and ask.outcome else "=", ask.outcome or unwanted)
        context = within(context, Scope(where=((result,),)))
    rows = rows_in_view(context)
    found = reasons.common_reasons(context.model, rows.mask)
    words = partial(wording.common_reasons, most=ask.top or reasons_wanted(context.audience) + 1)
    columns = tuple(reason.feature for reason in found[:1])
    in_view = {"where": context.question.where, "about_rows": True} if context.question.where != asked else {}
    return Reply(words, [rows.claim, *found], (buttons.OVERALL,), remember={"columns": columns, **in_view})
