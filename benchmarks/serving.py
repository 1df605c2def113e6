"""Our server beside Rasa 3.6, on loopback. Rasa's environment is installed first, if it is missing.

On the trivial turn Rasa has its faster set-up: RulePolicy, an external NLU that does no work, a canned response, no
token, and trackers in memory. howcome checks a token, reads the message and stores the turn, as it always does.
Each why-question is about a case of the loan demo that the server hasn't been asked about.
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
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractContextManager, asynccontextmanager, closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import repeat
from pathlib import Path
from statistics import median

import yaml

from howcome import Assistant
from howcome.channels.rasa.environment import rasa_python
from howcome.channels.rasa.export import SHIPPED, export
from howcome.channels.rasa.running import LOOPBACK, Rasa, free_port
from howcome.core.files import cache_folder

USERS = 16
TURNS_EACH = 5
"""For the median. Rasa slows as a conversation grows, so the conversations are kept short."""
WINDOW = 20
SECONDS_TO_START = 120
SECONDS_A_TURN = 60

CANNED = {
    "domain.yml": {"intents": ["greet"], "responses": {"utter_greet": [{"text": "Hello."}]}},
    "data/rules.yml": {"rules": [{"rule": "greet", "steps": [{"intent": "greet"}, {"action": "utter_greet"}]}]},
    "endpoints.yml": {"nlu": {"url": "NLU"}},
    "credentials.yml": {"rest": None},
}
GREETING = json.dumps({"text": "hello", "intent": {"name": "greet", "confidence": 1.0}, "entities": []}).encode()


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
    loaded: float
    latency: float
    rate: float
    long_talk: list[float]


async def read_message(reader: asyncio.StreamReader) -> tuple[bytes, bytes]:
    head = await reader.readuntil(b"\r\n\r\n")
    length = re.search(rb"(?i)content-length: *(\d+)", head)
    return head, await reader.readexactly(int(length[1]) if length else 0)


async def trivial_nlu(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    head = b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n" % len(GREETING)
    with closing(writer), suppress(asyncio.IncompleteReadError, ConnectionError):
        while await read_message(reader):
            writer.write(head + GREETING)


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


async def seconds_until_loaded(port: int) -> float:
    """howcome goes on loading its model after it has begun to answer, and /health waits for that. Rasa says 404."""
    started = time.perf_counter()
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    with closing(writer):
        writer.write(f"GET /health HTTP/1.1\r\nHost: {LOOPBACK}\r\n\r\n".encode())
        await read_message(reader)
    return time.perf_counter() - started


async def measure(server: AbstractContextManager[object], load: Load, options: argparse.Namespace) -> Figures:
    async with answering(server, load) as start:
        loaded = start + await seconds_until_loaded(load.port)
        short = [seconds for at in range(options.talks) for seconds in await talk(load, f"short{at}", TURNS_EACH)]
        long_talk = await talk(load, "long", options.turns, time.perf_counter() + 4 * options.seconds)
        began = time.perf_counter()
        crowd = (talk(load, f"crowd{at}", options.turns // 4, began + options.seconds) for at in range(USERS))
        answered = sum(map(len, await asyncio.gather(*crowd)))
        return Figures(start, loaded, median(short), answered / (time.perf_counter() - began), long_talk)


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
        assistant.ask("hello", user="first")
        return tokens[0], list(assistant.catalogue.get("loan").case_ids)


def canned_project(folder: Path, nlu_port: int) -> None:
    (folder / "data").mkdir(parents=True, exist_ok=True)
    shutil.copy(SHIPPED / "config.yml", folder)
    for name, content in CANNED.items():
        (folder / name).write_text(yaml.safe_dump(content).replace("NLU", f"http://{LOOPBACK}:{nlu_port}"))


def trained(folder: Path) -> Rasa:
    rasa = Rasa(folder, rasa_python(say=partial(print, file=sys.stderr)), {})
    if not rasa.model().is_file():
        rasa.train()
    return rasa


async def compare(scratch: Path, options: argparse.Namespace) -> dict[str, Figures]:
    token, cases = prepare_home(scratch / "home", options.talks)
    canned, exported = (cache_folder() / "serving-benchmark" / name for name in ("canned", "exported"))
    port = free_port()

    def ours(name: str, *command: object) -> AbstractContextManager[object]:
        """On a copy of the folder, so that no server finds another's work done."""
        return howcome(shutil.copytree(scratch / "home", scratch / name), *command, "--port", port)

    def hello() -> Load:
        return Load(port, token, repeat("hello"), rb'"kind": ?"greet"|"text": ?"Hello\."')

    def why() -> Load:
        return Load(port, token, (f"Why did case {id} get this result?" for id in cases), rb'"kind": ?"reason"')

    async with await asyncio.start_server(trivial_nlu, LOOPBACK, 0) as nlu:
        canned_project(canned, nlu.sockets[0].getsockname()[1])
        export(exported)
        trained(exported)
        rasa = trained(canned)
        # Each is started once untimed, so that both are measured with their files cached and compiled.
        for server in (ours("warm", "serve"), rasa.running(port)):
            async with answering(server, hello()):
                pass
        runs: dict[str, tuple[AbstractContextManager[object], Callable[[], Load]]] = {
            "Trivial, howcome": (ours("trivial", "serve"), hello),
            "Trivial, Rasa": (rasa.running(port), hello),
            "Trivial, through Rasa": (ours("greeted", "rasa", "run", exported), hello),
            "Why, howcome": (ours("why", "serve"), why),
            "Why, through Rasa": (ours("through", "rasa", "run", exported), why),
        }
        return {name: await measure(server, load(), options) for name, (server, load) in runs.items()}


def report(figures: dict[str, Figures]) -> None:
    print(
        f"| Turn and server | Median, ms | Turns a second, {USERS} users | Start to first reply, s | To all loaded, s "
        f"| First {WINDOW} turns, ms | Last {WINDOW} turns, ms | Last turn |\n|---|{'---:|' * 7}"
    )
    for name, found in figures.items():
        first, last = (1000 * median(part) for part in (found.long_talk[:WINDOW], found.long_talk[-WINDOW:]))
        print(
            f"| {name} | {1000 * found.latency:.2f} | {found.rate:.0f} | {found.start:.2f} | {found.loaded:.1f} "
            f"| {first:.1f} | {last:.1f} | {len(found.long_talk):,} |"
        )
    ours, rasa = figures["Trivial, howcome"], figures["Trivial, Rasa"]
    print(
        f"\nOn the trivial turn, howcome has {ours.latency / rasa.latency:.2f} of Rasa's latency (goal: at most 0.5), "
        f"{ours.rate / rasa.rate:.1f} times its turns a second (goal: 4), "
        f"and replies {rasa.start / ours.start:.1f} times as soon after starting (goal: 5)."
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
