"""A model's cases, searched, filtered and sorted, a page at a time or as a file."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from pydantic_core import from_json
from starlette.responses import Response, StreamingResponse

from howcome.channels.web.needs import TheAssistant
from howcome.channels.web.responses import Json
from howcome.core.question import Question
from howcome.core.question_schema import BadQuestion, read_question
from howcome.kinds.tables.model.growth import Growth
from howcome.store.names import LONGEST_CASE

router = APIRouter(prefix="/models/{model}", tags=["Cases (operators)"])


@dataclass
class _View:
    search: Annotated[str, Query(max_length=LONGEST_CASE, description="Words or numbers, in any columns.")] = ""
    where: Annotated[str, Query(description="As in a Question, in JSON.", examples=['[[["@close","=",true]]]'])] = "[]"
    order: Annotated[str | None, Query(description="A column or an operand.")] = None
    descending: bool = False

    def question(self) -> Question:
        try:
            where = from_json(self.where)
        except ValueError as error:
            raise BadQuestion("where", f"This is not JSON ({error}).") from None
        ask = {"kind": "show", "order": self.order, "descending": self.descending}
        return read_question({"where": where, "asks": [ask]})


View = Annotated[_View, Depends()]


@router.get("/cases", summary="List cases")
def listed(
    model: str,
    assistant: TheAssistant,
    view: View,
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=200)] = 25,
    most_columns: Annotated[int | None, Query(ge=0, description="How many columns to give `words` for.")] = None,
) -> Response:
    """Those that were posted, newest first, and then the model's own, each with its result and its `words`.

    `fields` describes all that can be shown, sorted or filtered by. Pictures and texts can only be searched.
    Results are those of the version in use, and `decided_by` is the number of any earlier one that decided the case.
    """
    from howcome.channels.web.case_pages import page_of_cases

    in_use, wanted = assistant.catalogue.get(model), range(offset, offset + limit)
    return Json(page_of_cases(in_use, assistant.services, view.question(), view.search, wanted, most_columns))


@router.get("/cases.csv", summary="Export a table's cases")
def export(model: str, assistant: TheAssistant, view: View) -> Response:
    """All that the list would give, in the card's words. Text that a spreadsheet would run gets an apostrophe."""
    from howcome.channels.web.case_lists import CaseList
    from howcome.channels.web.case_pages import csv_parts

    cases = CaseList(assistant.table_model(model), assistant.services.one(Growth), view.question(), view.search)
    headers = {"Content-Disposition": f'attachment; filename="{cases.model.card.name}-cases.csv"'}
    return StreamingResponse(csv_parts(cases), media_type="text/csv", headers=headers)
