"""Runs the application, in one process or several."""

import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from functools import partial
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

from fastapi import FastAPI
from starlette.types import ASGIApp
from uvicorn import Config, Server
from uvicorn.supervisors import Multiprocess

from howcome.app import Assistant
from howcome.channels.web import paths
from howcome.channels.web.app import create_app
from howcome.channels.web.embedding import checked_origin
from howcome.channels.web.guard import Guard
from howcome.channels.web.protocol import CappedHeaders
from howcome.channels.web.responses import log
from howcome.channels.web.starting import loading
from howcome.core.errors import HowcomeError
from howcome.user_profiles.access import Accounts, Role, Viewer

CONSOLE = "server console"
"""The operator whom the printed link signs in."""

OPTIONS = {
    # An access log would hold sign-in links, users' names and cases' ids.
    "access_log": False,
    "log_level": "warning",
    "server_header": False,
    "ws": "none",
    "http": CappedHeaders,
    "lifespan": "off",
}
SECONDS_TO_FINISH = 30
SECONDS_WITHOUT_A_PULSE = 60


class Voice(NamedTuple):
    """Where Home Assistant's voice assistant is answered, and for whom."""

    host: str
    port: int
    user: str


def serve(
    config: Path | None,
    *,
    host: str | None,
    port: int | None,
    workers: int,
    hosts: Collection[str],
    origins: Collection[str],
    voice: Voice | None = None,
) -> None:
    origins = list(map(checked_origin, origins))
    # Once it has shut down, uvicorn raises the signal again. This lets the clean-up below run.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with closing(Assistant(config=config)) as assistant:
        host = host or assistant.settings.server.host
        with (
            _listening(host, assistant.settings.server.port if port is None else port) as listener,
            _answering(assistant, voice) if voice else nullcontext(),
            _console_token(assistant.accounts) as token,
            suppress(KeyboardInterrupt),
        ):
            _announce(listener, token)
            names = [host, socket.gethostname(), f"{socket.gethostname()}.local", *hosts]
            if workers == 1:
                _run_alone(_warming(assistant, names, origins), listener)
            else:
                worker = partial(_worker, config, names, origins)
                Multiprocess(_config(worker, factory=True, workers=workers), [listener]).run()


def _run_alone(app: Guard[FastAPI], listener: socket.socket) -> None:
    server = Server(_config(app))
    signal.signal(signal.SIGTERM, server.handle_exit)
    try:
        server.run([listener])
    finally:
        # A library that is cut off while it loads can take the process down with it.
        app.routes.state.warming.join(SECONDS_TO_FINISH)


def _config(app: object, **options: object) -> Config:
    timeouts = {"timeout_graceful_shutdown": SECONDS_TO_FINISH, "timeout_worker_healthcheck": SECONDS_WITHOUT_A_PULSE}
    return Config(app, **OPTIONS, **timeouts, **options)  # type: ignore[arg-type]


def _worker(config: Path | None, hosts: Collection[str], origins: Collection[str]) -> ASGIApp:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    return _warming(Assistant(config=config), hosts, origins, one_of_several=True)


def _warming(
    assistant: Assistant, hosts: Collection[str], origins: Collection[str], *, one_of_several: bool = False
) -> Guard[FastAPI]:
    """The application. A thread loads the default model meanwhile, so that a slow one keeps nobody from the others."""
    app = create_app(assistant, hosts=hosts, origins=origins, one_of_several=one_of_several)
    app.routes.state.warming = threading.Thread(target=warmed, args=(assistant,), daemon=True)
    app.routes.state.warming.start()
    return app


def warmed(assistant: Assistant) -> Assistant:
    """With all loaded that a why needs of the default model. Where that fails, the other models are still served."""
    try:
        with loading():
            model, _ = assistant.dialogue.resume(viewer := Viewer(CONSOLE, operator=True))
            assistant.dialogue.parser_for(model).parse("Why was that the result?")
            for case in model.case_ids[:1]:
                assistant.dialogue.preview("why", viewer, model, case=case)
    except HowcomeError as error:
        log.warning("The default model isn't ready. %s", error)
    return assistant


def _stop_with_parent() -> None:
    """A worker that outlived a killed server would keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


@contextmanager
def _answering(assistant: Assistant, voice: Voice) -> Iterator[None]:
    from howcome.channels.wyoming import Agent, serving

    agent = Agent(assistant, voice.user)
    with _listening(voice.host, voice.port, "--wyoming-host or --wyoming") as listener, serving(agent, listener):
        host, port = listener.getsockname()[:2]
        print(f"Home Assistant can reach the voice agent at {host}, port {port}.")
        if not ip_address(host).is_loopback:
            print(f"Wyoming has no passwords: anyone who can reach that port can ask as {voice.user}.")
        yield


def _listening(host: str, port: int, options: str = "--host or --port") -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise HowcomeError(f"Can't listen on {host}, port {port}: {cause}. Choose another {options}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def _console_token(accounts: Accounts) -> Iterator[str]:
    """It lasts as long as the server. One that a killed server left behind is revoked here."""
    accounts.add(CONSOLE, Role.OPERATOR)
    accounts.revoke(CONSOLE)
    token = accounts.add(CONSOLE)
    try:
        yield token
    finally:
        accounts.revoke_token(token)


def _announce(listener: socket.socket, token: str) -> None:
    host, port = listener.getsockname()[:2]
    address = ip_address(host)
    shown = "localhost" if address.is_unspecified else f"[{host}]" if address.version == 6 else host
    print(f"Open this link to sign in as an operator:\n\n  http://{shown}:{port}{paths.SIGN_IN}?token={token}\n")
    if not address.is_loopback:
        print("Other machines can reach this server, and HTTP is not encrypted. Put an HTTPS proxy in front of it.")
    print("Press Ctrl+C to stop.", flush=True)
