"""What counts most, did this column count, and which columns act together?"""

from functools import partial

from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.core.audience import Style
from howcome.core.case import Case
from howcome.core.claims.base import Claim, first_of
from howcome.core.claims.decision import Prediction, Premise, Together, output_of
from howcome.core.claims.talk import Analogy
from howcome.core.evidence import Attribution
from howcome.core.question import PREDICTED_LABEL, Ask, Condition, Scope
from howcome.kinds.tables.actions.dependence import curve_claims, dependence
from howcome.kinds.tables.actions.each_group import for_each_group
from howcome.kinds.tables.actions.relation import relation_of_column
from howcome.kinds.tables.actions.results import splits
from howcome.kinds.tables.actions.scope import (
    TableContext,
    is_about_rows,
    prediction_of,
    rows_in_view,
    supposed_case,
    within,
)
from howcome.kinds.tables.claims.varying import Curve
from howcome.kinds.tables.evidence.attribution import attribute
from howcome.kinds.tables.evidence.background import result_of
from howcome.kinds.tables.evidence.grids import curve_values
from howcome.kinds.tables.evidence.importance import overall_importance
from howcome.kinds.tables.evidence.interactions import find_interactions, overall_interactions
from howcome.kinds.tables.evidence.trials import try_column
from howcome.kinds.tables.wording import importance as wording
from howcome.kinds.tables.wording import why as why_wording
from howcome.kinds.tables.wording.reasons import column_reasons, ranked_columns
from howcome.narration import buttons
from howcome.narration.planner import direction_of, reasons_wanted, select, side_sign
from howcome.narration.verdicts import focus

MOST_TESTED = 4
MOST_CURVES = 2
FOLLOW_UPS = buttons.WHY, buttons.RECOURSE, buttons.OVERALL


@action("importance", uses="case where changes features top least side by scopes")
@for_each_group
def importance(ask: Ask, context: TableContext) -> Reply:
    keys = context.keys_of(ask.features)[:MOST_TESTED]
    if is_about_rows(context):
        return overall(ask, context)
    case, setting = supposed_case(context)
    evidence = attribute(context.model, case)
    setting += premise_of(ask, evidence)
    keys = keys or _least(ask, [effect.key for effect in evidence.columns])[:MOST_TESTED]
    if ask.side and not keys:
        return one_side(ask, context, case, evidence, setting)
    if not keys:
        said = [effect.key for effect in evidence.columns if effect.size][: _how_many(ask, context)]
        claims = [*column_reasons(context.model, case, evidence, said), *setting]
        return Reply(wording.top_of_case, claims, FOLLOW_UPS, remember={"columns": tuple(said[:1])})
    main = [effect.key for effect in select(evidence.columns, direction_of(evidence), 1, 0)]
    claims = [*column_reasons(context.model, case, evidence, [*keys, *main]), *setting]
    for key in keys:
        claims += curve_claims(context, case, key, outcome=ask.outcome)
        claims += filter(None, [try_column(context.model, case, key)])
    related = relation_of_column(context, case, evidence, keys[0]) if len(keys) == 1 else []
    return Reply(
        partial(wording.tested, keys=keys),
        [*claims, *related],
        FOLLOW_UPS,
        style=Style.ANALOGY if first_of(Analogy, related) else Style.CONCEPT if related else Style.PLAIN,
        remember={"columns": tuple(keys)},
    )


def premise_of(ask: Ask, evidence: Attribution) -> list[Premise]:
    if ask.outcome is None or ask.outcome not in evidence.result.probabilities:
        return []
    return [
        Premise(label=ask.outcome, negated=ask.negated, holds=(ask.outcome == evidence.result.label) != ask.negated)
    ]


def one_side(ask: Ask, context: TableContext, case: Case, evidence: Attribution, setting: list[Claim]) -> Reply:
    raised = focus(Prediction(case=case.id, **output_of(evidence.result)), context.speaker, setting)
    sign = side_sign(str(ask.side), context.card, towards=evidence.result.label, raised=raised)
    same_side = [effect for effect in evidence.columns if effect.size * sign > 0]
    chosen = same_side[: ask.top] if ask.top else select(same_side, sign, _how_many(ask, context))
    said = [effect.key for effect in chosen]
    claims = [*column_reasons(context.model, case, evidence, said), *setting]
    words = partial(why_wording.one_side, side=str(ask.side))
    return Reply(words, claims, FOLLOW_UPS, style=Style.PLAIN, remember={"columns": tuple(said[:1])})


def overall(ask: Ask, context: TableContext) -> Reply:
    if ask.outcome and len(context.card.outcomes) > 2 and not context.question.where:
        where = ((Condition(PREDICTED_LABEL, "=", ask.outcome),),)
        context = within(context, Scope(where=where))
    rows, keys = rows_in_view(context), context.keys_of(ask.features)
    effects = overall_importance(context.model, rows.table() if rows.claim.where or rows.claim.changes else None)
    keys = keys or _least(ask, [effect.key for effect in effects])
    said = keys or [effect.key for effect in effects if effect.size][: _how_many(ask, context)]
    # A rank says how much a column counts, and the results by its values say which way.
    parts = [split for split in splits(rows, by=keys[0]) if split.part] if len(keys) == 1 else []
    curves = _curves(ask, said, context) if not keys and (ask.side or ask.outcome) else []
    return Reply(
        wording.ranks if keys else wording.overall,
        [rows.claim, *ranked_columns(effects, said), *parts, *curves],
        (buttons.ABOUT_MODEL, buttons.SCORE),
        remember={"columns": tuple(said[:1])},
    )


@action("interactions", uses="case where changes about features top")
def interactions(ask: Ask, context: TableContext) -> Reply:
    if not is_about_rows(context):
        case, setting = supposed_case(context)
        pairs, claims = (
            find_interactions(context.model, case),
            [prediction_of(context, result_of(context.model, case)), *setting],
        )
    else:
        rows = rows_in_view(context)
        pairs, claims = (
            overall_interactions(context.model, rows.table() if rows.claim.where or rows.claim.changes else None),
            [rows.claim],
        )
    asked = set(context.keys_of((*ask.about, *ask.features)))
    named = [pair for pair in pairs if asked <= set(pair.keys) or set(pair.keys) <= asked]
    claims += [
        Together(features=pair.keys, effect=pair.size, standard_error=pair.standard_error)
        for pair in named[: ask.top or reasons_wanted(context.audience)]
    ]
    return Reply(wording.together, claims, (buttons.OVERALL,))


def _curves(ask: Ask, keys: list[str], context: TableContext) -> list[Claim]:
    """Which way the leading columns push, for a question that asks what helps, or what leads to an outcome."""
    varied = [key for key in keys if len(curve_values(context.model, key, private=not context.sees_all)) > 1]
    if not varied:
        return []
    asked = Ask("dependence", features=tuple(varied[:MOST_CURVES]), outcome=ask.outcome, negated=ask.negated)
    return [claim for claim in dependence(asked, context).claims if isinstance(claim, Curve | Premise)]


def _least(ask: Ask, ranked: list[str]) -> list[str]:
    """They are then told as if they had been asked about by name."""
    return ranked[::-1][: ask.top or 1] if ask.least else []


def _how_many(ask: Ask, context: TableContext) -> int:
    return ask.top or reasons_wanted(context.audience) + 1
