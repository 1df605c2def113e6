"""What a message asks, given what came before it. Its pointers are still to be filled in."""

from dataclasses import replace
from typing import Any

from howcome.actions.context import Context
from howcome.actions.talk import things_to_ask
from howcome.bot.again import spelled_out
from howcome.bot.misses import after_a_miss
from howcome.bot.readers import Reader
from howcome.bot.replies import as_yes_or_no, completed
from howcome.bot.rereading import reread, with_pointed_value
from howcome.bot.setting import setting_of
from howcome.core.answer import Button
from howcome.core.question import Question
from howcome.language.parsing.labels import KINDS
from howcome.narration import buttons

Message = str | Button | Question


def heard(message: Message, context: Context[Any], reader: Reader, kind: str | None = None) -> Context[Any]:
    """With the question, and the state that it goes on from. `kind` is from a caller that has decided on one."""
    state, setting, question = context.state, setting_of(context), _meant(message, context)
    if question is None:
        question = with_pointed_value(reader.parse(words_of(message), kind if kind in KINDS else None), context)
        if not kind and (reply := completed(question, state, context.card, reader)):
            question = reply
        elif not kind:
            question, state = after_a_miss(reread(question, state, setting, reader), state, setting)
    if kind and kind != question.asks[0].kind:
        question = replace(question, asks=(replace(question.asks[0], kind=kind),), doubt=None)
    return replace(context, question=spelled_out(as_yes_or_no(question, state.pending), state, setting), state=state)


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
