import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from howcome import Assistant
from howcome.core import periods
from howcome.models.catalogue import Catalogue
from tests import homes
from tests.made_up import TABLES

os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"
settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a howcome folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HOWCOME_HOME", str(folder))
    return folder


@pytest.fixture
def catalogue(home):
    return Catalogue(home)


@pytest.fixture
def howcome(home):
    """Runs the installed command, as a user would."""

    def run(*args, stdin="", env=None):
        command = [Path(sys.executable).with_name("howcome"), *map(str, args)]
        return subprocess.run(command, input=stdin, capture_output=True, text=True, env=os.environ | (env or {}))

    return run


@pytest.fixture(scope="session")
def built_models(tmp_path_factory):
    """A folder with the loan demo and the tables of made_up.py, built once."""
    catalogue = Catalogue(folder := tmp_path_factory.mktemp("built"))
    catalogue.get("loan")
    for name, table in TABLES.items():
        catalogue.add(name, **table())
    return folder


@pytest.fixture
def assistant(home, built_models):
    shutil.copytree(built_models, home, dirs_exist_ok=True)
    assistant = Assistant()
    yield assistant
    assistant.close()


@pytest.fixture
def talk(assistant):
    """Sends each message in turn, and returns the last answer. The model and the case hold for the first."""

    def send(*messages, user="sam", model=None, case=None, **manner):
        for message in messages:
            answer = assistant.ask(message, user=user, model=model, case=case, **manner)
            model = case = None
        return answer

    return send


@pytest.fixture(scope="session")
def built_homes(tmp_path_factory):
    with closing(Assistant(home=(folder := tmp_path_factory.mktemp("homes")))) as assistant:
        homes.add_homes(assistant)
    return folder


@pytest.fixture
def household(home, built_homes, monkeypatch):
    """An assistant with the models of homes.py, at their NOW."""
    monkeypatch.setattr(periods, "now", lambda: homes.NOW)
    shutil.copytree(built_homes, home, dirs_exist_ok=True)
    with closing(Assistant()) as assistant:
        yield assistant
