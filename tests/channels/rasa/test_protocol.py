"""Our three endpoints, called as Rasa and the exported channels call them."""

import json
import stat
import zlib
from html import unescape
from uuid import uuid4

import pytest
from fastapi.testclient import TestClient

from howcome.channels.rasa.actions import PREFIX, kinds
from howcome.channels.rasa.links import Links
from howcome.channels.rasa.secret import Secret
from howcome.channels.rasa.services import fitted
from howcome.channels.web.app import create_app

PATHS = ["/rasa/admit", "/rasa/model/parse", "/rasa/webhook"]


class Calls:
    def __init__(self, assistant):
        self.token = Secret(assistant.home).ensure()
        headers = {"Authorization": f"Bearer {self.token}"}
        self.client = TestClient(create_app(assistant), base_url="http://localhost", headers=headers)

    def admit(self, text, sender="sam", *, channel="rest", metadata=None, id="1", **proof):
        body = json.dumps({"sender": sender, "message": text, "metadata": metadata})
        return self.client.post("/rasa/admit", json={"channel": channel, "message_id": id, "body": body, **proof})

    def parse(self, text, conversation="user:sam"):
        sent = {"token": self.token, "text": text, "message_id": conversation}
        return self.client.post("/rasa/model/parse", json=sent).json()

    def call(self, text, *, action=None, channel="rest", **arrival):
        """What Rasa would send to the action server, for a conversation's first message."""
        id = uuid4().hex
        admitted = self.admit(text, channel=channel, id=id, **arrival).json()
        parsed = self.parse(text, admitted["conversation"])
        said = {"event": "user", "text": text, "parse_data": parsed, "message_id": id, "metadata": admitted["metadata"]}
        slots = {found["entity"]: found["value"] for found in parsed["entities"]}
        events = [said, *({"event": "slot", "name": name, "value": value} for name, value in slots.items())]
        return {
            "next_action": PREFIX + (action or parsed["intent"]["name"]),
            "sender_id": admitted["conversation"],
            "tracker": {"slots": slots, "events": events, "latest_input_channel": channel},
        }

    def act(self, call):
        return self.client.post("/rasa/webhook", json=call).raise_for_status().json()

    def turn(self, text, **options):
        return self.act(self.call(text, **options))


@pytest.fixture
def rasa(assistant):
    return Calls(assistant)


@pytest.fixture
def sam(assistant):
    return assistant.accounts.add("sam", cases=[("loan", "1043"), ("loan", "1042")])


def answer_in(result):
    return result["responses"][-1]["custom"]


def only_text(result):
    [response] = result["responses"]
    assert response.keys() == {"text"}
    return response["text"]


@pytest.mark.parametrize("path", PATHS)
def test_only_rasas_token_opens_a_route(assistant, rasa, path):
    for token in ("", "wrong", rasa.token[:-1], assistant.accounts.add("boss", "operator")):
        reply = rasa.client.post(path, json={"token": token}, headers={"Authorization": f"Bearer {token}".strip()})
        assert reply.status_code == 401


@pytest.mark.parametrize("path", PATHS)
def test_the_routes_are_shut_until_there_is_a_token(assistant, path):
    client = TestClient(create_app(assistant), base_url="http://localhost")
    assert client.post(path, json={"token": ""}).status_code == client.post(path).status_code == 401


def test_the_token_is_private_and_lasts(home):
    secret = Secret(home)
    token = secret.ensure()
    secret.path.chmod(0o644)
    assert Secret(home).ensure() == token
    assert stat.S_IMODE(secret.path.stat().st_mode) == 0o600


def test_a_message_becomes_an_intent_and_its_case_an_entity(rasa, sam):
    parsed = rasa.parse("Why did case 1043 get this result?")
    assert (parsed["intent"]["name"], parsed["entities"]) == ("why", [{"entity": "case", "value": "1043"}])
    assert rasa.parse("hello")["entities"] == []


def test_a_yes_is_read_in_context(rasa, sam):
    assert rasa.parse("yes")["intent"]["name"] == "yes"
    assert answer_in(rasa.turn("Why?", token=sam))["asks_feedback"]
    assert rasa.parse("yes")["intent"]["name"] == "helpful"


@pytest.mark.parametrize(
    ("payload", "intent", "entities"),
    [
        ('/why{"case": 1043}', "why", [{"entity": "case", "value": "1043"}]),
        ("/why{not json}", "why", []),
        ('/why{"case": {"id": 1}}', "why", []),
        ("/start", "greet", []),
        ("/restart", "reset", []),
    ],
)
def test_a_payload_names_its_intent(rasa, payload, intent, entities):
    parsed = rasa.parse(payload)
    assert (parsed["intent"]["name"], parsed["entities"]) == (intent, entities)


