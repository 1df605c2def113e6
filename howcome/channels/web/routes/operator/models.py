"""Models and their cards. A model itself never arrives over HTTP: loading a pickle runs its code."""

import hashlib
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException
from filelock import FileLock
from pydantic import Field
from starlette.responses import Response

from howcome.channels.web.needs import Body, Operator, TheAssistant
from howcome.channels.web.responses import Json
from howcome.core.answer import Answer
from howcome.core.audience import Style
from howcome.core.files import read_text
from howcome.models.catalogue import Catalogue

router = APIRouter(prefix="/models", tags=["Models (operators)"])

# Only a string with a constraint is checked for half a surrogate pair, which JSON can carry and no file can.
CardText = Annotated[str, Field(min_length=0)]


class Edit(Body):
    card: CardText
    """The whole card, as YAML."""
    revision: str | None = None
    """Of the card that was edited. If it has changed since, the edit is refused with 409."""


class Trial(Body):
    card: CardText
    kind: Literal["why", "recourse", "importance", "about_model"] = "why"
    case: str | None = None
    style: Style | None = None
    level: int | None = None


@router.get("", summary="List the models")
def listed(assistant: TheAssistant) -> Response:
    """Each one's `name`, whether it is a `demo`, and its `versions`, oldest first. The default model leads."""
    from howcome.bot.resuming import FIRST_DEMO

    catalogue = assistant.catalogue
    versions = {name: catalogue.versions(name) if catalogue.is_stored(name) else [] for name in catalogue.names()}
    models = [{"name": name, "demo": catalogue.is_demo(name), "versions": held} for name, held in versions.items()]
    first = assistant.settings.model or catalogue.latest() or FIRST_DEMO
    return Json(sorted(models, key=lambda model: (model["name"] != first, bool(model["demo"]))))


@router.get("/{model}", summary="Describe a model")
def described(model: str, assistant: TheAssistant) -> Response:
    """The `version` in use, and a `summary` of what its card says."""
    from howcome.models.summary import summary

    in_use = assistant.catalogue.get(model)
    return Json({"name": model, "version": in_use.version, "about": in_use.card.about, "summary": summary(in_use)})


@router.get("/{model}/card", response_model=Edit, summary="Read a card")
def card(model: str, assistant: TheAssistant) -> Response:
    """As it stands in its file, even where it has a fault."""
    return Json(_saved(assistant.catalogue, model))


@router.put("/{model}/card", response_model=Edit, summary="Save a card")
def save(model: str, edit: Edit, assistant: TheAssistant) -> Response:
    """It holds from the next answer. A card with a fault is refused, and the old one stays."""
    with FileLock(assistant.home / "editing.lock"):
        if edit.revision not in (None, _saved(assistant.catalogue, model).revision):
            raise HTTPException(409, "The card has changed since you opened it. Copy your edits, and start afresh.")
        assistant.catalogue.save_card(model, edit.card)
        return Json(_saved(assistant.catalogue, model))


@router.post("/{model}/preview", response_model=Answer, summary="Try a card")
def preview(model: str, trial: Trial, assistant: TheAssistant, viewer: Operator) -> Response:
    """The answer that this card would give. Nothing is stored."""
    reworded = assistant.catalogue.check_card(model, trial.card)
    manner = trial.model_dump(include={"case", "style", "level"})
    return Json(assistant.dialogue.preview(trial.kind, viewer, reworded, **manner).to_dict())


def _saved(catalogue: Catalogue, model: str) -> Edit:
    text = read_text(catalogue.card_path(model))
    return Edit(card=text, revision=hashlib.sha256(text.encode()).hexdigest()[:16])
