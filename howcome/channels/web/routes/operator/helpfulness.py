"""How helpful readers found their answers."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Annotated, Any

from fastapi import APIRouter, Query
from starlette.responses import Response

from howcome.app import Assistant
from howcome.channels.web.needs import Paging, TheAssistant
from howcome.channels.web.responses import Json, page_of
from howcome.core.errors import HowcomeError
from howcome.store import ratings
from howcome.store.schema import now

MOST_COLUMNS = 3
Days = Annotated[int | None, Query(ge=1, le=36_500, description="Only answers of the last so many days.")]

router = APIRouter(prefix="/helpfulness", tags=["Feedback (operators)"])


@router.get("", summary="Count ratings")
def helpfulness(
    assistant: TheAssistant,
    by: Annotated[list[str] | None, Query(description=f"Any of {', '.join(ratings.GROUPS)}.")] = None,
    model: str | None = None,
    days: Days = None,
) -> Response:
    """For each group, how many answers were `rated`, how many `helped`, and apart, how many `disliked_outcome`."""
    return Json(ratings.helpfulness(assistant.database, by or (), model=model, since=_since(days)))


@router.get("/failures", summary="List answers that didn't help")
def failures(
    assistant: TheAssistant,
    paging: Paging,
    kind: Annotated[str | None, Query(description="The kind of question.")] = None,
    reason: Annotated[str | None, Query(description="The reason that the reader gave.")] = None,
    model: str | None = None,
    days: Days = None,
) -> Response:
    """Newest first, each with its `question`, `text` and `reason`, and the card's `columns` that it spoke of."""
    database, query = assistant.database, ratings.unhelpful(model=model, since=_since(days), kind=kind, reason=reason)
    found = [row._asdict() for row in database.rows(query.offset(paging.offset).limit(paging.limit))]
    for answer in found:
        answer["columns"] = _spoken_of(answer.pop("claims"), answer["model"], assistant)
    return page_of(found, database.count(query))


def _since(days: int | None) -> datetime | None:
    return None if days is None else now() - timedelta(days=days)


def _spoken_of(claims: Sequence[Mapping[str, Any]], model: str, assistant: Assistant) -> dict[str, str]:
    """The first few, by key, with their names as they are now."""
    named = [
        column
        for claim in claims
        if claim.get("said", True)
        for column in (claim.get("feature"), *claim.get("features", ()), *claim.get("changes", ()))
        if isinstance(column, str)
    ]
    with suppress(HowcomeError):  # Its model may not load now.
        card = assistant.catalogue.get(model).card
        keys = [key for key in dict.fromkeys(card.owner.get(name, name) for name in named) if key in card.columns]
        return {key: card.columns[key].name for key in keys[:MOST_COLUMNS]}
    return {}
