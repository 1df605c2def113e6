"""`howcome versions`."""

from contextlib import closing
from typing import Annotated

import typer

from howcome.channels.cli.common import open_assistant
from howcome.core.errors import HowcomeError

app = typer.Typer()


@app.command()
def versions(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="The model.")],
    compare: Annotated[
        list[str] | None,
        typer.Option(metavar="V", help="Compare it with the one in use, over the table. Give two for any two."),
    ] = None,
    restore: Annotated[str | None, typer.Option(metavar="V", help="Go back to this version.")] = None,
) -> None:
    """List a model's versions, compare two, or go back to one. V is a number, an id or "previous"."""
    from howcome.channels.terminal.display import printable
    from howcome.models.adding.notes import gathered_notes

    if compare and restore:
        raise HowcomeError("Give --compare or --restore, one at a time.")
    with closing(open_assistant(context)) as assistant:
        if compare:
            ask = {"kind": "version_change", "scopes": [{"version": version} for version in compare]}
            print(printable(assistant.query({"asks": [ask]}, model=name).text))
            return
        if restore:
            with gathered_notes() as notes:
                print(f"Version {assistant.restore(name, restore).number} of {name} is in use.")
            for note in notes:
                print(printable(note))
            return
        for version in assistant.versions(name):
            until = f"to {version.until.astimezone():%Y-%m-%d %H:%M}" if version.until else "in use"
            print(f"{version.number}  {version.id}  from {version.since.astimezone():%Y-%m-%d %H:%M}  {until}")
