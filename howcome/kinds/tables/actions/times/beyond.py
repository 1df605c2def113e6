"""Declines what no table of readings can give."""

from typing import Any

from howcome.actions.context import Context
from howcome.actions.registry import talk
from howcome.actions.reply import Reply, saying
from howcome.actions.talk import things_to_ask
from howcome.core.periods import LATEST
from howcome.core.question import Ask, Question
from howcome.narration.messages import say


@talk("beyond_the_readings")
def beyond_the_readings(ask: Ask, context: Context[Any]) -> Reply:
    """`option` is command, money or person. The room and the thing that are named stay in view."""
    named: dict[str, Any] = {"case": None, "listed": (), "time": LATEST} if ask.option == "command" else {}
    named |= {"place": str(where[0][0].value)} if (where := context.question.where) else {}
    named |= {"last": Question((Ask("show", about=ask.about),))} if ask.about else {}
    return Reply(saying(say("times.beyond", what=ask.option)), follow_ups=things_to_ask(context), remember=named)
