"""A message as Rasa's intent and entities."""

import json
import re
from typing import Any

from howcome.app import Assistant
from howcome.channels.rasa.admission import USER
from howcome.core.errors import HowcomeError

PAYLOAD = re.compile(r"/(?P<intent>\w+)\s*(?P<entities>\{.*\})?", re.DOTALL)
KIND_FOR = {"start": "greet", "session_start": "greet", "restart": "reset", "back": "undo"}
"""Telegram opens a chat with /start. Rasa's own commands would move its tracker and not our conversation."""


def parse(text: str, conversation: str, assistant: Assistant) -> dict[str, Any]:
    """It only reads, and Rasa doesn't show the result to the sender, so the conversation's id needs no proof."""
    if payload := PAYLOAD.fullmatch(text):
        return _parsed(text, KIND_FOR.get(payload["intent"], payload["intent"]), _entities(payload["entities"]))
    if conversation.startswith(USER):
        try:
            return _understood(text, conversation.removeprefix(USER), assistant)
        except HowcomeError:
            pass  # The action meets the same error, and can tell the sender of it.
    return _parsed(text, "out_of_scope", {}, confidence=0.0) | {"howcome": {"kind": "out_of_scope"}}


def _understood(text: str, user: str, assistant: Assistant) -> dict[str, Any]:
    """In context, so that a "yes" after "Did this help?" has the intent `helpful`."""
    question = assistant.dialogue.understand(text, assistant.accounts.viewer(user, local=False))
    kind, named = question.asks[0].kind, {"case": question.case} if question.case else {}
    return _parsed(text, kind, named) | {"howcome": {"kind": kind, **named}}


def _entities(written: str | None) -> dict[str, str]:
    try:
        entities = json.loads(written or "{}")
    except (ValueError, RecursionError):
        return {}
    return {name: str(value) for name, value in entities.items() if isinstance(value, str | int | float)}


def _parsed(text: str, intent: str, entities: dict[str, str], *, confidence: float = 1.0) -> dict[str, Any]:
    return {
        "text": text,
        "intent": {"name": intent, "confidence": confidence},
        "entities": [{"entity": name, "value": value} for name, value in entities.items()],
    }
