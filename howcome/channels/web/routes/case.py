"""One case, for whoever may see it: its details as controls, and its result as they are moved."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from starlette.responses import Response

from howcome.app import Assistant
from howcome.channels.web.needs import Body, Reader, TheAssistant, Turns
from howcome.channels.web.responses import Json
from howcome.core.case import Case
from howcome.core.errors import HowcomeError
from howcome.models.base import Model
from howcome.user_profiles.access import Viewer

router = APIRouter(prefix="/api/case", tags=["Asking"])

Id = Annotated[str, Query(description="The case's.")]


class Trying(Body):
    changes: list[Any] = []  # noqa: RUF012
    """As in a Question."""


@router.get("", summary="Describe a case")
async def details(model: str, id: Id, assistant: TheAssistant, viewer: Reader, turns: Turns) -> Response:
    """Its `details`, those that counted most first, each with the `range` or the `choices` to try."""
    from howcome.channels.web.controls import controls_of

    def described() -> dict[str, Any]:
        in_use, case = _found(assistant, viewer, model, id)
        others = [other for other in viewer.own_cases(model) if other != id]
        return controls_of(in_use, case, sees_all=viewer.sees_all(model)) | {"own_others": others}

    return Json(await turns.run(viewer.name, described))


@router.post("/result", summary="Try changes to a case")
async def result(model: str, id: Id, trying: Trying, assistant: TheAssistant, viewer: Reader, turns: Turns) -> Response:
    """The `text` of the answer to "prediction", its result as a `gauge`, and the `values` that changed."""
    from howcome.channels.web.controls import result_shown

    def shown() -> dict[str, Any]:
        question = {"case": id, "changes": trying.changes, "asks": [{"kind": "prediction"}]}
        answer = assistant.query(question, model=model, user=viewer)
        return result_shown(answer, assistant.catalogue.get(model, answer.version))

    return Json(await turns.run(viewer.name, shown))


@router.get("/picture", summary="See a case's picture")
def picture(model: str, id: Id, assistant: TheAssistant, viewer: Reader) -> Response:
    """As the model sees it."""
    in_use, case = _found(assistant, viewer, model, id)
    if in_use.kind != "image":
        raise HowcomeError(f'The model "{model}" takes no pictures. Name one that does.')
    from howcome.kinds.deep.model.pictures import encoded

    return Response(encoded(in_use.item(case), "JPEG"), media_type="image/jpeg")  # type: ignore[attr-defined]


def _found(assistant: Assistant, viewer: Viewer, model: str, id: str) -> tuple[Model, Case]:
    """With the version that decided it, which is the one that answers."""
    viewer.require_case(model, id)
    in_use = assistant.catalogue.get(model)
    if in_use.earlier_versions_answer and (decision := assistant.services.decisions.latest(in_use, id)):
        in_use = in_use if decision.version.in_use else assistant.catalogue.get(model, decision.version.id)
    return in_use, assistant.services.find_case(viewer, in_use, id)
