"""A model's cases, and new ones as they are decided."""

from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import Field
from starlette.responses import Response

from howcome.channels.web.needs import Body, TheAssistant
from howcome.channels.web.responses import Json
from howcome.core.case import Case, Cell
from howcome.core.evidence import Result
from howcome.models.base import Model
from howcome.store.names import checked_name
from howcome.store.posted_cases import PostedCases

MOST_POSTED_LISTED = 1000

router = APIRouter(prefix="/models/{model}/cases", tags=["Cases (operators)"])


class NewCase(Body):
    id: str = Field(min_length=1)
    values: dict[str, Cell]
    """By the table's own column names. null where a value is missing."""
    logged: Cell = None
    """The decision that was recorded. Where the model now gives another, answers say so."""
    owner: str | None = None
    """A member who may then ask about it."""


@router.get("", summary="List cases")
def listed(
    model: str,
    assistant: TheAssistant,
    search: Annotated[str, Query(description="Part of an id.")] = "",
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=200)] = 25,
) -> Response:
    """The last 1,000 that were posted, and then the table's, each with the model's result. A whole id finds any."""
    in_use, store, part = assistant.catalogue.get(model), PostedCases(assistant.database), search.strip().casefold()
    named = store.get(model, search.strip())
    posted = {case.id: case for case in (named, *store.recent(model, MOST_POSTED_LISTED)) if case}
    ids = [id for id in (*posted, *(id for id in in_use.case_ids if id not in posted)) if part in id.casefold()]
    cases = [posted.get(id) or store.get(model, id) or in_use.case(id) for id in ids[offset : offset + limit]]
    card = in_use.card
    columns = {source: card.columns[key].name if source == key else source for source, key in card.owner.items()}
    return Json({"total": len(ids), "columns": columns, "cases": _described(in_use, cases)})


@router.post("", status_code=201, summary="Post a case")
def post(model: str, new: NewCase, assistant: TheAssistant) -> Response:
    """It can be explained at once. It replaces any with the same id. Returns it with the model's `result`."""
    owner = None if new.owner is None else checked_name(new.owner)
    case = assistant.post_case(model, new.id, new.values, logged=new.logged, owner=owner)
    return Json(_described(assistant.catalogue.get(model), [case])[0], 201)


def _described(model: Model, cases: Sequence[Case]) -> list[dict[str, Any]]:
    results, outcomes = _results(model, cases), model.card.outcomes
    names = {
        id: outcomes[result.label].name for id, result in results.items() if result.label and result.label in outcomes
    }
    return [vars(case) | {"result": results.get(case.id), "outcome": names.get(case.id)} for case in cases]


def _results(model: Model, cases: Sequence[Case]) -> dict[str, Result]:
    """In one call of the model. A case posted for an earlier version may lack one of this one's columns."""
    from howcome.models.table import TableModel

    whole = [case for case in cases if case.values.keys() >= model.card.owner.keys()]
    if not isinstance(model, TableModel) or not whole:
        return {}
    outputs = model.predict(model.frame(whole))
    return {case.id: model.result_from(output) for case, output in zip(whole, outputs, strict=True)}
