"""Whether readers can read their answers, and which of the card's names stand in the way."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from howcome.core.card import Card, Column
from howcome.core.claims.base import all_of
from howcome.core.claims.talk import Definition
from howcome.core.files import read_text
from howcome.evaluation.model.battery import Exchange, Finding
from howcome.evaluation.model.claims import columns_in
from howcome.language.complexity import hard_terms, text_level
from howcome.language.glossary import look_up

GRADES_OVER = 2
"""A text may be this much over the level asked for, as no grade is measured more finely."""
WORD_GRADES_OVER = 4
"""One word may be further over, as its sentence helps."""


@dataclass(frozen=True)
class HardName:
    column: str
    name: str
    problem: str
    fix: str
    line: int | None
    """In the card."""
    times_said: int


def check_reading(exchange: Exchange, card: Card) -> Iterator[Finding]:
    text, asked = exchange.answer.text, exchange.probe.level
    reached = text_level(text)
    too_hard = reached > asked + GRADES_OVER
    yield Finding("level", exchange, f"It reads at level {reached:.1f}, for a reader at {asked}." if too_hard else None)
    taught = [claim.term.casefold() for claim in all_of(Definition, exchange.answer.claims)]
    jargon = hard_terms(text, asked + WORD_GRADES_OVER, known_terms=taught, about=card.field)
    yield Finding("jargon", exchange, f"It leaves unexplained: {', '.join(jargon)}." if jargon else None)


def hard_names(card: Card, path: Path, level: int, exchanges: Sequence[Exchange]) -> list[HardName]:
    """For a reader at `level`. Those said most often come first."""
    reasons = (reason for exchange in exchanges for reason in columns_in(exchange.answer))
    said, lines = Counter(card.owner.get(reason.feature) for reason in reasons if reason.said), _lines(path)
    found = [
        HardName(key, column.name, *trouble, lines.get(key), said[key])
        for key, column in card.columns.items()
        if (trouble := _trouble_with(column, card, level))
    ]
    return sorted(found, key=lambda name: -name.times_said)


def _trouble_with(column: Column, card: Card, level: int) -> tuple[str, str] | None:
    if not column.readable:
        return "It is a code, not words.", "Give it a name."
    if column.definition or look_up(column.name, level=level, field=card.field):
        return None
    hard, hard_in_easy = (
        hard_terms(words, level + GRADES_OVER, about=card.field)
        for words in (column.name, column.easy_name or column.name)
    )
    unknown = [term for term in hard if not look_up(term, level=level, field=card.field)]
    if unknown and hard_in_easy:
        return f"Too hard at level {level}: {', '.join(unknown)}.", "Give it an easy_name or a definition."
    return None


def _lines(path: Path) -> dict[str, int]:
    document: Any = yaml.compose(read_text(path), yaml.SafeLoader)
    sections = {key.value: section for key, section in document.value}
    return {key.value: key.start_mark.line + 1 for key, _ in sections["columns"].value} if "columns" in sections else {}
