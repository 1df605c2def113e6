"""Cards as YAML that people edit."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from howcome.core.card import CARD_FORMAT, Card, Column, Part, spelling
from howcome.core.errors import HowcomeError, suggest
from howcome.core.files import validated
from howcome.core.typed_yaml import parse_typed

HEADER = """\
# The words that howcome uses for this model. Edit them freely: the next answer picks them up.
# Leave the keys under "columns", "values" and "outcomes" as they are: they are the model's own.
# A column takes: name, unit, easy_name, definition, synonyms, values, missing, change (free, up, down or never).
"""


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_dict(self, data: Any) -> yaml.MappingNode:
        node = super().represent_dict(data)
        for key, value in node.value:
            if key.value in ("values", "value_synonyms") and "kind" in data:
                value.flow_style = True
        return node


_Dumper.add_representer(dict, _Dumper.represent_dict)
_Dumper.add_representer(tuple, lambda out, items: out.represent_sequence("tag:yaml.org,2002:seq", items, True))
_Dumper.add_representer(float, lambda out, n: out.represent_int(int(n)) if n.is_integer() else out.represent_float(n))


def card_text(card: Card) -> str:
    content = {"format": card.format} | card.model_dump(exclude_defaults=True)
    return HEADER + yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


def parse_card(text: str, *, source: str | Path, like: Card | None = None) -> Card:
    """Classes and values are respelled as in `like`, so that a typed `true` finds "True"."""
    content = parse_typed(Card, text, source=source)
    if "field" in content:
        content["field"] = spelling(content["field"])
    if str(content.get("format")).isdigit() and int(content["format"]) > CARD_FORMAT:
        raise HowcomeError(f"{source} was written by a newer howcome. Upgrade howcome.")
    if like is None:
        return validated(Card, content, source=source)
    if isinstance(content.get("outcomes"), dict):
        content["outcomes"] = {_among(label, like.outcomes): words for label, words in content["outcomes"].items()}
    favourable = content.pop("favourable", None)
    card = validated(Card, content, source=source)
    columns = {key: _respelled(column, like.columns.get(key, column)) for key, column in card.columns.items()}
    return with_rule(card.changed(columns=columns), favourable=favourable)


def with_rule(
    card: Card, *, threshold: float | None = None, favourable: object = None, lock: Sequence[str] = ()
) -> Card:
    changes: dict[str, Any] = {"columns": dict(card.columns)}
    for name in [lock] if isinstance(lock, str) else lock:
        keys = {column.name: key for key, column in card.columns.items()} | {key: key for key in card.columns}
        keys |= card.owner
        if (key := keys.get(_among(name, reversed(keys)))) is None:
            raise HowcomeError(f'The model has no column "{name}" to lock. {suggest(name, card.columns)}')
        changes["columns"][key] = card.columns[key].changed(change="never")
    if threshold is not None:
        if len(card.outcomes) != 2:
            raise HowcomeError("A threshold needs a model with exactly two classes. Leave it out.")
        if not 0 < threshold < 1:
            raise HowcomeError(f"The threshold {threshold:g} is no probability between 0 and 1. For 70%, give 0.7.")
        changes["threshold"] = threshold
    if favourable is not None:
        changes["favourable"] = _class_called(str(favourable), card)
    return card.changed(**changes)


def with_edits(card: Card, *, drafted: Card, edited: Card, check: Callable[[Card], object]) -> Card:
    """A new draft, with each change from `drafted` to `edited` that still fits. `check` raises where one doesn't."""
    columns = {
        key: _merged(column, drafted.columns[key], edited.columns[key])
        if key in drafted.columns and key in edited.columns and drafted.columns[key].kind == column.kind
        else column
        for key, column in card.columns.items()
    }
    regrouped = {key: column for key, column in edited.columns.items() if key not in drafted.columns}
    sources = {source for key in regrouped for source in edited.sources[key]}
    kept = {key: column for key, column in columns.items() if not sources.issuperset(card.sources[key])}
    attempts: list[dict[str, Any]] = [
        {"columns": columns},
        {"columns": kept | regrouped, "concepts": _concepts_of(card, kept)},
    ]
    edits = _edits(drafted, edited)
    if "concepts" in edits:
        edits["concepts"] = _concepts_of(edited, kept | regrouped)
    if "target" in edits and card.target and drafted.target and edited.target:
        edits["target"] = _merged(card.target, drafted.target, edited.target)
    if (card.target_column, list(card.outcomes)) != (drafted.target_column, list(drafted.outcomes)):
        edits = {name: value for name, value in edits.items() if name in ("concepts", "subject", "field")}
    for attempt in attempts + [{name: value} for name, value in edits.items() if name != "columns"]:
        with suppress(HowcomeError, ValueError):
            check(changed := card.changed(**attempt))
            card = changed
    return card


def _edits(drafted: Part, edited: Part) -> dict[str, Any]:
    return {
        name: getattr(edited, name)
        for name in type(edited).model_fields
        if getattr(edited, name) != getattr(drafted, name)
    }


def _merged(column: Column, drafted: Column, edited: Column) -> Column:
    edits = _edits(drafted, edited)
    if "values" in edits and column.values:
        edits["values"] = {key: edited.values.get(key, words) for key, words in column.values.items()}
    return column.changed(**edits)


def _concepts_of(card: Card, columns: dict[str, Column]) -> dict[str, Any]:
    left = {name: [key for key in concept.columns if key in columns] for name, concept in card.concepts.items()}
    return {name: card.concepts[name].changed(columns=keys) for name, keys in left.items() if keys}


def _among(typed: object, known: Iterable[str]) -> str:
    names = list(known)
    return (
        str(typed)
        if typed in names
        else next((name for name in names if spelling(name) == spelling(typed)), str(typed))
    )


def _class_called(typed: str, card: Card) -> str:
    if not card.outcomes:
        raise HowcomeError("This model predicts a number, so it has no favourable class. Leave that out.")
    by_word = {word: label for label, outcome in card.outcomes.items() for word in (*outcome.synonyms, outcome.name)}
    by_word |= {label: label for label in card.outcomes}
    if (word := _among(typed, reversed(by_word))) not in by_word:
        raise HowcomeError(f'The favourable outcome "{typed}" is none of the model\'s. {suggest(typed, card.outcomes)}')
    return by_word[word]


def _respelled(column: Column, like: Column) -> Column:
    # Whoever gives a code a name has made it readable.
    readable = column.readable or (not like.readable and column.name != like.name)
    if column.values.keys() <= like.values.keys() and (column.yes, readable) == (like.yes, column.readable):
        return column
    return column.changed(
        values={_among(key, like.values): words for key, words in column.values.items()},
        yes=column.yes and _among(column.yes, like.values),
        readable=readable,
    )
