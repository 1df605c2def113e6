"""Writing, rating and approving the everyday facts that analogies are made from."""

from typing import TYPE_CHECKING, Literal

from fastapi import APIRouter
from starlette.responses import Response

from howcome.app import Assistant
from howcome.channels.web.needs import Body, Operator, Paging, TheAssistant
from howcome.channels.web.responses import Json, page_of
from howcome.core.relation import Relation

if TYPE_CHECKING:
    from howcome.analogies.contributions import Contributions
    from howcome.analogies.ratings import Ratings
    from howcome.analogies.task import Task

router = APIRouter(prefix="/analogies", tags=["Analogies (operators)"])


class NewAnalogy(Body):
    relation: Relation
    source: str
    """What is seen: "dark clouds"."""
    outcome: str
    """What it does or doesn't go with: "rain"."""
    domain: str | None = None
    model: str | None = None
    """A model whose own words it must keep away from."""


class Amendment(Body):
    relation: Relation | None = None
    source: str | None = None
    outcome: str | None = None
    domain: str | None = None


class Decision(Body):
    approve: bool


@router.get("/form", summary="Read the templates and the rating scales")
def form(
    assistant: TheAssistant, relation: Relation = Relation.TYPICALLY_ASSOCIATED, model: str | None = None
) -> Response:
    """A template for each relation, `hints` for this one, the model's `taboo` words, and the nine `dimensions`."""
    from howcome.analogies import templates
    from howcome.analogies.checks import MOST_WORDS
    from howcome.analogies.quality import SCALES
    from howcome.analogies.ratings import QUESTIONS
    from howcome.analogies.task import card_words

    taboo = card_words(assistant.catalogue.get(model).card) if model else ""
    dimensions = [{"name": name, "question": asked, "answers": list(SCALES[name])} for name, asked in QUESTIONS.items()]
    return Json(
        {
            "templates": list(templates.templates().values()),
            "hints": templates.hints(relation, _task(assistant, model)),
            "taboo": taboo,
            "most_words": MOST_WORDS,
            "dimensions": dimensions,
        }
    )


@router.get("", summary="List contributed analogies")
def listed(
    assistant: TheAssistant, paging: Paging, status: Literal["pending", "approved", "rejected"] = "pending"
) -> Response:
    """Oldest first."""
    held = _contributions(assistant)
    return page_of([one.to_dict() for one in held.listed(status, **vars(paging))], held.count(status))


@router.get("/library", summary="List the analogies in use")
def library(assistant: TheAssistant, relation: Relation) -> Response:
    """Those of one relation, shipped and approved."""
    from howcome.analogies import templates

    facts = assistant.services.facts.current().of(relation)
    return Json([fact.to_dict() | {"statement": templates.statement(fact)} for fact in facts])


@router.post("", status_code=201, summary="Contribute an analogy")
def add(new: NewAnalogy, assistant: TheAssistant, viewer: Operator) -> Response:
    """It is checked, and then waits for approval."""
    from howcome.analogies.checks import Draft

    draft, task = Draft(**new.model_dump(exclude={"model"})), _task(assistant, new.model)
    return Json(_contributions(assistant).add(viewer.name, draft, task=task).to_dict(), 201)


@router.patch("/{id}", summary="Edit an analogy")
def amend(id: str, changes: Amendment, assistant: TheAssistant) -> Response:
    """It is checked and waits for approval again, under a new `id` if its words changed."""
    return Json(_contributions(assistant).amend(id, **changes.model_dump(exclude_none=True)).to_dict())


@router.delete("/{id}", status_code=204, summary="Delete an analogy")
def delete(id: str, assistant: TheAssistant) -> None:
    """With its ratings. Unlike a rejected one, it can be offered again."""
    _contributions(assistant).delete(id)


@router.put("/{id}/decision", status_code=204, summary="Approve or reject an analogy")
def decide(id: str, decision: Decision, assistant: TheAssistant) -> None:
    """Rejecting an approved one withdraws it."""
    _contributions(assistant).decide([id], approve=decision.approve)


@router.put("/{id}/rating", status_code=204, summary="Rate an analogy")
def rate(id: str, answers: dict[str, str | int], assistant: TheAssistant, viewer: Operator) -> None:
    """The body gives answers by dimension, such as {"helpfulness": 4}."""
    _ratings(assistant).rate(viewer.name, id, answers, operator=True)


@router.get("/{id}/rating", summary="Read your rating of an analogy")
def own_rating(id: str, assistant: TheAssistant, viewer: Operator) -> dict[str, str]:
    """Your answers, by dimension."""
    return _ratings(assistant).given_by(viewer.name, id)


@router.get("/agreement", summary="Measure the raters' agreement")
def agreement(assistant: TheAssistant) -> Response:
    """Krippendorff's alpha on each dimension."""
    return Json(_ratings(assistant).agreement())


def _contributions(assistant: Assistant) -> "Contributions":
    from howcome.analogies.contributions import Contributions

    return Contributions(assistant.database)


def _ratings(assistant: Assistant) -> "Ratings":
    from howcome.analogies.ratings import Ratings

    return Ratings(assistant.database)


def _task(assistant: Assistant, model: str | None) -> "Task":
    from howcome.analogies.task import NO_TASK, card_words, task_from

    if not model:
        return NO_TASK
    card = assistant.catalogue.get(model).card
    return task_from(card.field, card_words(card))
