"""What a card has words for: its columns, their values and its outcomes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from os.path import commonprefix
from string import ascii_letters, digits
from typing import Literal

from howcome.core.card import Card, Column
from howcome.core.case import Cell
from howcome.core.question import TRUE_LABEL
from howcome.language.parsing.numbers import plain, with_numbers
from howcome.language.parsing.spelling import around_a_word, parted
from howcome.language.parsing.tokens import Token, split
from howcome.language.parsing.words import english, stem, word_set

Sort = Literal["number", "category", "yes", "no", "value", "concept", "outcome"]
YES_WORDS, NO_WORDS = {"1", "yes", "true", "y", "t"}, {"0", "no", "false", "n", "f"}
NOTHING = re.compile(r"(?:no|non|none|not|never|without|nil)\b", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Entry:
    """One thing that words can name. A yes/no column is two: its yes and its no."""

    sort: Sort
    key: str
    """Of the card's columns or concepts. Empty for an outcome."""
    phrases: tuple[str, ...]
    """The ways to name it, in lower case, the plainest first."""
    value: Cell = None
    """The cell or the class. In a one-hot group, the table column."""

    @cached_property
    def terms(self) -> tuple[tuple[str, ...], ...]:
        """The stems of each phrase. A no's first phrase is only its yes, denied."""
        return tuple(dict.fromkeys(filter(None, map(terms_of, self.phrases[self.sort == "no" :]))))


class Lexicon:
    def __init__(self, card: Card, models: Iterable[str] = ()) -> None:
        self.card, self.columns = card, dict(card.all_columns)
        self.entries = [entry for key, column in self.columns.items() for entry in _entries_of(key, column)]
        self.entries += [Entry("concept", name, _phrases(name)) for name in card.concepts if len(terms_of(name)) > 1]
        self.outcomes = list(_outcomes_of(card))
        self.targets: list[Entry] = []
        """A regressor's, which words can name as they do a column: "the cheapest"."""
        if card.target and card.target_column and card.target.range and not card.outcomes:
            self.columns[TRUE_LABEL] = card.target
            self.targets = [Entry("number", TRUE_LABEL, _column_phrases(card.target.name, card.target_column))]
        self.by_key: dict[str, list[Entry]] = defaultdict(list)
        self.by_term: dict[str, list[Entry]] = defaultdict(list)
        for entry in (*self.entries, *self.outcomes, *self.targets):
            self.by_key[entry.key].append(entry)
            for term in {term for terms in entry.terms for term in terms}:
                self.by_term[term].append(entry)
        target = [card.target.name, *card.target.synonyms] if card.target else []
        self.target_terms = {term for name in (*target, card.target_column or "") for term in terms_of(name)}
        self.subject_terms = set(terms_of(f"{card.subject.one} {card.subject.many} {card.name}"))
        self.models = sorted(models, key=len, reverse=True)
        self.model_terms = {term for name in self.models for term in terms_of(name)}
        named = [*(phrase for entry in (*self.entries, *self.outcomes) for phrase in entry.phrases), *target]
        self.words = {word for phrase in (*named, card.subject.one, card.subject.many) for word in words_of(phrase)}

    @cached_property
    def weights(self) -> dict[str, float]:
        """A term that several columns' names share tells less."""
        names = (entry for entry in self.entries if entry.sort in ("number", "category", "yes"))
        uses = Counter(term for entry in names for term in {term for terms in entry.terms for term in terms})
        return {term: count**-0.5 for term, count in uses.items()}

    @cached_property
    def with_numbers(self) -> set[str]:
        """The columns that a number can be said of: as a value, or as a word of a value or of the name."""
        worded = {entry.key for term, entries in self.by_term.items() if term[0].isdigit() for entry in entries}
        return worded | {key for key in self.columns if self.named(key).sort == "number" or self.span(key)}

    def named(self, key: str) -> Entry:
        """The entry that has a column's own name."""
        return self.by_key[key][0]

    def nothing(self, key: str) -> Entry | None:
        """The value that stands for having none: "No", "non-member"."""
        values = [entry for entry in self.by_key[key] if entry.sort in ("value", "no")]
        found = [entry for entry in values if entry.sort == "no" or NOTHING.match(entry.phrases[0])]
        found = [entry for entry in found if str(entry.value).lower() in NO_WORDS] or found
        return found[0] if len(found) == 1 else None

    def opposite(self, entry: Entry) -> Entry | None:
        """The value that denying this one leaves: the only other, or "Yes" for "No" and the reverse."""
        others = [one for one in self.by_key[entry.key] if one.value is not None and one is not entry]
        for words, theirs in ((YES_WORDS, NO_WORDS), (NO_WORDS, YES_WORDS)):
            if len(others) > 1 and isinstance(entry.value, str) and entry.value.lower() in words - {"0", "1"}:
                others = [one for one in others if str(one.value).lower() in theirs] or others
        return others[0] if len(others) == 1 else None

    def span(self, key: str) -> tuple[float, float] | None:
        """The lowest and highest number, also of categories that are numbers."""
        column = self.columns.get(key)
        if column is None or column.range or column.kind == "one_hot":
            return column.range if column else None
        numbers = [cell for cell in map(raw, column.values) if isinstance(cell, int | float)]
        return (min(numbers), max(numbers)) if numbers else None


def raw(key: str) -> Cell:
    """The cell that a card writes as `key`."""
    if key in {"True", "False"}:
        return key == "True"
    if re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", key):
        return float(key) if "." in key else int(key)
    return key


def words_of(name: str) -> list[str]:
    return [token.word for token in split(name) if token.word[-1].isalnum()]