def test_an_answer_has_text_buttons_and_custom_and_fills_the_slots(rasa, sam):
    result = rasa.turn("Why?", token=sam, metadata={"case": 1043, "level": 5})
    words, answer = result["responses"][0], answer_in(result)
    assert (answer["kind"], answer["case"], answer["level"]) == ("why", "1043", 5)
    assert words["text"] == answer["text"]
    assert words["buttons"] == [{"title": one["title"], "payload": one["payload"]} for one in answer["buttons"]]
    assert {event["name"]: event["value"] for event in result["events"]} == {"model": "loan", "case": "1043"}


def test_the_action_that_rasa_chose_is_the_one_that_runs(rasa, sam):
    assert answer_in(rasa.turn("Why?", action="confidence", token=sam))["kind"] == "confidence"


def test_every_intent_can_be_sent_as_a_payload(rasa, sam):
    for kind in kinds():
        rasa.turn("Why?", token=sam)
        assert answer_in(rasa.turn(f"/{kind}", token=sam))["text"], kind


def test_a_slot_chooses_among_the_senders_own_cases_only(rasa, sam):
    for case in ("1043", "1042"):
        assert answer_in(rasa.turn(f'/why{{"case": "{case}"}}', token=sam))["case"] == case
    assert "your own cases" in only_text(rasa.turn('/why{"case": "1044", "user": "boss"}', token=sam))
    assert "no case with that model" in only_text(rasa.turn('/why{"model": "churn"}', token=sam))
    assert "your own cases" in only_text(rasa.turn("Why?", token=sam, metadata={"case": "1044"}))


def test_naming_a_case_does_not_make_it_the_askers_own(assistant, rasa):
    boss = {"sender": "boss", "token": assistant.accounts.add("boss", "operator")}
    rasa.turn("Why?", metadata={"model": "loan", "case": "1042"}, **boss)
    assert answer_in(rasa.turn("Why did case 1044 get this result?", **boss))["case"] == "1044"
    assert answer_in(rasa.turn("Why was I turned down?", **boss))["case"] == "1042"


def test_a_slot_that_someone_else_filled_is_ignored(rasa, sam):
    rasa.turn("Why?", token=sam, metadata={"case": "1042"})
    call = rasa.call("Why?", token=sam)
    call["tracker"]["events"][:0] = rasa.call('/why{"case": "1043"}')["tracker"]["events"]
    assert answer_in(rasa.act(call))["case"] == "1042"


@pytest.mark.parametrize("message", ["Why?", "What do you know about me?", "Use level 3", "/forget_confirmed"])
def test_claiming_a_name_reads_and_changes_nothing(assistant, rasa, sam, message):
    rasa.turn("Why?", token=sam)
    held = assistant.profiles.export("sam")
    call = rasa.call(message, sender="sam")
    assert call["sender_id"] == "guest:rest:sam"
    assert "without your token" in only_text(rasa.act(call))
    assert "no cases" in only_text(rasa.act(call | {"sender_id": "user:sam"}))
    assert assistant.profiles.export("sam") == held


@pytest.mark.parametrize(
    "alter",
    [
        lambda said: said.update(message_id="another"),
        lambda said: said.update(text="Forget me"),
        lambda said: said["metadata"]["howcome"].update(user="boss"),
        lambda said: said["metadata"]["howcome"].update(options={"case": "1043"}),
        lambda said: said["metadata"]["howcome"].update(seal="é"),
        lambda said: said.update(metadata="sam"),
    ],
)
def test_a_ticket_holds_for_its_own_message_only(assistant, rasa, sam, alter):
    assistant.accounts.add("boss", "operator")
    call = rasa.call("Why?", token=sam)
    alter(call["tracker"]["events"][0])
    assert "no cases" in only_text(rasa.act(call))


def test_no_token_goes_into_the_tracker(rasa, sam):
    call = json.dumps(rasa.call("Why?", token=sam, metadata={"token": sam, "case": "1042"}))
    assert sam not in call
    assert rasa.token not in call


def test_a_token_speaks_for_its_own_user_until_it_is_revoked(assistant, rasa, sam):
    assert rasa.admit("Why?", "Sam ", token=sam).json()["conversation"] == "user:sam"
    assert rasa.admit("Why?", "kim", token=sam).status_code == 403
    assistant.accounts.revoke("sam")
    assert rasa.admit("Why?", token=sam).status_code == 401


def test_an_unregistered_sender_is_no_operator(assistant, rasa):
    token = assistant.accounts.add("boss", "operator")
    assert "no cases" in only_text(rasa.turn("Why did case 1042 get this result?", sender="nobody", token=token))


