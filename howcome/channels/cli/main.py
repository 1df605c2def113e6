"""The `howcome` command."""

import gc
import io
import pkgutil
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from howcome.channels.cli import commands
from howcome.core.errors import HowcomeError

OBJECTS_BETWEEN_COLLECTIONS = 100_000

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

for found in pkgutil.iter_modules(commands.__path__):
    app.add_typer(import_module(f"{commands.__name__}.{found.name}").app)


@app.callback()
def options(
    config: Annotated[Path | None, typer.Option(help="A settings file. Default: config.yml in $HOWCOME_HOME.")] = None,
) -> None:
    """Ask why a model decided what it did."""


def main() -> None:
    # Libraries are many objects and no garbage. At its usual pace, the collector adds a fifth to a command's time.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe in a legacy code page lacks some of the answers' punctuation.
        sys.stdout.reconfigure(errors="replace")
    try:
        app()
    except HowcomeError as error:
        sys.exit(str(error))
    finally:
        gc.freeze()
