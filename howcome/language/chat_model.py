"""The language model that an operator has named, at any OpenAI-compatible address. Nothing that it says is trusted."""

import json
import os
import time
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any
from urllib.parse import urlsplit

from howcome.core.errors import HowcomeError
from howcome.core.files import DATA
from howcome.core.settings import LanguageModelSettings

KEY_VARIABLE = "HOWCOME_LANGUAGE_MODEL_KEY"
MOST_TOKENS = 300
MOST_BYTES = 100_000
PROMPTS = DATA / "prompts"


class NoReply(HowcomeError):
    """The server is down or slow, or refused."""


class BadReply(HowcomeError):
    """It answered, but with no JSON object."""


def ask_for_json(settings: LanguageModelSettings, prompt: str, given: Any, schema: dict[str, Any]) -> dict[str, Any]:
    """`prompt` names a file of instructions. `given` goes apart from them, as JSON, so that its text stays data."""
    request = {
        "model": settings.name,
        "messages": [
            {"role": "system", "content": (PROMPTS / f"{prompt}.txt").read_text(encoding="utf-8")},
            {"role": "user", "content": json.dumps(given, ensure_ascii=False)},
        ],
        "temperature": 0,
        "max_tokens": MOST_TOKENS,
        "response_format": {"type": "json_schema", "json_schema": {"name": prompt, "schema": schema}},
    }
    body = _post(settings, request)
    try:
        words = json.loads(body)["choices"][0]["message"]["content"]
        # A server that ignores the schema may put a code fence or a sentence around the object.
        return json.JSONDecoder().raw_decode(words, words.index("{"))[0]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise BadReply("The language model's reply holds no JSON object.") from None


def _post(settings: LanguageModelSettings, request: dict[str, Any]) -> bytes:
    """It follows no redirect, which would take the key elsewhere, and has one deadline for the whole exchange."""
    address, deadline = urlsplit(str(settings.url)), time.monotonic() + settings.seconds
    key, place = os.environ.get(KEY_VARIABLE, "").strip(), f"The language model at {address.hostname}"
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})
    connect = HTTPSConnection if address.scheme == "https" else HTTPConnection
    connection, body = connect(str(address.hostname), address.port, timeout=settings.seconds), b""
    try:
        path = f"{address.path.rstrip('/')}/chat/completions{'?' * bool(address.query)}{address.query}"
        connection.request("POST", path, json.dumps(request), headers)
        socket, response = connection.sock, connection.getresponse()
        while not response.isclosed() and len(body) <= MOST_BYTES:
            socket.settimeout(max(deadline - time.monotonic(), 1e-3))
            if not (piece := response.read1(MOST_BYTES)):
                break
            body += piece
    except TimeoutError:
        raise NoReply(f"{place} took over {settings.seconds:g} seconds. Raise language_model.seconds.") from None
    except (OSError, HTTPException, ValueError) as error:
        raise NoReply(f"{place} can't be reached ({type(error).__name__}). Check language_model.url.") from None
    finally:
        connection.close()
    if response.status != 200:
        raise NoReply(f"{place} answered {response.status}. Check language_model.name, and the key in ${KEY_VARIABLE}.")
    return body
