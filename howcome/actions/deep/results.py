"""What does the model give, how sure is it, and what if something were taken away?"""

from collections.abc import Sequence
from typing import Any

from howcome.actions.deep.scope import DeepContext, deep_action, look_in_view, prediction_of
from howcome.actions.reply import Disputed, Reply
from howcome.actions.talk import not_for_this_model
from howcome.core.claims.base import Claim
from howcome.core.claims.decision import Aim, Dispute, output_of
from howcome.core.claims.deep import Removal
from howcome.core.errors import HowcomeError
from howcome.core.question import Ask, Change
from howcome.explainers.deep.concepts import concepts_in, logits_without
from howcome.explainers.deep.looking import Look, look_at
from howcome.explainers.deep.overall import most_alike
from howcome.explainers.deep.words import least_to_delete, phrases, spans_of, without
from howcome.models.deep.networks import Item
from howcome.models.deep.rereading import MAIN, PLACE, WORDS
from howcome.narration import buttons
from howcome.narration.overlays import side_by_side
from howcome.narration.speaker import quoted
from howcome.narration.wording.deep import results as wording

MOST_ALIKE = 3


@deep_action("prediction", "confidence")
def prediction(ask: Ask, context: DeepContext) -> Reply:
    look = look_in_view(context)
    if context.question.changes:
        return _what_if(context, look, context.question.changes)
    words = wording.result if ask.kind == "prediction" else wording.confidence
    return Reply(words, [prediction_of(context, look.result)], (buttons.WHY, buttons.RECOURSE))


def _what_if(context: DeepContext, look: Look, changes: Sequence[Change]) -> Reply:
    """Each one starts from the real case, so none is kept in force."""
    model = context.model
    item, taken = (_with_place_hidden if model.kind == "image" else _with_words_deleted)(look, changes)
    changed = look_at(model, item) if taken else look
    asked = [change.column for change in changes if change.column in context.card.columns]
    tests = concepts_in(changed)[1] if asked else []
    missing = [test for test in tests if test.concept in asked and test.verdict != "not_significant"]
    concepts = tuple(key for key in asked if all(test.concept != key for test in missing))
    claims: list[Claim] = [prediction_of(context, look.result), *missing]
    if taken or concepts:
        after = model.result_from(logits_without(changed, concepts) if concepts else changed.logits, look.result.label)
        claims.append(Removal(concepts=concepts, **taken, **output_of(after)))
    chart = (
        side_by_side("What I tried", [("The picture", look.item), ("What I tried", item)]) if "place" in taken else None
    )
    return Reply(wording.what_if, claims, (buttons.WHY, buttons.RECOURSE), chart=chart, remember={"steps": ()})


def _with_place_hidden(look: Look, changes: Sequence[Change]) -> tuple[Item, dict[str, Any]]:
    from howcome.explainers.deep.places import hidden, hottest, mask_of
    from howcome.explainers.deep.where import MAIN_SHARE, where

    place = next((str(change.value) for change in changes if change.column == PLACE), None)
    if place is None:
        return look.item, {}
    if place != MAIN:
        mask = mask_of(place, look.item.shape)
    elif (found := where(look)).heat is not None and found.region:
        mask, place = hottest(found.heat, MAIN_SHARE), found.region.place
    else:
        raise HowcomeError("No part of this picture counted most. Name one, such as the top left.")
    return hidden(look.item, mask), {"place": place, "area": float(mask.mean())}


def _with_words_deleted(look: Look, changes: Sequence[Change]) -> tuple[Item, dict[str, Any]]:
    named = [str(change.value) for change in changes if change.column == WORDS]
    named = [max(phrases(look), key=lambda one: one.effect).text if words == MAIN else words for words in named]
    text = look.item
    for words in named:
        if not spans_of(look.item, words):
            raise HowcomeError(f"This text doesn't have {quoted(words)} in it. Put its own words in quotation marks.")
        text = without(text, spans_of(text, words))
    return text, {"words": tuple(named)} if named else {}


@deep_action("recourse")
def recourse(ask: Ask, context: DeepContext) -> Reply:
    goal = None if ask.negated else ask.outcome
    look, chart = look_in_view(context, goal), None
    if goal == look.result.label:
        removal = None
    elif context.model.kind == "text":
        removal = least_to_delete(look, phrases(look), goal)
    else:
        from howcome.explainers.deep.places import hidden
        from howcome.explainers.deep.where import least_to_hide, where

        heat, removal = where(look).heat, None
        if heat is not None:
            removal, mask = least_to_hide(look, heat, goal)
            chart = side_by_side(
                "What I tried", [("The picture", look.item), ("What I tried", hidden(look.item, mask))]
            )
    claims = [prediction_of(context, look.result), Aim(label=goal), *filter(None, [removal])]
    return Reply(wording.recourse, claims, (buttons.WHY, buttons.CONFIDENCE), chart=chart)


@deep_action("contest", explains=False)
def contest(ask: Ask, context: DeepContext) -> Reply:
    dispute = Dispute(case=context.case.id)
    return Reply(wording.disputed, [dispute], (buttons.WHY,), events=[Disputed(dispute)])


@deep_action("similar")
def similar(ask: Ask, context: DeepContext) -> Reply:
    model, name = context.model, context.card.name
    if not model.spec.layers:
        return not_for_this_model(ask, context)
    look = look_in_view(context)
    among = [id for id in model.survey.ids.tolist() if id != context.case.id and context.viewer.may_see(name, id)]
    alike, chart = most_alike(look, among, min(ask.top or MOST_ALIKE, 2 * MOST_ALIKE)), None
    if alike and model.kind == "image":
        chart = side_by_side("Most alike", [(claim.case, model.item(model.case(claim.case))) for claim in alike])
    return Reply(wording.similar, [prediction_of(context, look.result), *alike], (buttons.WHY,), chart=chart)
