"""The ways to name each of a card's columns, values and outcomes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from string import ascii_letters, digits
from typing import Literal

from howcome.core.card import Card, Column
from howcome.core.case import Cell
from howcome.core.question import TRUE_LABEL
from howcome.language.parsing.kinship import shared_start, without_negation
from howcome.language.parsing.numbers import tokenise
from howcome.language.parsing.spelling import parted
from howcome.language.parsing.words import english, grammar, listed, stem, word_file

CONCEPT = "@concept "
"""Starts the key under which a concept is named like a column."""
GLUED_VERB = re.compile(r"^(has|is|was)(?=[a-z]{5})")
YES_WORDS = {"1", "yes", "true", "y", "t"}
NO_WORDS = {"0", "no", "false", "n", "f"}

Role = Literal["column", "flag", "value", "outcome"]


@dataclass(frozen=True, eq=False)
class Entry:
    """One way to name a column, a yes/no column ("flag"), a column's value or an outcome."""

    role: Role
    key: str
    source: str
    """The table's own column."""
    words: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    """The stems of its words."""
    value: Cell = None
    """Of a flag: the value that means yes."""
    other: Cell = None
    """The value that holds when this one doesn't, where there is only one."""
    negated: bool = False
    """Its name says no: "NoCurrentLoan"."""
    direction: int = 0
    """Its name says more (1) or less (-1) than a number: "savings_geq_500"."""
    whole: bool = False
    """It counts only with all of its words, as a synonym does."""
    joined: bool = False
    """Its name has an "and" or an "or"."""

    @property
    def meaning(self) -> tuple[str, str, Cell]:
        return self.key, self.source, self.value


def raw(key: str) -> Cell:
    """The cell that a card writes as `key`."""
    if key in {"True", "False"}:
        return key == "True"
    for kind in (int, float):
        try:
            if str(kind(key)) == key and key[-1].isdigit():
                return kind(key)
        except ValueError:
            continue
    return key


def column_entries(card: Card, columns: Mapping[str, Column]) -> Iterator[Entry]:
    for key, column in columns.items():
        yes, no = yes_and_no(column)
        entry = Entry("column", key, key) if yes is None else Entry("flag", key, key, value=yes, other=no)
        own = card.target_column if key == TRUE_LABEL else key
        names = list(named(entry, own, column.name))
        names_its_values = column.kind == "one_hot" and " or " in column.name
        yield from [] if names_its_values else names
        yield from named(replace(entry, whole=True), column.easy_name, *column.synonyms, *_names_from_values(column))
        yield from _value_entries(key, column, {term for name in names for term in name.terms})


def _value_entries(key: str, column: Column, name_terms: set[str]) -> Iterator[Entry]:
    is_flag = yes_and_no(column)[0] is not None
    prefix = _shared_prefix(list(column.values)) if column.kind == "one_hot" else ""
    for value, words in column.values.items():
        if column.kind == "one_hot":
            entry = Entry("value", key, value, value=1, other=0)
        else:
            other = raw(min(column.values.keys() - {value})) if len(column.values) == 2 else None
            entry = Entry("value", key, key, value=raw(value), other=other)
        synonyms = column.value_synonyms.get(value, ())
        if is_flag and value.lower() in YES_WORDS | NO_WORDS:
            worded = named(replace(entry, whole=True), words, *synonyms)
            yield from (one for one in worded if not set(one.terms) <= name_terms | YES_WORDS | NO_WORDS)
        else:
            yield from named(entry, words, value.removeprefix(prefix))
            yield from named(replace(entry, whole=True), value if prefix else None, *synonyms)


def outcome_entries(card: Card) -> Iterator[Entry]:
    for label, outcome in card.outcomes.items():
        entry = Entry("outcome", TRUE_LABEL, TRUE_LABEL, value=label, whole=True)
        is_code = label.lower() in YES_WORDS | NO_WORDS
        names = [outcome.name, *outcome.synonyms, *([] if is_code else [label])]
        if label.lower() in YES_WORDS and len(card.target_column or "") > 2:
            names.append(card.target_column or "")
        yield from (one for one in named(entry, *names) if not set(one.terms) <= YES_WORDS | NO_WORDS)


def named(entry: Entry, *names: str | None) -> Iterator[Entry]:
    spellings = [[token.word for token in tokenise(name)] for name in names if name]
    spellings += [[part for word in words for part in parted(word)] for words in spellings]
    # "hasguarantor": what follows the verb may be too rare a word to be parted from it by frequency.
    spellings += [
        [GLUED_VERB.sub("", words[0])] for words in spellings if len(words) == 1 and words[0] not in english()
    ]
    for words in dict.fromkeys(map(tuple, spellings)):
        if (worded := _with_words(entry, words)).terms:
            yield worded


def _names_from_values(column: Column) -> list[str]:
    """ "Sex" for one-hot columns that are called just "woman" and "man"."""
    words = {word for name in column.values.values() for word in name.lower().split()}
    return [name for name, values in word_file("related")["values"].items() if len(words & set(listed(values))) > 1]


def _shared_prefix(names: list[str]) -> str:
    """The "purpose_" of "purpose_car" and "purpose_cash", or the "purpose" of "purposeCar" and "purposeTravel"."""
    shared = shared_start(names) if len(names) > 1 else ""
    if all(name[len(shared) :][:1].isupper() for name in names):
        return shared
    return shared.rstrip(ascii_letters + digits) or (shared if len(shared) > 4 else "")


def _with_words(entry: Entry, words: tuple[str, ...]) -> Entry:
    direction = 0
    if any(word[0].isdigit() for word in words):
        direction = grammar("above", "at_least").within(words) - grammar("below", "at_most").within(words)
    dropped = {at for span in grammar("above", "below", "at_least", "at_most", "equal").spans(words) for at in span}
    kept = [word for at, word in enumerate(words) if not (direction and at in dropped)]
    # The "non" of "non-fiction sales" tells one column from another. Of a yes/no column or a value, it means no.
    skipped = grammar("function") if entry.role == "column" else grammar("function", "negation")
    content = [word for word in kept if word[-1].isalnum() and word not in skipped]
    bases = [without_negation(word) for word in content] if entry.role != "column" else content
    negated = bool(content) and (any(word in grammar("negation") for word in kept) != (bases != content))
    terms = tuple(dict.fromkeys(map(stem, bases or (kept if entry.role == "value" else []))))
    return replace(
        entry, words=words, terms=terms, negated=negated, direction=direction, joined=bool({"and", "or"} & set(words))
    )


def yes_and_no(column: Column) -> tuple[Cell, Cell]:
    """The values that mean yes and no, in a column that has them."""
    yes = next((value for value in column.values if value.lower() in YES_WORDS), None)
    no = next((value for value in column.values if value.lower() in NO_WORDS), None)
    if column.kind == "yes_no" and (column.yes or not column.values):
        yes = column.yes or "1"
        return raw(yes), raw(next((value for value in column.values if value != yes), "0"))
    if column.kind in {"number", "count"} and column.whole and column.range == (0, 1):
        return 1, 0
    is_pair = len(column.values) == 2 and not column.sensitive
    if yes and no and (column.kind == "yes_no" or (column.kind == "category" and (yes.isalpha() or is_pair))):
        return raw(yes), raw(no)
    return None, None
