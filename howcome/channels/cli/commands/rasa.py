"""`howcome rasa`: Rasa in front, for Slack, Telegram and its other channels."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from howcome.channels.cli.commands.user import Name, open_links
from howcome.channels.cli.common import open_assistant

app = typer.Typer(
    name="rasa", help="Talk through Rasa, on Slack, Telegram and its other channels.", no_args_is_help=True
)

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The Rasa project's folder.")]
Sender = Annotated[str, typer.Argument(metavar="CHANNEL:ID", help="Such as slack:U024BE7LH or telegram:52811734.")]


@app.command()
def export(folder: Folder) -> None:
    """Write a Rasa project, or bring one up to date. Files that you have edited are kept."""
    _export(folder)
    print(f"Wrote the project in {folder}. Start it with: howcome rasa run {folder}")


@app.command()
def run(
    context: typer.Context,
    folder: Folder,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Rasa's. Default: 5005. 0 takes a free one.")
    ] = None,
    python: Annotated[str | None, typer.Option(help="A Python 3.10 for Rasa. Default: look for one.")] = None,
) -> None:
    """Export, install Rasa and train it where needed, and then run it with howcome behind it, on this machine only."""
    from howcome.channels.rasa import environment, running

    with closing(open_assistant(context)) as assistant:
        _export(folder)
        port = assistant.settings.server.port if port is None else port
        running.run(folder, environment.rasa_python(python, say=_say), assistant, port=port, say=_say)


@app.command()
def link(context: typer.Context, sender: Sender, user: Name) -> None:
    """Say which user a sender on a chat service is. The assistant tells a sender without a link their id."""
    open_links(context).add(sender, user)
    print(f"Linked {sender} to {user}.")


@app.command()
def unlink(context: typer.Context, sender: Sender) -> None:
    """Take a sender's link away."""
    open_links(context).remove(sender)
    print(f"Unlinked {sender}.")


@app.command()
def links(context: typer.Context) -> None:
    """List the senders that are linked, each with their user."""
    for sender, user in open_links(context).all().items():
        print(sender, user, sep="\t")


def _export(folder: Path) -> None:
    from howcome.channels.rasa.export import export

    for name in export(folder):
        print(f"Kept your {folder / name}, though howcome has a newer one. Move yours away to get it.", file=sys.stderr)


def _say(words: str) -> None:
    print(words, flush=True)
