"""Decides who sent a message before Rasa sees it, and seals that decision into the message.

Rasa keeps senders, metadata and slots in its tracker, and its stock channels take them on trust. So a user's token
never goes in, and the action server believes nothing about who is speaking but the seal.
"""

from typing import Any
from xml.sax.saxutils import unescape

from pydantic import BaseModel, ValidationError

from howcome.app import Assistant
from howcome.channels.rasa.links import REST, Links
from howcome.channels.rasa.secret import Secret
from howcome.channels.web.routes.webhook import Message
from howcome.core.errors import Forbidden
from howcome.store.names import checked_name

USER = "user:"
GUEST = "guest:"
"""What a conversation's id starts with. A guest who claims a user's name doesn't join that user's conversation."""

SLACK_DIRECT_MESSAGE = "D"
TELEGRAM_GROUP = "-"
"""What their ids start with."""


class Arrival(BaseModel):
    channel: str
    message_id: str
    body: str
    """A request of the REST channel, unread. The other channels write one."""
    token: str | None = None
    room: str | None = None
    """The Slack conversation that the reply will be posted in."""


class Ticket(BaseModel):
    user: str
    options: dict[str, str | int]
    seal: str


def admit(arrival: Arrival, sent: Message, assistant: Assistant) -> dict[str, Any]:
    text, sender = sent.message.strip(), sent.sender
    if arrival.channel == "slack":
        # Slack escapes <, > and &. With `conversation_granularity`, Rasa appends the room and the thread to the sender.
        text, sender = unescape(text), sender.partition("_")[0]
    admitted, user = {"sender": sent.sender, "text": text}, _user_of(arrival, sender, assistant)
    if user is None:
        return admitted | {"conversation": f"{GUEST}{arrival.channel}:{sender}", "metadata": {}}
    options = sent.metadata.model_dump(exclude_none=True) if sent.metadata else {}
    seal = Secret(assistant.home).seal(user, options, arrival.message_id, text)
    ticket = Ticket(user=user, options=options, seal=seal)
    return admitted | {"conversation": f"{USER}{user}", "metadata": {"howcome": ticket.model_dump()}}


def ticket_of(event: dict[str, Any], secret: Secret) -> Ticket | None:
    """Of a user's message in the tracker. Rasa gives each message a new id, so a copied ticket is worth nothing."""
    try:
        ticket = Ticket.model_validate(event["metadata"]["howcome"])
    except (KeyError, TypeError, ValidationError):
        return None
    sealed = secret.has_sealed(ticket.seal, ticket.user, ticket.options, event.get("message_id"), event.get("text"))
    return ticket if sealed else None


def words_for_a_guest(conversation: str) -> str:
    sender = conversation.removeprefix(GUEST)
    if sender == conversation:
        return "You have no cases here: this channel can't show who you are. Ask the people who run the model."
    if sender.startswith(f"{REST}:"):
        return "You have no cases without your token. Send it in the header Authorization: Bearer TOKEN."
    return f"You have no cases yet. The people who run the model can link yours to this id: {sender}"


def _user_of(arrival: Arrival, sender: str, assistant: Assistant) -> str | None:
    accounts = assistant.accounts
    if arrival.channel == REST:
        checked_name(sender)
        return accounts.viewer_for(accounts.authenticate(arrival.token), sender).name if arrival.token else None
    is_shared = {
        "slack": not (arrival.room or "").startswith(SLACK_DIRECT_MESSAGE),
        "telegram": sender.startswith(TELEGRAM_GROUP),
    }
    if is_shared.get(arrival.channel):
        raise Forbidden("Others can read this chat. Send me a direct message, and I'll answer there.")
    return Links(assistant.database).user_of(f"{arrival.channel}:{sender}")
