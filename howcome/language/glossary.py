"""What a term means, in easier words, and which field it belongs to."""

from dataclasses import dataclass
from typing import Literal

from howcome.language.complexity.concepts import hard_terms, word_level
from howcome.language.complexity.terms import FIELDS, field_named, key_of, sense_in, senses, usual_sense
from howcome.language.complexity.wordnet_nouns import Noun, nouns
from howcome.language.frequencies import zipf

__all__ = ["FIELDS", "Definition", "field_named", "field_of", "look_up"]

EASIER_BY = 2
"""The grades by which a gloss that is beyond the reader must be easier than its term, to be worth giving."""
FAR_BEYOND, LAST_EASY_LEVEL = 4, 5
RARE = 3.7
"""On the Zipf scale."""


@dataclass(frozen=True)
class Definition:
    term: str
    text: str
    """A noun phrase with no full stop, which fits "… means …" and brackets: "the sugar in the blood"."""
    field: str | None
    source: Literal["glossary", "wordnet"]
    is_the_only_sense: bool = False


def look_up(term: str, *, level: float, field: str | None = None) -> Definition | None:
    """The most exact definition that a reader at `level` can follow, in the sense that `field` gives the term.

    None where the term is unknown, its sense is in doubt, or its definition would be no easier than itself.
    """
    key, field = key_of(term), field and field_named(field)
    terms, noun = senses(key), _noun(key, field)
    # Every answer is about a model, so the terms of statistics are always in play.
    entry = sense_in(terms, [field] if field else []) or sense_in(terms, ["statistics"])
    if not entry and noun and field in noun.fields and (definition := _from_wordnet(noun, level, field)):
        return definition
    if entry := entry or usual_sense(terms):
        # The exact sense of a term of statistics leans on easy words in hard senses: a "graph", its "parents".
        is_jargon = entry.field == "statistics" and entry.level > level + FAR_BEYOND
        text = entry.easy if is_jargon or level <= LAST_EASY_LEVEL or hard_terms(entry.exact, level) else entry.exact
        return Definition(entry.name, text, entry.field, "glossary", len(terms) == 1 and not entry.everyday)
    return _from_wordnet(noun, level, field) if noun and not terms else None


def field_of(term: str) -> str | None:
    """None for an everyday word, even one that some field uses in its own way."""
    key = key_of(term)
    if terms := senses(key):
        return entry.field if (entry := usual_sense(terms)) else None
    return _one_of(noun.fields, None) if (noun := _noun(key, None)) else None


def _from_wordnet(noun: Noun, level: float, field: str | None) -> Definition | None:
    if noun.gloss and not hard_terms(noun.gloss, max(level, word_level(noun.word) - EASIER_BY)):
        return Definition(
            noun.word,
            noun.gloss,
            _one_of(noun.fields, field),
            "wordnet",
            len(nouns(noun.word)) == 1 and _is_rare(noun.word),
        )
    return None


def _is_rare(key: str) -> bool:
    """A common word has more senses than any glossary lists."""
    return " " in key or (zipf(key) < RARE and len(nouns(key)) <= 1)


def _noun(key: str, field: str | None) -> Noun | None:
    found = nouns(key)
    in_field = [noun for noun in found if field in noun.fields]
    if len(in_field) == 1:
        return in_field[0]
    return next((noun for noun in in_field or found if noun.usual), None)


def _one_of(fields: list[str], preferred: str | None) -> str | None:
    return preferred if preferred in fields else next(iter(fields), None)
