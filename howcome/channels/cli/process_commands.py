"""The commands for analogies between processes. The `analogy` group mounts them."""

import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from howcome.channels.cli.common import JsonOption, input_lines, input_objects, print_json
from howcome.core.errors import HowcomeError

if TYPE_CHECKING:
    from howcome.analogies.processes.candidates import Candidate
    from howcome.analogies.processes.judge import Verdict

app = typer.Typer()

Result = TypeVar("Result")
DomainOption = Annotated[str | None, typer.Option(help="Only from this domain, such as sports.")]
QueueArgument = Annotated[Path, typer.Argument(help="The review queue, a JSON-lines file.")]
UNJUDGED = {"score": 0.0, "analogous": False, "mapping": []}
STANDARD_LEVEL = 8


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
        verdicts = (verdict for _, verdict in _each_line(_verdict))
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


@app.command()
def generate(
    topics: Annotated[list[str] | None, typer.Option("--topic", help="A topic of the library. Default: all.")] = None,
    domain: DomainOption = None,
    model: Annotated[str | None, typer.Option(help="A transformers model that writes new targets.")] = None,
    own: Annotated[bool, typer.Option("--stdin", help='With --model: read {"source"} lines, not topics.')] = False,
    count: Annotated[int, typer.Option(min=1, help="With --model: candidates for each source.")] = 3,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1)] = 0,
) -> None:
    """Print candidate analogies as JSON lines, from the library or written by a model."""
    from howcome.analogies.processes.candidates import from_library

    if own and model is None:
        raise HowcomeError("Writing analogies for your own sources needs --model. For the library's, use `match`.")
    if model is None:
        candidates = from_library(topics or (), domain)
    else:
        candidates = _written(model, _sources(topics or (), own), domain, count, seed)
    for candidate in candidates:
        print_json(candidate.to_dict())


@app.command("filter")
def filter_candidates(
    least: Annotated[float, typer.Option("--min-score", min=0, max=1, help="The lowest score to keep.")] = 0.5,
) -> None:
    """Pass on the candidates that the judge finds analogous, and that copy neither their source nor themselves."""
    kept = total = 0
    for candidate, verdict in _each_line(_verdict):
        total += 1
        if not isinstance(verdict, HowcomeError) and verdict.score >= least and not candidate.parrots():
            kept += 1
            print_json(candidate.to_dict() | {"score": verdict.score})
    print(f"Kept {kept} of {total}.", file=sys.stderr)


@app.command()
def distract() -> None:
    """Add to each candidate a distractor: its target with two dependent steps swapped."""
    from howcome.analogies.processes.distractors import distractor

    for candidate, swapped in _each_line(lambda candidate: distractor(candidate.target)):
        print_json(candidate.to_dict() | ({} if isinstance(swapped, HowcomeError) else {"distractor": swapped}))


@app.command()
def queue(file: QueueArgument) -> None:
    """Add the candidates on standard input to a review queue."""
    from howcome.analogies.processes.review import Queue

    added = Queue(file).add(_candidate(item, number) for number, item in _numbered("source", "target"))
    print(f"Added {added} to {file}.")


@app.command()
def vote(
    file: QueueArgument,
    accept: Annotated[list[str] | None, typer.Option(help="The id of a candidate that is an analogy.")] = None,
    reject: Annotated[list[str] | None, typer.Option(help="The id of one that is not.")] = None,
    reviewer: Annotated[str | None, typer.Option(help="Who votes. Default: your login name.")] = None,
) -> None:
    """Vote on queued candidates. With no ids, asks about each one that you haven't voted on."""
    from getpass import getuser

    from howcome.analogies.processes.review import Queue

    queued, reviewer = Queue(file), reviewer or getuser()
    waiting = queued.waiting_for(reviewer)
    given = dict.fromkeys(accept or (), True) | dict.fromkeys(reject or (), False)
    for candidate_id, analogous in given.items() or _asked(waiting):
        queued.vote(candidate_id, reviewer, analogous=analogous)
    print(f"{len(queued.waiting_for(reviewer))} left for {reviewer}.")