def test_a_link_holds_for_one_id_on_one_channel(assistant, rasa, sam):
    assert only_text(rasa.turn("Why?", channel="telegram", sender="77")).endswith("telegram:77")
    Links(assistant.database).add("Telegram:77", "Sam")
    words, feedback = rasa.turn("Why?", channel="telegram", sender="77")["responses"]
    assert words["buttons"]
    assert [button["payload"] for button in feedback["buttons"]] == ["Yes", "No"]
    for channel in ("rest", "twilio"):
        assert "no cases" in only_text(rasa.turn("Why?", channel=channel, sender="77"))
    Links(assistant.database).remove("telegram:77")
    assert "no cases" in only_text(rasa.turn("Why?", channel="telegram", sender="77"))


def test_slack_is_answered_in_private_and_without_markup(assistant, rasa, sam):
    Links(assistant.database).add("slack:U1", "sam")
    assert "direct message" in rasa.admit("Why?", "U1", channel="slack", room="C1").json()["detail"]
    assistant.accounts.add("sam", "operator")
    told = rasa.turn('/why{"case": "<!here>", "model": "loan"}', channel="slack", sender="U1", room="D1")
    assert "&lt;!here&gt;" in only_text(told)


def test_what_slack_escaped_or_rasa_appended_is_taken_off(assistant, rasa, sam):
    Links(assistant.database).add("slack:U1", "sam")
    admitted = rasa.admit("debt &gt; 5 &amp;&amp; age &lt; 9", "U1_D1_17.5", channel="slack", room="D1").json()
    assert (admitted["conversation"], admitted["text"]) == ("user:sam", "debt > 5 && age < 9")


def test_a_telegram_group_is_not_answered(assistant, rasa, sam):
    Links(assistant.database).add("telegram:-100", "sam")
    assert "direct message" in rasa.admit("Why?", "-100", channel="telegram").json()["detail"]


def test_a_long_answer_with_many_buttons_reaches_each_service_whole():
    text, payloads = "A line & more.\n" * 400 + "End", [f"{'word ' * 20}{place}" for place in range(7)]
    message = {"text": text, "buttons": [{"title": payload, "payload": payload} for payload in payloads]}
    slack, telegram = (fitted([message, {"custom": {}}], channel) for channel in ("slack", "telegram"))
    for parts, longest in ((slack, 3000), (telegram, 4096)):
        assert unescape(" ".join(part["text"] for part in parts)).removesuffix("Or:").split() == text.split()
        assert max(len(part["text"]) for part in parts) <= longest
        assert [button["payload"] for part in parts for button in part.get("buttons", ())] == payloads
    assert [len(part["buttons"]) for part in slack[-2:]] == [5, 2]
    assert max(len(button["title"]) for button in slack[-1]["buttons"]) <= 75
    assert telegram[-1]["button_type"] == "reply"


def test_a_long_session_is_ended_and_its_slots_are_kept(rasa, sam):
    call = rasa.call("Why?", token=sam, metadata={"case": "1042"})
    call["tracker"]["events"].insert(0, {"event": "bot", "text": "x" * 60_000})
    call["tracker"]["slots"]["theirs"] = 1
    events = rasa.act(call)["events"]
    assert {"event": "session_started"} in events
    slots = {event["name"]: event["value"] for event in events if event["event"] == "slot"}
    assert slots == {"theirs": 1, "model": "loan", "case": "1042"}


def test_a_deflated_body_is_read_within_the_limit(rasa, sam):
    def post(body):
        return rasa.client.post("/rasa/webhook", content=body, headers={"Content-Encoding": "deflate"})

    assert answer_in(post(zlib.compress(json.dumps(rasa.call("Why?", token=sam)).encode())).json())["kind"] == "why"
    assert post(zlib.compress(b" " * 20_000_000)).status_code == 413
    assert post(b"{}").status_code == 400


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("", "not valid JSON"),
        ("[]", "one JSON object"),
        ('{"message": "hi"}', '"sender" is missing'),
        ('{"sender": " ", "message": "hi"}', "name is empty"),
        (json.dumps({"sender": "sam", "message": "x" * 2001}), "2000 characters"),
    ],
)
def test_a_bad_message_is_refused_with_its_cause(rasa, body, cause):
    reply = rasa.client.post("/rasa/admit", json={"channel": "rest", "message_id": "1", "body": body})
    assert reply.status_code == 400
    assert cause in reply.json()["detail"]


def test_an_unknown_action_is_not_found(rasa, sam):
    reply = rasa.client.post("/rasa/webhook", json=rasa.call("Why?", action="dance", token=sam))
    assert reply.status_code == 404
