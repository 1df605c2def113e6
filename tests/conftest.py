import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a howcome folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HOWCOME_HOME", str(folder))
    return folder


@pytest.fixture
def howcome(home):
    """Runs the installed command, as a user would."""

    def run(*args, stdin="", env=None):
        command = [Path(sys.executable).with_name("howcome"), *map(str, args)]
        return subprocess.run(command, input=stdin, capture_output=True, text=True, env=os.environ | (env or {}))

    return run
