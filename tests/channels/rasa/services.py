"""Stands, on loopback, where Slack, Telegram and a callback's receiver would."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import SimpleQueue
from urllib.parse import parse_qsl


@contextmanager
def chat_services():
    """Its address, and for each service a queue of the messages posted to /SERVICE/METHOD."""
    received = {service: SimpleQueue() for service in ("callback", "slack", "telegram")}

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            _, service, method = self.path.split("/")
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
            if method in ("", "chat.postMessage", "sendMessage", "answerCallbackQuery"):
                received[service].put(dict(parse_qsl(body)) if service == "telegram" else json.loads(body))
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"ok": True, "result": {"username": "bot"}}).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", received
        server.shutdown()
