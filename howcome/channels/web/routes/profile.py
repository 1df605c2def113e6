"""A reader's profile."""

from typing import Any

from fastapi import APIRouter
from starlette.responses import Response

from howcome.app import Assistant
from howcome.channels.web.needs import Body, Reader, TheAssistant, Turns
from howcome.channels.web.responses import Json
from howcome.core.answer import Answer
from howcome.core.audience import DOMAINS, Length, Style
from howcome.user_profiles.access import Viewer

router = APIRouter(prefix="/api/profile", tags=["Profile"])


class Statement(Body):
    level: int | None = None
    """A school grade from 1 to 18."""
    style: Style | None = None
    length: Length | None = None
    interests: list[str] | None = None
    """What analogies may be about."""
    knows: list[str] | None = None
    """Fields whose terms need no explaining."""


@router.get("", summary="Read the profile")
def read(assistant: TheAssistant, viewer: Reader) -> Response:
    """How the next answer will be put, the `basis` of each part, and `suggested` interests and fields."""
    return Json(_summary(assistant, viewer.name))


@router.patch("", summary="Change the profile")
def change(statement: Statement, assistant: TheAssistant, viewer: Reader) -> Response:
    """A part that is left out stays as it is. One that is null is taken back, and learned from feedback again."""
    said = statement.model_dump(exclude_unset=True)
    assistant.profiles.state(viewer.name, **said, unset=[name for name, value in said.items() if value is None])
    return Json(_summary(assistant, viewer.name))


@router.get("/example", response_model=Answer, summary="See a level by example")
async def example(level: int, assistant: TheAssistant, viewer: Reader, turns: Turns) -> Response:
    """The reasons for the case in view, as they would be put at this level. Nothing is stored."""

    def preview() -> Answer:
        model, state = assistant.dialogue.resume(viewer)
        kind = "about_model" if state.case is None else "why"
        return assistant.dialogue.preview(kind, viewer, model, case=state.case, level=level)

    return Json((await turns.run(viewer.name, preview)).to_dict())


@router.get("/export", summary="Export the user's data")
def export(assistant: TheAssistant, viewer: Reader) -> Response:
    """All that is held on the user, as one JSON file. An answer that they may no longer see has no text or claims."""
    saved_as = {"Content-Disposition": 'attachment; filename="howcome-my-data.json"'}
    return Json(_theirs_to_see(assistant.profiles.export(viewer.name), viewer), headers=saved_as)


@router.delete("", summary="Erase the user's data")
async def erase(assistant: TheAssistant, viewer: Reader, turns: Turns) -> dict[str, int]:
    """Deletes the profile, conversation, ratings, disputes and uploads. The user keeps their token and their cases."""
    return {"erased": await turns.run(viewer.name, lambda: assistant.profiles.erase(viewer.name))}


def _theirs_to_see(held: dict[str, Any], viewer: Viewer) -> dict[str, Any]:
    """A member may have lost a case, or once have asked as an operator."""
    for answer in held["answers"]:
        if not viewer.may_reread(answer["model"], answer["case"], as_operator=answer["operator"]):
            answer.update(text=None, claims=None, chart=None)
    if held["answers"] and held["answers"][-1]["text"] is None:
        held["conversations"] = []
    return held


def _summary(assistant: Assistant, user: str) -> dict[str, Any]:
    from howcome.language.glossary import FIELDS

    return assistant.profiles.summary(user) | {"suggested": {"interests": DOMAINS, "knows": sorted(FIELDS)}}
