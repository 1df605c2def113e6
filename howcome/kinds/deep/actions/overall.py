"""Did this count, what does the model go by, how good is it, how does it work, and what are its cases?"""

from collections import Counter
from dataclasses import replace
from functools import partial

from howcome.actions import ideas
from howcome.actions.reply import Reply
from howcome.core.claims.base import Claim, first_of
from howcome.core.claims.decision import output_of
from howcome.core.claims.table import Overview, Score
from howcome.core.question import Ask
from howcome.kinds.deep.actions.scope import DeepContext, deep_action, pass_in_view, prediction_of, shortcuts
from howcome.kinds.deep.actions.why import why
from howcome.kinds.deep.claims import MistakenCases, Removal, Tally
from howcome.kinds.deep.evidence.concepts import concepts_in
from howcome.kinds.deep.evidence.overall import common_classes, completeness, leans_on, tcav
from howcome.kinds.deep.evidence.words import phrases, spans_of, without
from howcome.kinds.deep.wording import overall as wording
from howcome.kinds.deep.wording import results
from howcome.narration import buttons
from howcome.narration.planner import reasons_wanted, with_said

MOST_NAMED = 3
MOST_TALLIED = 6


@deep_action("importance", uses="case features term top side")
def importance(ask: Ask, context: DeepContext) -> Reply:
    if ask.term:
        return _word(ask.term, context)
    if not context.question.has_case:
        return _overall(ask, context)
    if not ask.features:
        return why(ask, context)
    run = pass_in_view(context)
    found, tests = concepts_in(run)
    found = with_said(found, ask.features)
    leaned_on = [(claim.feature, str(run.result.label)) for claim in found if claim.said and claim.effect > 0]
    asked = [test for test in tests if test.concept in ask.features]
    claims = [prediction_of(context, run.result), *found, *asked, *shortcuts(context, leaned_on)]
    return Reply(results.tested, claims, (buttons.WHY, buttons.OVERALL), remember={"columns": ask.features})


def _word(term: str, context: DeepContext) -> Reply:
    """Something that is no concept may still be among a text's own words."""
    run = pass_in_view(context) if context.model.kind == "text" and context.question.has_case else None
    if run is None or not (spans := spans_of(run.item, term)):
        return Reply(partial(wording.unknown_concept, term=term, in_text=bool(run)), follow_ups=(buttons.WHY,))
    found = [
        replace(phrase, said=any(start < phrase.end and phrase.start < end for start, end in spans))
        for phrase in phrases(run)
    ]
    after = context.model.result_from(context.model.network.logits([without(run.item, spans)])[0], run.result.label)
    claims = [prediction_of(context, run.result), *found, Removal(words=(term,), **output_of(after))]
    return Reply(results.word_tested, claims, (buttons.WHY, buttons.RECOURSE))


def _overall(ask: Ask, context: DeepContext) -> Reply:
    model, most = context.model, reasons_wanted(context.audience) + 1
    context.viewer.require_group(len(model.survey.ids))
    labels = [ask.outcome] if ask.outcome else [model.classes[place] for place in common_classes(model)]
    scores = [score for label in labels for score in tcav(model, label) if context.viewer.may_see_group(score.cases)]
    if not scores:
        return Reply(
            partial(wording.no_concepts, operator=context.viewer.operator),
            follow_ups=(buttons.WHY,),
        )
    leaning = [
        score for score in scores if leans_on(model, score) and score.concept in (ask.features or [score.concept])
    ]
    flagged = shortcuts(context, ((score.concept, score.label) for score in leaning))
    told = [*dict.fromkeys([claim.label for claim in flagged] + [score.label for score in leaning])][:most]
    claims: list[Claim] = [replace(score, said=score in leaning and score.label in told) for score in scores]
    claims += [*flagged, *filter(None, [completeness(model)])]
    return Reply(wording.concepts, claims, (buttons.WHY, buttons.SCORE))


@deep_action("score", "errors", "error_patterns", uses="metric top")
def score(ask: Ask, context: DeepContext) -> Reply:
    if not (checked := context.model.checked):
        return Reply(wording.score)
    context.viewer.require_group(len(checked))
    wrong = {id: pair for id, pair in checked.items() if pair[0] != pair[1]}
    claims: list[Claim] = [Score(metric="accuracy", value=1 - len(wrong) / len(checked), rows=len(checked))]
    if ask.kind != "score" and context.viewer.operator:
        for (real, said), count in Counter(wrong.values()).most_common(MOST_NAMED):
            examples = tuple(id for id, pair in wrong.items() if pair == (real, said))[:MOST_NAMED]
            claims.append(MistakenCases(count=count, actual=real, predicted=said, examples=examples))
    first = first_of(MistakenCases, claims)
    return Reply(wording.score, claims, (*([buttons.why_case(first.examples[0])] if first else []), buttons.OVERALL))


@deep_action("about_data", "count", uses="statistic")
def about_data(ask: Ask, context: DeepContext) -> Reply:
    model = context.model
    context.viewer.require_group(len(model.survey.ids))
    counts = Counter(model.given.values())
    wanted = [ask.outcome] if ask.outcome else [label for label, _ in counts.most_common(MOST_TALLIED)]
    shown = {label: counts[label] for label in wanted if context.viewer.may_see_group(counts[label])}
    overview = Overview(rows=len(model.case_ids), columns=len(model.card.columns), mechanism=model.mechanism)
    claims = [overview, Tally(counts=shown, cases=counts.total())]
    words = wording.about_data if ask.kind == "about_data" else wording.count
    return Reply(words, claims, (buttons.OVERALL, buttons.SCORE))


@deep_action("about_model", uses="")
def about_model(ask: Ask, context: DeepContext) -> Reply:
    return replace(ideas.about_model(ask, context), wording=wording.about_model)
