"""Asking, rating, and taking up a conversation again."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import Field, StrictBool
from starlette.responses import Response

from howcome.channels.web.needs import Body, Reader, TheAssistant, Turns
from howcome.channels.web.responses import Json
from howcome.core.answer import Answer, Button
from howcome.core.audience import Style
from howcome.core.question_schema import read_question
from howcome.language.parsing import LONGEST_MESSAGE
from howcome.user_profiles.feedback import Reason

router = APIRouter(prefix="/api", tags=["Asking"])


class Asking(Body):
    question: str = Field(max_length=LONGEST_MESSAGE, examples=["Why was I turned down?"])
    meaning: dict[str, Any] | None = None
    """The `question` of the button that was pressed. It is answered, and the words are only kept."""
    model: str | None = None
    """The model to turn to. Default: the one in view."""
    case: str | None = None
    """The case to turn to. "I" and "my" then mean it."""
    style: Style | None = None
    """For this answer alone."""
    level: int | None = None
    """From 1 to 18, for this answer alone."""


class Rating(Body):
    helpful: StrictBool
    reason: Reason | None = None
    """Why it didn't help."""


@router.get("/me", summary="Who holds this token")
def me(request: Request, assistant: TheAssistant) -> Response:
    """The token's `name` and `role`, and the `readers` that a shared screen offers."""
    bearer = request.state.bearer
    reads_too = not bearer.members or assistant.accounts.viewer_for(bearer, bearer.name).cases
    readers = [*bearer.members, *([bearer.name] if reads_too else [])]
    return Json({"name": bearer.name, "role": bearer.role, "readers": readers})


@router.post("/ask", response_model=Answer)
async def ask(asking: Asking, assistant: TheAssistant, viewer: Reader, turns: Turns) -> Response:
    """One turn of the user's conversation."""
    words, options = asking.question, asking.model_dump(exclude={"question", "meaning"})
    message = words if asking.meaning is None else Button(words, words, read_question(asking.meaning, pointers=True))
    answer = await turns.run(viewer.name, lambda: assistant.ask(message, user=viewer, **options))
    return Json(answer.to_dict())


@router.put("/answers/{id}/rating", status_code=204, summary="Rate an answer")
def rate(id: str, rating: Rating, assistant: TheAssistant, viewer: Reader) -> None:
    """It is on disk before the reply. A later rating of the same answer replaces it."""
    assistant.rate(id, user=viewer.name, **vars(rating))


@router.get("/conversation", summary="Read the conversation")
def conversation(assistant: TheAssistant, viewer: Reader) -> Response:
    """The `model` and `case` in view, the `models` on offer with the user's own cases, and the last 20 `turns`.

    `buttons` are those of the last answer.
    """
    from howcome.channels.web.history import recent_turns

    model, state = assistant.dialogue.resume(viewer)
    return Json(
        {
            "model": model.card.name,
            "case": state.case,
            "models": {name: viewer.own_cases(name) for name in viewer.models(assistant.catalogue.names())},
            "greeting": assistant.dialogue.preview("greet", viewer, model, case=state.case).to_dict(),
            "buttons": [button.to_dict() for button in state.offered],
            "turns": recent_turns(assistant.database, viewer, model),
        }
    )


@router.get("/takes", summary="See what a model takes")
def takes(assistant: TheAssistant, viewer: Reader, model: str | None = None) -> dict[str, bool]:
    """Whether it has `cases` to turn to, and whether readers may bring it `pictures`."""
    in_use, _ = assistant.dialogue.resume(viewer, model)
    return {"cases": in_use.has_cases, "pictures": in_use.kind == "image"}
