"""`howcome serve` as a real process."""

import os
import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest

from howcome import Assistant
from tests.bot.questions import what_if
from tests.postgres import database_url  # noqa: F401

USERS = 50
PATIENCE = 180


def test_the_link_lasts_as_long_as_the_server_and_nothing_is_logged(serve, assistant):
    server = serve()
    assert server.client.get(f"/sign-in?token={server.token}").status_code == 303
    assert server.client.post("/api/ask", json={"question": "Why?", "model": "loan"}).json()["case"] == "1042"
    server.client.post("/api/ask", content="{")
    server.process.terminate()
    assert (server.process.stdout.read(), server.process.wait()) == ("", 0)
    assert [account.tokens for account in assistant.accounts.all()] == [0]


def test_endless_headers_are_cut_off(serve):
    server = serve()
    with suppress(httpx.TransportError):
        assert server.client.get("/health", headers={"Padding": "x" * 2_000_000}).status_code == 400
    assert server.client.get("/health").status_code == 200


def test_a_port_in_use_gets_its_cause_and_fix(howcome):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = howcome("serve", "--port", taken.getsockname()[1])
    assert done.returncode == 1
    assert "already in use" in done.stderr and "--port" in done.stderr and len(done.stderr.splitlines()) == 1


def test_fifty_users_never_cross_and_their_ratings_outlive_a_kill(serve, home, database_url):  # noqa: F811
    (home / "config.yml").write_text(f"model: loan\ndatabase: {database_url or ''}\n")
    cases = {f"user {number}": str(1001 + number) for number in range(USERS)}
    with closing(Assistant()) as assistant:
        for user, case in cases.items():
            assistant.accounts.grant(user, [("loan", case)])
    server, acknowledged, enough = serve("--workers", "2"), {}, threading.Event()

    def send(user, message):
        sent = server.client.post("/webhooks/rest/webhook", json={"sender": user, "message": message})
        assert {message["recipient_id"] for message in sent.raise_for_status().json()} == {user}
        return sent.json()[-1]["custom"]

    def talk(user):
        debt = 5000 + int(cases[user])
        answers = [send(user, message) for message in ("Why?", f"What if my debt were {debt}?", "Why?")]
        assert {answer["case"] for answer in answers} == {cases[user]}
        assert [claim["value"] for claim in answers[2]["claims"] if claim.get("feature") == "debt"][:1] == [debt]
        return [answer["id"] for answer in answers]

    def rate(user, ids):
        with suppress(httpx.TransportError):
            for id in ids:
                rated = server.client.put(f"/api/answers/{id}/rating", params={"user": user}, json={"helpful": True})
                assert rated.status_code == 204
                acknowledged[id] = user
                if len(acknowledged) >= USERS:
                    enough.set()

    with ThreadPoolExecutor(USERS) as pool:
        given = dict(zip(cases, pool.map(talk, cases), strict=True))
        rating = pool.map(rate, given, given.values())
        assert enough.wait(PATIENCE)
        os.killpg(server.process.pid, signal.SIGKILL)
        list(rating)

    again = serve()
    assert again.client.get("/api/me", headers={"Authorization": f"Bearer {server.token}"}).status_code == 401
    turns = {user: again.client.get("/api/conversation", params={"user": user}).json()["turns"] for user in cases}
    assert {user: [turn["id"] for turn in own] for user, own in turns.items()} == given
    assert acknowledged.items() <= {(turn["id"], user) for user in cases for turn in turns[user] if turn["helpful"]}


def test_workers_take_one_users_turns_one_at_a_time_and_stop_with_the_server(serve):
    server = serve("--workers", "2")

    def ask(question, meaning=None):
        return server.client.post("/api/ask", json={"question": question, "meaning": meaning, "model": "loan"}).json()

    more = what_if(("debt", "add", 100), supposing="more").to_dict()
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(ask, ["And another 100 of debt?"] * 12, [more] * 12))
    assert [claim["value"] for claim in ask("Why?")["claims"] if claim.get("feature") == "debt"][:1] == [18_400 + 1200]

    server.process.kill()
    with pytest.raises(httpx.TransportError):
        for _ in range(PATIENCE * 5):
            server.client.get("/health")
            time.sleep(0.2)
