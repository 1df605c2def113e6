"""A real PostgreSQL for tests, on a socket in a private folder. Import the fixtures that you use."""

import atexit
import os
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from uuid import uuid4

import psycopg
import pytest

from howcome.store.database import Database


def _programs():
    folders = [path.parent for path in Path("/usr/lib/postgresql").glob("*/bin/initdb")]
    if found := shutil.which("initdb"):
        folders.append(Path(found).parent)
    if not folders:
        pytest.fail("These tests need PostgreSQL's initdb and pg_ctl. On Debian: apt-get install postgresql")
    return folders[-1]


@cache
def _server():
    """Starts once in a process, and stops with it. Returns the socket's folder."""
    programs = _programs()
    folder = Path(tempfile.mkdtemp(prefix="howcome-pg-"))
    # PostgreSQL refuses to run as root.
    owner = "nobody" if os.geteuid() == 0 else None
    if owner:
        shutil.chown(folder, owner)

    def run(program, *arguments):
        command = [programs / program, "-D", folder / "data", *arguments]
        done = subprocess.run(command, user=owner, cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    run("initdb", "--username=howcome", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
    run("pg_ctl", "start", "--wait", "--log", folder / "log", "-o", f"-k {folder} -c listen_addresses=''")
    atexit.register(run, "pg_ctl", "stop", "--mode=immediate")
    return folder


def new_postgres_url():
    """The URL of a new, empty database."""
    folder, name = _server(), f"test_{uuid4().hex}"
    with psycopg.connect(host=str(folder), user="howcome", dbname="postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"postgresql://howcome@/{name}?host={folder}"


@pytest.fixture
def postgres_url():
    return new_postgres_url()


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """The setting `database`, once for each kind."""
    return new_postgres_url() if request.param == "postgres" else None


@pytest.fixture
def database(database_url, home):
    opened = Database(database_url, home)
    yield opened
    opened.close()
