"""A question of our own, where the reader's is unclear. Each button is their question with the doubt settled."""

from functools import partial
from typing import Any

from howcome.actions.context import Context
from howcome.actions.reply import Misunderstood, Reply
from howcome.actions.talk import things_to_ask
from howcome.bot.either import made_whole
from howcome.bot.readers import Reader
from howcome.bot.replies import about_case, settled
from howcome.bot.second_reading import second_reading
from howcome.bot.setting import setting_of
from howcome.core.answer import Button
from howcome.core.conversation import Pending
from howcome.core.question import Doubt, Question
from howcome.narration.messages import capitalised, render
from howcome.narration.wording import asking_back as wording

MOST_OPTIONS = 7
MOST_READINGS = 3
EXAMPLE_CASES = 2
NOT_UNDERSTOOD = ("unclear", "language", "unknown_column")


def asked_back(question: Question, context: Context[Any], reader: Reader) -> Reply:
    doubt = question.doubt or Doubt("unclear")
    if doubt.kind == "which_case":
        cases = doubt.options or _examples(context)
        titles = {case: render(context.speaker.called(case), context.speaker) for case in cases[:MOST_OPTIONS]}
        options = [Button(title, case, about_case(question, case)) for case, title in titles.items()]
        words = partial(wording.which_case, cases=cases, only_these=bool(doubt.options))
    elif doubt.kind == "unclear":
        options = _readings(question, context, reader)
        part = doubt.words if doubt.words != question.text else ""
        words = partial(wording.unclear, part=part, readings=[option.title for option in options])
    else:
        replies = wording.choices_for(doubt, context.speaker)[:MOST_OPTIONS]
        options = [Button(reply, reply, settled(question, reply, context.card, reader)) for reply in replies]
        words = partial(wording.about_doubt, doubt=doubt)
    pending = Pending("doubt", question, tuple(one.payload for one in options)) if doubt.kind != "language" else None
    events = [Misunderstood()] if doubt.kind in NOT_UNDERSTOOD else []
    return Reply(words, follow_ups=options or things_to_ask(context), events=events, remember={"pending": pending})


def _examples(context: Context[Any]) -> tuple[str, ...]:
    own = context.viewer.own_cases(context.card.name)
    return own[:MOST_OPTIONS] or (tuple(context.model.case_ids[:EXAMPLE_CASES]) if context.sees_all else ())


def _readings(question: Question, context: Context[Any], reader: Reader) -> list[Button]:
    """Each is titled by all that it would be taken to ask."""
    titled: dict[str, Question] = {}
    readings = (*filter(None, [second_reading(question.text, context)]), *reader.readings(question.text))
    for reading, whole, state in made_whole(readings, context.state, setting_of(context)):
        is_own = whole.case is not None and whole.case == state.me and (state.addressed or whole.first_person)
        if title := wording.paraphrase(whole, context.speaker, is_own=is_own):
            titled.setdefault(capitalised(render(title, context.speaker)), reading)
    return [Button(title, title, reading) for title, reading in titled.items()][:MOST_READINGS]
