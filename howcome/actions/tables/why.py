"""Why did this case, or this group, get its result? And why not another?"""

from dataclasses import replace

from howcome.actions.analogies import analogy_for, wants_analogy
from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.actions.tables.importance import overall
from howcome.actions.tables.results import splits
from howcome.actions.tables.scope import TableContext, is_about_rows, rows_in_view, supposed_case
from howcome.core.audience import Style
from howcome.core.case import Case
from howcome.core.claims.base import Claim, first_of
from howcome.core.claims.decision import Premise
from howcome.core.claims.talk import Analogy
from howcome.core.evidence import Attribution
from howcome.core.question import Ask
from howcome.explainers.attribution import attribute
from howcome.explainers.importance import group_effects
from howcome.explainers.relevance import measure_relevance
from howcome.narration import buttons
from howcome.narration.joint import joined_up, taken_apart, with_partners
from howcome.narration.reasons import (
    MANY_REASONS,
    column_reasons,
    concept_reasons,
    direction_of,
    plain_keys,
    ranked_columns,
    reasons_wanted,
    select,
)
from howcome.narration.wording import concepts, importance
from howcome.narration.wording import why as why_wording


@action("why")
def why(ask: Ask, context: TableContext) -> Reply:
    if is_about_rows(context):
        return _why_these_rows(context)
    case, setting = supposed_case(context)
    evidence = attribute(context.model, case)
    if ask.outcome in context.model.classes and ask.outcome is not None:
        holds = (ask.outcome == evidence.result.label) != ask.negated
        setting.append(Premise(label=ask.outcome, negated=ask.negated, holds=holds))
        if len(context.model.classes) > 2 and ask.outcome != evidence.result.label:
            evidence = attribute(context.model, case, against=ask.outcome)
    told = evidence if context.speaker.technical else joined_up(context.card, evidence)
    tell = _in_plain if context.audience.style is Style.PLAIN or evidence.against else _in_concepts
    reply = tell(context, case, told, setting)
    return reply if told is evidence else replace(reply, claims=taken_apart(reply.claims, context.card, case, evidence))


def _in_plain(context: TableContext, case: Case, evidence: Attribution, setting: list[Claim]) -> Reply:
    said = plain_keys(evidence, context.audience)
    claims = [*column_reasons(context.model, case, evidence, said), *setting]
    other_way = buttons.MORE_DETAIL if context.speaker.young else buttons.SIMPLER
    follow_ups = buttons.RECOURSE, other_way, buttons.ANALOGY
    return Reply(why_wording.plain, claims, follow_ups, style=Style.PLAIN, remember={"columns": tuple(said[:1])})


def _in_concepts(context: TableContext, case: Case, evidence: Attribution, setting: list[Claim]) -> Reply:
    card, ideas = context.card, concept_reasons(context.card, evidence, context.audience)
    main = next((idea for idea in ideas if idea.said and idea.effect * direction_of(evidence) > 0), None)
    leading = main.features if main else ()
    measured = leading if context.speaker.technical else with_partners(leading, card)
    relevance = measure_relevance(context.model, case, measured, evidence) if leading else None
    if main and relevance:
        # The concept is told through the very columns that its relation was measured on.
        covered = context.keys_of(tuple(condition.column for condition in relevance.conditions))
        ideas[ideas.index(main)] = replace(main, features=tuple(key for key in leading if key in covered))
    said = [key for idea in ideas if idea.said for key in idea.features]
    claims = [*column_reasons(context.model, case, evidence, said), *setting, *ideas, *filter(None, [relevance])]
    if wants_analogy(context, main.name or card.columns[leading[0]].name if main else ""):
        relation, rate = (relevance.relation, relevance.rate) if relevance else (None, None)
        claims.append(analogy_for(context, relation, label=evidence.result.label, rate=rate))
    compared = first_of(Analogy, claims) is not None
    return Reply(
        concepts.concept,
        claims,
        (buttons.RECOURSE, buttons.SIMPLER, buttons.ANOTHER_ANALOGY if compared else buttons.ANALOGY),
        style=Style.ANALOGY if compared else Style.CONCEPT,
        remember={"columns": leading[:1]},
    )


def _why_these_rows(context: TableContext) -> Reply:
    rows = rows_in_view(context, changed=True)
    if not (rows.claim.where or rows.claim.changes):
        # The whole table is what effects are measured against, so its own average out to nothing.
        return overall(Ask("importance"), context)
    results = splits(rows)
    commonest = max(results[0].shares, key=results[0].shares.__getitem__, default=None)
    effects = group_effects(context.model, rows.table(), commonest)
    said = select(effects, 1, min(reasons_wanted(context.audience), MANY_REASONS - 1))
    ranked = ranked_columns(effects, [effect.key for effect in said])
    return Reply(importance.group_reasons, [rows.claim, *results, *ranked], (buttons.SCORE, buttons.OVERALL))
