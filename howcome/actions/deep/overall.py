"""Did this concept count, what does the model go by, how good is it, and how does it work?"""

from collections import Counter
from dataclasses import replace
from functools import partial

from howcome.actions import ideas
from howcome.actions.deep.scope import DeepContext, deep_action, look_in_view, prediction_of, shortcuts
from howcome.actions.deep.why import why
from howcome.actions.reply import Reply
from howcome.core.claims.base import Claim
from howcome.core.claims.table import Mistakes, Score
from howcome.core.question import Ask
from howcome.explainers.deep.concepts import concepts_in
from howcome.explainers.deep.overall import common_classes, completeness, leans_on, tcav
from howcome.narration import buttons
from howcome.narration.reasons import reasons_wanted
from howcome.narration.wording.deep import overall as wording
from howcome.narration.wording.deep import results

BACK_TO_THE_CASE = {"about_rows": False}


@deep_action("importance")
def importance(ask: Ask, context: DeepContext) -> Reply:
    question = context.question
    if ask.term:
        return Reply(partial(wording.unknown_concept, term=ask.term), follow_ups=(buttons.WHY,))
    named_case = question.case or question.first_person or ask.features
    if question.everyone or not named_case or (context.state.case is None and not question.first_person):
        return _overall(ask, context)
    if not ask.features:
        return why(ask, context)
    look = look_in_view(context)
    found, tests = concepts_in(look)
    found = [replace(claim, said=claim.feature in ask.features) for claim in found]
    leaned_on = [(claim.feature, str(look.result.label)) for claim in found if claim.said and claim.effect > 0]
    asked = [test for test in tests if test.concept in ask.features]
    claims = [prediction_of(context, look.result), *found, *asked, *shortcuts(context, leaned_on)]
    return Reply(results.tested, claims, (buttons.WHY, buttons.OVERALL), remember={"columns": ask.features})


def _overall(ask: Ask, context: DeepContext) -> Reply:
    model, most = context.model, reasons_wanted(context.audience) + 1
    context.viewer.require_group(len(model.survey.ids))
    labels = [ask.outcome] if ask.outcome else [model.classes[place] for place in common_classes(model)]
    scores = [score for label in labels for score in tcav(model, label) if context.viewer.may_see_group(score.cases)]
    if not scores:
        return Reply(
            partial(wording.no_concepts, operator=context.viewer.operator),
            follow_ups=(buttons.WHY,),
            remember=BACK_TO_THE_CASE,
        )
    leaning = [
        score for score in scores if leans_on(model, score) and score.concept in (ask.features or [score.concept])
    ]
    flagged = shortcuts(context, ((score.concept, score.label) for score in leaning))
    told = [*dict.fromkeys([claim.label for claim in flagged] + [score.label for score in leaning])][:most]
    claims: list[Claim] = [replace(score, said=score in leaning and score.label in told) for score in scores]
    claims += [*flagged, *filter(None, [completeness(model)])]
    return Reply(wording.concepts, claims, (buttons.WHY, buttons.SCORE), remember=BACK_TO_THE_CASE)


@deep_action("score", "errors", "error_patterns")
def score(ask: Ask, context: DeepContext) -> Reply:
    model = context.model
    given = zip(map(model.true_label, model.survey.ids.tolist()), model.surveyed_classes, strict=False)
    pairs = [(truth, model.classes[place]) for truth, place in given if truth is not None]
    if not pairs:
        return Reply(wording.score)
    context.viewer.require_group(len(pairs))
    wrong = Counter(pair for pair in pairs if pair[0] != pair[1])
    claims: list[Claim] = [Score(metric="accuracy", value=1 - wrong.total() / len(pairs), rows=len(pairs))]
    if ask.kind != "score" and context.viewer.operator:
        claims += [Mistakes(count=count, actual=real, predicted=said) for (real, said), count in wrong.most_common(3)]
    return Reply(wording.score, claims, (buttons.OVERALL,))


@deep_action("about_model")
def about_model(ask: Ask, context: DeepContext) -> Reply:
    return replace(ideas.about_model(ask, context), wording=wording.about_model)
