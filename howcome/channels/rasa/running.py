"""Trains Rasa, and runs it with our endpoints beside it."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from uvicorn import Config, Server

from howcome.app import Assistant
from howcome.channels.rasa.environment import VERSION
from howcome.channels.rasa.export import OURS
from howcome.channels.rasa.secret import Secret
from howcome.channels.web.app import create_app
from howcome.channels.web.limits import MOST_BYTES
from howcome.channels.web.server import OPTIONS, warmed
from howcome.core.errors import HowcomeError

LOOPBACK = "127.0.0.1"
SECONDS_TO_STOP = 20
QUIET = {"RASA_TELEMETRY_ENABLED": "false", "TF_CPP_MIN_LOG_LEVEL": "3"}


def run(folder: Path, python: Path, assistant: Assistant, *, port: int, say: Callable[[str], None]) -> None:
    """Until it is interrupted or terminated."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    port = free_port(port)
    with suppress(KeyboardInterrupt), _serving(assistant) as url:
        variables = {"HOWCOME_URL": url, "HOWCOME_RASA_TOKEN": Secret(assistant.home).ensure()}
        rasa = Rasa(folder, python, variables)
        if not rasa.model().is_file():
            say("Training Rasa, as the project is new or has changed.")
            rasa.train()
        with rasa.running(port) as process:
            say(f"Rasa is at http://{LOOPBACK}:{port}/webhooks/rest/webhook\nPress Ctrl+C to stop.")
            process.wait()
            raise rasa.failure("stopped")


def free_port(port: int = 0) -> int:
    """Rasa finds out that its port is taken only after it has loaded."""
    try:
        with socket.create_server((LOOPBACK, port)) as trial:
            return trial.getsockname()[1]
    except OSError as error:
        raise HowcomeError(
            f"Rasa can't have port {port}: {os.strerror(error.errno or 0)}. Choose another --port."
        ) from None


class Rasa:
    """Rasa's commands on one project. What they print may hold users' words, so it goes to a private file."""

    def __init__(self, folder: Path, python: Path, variables: dict[str, str]) -> None:
        self._folder = folder.resolve()
        self._python = python
        self._variables = {**QUIET, "SANIC_REQUEST_MAX_SIZE": str(MOST_BYTES), **variables}
        self.log = self._folder / OURS / "rasa.log"

    def model(self) -> Path:
        """Named after all that it is trained on."""
        digest = sha256(VERSION.encode())
        for path in (self._folder / "config.yml", self._folder / "domain.yml", *sorted(self._folder.glob("data/**/*"))):
            if path.is_file():
                digest.update(sha256(path.read_bytes()).digest())
        return self._folder / "models" / f"howcome-{digest.hexdigest()[:12]}.tar.gz"

    def train(self) -> None:
        """The model gets its name only once it is whole."""
        unfinished = self._folder / OURS / "unfinished.tar.gz"
        with self._started("train", "--out", OURS, "--fixed-model-name", "unfinished") as process:
            if process.wait():
                raise self.failure("couldn't train")
        model = self.model()
        model.parent.mkdir(exist_ok=True)
        for older in model.parent.glob("howcome-*.tar.gz"):
            older.unlink()
        unfinished.replace(model)

    @contextmanager
    def running(self, port: int) -> Iterator[subprocess.Popen[bytes]]:
        """Entered once Rasa listens."""
        with self._started(
            "run", "--model", str(self.model()), "--interface", LOOPBACK, "--port", str(port)
        ) as process:
            while not _is_listening(port):
                if process.poll() is not None:
                    raise self.failure("couldn't start")
                time.sleep(0.05)
            yield process

    def failure(self, what: str) -> HowcomeError:
        last_line = self.log.read_text(errors="replace").strip().rpartition("\n")[2]
        return HowcomeError(f"Rasa {what}. Its log is {self.log}, and ends:\n{last_line[:400]}")

    @contextmanager
    def _started(self, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
        self.log.parent.mkdir(exist_ok=True)
        self.log.touch(mode=0o600)
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        with self.log.open("wb") as log:
            process = subprocess.Popen(
                [self._python, "-u", "-m", "rasa", *arguments],
                cwd=self._folder,
                env=inherited | self._variables,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(SECONDS_TO_STOP)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


@contextmanager
def _serving(assistant: Assistant) -> Iterator[str]:
    """On a port of its own choosing, which only Rasa is told."""
    app = create_app(warmed(assistant))
    server = Server(Config(app, timeout_graceful_shutdown=SECONDS_TO_STOP, **OPTIONS))  # type: ignore[arg-type]
    with socket.create_server((LOOPBACK, 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        url = f"http://{LOOPBACK}:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()
