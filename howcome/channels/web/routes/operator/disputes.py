"""Figures and decisions that readers dispute."""

from typing import Literal

from fastapi import APIRouter
from pydantic import Field
from starlette.responses import Response

from howcome.channels.web.needs import Body, TheAssistant
from howcome.channels.web.responses import Json
from howcome.store.disputes import Dispute, Disputes, Outcome

LONGEST_NOTE = 2_000

router = APIRouter(prefix="/disputes", tags=["Disputes (operators)"])


class Standing(Body):
    open: bool
    outcome: Literal["upheld", "rejected"] | None = None
    note: str | None = Field(default=None, max_length=LONGEST_NOTE)
    """For the reader, who is told it when they ask about their dispute."""


@router.get("", response_model=list[Dispute], summary="List disputes")
def listed(assistant: TheAssistant, model: str | None = None, open: bool | None = None) -> Response:
    """The newest 200."""
    return Json(Disputes(assistant.database).recent(model=model, open=open))


@router.patch("/{id}", status_code=204, summary="Close or reopen a dispute")
def settle(id: int, standing: Standing, assistant: TheAssistant) -> None:
    """It changes no case: post the mended case for that."""
    if standing.open:
        Disputes(assistant.database).reopen(id)
    else:
        Disputes(assistant.database).close(id, Outcome(standing.outcome) if standing.outcome else None, standing.note)
