"""Asking, rating, and taking up a conversation again."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import Field, StrictBool
from starlette.responses import Response

from howcome.actions.context import Context
from howcome.channels.hearing import can_hear
from howcome.channels.web.history import recent_turns
from howcome.channels.web.needs import Body, Reader, TheAssistant, Turns
from howcome.channels.web.responses import Json
from howcome.core.answer import Answer, Button
from howcome.core.audience import Style
from howcome.core.errors import HowcomeError
from howcome.core.question_schema import read_question
from howcome.language.parsing import LONGEST_MESSAGE
from howcome.models.base import Model
from howcome.store.disputes import Disputes
from howcome.user_profiles.feedback import Reason

router = APIRouter(prefix="/api", tags=["Asking"])


class Asking(Body):
    # Only a string with a bound is checked for being Unicode. Too long a question gets plainer words, in `ask`.
    question: str = Field(
        min_length=0, json_schema_extra={"maxLength": LONGEST_MESSAGE}, examples=["Why was I turned down?"]
    )
    """The reader's words."""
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
    helpful: StrictBool = Field(examples=[False])
    """Whether the answer helped."""
    reason: Reason | None = Field(default=None, examples=["too_hard"])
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
    if len(words) > LONGEST_MESSAGE:
        raise HowcomeError(f"That question is too long for me. Ask it in {LONGEST_MESSAGE} characters or fewer.")
    message = words if asking.meaning is None else Button(words, words, read_question(asking.meaning, pointers=True))
    answer = await turns.run(viewer.name, lambda: assistant.ask(message, user=viewer, **options))
    return Json(answer.to_dict())


@router.put("/answers/{id}/rating", status_code=204, summary="Rate an answer")
def rate(id: str, rating: Rating, assistant: TheAssistant, viewer: Reader) -> None:
    """It is on disk before the reply. A later rating of the same answer replaces it."""
    assistant.rate(id, user=viewer.name, **vars(rating))


@router.get("/conversation", summary="Read the conversation")
async def conversation(
    assistant: TheAssistant,
    viewer: Reader,
    turns: Turns,
    before: Annotated[str | None, Query(description="An earlier reply's `earlier`, for the turns before.")] = None,
) -> Response:
    """The last 20 `turns`, the `buttons` on offer, the `greeting`, and all that /api/in-view gives.

    It waits for any answer that is still being worked out.
    """

    def read() -> dict[str, Any]:
        context = assistant.dialogue.in_view(viewer)
        greeting = assistant.dialogue.preview("greet", viewer, context.model, case=context.state.case)
        offered = {"greeting": greeting.to_dict(), "buttons": [button.to_dict() for button in context.state.offered]}
        return _in_view(context) | offered | recent_turns(assistant.database, viewer, before)

    return Json(await turns.run(viewer.name, read))


@router.get("/in-view", summary="See what the conversation is about")
def in_view(assistant: TheAssistant, viewer: Reader) -> Response:
    """The `model`, what it `takes`, the `case`, and the `models` on offer with the user's own cases.

    `chips` are the case or rows, what-ifs and time, each with the button that will `remove` it. `news` says whether a
    dispute has been closed since the last turn.
    """
    return Json(_in_view(assistant.dialogue.in_view(viewer)))


@router.get("/takes", summary="See what a model takes")
def takes(assistant: TheAssistant, viewer: Reader, model: str | None = None) -> dict[str, bool]:
    """Whether it has `cases` to turn to and `details` to change, and takes `pictures`, `texts` and `speech`."""
    return _taken_by(assistant.dialogue.resume(viewer, model)[0])


def _in_view(context: Context[Any]) -> dict[str, Any]:
    from howcome.actions.chips import chips_of

    viewer, services = context.viewer, context.services
    usable = [name for name in viewer.models(services.catalogue.names()) if services.catalogue.can_load(name)]
    return {
        "model": context.card.name,
        "case": context.state.case,
        "sees_all": context.sees_all,
        "takes": _taken_by(context.model),
        "models": {name: viewer.own_cases(name) for name in usable},
        "chips": [vars(chip) | {"remove": chip.remove and chip.remove.to_dict()} for chip in chips_of(context)],
        "news": bool(Disputes(services.database).news_for(viewer.name)),
    }


def _taken_by(model: Model) -> dict[str, bool]:
    of_its_kind = {"details": model.kind == "table", "pictures": model.kind == "image", "texts": model.kind == "text"}
    return {"cases": model.has_cases, "speech": can_hear()} | of_its_kind
