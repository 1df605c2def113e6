"""A card's entries, looked up by the words of a question."""

from collections import Counter, defaultdict
from functools import cache, lru_cache

from howcome.core.card import Card, Column
from howcome.core.question import TRUE_LABEL
from howcome.language.parsing.entries import CONCEPT, Entry, column_entries, named, outcome_entries, raw, yes_and_no
from howcome.language.parsing.kinship import DERIVED, SAME, is_derived, other_stems, relatives, without_negation
from howcome.language.parsing.numbers import tokenise
from howcome.language.parsing.words import Phrases, english, grammar, listed, stem, word_file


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
        for entry in (*column_entries(card, self.columns), *outcome_entries(card)):
            self.words.update(entry.words)
            for term in entry.terms:
                self.entries[term].append(entry)
            if entry.role in {"column", "flag"}:
                self.terms[entry.key].update(entry.terms)
        self._add_concepts()
        self._by_start: dict[str, list[str]] = defaultdict(list)
        for term in self.entries:
            self._by_start[term[:5]].append(term)
        values = (value for column in self.columns.values() for value in column.values)
        self.spellings = frozenset(name.lower() for name in (*card.owner, *values))
        """The columns and values as the table writes them."""
        self.is_numeric, self.span = cache(self._is_numeric), cache(self._span)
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

    def _is_numeric(self, key: str) -> bool:
        return self.columns[key].kind in {"number", "count"} and yes_and_no(self.columns[key])[0] is None

    def takes_numbers(self, key: str) -> bool:
        values = self.columns[key].values
        return self.is_numeric(key) or (self.columns[key].kind == "category" and any(v[:1].isdigit() for v in values))

    def _span(self, key: str) -> tuple[float, float] | None:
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
        for nouns in map(listed, word_file("domains")["unnamed_rows"]):
            if any(stem(noun) in self.entries or stem(noun) == stem(name) for noun in nouns):
                free = [noun for noun in nouns if not self._is_a_name(noun)]
                one, many = [*one, *free], [*many, *(noun + "s" for noun in free)]
        return Phrases([_spelled(subject.one), *one]), Phrases([_spelled(subject.many), *many])

    def _is_a_name(self, noun: str) -> bool:
        """A column counts such things, or the word is enough to name something."""
        entries = self.entries.get(stem(noun), ())
        return any(entry.role != "flag" or len(entry.terms) == 1 or noun + "s" in entry.words for entry in entries)

    def nouns_before_an_id(self) -> Phrases:
        nouns = (noun for line in word_file("domains")["unnamed_rows"] for noun in listed(line))
        id_name = _spelled(self.card.id_column or "")
        return grammar("one_row") | self.one_row | Phrases([id_name, *(one for one in nouns if not self.matches(one))])

    def _add_concepts(self) -> None:
        """Those whose names aren't already part of a column's."""
        for name, concept in self.card.concepts.items():
            key = CONCEPT + name
            self.columns[key] = Column(name=name, kind="text")
            for entry in named(Entry("column", key, key, whole=True), name, concept.easy_name):
                self.words.update(entry.words)
                if not any(terms.issuperset(entry.terms) for terms in self.terms.values()):
                    for term in entry.terms:
                        self.entries[term].append(entry)

    def _matches(self, word: str) -> dict[str, float]:
        """The terms that a word can stand for, and how surely."""
        own = stem(word)
        found = {term: strength for term, strength in relatives().get(own, {}).items() if term in self.entries}
        if len(own) >= 5:
            found |= {term: DERIVED for term in self._by_start.get(own[:5], ()) if is_derived(own, term)}
        found |= {term: DERIVED for term in other_stems(word) if term in self.entries}
        if (base := without_negation(word)) != word:
            found |= {term: -strength for term, strength in self._matches(base).items()}
        return found | ({own: SAME} if own in self.entries else {})


def _spelled(name: str) -> str:
    return " ".join(token.word for token in tokenise(name))
