import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest
import uvicorn
from fastapi.testclient import TestClient
from playwright.sync_api import expect, sync_playwright

from howcome import Assistant
from howcome.channels.voice import speak_to_file
from howcome.channels.web.app import create_app
from tests.channels.web.browsing import WAYS, Person
from tests.postgres import new_postgres_url

PATIENCE_MS = int(os.environ.get("BROWSER_PATIENCE_MS", 90_000))
LASTING_NOTICES = """{
    const later = window.setTimeout;
    window.setTimeout = (job, ms, ...rest) => later(job, ms >= 4000 ? 3600000 : ms, ...rest);
}"""
"""A notice goes after a few seconds, which on a busy machine may be before the test looks."""
OF_ITS_OWN = ("data:", "blob:")


@pytest.fixture
def tokens(assistant):
    """Two members with a loan case each, their household, and an operator."""
    add = assistant.accounts.add
    return {
        "ann": add("ann", cases=[("loan", "1042")]),
        "bob": add("bob", cases=[("loan", "1007")]),
        "home": add("home", "household", members=["ann", "bob"]),
        "olga": add("olga", "operator"),
    }


@pytest.fixture
def app(assistant):
    return create_app(assistant, hosts=["howcome.example"])


@pytest.fixture
def nobody(app):
    with TestClient(app, base_url="http://localhost", follow_redirects=False) as client:
        yield client


@pytest.fixture
def client_of(app, tokens):
    return lambda name: TestClient(app, "http://localhost", headers={"Authorization": f"Bearer {tokens[name]}"})


@pytest.fixture
def ann(client_of):
    return client_of("ann")


@pytest.fixture
def olga(client_of):
    return client_of("olga")


@pytest.fixture
def address(app):
    """The app on a loopback port, in a thread of this process."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        # A client may reuse a connection just as the server closes it for being idle, so none is closed.
        config = uvicorn.Config(app, log_config=None, access_log=False, ws="none", timeout_keep_alive=3600)
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="session")
def spoken_question(tmp_path_factory):
    speak_to_file("What is the reason for this decision?", path := tmp_path_factory.mktemp("audio") / "question.wav")
    return path


@pytest.fixture(scope="module")
def browser(spoken_question):
    """Its microphone plays `spoken_question`."""
    if not (chromium := shutil.which("chromium")):
        pytest.fail("These tests need Chromium. On Debian: apt-get install chromium")
    microphone = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={spoken_question}%noloop"]
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=microphone)


@pytest.fixture
def page_of(browser, address, tokens):
    """Opens a browser, signed in by link. A script error, a breach of the policy or a call elsewhere fails the test."""
    faults = []

    def open_page(name, *, at=address, token=None, **options):
        page = contexts.enter_context(browser.new_context(base_url=at, **options)).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(LASTING_NOTICES)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: request.url.startswith((at, *OF_ITS_OWN)) or faults.append(request.url))
        page.goto(f"/sign-in?token={token or tokens[name]}" if name else "/")
        return page

    with ExitStack() as contexts:
        yield open_page
    assert not faults


@pytest.fixture(params=WAYS)
def person(request, page_of):
    """Signs a Person in. The test runs twice: by mouse on a small phone, and by keyboard on a desktop."""
    by, viewport = WAYS[request.param]
    return lambda name, **options: Person(page_of(name, viewport=viewport, **options), by)


@dataclass
class Running:
    process: subprocess.Popen
    client: httpx.Client
    token: str


@pytest.fixture
def serve(assistant):
    """Starts `howcome serve` as a real process, with these options."""
    started = []

    def start(*options):
        command = [Path(sys.executable).with_name("howcome"), "serve", "--port", "0", *options]
        process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, start_new_session=True
        )
        started.append(process)
        greeting = "".join(process.stdout.readline() for _ in range(5))
        link = re.search(r"(http://127\.0\.0\.1:\d+)/sign-in\?token=(\S+)", greeting)
        assert link, greeting
        # A new connection for each request, so that a user's turns are spread over the workers.
        headers = {"Authorization": f"Bearer {link[2]}", "Connection": "close"}
        client = httpx.Client(base_url=link[1], headers=headers, timeout=2 * PATIENCE_MS / 1000)
        client.get("/health").raise_for_status()
        return Running(process, client, link[2])

    yield start
    for process in started:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


@pytest.fixture
def two_workers(serve, home):
    """`howcome serve --workers 2` on PostgreSQL: its address, and an Assistant on the same database."""
    (home / "config.yml").write_text(f"model: loan\ndatabase: {new_postgres_url()}\n")
    with closing(Assistant()) as shared:
        yield str(serve("--workers", "2").client.base_url), shared
