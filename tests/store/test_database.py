import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from howcome.core.errors import HowcomeError
from howcome.store.answers import Answers, Conversations
from howcome.store.database import Database, Unavailable
from howcome.store.tables.conversations import conversations
from howcome.store.tables.readers import ratings
from tests.store.examples import record, saved

OPEN = """
import sys
from pathlib import Path
from howcome.store.answers import AnswerRecord, Conversations
from howcome.store.database import Database
url, home, name = sys.argv[1] or None, Path(sys.argv[2]), sys.argv[3]
"""
OPEN_ON_CUE = f"""{OPEN}
import alembic.command
print("ready", flush=True)
input()
Conversations(Database(url, home)).save(name, {{}})
"""
RATE_FOR_EVER = f"""{OPEN}
from itertools import count
from howcome.core.settings import load_settings
from howcome.user_profiles.profiles import Profiles
database = Database(url, home)
profiles = Profiles(database, load_settings().readers)
for number in map(str, count()):
    answer = AnswerRecord(id=number, user=name, model="m", version="1", question="", kind="why", text="", claims=[],
                          style="plain", level=8, length="normal")
    Conversations(database).save(name, {{}}, answer)
    profiles.rate(number, name, True)
    print(number, flush=True)
"""


def start(code, url, home, name):
    command = [sys.executable, "-c", code, url or "", home, name]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_sqlite_is_in_wal_mode_and_private(home):
    database = Database(None, home)
    saved(database)
    with database.read() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    for name in ("howcome.db", "howcome.db-wal", "howcome.db-shm"):
        assert stat.S_IMODE((home / name).stat().st_mode) == 0o600


def test_a_relative_file_is_in_the_home_folder_whatever_its_name(tmp_path):
    home = tmp_path / "100% sure? #1"
    saved(Database("sqlite:///kept/mine.db", home))
    assert (home / "kept/mine.db").stat().st_size > 0


def test_processes_may_open_a_new_database_at_once(database_url, home):
    processes = [start(OPEN_ON_CUE, database_url, home, name) for name in "abcd"]
    assert [process.stdout.readline() for process in processes] == ["ready\n"] * 4
    for process in processes:
        print(file=process.stdin, flush=True)
    for process in processes:
        process.communicate()
    assert [process.returncode for process in processes] == [0] * 4
    assert len(Database(database_url, home).rows(select(conversations))) == 4


def test_threads_may_open_a_new_database_at_once(database_url, home):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda name: saved(Database(database_url, home), name), "abcdef"))
    assert len(Database(database_url, home).rows(select(conversations))) == 6


def test_fifty_conversations_at_once_never_cross(database):
    store = Conversations(database)

    def talk(user):
        for turn in range(5):
            said = store.load(user).get("said", [])
            store.save(user, {"said": [*said, f"{user} {turn}"]}, record(user, question=user))

    users = [f"user {number}" for number in range(50)]
    with ThreadPoolExecutor(50) as pool:
        list(pool.map(talk, users))
    for user in users:
        assert store.load(user) == {"said": [f"{user} {turn}" for turn in range(5)]}
        assert [answer.question for answer in Answers(database).recent(user)] == [user] * 5


def test_acknowledged_ratings_survive_kill_9(database_url, home):
    with start(RATE_FOR_EVER, database_url, home, "sam") as process:
        acknowledged = [process.stdout.readline() for _ in range(30)]
        process.kill()
        acknowledged += process.stdout.readlines()
    kept = {row.answer_id for row in Database(database_url, home).rows(select(ratings))}
    assert {line.strip() for line in acknowledged} <= kept


def test_a_write_that_fails_is_undone(database):
    answer = saved(database)
    with pytest.raises(IntegrityError) as raised, database.write() as connection:
        connection.execute(conversations.delete())
        connection.execute(ratings.insert(), {"answer_id": "none", "user": "private name", "helpful": True})
    assert Conversations(database).load("sam") == {"last": answer.id}
    assert "private name" not in str(raised.value)


def test_postgres_connections_that_were_dropped_are_made_again(postgres_url, home):
    database = Database(postgres_url, home)
    answer = saved(database)
    with Database(postgres_url, home).read() as connection:
        dropped = connection.exec_driver_sql(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
        assert dropped.all()
    assert Conversations(database).load("sam") == {"last": answer.id}


@pytest.mark.parametrize(
    "url", ["howcome.db", "mysql://sam:hunter2@db/x", "sqlite://", "postgresql://sam:hunter2@db:x/y"]
)
def test_a_bad_url_is_explained_without_its_password(url, home):
    with pytest.raises(HowcomeError, match="sqlite:///FILE") as raised:
        Database(url, home)
    assert "hunter2" not in str(raised.value)


def test_a_server_that_is_down_is_explained_without_the_password(tmp_path):
    with pytest.raises(Unavailable, match="server is running") as raised:
        Database(f"postgres://sam:hunter2@/howcome?host={tmp_path}", tmp_path)
    assert "hunter2" not in str(raised.value)


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (tmp_path / "howcome.db").write_text("My notes. " * 200)
    with pytest.raises(Unavailable, match="not a database"):
        Database(None, tmp_path)
    assert (tmp_path / "howcome.db").read_text() == "My notes. " * 200


def test_a_home_that_is_a_file_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(HowcomeError, match="HOWCOME_HOME"):
        Database(None, tmp_path / "file")


def test_a_full_database_is_explained_and_loses_nothing(home):
    database = Database(None, home)
    answer = saved(database)
    with database.read() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
    with pytest.raises(Unavailable, match="full"):
        saved(database, text="long " * 100_000)
    assert Answers(database).recent("sam") == [answer]


def test_a_file_that_is_damaged_while_open_is_explained(tmp_path):
    database = Database(None, tmp_path)
    saved(database)
    database.close()
    with (tmp_path / "howcome.db").open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 500_000)
    with pytest.raises(Unavailable, match="malformed"):
        Answers(database).recent("sam")


def test_each_write_is_flushed_as_it_asks_whatever_came_before(home):
    database = Database(None, home)
    for flush in (True, False, False, True):
        with database.write(flush=flush) as connection:
            assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == (2 if flush else 1)
