"""Cards as YAML that people edit."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from howcome.core.card import CARD_FORMAT, Card
from howcome.core.errors import HowcomeError, suggest
from howcome.core.files import validated

HEADER = """\
# The words that howcome uses for this model. Edit them freely: the next answer picks them up.
# Leave the keys under "columns", "values" and "outcomes" as they are: they are the model's own.
# A column takes: name, unit, easy_name, definition, synonyms, values, change (free, up, down or never).
"""
LONGEST_CARD = 5_000_000


class _TextLoader(yaml.SafeLoader):
    """Leaves yes, no, 01 and 1.0 as the text that was typed. The card's schema knows which are numbers."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(tuple, lambda out, items: out.represent_sequence("tag:yaml.org,2002:seq", items, True))
_Dumper.add_representer(float, lambda out, n: out.represent_int(int(n)) if n.is_integer() else out.represent_float(n))


def card_text(card: Card) -> str:
    content = {"format": card.format} | card.model_dump(exclude_defaults=True)
    return HEADER + yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)


def parse_card(text: str, *, source: str | Path) -> Card:
    if len(text) > LONGEST_CARD:
        raise HowcomeError(f"{source} is over {LONGEST_CARD:,} characters long. Shorten it.")
    try:
        content = yaml.load(text, Loader=_TextLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise HowcomeError(f"{source} is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(content, dict):
        raise HowcomeError(f'{source} must hold "key: value" lines, such as "name: loan".')
    card = validated(Card, content, source=source)
    if card.format > CARD_FORMAT:
        raise HowcomeError(f"{source} was written by a newer howcome. Upgrade howcome.")
    return card


def with_rule(card: Card, *, threshold: float | None, favourable: object, lock: Sequence[str]) -> Card:
    changes: dict[str, Any] = {"columns": dict(card.columns)}
    for name in lock:
        key = card.owner.get(name, name)
        if key not in card.columns:
            raise HowcomeError(f'The model has no column "{name}" to lock. {suggest(name, card.columns)}')
        changes["columns"][key] = card.columns[key].changed(change="never")
    if threshold is not None:
        changes["threshold"] = threshold
    if favourable is not None:
        changes["favourable"] = str(favourable)
    return card.changed(**changes)


def with_edits(card: Card, *, drafted: Card, edited: Card) -> Card:
    return card
