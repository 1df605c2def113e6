"""What counts most, did this column count, and which columns act together?"""

from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.actions.tables.scope import TableContext, prediction_of, rows_in_view, supposed_case
from howcome.core.claims.decision import Together
from howcome.core.question import Ask
from howcome.explainers.attribution import attribute
from howcome.explainers.background import result_of
from howcome.explainers.importance import overall_importance
from howcome.explainers.interactions import find_interactions, overall_interactions
from howcome.explainers.trials import try_column
from howcome.narration import buttons
from howcome.narration.reasons import column_reasons, ranked_columns, reasons_wanted
from howcome.narration.wording import importance as wording

MOST_TESTED = 4


@action("importance")
def importance(ask: Ask, context: TableContext) -> Reply:
    keys = context.keys_of(ask.features)[:MOST_TESTED]
    if not _is_about_case(context, by_default=bool(keys)):
        return overall(ask, context)
    case, setting = supposed_case(context)
    evidence = attribute(context.model, case)
    said = keys or [effect.key for effect in evidence.columns if effect.size][: _how_many(ask, context)]
    claims = [*column_reasons(context.model, case, evidence, said), *setting]
    claims += filter(None, (try_column(context.model, case, key) for key in keys))
    follow_ups = buttons.WHY, buttons.RECOURSE, buttons.OVERALL
    return Reply(wording.tested if keys else wording.top_of_case, claims, follow_ups, remember={"columns": tuple(keys)})


def overall(ask: Ask, context: TableContext) -> Reply:
    rows, keys = rows_in_view(context), context.keys_of(ask.features)
    effects = overall_importance(context.model, rows.table() if rows.claim.where else None)
    said = keys or [effect.key for effect in effects if effect.size][: _how_many(ask, context)]
    follow_ups = buttons.ABOUT_MODEL, buttons.SCORE
    words = wording.ranks if keys else wording.overall
    return Reply(words, [rows.claim, *ranked_columns(effects, said)], follow_ups, remember={"columns": tuple(said[:1])})


@action("interactions")
def interactions(ask: Ask, context: TableContext) -> Reply:
    if _is_about_case(context, by_default=True):
        case, setting = supposed_case(context)
        pairs, claims = (
            find_interactions(context.model, case),
            [prediction_of(context, result_of(context.model, case)), *setting],
        )
    else:
        rows = rows_in_view(context)
        pairs, claims = overall_interactions(context.model, rows.table() if rows.claim.where else None), [rows.claim]
    asked = set(context.keys_of(ask.about))
    named = [pair for pair in pairs if asked <= set(pair.keys) or set(pair.keys) <= asked]
    claims += [
        Together(features=pair.keys, effect=pair.size, standard_error=pair.standard_error)
        for pair in named[: reasons_wanted(context.audience)]
    ]
    return Reply(wording.together, claims, (buttons.OVERALL,))


def _is_about_case(context: TableContext, *, by_default: bool) -> bool:
    question, state = context.question, context.state
    if question.case or (question.first_person and not question.everyone and not question.where):
        return True
    return by_default and state.case is not None and not state.about_rows


def _how_many(ask: Ask, context: TableContext) -> int:
    return ask.top or reasons_wanted(context.audience) + 1
