"""`howcome add`, `howcome models` and `howcome remove`."""

import shlex
import shutil
import sys
import textwrap
import warnings
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from howcome.channels.cli.common import open_database, working
from howcome.core.errors import HowcomeError

if TYPE_CHECKING:
    from howcome.core.card import Card
    from howcome.models.base import Model
    from howcome.models.catalogue import Catalogue

app = typer.Typer()

HEADING_WIDTH = 12


@app.command()
def add(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="What to call the model. Adding a name again makes a new version.")],
    model: Annotated[
        str,
        typer.Option(
            metavar="FILE",
            help="A joblib, pickle, skops, ONNX, XGBoost, LightGBM, CatBoost or torch file, an MLflow folder or URI, "
            "SCRIPT.py:FUNCTION, or a Bayesian network (BIF, Hugin, GeNIe, XMLBIF). "
            "For images and texts, also hf:OWNER/NAME or a torch module. "
            "Pickles and scripts run code, so add only those that you trust.",
        ),
    ],
    data: Annotated[
        str | None,
        typer.Option(
            metavar="FILE",
            help="The cases: a CSV, TSV, Excel or Parquet table, a database's URL, or a folder of pictures.",
        ),
    ] = None,
    query: Annotated[
        str | None, typer.Option(metavar="SQL", help="With a database's URL as --data: a table's name, or a SELECT.")
    ] = None,
    target: Annotated[
        str | None, typer.Option(metavar="COL", help="The column of true outcomes, or a network's node of interest.")
    ] = None,
    id: Annotated[
        str | None,
        typer.Option(
            metavar="COL", help="The column of ids. Default: the index of a Parquet file, or row numbers from 0."
        ),
    ] = None,
    time: Annotated[
        str | None,
        typer.Option(metavar="COL", help="The column of times. Each row is then a moment, and --id its room or meter."),
    ] = None,
    timezone: Annotated[
        str | None, typer.Option(metavar="ZONE", help="The household's, as in Europe/Paris. Default: this machine's.")
    ] = None,
    threshold: Annotated[
        float | None, typer.Option(metavar="P", help="The probability from which the second of two classes is chosen.")
    ] = None,
    favourable: Annotated[str | None, typer.Option(metavar="LABEL", help="The outcome that people hope for.")] = None,
    lock: Annotated[
        list[str] | None, typer.Option(metavar="COL", help="A column that advice must never change. May be repeated.")
    ] = None,
    concepts: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="For images and texts: examples of each concept. random* is the contrast."),
    ] = None,
    predictions: Annotated[
        str | None,
        typer.Option(metavar="COL", help="The column of results logged in production, which the model must reproduce."),
    ] = None,
    dictionary: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="A table with the heading column, and any of name, description, unit and values."
        ),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Keep the drafted card, and ask nothing about it.")] = False,
) -> None:
    """Add a trained model and its cases, and draft its card."""
    in_a_terminal = sys.stdin.isatty() and sys.stdout.isatty() and not yes
    with ExitStack() as progress, warnings.catch_warnings(record=True) as caught:
        progress.enter_context(working(f"Adding {name}"))
        from howcome.actions.handling import handling_of
        from howcome.channels.cli.interview import interviewed, show_an_answer
        from howcome.channels.terminal.display import printable
        from howcome.models.adding.notes import AddNote
        from howcome.models.adding.summary import questions_to_try, summary

        def review(drafted: "Model") -> "Card":
            progress.close()
            return interviewed(drafted)

        catalogue = _with_its_records(context)
        added = catalogue.add(
            name,
            model,
            data,
            target=target,
            id=id,
            time=time,
            timezone=timezone,
            threshold=threshold,
            favourable=favourable,
            lock=lock or (),
            concepts=concepts,
            predictions=predictions,
            dictionary=dictionary,
            query=query,
            review=review if in_a_terminal else None,
        )
        lines = summary(added) | handling_of(added.kind).on_adding(added)
    earlier = len(catalogue.kept(name)) - 1
    print(f"Added {name}, version {added.version}.", *([f"Earlier versions kept: {earlier}."] if earlier else []))
    print()
    notes = dict.fromkeys(("Note", str(warning.message)) for warning in caught if warning.category is AddNote)
    for heading, line in [*lines.items(), *notes]:
        print(_hanging(heading, printable(line)))
    print(f"{'Card':<{HEADING_WIDTH}}{catalogue.card_path(name)}\n\nTry:")
    for question in questions_to_try(added):
        print(f"  howcome ask --model {name} {shlex.quote(printable(question))}")
    if in_a_terminal:
        show_an_answer(context, added)


@app.command()
def models() -> None:
    """List the models, and where their cards are."""
    from howcome.models.catalogue import Catalogue

    catalogue = Catalogue()
    for name in sorted(catalogue.names(), key=catalogue.is_demo):
        if catalogue.is_demo(name) and not catalogue.is_stored(name):
            print(f"{name}  a demo, built when first used")
        else:
            kind = "a demo" if catalogue.is_demo(name) else f"versions: {len(catalogue.kept(name))}"
            print(f"{name}  {kind}  {catalogue.card_path(name)}")


@app.command()
def remove(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="The model.")],
    case: Annotated[str | None, typer.Option(metavar="ID", help="Delete only this posted case.")] = None,
    version: Annotated[str | None, typer.Option(metavar="V", help="Delete only this version, with its table.")] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Don't ask first.")] = False,
) -> None:
    """Delete a model's versions, cards, cases, grants, disputes, answers and ratings. Your own files stay."""
    from howcome.user_profiles.case_records import CaseRecords

    catalogue = _with_its_records(context)
    if case is not None and version is not None:
        raise HowcomeError("Give --case or --version, one at a time.")
    what = f"every version of {name}, with its card, cases," if case is None else f"case {case} of {name}, with its"
    what = (
        f"version {version} of {name}, with its table" if version else f"{what} grants, disputes, answers and ratings"
    )
    if catalogue.is_stored(name) and not yes:
        if not sys.stdin.isatty():
            raise HowcomeError(f"This deletes {what}. Confirm with --yes.")
        typer.confirm(f"Delete {what}?", abort=True)
    if version is not None:
        catalogue.remove_version(name, version)
        print(f"Removed version {version} of {name}.")
        return
    if case is not None:
        CaseRecords(open_database(context)).delete_posted(catalogue.get(name), case)
        print(f"Removed case {case} of {name}.")
        return
    catalogue.remove(name)
    print(f"Removed {name}.", *(["The demo is built again when it is next used."] if catalogue.is_demo(name) else []))


def _with_its_records(context: typer.Context) -> "Catalogue":
    from howcome.models.catalogue import Catalogue
    from howcome.user_profiles.case_records import CaseRecords

    return Catalogue(records=CaseRecords(open_database(context)))


def _hanging(heading: str, line: str) -> str:
    width = max(60, min(shutil.get_terminal_size().columns, 110))
    return textwrap.fill(
        line,
        width,
        initial_indent=heading.ljust(HEADING_WIDTH),
        subsequent_indent=" " * HEADING_WIDTH,
        break_on_hyphens=False,
    )
