import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer


class HangsUp(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(200)
        for header in {"ETag": '"abc"', "X-Repo-Commit": "a" * 40, "Content-Length": "1000"}.items():
            self.send_header(*header)
        self.end_headers()

    def do_GET(self):
        self.close_connection = True


def test_a_download_that_breaks_off_says_what_is_needed(tmp_path):
    with HTTPServer(("127.0.0.1", 0), HangsUp) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        settings = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HUB_CACHE": str(tmp_path)}
        code = "import time; time.sleep = id; from howcome.language.hub import fetch_file; fetch_file('a/b', 'c.json')"
        run = subprocess.run([sys.executable, "-c", code], env=os.environ | settings, capture_output=True, text=True)
        hub.shutdown()
    assert "HowcomeError: c.json of a/b could not be fetched" in run.stderr.splitlines()[-1]
