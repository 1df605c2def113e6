"""What does the model give, how sure is it, and what if something were taken away?"""

from dataclasses import replace
from functools import partial

from howcome.actions.reply import Reply
from howcome.actions.talk import not_for_this_model
from howcome.core.answer import Chart
from howcome.core.claims.base import Claim
from howcome.core.claims.decision import Aim, Premise
from howcome.core.question import Ask
from howcome.kinds.deep.actions.overall import about_data
from howcome.kinds.deep.actions.scope import DeepContext, deep_action, pass_in_view, prediction_of, recorded
from howcome.kinds.deep.actions.supposing import supposition
from howcome.kinds.deep.actions.why import why
from howcome.kinds.deep.evidence.concepts import concepts_in, logits_without
from howcome.kinds.deep.evidence.forward_pass import ForwardPass, forward_pass
from howcome.kinds.deep.evidence.overall import most_alike
from howcome.kinds.deep.evidence.words import least_to_delete, phrases
from howcome.kinds.deep.model.networks import Item
from howcome.kinds.deep.wording import results as wording
from howcome.kinds.deep.wording.overlays import side_by_side
from howcome.language.parsing.contents import ADDING
from howcome.narration import buttons

MOST_ALIKE = 3


@deep_action("prediction", "confidence", uses="case changes term")
def prediction(ask: Ask, context: DeepContext) -> Reply:
    if ask.term == ADDING:
        return Reply(wording.only_taking_away, follow_ups=(buttons.RECOURSE,))
    run = pass_in_view(context)
    if context.question.changes:
        return _what_if(ask, context, run)
    claims: list[Claim] = [prediction_of(context, run.result)]
    if ask.outcome:
        claims.append(Premise(label=ask.outcome, negated=False, holds=ask.outcome == run.result.label))
    words = wording.result if ask.kind == "prediction" else wording.confidence
    return Reply(words, claims, (buttons.WHY, buttons.RECOURSE))


def _what_if(ask: Ask, context: DeepContext, run: ForwardPass) -> Reply:
    model, supposed = context.model, supposition(context, run)
    changed = forward_pass(model, supposed.item)
    tests = concepts_in(changed)[1] if supposed.concepts else []
    missing = {test.concept: test for test in tests if test.verdict != "not_significant"}
    supposed = replace(supposed, concepts=tuple(key for key in supposed.concepts if key not in missing))
    claims: list[Claim] = [prediction_of(context, run.result)]
    claims += [
        missing[change.column] for change in context.state.news or context.question.changes if change.column in missing
    ]
    if not supposed:
        return Reply(wording.what_if, claims, (buttons.WHY, buttons.RECOURSE), remember={"steps": ()})
    logits = logits_without(changed, supposed.concepts) if supposed.concepts else changed.logits
    claims.append(supposed.giving(model.result_from(logits, run.result.label)))
    chart = _tried(run, supposed.item) if supposed.places else None
    return Reply(
        partial(wording.what_if, how_surely=ask.kind == "confidence"), claims, (buttons.WHY, buttons.UNDO), chart=chart
    )


def _tried(run: ForwardPass, picture: Item) -> Chart:
    return side_by_side("What I tried", [("The picture", run.item), ("What I tried", picture)])


@deep_action("recourse", uses="case skip")
def recourse(ask: Ask, context: DeepContext) -> Reply:
    goal = None if ask.negated else ask.outcome
    run, chart = pass_in_view(context, goal), None
    if goal == run.result.label:
        removal = None
    elif context.model.kind == "text":
        removal = least_to_delete(run, phrases(run), goal)
    else:
        from howcome.kinds.deep.evidence.places import hidden
        from howcome.kinds.deep.evidence.where import least_to_hide, where

        heat, removal = where(run).heat, None
        if heat is not None:
            removal, mask = least_to_hide(run, heat, goal)
            chart = _tried(run, hidden(run.item, mask))
    claims = [prediction_of(context, run.result), Aim(label=goal), *filter(None, [removal])]
    return Reply(wording.recourse, claims, (buttons.WHY, buttons.CONFIDENCE), chart=chart)


@deep_action("labels", uses="case")
def label(ask: Ask, context: DeepContext) -> Reply:
    if not context.question.has_case:
        return about_data(ask, context)
    claims = [prediction_of(context, pass_in_view(context).result), recorded(context)]
    return Reply(wording.label, claims, (buttons.WHY,))


@deep_action("show", uses="case")
def show(ask: Ask, context: DeepContext) -> Reply:
    if context.model.kind == "image":
        return why(ask, context)
    run = pass_in_view(context)
    claims = [prediction_of(context, run.result), replace(recorded(context), text=run.item)]
    return Reply(wording.shown, claims, (buttons.WHY,))


@deep_action("similar", uses="case top")
def similar(ask: Ask, context: DeepContext) -> Reply:
    model, name = context.model, context.card.name
    if not model.spec.layers:
        return not_for_this_model(ask, context)
    run = pass_in_view(context)
    among = [id for id in model.survey.ids.tolist() if id != context.case.id and context.viewer.may_see(name, id)]
    alike, chart = most_alike(run, among, min(ask.top or MOST_ALIKE, 2 * MOST_ALIKE)), None
    if alike and model.kind == "image":
        chart = side_by_side("Most alike", [(claim.case, model.item(model.case(claim.case))) for claim in alike])
    return Reply(wording.similar, [prediction_of(context, run.result), *alike], (buttons.WHY,), chart=chart)
