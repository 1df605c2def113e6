"""Why did this case, or this group, get its result? And why not another?"""

from dataclasses import replace
from functools import partial

from howcome.actions.analogies import analogy_for, wants_analogy
from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.core.audience import Style
from howcome.core.case import Case
from howcome.core.claims.base import Claim, all_of, first_of
from howcome.core.claims.decision import Remainder
from howcome.core.claims.talk import Analogy, ScenePart
from howcome.core.evidence import Attribution
from howcome.core.question import Ask
from howcome.kinds.tables.actions.compare import compare
from howcome.kinds.tables.actions.importance import one_side, overall, premise_of
from howcome.kinds.tables.actions.results import label_asked, predicted_split
from howcome.kinds.tables.actions.scenes import scene_for
from howcome.kinds.tables.actions.scope import TableContext, is_about_rows, rows_in_view, supposed_case
from howcome.kinds.tables.evidence.attribution import attribute
from howcome.kinds.tables.evidence.importance import group_effects
from howcome.kinds.tables.evidence.relevance import measure_relevance
from howcome.kinds.tables.wording import importance, scenes
from howcome.kinds.tables.wording import why as why_wording
from howcome.kinds.tables.wording.joint import joined_up, taken_apart, with_partners
from howcome.kinds.tables.wording.reasons import beyond_usual, column_reasons, concept_reasons, ranked_columns
from howcome.narration import buttons
from howcome.narration.planner import MANY_REASONS, direction_of, plain_keys, reasons_wanted, select, side_sign
from howcome.narration.results import main_label


@action("why", uses="case where changes side top by scopes")
def why(ask: Ask, context: TableContext) -> Reply:
    if ask.by or ask.scopes:
        return compare(Ask("compare", by=ask.by, scopes=ask.scopes, outcome=ask.outcome, negated=ask.negated), context)
    if is_about_rows(context):
        return _why_these_rows(ask, context)
    case, setting = supposed_case(context)
    evidence = attribute(context.model, case)
    setting += (premise := premise_of(ask, evidence))
    if ask.side:
        return one_side(ask, context, case, evidence, setting)
    if premise and len(context.model.classes) > 2 and ask.outcome != evidence.result.label:
        evidence = attribute(context.model, case, against=ask.outcome)
    told = evidence if context.speaker.technical else joined_up(context.card, evidence)
    if context.audience.style is Style.PLAIN or evidence.against or ask.top:
        reply = _in_plain(context, case, told, setting, ask.top)
    else:
        wants_scene = context.audience.style is Style.ANALOGY
        reply = (wants_scene and _in_a_scene(context, case, told, setting)) or _in_concepts(
            context, case, told, setting
        )
    if not context.speaker.technical:
        reply = replace(reply, claims=beyond_usual(context.model, case, told, reply.claims))
    return reply if told is evidence else replace(reply, claims=taken_apart(reply.claims, context.card, case, evidence))


def _in_plain(context: TableContext, case: Case, evidence: Attribution, setting: list[Claim], top: int | None) -> Reply:
    said = plain_keys(evidence, context.audience, top)
    claims = [*column_reasons(context.model, case, evidence, said), *setting]
    other_way = buttons.MORE_DETAIL if context.speaker.young else buttons.SIMPLER
    follow_ups = buttons.RECOURSE, other_way, buttons.ANALOGY
    return Reply(why_wording.why, claims, follow_ups, style=Style.PLAIN, remember={"columns": tuple(said[:1])})


def _in_a_scene(context: TableContext, case: Case, evidence: Attribution, setting: list[Claim]) -> Reply | None:
    said = plain_keys(evidence, context.audience)
    measured = said[:1] if context.speaker.technical else with_partners(said[:1], context.card)
    has_a_reason = any(effect.size * direction_of(evidence) > 0 for effect in evidence.columns if effect.key in said)
    relevance = measure_relevance(context.model, case, measured, evidence) if has_a_reason else None
    if not (scene := scene_for(context, case, evidence, said, relevance.relation if relevance else None)):
        return None
    said = [part.feature for part in all_of(ScenePart, scene) if part.feature]
    claims = [*column_reasons(context.model, case, evidence, said), *setting, *filter(None, [relevance]), *scene]
    follow_ups = buttons.RECOURSE, buttons.SIMPLER, buttons.ANOTHER_ANALOGY
    return Reply(scenes.scene, claims, follow_ups, style=Style.ANALOGY, remember={"columns": tuple(said[:1])})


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
    *reasons, _ = column_reasons(context.model, case, evidence, said)
    told = sum(idea.effect for idea in ideas if idea.said)
    rest = Remainder(count=sum(not idea.said for idea in ideas), effect=evidence.value - evidence.baseline - told)
    claims = [*reasons, rest, *setting, *ideas, *filter(None, [relevance])]
    if wants_analogy(context, main.name or card.columns[leading[0]].name if main else ""):
        relation, rate = (relevance.relation, relevance.rate) if relevance else (None, None)
        claims.append(analogy_for(context, relation, label=evidence.result.label, rate=rate))
    compared = first_of(Analogy, claims) is not None
    return Reply(
        why_wording.why,
        claims,
        (buttons.RECOURSE, buttons.SIMPLER, buttons.ANOTHER_ANALOGY if compared else buttons.ANALOGY),
        style=Style.ANALOGY if compared else Style.CONCEPT,
        remember={"columns": leading[:1]},
    )


def _why_these_rows(ask: Ask, context: TableContext) -> Reply:
    rows = rows_in_view(context)
    if not (rows.claim.where or rows.claim.changes):
        # The whole table is what effects are measured against, so its own average out to nothing.
        return overall(ask, context)
    asked, classes = label_asked(ask, context), context.model.classes
    results = list(rows.measured(Ask("prediction"), partial(predicted_split, label=asked)))
    towards = asked or max(results[0].shares, key=results[0].shares.__getitem__, default=None)
    effects = group_effects(context.model, rows.table(), towards)
    if len(classes) == 2 and not ask.outcome and sum(effect.size for effect in effects) < 0:
        # What is to be explained is how the group differs from the rest.
        towards = next(label for label in classes if label != towards)
        effects = tuple(replace(effect, size=-effect.size) for effect in effects)
    most = ask.top or min(reasons_wanted(context.audience), MANY_REASONS - 1)
    if ask.side:
        raised = main_label(context.speaker) if len(context.card.outcomes) == 2 else towards
        sign = side_sign(ask.side, context.card, towards=towards, raised=raised)
        said = [effect for effect in effects if effect.size * sign > 0][:most]
    else:
        said = select(effects, 1 if classes or sum(effect.size for effect in effects) > 0 else -1, most)
    ranked = ranked_columns(effects, [effect.key for effect in said])
    return Reply(
        partial(importance.group_reasons, towards=towards),
        [rows.claim, *results, *ranked],
        (buttons.SCORE, buttons.OVERALL),
    )
