"""The concepts that a text appeals to: its words and phrases, each in the sense that it has there."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from howcome.core.audience import LOWEST_LEVEL
from howcome.language.complexity.prose import all_sentences, words_in
from howcome.language.complexity.table import Table, table
from howcome.language.complexity.terms import (
    Term,
    field_named,
    glossary,
    key_of,
    sense_in,
    senses,
    singulars,
    usual_sense,
)
from howcome.language.complexity.wordnet_nouns import nouns

BEFORE_A_VERB = frozenset(
    "i you we they he she it to not can can't cannot could may might must should will won't would "  # noqa: SIM905
    "do don't does doesn't did didn't that this which who also".split()
)
CODE = re.compile(r"\d")
NAME_LEVEL = 3.0
"""A name or a code needs no learning, so none counts as harder than this."""


class Concept(NamedTuple):
    words: str
    """As the text has them."""
    level: float
    senses: list[Term]
    """The fields' senses that the words may have here. Empty for an everyday word."""
    is_name: bool = False


def word_level(words: str, *, field: str | None = None) -> float:
    """The grade from which a word or phrase is known. `field` picks the sense: "interest" is harder in finance."""
    lowered, levels = words.lower(), table()
    if lowered in levels.shipped and not _senses(lowered):
        return levels.level(lowered)
    found = concepts_in([words_in(lowered)], field=field)
    return max((concept.level for concept in found), default=float(LOWEST_LEVEL))


def hard_terms(
    text: str, level: float, *, known_terms: Iterable[str] = (), fields: Iterable[str] = (), about: str | None = None
) -> list[str]:
    """The words and phrases that a reader at `level` can't be expected to know: each once, as written, in order.

    The reader knows `known_terms`, and the terms of `fields`. `about` is the text's own field, where that is known.
    """
    known = frozenset(known_terms)
    concepts = concepts_in(all_sentences(text), field=about, known_terms=known)
    return [concept.words for concept in hard_among(concepts, level, known_terms=known, fields=fields)]


def hard_among(
    concepts: list[Concept], level: float, *, known_terms: frozenset[str] = frozenset(), fields: Iterable[str] = ()
) -> list[Concept]:
    known, levels = _known(known_terms), table()
    specialisms = {field_named(field) for field in fields} - {None}
    hard: dict[str, Concept] = {}
    for concept in concepts:
        if concept.level > level and not concept.is_name:
            key = concept.words.lower()
            headword = levels.headword(key)
            if known.isdisjoint((headword, *singulars(key))) and not (specialisms and specialisms & _fields(concept)):
                hard.setdefault(headword, concept)
    return list(hard.values())


def concepts_in(
    sentences: list[list[str]], *, field: str | None = None, known_terms: frozenset[str] = frozenset()
) -> list[Concept]:
    """A word with an everyday sense is taken as a field's term where the text holds another term of that field."""
    levels = table()
    pieces = [piece for sentence in sentences for piece in _pieces(sentence, _known(known_terms))]
    present = [term.field for _, terms, _ in pieces if terms and (term := usual_sense(terms))]
    topics = list(dict.fromkeys([field_named(field) or field, *present] if field else present))
    concepts = []
    for words, terms, before in pieces:
        if terms and (term := sense_in(terms, () if before in BEFORE_A_VERB else topics) or usual_sense(terms)):
            concepts.append(Concept(words, levels.lowered(key_of(term.name), term.level), terms))
        else:
            concepts.append(_everyday(words, levels, before is None))
    return concepts


@lru_cache(maxsize=20_000)
def _everyday(words: str, levels: Table, starts_sentence: bool) -> Concept:
    level = max(map(levels.level, words.lower().split()))
    if CODE.search(words) or _is_name(words, levels, starts_sentence=starts_sentence):
        return Concept(words, min(level, NAME_LEVEL), [], is_name=True)
    return Concept(words, level, [])


def _pieces(sentence: list[str], known: frozenset[str]) -> Iterator[tuple[str, list[Term], str | None]]:
    """Each longest phrase or word, with its senses and the word before it."""
    lowered = [word.lower() for word in sentence]
    lengths = _phrase_lengths(known)
    start = 0
    while start < len(sentence):
        before = lowered[start - 1] if start else None
        end = min(start + lengths.get(lowered[start], 1), len(sentence))
        while end > start + 1 and not _is_phrase(" ".join(lowered[start:end]), known):
            end -= 1
        words = sentence[start] if end == start + 1 else " ".join(sentence[start:end])
        yield words, _senses(words.lower()), before
        start = end


def _is_phrase(key: str, known: frozenset[str]) -> bool:
    return bool(_senses(key) or (known and not known.isdisjoint(singulars(key))))


_senses = lru_cache(maxsize=20_000)(senses)


@lru_cache(maxsize=256)
def _known(terms: frozenset[str]) -> frozenset[str]:
    keys = {key_of(term) for term in terms}
    return frozenset(keys | {form for key in keys for form in singulars(key)})


@lru_cache(maxsize=256)
def _phrase_lengths(known: frozenset[str]) -> dict[str, int]:
    """For each word that starts a phrase of the glossary or a known one, the number of words in the longest."""
    phrases = sorted((key.split() for key in (*glossary(), *known) if " " in key), key=len)
    return {phrase[0]: len(phrase) for phrase in phrases}


def _is_name(word: str, levels: Table, *, starts_sentence: bool) -> bool:
    if not word[0].isupper() or (word.isupper() and len(word) > 1):
        return False
    key = word.lower().removesuffix("'s")
    return key in levels.names or not (starts_sentence or levels.has(key))


def _fields(concept: Concept) -> set[str]:
    if concept.senses:
        return {term.field for term in concept.senses}
    return {field for noun in nouns(concept.words.lower()) for field in noun.fields}
