"""`howcome ask` and `howcome chat`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from howcome.channels.cli.common import (
    CaseOption,
    JsonOption,
    ModelOption,
    UserOption,
    input_lines,
    open_assistant,
    print_json,
    working,
)
from howcome.core.errors import HowcomeError

if TYPE_CHECKING:
    from howcome.core.answer import Answer

app = typer.Typer()


@app.command()
def ask(
    context: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[QUESTION]", help="With none, a question a line is read from standard input."),
    ] = None,
    user: UserOption = None,
    model: ModelOption = None,
    case: CaseOption = None,
    style: Annotated[str | None, typer.Option(help="plain, concept or analogy. Default: the user's profile.")] = None,
    level: Annotated[int | None, typer.Option(help="A school grade from 1 to 18. Default: the user's profile.")] = None,
    audio: Annotated[Path | None, typer.Option(help="A recording of the question, in place of QUESTION.")] = None,
    speak: Annotated[Path | None, typer.Option(help="Save the spoken answer to this audio file.")] = None,
    chart: Annotated[Path | None, typer.Option(help="Save the answer's chart to this SVG file.")] = None,
    json: JsonOption = False,
) -> None:
    """Ask one question. The conversation goes on from one call to the next."""
    question = " ".join(words) if words else None
    if audio and question:
        raise HowcomeError("Give the question as text or with --audio, not both.")
    with working("Getting ready"):
        from howcome.bot.turn import FAILED
        from howcome.channels.terminal.session import Session

        session = Session(open_assistant(context), user=user, model=model, case=case, style=style, level=level)
    if audio and not (question := session.hear(audio)):
        raise HowcomeError(f"Nobody speaks in {audio}. Record the question again.")
    for text in input_lines() if question is None else [question]:
        with working("Asking the model"):
            answer = session.ask(text)
        if question is not None and answer.kind == FAILED:
            raise HowcomeError(answer.text)
        _print(answer, json=json)
        if chart:
            _save_chart(answer, chart)
        if speak:
            from howcome.channels.voice import speak_to_file

            speak_to_file(answer.speech, speak)


@app.command()
def chat(
    context: typer.Context,
    user: UserOption = None,
    model: ModelOption = None,
    case: CaseOption = None,
    voice: Annotated[bool, typer.Option("--voice", help="Speak your questions, and hear the answers.")] = False,
) -> None:
    """Talk about a model in the terminal."""
    with working("Getting ready"):
        from howcome.channels.terminal.chat import chat as run_chat
        from howcome.channels.terminal.session import Session

        session = Session(open_assistant(context), user=user, model=model, case=case)
    run_chat(session, voice=voice)


def _save_chart(answer: "Answer", path: Path) -> None:
    if answer.chart is None:
        print(f"This answer has no chart, so {path} was not written.", file=sys.stderr)
        return
    try:
        path.write_text(answer.chart.svg, encoding="utf-8")
    except OSError as error:
        raise HowcomeError(f"Can't write {path}: {error.strerror}. Choose another --chart.") from None


def _print(answer: "Answer", *, json: bool) -> None:
    from howcome.channels.terminal.display import new_console, printable, show

    if json:
        print_json(answer.to_dict())
    elif sys.stdout.isatty():
        show(answer, new_console(), offers=False)
    else:
        print(printable(answer.text), flush=True)
