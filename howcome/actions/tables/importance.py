"""What counts most, did this column count, and which columns act together?"""

import re
from dataclasses import replace
from functools import partial

from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.actions.tables.relation import relation_of_column
from howcome.actions.tables.results import splits
from howcome.actions.tables.scope import TableContext, prediction_of, row_claim, rows_in_view, supposed_case
from howcome.core.audience import Style
from howcome.core.card import value_key
from howcome.core.case import Case
from howcome.core.claims.base import first_of
from howcome.core.claims.decision import Together
from howcome.core.claims.talk import Analogy
from howcome.core.evidence import Attribution
from howcome.core.question import PREDICTED_LABEL, Ask, Condition
from howcome.explainers.attribution import attribute
from howcome.explainers.background import result_of
from howcome.explainers.importance import overall_importance
from howcome.explainers.interactions import find_interactions, overall_interactions
from howcome.explainers.trials import try_column
from howcome.narration import buttons
from howcome.narration.reasons import column_reasons, ranked_columns, reasons_wanted, select
from howcome.narration.wording import importance as wording

MOST_TESTED = 4
SEEKS_ADVICE = re.compile(r"\b(should|shall) i\b", re.IGNORECASE)


@action("importance")
def importance(ask: Ask, context: TableContext) -> Reply:
    keys = context.keys_of(ask.features)[:MOST_TESTED]
    if not _is_about_case(context, by_default=bool(keys or ask.side)):
        return overall(ask, context)
    case, setting = supposed_case(context)
    evidence = attribute(context.model, case)
    said = keys or _leading(ask, evidence, context)
    claims = [*column_reasons(context.model, case, evidence, said), *setting]
    follow_ups = buttons.WHY, buttons.RECOURSE, buttons.OVERALL
    if not keys:
        words = partial(wording.on_one_side, helped=ask.side == "for") if ask.side else wording.top_of_case
        return Reply(words, claims, follow_ups, remember={"columns": tuple(said[:1])})
    claims += filter(None, (try_column(context.model, case, key) for key in keys))
    if mistaken := [key for key in keys if _names_another_value(key, case, context)]:
        claims.append(row_claim(context, case, mistaken))
    related = relation_of_column(context, case, evidence, keys[0]) if len(keys) == 1 else []
    return Reply(
        partial(wording.tested, seeks_advice=bool(SEEKS_ADVICE.search(context.question.text))),
        [*claims, *related],
        follow_ups,
        style=Style.ANALOGY if first_of(Analogy, related) else Style.CONCEPT if related else Style.PLAIN,
        remember={"columns": tuple(keys)},
    )


def _leading(ask: Ask, evidence: Attribution, context: TableContext) -> list[str]:
    """The largest reasons, or with a `side`, those for or against the reader. Failing good news, that is the result."""
    if ask.side is None:
        return [effect.key for effect in evidence.columns if effect.size][: _how_many(ask, context)]
    good = 1 if context.card.favourable in (None, evidence.result.label) else -1
    side = good if ask.side == "for" else -good
    same_side = [effect for effect in evidence.columns if effect.size * side > 0]
    return [effect.key for effect in select(same_side, side, _how_many(ask, context))]


def _names_another_value(key: str, case: Case, context: TableContext) -> bool:
    """ "Is it because I'm a woman?", from one who is down as a man."""
    column, text = context.card.columns[key], context.question.text
    named = {
        value
        for value, words in column.values.items()
        for spelt in (words, *column.value_synonyms.get(value, ()))
        if spelt.casefold() not in ("yes", "no") and re.search(rf"\b{re.escape(spelt)}\b", text, re.IGNORECASE)
    }
    is_category = column.kind in ("category", "one_hot")
    return is_category and bool(named) and value_key(context.card.value_of(key, case.values)) not in named


def overall(ask: Ask, context: TableContext) -> Reply:
    if ask.outcome and len(context.card.outcomes) > 2 and not context.question.where:
        where = ((Condition(PREDICTED_LABEL, "=", ask.outcome),),)
        context = replace(context, state=replace(context.state, where=where, about_rows=True))
    rows, keys = rows_in_view(context), context.keys_of(ask.features)
    effects = overall_importance(context.model, rows.table() if rows.claim.where else None)
    said = keys or [effect.key for effect in effects if effect.size][: _how_many(ask, context)]
    # A rank says how much a column counts, and the results by its values say which way.
    parts = [split for split in splits(rows, by=keys[0]) if split.part] if len(keys) == 1 else []
    return Reply(
        wording.ranks if keys else wording.overall,
        [rows.claim, *ranked_columns(effects, said), *parts],
        (buttons.ABOUT_MODEL, buttons.SCORE),
        remember={"columns": tuple(said[:1])},
    )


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
