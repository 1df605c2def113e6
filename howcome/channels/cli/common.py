"""What the commands share."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from howcome.core.errors import HowcomeError

if TYPE_CHECKING:
    from howcome.app import Assistant
    from howcome.core.settings import Settings
    from howcome.store.database import Database

UserOption = Annotated[str | None, typer.Option("--user", help="Who is asking. Default: your login name.")]
ModelOption = Annotated[str | None, typer.Option("--model", help="The model to ask about.")]
CaseOption = Annotated[str | None, typer.Option("--case", help='The case to ask about; "I" and "my" then mean it.')]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]

ONE_A_LINE = "Give one whole JSON object a line, with no list around them and no commas between."


def config_file(context: typer.Context) -> Path | None:
    return context.find_root().params["config"]


def settings(context: typer.Context) -> "Settings":
    from howcome.core.settings import load_settings

    return load_settings(config_file(context))


def open_assistant(context: typer.Context) -> "Assistant":
    from howcome.app import Assistant

    return Assistant(config=config_file(context))


def open_database(context: typer.Context) -> "Database":
    from howcome.core.files import home_folder
    from howcome.store.database import Database

    database = Database(settings(context).database, home_folder())
    context.call_on_close(database.close)
    return database


def input_lines() -> Iterator[str]:
    for line in sys.stdin.buffer:
        yield line.decode("utf-8-sig", errors="replace").strip()


def input_objects(*required: str) -> Iterator[dict[str, Any]]:
    """The JSON objects on standard input, one a line."""
    for number, line in enumerate(input_lines(), start=1):
        if not line:
            continue
        try:
            item = json.loads(line)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "it is too long or too deeply nested")
            raise HowcomeError(f"Line {number} is not JSON: {cause}. {ONE_A_LINE}") from None
        if not isinstance(item, dict):
            raise HowcomeError(f"Line {number} is {'a list' if isinstance(item, list) else 'no object'}. {ONE_A_LINE}")
        if absent := [key for key in required if key not in item]:
            raise HowcomeError(f'Line {number} has no "{absent[0]}". Give each line the keys {", ".join(required)}.')
        yield item


def print_json(item: object) -> None:
    print(json.dumps(item, ensure_ascii=False, allow_nan=False), flush=True)


@contextmanager
def working(description: str) -> Iterator[None]:
    """A moving bar on standard error, in a terminal only, for work of unknown length."""
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    console = Console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True) as progress:
        progress.add_task(description, total=None)
        yield
