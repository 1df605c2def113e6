"""`howcome transcribe`."""

from pathlib import Path
from typing import Annotated

import typer

from howcome.channels.cli.common import JsonOption, print_json, settings
from howcome.core.errors import HowcomeError

app = typer.Typer()


@app.command()
def transcribe(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(help="WAV, FLAC, MP3, Ogg, WebM or M4A, up to 10 minutes each.")],
    as_json: JsonOption = False,
) -> None:
    """Write down what is said in recordings. Needs the `voice` extra."""
    from howcome.channels.voice import Transcriber

    transcriber = Transcriber(settings(context).voice.model)
    failed = False
    for file in files:
        try:
            text = transcriber.transcribe(file)
        except HowcomeError as error:
            typer.echo(error, err=True)
            failed = True
            continue
        if as_json:
            print_json({"file": str(file), "text": text})
        else:
            typer.echo(f"{file}\t{text}" if len(files) > 1 else text)
    if failed:
        raise typer.Exit(1)
