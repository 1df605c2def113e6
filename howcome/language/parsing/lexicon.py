"""Everything on a card that a question can name, and the words that name it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import takewhile
from string import ascii_letters, digits
from typing import Literal

from howcome.core.card import Card, Column
from howcome.core.case import Cell
from howcome.core.question import TRUE_LABEL
from howcome.language.parsing.numbers import tokenise
from howcome.language.parsing.spelling import parted
from howcome.language.parsing.words import Phrases, english, grammar, listed, stem, word_file

SAME, DERIVED, RELATED, IMPLIED, OPPOSITE = 1.0, 0.9, 0.8, 0.7, 0.6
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


class Lexicon:
    def __init__(self, card: Card) -> None:
        self.card = card
        self.columns = dict(card.columns)
        if not card.outcomes and card.target_column:
            self.columns[TRUE_LABEL] = card.target or Column(name=card.target_column)
        self.words: set[str] = set()
        self.entries: dict[str, list[Entry]] = defaultdict(list)
        """By each of their terms."""
        self.terms: dict[str, set[str]] = defaultdict(set)
        """By column key: the terms of its names."""
        for entry in (*self._column_entries(), *self._outcome_entries()):
            for term in entry.terms:
                self.entries[term].append(entry)
            if entry.role in {"column", "flag"}:
                self.terms[entry.key].update(entry.terms)
        self._add_concepts()
        self.one_row, self.many_rows = self._row_nouns()
        about = [card.name, card.about, card.subject.one, card.subject.many, card.subject.decided, card.target_column]
        uses = Counter(term for terms in self.terms.values() for term in terms)
        self.shared = frozenset(term for term, count in uses.items() if count > 1)
        """The terms that are in the names of several columns."""
        self.topic = frozenset(stem(token.word) for text in about for token in tokenise(text or ""))
        """The stems of what the model as a whole is about."""
        self.domain = self.topic | set(map(stem, listed(word_file("domains")["fields"].get(card.field, ""))))
        """With those of its field."""
        self.target = frozenset(stem(token.word) for token in tokenise(card.target_column or "") if len(token.word) > 2)
        self.matches = lru_cache(maxsize=4096)(self._matches)

    def related_words(self) -> set[str]:
        """The everyday words that stand for one of the card's."""
        related = word_file("related")
        lines = [*related["same"], *related["implied"].values()]
        return {word for line in lines for word in listed(line) if self.matches(word)}

    def is_numeric(self, key: str) -> bool:
        return self.columns[key].kind in {"number", "count"} and yes_and_no(self.columns[key])[0] is None

    def takes_numbers(self, key: str) -> bool:
        values = self.columns[key].values
        return self.is_numeric(key) or (self.columns[key].kind == "category" and any(v[:1].isdigit() for v in values))

    def span(self, key: str) -> tuple[float, float] | None:
        """The least and greatest value, also of a category that is made of numbers."""
        numbers = [cell for value in self.columns[key].values if isinstance(cell := raw(value), int | float)]
        is_all = numbers and len(numbers) == len(self.columns[key].values)
        return self.columns[key].range or ((min(numbers), max(numbers)) if is_all else None)

    def sources(self, key: str) -> tuple[str, ...]:
        if key.startswith(CONCEPT):
            columns = self.card.concepts[key.removeprefix(CONCEPT)].columns
            return tuple(source for column in columns for source in self.card.sources[column])
        return (self.card.target_column or key,) if key == TRUE_LABEL else self.card.sources[key]

    def _row_nouns(self) -> tuple[Phrases, Phrases]:
        """The card's words for one row and for many, their synonyms, and the model's name where it is a plural."""
        subject, name = self.card.subject, _spelled(self.card.name)
        one, many = map(listed, word_file("domains")["rows"].get(subject.one.lower(), ("", "")))
        if not subject.personal and name.endswith("s") and name[:-1] in english() and stem(name) not in self.entries:
            one, many = [*one, name[:-1]], [*many, name]
        return Phrases([_spelled(subject.one), *one]), Phrases([_spelled(subject.many), *many])

    def _add_concepts(self) -> None:
        """Those whose names aren't already part of a column's."""
        for name, concept in self.card.concepts.items():
            key = CONCEPT + name
            self.columns[key] = Column(name=name, kind="text")
            for entry in self._named(Entry("column", key, key, whole=True), name, concept.easy_name):
                if not any(terms.issuperset(entry.terms) for terms in self.terms.values()):
                    for term in entry.terms:
                        self.entries[term].append(entry)

    def _matches(self, word: str) -> dict[str, float]:
        """The terms that a word can stand for, and how surely."""
        own = stem(word)
        found = {term: strength for term, strength in _relatives().get(own, {}).items() if term in self.entries}
        if len(own) >= 5:
            found |= {term: DERIVED for term in self.entries if term[:5] == own[:5] and _derived(own, term)}
        if (base := _without_negation(word)) != word:
            found |= {term: -strength for term, strength in self._matches(base).items()}
        return found | ({own: SAME} if own in self.entries else {})

    def _column_entries(self) -> Iterator[Entry]:
        for key, column in self.columns.items():
            yes, no = yes_and_no(column)
            entry = Entry("column", key, key) if yes is None else Entry("flag", key, key, value=yes, other=no)
            own = self.card.target_column if key == TRUE_LABEL else key
            names = list(self._named(entry, own, column.name))
            names_its_values = column.kind == "one_hot" and " or " in column.name
            yield from [] if names_its_values else names
            yield from self._named(
                replace(entry, whole=True), column.easy_name, *column.synonyms, *_names_from_values(column)
            )
            yield from self._value_entries(key, column, {term for name in names for term in name.terms})

    def _value_entries(self, key: str, column: Column, name_terms: set[str]) -> Iterator[Entry]:
        is_flag = yes_and_no(column)[0] is not None
        prefix = _shared_prefix(list(column.values)) if column.kind == "one_hot" else ""
        for value, words in column.values.items():
            if column.kind == "one_hot":
                entry = Entry("value", key, value, value=1, other=0)
            else:
                others = [raw(other) for other in column.values if other != value]
                entry = Entry("value", key, key, value=raw(value), other=others[0] if len(others) == 1 else None)
            synonyms = column.value_synonyms.get(value, ())
            if is_flag and value.lower() in YES_WORDS | NO_WORDS:
                named = self._named(replace(entry, whole=True), words, *synonyms)
                yield from (one for one in named if not set(one.terms) <= name_terms | YES_WORDS | NO_WORDS)
            else:
                yield from self._named(entry, words, value.removeprefix(prefix))
                yield from self._named(replace(entry, whole=True), value if prefix else None, *synonyms)

    def _outcome_entries(self) -> Iterator[Entry]:
        for label, outcome in self.card.outcomes.items():
            entry = Entry("outcome", TRUE_LABEL, TRUE_LABEL, value=label, whole=True)
            is_code = label.lower() in YES_WORDS | NO_WORDS
            names = [outcome.name, *outcome.synonyms, *([] if is_code else [label])]
            if label.lower() in YES_WORDS and len(self.card.target_column or "") > 2:
                names.append(self.card.target_column or "")
            yield from (one for one in self._named(entry, *names) if not set(one.terms) <= YES_WORDS | NO_WORDS)

    def _named(self, entry: Entry, *names: str | None) -> Iterator[Entry]:
        spellings = [[token.word for token in tokenise(name)] for name in names if name]
        spellings += [[part for word in words for part in parted(word)] for words in spellings]
        # "hasguarantor": what follows the verb may be too rare a word to be parted from it by frequency.
        spellings += [
            [GLUED_VERB.sub("", words[0])] for words in spellings if len(words) == 1 and words[0] not in english()
        ]
        for words in dict.fromkeys(map(tuple, spellings)):
            self.words.update(words)
            if (named := _with_words(entry, words)).terms:
                yield named


