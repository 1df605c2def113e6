"""The few questions that `howcome add` asks in a terminal, and the answer that it ends with."""

import re
import textwrap

import typer

from howcome.channels.cli.common import open_assistant, working
from howcome.channels.terminal.display import printable
from howcome.core.card import Card
from howcome.core.errors import HowcomeError
from howcome.kinds.tables.evidence.importance import overall_importance
from howcome.kinds.tables.model.drafting.gaps import Gap, gaps
from howcome.kinds.tables.model.model import TableModel
from howcome.models.base import Model

WIDTH = 100
LONGEST_REPLY = 300


def interviewed(model: Model) -> Card:
    """The model's card with the replies in it. Nothing is stored yet, so stopping here adds nothing."""
    card = model.card
    if not isinstance(model, TableModel):
        return card
    with working("Finding what matters most"):
        effects = sorted(overall_importance(model), key=lambda effect: -effect.size)
    asked = gaps(model, [effect.key for effect in effects])
    if asked:
        print("A few words from you will make the answers read better. Enter skips a question.")
    try:
        for number, gap in enumerate(asked, start=1):
            print(f"\n{_wrapped(f'{number}/{len(asked)} {gap.question(card)}')}")
            card = _replied(gap, card)
    except EOFError:
        pass
    except KeyboardInterrupt:
        print(f"\nStopped. {card.name} was not added.")
        raise typer.Exit(130) from None
    print()
    return card


def _replied(gap: Gap, card: Card) -> Card:
    while reply := _one_line(input("> ")).strip('"“” '):
        try:
            if len(reply) > LONGEST_REPLY:
                raise HowcomeError("That is too long to say in an answer. Give a few words.")
            return gap.filled(card, reply)
        except HowcomeError as error:
            print(_wrapped(str(error)))
    return card


def show_an_answer(context: typer.Context, model: Model) -> None:
    if not isinstance(model, TableModel):
        return
    # The highest score is of the outcome that the model is there to find.
    case = model.case_ids[int(model.outputs[:, -1].argmax())]
    question = f"Why did case {case} get this result?"
    assistant = open_assistant(context)
    context.call_on_close(assistant.close)
    with working("Trying it"):
        answer = assistant.ask(question, model=model.card.name)
    print(f"\n{_wrapped(question)}\n{_wrapped(answer.text, indent='  ')}")


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        _one_line(text), WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )


def _one_line(text: str) -> str:
    """Without a terminal's control codes, which arrow keys and a table's cells may hold."""
    return " ".join(printable(re.sub(r"\x1b\[[\d;]*[A-Za-z~]", "", text)).split())
