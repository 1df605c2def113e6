"""Cards as YAML that people edit."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from howcome.core.card import CARD_FORMAT, Card, spelling
from howcome.core.errors import HowcomeError, suggest
from howcome.core.files import validated
from howcome.core.typed_yaml import parse_typed
from howcome.models.card_files.comments import with_comments
from howcome.models.card_files.edits import among, in_effect, misfits

HEADER = """\
# The words that howcome uses for this model. Edit them freely: the next answer picks them up.
# Leave the keys under "columns", "values" and "outcomes" as they are: they are the model's own.
# A column takes: name, unit, easy_name, definition, synonyms, values, missing, change (free, up, down or never).
# A clause follows "she": works overtime, is on a {value} plan. One that you leave as it is follows a new name.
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


def card_text(card: Card, *, earlier: str = "") -> str:
    """With the comments of an `earlier` text."""
    content = {"format": card.format} | card.model_dump(exclude_defaults=True)
    text = yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)
    own = "\n".join(line for line in earlier.splitlines() if line not in HEADER.splitlines())
    return HEADER + with_comments(text, own)


def parse_card(text: str, *, source: str | Path, like: Card | None = None, saving: bool = False) -> Card:
    """`like` is the card as it was drafted, which shows what has been edited and how the model spells its values.

    Edits that can't take effect are refused, unless they lie in a card of format 1 that nobody is `saving`.
    """
    content = parse_typed(Card, text, source=source)
    if "field" in content:
        content["field"] = spelling(content["field"])
    if str(content.get("format")).isdigit() and int(content["format"]) > CARD_FORMAT:
        raise HowcomeError(f"{source} was written by a newer howcome. Upgrade howcome.")
    if like is None:
        return validated(Card, content, source=source)
    if isinstance(content.get("outcomes"), dict):
        content["outcomes"] = {among(label, like.outcomes): words for label, words in content["outcomes"].items()}
    favourable = content.pop("favourable", None)
    card = in_effect(validated(Card, content, source=source), like)
    if (saving or like.format > 1) and (problem := next(misfits(card, like), None)):
        raise HowcomeError(f"{source} {problem}")
    return with_rule(card, favourable=favourable)


def with_rule(
    card: Card, *, threshold: float | None = None, favourable: object = None, lock: Sequence[str] = ()
) -> Card:
    changes: dict[str, Any] = {"columns": dict(card.columns)}
    for name in [lock] if isinstance(lock, str) else lock:
        keys = {column.name: key for key, column in card.columns.items()} | {key: key for key in card.columns}
        keys |= card.owner
        if (key := keys.get(among(name, reversed(keys)))) is None:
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


def _class_called(typed: str, card: Card) -> str:
    if not card.outcomes:
        raise HowcomeError("This model predicts a number, so it has no favourable class. Leave that out.")
    by_word = {word: label for label, outcome in card.outcomes.items() for word in (*outcome.synonyms, outcome.name)}
    by_word |= {label: label for label in card.outcomes}
    if (word := among(typed, reversed(by_word))) not in by_word:
        raise HowcomeError(f'The favourable outcome "{typed}" is none of the model\'s. {suggest(typed, card.outcomes)}')
    return by_word[word]
