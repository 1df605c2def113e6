import os
import pty
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

import joblib
import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

from howcome.models.catalogue import Catalogue

PATIENCE = 300


@pytest.fixture
def terminal(tmp_path, home):
    """Runs `howcome add` on a terminal, types each reply at its prompt, and gives the exit code and the screen."""
    random, rows = np.random.default_rng(0), 200
    table = pd.DataFrame(
        {"Xq": random.uniform(0, 60, rows), "salary": random.uniform(1, 9, rows), "grp": random.integers(1, 4, rows)}
    )
    truth = (table @ [0.2, -0.7, 1] + random.normal(size=rows) > 4.5).astype(int)
    joblib.dump(LogisticRegression().fit(table, truth), tmp_path / "m.joblib")
    table.assign(y=truth, employee_id=range(rows)).to_csv(tmp_path / "t.csv", index=False)
    files = "--model", tmp_path / "m.joblib", "--data", tmp_path / "t.csv", "--target", "y", "--id", "employee_id"

    def run(*replies, options=()):
        ours, theirs = pty.openpty()
        command = [Path(sys.executable).with_name("howcome"), "add", "m", *files, *options]
        process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, preexec_fn=heed_ctrl_c)
        os.close(theirs)
        shown, waiting = b"", list(replies)
        try:
            while select.select([ours], [], [], PATIENCE)[0] and (more := read(ours)):
                if (shown := shown + more).endswith(b"\n> "):
                    reply = waiting.pop(0)
                    interrupt(process, ours) if reply == signal.SIGINT else os.write(ours, f"{reply}\n".encode())
            assert not waiting, shown.decode()
            return process.wait(PATIENCE), " ".join(shown.decode().split())
        finally:
            process.kill()
            os.close(ours)

    return run


def interrupt(process, terminal):
    """Python misses a signal between its writing a prompt and its waiting, so it is sent until output follows."""
    for _ in range(PATIENCE // 10):
        time.sleep(0.2)
        process.send_signal(signal.SIGINT)
        if select.select([terminal], [], [], 10)[0]:
            return


def heed_ctrl_c():
    """A test run in the background of a shell would pass on that it ignores it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def read(terminal):
    try:
        return os.read(terminal, 4096)
    except OSError:  # Linux tells so that the other end has closed.
        return b""


def test_replies_reach_the_card_and_the_answer_that_ends_it(terminal, home):
    code, shown = terminal("leave", "maybe", "a", "weekly overtime (hours)", "", "1=sales; 2=stores; 3=design")
    card = Catalogue(home).get("m").card
    assert (code, card.favourable, card.outcomes["0"].verb, card.outcomes["1"].noun) == (0, "0", "stay", "leaving")
    assert [(column.name, column.unit) for column in card.columns.values()][:2] == [
        ("weekly overtime", "hours"),
        ("salary", None),
    ]
    assert card.columns["grp"].values["2"] == "stores"
    assert "Give a or b" in shown
    assert "weekly overtime" in shown.rpartition("get this result?")[2]


def test_stopping_adds_nothing(terminal, home):
    code, shown = terminal("leave", signal.SIGINT)
    assert (code, Catalogue(home).latest()) == (130, None)
    assert shown.endswith("m was not added.")


def test_yes_asks_nothing(terminal, home):
    code, _ = terminal(options=["--yes"])
    assert (code, Catalogue(home).latest()) == (0, "m")
