"""The loop of a chat, typed or spoken."""

import sys
from collections.abc import Callable
from string import ascii_lowercase

from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.history import InMemoryHistory
from rich.console import Console

from howcome.channels.cli.common import input_lines, working
from howcome.channels.terminal.display import new_console, printable, show
from howcome.channels.terminal.session import Session
from howcome.core.answer import Answer, Button
from howcome.core.errors import HowcomeError
from howcome.store.answers import Answers

LEAVING = ("exit", "quit", "q")
HISTORY = 200

Listener = Callable[[], str]
"""Gives the next message, and raises EOFError when there will be no more."""


def chat(session: Session, *, voice: bool) -> None:
    console = new_console()
    listen = _spoken(session, console) if voice else _typed(session, console)
    with working("Getting ready"):
        answer = session.greeting()
    _present(answer, console, voice=voice)
    console.print(
        "Type a question, or the letter of a suggestion. Ctrl-D leaves." if not voice else "Say goodbye to leave.",
        style="dim",
    )
    while answer.kind != "goodbye":
        console.print()
        try:
            text = listen().strip()
        except (EOFError, KeyboardInterrupt):
            return
        if text.casefold() in LEAVING:
            return
        if text:
            answer = _reply(session, _expanded(text, answer, console), console, voice=voice) or answer


def _expanded(text: str, answer: Answer, console: Console) -> str | Button:
    offered = dict(zip(ascii_lowercase, answer.buttons, strict=False))
    if (button := offered.get(text.casefold())) is None or any(
        b.payload.casefold() == text.casefold() for b in answer.buttons
    ):
        return text
    console.print(printable(button.payload), style="dim")
    return button


def _reply(session: Session, message: str | Button, console: Console, *, voice: bool) -> Answer | None:
    try:
        with working("Asking the model"):
            answer = session.ask(message)
    except HowcomeError as error:
        console.print(printable(str(error)), style="red")
        return None
    except KeyboardInterrupt:
        console.print("Stopped. Ask something else, or press Ctrl-D to leave.", style="dim")
        return None
    _present(answer, console, voice=voice)
    return answer


def _present(answer: Answer, console: Console, *, voice: bool) -> None:
    show(answer, console)
    if voice:
        from howcome.channels.voice import speak

        speak(answer.speech + (" Did this help?" if answer.asks_feedback else ""))


def _typed(session: Session, console: Console) -> Listener:
    if not sys.stdin.isatty():
        lines = input_lines()

        def piped() -> str:
            if (line := next(lines, None)) is None:
                raise EOFError
            console.print(f"> {printable(line)}", style="bold")
            return line

        return piped

    def typed() -> str:
        # The history comes from the database each time, so that "forget me" erases it too.
        earlier = Answers(session.assistant.database).recent(session.viewer.name, HISTORY)
        history = InMemoryHistory([record.question for record in reversed(earlier)])
        return PromptSession[str]("> ", history=history, auto_suggest=AutoSuggestFromHistory()).prompt()

    return typed


def _spoken(session: Session, console: Console) -> Listener:
    from howcome.channels.voice import Microphone, speak
    from howcome.channels.voice.transcriber import Misheard

    microphone = Microphone()

    def listen() -> str:
        try:
            with console.status("Listening"):
                while not (text := session.hear(microphone.listen())):
                    pass
        except Misheard as error:
            console.print(printable(str(error)))
            speak(str(error))
            return ""
        console.print(f"> {printable(text)}", style="bold")
        return text

    return listen
