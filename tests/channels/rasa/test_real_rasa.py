"""Conversations through a real Rasa 3.6 server. The first run installs Rasa, as `howcome rasa run` does for anyone."""

import hmac
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlencode

import httpx2
import pytest
import yaml

from howcome import Assistant
from howcome.channels.rasa.environment import rasa_python
from howcome.channels.rasa.export import export
from howcome.channels.rasa.links import Links
from howcome.channels.rasa.secret import Secret
from tests.channels.rasa.services import chat_services

SECRET_PATH = "d41f0c6a92be47e3a7c5"

# Rasa's stock REST channel at another address, as an operator might add it.
STOCK_CHANNEL = """
from rasa.core.channels import RestInput

class Stock(RestInput):
    def url_prefix(self):
        return "stock"
"""
# Points Rasa's own Slack and Telegram clients at the stand-ins, and writes out what its tracker store holds.
MOCKED = """
import functools, json, pathlib
import aiogram.bot.api, rasa.core.channels.slack
import howcome_channels, howcome_tracker

object.__setattr__(aiogram.bot.api.TELEGRAM_PRODUCTION, "base", "URL/telegram/{method}")
client = rasa.core.channels.slack.AsyncWebClient
rasa.core.channels.slack.AsyncWebClient = functools.partial(client, base_url="URL/slack/")
slack, telegram = howcome_channels.slack, howcome_channels.telegram

async def save(self, tracker, save=howcome_tracker.Wordless.save):
    await save(self, tracker)
    pathlib.Path("trackers.json").write_text(json.dumps(self.store))

howcome_tracker.Wordless.save = save
"""
EVENT_BROKER = "\nevent_broker:\n  type: file\n  path: events.log\n"

RASAS_CLIENT = """
import asyncio, json, sys
from rasa.core.channels import console
from rasa.utils.endpoints import EndpointConfig

async def main(url, token, rasas_token):
    block = await console.send_message_receive_block(url, token, "lee", "Why?")
    stream = [line async for line in console._send_message_receive_stream(url, token, "lee", "How sure is it?")]
    actions = EndpointConfig(f"{url}/rasa/webhook", headers={"Authorization": f"Bearer {rasas_token}"})
    call = {"next_action": "action_howcome_why", "sender_id": "lee", "tracker": {"events": []}}
    print(json.dumps([block, stream, await actions.request(json=call, compress=True)]))

asyncio.run(main(*sys.stdin.read().split()))
"""


