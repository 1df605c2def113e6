import socket
import threading

import pytest
from uvicorn import Config, Server

from howcome.channels.web.limits import MOST_HEADER_BYTES
from howcome.channels.web.server import OPTIONS


@pytest.fixture
def connection(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = Server(Config(app, log_config=None, **OPTIONS))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        with socket.create_connection(listener.getsockname(), timeout=60) as connected:
            yield connected
        server.should_exit = True
        thread.join()


@pytest.mark.parametrize("opening", [b"GET /", b"GET /health HTTP/1.1\r\nX-Long: "])
def test_headers_without_end_are_refused(connection, opening):
    connection.sendall(opening.ljust(MOST_HEADER_BYTES + 1, b"a"))
    assert connection.recv(1000).startswith(b"HTTP/1.1 400")


def test_long_headers_within_the_limit_are_served_again_and_again(connection):
    for _ in range(3):
        connection.sendall(b"GET /health HTTP/1.1\r\nHost: localhost\r\nX-Long: %s\r\n\r\n" % (b"a" * 50_000))
        reply = b""
        while not reply.endswith(b"}"):
            reply += (part := connection.recv(5000))
            assert part
        assert reply.startswith(b"HTTP/1.1 200")


@pytest.mark.parametrize("path", ["/api/ask", "/webhooks/rest/webhook"])
def test_a_crash_is_answered_in_json_by_either_way_in(olga, assistant, monkeypatch, path):
    monkeypatch.setattr(assistant, "ask", None)
    response = olga.post(path, json={"question": "Hi"} if "api" in path else {"sender": "olga", "message": "Hi"})
    assert (response.status_code, response.json()["detail"][:20]) == (500, "Something went wrong")
