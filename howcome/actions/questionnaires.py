"""Questions of ours: ratings, checklists and tests, one to a turn. Any other message ends them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from howcome.actions.context import Context
from howcome.actions.handling import handling_of
from howcome.actions.registry import action, talk
from howcome.actions.reply import Event, Noticed, Reply, Responded, saying, silence
from howcome.actions.talk import things_to_ask
from howcome.core.answer import Button
from howcome.core.claims.base import Claim
from howcome.core.claims.questionnaire import Asked
from howcome.core.conversation import Pending, Sitting
from howcome.core.errors import HowcomeError
from howcome.core.question import Ask, Question
from howcome.narration import buttons
from howcome.narration.messages import say, worded
from howcome.narration.speaker import Speaker, Wording
from howcome.narration.wording import questionnaires as wording
from howcome.user_profiles.feedback import Signal
from howcome.user_profiles.questionnaires import (
    PERFORMANCE,
    RATING,
    UNDERSTANDING,
    Response,
    Responses,
    questionnaires,
)

YES, NO, SKIP = "Yes", "No", "Skip"
STOP = ("Stop", "Cancel", "Quit", "No thanks")


@talk("questionnaire")
def menu(ask: Ask, context: Context[Any]) -> Reply:
    due = Responses(context.services.database).due(context.viewer.name)
    titles = [questionnaires()[name].title for name in sorted(_possible(context), key=lambda name: name not in due)]
    pending = Pending("choice", Question((Ask("questionnaire_picked"),)), (*titles, *STOP))
    return Reply(
        saying(say("questionnaires.menu")),
        follow_ups=[buttons.asking(title, Ask("questionnaire_picked", option=title)) for title in titles],
        remember={"pending": pending},
    )


@talk("questionnaire_picked")
def picked(ask: Ask, context: Context[Any]) -> Reply:
    if ask.option in STOP:
        return Reply(saying(say("questionnaires.stopped")), follow_ups=things_to_ask(context))
    name = next((name for name, found in questionnaires().items() if found.title == ask.option), None)
    return _begin(name, context) if name else menu(ask, context)


@talk("rate_answer")
def rate_answer(ask: Ask, context: Context[Any]) -> Reply:
    return _begin(RATING, context)


@action("test_me", explains=False)
def prediction_test(ask: Ask, context: Context[Any]) -> Reply:
    return _begin(UNDERSTANDING, context)


@talk("questionnaire_reply")
def take_reply(ask: Ask, context: Context[Any]) -> Reply:
    sitting = context.state.sitting
    if sitting is None or (ask.option in STOP and ask.option not in sitting.options):
        return Reply(
            saying(say("questionnaires.stopped")), follow_ups=things_to_ask(context), remember={"sitting": None}
        )
    if ask.option not in (*sitting.options, SKIP):
        return awaiting(Reply(saying(say("questionnaires.not_an_option"))), sitting)
    taken = _taken(ask.option, sitting, context) if ask.option in sitting.options else Reply()
    again = [buttons.TEST_ME] * (sitting.questionnaire == UNDERSTANDING)
    closing = silence if again and taken.events else saying(say("questionnaires.finished"))
    then = Reply(closing, follow_ups=[*again, buttons.QUESTIONNAIRE, buttons.HELP], remember={"sitting": None})
    if sitting.items[1:]:
        # Where no second case can be made up, the reply to the first is still kept.
        with suppress(HowcomeError):
            then = _put(Sitting(sitting.id, sitting.questionnaire, sitting.items[1:]), context)
    return replace(then, wording=partial(_in_paragraphs, taken.wording, then.wording), events=taken.events)


def study_invitation(context: Context[Any]) -> list[Button]:
    """To follow an explanation. It doesn't wait for praise, or a study would hear only from contented readers."""
    if context.choice.study is None:
        return []
    due = Responses(context.services.database).due(context.viewer.name)
    first = next((name for name in _possible(context, explained=True) if name in due), None)
    direct = {RATING: buttons.RATE_ANSWER, UNDERSTANDING: buttons.TEST_ME}
    return [direct.get(first, buttons.QUESTIONNAIRE)] if first else []


