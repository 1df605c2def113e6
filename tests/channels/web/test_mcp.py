"""Through the official SDK's client, on standard input and output and over HTTP."""

import json
import os
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import anyio
import httpx2
import jsonschema
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from tests import made_up
from tests.docs.pages import example
from tests.kinds.tables.actions.tables import frame, question


@pytest.fixture
def over_http(address):
    @asynccontextmanager
    async def connect(token):
        async with (
            httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=90, trust_env=False) as http,
            Client(streamable_http_client(f"{address}/mcp", http_client=http)) as client,
        ):
            yield client

    def call(token, *calls):
        async def run():
            async with connect(token) as client:
                return [await client.call_tool(name, arguments) for name, arguments in calls]

        return anyio.run(run)

    return call


def test_an_agent_reads_the_card_queries_asks_and_rates(assistant):
    documented = json.loads(example("programmers.md", "json"))["mcpServers"]["howcome"]
    command, args = str(Path(sys.executable).with_name(documented["command"])), documented["args"]
    wanted = {"model": "churn", "question": question("count", ("Age", ">", 60))}

    async def run():
        async with Client(StdioServerParameters(command=command, args=args, env=dict(os.environ))) as client:
            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            assert set(tools) == {"models", "query", "ask", "rate"}
            jsonschema.validate(json.loads(json.dumps(wanted)), tools["query"].input_schema)

            card = (await client.call_tool("models", {"model": "churn"})).structured_content
            assert set(card["columns"]["Contract"]["values"]) == {"Monthly", "Yearly"}
            counted = await client.call_tool("query", wanted)
            assert counted.structured_content["claims"][0]["count"] == (frame("churn").Age > 60).sum()
            assert json.loads(counted.content[0].text) == counted.structured_content

            asked = await client.call_tool("ask", {"question": "Why?", "model": "churn", "case": "C0003", "level": 3})
            assert (asked.structured_content["case"], asked.structured_content["level"]) == ("C0003", 3)
            rated = await client.call_tool("rate", {"answer_id": asked.structured_content["id"], "helpful": True})
            assert not rated.is_error

    anyio.run(run)


def test_a_call_that_does_not_fit_is_told_how_to_mend_it(over_http, tokens):
    results = over_http(
        tokens["olga"],
        ("query", {"model": "churn", "question": question("count", ("Agee", ">", 60))}),
        ("query", {"model": "churn", "question": "how many?"}),
        ("ask", {"words": "Why?"}),
        ("explain", {}),
    )
    for result, hint in zip(results, ('"Age"', "not JSON", "question", "query"), strict=True):
        assert result.is_error and hint in result.content[0].text


def test_a_members_token_gets_no_more_than_in_the_chat(assistant, over_http, tokens):
    table = made_up.churn()
    data = table["data"].assign(note="kept back")
    data.loc[50, ["MonthlyCharges", "gender"]] = 987.65, "Unlisted"
    assistant.add("private", **table | {"data": data})
    token = assistant.accounts.add("kim", cases=[("private", "C0007")])
    theirs = assistant.ask("Why?", user="ann").id
    listed, card, own, *refused = over_http(
        token,
        ("models", {}),
        ("models", {"model": "private"}),
        ("query", {"question": question("why", case="C0007")}),
        ("models", {"model": "loan"}),
        ("query", {"question": question("why", case="C0050")}),
        ("query", {"question": question("show", order="MonthlyCharges")}),
        ("ask", {"question": "Why?", "case": "C0050"}),
        ("rate", {"answer_id": theirs, "helpful": False}),
    )
    assert [model["name"] for model in listed.structured_content["models"]] == ["private"]
    assert own.structured_content["text"] == assistant.query(question("why", case="C0007"), user="kim").text
    assert all(result.is_error for result in refused)
    assert not re.search(r"987|Unlisted|note|C00(?!07)", card.content[0].text)
    assert "987.65" in over_http(tokens["olga"], ("models", {"model": "private"}))[0].content[0].text


def test_it_needs_a_token_and_serves_a_client_of_the_earlier_protocol(nobody, ann):
    listing = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    headers = {"Accept": "application/json, text/event-stream", "MCP-Protocol-Version": "2025-06-18"}
    assert nobody.post("/mcp", json=listing, headers=headers).status_code == 401
    assert len(ann.post("/mcp", json=listing, headers=headers).json()["result"]["tools"]) == 4
    assert ann.post("/mcp?user=bob", json=listing, headers=headers).status_code == 403
