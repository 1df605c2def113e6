"""`howcome analogy`: everyday facts, and analogies between processes."""

import typer

from howcome.channels.cli.commands.analogy import contributing, data_set, judging, scoring

app = typer.Typer(name="analogy", help="Score, add, review and rate analogies.", no_args_is_help=True)
for part in (scoring, contributing, judging, data_set):
    app.add_typer(part.app)
