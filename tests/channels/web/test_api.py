import json
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from sqlalchemy import event

from howcome.channels.voice import Transcriber
from howcome.channels.web.routes.speech import Ears

WEBHOOK = "/webhooks/rest/webhook"


def ask(client, question, **options):
    return client.post("/api/ask", json={"question": question, **options}).raise_for_status().json()


def test_the_webhook_speaks_as_rasa_does(ann, talk):
    body = json.dumps({"sender": "Ann", "message": "Why?", "metadata": {"case": 1042, "theirs": [1]}, "extra": 1})
    first, question, last = ann.post(WEBHOOK, content=body, headers={"Content-Type": "text/plain"}).json()
    assert first["recipient_id"] == last["recipient_id"] == "Ann"
    assert first["text"] == last["custom"]["text"] and "4 late payments" in first["text"]
    assert first["buttons"][0].keys() == {"title", "payload"}
    assert last["custom"]["claims"] == json.loads(json.dumps(talk("Why?", user="ann").to_dict()["claims"]))
    yes = {"sender": "ann", "message": question["buttons"][0]["payload"]}
    assert ann.post(WEBHOOK, json=yes).json()[-1]["custom"]["kind"] == "helpful"
    lines = ann.post(f"{WEBHOOK}?stream=true", json={"sender": "ann", "message": "hello"}).text.splitlines()
    assert json.loads(lines[0])["text"] == json.loads(lines[-1])["custom"]["text"]


