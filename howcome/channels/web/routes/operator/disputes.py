"""Figures and decisions that readers dispute."""

from fastapi import APIRouter
from starlette.responses import Response

from howcome.channels.web.needs import Body, TheAssistant
from howcome.channels.web.responses import Json
from howcome.store.disputes import Dispute, Disputes

router = APIRouter(prefix="/disputes", tags=["Disputes (operators)"])


class Standing(Body):
    open: bool


@router.get("", response_model=list[Dispute], summary="List disputes")
def listed(assistant: TheAssistant, model: str | None = None, open: bool | None = None) -> Response:
    """The newest 200."""
    return Json(Disputes(assistant.database).recent(model=model, open=open))


@router.patch("/{id}", status_code=204, summary="Close or reopen a dispute")
def settle(id: int, standing: Standing, assistant: TheAssistant) -> None:
    """It changes no case: post the mended case for that."""
    Disputes(assistant.database).set_open(id, standing.open)
