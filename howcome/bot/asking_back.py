"""A question of our own, where the reader's is unclear. Each button is their question with the doubt settled."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from howcome.actions.context import Context
from howcome.actions.reply import Misunderstood, Reply
from howcome.actions.talk import things_to_ask
from howcome.bot.replies import about_case, settled
from howcome.core.answer import Button
from howcome.core.conversation import Pending
from howcome.core.question import Doubt, Question
from howcome.narration.messages import capitalised, render
from howcome.narration.wording import asking_back as wording

if TYPE_CHECKING:
    from howcome.language.parsing import Parser

MOST_OPTIONS = 7
MOST_READINGS = 3
EXAMPLE_CASES = 2
NOT_UNDERSTOOD = ("unclear", "language", "unknown_column")


def asked_back(question: Question, context: Context[Any], parser: Callable[[], "Parser"]) -> Reply:
    doubt = question.doubt or Doubt("unclear")
    if doubt.kind == "which_case":
        cases = doubt.options or _examples(context)
        options = [Button(case, case, about_case(question, case)) for case in cases[:MOST_OPTIONS]]
        words = partial(wording.which_case, cases=cases, only_these=bool(doubt.options))
    elif doubt.kind == "unclear":
        options = _readings(question, doubt, context)
        words = partial(
            wording.unclear,
            part=doubt.words if doubt.words != question.text else "",
            readings=[option.title for option in options],
        )
    else:
        replies = wording.choices_for(doubt, context.speaker)[:MOST_OPTIONS]
        options = [Button(reply, reply, settled(question, reply, context.card, parser())) for reply in replies]
        words = partial(wording.about_doubt, doubt=doubt)
    awaits_reply = doubt.kind != "language" and (doubt.kind != "unclear" or options)
    return Reply(
        words,
        follow_ups=options or things_to_ask(context),
        events=[Misunderstood()] if doubt.kind in NOT_UNDERSTOOD else [],
        remember={"pending": Pending("doubt", question) if awaits_reply else None},
    )


def _examples(context: Context[Any]) -> tuple[str, ...]:
    own = context.viewer.own_cases(context.card.name)
    return own[:MOST_OPTIONS] or (tuple(context.model.case_ids[:EXAMPLE_CASES]) if context.sees_all else ())


def _readings(question: Question, doubt: Doubt, context: Context[Any]) -> list[Button]:
    readings = [replace(question, asks=(replace(question.asks[0], kind=kind),), doubt=None) for kind in doubt.options]
    titled = {
        capitalised(render(title, context.speaker)): reading
        for reading in reversed(readings)
        if (title := wording.paraphrase(reading, context.speaker))
    }
    return [Button(title, title, reading) for title, reading in reversed(titled.items())][:MOST_READINGS]
