"""How long each kind of question takes through Python, the command line, HTTP and voice, cold and warm."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from shutil import copytree
from statistics import median
from typing import Any, NamedTuple

from customers import HOWCOME, add_model, from_shell

WHY = "Why did case {case} get this result?"
QUESTIONS = {
    "why": WHY,
    "analogy": "Explain it with an analogy",
    "simpler": "Say it more simply",
    "helpful": "That helped",
    "recourse": "What would have to change for case {case} to get a different result?",
    "prediction": "What if the income of case {case} were 40?",
    "confidence": "How sure is the model about case {case}?",
    "importance": "Did debt matter for case {case}?",
    "importance, for a group": "What matters most for people with income over {number}?",
    "similar": "Show cases similar to case {case}",
    "interactions": "Which features interact for case {case}?",
    "contest": "That is wrong, the debt of case {case} is {number}",
    "about_model": "How does the model work?",
    "score": "What is the accuracy by region?",
    "errors": "Which cases does it get wrong?",
    "error_patterns": "What are the patterns in its errors?",
    "about_data": "Tell me about the data",
    "show": "Show people with income over {number}",
    "labels": "What are the true labels of people with income over {number}?",
    "count": "How many people have income over {number}?",
    "statistic": "What is the average debt of people with income over {number}?",
    "define": "What does threshold mean?",
    "out_of_scope": "Tell me a joke about cats",
    "greet": "Hello",
}

Ask = Callable[[Any], str]
"""Sends a question, and gives the kind of its answer."""


class Times(NamedTuple):
    cold: float
    """Seconds from the start to the first why."""
    warm: dict[str, list[float]]
    """For each kind, milliseconds."""


@contextmanager
def python(home: Path) -> Iterator[Ask]:
    from howcome import Assistant

    with closing(Assistant(home=home)) as assistant:
        yield lambda text: assistant.ask(text).kind


@contextmanager
def running(home: Path, *arguments: str) -> Iterator[Any]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 1}
    with subprocess.Popen(
        [HOWCOME, *arguments], env=os.environ | {"HOWCOME_HOME": home}, text=True, **pipes
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def command_line(home: Path) -> Iterator[Ask]:
    with running(home, "ask", "--json") as process:

        def ask(text: str) -> str:
            print(text, file=process.stdin)
            return json.loads(process.stdout.readline())["kind"]

        yield ask


@contextmanager
def served(home: Path) -> Iterator[Callable[..., Any]]:
    """Gives a function that posts to the server."""
    with running(home, "serve", "--port", "0") as process:
        link = next(filter(None, (re.search(r"//(.+?)/.*token=(\S+)", line) for line in process.stdout)))
        connection = HTTPConnection(link[1])

        def post(path: str, body: str | bytes, kind: str = "application/json") -> Any:
            connection.request("POST", path, body, {"Authorization": f"Bearer {link[2]}", "Content-Type": kind})
            return json.load(connection.getresponse())

        yield post


@contextmanager
def http(home: Path) -> Iterator[Ask]:
    """A question in bytes is a recording, which is transcribed first, as the web chat does it."""
    with served(home) as post:

        def ask(question: str | bytes) -> str:
            is_spoken = isinstance(question, bytes)
            text = post("/api/transcribe", question, "audio/wav").get("text") if is_spoken else question
            return post("/api/ask", json.dumps({"question": text}))["kind"] if text else "misheard"

        yield ask


def recorded(text: str) -> bytes:
    from howcome.channels.voice import speak_to_file

    with tempfile.TemporaryDirectory() as folder:
        speak_to_file(text, path := Path(folder, "question.wav"))
        return path.read_bytes()


INTERFACES: dict[str, Callable[[Path], AbstractContextManager[Ask]]] = {
    "Python": python,
    "Shell": command_line,
    "HTTP": http,
    "Voice": http,
}


def measure(interface: str, home: Path, repeats: int) -> Times:
    """Each question is about a case, or has a number, that has not been asked about."""
    spoken, cases = interface == "Voice", count(10)
    put = recorded if spoken else str
    first = put(WHY.format(case=1))
    rounds = [
        {kind: put(text.format(case=next(cases), number=50 + turn)) for kind, text in QUESTIONS.items()}
        for turn in range(1 if spoken else repeats)
    ]
    warm: dict[str, list[float]] = {kind: [] for kind in QUESTIONS}
    started = time.perf_counter()
    with INTERFACES[interface](home) as ask:
        ask(first)
        cold = time.perf_counter() - started
        for questions in rounds:
            for kind, question in questions.items():
                started = time.perf_counter()
                answered = ask(question)
                if answered == kind.partition(",")[0]:
                    warm[kind].append(1000 * (time.perf_counter() - started))
                elif not spoken:
                    sys.exit(f'"{question}" was taken for {answered}')
    return Times(cold, warm)


def apart(work: Callable[..., Any], *arguments: object) -> Any:
    """In a process of its own, so that it starts cold and leaves this one small."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(work, *arguments).result()


def print_row(name: str, cells: list[list[str]]) -> None:
    print(f"| {name} | {' | '.join(' / '.join(sizes) for sizes in cells)} |", flush=True)


def figure(times: list[float], of: Callable[[list[float]], float] = median) -> str:
    return f"{of(times):.{int(of(times) < 10)}f}" if times else "misheard"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rows", type=int, default=5000, help="of the usual table. The large one has ten times as many"
    )
    parser.add_argument("--repeats", type=int, default=9)
    parser.add_argument("--interfaces", nargs="+", choices=INTERFACES, default=list(INTERFACES))
    options = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as scratch:
        homes = [Path(scratch, str(rows)) for rows in (options.rows, 10 * options.rows)]
        for home in homes:
            apart(add_model, home, int(home.name))
        found = [
            [apart(measure, name, copytree(home, Path(f"{home}-{name}")), options.repeats) for home in homes]
            for name in options.interfaces
        ]
        print(f"| Median ms, at {options.rows:,} / {10 * options.rows:,} rows | {' | '.join(options.interfaces)} |")
        print("|---|" + "---:|" * len(found))
        for kind in QUESTIONS:
            print_row(kind, [[figure(times.warm[kind]) for times in sizes] for sizes in found])
        every = [[[ms for kind in times.warm.values() for ms in kind] for times in sizes] for sizes in found]
        print_row("The slowest of all", [[figure(times, max) for times in sizes] for sizes in every])
        print_row("From a cold start to a why, seconds", [[f"{times.cold:.1f}" for times in sizes] for sizes in found])
        firsts = {kind: times[0] for kind, times in found[0][0].warm.items() if times}
        print(
            "\nSlowest the first time:", *(f"{k} {firsts[k]:.0f} ms;" for k in sorted(firsts, key=firsts.get)[:-4:-1])
        )
        chat = "".join(f"{text.format(case=turn, number=50)}\n" for turn in (1, 2) for text in QUESTIONS.values())
        seconds, megabytes = from_shell(homes[0], "chat", stdin=chat)
        print(f"A chat of {len(chat.splitlines())} turns takes {seconds:.1f} s and {megabytes:.0f} MB.")


if __name__ == "__main__":
    main()
