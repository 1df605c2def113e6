"""Questions that were not understood."""

from fastapi import APIRouter
from starlette.responses import Response

from howcome.channels.web.needs import Body, TheAssistant
from howcome.channels.web.responses import Json
from howcome.core.errors import HowcomeError, suggest
from howcome.store.misunderstood import MissedQuestion, Misunderstood

EXAMPLES_SHOWN = 3

router = APIRouter(prefix="/questions", tags=["Feedback (operators)"])


class Label(Body):
    label: str | None
    """A kind of question. null takes the label back."""


@router.get("", response_model=list[MissedQuestion], summary="List questions that were not understood")
def listed(assistant: TheAssistant, labelled: bool | None = None) -> Response:
    """The newest 200."""
    return Json(Misunderstood(assistant.database).recent(labelled=labelled))


@router.get("/lost", response_model=list[MissedQuestion], summary="List lost lessons")
def lost(assistant: TheAssistant) -> Response:
    """Labelled questions whose authors erased their data. Only the label is left. Setting it to null dismisses one."""
    return Json(Misunderstood(assistant.database).lost())


@router.get("/kinds", summary="List the kinds of question")
def kinds() -> dict[str, list[str]]:
    """Each with a few examples."""
    from howcome.language.parsing import example_sentences

    return {kind: examples[:EXAMPLES_SHOWN] for kind, examples in example_sentences().items()}


@router.patch("/{id}", status_code=204, summary="Label a question")
def label(id: int, given: Label, assistant: TheAssistant) -> None:
    """Within two seconds, every worker's parser has learned it."""
    if given.label is not None and given.label not in (known := kinds()):
        raise HowcomeError(f'There is no kind of question "{given.label[:80]}". {suggest(given.label[:80], known)}')
    Misunderstood(assistant.database).label(id, given.label)
