"""`howcome explain-all`"""

from pathlib import Path
from typing import Annotated

import typer

from howcome.channels.cli.common import ModelOption, UserOption, open_assistant
from howcome.core.errors import HowcomeError

app = typer.Typer()


@app.command("explain-all")
def explain_all(
    context: typer.Context,
    output: Annotated[Path, typer.Argument(help="The file to write: .csv, .tsv or .parquet.")],
    model: ModelOption = None,
    user: UserOption = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="How many processes to use. Default: one a core.")] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster. Needs the `cluster` extra.")
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
) -> None:
    """Write the reasons for every row of a model's table. If interrupted, run it again to resume."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from howcome.explainers import batch
    from howcome.models.table import TableModel

    assistant = open_assistant(context)
    assistant.viewer(user).require_operator()
    output = output.expanduser()
    if output.is_dir():
        raise HowcomeError(f"{output} is a folder. Name a file, such as {output / 'reasons.csv'}.")
    if output.exists() and not overwrite:
        raise HowcomeError(f"{output} already exists. Name another file, or pass --overwrite.")
    chosen = assistant.catalogue.get(model or assistant.settings.model or assistant.catalogue.latest() or "loan")
    if not isinstance(chosen, TableModel):
        raise HowcomeError(f'"{chosen.card.name}" is not a model of a table. Name one that is with --model.')

    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Explaining", total=len(chosen.table))
        try:
            batch.explain_all(
                chosen, output, jobs=jobs or -1, scheduler=scheduler, progress=lambda n: bar.update(task, completed=n)
            )
        except KeyboardInterrupt:
            raise HowcomeError("Stopped. Run the same command to go on from here.") from None
    print(f'Wrote the reasons for {len(chosen.table):,} rows of "{chosen.card.name}" to {output}.')