def test_a_trivial_turn_takes_the_same_few_statements_however_long_the_talk(ann, assistant):
    statements, counts = [], []
    event.listen(assistant.database.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    for _ in range(40):
        statements.clear()
        ann.post(WEBHOOK, json={"sender": "ann", "message": "hello"}).raise_for_status()
        counts.append(len(statements))
    assert min(counts[-5:]) <= min(counts[:5]) <= 10


def test_the_conversation_comes_back_with_its_charts_and_ratings(ann):
    answers = [ask(ann, "Why?", style=style) for style in ("plain", "concept")] + [ask(ann, "thanks")]
    rating = {"helpful": False, "reason": "too_long"}
    assert ann.put(f"/api/answers/{answers[0]['id']}/rating", json=rating).status_code == 204
    turns = ann.get("/api/conversation").json()["turns"]
    assert [(turn["text"], turn["chart"]) for turn in turns] == [(one["text"], one["chart"]) for one in answers]
    assert [turn["helpful"] for turn in turns] == [False, None, None]


def test_a_profile_is_changed_exported_and_erased(ann):
    ann.patch("/api/profile", json={"level": 3, "style": "analogy", "interests": ["Football"]})
    profile = ann.patch("/api/profile", json={"style": None}).json()
    assert (profile["level"], profile["basis"]["style"], profile["interests"]) == (3, "default", ["football"])
    assert "no level 40" in ann.patch("/api/profile", json={"level": 40}).json()["detail"]
    assert 'no field "levle"' in ann.patch("/api/profile", json={"levle": 4}).json()["detail"]
    answer = ask(ann, "Why?")
    assert answer["level"] == 3
    assert [kept["text"] for kept in ann.get("/api/profile/export").json()["answers"]] == [answer["text"]]
    assert ann.delete("/api/profile").json()["erased"] >= 3
    assert ann.get("/api/conversation").json()["turns"] == []


def test_examples_of_levels_are_real_answers_that_leave_no_trace(ann):
    answer = ask(ann, "Why?", level=3)
    before = ann.get("/api/profile/export").json()
    easy, exact = (ann.get("/api/profile/example", params={"level": level}).json() for level in (3, 18))
    assert easy["claims"] == answer["claims"] and easy["text"] != exact["text"]
    assert ann.get("/api/profile/export").json() == before


def test_the_description_is_whole(ann):
    described = ann.get("/openapi.json").json()
    assert set(re.findall(r"#/components/schemas/(\w+)", json.dumps(described))) <= {
        *described["components"]["schemas"]
    }
    assert {WEBHOOK, "/api/ask", "/api/profile", "/api/models/{model}/cases"} <= described["paths"].keys()
    assert described["security"] and described["paths"]["/health"]["get"]["security"] == []


def test_a_recording_becomes_text_and_a_bad_one_gets_its_cause(ann, spoken_question):
    heard = ann.post("/api/transcribe", content=spoken_question.read_bytes()).json()["text"]
    assert "the reason" in heard
    for audio, cause in ((b"", "empty"), (b"not sound", "audio")):
        response = ann.post("/api/transcribe", content=audio)
        assert (response.status_code, cause in response.json()["detail"]) == (400, True), response.text


def test_without_the_voice_extra_a_recording_gets_the_fix(ann, monkeypatch):
    monkeypatch.delitem(sys.modules, "howcome.channels.voice")
    monkeypatch.setitem(sys.modules, "ctranslate2", None)
    for response in (ann.put("/api/transcriber"), ann.post("/api/transcribe", content=b"sound")):
        assert (response.status_code, "[voice]" in response.json()["detail"]) == (501, True)


def test_a_transcription_holds_up_no_chat(address, tokens, monkeypatch):
    started, release = threading.Event(), threading.Event()
    monkeypatch.setattr(Ears, "transcriber", lambda self: object.__new__(Transcriber))
    monkeypatch.setattr(Transcriber, "transcribe", lambda *_, **__: (started.set(), release.wait(60)) and "Why?")
    client = httpx.Client(base_url=address, headers={"Authorization": f"Bearer {tokens['home']}"}, timeout=60)
    with client, ThreadPoolExecutor() as pool:
        recording = pool.submit(client.post, "/api/transcribe?user=ann", content=b"sound")
        assert started.wait(60)
        assert client.post("/api/ask?user=bob", json={"question": "hello"}).status_code == 200
        assert not recording.done()
        release.set()
        assert recording.result().json() == {"text": "Why?"}


def test_a_question_as_json_is_answered_outside_the_conversation(ann):
    ask(ann, "What if my debt were 0?")
    before = ann.get("/api/profile/export").json()
    question = {"case": "1042", "changes": [["debt", "add", -5000]], "asks": [{"kind": "prediction"}]}
    answer = ann.post("/api/query", json=question, params={"model": "loan", "level": 12}).raise_for_status().json()
    assert [claim["changes"] for claim in answer["claims"] if claim["kind"] == "supposed"] == [{"debt": 13_400}]
    assert (answer["level"], answer["about"]["changes"]) == (12, question["changes"])
    assert ann.get("/api/profile/export").json() == before


@pytest.mark.parametrize(
    ("question", "status", "cause"),
    [
        ({"case": "1007", "asks": [{"kind": "why"}]}, 403, "your own cases"),
        ({"case": "1042", "asks": [{"kind": "wy"}]}, 400, "asks[0].kind"),
        ({"case": "1042", "asks": [{"kind": "forget_confirmed"}]}, 400, "asks[0].kind"),
        ({"case": "1042", "changes": [["dept", "set", 1]], "asks": [{"kind": "why"}]}, 400, "debt"),
        ({"same_case": True, "asks": [{"kind": "why"}]}, 400, "same_case"),
        ({"asks": [{"kind": "recourse"}]}, 400, "case"),
        ([], 400, "Give an object"),
    ],
)
def test_a_question_that_does_not_fit_gets_its_cause(ann, question, status, cause):
    response = ann.post("/api/query", json=question)
    assert (response.status_code, cause in response.json()["detail"]) == (status, True), response.text


def test_a_button_is_answered_by_its_question_whatever_its_words(ann):
    button = ask(ann, "Why?")["buttons"][0]
    assert ann.get("/api/conversation").json()["buttons"][0] == button
    assert ask(ann, "qwfp", meaning=button["question"])["kind"] == "recourse"
    other = {"case": "1007", "asks": [{"kind": "why"}]}
    assert ask(ann, "Why?", meaning=other)["kind"] == "error"