def occasional_offer(context: Context[Any]) -> list[Button]:
    """To follow "that helped"."""
    responses, user = Responses(context.services.database), context.viewer.name
    if context.choice.study or not responses.is_time_to_offer(user):
        return []
    due = set(responses.due(user)) & set(_possible(context))
    return [buttons.TEST_ME] * (UNDERSTANDING in due) + [buttons.QUESTIONNAIRE] * bool(due)


def _possible(context: Context[Any], *, explained: bool = False) -> list[str]:
    has_answer = explained or context.state.last_answer is not None
    return [
        name
        for name, found in questionnaires().items()
        if (has_answer or not found.about_answer) and (context.model.has_tests or not found.is_test)
    ]


def _begin(name: str, context: Context[Any]) -> Reply:
    if name not in _possible(context):
        return Reply(saying(say("talk.nothing_yet")), follow_ups=things_to_ask(context))
    items = [item.name for item in questionnaires()[name].items]
    if name == PERFORMANCE:
        # Practice must not pass for the effect of an explanation.
        chance_for(context, "order").shuffle(items)
    return _put(Sitting(context.seed, name, tuple(items)), context)


def _put(sitting: Sitting, context: Context[Any]) -> Reply:
    """Asks the first of the sitting's items."""
    questionnaire, name = questionnaires()[sitting.questionnaire], sitting.items[0]
    count, scale = len(questionnaire.items), questionnaire.span if questionnaire.points > 2 else None
    asked = Asked(
        questionnaire=questionnaire.name, item=name, number=count - len(sitting.items) + 1, out_of=count, scale=scale
    )
    if questionnaire.is_test:
        return handling_of(context.model.kind).put_test(sitting, asked, context)
    words = next(item.words for item in questionnaire.items if item.name == name)
    options = tuple(str(point + 1) for point in range(questionnaire.points)) if scale else (YES, NO)
    reply = Reply(partial(wording.item, words=words, ends=questionnaire.ends), [asked])
    return awaiting(reply, replace(sitting, options=options))


def _taken(option: str, sitting: Sitting, context: Context[Any]) -> Reply:
    """Records a reply, and after a test says how it went."""
    value, right = int(option) if option.isdecimal() else int(option == YES), option == sitting.expected
    words: Wording = silence
    events: list[Event] = []
    model_right = None
    if sitting.expected is not None and sitting.main:
        value, told = int(right), partial(wording.predicted, right=right, result=sitting.expected, main=sitting.main)
        words = partial(of_another, told)
        if context.state.last_answer:
            events.append(Noticed(Signal.PASSED_TEST if right else Signal.FAILED_TEST))
    elif sitting.questionnaire == PERFORMANCE:
        model_right = sitting.expected == YES
        words = saying(say("questionnaires.judged", well=(option == YES) == model_right, model_right=model_right))
    response = Response(
        sitting=sitting.id,
        user=context.viewer.name,
        questionnaire=sitting.questionnaire,
        item=sitting.items[0],
        value=value,
        model=context.card.name,
        answer_id=context.state.last_answer,
        model_right=model_right,
    )
    return Reply(words, events=[Responded(response), *events])


def awaiting(reply: Reply, sitting: Sitting) -> Reply:
    pending = Pending("choice", Question((Ask("questionnaire_reply"),)), (*sitting.options, SKIP, *STOP))
    follow_ups = [buttons.asking(option, Ask("questionnaire_reply", option=option)) for option in sitting.options]
    return replace(reply, follow_ups=follow_ups, remember={"pending": pending, "sitting": sitting})


def chance_for(context: Context[Any], purpose: str) -> np.random.Generator:
    return np.random.default_rng(list(f"{context.seed} {purpose}".encode()))


def of_another(words: Wording, claims: Sequence[Claim], speaker: Speaker) -> list[str]:
    """A made-up case is never "you"."""
    speaker = replace(speaker, own_case=False, cases=())
    return list(worded(words(claims, speaker), speaker))


def _in_paragraphs(first: Wording, second: Wording, claims: Sequence[Claim], speaker: Speaker) -> list[str]:
    before, after = (list(worded(words(claims, speaker), speaker)) for words in (first, second))
    return [*before, f"\n\n{after[0]}", *after[1:]] if before and after else before + after
