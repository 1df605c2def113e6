"""Rasa's REST channel."""

from collections.abc import Iterable
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.requests import Request
from starlette.responses import Response

from howcome.app import Assistant
from howcome.channels.web import paths
from howcome.channels.web.credentials import viewer_for
from howcome.channels.web.responses import Json, first_fault, json_bytes
from howcome.core.answer import Answer, Button
from howcome.core.errors import Forbidden, HowcomeError
from howcome.language.parsing import LONGEST_MESSAGE
from howcome.narration import buttons
from howcome.user_profiles.access import Viewer

router = APIRouter(tags=["Asking"])


def _as_for_rasa(offered: Iterable[Button]) -> list[dict[str, str]]:
    """A chat service sends the payload back as a message, and the conversation knows what it means."""
    return [{"title": button.title, "payload": button.payload} for button in offered]


DID_IT_HELP = {"text": "Did this help?", "buttons": _as_for_rasa((buttons.YES, buttons.NO))}


class Metadata(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    model: str | None = None
    case: str | None = None
    style: str | None = None
    level: int | None = None


class Message(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    sender: str
    message: str = Field(max_length=LONGEST_MESSAGE)
    metadata: Metadata | None = None


def messages_of(answer: Answer) -> list[dict[str, Any]]:
    """As Rasa's channels take them: the text with its buttons, now and then a question, and the whole Answer."""
    words = {"text": answer.text} | ({"buttons": _as_for_rasa(answer.buttons)} if answer.buttons else {})
    return [words, *([DID_IT_HELP] if answer.asks_feedback else []), {"custom": answer.to_dict()}]


def _replies(assistant: Assistant, viewer: Viewer, sent: Message) -> list[dict[str, Any]]:
    try:
        return messages_of(assistant.ask(sent.message, user=viewer, **vars(sent.metadata or Metadata())))
    except Forbidden as error:
        if viewer.cases:
            raise
        # A newcomer's request is not at fault, and chat clients show their user only the messages of a 200.
        return [{"text": str(error)}]


# Rasa reads the body as JSON whatever its declared type, and its clients rely on that. So the route reads its own.
READ_BY_ITSELF = {
    "parameters": [{"name": "stream", "in": "query", "schema": {"type": "boolean", "default": False}}],
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Message"}}},
    },
}


@router.post(paths.WEBHOOK, summary="Ask, as a Rasa client does", openapi_extra=READ_BY_ITSELF)
async def webhook(request: Request) -> Response:
    """Returns a list of messages, the last with the Answer as `custom`. With `stream=true` they come one a line."""
    try:
        sent = Message.model_validate_json(await request.body())
    except ValidationError as error:
        raise HowcomeError(first_fault(error)) from None
    state, viewer = request.app.state, await viewer_for(request, sent.sender)
    replies = await state.turns.run(viewer.name, lambda: _replies(state.assistant, viewer, sent))
    messages = [{"recipient_id": sent.sender} | reply for reply in replies]
    if request.query_params.get("stream", "").lower() == "true":
        return Response(b"".join(json_bytes(message) + b"\n" for message in messages), media_type="text/event-stream")
    return Json(messages)
