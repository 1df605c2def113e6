"""What a message asks, given what came before it. Its pointers are still to be filled in."""

from dataclasses import replace
from typing import Any

from howcome.actions.context import Context
from howcome.actions.talk import things_to_ask
from howcome.bot.again import spelled_out
from howcome.bot.misses import in_its_context, with_pointed_value
from howcome.bot.readers import Reader
from howcome.bot.replies import as_yes_or_no, completed
from howcome.bot.setting import setting_of
from howcome.core.answer import Button
from howcome.core.question import Question
from howcome.language.parsing.labels import KINDS
from howcome.narration import buttons

Message = str | Button | Question


def heard(message: Message, context: Context[Any], reader: Reader, kind: str | None = None) -> Question:
    """`kind` is from a caller that has already decided which kind of question this is."""
    state, setting, question = context.state, setting_of(context), _meant(message, context)
    if question is None:
        question = with_pointed_value(reader.parse(words_of(message), kind if kind in KINDS else None), context)
        if not kind:
            reply = completed(question, state, context.card, reader)
            question, state = (reply, state) if reply else in_its_context(question, state, setting, reader)
    if kind and kind != question.asks[0].kind:
        question = replace(question, asks=(replace(question.asks[0], kind=kind),), doubt=None)
    return spelled_out(as_yes_or_no(question, state.pending), state, setting)


def words_of(message: Message) -> str:
    return message if isinstance(message, str) else message.text if isinstance(message, Question) else message.payload


def _meant(message: Message, context: Context[Any]) -> Question | None:
    """A client that can only send text sends a button's payload, and that finds the button again."""
    if isinstance(message, str):
        on_offer = (*context.state.offered, *things_to_ask(context), buttons.YES, buttons.NO)
        message = next((button for button in on_offer if button.payload == message), Button(message, message))
    if isinstance(message, Button):
        return message.question and replace(message.question, text=message.payload)
    return message
