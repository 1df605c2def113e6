"""Pictures and texts that readers bring to a model of them."""

from fastapi import APIRouter, Request
from pydantic import Field

from howcome.app import Assistant
from howcome.channels.web import paths
from howcome.channels.web.needs import Body, Reader, TheAssistant, Turns
from howcome.core.errors import HowcomeError
from howcome.user_profiles.access import Viewer

PICTURE = {"required": True, "content": {"image/*": {"schema": {"type": "string", "format": "binary"}}}}

TAKEN_BY = {"picture": "image", "text": "text"}

router = APIRouter(tags=["Asking"])


class Text(Body):
    text: str = Field(examples=["The soup was cold, and nobody said sorry."])
    """What the model is to read."""


@router.post(paths.PICTURES, status_code=201, summary="Bring a picture", openapi_extra={"requestBody": PICTURE})
async def bring(
    request: Request, assistant: TheAssistant, viewer: Reader, turns: Turns, model: str | None = None
) -> dict[str, str]:
    """The body is the file itself. It becomes a `case` of the `model`, which only this user and operators can see."""
    async with turns.turn_of(viewer.name):
        content = await request.body()
        return await turns.in_a_thread(lambda: _kept("picture", content, assistant, viewer, model))


@router.post("/api/texts", status_code=201, summary="Bring a text")
async def bring_text(
    given: Text, assistant: TheAssistant, viewer: Reader, turns: Turns, model: str | None = None
) -> dict[str, str]:
    """It becomes a `case` of the `model`, which only this user and operators can see."""
    return await turns.run(viewer.name, lambda: _kept("text", given.text, assistant, viewer, model))


def _kept(what: str, content: bytes | str, assistant: Assistant, viewer: Viewer, model: str | None) -> dict[str, str]:
    in_use = assistant.dialogue.resume(viewer, model)[0]
    if in_use.kind != TAKEN_BY[what]:
        raise HowcomeError(f'The model "{in_use.card.name}" doesn\'t take {what}s. Switch to one that does.')
    case = assistant.upload(in_use.card.name, {what: content}, user=viewer)
    return {"model": in_use.card.name, "case": case.id}
