"""Hands a user's model and data to the kind of model that takes them."""

from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from howcome.core.card import Card
from howcome.core.errors import HowcomeError
from howcome.models.base import Model
from howcome.models.kinds import DEEP_INTAKE, TABLE_INTAKE, intake_for


def take_in(
    name: str,
    model: Any,
    data: Any,
    drafted_before: Callable[[], Card],
    *,
    target: Any,
    id: Any,
    query: str | None,
    concepts: str | Path | None,
    **options: Any,
) -> Model:
    """`options` are for tables. A table's ids and times are those of the card that was drafted before, unless given."""
    if isinstance(data, str) and "://" in data:
        from howcome.models.reading.databases import read_database

        data = read_database(data, query)
    elif query is not None:
        raise HowcomeError("--query is for a database. Pass its URL with --data, or leave --query out.")
    intake = intake_for(model, data)
    if concepts is not None and intake != DEEP_INTAKE:
        raise HowcomeError("Examples of concepts are for image and text models. A table's concepts are in its card.")
    if any(value is not None for value in options.values()) and intake != TABLE_INTAKE:
        raise HowcomeError("--predictions, --dictionary and --time are for models of tables. Leave them out.")
    earlier = drafted_before() if intake == TABLE_INTAKE else Card(name=name)
    given: dict[str, Any] = {"time": earlier.time.column, "timezone": earlier.time.zone} if earlier.time else {}
    given |= {option: value for option, value in (options | {"concepts": concepts}).items() if value is not None}
    earlier_id = ((earlier.time and earlier.time.place) or earlier.id_column) if id is None else None
    try:
        return resolve_name(intake)(name, model, data, target=target, id=earlier_id or id, **given)
    except HowcomeError as error:
        if earlier_id is None or "--id" not in str(error):
            raise
        raise HowcomeError(
            f'The ids of "{name}" are its column "{earlier_id}". {error} To do without, remove the model first.'
        ) from error
