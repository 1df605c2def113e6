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

COLUMN_FIELDS = {"name", "kind", "sensitive"}

# Only a string with a constraint is checked for half a surrogate pair, which JSON can carry and no file can.
CardText = Annotated[str, Field(min_length=0)]


class Edit(Body):
    card: CardText
    """The whole card, as YAML."""
    revision: str | None = None
    """Of the card that was edited. If it has changed since, the edit is refused with 409."""


class FieldEdits(Body):
    card: CardText
    edits: list[tuple[list[CardText], CardText | bool]] = Field(
        default=[], examples=[[[["columns", "debt", "unit"], "$"]]]
    )
    """Pairs of a path of keys and its new value. An empty one leaves the key out."""


class Trial(Body):
    card: CardText
    kind: Literal["why", "recourse", "importance", "about_model"] = "why"
    features: tuple[str, ...] = ()
    """importance: the columns to ask about."""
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
    """The `version` in use, a `summary` of what its card says, and the `kinds` of question that it answers."""
    from howcome.actions.registry import action_for, registered_kinds
    from howcome.models.adding.summary import summary

    in_use = assistant.catalogue.get(model)
    card = in_use.card
    has_threshold = in_use.kind == "table" and len(card.outcomes) == 2 and in_use.gives_probabilities
    return Json(
        {
            "name": model,
            "version": in_use.version,
            "about": card.about,
            "summary": summary(in_use),
            "kind": in_use.kind,
            "kinds": sorted(kind for kind in registered_kinds() if action_for(kind, in_use).explains),
            "outcomes": [outcome.name for outcome in card.outcomes.values()],
            "threshold": (card.threshold or 0.5) if has_threshold else None,
            "has_truth": getattr(in_use, "labels", None) is not None,
        }
    )


@router.get("/{model}/columns", summary="List a model's columns")
def columns(model: str, assistant: TheAssistant) -> Response:
    """Those that matter most come first, and those that the model doesn't use last."""
    from howcome.kinds.tables.evidence.importance import overall_importance
    from howcome.kinds.tables.model.model import TableModel

    in_use = assistant.catalogue.get(model)
    card = in_use.card
    ranked = [effect.key for effect in overall_importance(in_use)] if isinstance(in_use, TableModel) else []
    return Json(
        [
            {"key": key, "used": key in card.columns} | card.all_columns[key].model_dump(include=COLUMN_FIELDS)
            for key in dict.fromkeys([*ranked, *card.all_columns])
        ]
    )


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


@router.post("/{model}/card/edits", summary="Edit a card's fields")
def edited(model: str, asked: FieldEdits, assistant: TheAssistant) -> Response:
    """The `card` as YAML with the edits made and its comments kept, and its `fields` as they would take effect.

    Nothing is stored.
    """
    from howcome.models.card_files.fields import with_fields

    text, card = asked.card, assistant.catalogue.check_card(model, asked.card).card
    if asked.edits:
        text = with_fields(text, card, asked.edits)
        card = assistant.catalogue.check_card(model, text).card
    return Json({"card": text, "fields": card})


@router.post("/{model}/preview", response_model=Answer, summary="Try a card")
def preview(model: str, trial: Trial, assistant: TheAssistant, viewer: Operator) -> Response:
    """The answer that this card would give. Nothing is stored."""
    reworded = assistant.catalogue.check_card(model, trial.card)
    manner = trial.model_dump(include={"case", "features", "style", "level"})
    return Json(assistant.dialogue.preview(trial.kind, viewer, reworded, **manner).to_dict())


def _saved(catalogue: Catalogue, model: str) -> Edit:
    text = read_text(catalogue.card_path(model))
    return Edit(card=text, revision=hashlib.sha256(text.encode()).hexdigest()[:16])
