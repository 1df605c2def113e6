"""The stages of building a data set of analogies between processes."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from howcome.channels.cli.commands.analogy.pairs import DomainOption, candidates_in, each_pair, one_line, verdict_on
from howcome.channels.cli.common import print_json
from howcome.core.errors import HowcomeError

if TYPE_CHECKING:
    from howcome.analogies.processes.candidates import Candidate

app = typer.Typer()

QueueArgument = Annotated[Path, typer.Argument(help="The review queue, a JSON-lines file.")]
STANDARD_LEVEL = 8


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
    for candidate, verdict in each_pair(verdict_on):
        total += 1
        if not isinstance(verdict, HowcomeError) and verdict.score >= least and not candidate.parrots():
            kept += 1
            print_json(candidate.to_dict() | {"score": verdict.score})
    print(f"Kept {kept} of {total}.", file=sys.stderr)


@app.command()
def distract() -> None:
    """Add to each candidate a distractor: its target with two dependent steps swapped."""
    from howcome.analogies.processes.distractors import distractor

    for candidate, swapped in each_pair(lambda candidate: distractor(candidate.target)):
        print_json(candidate.to_dict() | ({} if isinstance(swapped, HowcomeError) else {"distractor": swapped}))


@app.command()
def queue(file: QueueArgument) -> None:
    """Add the candidates on standard input to a review queue."""
    from howcome.analogies.processes.review import Queue

    added = Queue(file).add(candidates_in("source", "target"))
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

    from howcome.models.reading.tables import write_table

    if out.exists() and out.samefile(file):
        raise HowcomeError(f"{out} is the queue itself. Give --out another name.")
    write_table(pd.DataFrame(rows), out)
    print(f"Wrote {len(rows)} to {out}.")


def _sources(topics: Iterable[str], own: bool) -> list[tuple[str | None, str]]:
    from howcome.analogies.processes import library

    if own:
        return [(candidate.source_subject, candidate.source) for candidate in candidates_in("source")]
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
        print(f"\n{candidate.id}\n  A: {one_line(candidate.source)}\n  B: {one_line(candidate.target)}")
        reply = ""
        while reply not in ("y", "n", "s", "q"):
            reply = typer.prompt("The same relations, in the same order? yes, no, skip or quit").strip().lower()[:1]
        if reply == "q":
            return
        if reply != "s":
            yield candidate.id, reply == "y"
