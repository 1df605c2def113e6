"""The voice agent, through the library's own client, as Home Assistant uses it: a connection for each sentence."""

import asyncio
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.handle import Handled, NotHandled
from wyoming.info import Describe, Info

from howcome.channels.voice import Transcriber
from howcome.channels.voice.audio import encoded
from howcome.channels.voice.speaker import synthesised
from howcome.channels.wyoming import Agent, serving
from howcome.core.errors import HowcomeError
from howcome.store.tables.readers import ratings


def sent(port, message):
    async def exchange():
        async with asyncio.timeout(120), AsyncTcpClient("127.0.0.1", port) as client:
            await client.write_event(message.event())
            return await client.read_event()

    return asyncio.run(exchange())


def said(port, text):
    event = sent(port, Transcript(text, context={"conversation_id": "1"}, language="en"))
    return (Handled if Handled.is_type(event.type) else NotHandled).from_event(event)


@pytest.fixture
def port(household):
    household.accounts.add("home", "household", all_cases=["boiler"])
    with socket.create_server(("127.0.0.1", 0)) as listener, serving(Agent(household, "home"), listener):
        yield listener.getsockname()[1]


def test_a_spoken_question_about_a_time(port):
    words = Transcriber("openai/whisper-base").transcribe(
        encoded(synthesised("Why was the heating on yesterday at 7 pm?"))
    )
    assert said(port, words).text.startswith("The heating was on at 7 PM yesterday.")


def test_more_is_offered_and_a_yes_or_no_rates_nothing(port, household):
    assert not said(port, "Why?").continue_conversation
    household.accounts.add("home", all_cases=["meters"])
    household.ask({"case": "kitchen 2026-11-04T18:00", "asks": [{"kind": "prediction"}]}, user="home", model="meters")
    short = said(port, "Why?")
    assert short.continue_conversation and short.text.endswith("Would you like to hear more?")
    more = said(port, "Yes please.")
    assert "6 PM today" in more.text and len(more.text) > len(short.text) and not more.continue_conversation
    assert said(port, "Why was it so high?").continue_conversation
    assert said(port, "No.").text == "All right."
    assert not household.database.rows(ratings.select())


def test_it_goes_on_listening_when_it_asks_back(port):
    assert said(port, "Why did the heating come on at 6?").continue_conversation
    assert said(port, "In the evening.").text.startswith("The heating was on at 6 PM today.")


def test_an_errand_is_not_handled(port):
    assert isinstance(said(port, "Play some music."), NotHandled)


def test_it_never_speaks_for_an_operator_or_a_stranger(port, household):
    with pytest.raises(HowcomeError, match="may use no model"):
        Agent(household, "nobody")
    household.accounts.add("ann", all_cases=["boiler"])
    agent = Agent(household, "ann")
    household.accounts.add("ann", "operator")
    assert "operator" in agent.reply(Transcript("Why?")).text
    with pytest.raises(HowcomeError, match="operator"):
        Agent(household, "ann")


@pytest.mark.parametrize(
    "junk",
    [
        b"POST / HTTP/1.1\r\n\r\n",
        b"[1]\n",
        b'{"data": {}}\n',
        b'{"type": "transcript", "data": {"text": 7}}\n',
        b'{"type": "transcript", "data_length": 9000000000}\n',
    ],
)
def test_what_is_no_event_ends_only_its_own_connection(port, junk):
    with socket.create_connection(("127.0.0.1", port), timeout=30) as connection:
        connection.sendall(junk)
        assert connection.recv(1) == b""
    assert Info.is_type(sent(port, Describe()).type)


def test_the_command_listens_on_loopback_as_a_conversation_agent(household):
    household.accounts.add("home", all_cases=["boiler"])
    command = [
        Path(sys.executable).with_name("howcome"),
        "serve",
        "--port",
        "0",
        "--wyoming",
        "0",
        "--wyoming-user",
        "home",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            host, port = re.search(r"at (\S+), port (\d+)", server.stdout.readline()).groups()
            (program,) = Info.from_event(sent(int(port), Describe())).handle
        finally:
            server.terminate()
    assert (host, program.installed, program.models[0].languages, server.returncode) == ("127.0.0.1", True, ["en"], 0)
