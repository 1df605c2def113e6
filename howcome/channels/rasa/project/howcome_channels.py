"""Rasa's channels, made to ask howcome who each sender is. This file runs in Rasa's environment, on Python 3.10."""

import json
import logging
import os
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import aiohttp
from rasa.core.channels import BUILTIN_CHANNELS, CollectingOutputChannel, InputChannel, OutputChannel, UserMessage
from rasa.core.channels.telegram import TelegramInput
from rasa.shared.exceptions import RasaException
from sanic import Blueprint, HTTPResponse, Request, response

log = logging.getLogger(__name__)

MOST_BYTES = 100_000
SECONDS_TO_ADMIT = 30
SORRY = "Sorry, I can't answer just now. Please try again in a moment."

Handler = Callable[[UserMessage], Awaitable[Any]]


class Refused(Exception):
    def __init__(self, status: int, detail: str) -> None:
        self.status, self.detail = status, detail


class Replies(OutputChannel):
    """Sends to the sender's id on their channel, which is not the conversation's id."""

    def __init__(self, output: OutputChannel, sender: str) -> None:
        self._output, self._sender = output, sender
        self.name = output.name
        self.sent_any = False

    async def send_response(self, recipient_id: str, message: dict[str, Any]) -> None:
        await self._output.send_response(self._sender, message)
        self.sent_any = True


async def relay(handle: Handler, message: UserMessage, body: str, **proof: str | None) -> bool:
    """Runs a turn, and says whether it worked. Rasa by itself stays silent when an action fails."""
    replies = Replies(message.output_channel, message.sender_id)
    try:
        admitted = await admit(channel=message.input_channel, message_id=message.message_id, body=body, **proof)
        replies = Replies(message.output_channel, admitted["sender"])
        message.text, message.sender_id, message.output_channel = admitted["text"], admitted["conversation"], replies
        message.metadata = {**(message.metadata or {}), **admitted["metadata"]}
        await handle(message)
    except Refused:
        raise
    except Exception as error:
        # Its message may hold a token or the sender's words.
        log.error("A turn failed with %s. Is howcome running?", type(error).__name__)
    if not (worked := replies.sent_any):
        await replies.send_response(message.sender_id, {"text": SORRY})
    return worked


async def admit(**arrival: str | None) -> dict[str, Any]:
    url = f"{os.environ['HOWCOME_URL']}/rasa/admit"
    headers = {"Authorization": f"Bearer {os.environ['HOWCOME_RASA_TOKEN']}"}
    timeout = aiohttp.ClientTimeout(total=SECONDS_TO_ADMIT)
    async with aiohttp.request("POST", url, json=arrival, headers=headers, timeout=timeout) as reply:
        content = await reply.json()
    if reply.status != 200:
        raise Refused(reply.status, content["detail"])
    return content


class Rest(InputChannel):
    """Stands in for Rasa's own, which lets a client name any sender and any input channel."""

    @classmethod
    def name(cls) -> str:
        return "rest"

    def blueprint(self, on_new_message: Handler) -> Blueprint:
        async def health(_request: Request) -> HTTPResponse:
            return response.json({"status": "ok"})

        async def webhook(request: Request) -> HTTPResponse:
            try:
                return await self._respond(request, on_new_message)
            except Refused as refusal:
                return response.json({"detail": refusal.detail}, refusal.status)

        routes = Blueprint("howcome_rest")
        routes.add_route(health, "/")
        routes.add_route(webhook, "/webhook", methods=["POST"])
        return routes

    async def _respond(self, request: Request, handle: Handler) -> HTTPResponse:
        if len(request.body) > MOST_BYTES:
            raise Refused(413, f"The request is over the limit of {MOST_BYTES // 1000} kB. Send less at a time.")
        output = CollectingOutputChannel()
        message = UserMessage(output_channel=output, input_channel=self.name())
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        token = token if scheme.lower() == "bearer" else request.args.get("token")
        status = 200 if await relay(handle, message, request.body.decode(errors="replace"), token=token) else 503
        if request.args.get("stream", "").lower() == "true":
            lines = "".join(f"{json.dumps(sent)}\n" for sent in output.messages)
            return response.text(lines, status, content_type="text/event-stream")
        return response.json(output.messages, status, dumps=json.dumps)


async def relay_chat(handle: Handler, message: UserMessage) -> None:
    body = json.dumps({"sender": message.sender_id, "message": message.text})
    try:
        await relay(handle, message, body, room=(message.metadata or {}).get("out_channel"))
    except Refused as refusal:
        await message.output_channel.send_text_message(message.sender_id, refusal.detail)


class Chat(InputChannel):
    """Mixed into one of Rasa's channels, whose service vouches for the sender's id."""

    secret_path = ""

    @classmethod
    def from_credentials(cls, credentials: dict[str, Any] | None) -> InputChannel:
        credentials = dict(credentials or {})
        secret_path = str(credentials.pop("secret_path", ""))
        if cls.name() != "slack" and not re.fullmatch(r"[\w-]{20,}", secret_path):
            raise RasaException(
                f"Anyone could pose as a sender on {cls.name()}. "
                "In credentials.yml, give it a secret_path of 20 or more random letters and digits."
            )
        channel = super().from_credentials(credentials)
        channel.secret_path = secret_path
        return channel

    def url_prefix(self) -> str:
        return f"{self.name()}/{self.secret_path}".rstrip("/")

    def blueprint(self, on_new_message: Handler) -> Blueprint:
        return super().blueprint(partial(relay_chat, on_new_message))


class Telegram(Chat, TelegramInput):
    def get_output_channel(self) -> OutputChannel:
        """Rasa opens its session in an event loop that it then closes, so every message would fail."""
        channel = super().get_output_channel()
        channel.session.detach()
        self._bot = channel
        return channel

    def blueprint(self, on_new_message: Handler) -> Blueprint:
        routes = super().blueprint(on_new_message)
        routes.middleware("request")(partial(self._acknowledge, self._bot))
        return routes

    async def _acknowledge(self, bot: Any, request: Request) -> HTTPResponse | None:
        """A button spins until it is answered, and Telegram sends an update again until it gets a success."""
        if request.method != "POST" or not request.path.endswith("/webhook") or not isinstance(request.json, dict):
            return None
        update = request.json
        if button := update.get("callback_query", {}):
            try:
                await bot.answer_callback_query(button["id"])
            except Exception as error:  # Telegram refuses the answer to an old press. Its text may hold a token.
                log.warning("A button press could not be answered (%s).", type(error).__name__)
        is_pressed, is_edited = (
            button.get("message") and button.get("data"),
            update.get("edited_message", {}).get("text"),
        )
        return None if is_pressed or is_edited or update.get("message") else response.text("success")


def __getattr__(name: str) -> type:
    """credentials.yml names a channel as howcome_channels.NAME."""
    if ours := {"rest": Rest, "telegram": Telegram}.get(name):
        return ours
    if name == "socketio":
        raise RasaException("A socket.io client chooses its own id, so it can't be given cases. Use the REST channel.")
    if name not in BUILTIN_CHANNELS:
        raise AttributeError(name)
    return type(name, (Chat, BUILTIN_CHANNELS[name]), {})
