"""New cases, as they are decided."""

from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter
from pydantic import Field
from starlette.responses import Response

from howcome.channels.web.needs import Body, TheAssistant
from howcome.channels.web.responses import Json
from howcome.core.case import Case, Cell, Posting
from howcome.core.errors import HowcomeError
from howcome.core.evidence import Result
from howcome.models.base import Model
from howcome.store.names import checked_name

router = APIRouter(prefix="/models/{model}/cases", tags=["Cases (operators)"])


class NewCase(Body):
    id: str | None = Field(None, min_length=1)
    """A model of times needs none."""
    values: dict[str, Cell]
    """By the table's own column names. null where a value is missing."""
    logged: Cell = None
    """The decision that was recorded. Where the model now gives another, answers say so."""
    owner: str | None = None
    """A member who may then ask about it."""

    @property
    def posting(self) -> Posting:
        return Posting(self.id, self.values, self.logged, None if self.owner is None else checked_name(self.owner))


@router.post("", status_code=201, summary="Post a case")
def post(model: str, new: NewCase, assistant: TheAssistant) -> Response:
    """It can be explained at once. It replaces any with the same id. Returns it with the model's `result`."""
    return Json(described(assistant.catalogue.get(model), assistant.post_cases(model, [new.posting]))[0], 201)


@router.post("/batch", status_code=201, summary="Post many cases")
def post_batch(model: str, cases: list[NewCase], assistant: TheAssistant) -> Response:
    """All are kept, or none if one is at fault. Returns their `ids`."""
    return Json({"ids": [case.id for case in assistant.post_cases(model, [new.posting for new in cases])]}, 201)


@router.delete("/{id:path}", status_code=204, summary="Delete a posted case")
def delete(model: str, id: str, assistant: TheAssistant) -> None:
    """With its grants, its disputes and the answers about it. A row of the table goes by adding the model again."""
    assistant.delete_case(model, id)


def columns_of(model: Model) -> dict[str, str]:
    """Each of a case's values, with its heading. The card of an image or text model lists concepts instead."""
    if model.kind != "table":
        return {"text": "text"} if model.kind == "text" else {}
    card = model.card
    return {source: card.columns[key].name if source == key else source for source, key in card.owner.items()}


def described(model: Model, cases: Sequence[Case]) -> list[dict[str, Any]]:
    columns = columns_of(model)
    results = _results(model, [case for case in cases if _fits(model, case)])
    names = {label: outcome.name for label, outcome in model.card.outcomes.items()}
    return [
        {
            "id": case.id,
            "values": {key: value for key, value in case.values.items() if key in columns},
            "logged": case.logged,
            "result": (result := results.get(case.id)),
            "outcome": names.get(result.label) if result and result.label else None,
        }
        for case in cases
    ]


def _fits(model: Model, case: Case) -> bool:
    """A case that was posted for an earlier version may lack what this one reads."""
    if model.kind == "image":
        return not case.values.keys().isdisjoint({"file", "picture"})
    try:
        if model.kind == "table":
            model.frame([case])  # type: ignore[attr-defined]
    except HowcomeError:
        return False
    return case.values.keys() >= columns_of(model).keys()


def _results(model: Model, cases: Sequence[Case]) -> dict[str, Result]:
    """In one call of the model."""
    from howcome.kinds.deep.model.model import DeepModel
    from howcome.kinds.tables.model.model import TableModel

    if not cases or not isinstance(model, TableModel | DeepModel):
        return {}
    if isinstance(model, TableModel):
        outputs = model.predict(model.frame(cases))
    else:
        outputs = model.network.logits([model.item(case) for case in cases])
    return {case.id: model.result_from(output) for case, output in zip(cases, outputs, strict=True)}
