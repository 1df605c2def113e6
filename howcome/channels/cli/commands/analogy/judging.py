"""Judging whether two processes are analogous, and finding one that is."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from howcome.channels.cli.commands.analogy.pairs import DomainOption, each_pair, one_line, verdict_on
from howcome.channels.cli.common import JsonOption, input_lines, print_json
from howcome.core.errors import HowcomeError

if TYPE_CHECKING:
    from howcome.analogies.processes.judge import Verdict

app = typer.Typer()

UNJUDGED = {"score": 0.0, "analogous": False, "mapping": []}


@app.command()
def judge(
    source: Annotated[str | None, typer.Argument(help="A process: two or more steps, in order.")] = None,
    target: Annotated[str | None, typer.Argument(help="The process to compare it with.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Say whether two processes are analogous. With no arguments, reads {"source", "target"} lines."""
    from howcome.analogies.processes.judge import judge as judge_pair

    if source is not None and target is None:
        raise HowcomeError("Give two processes, each in quotes, or none to read JSON lines from standard input.")
    if source is not None and target is not None:
        verdicts: Iterable[Verdict | HowcomeError] = [judge_pair(source, target)]
    else:
        verdicts = (verdict for _, verdict in each_pair(verdict_on))
    for verdict in verdicts:
        if as_json:
            print_json(UNJUDGED | {"error": str(verdict)} if isinstance(verdict, HowcomeError) else verdict.to_dict())
        elif not isinstance(verdict, HowcomeError):
            _show_verdict(verdict)


@app.command()
def match(
    text: Annotated[str | None, typer.Argument(help="Your process, step by step. Default: standard input.")] = None,
    domain: DomainOption = None,
    top: Annotated[int, typer.Option(min=1, help="How many analogies to give.")] = 1,
    as_json: JsonOption = False,
) -> None:
    """Find the everyday process that runs most like one of your own."""
    from dataclasses import asdict

    from howcome.analogies.processes.matching import matches

    found = matches("\n".join(input_lines()) if text is None else text, domain=domain)[:top]
    if not found:
        raise HowcomeError("No process in the library runs like this one. Try plainer words, or another domain.")
    for each in found:
        if as_json:
            print_json(asdict(each.analogy) | {"score": each.score, "mapping": each.verdict.to_dict()["mapping"]})
        else:
            print(f"{each.analogy.opening} (score {each.score:.2f}, {each.analogy.id})")
            print(*(f"  {step}" for step in each.analogy.everyday_steps), sep="\n")


def _show_verdict(verdict: "Verdict") -> None:
    finding = "Analogous" if verdict.analogous else "Not analogous"
    print(f"{finding}: score {verdict.score:.2f} (relations {verdict.relations:.2f}, order {verdict.order:.2f})")
    for step in verdict.mapping:
        print(one_line(f"  {step.source}  ~  {step.target}{'' if step.in_order else '  (out of order)'}"))
