"""`howcome study`: find out from readers which explanations work."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from howcome.channels.cli.common import JsonOption, open_database, print_json
from howcome.core.errors import HowcomeError, NotFound, suggest

if TYPE_CHECKING:
    from howcome.store.database import Database
    from howcome.user_profiles.studies import Study

GAIN = "gain from an explanation"

app = typer.Typer(name="study", help="Give readers styles at random, and read the results.", no_args_is_help=True)

OnlyModel = Annotated[str | None, typer.Option("--model", help="Only feedback about this model.")]


@app.command()
def start(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="A name for the study.")],
    style: Annotated[list[str] | None, typer.Option(help="A style to compare. Repeatable. Default: all three.")] = None,
    members_only: Annotated[bool, typer.Option("--members-only", help="Leave operators out.")] = False,
    seed: Annotated[str | None, typer.Option(help="With the same seed, readers get the same styles again.")] = None,
) -> None:
    """From now on, chance decides the style of each reader who hasn't stated one."""
    from howcome.user_profiles.studies import Studies

    study = Studies(open_database(context)).start(name, style or (), members_only=members_only, seed=seed)
    print(f"Started {study.name}, which compares {', '.join(study.styles)}. See how it goes: howcome study results")


@app.command()
def stop(context: typer.Context) -> None:
    """End the study that is running. Its results are kept."""
    from howcome.user_profiles.studies import Studies

    print(f"Stopped {Studies(open_database(context)).stop().name}.")


@app.command("list")
def list_studies(context: typer.Context, as_json: JsonOption = False) -> None:
    """List the studies, newest first."""
    from howcome.user_profiles.studies import Studies

    studies = Studies(open_database(context)).all()
    for study in studies:
        if as_json:
            print_json(study.to_dict())
        else:
            until = f"to {study.ended:%Y-%m-%d}" if study.ended else "and running"
            print(f"{study.name}: {', '.join(study.styles)}; from {study.started:%Y-%m-%d} {until}")
    if not (studies or as_json):
        print("There has been no study yet. Start one with: howcome study start NAME")


@app.command()
def results(
    context: typer.Context,
    name: Annotated[str | None, typer.Argument(help="Default: the newest study.")] = None,
    model: OnlyModel = None,
    as_json: JsonOption = False,
) -> None:
    """Compare a study's styles, with 95% intervals."""
    from howcome.evaluation.readers.results import in_words, study_results

    database = _database_with(context, model)
    found = study_results(database, _study(database, name), model)
    if as_json:
        print_json(found)
        return
    rows = [
        [_titled(row["measure"], row["span"]), *(in_words(each, row["span"]) for each in row["styles"].values())]
        for row in found["measures"]
        if any(each["readers"] for each in row["styles"].values())
    ]
    _print_table([found["study"]["name"], *found["enrolled"]], [["readers", *found["enrolled"].values()], *rows])
    print(*found["conclusions"], sep="\n")


@app.command()
def questionnaires(context: typer.Context, model: OnlyModel = None, as_json: JsonOption = False) -> None:
    """What all readers have answered, in a study or not, with 95% intervals."""
    from howcome.evaluation.readers.results import in_words, questionnaire_results

    found = questionnaire_results(_database_with(context, model), model)
    if as_json:
        print_json(found)
    elif not found["responses"]:
        print('Nobody has answered a questionnaire yet. Readers start one by saying "take a short survey".')
    else:
        rows = [
            (_titled(title, span), in_words(each, span, gap=title == GAIN), each["readers"])
            for title, each, span in _figures(found)
        ]
        _print_table(["Measure", "Mean (95% interval)", "Readers"], [row for row in rows if row[-1]])


@app.command()
def estimate(
    context: typer.Context,
    rules: Annotated[list[str], typer.Argument(metavar="STYLE[:LEVELS]...", help="Such as: analogy:1-5 plain")],
    measure: Annotated[str, typer.Option(help="helped, clarity, understanding, or another in the results.")] = "helped",
    study: Annotated[str | None, typer.Option(help="Whose log to use. Default: the newest study's.")] = None,
    learner: Annotated[bool, typer.Option("--learner", help="Use the learner's own random draws instead.")] = False,
    model: OnlyModel = None,
    as_json: JsonOption = False,
) -> None:
    """Estimate how another policy for choosing styles would have done."""
    from howcome.evaluation.readers.policies import estimate_policy, policy_from
    from howcome.evaluation.readers.records import measures
    from howcome.evaluation.readers.results import in_words

    if study and learner:
        raise HowcomeError("--study and --learner name two different logs. Give one of them.")
    policy, database = policy_from(rules), _database_with(context, model)
    found = estimate_policy(database, policy, measure, study=None if learner else _study(database, study), model=model)
    if found["policy"].value is None:
        raise HowcomeError(f"That can't be estimated ({found['policy'].problem}).")
    if as_json:
        print_json({name: asdict(each) for name, each in found.items()})
    else:
        span = measures()[measure]
        rows = [(name, in_words(asdict(each), span), each.readers) for name, each in found.items()]
        _print_table(["", _titled(measure, span), "readers"], rows)


@app.command()
def export(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A .csv, .tsv or .parquet file.")],
    study: Annotated[str | None, typer.Option(help="Only this study, with each reader's arm.")] = None,
    model: OnlyModel = None,
) -> None:
    """Write every rating and response, under pseudonyms."""
    from howcome.evaluation.readers.export import pseudonymous
    from howcome.models.reading.tables import write_table

    database = _database_with(context, model)
    rows = pseudonymous(database, _study(database, study) if study else None, model)
    write_table(rows, file.expanduser())
    print(f"Wrote {len(rows):,} rows from {rows.reader.nunique():,} readers to {file}.")


def _figures(found: dict[str, Any]) -> Iterable[tuple[str, dict[str, Any], tuple[int, int]]]:
    share, trust, performance = (0, 1), found["trust"], dict(found["performance"])
    yield from ((f"{row['questionnaire']}: {row['item']}", row, row["span"]) for row in found["items"])
    yield from ((f"predicts it, {when}", each, share) for when, each in found["understanding"].items())
    gain = performance.pop("gain")
    yield from ((f"{act}, {shown}", each, share) for shown, acts in performance.items() for act, each in acts.items())
    yield GAIN, gain, share
    yield from ((f"trust, week of {week['week']}", week, trust["span"]) for week in trust["weeks"])
    yield "trust, first to latest", trust["change"], (-4, 4)


def _titled(measure: str, span: tuple[int, int]) -> str:
    return f"{measure} ({span[0]}-{span[1]})" if span[0] == 1 else measure


def _print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.table import Table

    from howcome.channels.terminal.display import new_console

    table = Table(*heads, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(str, row))
    new_console().print(table)


def _database_with(context: typer.Context, model: str | None) -> "Database":
    """A model that has been removed still has its feedback, so only a name with neither is refused."""
    from howcome.models.catalogue import Catalogue
    from howcome.store.ratings import helpfulness

    database = open_database(context)
    known = {*Catalogue().names(), *(row["model"] for row in helpfulness(database, ["model"]))}
    if model is not None and model not in known:
        raise NotFound(f'There is no model "{model}". {suggest(model, sorted(known))}')
    return database


def _study(database: "Database", name: str | None) -> "Study":
    from howcome.user_profiles.studies import Studies

    return Studies(database).get(name)