@app.command()
def export(
    file: QueueArgument,
    out: Annotated[Path | None, typer.Option(help="A table to write, such as train.csv. Default: JSON lines.")] = None,
    votes: Annotated[int, typer.Option(min=0, help="Votes needed, with none against. 0 takes the unreviewed too.")] = 1,
) -> None:
    """Export a queue's accepted analogies in the columns of ProPara-Logy."""
    from howcome.analogies.processes.review import Queue, data_set

    rows = data_set([candidate for candidate in Queue(file).read().values() if candidate.accepted(votes)])
    if not rows:
        raise HowcomeError(f"Nothing in {file} has enough votes. Run `howcome analogy vote`, or lower --votes.")
    if out is None:
        for row in rows:
            print_json(row)
        return
    import pandas as pd

    from howcome.models.tables import write_table

    if out.exists() and out.samefile(file):
        raise HowcomeError(f"{out} is the queue itself. Give --out another name.")
    write_table(pd.DataFrame(rows), out)
    print(f"Wrote {len(rows)} to {out}.")


def _numbered(*required: str) -> Iterator[tuple[int, dict[str, Any]]]:
    return enumerate(input_objects(*required), start=1)


def _candidate(item: dict[str, Any], number: int) -> "Candidate":
    from howcome.analogies.processes.candidates import Candidate
    from howcome.core.files import validated

    return validated(Candidate, item, source=f"Pair {number}")


def _verdict(pair: "Candidate") -> "Verdict":
    from howcome.analogies.processes.judge import judge as judge_pair

    return judge_pair(pair.source, pair.target)


def _each_line(work: Callable[["Candidate"], Result]) -> Iterator[tuple["Candidate", Result | HowcomeError]]:
    """A paragraph that is no process is reported and doesn't stop the others. The run fails only if all are so."""
    from howcome.analogies.processes.steps import NotAProcess

    failed = number = 0
    for number, item in _numbered("source", "target"):
        candidate = _candidate(item, number)
        try:
            yield candidate, work(candidate)
        except NotAProcess as error:
            failed += 1
            print(f"Pair {number}: {error}", file=sys.stderr)
            yield candidate, error
    if failed and failed == number:
        raise typer.Exit(1)


def _sources(topics: Iterable[str], own: bool) -> list[tuple[str | None, str]]:
    from howcome.analogies.processes import library

    if own:
        given = (_candidate(item | {"target": ""}, number) for number, item in _numbered("source"))
        return [(candidate.source_subject, candidate.source) for candidate in given]
    return [
        (library.topic_name(key), " ".join(library.describe(key, STANDARD_LEVEL))) for key in topics or library.topics()
    ]


def _written(
    model: str, sources: list[tuple[str | None, str]], domain: str | None, count: int, seed: int
) -> Iterator["Candidate"]:
    from itertools import cycle

    from howcome.analogies.domains import checked_topic
    from howcome.analogies.processes.generation import Writer
    from howcome.analogies.processes.steps import steps_of
    from howcome.core.audience import DOMAINS

    for number, (_, source) in enumerate(sources, start=1):
        steps_of(source, f"source on line {number}")
    domains = cycle(DOMAINS if domain is None else [checked_topic(domain).domain])
    writer = Writer(model, seed=seed)
    return (writer.candidate(source, next(domains), subject) for subject, source in sources for _ in range(count))


def _asked(candidates: list["Candidate"]) -> Iterator[tuple[str, bool]]:
    """The judge's score and others' votes are not shown, so that they don't sway this one."""
    for candidate in candidates:
        print(f"\n{candidate.id}\n  A: {_printable(candidate.source)}\n  B: {_printable(candidate.target)}")
        reply = ""
        while reply not in ("y", "n", "s", "q"):
            reply = typer.prompt("The same relations, in the same order? yes, no, skip or quit").strip().lower()[:1]
        if reply == "q":
            return
        if reply != "s":
            yield candidate.id, reply == "y"


def _show_verdict(verdict: "Verdict") -> None:
    finding = "Analogous" if verdict.analogous else "Not analogous"
    print(f"{finding}: score {verdict.score:.2f} (relations {verdict.relations:.2f}, order {verdict.order:.2f})")
    for step in verdict.mapping:
        print(_printable(f"  {step.source}  ~  {step.target}{'' if step.in_order else '  (out of order)'}"))


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
