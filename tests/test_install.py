"""The default install resolves to other versions than the tests' own environment, whose extras hold some back."""

import json
import subprocess
import sys
from pathlib import Path

from uv import find_uv_bin

CHECKOUT = Path(__file__).resolve().parent.parent


def test_a_wheel_with_no_extra_answers_outside_the_checkout(tmp_path):
    def run(*command):
        done = subprocess.run(list(map(str, command)), cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    uv, programs = find_uv_bin(), tmp_path / "venv" / "bin"
    run(uv, "build", "--wheel", CHECKOUT, "--out-dir", "dist")
    run(uv, "venv", "--python", sys.executable, "venv")
    run(uv, "pip", "install", "--python", programs / "python", *(tmp_path / "dist").glob("*.whl"))

    installed = json.loads(run(uv, "pip", "list", "--python", programs / "python", "--format", "json"))
    assert "torch" not in {package["name"] for package in installed}
    assert "late payments" in run(programs / "howcome", "ask", "--style", "analogy", "Why?")
    assert "burglary" in run(programs / "howcome", "ask", "--model", "alarm", "John called. Was there a burglary?")
