"""`howcome evaluate`: whether the explanations work."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from howcome.channels.cli.common import JsonOption, input_objects, print_json

if TYPE_CHECKING:
    from howcome.evaluation.text.correlations import Correlation
    from howcome.evaluation.text.item import Item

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
