"""How helpful readers found their answers."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Query
from starlette.responses import Response

from howcome.channels.web.needs import TheAssistant
from howcome.channels.web.responses import Json
from howcome.store import ratings
from howcome.store.schema import now

router = APIRouter(prefix="/helpfulness", tags=["Feedback (operators)"])


@router.get("", summary="Count ratings")
def helpfulness(
    assistant: TheAssistant,
    by: Annotated[list[str] | None, Query(description=f"Any of {', '.join(ratings.GROUPS)}.")] = None,
    model: str | None = None,
    days: Annotated[int | None, Query(ge=1, le=36_500, description="Only answers of the last so many days.")] = None,
) -> Response:
    """For each group, how many answers were `rated`, how many `helped`, and apart, how many `disliked_outcome`."""
    since = None if days is None else now() - timedelta(days=days)
    return Json(ratings.helpfulness(assistant.database, by or (), model=model, since=since))
