"""Edits to single fields of a card's YAML, as a form makes them."""

from collections.abc import Iterable, Sequence
from typing import Any

from howcome.core.card import Card
from howcome.core.errors import HowcomeError
from howcome.core.files import validated
from howcome.core.typed_yaml import as_meant, parse_typed
from howcome.models.card_files.edits import among
from howcome.models.card_files.yaml_cards import card_text

SOURCE = "The card"


def with_fields(text: str, card: Card, edits: Iterable[tuple[Sequence[str], str | bool]]) -> str:
    """`card` is what `text` comes to. The text itself is edited, so that a clause left as drafted still follows a name.

    A column's "concept" is the name of the one that it is to be in.
    """
    content: dict[str, Any] = parse_typed(Card, text, source=SOURCE) | {"favourable": card.favourable}
    content["outcomes"] = {among(label, card.outcomes): words for label, words in content.get("outcomes", {}).items()}
    # Concepts go first, while they are known to have their shape.
    for path, typed in sorted(edits, key=lambda edit: "concept" not in edit[0][2:]):
        value = typed.strip() if isinstance(typed, str) else typed
        match path:
            case ["columns", key, "concept"]:
                content["concepts"] = _with_column(content.get("concepts", {}), key, str(value))
            case [*_, "name" | "one" | "many"] if value == "":
                raise HowcomeError(f'"{path[-2:][0]}" needs a name. Type one, or undo.')
            case _:
                _set(content, path, None if value == "" else value)
    return card_text(validated(Card, as_meant(content, Card), source=SOURCE), earlier=text)


def _set(content: dict[str, Any], path: Sequence[str], value: object) -> None:
    holder: Any = content
    for key in path[:-1]:
        holder = holder.setdefault(among(key, holder), {}) if isinstance(holder, dict) else None
    if not (path and isinstance(holder, dict)):
        raise HowcomeError(f'A card has no field "{".".join(path)}". Give its keys as the YAML nests them.')
    holder[among(path[-1], holder)] = value


def _with_column(concepts: dict[str, Any], key: str, name: str) -> dict[str, Any]:
    left = {
        called: concept | {"columns": [other for other in concept["columns"] if other != key]}
        for called, concept in concepts.items()
    }
    if name:
        left.setdefault(among(name, left), {"columns": []})["columns"].append(key)
    return {called: concept for called, concept in left.items() if concept["columns"]}
