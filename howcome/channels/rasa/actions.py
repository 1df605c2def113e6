"""Runs the action that Rasa's rules chose."""

from functools import cache
from typing import Any

from pydantic import BaseModel

from howcome.app import Assistant
from howcome.channels.rasa.admission import Ticket, ticket_of
from howcome.channels.rasa.links import REST
from howcome.channels.rasa.nlu import PAYLOAD
from howcome.channels.rasa.secret import Secret
from howcome.channels.web.routes.webhook import messages_of
from howcome.core.errors import HowcomeError, NotFound
from howcome.core.question import Ask
from howcome.narration import buttons
from howcome.store.database import Unavailable

PREFIX = "action_howcome_"
SLOTS = ("model", "case")
UNLINKS_TOO = "That also unlinks this chat, until the people who run the model link it to you again."

Event = dict[str, Any]


class Tracker(BaseModel):
    slots: dict[str, Any] = {}
    events: list[Event]
    latest_input_channel: str | None = None
    active_loop: dict[str, Any] | None = None

    @property
    def last_message(self) -> Event:
        return next((event for event in reversed(self.events) if event.get("event") == "user"), {})


class Call(BaseModel):
    next_action: str
    sender_id: str
    tracker: Tracker


@cache
def kinds() -> list[str]:
    from howcome.actions.registry import registered_kinds
    from howcome.language.parsing import example_sentences

    return sorted({*example_sentences(), *registered_kinds()})


def kind_of(action: str) -> str:
    if not action.startswith(PREFIX) or (kind := action.removeprefix(PREFIX)) not in kinds():
        raise NotFound(f'howcome has no action "{action}". Bring the project up to date with: howcome rasa export DIR')
    return kind


def run(kind: str, tracker: Tracker, ticket: Ticket, assistant: Assistant) -> tuple[list[Event], dict[str, Any]]:
    """Returns the messages to send, and the slots' new values."""
    message = tracker.last_message
    understood = (message.get("parse_data") or {}).get("howcome", {})
    is_a_command = PAYLOAD.fullmatch(message["text"])
    text = buttons.asking(kind.replace("_", " "), Ask(kind)) if is_a_command else message["text"]
    # A case that the words name is left to them: passed as an option, it would become the one that "my" means.
    options = {name: value for name, value in _set_in_rasa(tracker, assistant).items() if value != understood.get(name)}
    if kind != understood.get("kind"):
        options["kind"] = kind
    options |= ticket.options
    try:
        answer = assistant.ask(text, user=assistant.accounts.viewer(ticket.user, local=False), **options)
    except Unavailable:
        raise
    except HowcomeError as error:
        return [{"text": str(error)}], dict.fromkeys(SLOTS)
    warning = [{"text": UNLINKS_TOO}] if answer.kind == "forget_me" and tracker.latest_input_channel != REST else []
    return [*messages_of(answer), *warning], {"model": answer.model, "case": answer.case}


def events_for(slots: dict[str, Any], call: Call, *, new_session: bool) -> list[Event]:
    """A new session opens with the turn so far, so that a rule with further steps goes on."""
    tracker = call.tracker
    if not new_session or tracker.active_loop:
        return [_slot(name, value) for name, value in slots.items() if tracker.slots.get(name) != value]
    this_turn = tracker.events[tracker.events.index(tracker.last_message) :] if tracker.last_message else []
    return [
        {"event": "action", "name": "action_session_start"},
        {"event": "session_started"},
        {"event": "action", "name": "action_listen"},
        *(_without_time(event) for event in this_turn if event.get("event") in ("user", "action")),
        {"event": "action", "name": call.next_action},
        *(_slot(name, value) for name, value in (tracker.slots | slots).items() if value is not None),
    ]


def _without_time(event: Event) -> Event:
    return {key: value for key, value in event.items() if key != "timestamp"}


def _slot(name: str, value: Any) -> Event:
    return {"event": "slot", "name": name, "value": value}


def _set_in_rasa(tracker: Tracker, assistant: Assistant) -> dict[str, Any]:
    """The slots that the user's own messages have filled since our last answer.

    Older values don't count, as the user may have moved on in the web chat.
    """
    secret, by_the_user = Secret(assistant.home), False
    filled: dict[str, Any] = {}
    for event in tracker.events:
        if event.get("event") == "user":
            by_the_user = ticket_of(event, secret) is not None
        elif event.get("event") == "action" and str(event.get("name")).startswith(PREFIX):
            filled, by_the_user = {}, False
        elif event.get("event") == "slot" and event.get("name") in SLOTS and by_the_user:
            filled[event["name"]] = event.get("value")
    return {name: str(value) for name, value in filled.items() if value is not None}
