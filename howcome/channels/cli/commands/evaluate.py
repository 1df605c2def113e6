"""`howcome evaluate`: whether the explanations work."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from howcome.channels.cli.common import JsonOption, input_objects, print_json, settings, working
from howcome.core.errors import HowcomeError

if TYPE_CHECKING:
    from howcome.evaluation.text.correlations import Correlation
    from howcome.evaluation.text.item import Item

NAMES_PRINTED = 8

app = typer.Typer(name="evaluate", help="Measure how good explanations are.", no_args_is_help=True)


@app.command()
def text(
    features: Annotated[bool, typer.Option("--features", help="Add counts of words, nouns and syntax.")] = False,
    bertscore: Annotated[str | None, typer.Option(metavar="MODEL", help="Add BERTScore with this encoder.")] = None,
    bleurt: Annotated[Path | None, typer.Option(metavar="DIR", help="Add BLEURT from this checkpoint.")] = None,
    correlate: Annotated[
        bool, typer.Option("--correlate", help="Print how each score correlates with people's ratings instead.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Score explanations. Each line of standard input is a JSON object with "text", and optionally "edges",
    "claims", "references", and people's "informativeness" and "clarity"."""
    from howcome.evaluation.text.references import BertScore, Bleurt
    from howcome.evaluation.text.scoring import LearnedMetric, scores_of

    learned: dict[str, LearnedMetric] = {"bertscore": BertScore(bertscore)} if bertscore else {}
    learned |= {"bleurt": Bleurt(bleurt.expanduser())} if bleurt else {}
    if not (features or correlate):
        for item in _items():
            _print_scores(scores_of(item, learned), as_json)
        return
    items = list(_items())
    scores = [scores_of(item, learned) for item in items]
    if features:
        from howcome.evaluation.text.features import linguistic_features

        scores = [own | more for own, more in zip(scores, linguistic_features([i.text for i in items]), strict=True)]
    if correlate:
        from howcome.evaluation.text.correlations import correlations

        _print_correlations(correlations(items, scores), as_json)
    else:
        for own in scores:
            _print_scores(own, as_json)


def _share(about: str) -> Any:
    return typer.Option(min=0, max=1, metavar="SHARE", help=f"Fail unless this share of answers {about}.")


@app.command()
def model(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="The model whose explanations to check.")],
    out: Annotated[
        Path | None, typer.Option(help="The HTML page; the JSON goes beside it. Default: NAME-report.html.")
    ] = None,
    cases: Annotated[int, typer.Option(help="How many cases to sample.")] = 12,
    level: Annotated[list[int] | None, typer.Option(help="A level to ask at. Default: 4, 8, 12 and 17.")] = None,
    seed: Annotated[int, typer.Option(help="Another seed samples other cases.")] = 0,
    min_faithfulness: Annotated[float, _share("are true to the model")] = 1.0,
    min_answered: Annotated[float | None, _share("answer what was asked")] = None,
    min_deletion: Annotated[float | None, _share("pass the deletion test")] = None,
    min_stability: Annotated[float | None, _share("hold still")] = None,
    min_readability: Annotated[float | None, _share("suit the level asked for")] = None,
    max_seconds: Annotated[float | None, typer.Option(min=0, help="Fail if any answer takes longer.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Check a model's explanations before going live, and write a report. Exits with 1 below a threshold."""
    from howcome.core.files import home_folder
    from howcome.evaluation.model.page import page
    from howcome.evaluation.model.report import CHECKS, LEVELS, evaluate_model

    bars = (min_answered, min_faithfulness, min_deletion, min_stability, min_readability)
    least = {figure: bar for figure, bar in zip(CHECKS, bars, strict=True) if bar is not None}
    if any(bar != bar for bar in (*bars, max_seconds)):
        raise HowcomeError("A threshold must be a number, such as 0.95.")
    out = (out or Path(f"{name}-report.html")).expanduser()
    if out.suffix.lower() not in (".html", ".htm") or not out.parent.is_dir():
        raise HowcomeError(f"The report can't go to {out}. Name an .html file in a folder that exists.")
    if out.with_suffix(".json").exists() and not out.exists():
        raise HowcomeError(f"The report's JSON would replace {out.with_suffix('.json')}. Give --out another name.")
    with working(f"Checking {name}"):
        found = evaluate_model(name, settings(context), home_folder(), cases=cases, levels=level or LEVELS, seed=seed)
    report = found.to_dict(least, max_seconds)
    if as_json:
        print_json(report)
    else:
        _print_report(report, out)
    try:
        out.write_text(page(report), encoding="utf-8")
        out.with_suffix(".json").write_text(json.dumps(report, indent=1, allow_nan=False), encoding="utf-8")
    except OSError as error:
        raise HowcomeError(f"{error.filename} can't be written ({error.strerror}). Name another with --out.") from None
    if report["failures"]:
        raise HowcomeError(f"{' '.join(report['failures'])} See {out}.")


def _print_report(report: dict[str, Any], out: Path) -> None:
    from howcome.channels.terminal.display import printable
    from howcome.evaluation.model.report import as_percent

    lines = [f"{report['model']}: {report['answers']} answers about {len(report['cases'])} cases"]
    for name, figure in report["figures"].items():
        faults = [f"{c['check']}: {c['faults']}" for c in report["checks"] if c["figure"] == name and c["faults"]]
        lines.append(f"  {name:<13}{as_percent(figure):>6}" + (f"  faults in {', '.join(faults)}" if faults else ""))
    lines += filter(None, [report["limit"]])
    if names := report["hard_names"]:
        lines.append(f"Names that readers won't know, in {report['card']}:")
        lines += [f"  line {n['line']}, {n['column']}: {n['problem']} {n['fix']}" for n in names[:NAMES_PRINTED]]
        lines += [f"  and {len(names) - NAMES_PRINTED} more"] * (len(names) > NAMES_PRINTED)
    print(printable("\n".join([*lines, f"Report: {out} and {out.with_suffix('.json')}"])))


def _items() -> Iterator["Item"]:
    from howcome.core.files import validated
    from howcome.evaluation.text.item import Item

    for number, content in enumerate(input_objects("text"), start=1):
        yield validated(Item, content, source=f"Text {number}")


def _rounded(values: dict[str, Any]) -> dict[str, Any]:
    return {name: round(value, 3) if isinstance(value, float) else value for name, value in values.items()}


def _print_scores(scores: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(_rounded(scores))
        return
    figures = (f"{name} {round(value, 2):g}" for name, value in scores.items() if isinstance(value, int | float))
    faults = (f"{kind}: {', '.join(scores[kind])}" for kind in ("missing", "reversed", "invented") if scores.get(kind))
    print(", ".join(figures), *faults, sep="; ", flush=True)


def _print_correlations(found: list["Correlation"], as_json: bool) -> None:
    if as_json:
        for correlation in found:
            print_json(_rounded(asdict(correlation)))
        return
    from rich.console import Console
    from rich.table import Table

    cells: dict[str, list[str]] = {}
    for each in found:
        cells.setdefault(each.measure, []).append(
            each.problem or f"{each.spearman:5.2f} ({each.low:.2f} to {each.high:.2f})"
        )
    qualities = dict.fromkeys(f"people's {each.quality}" for each in found)
    table = Table("Spearman (95% interval)", *qualities, box=None, pad_edge=False)
    for measure, row in cells.items():
        table.add_row(measure, *row)
    Console(markup=False, emoji=False).print(table)
