"""A Question as JSON, outside any conversation."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from howcome.channels.web.needs import Reader, TheAssistant, Turns
from howcome.channels.web.responses import Json
from howcome.core.answer import Answer
from howcome.core.audience import Style
from howcome.core.question_schema import read_question

EXAMPLE = {"case": "1042", "changes": [["debt", "add", -5000]], "asks": [{"kind": "prediction"}]}
BODY = {
    "required": True,
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Question"}, "example": EXAMPLE}},
}

router = APIRouter(prefix="/api", tags=["Asking"])


@router.post("/query", response_model=Answer, summary="Ask with a Question", openapi_extra={"requestBody": BODY})
async def query(
    request: Request,
    assistant: TheAssistant,
    viewer: Reader,
    turns: Turns,
    model: Annotated[str | None, Query(description="Default: the one that a new conversation starts on.")] = None,
    style: Style | None = None,
    level: Annotated[int | None, Query(description="From 1 to 18. Default: the user's profile.")] = None,
) -> Response:
    """The body is the Question. Nothing is stored. One that doesn't fit gets a 400, which names the field at fault."""
    question = read_question(await request.body())
    answer = await turns.run(
        viewer.name, lambda: assistant.query(question, model=model, user=viewer, style=style, level=level)
    )
    return Json(answer.to_dict())
