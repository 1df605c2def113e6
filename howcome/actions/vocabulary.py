"""What a program needs to know of a model to put Questions to it."""

from typing import Any

from howcome.actions.handling import handling_of
from howcome.actions.registry import action_for, registered_kinds
from howcome.models.base import Model

MOST_VALUES = 30


def vocabulary(model: Model, *, sees_all: bool) -> dict[str, Any]:
    """Without `sees_all`, it has no extreme, no rare value and no column that the model doesn't use."""
    card = model.card
    columns = card.all_columns if sees_all else card.columns
    about = {
        "name": card.name,
        "kind": model.kind,
        "about": card.about,
        "one_row_is": card.subject.one,
        "predicts": card.target and card.target.name,
        "outcomes": {label: outcome.name for label, outcome in card.outcomes.items()},
        "favourable": card.favourable,
        "threshold": card.threshold,
        "columns": {key: _given(_column(model, key, sees_all=sees_all)) for key in columns},
        "kinds_of_question": sorted(kind for kind in registered_kinds() if action_for(kind, model).explains),
    }
    return _given(about)


def card_words(model: Model) -> dict[str, Any]:
    """What may leave the machine: the card's words, with no figure of the table and no rare value."""
    about = vocabulary(model, sees_all=False)
    columns = {key: _given(column | {"range": None}) for key, column in about["columns"].items()}
    return about | {"columns": columns}


def _column(model: Model, key: str, *, sees_all: bool) -> dict[str, Any]:
    column = model.card.all_columns[key]
    values, span = (column.values, column.range) if sees_all else handling_of(model.kind).public_values(model, key)
    return {
        "name": column.name,
        "kind": column.kind,
        "unit": column.unit if column.scale == 1 else f"{column.scale:g} {column.unit or ''}".strip(),
        "definition": column.definition,
        "range": span and list(span),
        "values": dict(list(values.items())[:MOST_VALUES]),
        "more_values": len(values) > MOST_VALUES,
        "sensitive": column.sensitive,
        "unused_by_the_model": key in model.card.unused,
    }


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
