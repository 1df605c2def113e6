"""Writing, rating and approving the everyday facts that analogies are made from."""

from typing import Literal

from fastapi import APIRouter
from starlette.responses import Response

from howcome.analogies import templates
from howcome.analogies.checks import MOST_WORDS, Draft
from howcome.analogies.contributions import Contributions
from howcome.analogies.quality import SCALES
from howcome.analogies.ratings import QUESTIONS, Agreement, Ratings
from howcome.analogies.task import NO_TASK, Task, card_words, task_from
from howcome.app import Assistant
from howcome.channels.web.needs import Body, Operator, TheAssistant
from howcome.channels.web.responses import Json
from howcome.core.relation import Relation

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


class Decision(Body):
    approve: bool


@router.get("/form", summary="Read the templates and the rating scales")
def form(
    assistant: TheAssistant, relation: Relation = Relation.TYPICALLY_ASSOCIATED, model: str | None = None
) -> Response:
    """A template for each relation, `hints` for this one, the model's `taboo` words, and the nine `dimensions`."""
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
def listed(assistant: TheAssistant, status: Literal["pending", "approved", "rejected"] = "pending") -> Response:
    """The oldest 200."""
    return Json([contribution.to_dict() for contribution in Contributions(assistant.database).listed(status)])


@router.get("/library", summary="List the analogies in use")
def library(assistant: TheAssistant, relation: Relation) -> Response:
    """Those of one relation, shipped and approved."""
    facts = assistant.services.facts.current().of(relation)
    return Json([fact.to_dict() | {"statement": templates.statement(fact)} for fact in facts])


@router.post("", status_code=201, summary="Contribute an analogy")
def add(new: NewAnalogy, assistant: TheAssistant, viewer: Operator) -> Response:
    """It is checked, and then waits for approval."""
    draft, task = Draft(**new.model_dump(exclude={"model"})), _task(assistant, new.model)
    return Json(Contributions(assistant.database).add(viewer.name, draft, task=task).to_dict(), 201)


@router.put("/{id}/decision", status_code=204, summary="Approve or reject an analogy")
def decide(id: str, decision: Decision, assistant: TheAssistant) -> None:
    """Rejecting an approved one withdraws it."""
    Contributions(assistant.database).decide([id], approve=decision.approve)


@router.put("/{id}/rating", status_code=204, summary="Rate an analogy")
def rate(id: str, answers: dict[str, str | int], assistant: TheAssistant, viewer: Operator) -> None:
    """The body gives answers by dimension, such as {"helpfulness": 4}."""
    Ratings(assistant.database).rate(viewer.name, id, answers, operator=True)


@router.get("/agreement", response_model=list[Agreement], summary="Measure the raters' agreement")
def agreement(assistant: TheAssistant) -> Response:
    """Krippendorff's alpha on each dimension."""
    return Json(Ratings(assistant.database).agreement())


def _task(assistant: Assistant, model: str | None) -> Task:
    if not model:
        return NO_TASK
    card = assistant.catalogue.get(model).card
    return task_from(card.field, card_words(card))
