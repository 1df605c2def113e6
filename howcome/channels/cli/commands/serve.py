"""`howcome serve`."""

from typing import Annotated

import typer

from howcome.channels.cli.common import config_file
from howcome.channels.web.starting import loading
from howcome.core.errors import HowcomeError

app = typer.Typer()


@app.command()
def serve(
    context: typer.Context,
    host: Annotated[str | None, typer.Option(help="The address to listen on. Default: this machine only.")] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Default: 5005. 0 takes a free one.")] = None,
    workers: Annotated[int, typer.Option(min=1, max=64, help="How many processes answer.")] = 1,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A host name that users reach it by. May be repeated.")
    ] = None,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(metavar="ORIGIN", help="A site that may embed the chat and call the API. May be repeated."),
    ] = None,
    wyoming: Annotated[
        int | None,
        typer.Option(
            metavar="PORT", min=0, max=65535, help="Also answer Home Assistant's voice assistant on this port."
        ),
    ] = None,
    wyoming_user: Annotated[
        str | None, typer.Option(metavar="NAME", help="The member or household that the voice assistant speaks for.")
    ] = None,
    wyoming_host: Annotated[
        str, typer.Option(metavar="HOST", help="The address for --wyoming. Anyone who can reach it can ask.")
    ] = "127.0.0.1",
) -> None:
    """Run the web chat, the operator's pages and the HTTP API."""
    if (wyoming is None) != (wyoming_user is None):
        raise HowcomeError("--wyoming and --wyoming-user go together. Give both, or neither.")
    with loading():
        from howcome.channels.web import server

    server.serve(
        config_file(context),
        host=host,
        port=port,
        workers=workers,
        hosts=allow_host or (),
        origins=allow_origin or (),
        voice=None if wyoming is None else server.Voice(wyoming_host, wyoming, str(wyoming_user)),
    )