def _names_from_values(column: Column) -> list[str]:
    """ "Sex" for one-hot columns that are called just "woman" and "man"."""
    words = {word for name in column.values.values() for word in name.lower().split()}
    return [name for name, values in word_file("related")["values"].items() if len(words & set(listed(values))) > 1]


def _spelled(name: str) -> str:
    return " ".join(token.word for token in tokenise(name))


def _shared_prefix(names: list[str]) -> str:
    """The "purpose_" of "purpose_car" and "purpose_cash", or the "purpose" of "purposeCar" and "purposeTravel"."""
    shared = _shared_start(names) if len(names) > 1 else ""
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
    bases = [_without_negation(word) for word in content] if entry.role != "column" else content
    negated = bool(content) and (any(word in grammar("negation") for word in kept) != (bases != content))
    terms = tuple(dict.fromkeys(map(stem, bases or (kept if entry.role == "value" else []))))
    return replace(entry, terms=terms, negated=negated, direction=direction, joined=bool({"and", "or"} & set(words)))


def yes_and_no(column: Column) -> tuple[Cell, Cell]:
    """The values that mean yes and no, in a column that has them."""
    yes = next((value for value in column.values if value.lower() in YES_WORDS), None)
    no = next((value for value in column.values if value.lower() in NO_WORDS), None)
    if column.kind == "yes_no" and (column.yes or not column.values):
        yes = column.yes or "1"
        return raw(yes), raw(next((value for value in column.values if value != yes), "0"))
    if column.kind in {"number", "count"} and column.whole and column.range == (0, 1):
        return 1, 0
    if yes and no and (column.kind == "yes_no" or (column.kind == "category" and yes.isalpha())):
        return raw(yes), raw(no)
    return None, None


def _without_negation(word: str) -> str:
    """ "employed" for "unemployed"."""
    base = word.removeprefix("un") if word.startswith("un") else word.removeprefix("non")
    is_word = len(base) >= 4 and english().get(base, 0) >= english().get(word, 0)
    return base if is_word and base in english() and word not in {"unless", "unlike"} else word


def _derived(one: str, other: str) -> bool:
    """Stems such as "pregnant" and "pregnanc", which differ only at the very end."""
    shared = len(_shared_start([one, other]))
    shorter, longer = sorted([len(one), len(other)])
    return shared >= max(5, shorter - 1) and longer - shared <= (3 if shared > 6 or shared == shorter == 6 else 1)


@cache
def _relatives() -> dict[str, dict[str, float]]:
    """For a stem, the stems that it can stand for. The strength is negative for an opposite."""
    related = word_file("related")
    found: dict[str, dict[str, float]] = defaultdict(dict)

    def link(words: list[str], terms: list[str], strength: float) -> None:
        for word in words:
            found[stem(word)] |= dict.fromkeys(map(stem, terms), strength)

    groups = [listed(line) for line in related["same"]]
    for pair in related["opposite"]:
        one, other = (next((group for group in groups if side in group), listed(side)) for side in pair)
        link(one, other, -OPPOSITE)
        link(other, one, -OPPOSITE)
    for terms, words in related["implied"].items():
        link(listed(words), listed(terms), IMPLIED)
    for group in groups:
        link([word for word in group if len(word) > 1], group, RELATED)
    return found


def _shared_start(words: list[str]) -> str:
    return "".join(
        letters[0] for letters in takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
    )
