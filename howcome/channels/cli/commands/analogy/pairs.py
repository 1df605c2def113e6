"""What the commands for processes share: pairs of them, one a line of standard input."""

import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from howcome.channels.cli.common import input_objects

if TYPE_CHECKING:
    from howcome.analogies.processes.candidates import Candidate
    from howcome.analogies.processes.judge import Verdict
    from howcome.core.errors import HowcomeError

Result = TypeVar("Result")
DomainOption = Annotated[str | None, typer.Option(help="Only from this domain, such as sports.")]


def candidates_in(*required: str) -> Iterator["Candidate"]:
    from howcome.analogies.processes.candidates import Candidate
    from howcome.core.files import validated

    for number, item in enumerate(input_objects(*required), start=1):
        yield validated(Candidate, {"target": ""} | item, source=f"Pair {number}")


def each_pair(work: Callable[["Candidate"], Result]) -> Iterator[tuple["Candidate", "Result | HowcomeError"]]:
    """A paragraph that is no process is reported and doesn't stop the others. The run fails only if all are so."""
    from howcome.analogies.processes.steps import NotAProcess

    failed = number = 0
    for number, candidate in enumerate(candidates_in("source", "target"), start=1):
        try:
            yield candidate, work(candidate)
        except NotAProcess as error:
            failed += 1
            print(f"Pair {number}: {error}", file=sys.stderr)
            yield candidate, error
    if failed and failed == number:
        raise typer.Exit(1)


def verdict_on(pair: "Candidate") -> "Verdict":
    from howcome.analogies.processes.judge import judge as judge_pair

    return judge_pair(pair.source, pair.target)


def one_line(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
