"""Pictures that readers bring to an image model."""

from fastapi import APIRouter, Request

from howcome.app import Assistant
from howcome.channels.web import paths
from howcome.channels.web.needs import Reader, TheAssistant, Turns
from howcome.core.errors import HowcomeError
from howcome.user_profiles.access import Viewer

PICTURE = {"required": True, "content": {"image/*": {"schema": {"type": "string", "format": "binary"}}}}

router = APIRouter(tags=["Asking"])


@router.post(paths.PICTURES, status_code=201, summary="Bring a picture", openapi_extra={"requestBody": PICTURE})
async def bring(
    request: Request, assistant: TheAssistant, viewer: Reader, turns: Turns, model: str | None = None
) -> dict[str, str]:
    """The body is the file itself. It becomes a `case` of the `model`, which only this user and operators can see."""
    async with turns.turn_of(viewer.name):
        content = await request.body()
        return await turns.in_a_thread(lambda: _kept(content, assistant, viewer, model))


def _kept(content: bytes, assistant: Assistant, viewer: Viewer, model: str | None) -> dict[str, str]:
    in_use = assistant.dialogue.resume(viewer, model)[0]
    if in_use.kind != "image":
        raise HowcomeError(f'The model "{in_use.card.name}" doesn\'t take pictures. Switch to an image model.')
    case = assistant.upload(in_use.card.name, {"picture": content}, user=viewer)
    return {"model": in_use.card.name, "case": case.id}