@contextmanager
def started(home, *arguments):
    """The process, and the first address that it prints."""
    command = [Path(sys.executable).with_name("howcome"), *arguments, "--port", "0"]
    environment = os.environ | {"HOWCOME_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, next(found[0] for line in process.stdout if (found := re.search(r"http://[\d.:]+", line)))
        finally:
            process.terminate()


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def operators_project(folder, chat_url):
    export(folder)
    edit(folder / "data/rules.yml", "action_howcome_goodbye", "action_howcome_help")
    edit(folder / "data/rules.yml", "action_howcome_thanks", "action_that_fails")
    edit(folder / "domain.yml", "action_howcome_thanks", "action_that_fails")
    edit(folder / "data/rules.yml", "howcome_confidence", "howcome_confidence\n  - action: utter_terms")
    edit(folder / "domain.yml", "responses:", "responses:\n  utter_terms:\n  - text: Terms apply.")
    (folder / "stock.py").write_text(STOCK_CHANNEL)
    (folder / "mocked.py").write_text(MOCKED.replace("URL", chat_url))
    with (folder / "endpoints.yml").open("a") as endpoints:
        endpoints.write(EVENT_BROKER)
    channels = {
        "howcome_channels.callback": {"url": f"{chat_url}/callback/", "secret_path": SECRET_PATH},
        "mocked.slack": {"slack_token": "unused", "slack_signing_secret": SECRET_PATH},
        "mocked.telegram": {
            "access_token": "1:a",
            "verify": "bot",
            "webhook_url": chat_url,
            "secret_path": SECRET_PATH,
        },
        "stock.Stock": None,
    }
    with (folder / "credentials.yml").open("a") as credentials:
        yaml.safe_dump(channels, credentials)


@pytest.fixture(scope="module")
def rasa(tmp_path_factory, built_models):
    home = shutil.copytree(built_models, tmp_path_factory.mktemp("rasa") / "home")
    project = home.with_name("my project")
    with closing(Assistant(home=home)) as assistant, chat_services() as (chat_url, received):
        operators_project(project, chat_url)
        with (
            started(home, "rasa", "run", project) as (process, url),
            httpx2.Client(base_url=url, timeout=120, trust_env=False, headers={"Connection": "close"}) as client,
        ):
            yield SimpleNamespace(assistant=assistant, project=project, process=process, client=client, chat=received)


def member(rasa, name):
    """A new member's token, and a function that sends their messages."""
    token = rasa.assistant.accounts.add(name, cases=[("loan", "1042")])

    def send(message, **options):
        return post(rasa, {"sender": name, "message": message}, headers={"Authorization": f"Bearer {token}"}, **options)

    return token, send


def post(rasa, body, channel="rest", **options):
    return rasa.client.post(f"/webhooks/{channel}/webhook", json=body, **options)


def received(rasa, service, count):
    return [rasa.chat[service].get(timeout=120) for _ in range(count)]


def answer_in(reply):
    return reply.raise_for_status().json()[-1]["custom"]


def events(rasa, conversation):
    logged = map(json.loads, (rasa.project / "events.log").read_text().splitlines())
    return [event for event in logged if event["sender_id"] == conversation]


def test_why_simpler_and_feedback_change_the_profile(rasa):
    _, send = member(rasa, "sam")
    reply = send("Why was I turned down?")
    why = answer_in(reply)
    assert (why["kind"], why["case"], why["level"]) == ("why", "1042", 8)
    assert {message["recipient_id"] for message in reply.json()} == {"sam"}

    button = next(button for button in reply.json()[0]["buttons"] if "simply" in button["title"])
    simpler = answer_in(send(button["payload"]))
    assert simpler["level"] < why["level"]
    assert simpler["text"] != why["text"]

    assert answer_in(send("Yes"))["kind"] == "helpful"
    assert rasa.assistant.profiles.export("sam")["ratings"][-1]["helpful"] is True
    assert rasa.assistant.ask("Why was I turned down?", user="sam").level == simpler["level"]

    tracker = events(rasa, "user:sam")
    intents = [event["parse_data"]["intent"]["name"] for event in tracker if event["event"] == "user"]
    ours = [event for event in tracker if event["event"] == "action" and "howcome" in event["name"]]
    assert intents == ["why", "simpler", "helpful"]
    assert [(event["name"], event["policy"]) for event in ours] == [
        (f"action_howcome_{intent}", "RulePolicy") for intent in intents
    ]
    assert ("case", "1042") in [(event["name"], event["value"]) for event in tracker if event["event"] == "slot"]


def test_a_rule_that_the_operator_changed_decides_the_answer(rasa):
    _, send = member(rasa, "ann")
    assert answer_in(send("Goodbye"))["kind"] == "help"


def test_a_failed_action_is_not_met_with_silence(rasa):
    _, send = member(rasa, "bo")
    reply = send("Thank you")
    assert reply.status_code == 503
    assert reply.json()[0]["text"].startswith("Sorry")
    assert answer_in(send("Why?"))["kind"] == "why"


def test_payloads_fill_the_slot_but_open_no_other_case(rasa):
    _, send = member(rasa, "cy")
    rasa.assistant.accounts.grant("cy", [("loan", "1043")])
    for case in ("1042", "1043"):
        assert answer_in(send(f'/why{{"case": "{case}"}}'))["case"] == case
    [refusal] = send('/why{"case": "1044"}').json()
    assert "your own cases" in refusal["text"]
    assert "don't know that command" in send("/dance").json()[0]["text"]
    assert answer_in(send("Why?"))["case"] == "1043"


def test_a_conversation_and_a_longer_rule_go_on_across_rasas_sessions(rasa):
    _, send = member(rasa, "di")
    send("What if my debt were 1000?")
    for _ in range(30):
        *_, answer, footnote = send("How sure is it?").json()
        assert (answer["custom"]["kind"], footnote["text"]) == ("confidence", "Terms apply.")
    assert 1 < sum(event["event"] == "session_started" for event in events(rasa, "user:di")) < 10
    assert answer_in(send("Undo that"))["claims"]


def test_a_sender_without_their_token_gets_no_cases_and_changes_nothing(rasa):
    _, send = member(rasa, "eve")
    Links(rasa.assistant.database).add("telegram:77", "eve")
    send("Why?")
    held = rasa.assistant.profiles.export("eve")
    ticket = next(event["metadata"] for event in events(rasa, "user:eve") if event["event"] == "user")
    for channel in ("rest", "stock"):
        for claimed in (
            {"sender": "eve", "message": "Why?"},
            {"sender": "eve", "message": "/forget_confirmed"},
            {"sender": "77", "message": "Why?", "input_channel": "telegram"},
            {"sender": "user:eve", "message": "Why?", "metadata": ticket},
        ):
            [refusal] = post(rasa, claimed, channel).json()
            assert "You have no cases" in refusal["text"]
    assert rasa.assistant.profiles.export("eve") == held


def test_bad_requests_get_their_cause(rasa):
    token, _ = member(rasa, "flo")
    for status, reply in [
        (400, rasa.client.post("/webhooks/rest/webhook")),
        (400, post(rasa, {"message": "Why?"})),
        (401, post(rasa, {"sender": "flo", "message": "Why?"}, params={"token": "wrong"})),
        (403, post(rasa, {"sender": "sam", "message": "Why?"}, params={"token": token})),
        (413, post(rasa, {"sender": "flo", "message": "x" * 200_000})),
    ]:
        assert reply.status_code == status
        assert reply.json()["detail"]


def test_a_linked_sender_on_a_chat_service_is_their_user(rasa):
    member(rasa, "gus")
    asked = {"sender": "G7", "message": "Why?"}
    assert post(rasa, asked, "callback").status_code == 404
    assert post(rasa, {"challenge": "unsigned"}, "slack").status_code == 400
    post(rasa, asked, f"callback/{SECRET_PATH}")
    Links(rasa.assistant.database).add("callback:G7", "gus")
    post(rasa, asked, f"callback/{SECRET_PATH}")
    stranger, answer, feedback = received(rasa, "callback", 3)
    assert stranger["text"].endswith("callback:G7")
    assert (answer["recipient_id"], answer["text"]) == (
        "G7",
        rasa.assistant.profiles.export("gus")["answers"][0]["text"],
    )
    assert feedback["text"] == "Did this help?"


def to_slack(rasa, body, content_type):
    sent = str(int(time.time()))
    signature = hmac.new(SECRET_PATH.encode(), f"v0:{sent}:{body}".encode(), "sha256").hexdigest()
    headers = {"Content-Type": content_type, "X-Slack-Request-Timestamp": sent, "X-Slack-Signature": f"v0={signature}"}
    rasa.client.post("/webhooks/slack/webhook", content=body, headers=headers).raise_for_status()


def test_a_member_asks_and_presses_a_button_on_slack(rasa):
    member(rasa, "ida")
    Links(rasa.assistant.database).add("slack:U9", "ida")
    event = {"type": "message", "channel_type": "im", "channel": "D9", "user": "U9", "text": "Why?"}
    to_slack(rasa, json.dumps({"event": event}), "application/json")
    answer, feedback = received(rasa, "slack", 2)
    assert answer["channel"] == "D9" and "late payments" in answer["text"]
    press = {"user": {"id": "U9"}, "channel": {"id": "D9"}, "actions": feedback["blocks"][1]["elements"][:1]}
    to_slack(rasa, urlencode({"payload": json.dumps(press)}), "application/x-www-form-urlencoded")
    received(rasa, "slack", 1)
    assert [rating["helpful"] for rating in rasa.assistant.profiles.export("ida")["ratings"]] == [True]


def test_a_member_asks_and_is_forgotten_on_telegram(rasa):
    def send(text, replies):
        update = {"update_id": 1, "message": {"message_id": 1, "chat": {"id": 88}, "text": text}}
        post(rasa, update, f"telegram/{SECRET_PATH}").raise_for_status()
        return received(rasa, "telegram", replies)

    member(rasa, "jo")
    Links(rasa.assistant.database).add("telegram:88", "jo")
    answer, _ = send("Why?", 2)
    assert answer["chat_id"] == "88" and "late payments" in answer["text"]
    assert json.loads(answer["reply_markup"])["inline_keyboard"][0][0]["callback_data"]
    assert "unlinks this chat" in send("Forget me", 2)[1]["text"]
    send("Yes", 1)
    assert send("Why?", 1)[0]["text"].endswith("telegram:88")


def test_telegram_gets_an_answer_to_a_button_and_a_success_for_any_update(rasa):
    def send(**update):
        assert post(rasa, {"update_id": 1, **update}, f"telegram/{SECRET_PATH}").status_code == 200

    message = {"message_id": 1, "chat": {"id": 99}}
    send(my_chat_member={"chat": {"id": 99}})
    send(edited_message=message)
    send(callback_query={"id": "too old", "data": "Why?"})
    send(callback_query={"id": "pressed", "data": "Why?", "message": message})
    old, pressed, reply = received(rasa, "telegram", 3)
    assert (old["callback_query_id"], pressed["callback_query_id"], reply["chat_id"]) == ("too old", "pressed", "99")


def test_rasa_keeps_none_of_what_was_said(rasa):
    _, send = member(rasa, "kay")
    assert "debt" in answer_in(send("What if my debt were 7321?"))["text"]
    send("Undo that")
    held = json.loads((rasa.project / "trackers.json").read_text())["user:kay"]
    assert "action_howcome_undo" in held
    assert "debt" not in held


def test_no_token_is_in_the_tracker_the_logs_or_the_project(rasa):
    token, send = member(rasa, "hal")
    body = {"sender": "hal", "message": "Why?", "metadata": {"token": token}}
    lines = post(rasa, body, params={"token": token, "stream": "true"}).text.splitlines()
    assert json.loads(lines[-1])["custom"]["kind"] == "why"
    send("Thank you")
    written = b"".join(path.read_bytes() for path in rasa.project.rglob("*") if path.is_file())
    assert b"user:hal" in written
    assert token.encode() not in written
    assert Secret(rasa.assistant.home).ensure().encode() not in written


@pytest.mark.parametrize(("channel", "cause"), [("telegram", "give it a secret_path"), ("socketio", "its own id")])
def test_a_channel_that_anyone_could_pose_on_is_refused(rasa, channel, cause):
    load = f"import howcome_channels; howcome_channels.{channel}.from_credentials({{}})"
    done = subprocess.run([rasa_python(), "-c", load], cwd=rasa.project, capture_output=True, text=True)
    assert cause in done.stderr.splitlines()[-1]


def test_rasas_own_client_talks_to_our_server(assistant, home):
    token = assistant.accounts.add("lee", cases=[("loan", "1042")])
    with started(home, "serve") as (_, url):
        told = f"{url} {token} {Secret(home).ensure()}"
        done = subprocess.run([rasa_python(), "-c", RASAS_CLIENT], input=told, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    block, stream, deflated = json.loads(done.stdout)
    assert (block[-1]["custom"]["kind"], stream[-1]["custom"]["kind"]) == ("why", "confidence")
    assert block[0]["buttons"]
    assert "no cases" in deflated["responses"][0]["text"]


def test_last_of_all_a_signal_stops_both_servers(rasa):
    rasa.process.send_signal(signal.SIGTERM)
    assert rasa.process.wait(60) == 0
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", rasa.client.base_url.port))
