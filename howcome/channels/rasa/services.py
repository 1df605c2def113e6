"""Messages as each chat service takes them.

Past a limit, the service refuses the whole message, or Rasa drops all of its buttons.
"""

import textwrap
from typing import Any
from xml.sax.saxutils import escape

from howcome.channels.rasa.links import REST

MOST_BUTTONS = {"slack": 5, "facebook": 3}
LONGEST_TEXT = {"slack": 3000, "telegram": 4096 // 2}
"""Telegram counts in UTF-16, where a character may take two."""
LONGEST_SLACK_TITLE = 75
LONGEST_TELEGRAM_PAYLOAD = 64
"""In bytes."""

Message = dict[str, Any]


def fitted(messages: list[Message], channel: str) -> list[Message]:
    if channel == REST:
        return messages
    # A chat service takes `custom` for a call to its own API.
    words = [message for message in messages if "custom" not in message]
    parts = [part for one in words for part in _split(_for_slack(one) if channel == "slack" else one, channel)]
    return list(map(_for_telegram, parts)) if channel == "telegram" else parts


def _split(message: Message, channel: str) -> list[Message]:
    text, buttons = message["text"], message.get("buttons", [])
    *earlier, last = textwrap.wrap(text, LONGEST_TEXT.get(channel, len(text)), replace_whitespace=False)
    most = MOST_BUTTONS.get(channel) or len(buttons) or 1
    offers = [
        {"text": "Or:" if start else last, "buttons": buttons[start : start + most]}
        for start in range(0, len(buttons), most)
    ]
    return [*({"text": part} for part in earlier), *(offers or [{"text": last}])]


def _for_slack(message: Message) -> Message:
    """Slack reads <!channel> and <https://…|words> as markup."""
    buttons = [
        button | {"title": textwrap.shorten(button["title"], LONGEST_SLACK_TITLE, placeholder="…")}
        for button in message.get("buttons", ())
    ]
    return {"text": escape(message["text"]), "buttons": buttons}


def _for_telegram(message: Message) -> Message:
    """A button under the message can carry only a short payload. One on the keyboard sends its own words."""
    if not (payloads := [button["payload"] for button in message.get("buttons", ())]):
        return message
    if all(len(payload.encode()) <= LONGEST_TELEGRAM_PAYLOAD for payload in payloads):
        return message | {"button_type": "vertical"}
    return message | {
        "buttons": [{"title": payload, "payload": payload} for payload in payloads],
        "button_type": "reply",
    }
