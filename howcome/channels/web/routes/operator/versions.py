"""A model's versions. To compare two, send a `version_change` Question to /api/query."""

from fastapi import APIRouter
from starlette.responses import Response

from howcome.channels.web.needs import TheAssistant
from howcome.channels.web.responses import Json
from howcome.models.versions.history import Version

router = APIRouter(prefix="/models/{model}/versions", tags=["Models (operators)"])


@router.get("", response_model=list[Version], summary="List a model's versions")
def listed(model: str, assistant: TheAssistant) -> Response:
    """Oldest first."""
    return Json(assistant.versions(model))


@router.post("/{version}/restore", summary="Go back to a version")
def restore(model: str, version: str, assistant: TheAssistant) -> Response:
    """By its number or id, or "previous". Returns the `versions`, and `notes` on any access that had to change."""
    from howcome.models.adding.notes import gathered_notes

    with gathered_notes() as notes:
        assistant.restore(model, version)
    return Json({"versions": assistant.versions(model), "notes": notes})


@router.delete("/{version}", status_code=204, summary="Delete a version")
def delete(model: str, version: str, assistant: TheAssistant) -> None:
    """With its table. The cases that it decided can then no longer be explained by it."""
    assistant.remove(model, version=version)
