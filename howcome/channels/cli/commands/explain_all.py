"""`howcome explain-all`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from howcome.channels.cli.common import ModelOption, UserOption, open_assistant
from howcome.core.errors import HowcomeError

if TYPE_CHECKING:
    from howcome.app import Assistant
    from howcome.kinds.tables.evidence.batch import Words
    from howcome.kinds.tables.model.model import TableModel

app = typer.Typer()


@app.command("explain-all")
def explain_all(
    context: typer.Context,
    output: Annotated[Path, typer.Argument(help="The file to write: .csv, .tsv or .parquet.")],
    model: ModelOption = None,
    user: UserOption = None,
    only: Annotated[str | None, typer.Option(metavar="OUTCOME", help="Only the cases that got this result.")] = None,
    level: Annotated[
        int | None, typer.Option(min=1, max=18, help="Add each case's explanation as text, for a reader at this level.")
    ] = None,
    style: Annotated[str | None, typer.Option(help="Add the text, in this style: plain, concept or analogy.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="How many processes to use. Default: one a core.")] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster. Needs the `cluster` extra.")
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
) -> None:
    """Write the reasons for every row of a model's table. If interrupted, run it again to resume."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from howcome.kinds.tables.evidence import batch

    assistant = open_assistant(context)
    assistant.viewer(user).require_operator()
    output = output.expanduser()
    if output.is_dir():
        raise HowcomeError(f"{output} is a folder. Name a file, such as {output / 'reasons.csv'}.")
    if output.exists() and not overwrite:
        raise HowcomeError(f"{output} already exists. Name another file, or pass --overwrite.")
    chosen = assistant.table_model(model or assistant.settings.model or assistant.catalogue.latest() or "loan")
    ids = None if only is None else _with_result(chosen, only)
    words = _words(assistant, chosen, level, style) if level or style else None
    count = len(chosen.table if ids is None else ids)

    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Explaining", total=count)
        try:
            leading = batch.explain_all(
                chosen,
                output,
                jobs=jobs or -1,
                scheduler=scheduler,
                progress=lambda done: bar.update(task, completed=done),
                ids=ids,
                words=words,
            )
        except KeyboardInterrupt:
            raise HowcomeError("Stopped. Run the same command to go on from here.") from None
    print(f'Wrote the reasons for {count:,} rows of "{chosen.card.name}" to {output}.')
    for key, column in chosen.card.columns.items():
        if column.sensitive and leading[key]:
            where = " The column `sensitive` marks them." if words else ""
            warning = f"{key} is sensitive, and among the main reasons for {leading[key]:,} of them.{where}"
            print(f"Take care: {warning}", file=sys.stderr)


def _with_result(model: "TableModel", outcome: str) -> list[str]:
    from howcome.kinds.tables.actions.fit import Fit
    from howcome.kinds.tables.evidence.rows import predictions

    label = Fit(model, sees_all=True).outcome(outcome, "--only")
    if not (ids := model.table.index[predictions(model) == label].tolist()):
        raise HowcomeError(f'No case gets the result "{outcome}", so there is nothing to write.')
    return ids


def _words(assistant: "Assistant", model: "TableModel", level: int | None, style: str | None) -> "Words":
    """Each text is what the case's own member would be told, so it is fit to be sent to them."""
    from howcome.kinds.tables.evidence.batch import Words
    from howcome.user_profiles.access import Viewer

    name, readers = model.card.name, assistant.settings.readers
    level, style = level or readers.level, style or readers.style

    def of_case(id: str) -> str:
        member = Viewer("explain-all", operator=False, cases={name: (id,)})
        why = {"case": id, "asks": [{"kind": "why"}]}
        return assistant.query(why, model=name, user=member, level=level, style=style).text

    of_case(model.case_ids[0])  # A style that doesn't exist is refused before any work is done.
    return Words(of_case, (level, style))
