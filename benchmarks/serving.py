"""Our server beside Rasa 3.6, on loopback. Rasa's environment is installed first, if it is missing.

Each turn asks why a case of the loan demo got its result, and no case is asked about twice. howcome checks a token,
reads the question, explains the case and stores the turn. Rasa reads it with its DIET pipeline, picks the action
by a rule, and calls a rasa-sdk action server. It is let off the rest: it checks no token, keeps its trackers in memory,
and its action sends a fixed text without calling a model.
"""

import argparse
import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

import yaml

from howcome import Assistant
from howcome.channels.rasa.environment import rasa_python
from howcome.channels.rasa.export import export
from howcome.channels.rasa.running import LOOPBACK, Rasa, free_port
from howcome.core.files import cache_folder

USERS = 16
TURNS_EACH = 5
"""For the median. Rasa slows as a conversation grows, so the conversations are kept short."""
WINDOW = 20
SECONDS_TO_START = 120
SECONDS_A_TURN = 60

EXAMPLES = {
    "why": ("Why did case {} get this result?", "Why was {} turned down?", "Explain case {}", "How come {} got that?"),
    "recourse": ("What would change the result of {}?", "What can {} do?", "How could case {} be approved?"),
    "confidence": ("How sure is it about {}?", "What is the score of case {}?", "Was {} a close call?"),
}
PIPELINE = (
    ("WhitespaceTokenizer", {}),
    ("RegexFeaturizer", {}),
    ("LexicalSyntacticFeaturizer", {}),
    ("CountVectorsFeaturizer", {}),
    ("CountVectorsFeaturizer", {"analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4}),
    ("DIETClassifier", {"epochs": 20}),
)
"""Rasa's default, without the parts that this turn has no use for. Fewer epochs make no reading quicker."""
ACTIONS = """
from rasa_sdk import Action

class Explain(Action):
    def name(self):
        return "action_explain"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text=f"Case {tracker.get_slot('case')}: mostly because of its late payments.")
        return []
"""


@dataclass
class Load:
    port: int
    token: str
    messages: Iterator[str]
    expected: bytes
    """A pattern that every reply must hold, so that a quick refusal isn't timed as an answer."""


@dataclass
class Figures:
    start: float
    latency: float
    rate: float
    long_talk: list[float]


async def read_message(reader: asyncio.StreamReader) -> tuple[bytes, bytes]:
    head = await reader.readuntil(b"\r\n\r\n")
    length = re.search(rb"(?i)content-length: *(\d+)", head)
    return head, await reader.readexactly(int(length[1]) if length else 0)


async def talk(load: Load, sender: str, turns: int, until: float = float("inf")) -> list[float]:
    """The seconds that each turn took, on one connection. A bare socket leaves the cores to the servers."""
    reader, writer = await asyncio.open_connection(LOOPBACK, load.port)
    times = []
    with closing(writer):
        for _, message in zip(range(turns), load.messages, strict=False):
            body = json.dumps({"sender": sender, "message": message})
            request = (
                f"POST /webhooks/rest/webhook HTTP/1.1\r\nHost: {LOOPBACK}\r\nAuthorization: Bearer {load.token}\r\n"
                f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}"
            )
            started = time.perf_counter()
            writer.write(request.encode())
            head, reply = await asyncio.wait_for(read_message(reader), SECONDS_A_TURN)
            times.append(time.perf_counter() - started)
            if not (head.startswith(b"HTTP/1.1 200") and re.search(load.expected, reply)):
                raise RuntimeError(f"{message!r} got {head.splitlines()[0]!r}, {reply[:300]!r}")
            if time.perf_counter() > until:
                break
    return times


@asynccontextmanager
async def answering(server: AbstractContextManager[object], load: Load) -> AsyncIterator[float]:
    """Gives the seconds from starting the server to its first reply."""
    started = time.perf_counter()
    with server:
        while True:
            with suppress(ConnectionRefusedError):
                await talk(load, "first", 1)
                break
            if time.perf_counter() - started > SECONDS_TO_START:
                raise RuntimeError("The server didn't start.")
            await asyncio.sleep(0.01)
        yield time.perf_counter() - started


async def measure(server: AbstractContextManager[object], load: Load, options: argparse.Namespace) -> Figures:
    async with answering(server, load) as start:
        short = [seconds for at in range(options.talks) for seconds in await talk(load, f"short{at}", TURNS_EACH)]
        long_talk = await talk(load, "long", options.turns, time.perf_counter() + 4 * options.seconds)
        began = time.perf_counter()
        crowd = (talk(load, f"crowd{at}", options.turns // 4, began + options.seconds) for at in range(USERS))
        answered = sum(map(len, await asyncio.gather(*crowd)))
        return Figures(start, median(short), answered / (time.perf_counter() - began), long_talk)


@contextmanager
def howcome(home: Path, *arguments: object) -> Iterator[None]:
    command = [Path(sys.executable).with_name("howcome"), *map(str, arguments)]
    with subprocess.Popen(command, env=os.environ | {"HOWCOME_HOME": str(home)}, stdout=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


def prepare_home(home: Path, talks: int) -> tuple[str, list[str]]:
    """Returns a token that may speak for every sender, and the ids of the cases."""
    senders = ["first", "long", *(f"short{at}" for at in range(talks)), *(f"crowd{at}" for at in range(USERS))]
    with closing(Assistant(home=home)) as assistant:
        tokens = [assistant.accounts.add(sender, "operator") for sender in senders]
        assistant.ask("Why was I turned down?", user="first")
        return tokens[0], list(assistant.catalogue.get("loan").case_ids)


def rasa_project(folder: Path, cases: Sequence[str], action_port: int) -> None:
    examples = {
        intent: "".join(f"- {sentence.format(f'[{case}](case)')}\n" for sentence in sentences for case in cases[::200])
        for intent, sentences in EXAMPLES.items()
    }
    rules = [{"rule": intent, "steps": [{"intent": intent}, {"action": "action_explain"}]} for intent in EXAMPLES]
    slot = {"type": "any", "mappings": [{"type": "from_entity", "entity": "case"}]}
    pipeline = [{"name": name} | options for name, options in PIPELINE]
    files = {
        "config.yml": {
            "assistant_id": "why",
            "language": "en",
            "pipeline": pipeline,
            "policies": [{"name": "RulePolicy"}],
        },
        "domain.yml": {
            "intents": [*EXAMPLES],
            "entities": ["case"],
            "slots": {"case": slot},
            "actions": ["action_explain"],
        },
        "data/nlu.yml": {"nlu": [{"intent": intent, "examples": lines} for intent, lines in examples.items()]},
        "data/rules.yml": {"rules": rules},
        "endpoints.yml": {"action_endpoint": {"url": f"http://{LOOPBACK}:{action_port}/webhook"}},
        "credentials.yml": {"rest": None},
    }
    (folder / "data").mkdir(parents=True, exist_ok=True)
    (folder / "actions.py").write_text(ACTIONS)
    for name, content in files.items():
        (folder / name).write_text(yaml.safe_dump(content))


@contextmanager
def with_its_actions(rasa: Rasa, folder: Path, port: int, action_port: int) -> Iterator[None]:
    command = [rasa_python(), "-m", "rasa_sdk", "--actions", "actions", "--port", str(action_port), "--quiet"]
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    with subprocess.Popen(
        command, cwd=folder, env=inherited | {"SANIC_HOST": LOOPBACK}, stderr=subprocess.DEVNULL
    ) as actions:
        try:
            with rasa.running(port):
                yield
        finally:
            actions.terminate()


def trained(folder: Path) -> Rasa:
    rasa = Rasa(folder, rasa_python(say=partial(print, file=sys.stderr)), {})
    if not rasa.model().is_file():
        rasa.train()
    return rasa


async def compare(scratch: Path, options: argparse.Namespace) -> dict[str, Figures]:
    token, cases = prepare_home(scratch / "home", options.talks)
    own, exported = (cache_folder() / "serving-benchmark" / name for name in ("own", "exported"))
    port, action_port = free_port(), free_port()

    def ours(name: str, *command: object) -> AbstractContextManager[object]:
        """On a copy of the folder, so that no server finds another's work done."""
        return howcome(shutil.copytree(scratch / "home", scratch / name), *command, "--port", port)

    def why(expected: bytes) -> Load:
        return Load(port, token, (f"Why did case {id} get this result?" for id in cases), expected)

    rasa_project(own, cases, action_port)
    export(exported)
    trained(exported)
    theirs = partial(with_its_actions, trained(own), own, port, action_port)
    explained, fixed = rb'"kind": ?"reason"', rb"Case \d+: mostly"
    # Each is started once untimed, so that both are measured with their files cached and compiled.
    for server, expected in ((ours("warm", "serve"), explained), (theirs(), fixed)):
        async with answering(server, why(expected)):
            pass
    return {
        "howcome": await measure(ours("why", "serve"), why(explained), options),
        "Rasa": await measure(theirs(), why(fixed), options),
        "howcome through Rasa": await measure(ours("through", "rasa", "run", exported), why(explained), options),
    }


def report(figures: dict[str, Figures]) -> None:
    print(
        f"| Server | Median, ms | Turns a second, {USERS} users | Start to first answer, s "
        f"| First {WINDOW} turns, ms | Last {WINDOW} turns, ms | Last turn |\n|---|{'---:|' * 6}"
    )
    for name, found in figures.items():
        first, last = (1000 * median(part) for part in (found.long_talk[:WINDOW], found.long_talk[-WINDOW:]))
        print(
            f"| {name} | {1000 * found.latency:.1f} | {found.rate:.0f} | {found.start:.1f} "
            f"| {first:.1f} | {last:.1f} | {len(found.long_talk):,} |"
        )
    ours, rasa = figures["howcome"], figures["Rasa"]
    print(
        f"\nA turn of howcome's is {rasa.latency / ours.latency:.1f} times as fast as Rasa's (goal: 2), "
        f"and it takes {ours.rate / rasa.rate:.1f} times as many a second."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--talks", type=int, default=20, help=f"conversations of {TURNS_EACH} turns, for the median")
    parser.add_argument("--turns", type=int, default=1000, help="of the long conversation")
    parser.add_argument("--seconds", type=float, default=5, help="of load; the long conversation gets 4 times as long")
    options = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as scratch:
        report(asyncio.run(compare(Path(scratch), options)))


if __name__ == "__main__":
    main()
