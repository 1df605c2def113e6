"""What Rasa calls. Each route needs Rasa's token, and no user's token will do."""

import zlib
from contextlib import suppress
from typing import TypeVar

from fastapi import APIRouter, Request
from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from howcome.channels.rasa import actions, admission, nlu, services
from howcome.channels.rasa.secret import Secret
from howcome.channels.web import paths
from howcome.channels.web.lanes import look_up
from howcome.channels.web.limits import MOST_BYTES
from howcome.channels.web.responses import Json, first_fault
from howcome.channels.web.routes.webhook import Message
from howcome.core.errors import HowcomeError

ADMIT, PARSE, ACT = paths.FOR_RASA

LARGEST_SESSION = 25_000
"""In bytes. Rasa reads, copies and sends a session's every event on each turn. The conversation itself is in our
database, so a new session keeps turns quick and loses nothing."""

Schema = TypeVar("Schema", bound=BaseModel)

router = APIRouter(include_in_schema=False)


class Utterance(BaseModel):
    token: str | None = None
    text: str | None = None
    message_id: str | None = None
    """Rasa puts the conversation's id here."""


@router.post(ADMIT)
async def admit(request: Request) -> Response:
    assistant = request.app.state.assistant
    _check_header(request)
    arrival = _read(admission.Arrival, await request.body())
    sent = _read(Message, arrival.body)
    return Json(await look_up(assistant.database, lambda: admission.admit(arrival, sent, assistant)))


@router.post(PARSE)
async def parse(request: Request) -> Response:
    """Rasa sends its token in the body here, and can't be made to send a header."""
    state, said = request.app.state, Utterance()
    with suppress(ValidationError):
        said = Utterance.model_validate_json(await request.body())
    Secret(state.assistant.home).check(said.token)
    text, conversation = said.text or "", said.message_id or ""
    return Json(await state.turns.run(conversation, lambda: nlu.parse(text, conversation, state.assistant)))


@router.post(ACT)
async def act(request: Request) -> Response:
    state = request.app.state
    _check_header(request)
    body = await _inflated(request)
    call = _read(actions.Call, body)
    kind, tracker = actions.kind_of(call.next_action), call.tracker
    if ticket := admission.ticket_of(tracker.last_message, Secret(state.assistant.home)):
        messages, slots = await state.turns.run(
            ticket.user, lambda: actions.run(kind, tracker, ticket, state.assistant)
        )
    else:
        messages, slots = [{"text": admission.words_for_a_guest(call.sender_id)}], {}
    new_session = len(body) > LARGEST_SESSION or kind == "forget_confirmed"
    return Json(
        {
            "events": actions.events_for(slots, call, new_session=new_session),
            "responses": services.fitted(messages, tracker.latest_input_channel or ""),
        }
    )


def _check_header(request: Request) -> None:
    Secret(request.app.state.assistant.home).check(request.headers.get("authorization", "").removeprefix("Bearer "))


def _read(schema: type[Schema], body: str | bytes) -> Schema:
    try:
        return schema.model_validate_json(body)
    except ValidationError as error:
        raise HowcomeError(first_fault(error)) from None


async def _inflated(request: Request) -> bytes:
    if request.headers.get("content-encoding") != "deflate":
        return await request.body()
    try:
        body = zlib.decompressobj().decompress(await request.body(), MOST_BYTES + 1)
    except zlib.error:
        raise HowcomeError("The body is not deflated, as its Content-Encoding says. Leave that header out.") from None
    if len(body) > MOST_BYTES:
        raise HTTPException(413, f"Inflated, the request is over {MOST_BYTES // 10**6} MB. Send less at a time.")
    return body
