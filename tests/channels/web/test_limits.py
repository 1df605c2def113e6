import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from types import SimpleNamespace

import httpx
import pytest

from howcome.channels.web import app as web
from howcome.channels.web import limits
from howcome.channels.web.lanes import Lanes
from howcome.evidence import budget
from howcome.store.database import Unavailable

WEBHOOK = "/webhooks/rest/webhook"
PATIENCE = 300


@pytest.mark.parametrize("path", [WEBHOOK, "/api/ask"])
def test_a_bad_body_gets_its_cause(ann, path):
    text = "message" if path == WEBHOOK else "question"
    sender = '"sender": "ann", ' if path == WEBHOOK else ""
    bodies = {
        "": "JSON",
        "{'a': 1}": "not valid JSON",
        "[1]": "one JSON object",
        "[" * 100_000: "body",
        f'{{{sender}"{text}": null}}': f'"{text}" is wrong',
        f'{{{sender}"{text}": "{"a" * 2001}"}}': "2000 characters",
        f'{{{sender}"{text}": "\\ud800"}}': "is",
    }
    for body, cause in bodies.items():
        response = ann.post(path, content=body, headers={"Content-Type": "application/json"})
        assert (response.status_code, cause in response.json()["detail"]) == (400, True), (body[:50], response.text)


def test_a_message_with_no_sender_joins_no_conversation(olga):
    for body in ({}, {"sender": None}, {"sender": " "}, {"sender": "x" * 500}):
        response = olga.post(WEBHOOK, json={"message": "hello", **body})
        assert response.status_code == 400
        assert "sender" in response.text or "name" in response.text


def test_an_oversized_body_is_refused_whether_or_not_it_declares_its_length(ann):
    for path in (WEBHOOK, "/api/ask", "/sign-in"):
        for body in (b" " * (limits.MOST_BYTES + 1), iter([b" " * 600_000] * 2)):
            response = ann.post(path, content=body)
            assert (response.status_code, "1 MB" in response.json()["detail"]) == (413, True)
    assert "25 MB" in ann.post("/api/transcribe", content=bytes(limits.MOST_FILE_BYTES + 1)).json()["detail"]


@pytest.fixture
def low_rate(monkeypatch):
    monkeypatch.setattr(limits, "PERSON_A_MINUTE", 3)
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: 0))


def test_one_who_sends_too_much_is_refused_and_others_are_served(low_rate, client_of):
    responses = [client_of("ann").get("/api/me") for _ in range(4)]
    assert [response.status_code for response in responses] == [200, 200, 200, 429]
    assert 0 < int(responses[-1].headers["retry-after"]) <= 20
    assert client_of("bob").get("/api/me").status_code == 200


def test_the_allowance_comes_back_with_time(monkeypatch):
    limit = limits.RateLimit(2)
    for now in (0, 0, 30):
        monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda now=now: now))
        limit.spend("ann")
    with pytest.raises(limits.HTTPException):
        limit.spend("ann")


def test_a_lost_database_is_the_servers_fault(ann, assistant, monkeypatch):
    def lost(*args, **options):
        raise Unavailable("Can't use the database /srv/private.db")

    monkeypatch.setattr(assistant.database, "rows", lost)
    for response in (ann.get("/health"), ann.get("/api/me")):
        assert (response.status_code, "private" in response.text) == (503, False)


def test_a_slow_model_holds_up_nobody_else(address, assistant, tokens, monkeypatch):
    model, entered, release = assistant.catalogue.get("churn"), threading.Event(), threading.Event()
    predict = type(model).predict

    def slow_for_churn(self, *args, **options):
        if self.card.name == "churn":
            entered.set()
            assert release.wait(PATIENCE)
        return predict(self, *args, **options)

    monkeypatch.setattr(type(model), "predict", slow_for_churn)
    monkeypatch.setattr(budget, "SECONDS", 2 * PATIENCE)
    token = assistant.accounts.add("olga", "operator")
    assistant.accounts.add("omar", "operator")
    client = httpx.Client(base_url=address, headers={"Authorization": f"Bearer {token}"}, timeout=PATIENCE)

    def why(sender, model, case):
        sent = {"sender": sender, "message": "Why?", "metadata": {"model": model, "case": case}}
        return client.post(WEBHOOK, json=sent).json()[-1]["custom"]["kind"]

    with client, ThreadPoolExecutor(1) as pool:
        slow = pool.submit(why, "olga", "churn", "C0001")
        assert entered.wait(PATIENCE)
        assert (why("omar", "loan", "1042"), slow.done()) == ("why", False)
        release.set()
        assert slow.result() == "why"


def test_a_users_waiting_turns_are_capped_and_hold_up_nobody_else(address, assistant, tokens, monkeypatch):
    ask, release = assistant.ask, threading.Event()

    def slow_for_ann(question, *, user, **options):
        assert user.name != "ann" or release.wait(PATIENCE)
        return ask(question, user=user, **options)

    monkeypatch.setattr(assistant, "ask", slow_for_ann)
    client = httpx.Client(base_url=address, headers={"Authorization": f"Bearer {tokens['home']}"}, timeout=PATIENCE)

    def hello(sender):
        return client.post(WEBHOOK, json={"sender": sender, "message": "hello"}).status_code

    with client, ThreadPoolExecutor(web.TURNS_WAITING + 1) as pool:
        waiting = [pool.submit(hello, "ann") for _ in range(web.TURNS_WAITING + 1)]
        assert next(as_completed(waiting)).result() == 429
        assert hello("bob") == 200
        release.set()
        assert [turn.result() for turn in waiting].count(200) == web.TURNS_WAITING


@pytest.mark.parametrize("workers", [1, 3])
def test_one_users_jobs_never_overlap(tmp_path, workers):
    inside, crowded = threading.Lock(), []

    def job():
        if inside.acquire(blocking=False):
            threading.Event().wait(0.005)
            inside.release()
        else:
            crowded.append(job)

    async def run_all():
        lanes = [Lanes(threads=9, longest=30, lock_folder=tmp_path if workers > 1 else None) for _ in range(workers)]
        await asyncio.gather(*(lanes[number % workers].run("ann", job) for number in range(30)))

    asyncio.run(run_all())
    assert not crowded
