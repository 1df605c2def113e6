"""Questions that were not understood."""

from fastapi import APIRouter
from starlette.responses import Response

from howcome.actions.registry import action_for
from howcome.app import Assistant
from howcome.channels.web.needs import Body, Paging, TheAssistant
from howcome.channels.web.responses import Json, page_of
from howcome.core.errors import HowcomeError, suggest
from howcome.language.parsing.labels import KINDS
from howcome.models.base import Model
from howcome.store.misunderstood import MissedQuestion, Misunderstood

EXAMPLES_SHOWN = 3

router = APIRouter(prefix="/questions", tags=["Feedback (operators)"])


class Label(Body):
    label: str | None
    """A kind of question. null takes the label back."""


class Dismissal(Body):
    dismissed: bool
    """False brings it back."""


@router.get("", response_model=list[MissedQuestion], summary="List questions that were not understood")
def listed(assistant: TheAssistant, paging: Paging, labelled: bool | None = None, dismissed: bool = False) -> Response:
    """Newest first. The same words come once, with how many `times` they were asked."""
    missed = Misunderstood(assistant.database)
    found = missed.recent(labelled=labelled, dismissed=dismissed, **vars(paging))
    return page_of(found, missed.count(labelled=labelled, dismissed=dismissed))


@router.get("/lost", response_model=list[MissedQuestion], summary="List lost lessons")
def lost(assistant: TheAssistant) -> Response:
    """Labelled questions whose authors erased their data. Only the label is left. Setting it to null dismisses one."""
    return Json(Misunderstood(assistant.database).lost())


@router.get("/kinds", summary="List the kinds of question")
def kinds(assistant: TheAssistant, model: str | None = None) -> dict[str, list[str]]:
    """Each with a few examples. With `model`, only those that it answers."""
    from howcome.language.parsing import example_sentences

    in_use = assistant.catalogue.get(model) if model else None
    offered = {kind: found for kind, found in example_sentences().items() if not in_use or _answers(in_use, kind)}
    return {kind: examples[:EXAMPLES_SHOWN] for kind, examples in offered.items()}


@router.patch("/{id}", status_code=204, summary="Label a question")
def label(id: int, given: Label, assistant: TheAssistant) -> None:
    """Within two seconds, every worker's parser has learned it. A label that wouldn't make it work is refused."""
    if given.label is not None and given.label not in KINDS:
        raise HowcomeError(f'There is no kind of question "{given.label[:80]}". {suggest(given.label[:80], KINDS)}')
    missed = Misunderstood(assistant.database)
    if given.label is not None and (question := missed.get(id)).text:
        _require_it_to_work(question, given.label, assistant)
    missed.label(id, given.label)


@router.put("/{id}/dismissal", status_code=204, summary="Dismiss a question")
def dismiss(id: int, given: Dismissal, assistant: TheAssistant) -> None:
    """For one that there is nothing to learn from. It waits again if it is asked again."""
    Misunderstood(assistant.database).dismiss(id, dismissed=given.dismissed)


def _answers(model: Model, kind: str) -> bool:
    return kind == "again" or action_for(kind, model) is not action_for("not_for_this_model", model)


def _require_it_to_work(missed: MissedQuestion, kind: str, assistant: Assistant) -> None:
    model = assistant.catalogue.get(missed.model)
    if not _answers(model, kind):
        raise HowcomeError(
            f'The model "{missed.model}" answers no question of the kind "{kind}". Choose another label.'
        )
    if doubt := assistant.dialogue.parser_for(model).parse(missed.text, kind=kind).doubt:
        part = f'"{doubt.words[:80]}"' if doubt.words else "a part of it"
        raise HowcomeError(
            f"That label alone won't make this question work: {part} would still be asked back. "
            "If that is a word for a column or a value, add it to the card's synonyms."
        )