def terms_of(name: str) -> tuple[str, ...]:
    return terms_in(with_numbers(split(" ".join(words_of(name)))))


def terms_in(tokens: Sequence[Token]) -> tuple[str, ...]:
    """Function words count only where there are no others."""
    telling = [token for token in tokens if token.word not in word_set("function") and token.word[-1].isalnum()]
    return tuple(dict.fromkeys(map(term_of, telling or tokens)))


def term_of(token: Token) -> str:
    return stem(token.word) if token.number is None else str(plain(token.number))


def _phrases(*names: str | None) -> tuple[str, ...]:
    """Each as it is, and then with words that may have been run together taken apart."""
    spellings = [words_of(name) for name in names if name]
    spellings += [[part for word in words for part in parted(word)] for words in spellings]
    return tuple(dict.fromkeys(" ".join(words) for words in spellings if words))


def _column_phrases(*names: str | None) -> tuple[str, ...]:
    phrases = _phrases(*names)
    if any(word in english() for phrase in phrases for word in phrase.split() if len(word) > 2):
        return phrases
    opened = (" ".join(part for word in phrase.split() for part in around_a_word(word)) for phrase in phrases)
    return tuple(dict.fromkeys([*phrases, *opened]))


def _entries_of(key: str, column: Column) -> Iterator[Entry]:
    names = _column_phrases(column.name, key, column.easy_name, *column.synonyms) or (key,)
    yes, no = _yes_and_no(column)
    if yes is not None and no is not None:
        yield from _flag_entries(key, column, names, yes, no)
        return
    yield Entry("category" if column.values else "number", key, names)
    prefix = _shared_prefix(list(column.values)) if column.kind == "one_hot" else ""
    for value in column.values:
        cell = value if column.kind == "one_hot" else raw(value)
        yield Entry("value", key, _value_phrases(column, value, prefix) or (value,), cell)


def _flag_entries(key: str, column: Column, names: tuple[str, ...], yes: str, no: str) -> Iterator[Entry]:
    """A column that is named for a lack, such as "NoCar" or "Unemployed", is turned round: its yes is the having."""
    if any(_affirmed(spelling) != spelling for spelling in _phrases(key)):
        yes, no = no, yes
        names = _phrases(*(_affirmed(name) for name in names if _affirmed(name) != name))
    own = set(terms_of(" ".join(names))) | YES_WORDS | NO_WORDS
    said, denied = (
        [one for one in _value_phrases(column, value, "") if own.isdisjoint(terms_of(one)) and not _denies(one)]
        for value in (yes, no)
    )
    opposites = [f"un{word}" for word in names[0].split() if f"un{word}" in english()]
    yield Entry("yes", key, _phrases(*names, *said), raw(yes))
    yield Entry("no", key, (f"no {names[0]}", *opposites, *denied), raw(no))


def _affirmed(name: str) -> str:
    def base(word: str) -> str:
        rest = word.removeprefix("un") if word.startswith("un") else word.removeprefix("non")
        return rest if len(rest) > 3 and english().get(rest, 0) > english().get(word, 0) else word

    return " ".join(base(word) for word in name.split() if word not in ("no", "not", "non", "never", "without")) or name


def _value_phrases(column: Column, value: str, prefix: str) -> tuple[str, ...]:
    return _phrases(column.values.get(value), value.removeprefix(prefix), *column.value_synonyms.get(value, ()))


def _outcomes_of(card: Card) -> Iterator[Entry]:
    for label, outcome in card.outcomes.items():
        is_yes, is_no = label.lower() in YES_WORDS, label.lower() in NO_WORDS
        # A target that is only called "y" is likely to be what the model is named for.
        target = card.name if outcome.name.endswith(label) else card.target_column
        coded = (target, "positive") if is_yes else ("negative",) if is_no else ()
        names = (outcome.name, outcome.verb, *outcome.synonyms)
        phrases = (
            _phrases(*coded, *names, label) if outcome.name.endswith(f" {label}") else _phrases(*names, *coded, label)
        )
        # "Did not survive" must not make "survive" a word for it.
        others = [one for other in card.outcomes.values() if other is not outcome for one in (other.name, other.verb)]
        theirs = {term for phrase in _phrases(*others) if not _denies(phrase) for term in terms_of(phrase)}
        own = [phrase for phrase in phrases if not (_denies(phrase) and theirs & set(terms_of(phrase)))]
        yield Entry("outcome", "", tuple(own) or (phrases or (label,))[-1:], label)


def _denies(phrase: str) -> bool:
    return any(NOTHING.fullmatch(word) or word.endswith("n't") for word in phrase.split())


def _shared_prefix(names: list[str]) -> str:
    """The "purpose_" of "purpose_car" and "purpose_cash", or the "purpose" of "purposeCar" and "purposeTravel"."""
    shared = commonprefix(names) if len(names) > 1 else ""  # noqa: RUF071
    if all(name[len(shared) :][:1].isupper() for name in names):
        return shared
    return shared.rstrip(ascii_letters + digits) or (shared if len(shared) > 4 else "")


def _yes_and_no(column: Column) -> tuple[str | None, str | None]:
    if column.kind == "yes_no" and (column.yes or not column.values):
        yes = column.yes or "1"
        return yes, next((value for value in column.values if value != yes), "0")
    if column.kind in {"number", "count"} and column.whole and column.range == (0, 1):
        return "1", "0"
    if column.kind in ("yes_no", "category") and len(column.values) == 2 and not column.sensitive:
        said = [next((one for one in column.values if one.lower() in words), None) for words in (YES_WORDS, NO_WORDS)]
        return said[0], said[1]
    return None, None
