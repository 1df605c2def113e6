"""How well a span fits each thing on the card, by its letters, its meaning and its number."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import chain

import numpy as np
from rapidfuzz import fuzz, process
from rapidfuzz.distance import LCSseq

from howcome.language.embeddings import encoder
from howcome.language.parsing import labels
from howcome.language.parsing.kin import WAYS, kinship, senses_of
from howcome.language.parsing.lexicon import Entry, Lexicon, term_of, terms_in
from howcome.language.parsing.message import Message
from howcome.language.parsing.overlap import Overlap
from howcome.language.parsing.tagger import Span
from howcome.language.parsing.tokens import Token
from howcome.language.parsing.units import conversion, unit_after, units_of
from howcome.language.parsing.words import english, is_content

SORTS = ("number", "category", "yes", "no", "value", "outcome")
SIGN_GROUPS = (("=",), ("!=",), ("<", "<=", ">", ">="), ("+", "-", "*"), ("band",), ("=?", "!=?"), ("",))
MOST_PHRASES, MOST_VALUES = 3, 60
"""Matched by their meaning, for one entry and one column. The rest are matched by their letters."""
LONGEST_CODE = 3
AROUND = 4
"""The words on each side of a span that are its context."""
GOOD_NEWS, BAD_NEWS = "good, approved, passed, healthy, safe, stays", "bad, rejected, failed, ill, at risk, lost"
OF_FIT = 33
"""The first features, which say how well an entry fits. How each stands beside the best tells as much."""

Adapter = Callable[[np.ndarray], np.ndarray]


@lru_cache(maxsize=20_000)
def vector_of(words: str) -> np.ndarray:
    return encoder().embed([words])[0]


class Likeness:
    def __init__(self, lexicon: Lexicon, adapted: Adapter) -> None:
        self.lexicon, self._adapted = lexicon, adapted
        self.entries = [*lexicon.entries, *lexicon.outcomes, *lexicon.targets]
        places = {entry: at for at, entry in enumerate(self.entries)}
        self._column_at = np.array([places[lexicon.named(entry.key)] for entry in self.entries], int)
        self._letters = [[phrase.replace(" ", "") for phrase in entry.phrases] for entry in self.entries]
        self._spellings = [letters for of_entry in self._letters for letters in of_entry]
        self._starts = np.cumsum([0, *map(len, self._letters[:-1])])
        self._initials = np.array([letters[0] if len(letters[0]) == 1 else "" for letters in self._letters])
        self._few = {
            at: entry
            for at, entry in enumerate(self.entries)
            if entry.sort != "value" or len(lexicon.by_key[entry.key]) <= MOST_VALUES
        }
        self._overlap = Overlap(self.entries, lexicon.weights)
        names = (one.terms or lexicon.named(one.key).terms for one in self._few.values())
        self._senses = [senses_of(frozenset(chain(*terms))) for terms in names]
        self._by_initial: dict[str, list[tuple[int, list[str]]]] = defaultdict(list)
        for at, name in ((at, entry.phrases[0].split()) for at, entry in self._few.items()):
            for initial in {word[0] for word in name}:
                self._by_initial[initial].append((at, name))
        self._codes = [
            (at, term)
            for at, entry in self._few.items()
            for term in {word for phrase in entry.phrases[:2] for word in phrase.split()}
            if term.isalpha() and (len(term) <= LONGEST_CODE or term not in english())
        ]

    def features(self, span: Span, message: Message) -> np.ndarray:
        """A row for each entry."""
        own, names = _tokens(message, [span]), _tokens(message, span.names)
        at = next((at for at in span.places if message.tokens[at].number is not None), None)
        if at is not None and len(own) == 1:
            own += [token for token in message.tokens[at + 1 : at + 2] if is_content(token.word)]
        by_own, anywhere = self._by_words(own), self._overlap(set(map(term_of, message.tokens)))[:, 0]
        meant = self._best(self._vectors[0] @ span.meaning)
        by_names = np.max([0 * meant, *(self._best(self._vectors[0] @ name.meaning) for name in span.names)], axis=0)
        around = self._by_meaning(
            " ".join(message.words[max(0, span.places.start - AROUND) : span.places.stop + AROUND])
        )
        of_span = [
            *(span.role == role for role in labels.LINKED_ROLES),
            *(span.sign in signs for signs in SIGN_GROUPS),
            *(at is not None, bool(names), len(own) > 1, min(english().get(token.word, 0) for token in own) == 0),
        ]
        return np.column_stack(
            [
                *(by_own, self._by_words(names)[self._column_at], meant, anywhere, by_names[self._column_at], around),
                *(one[self._column_at] for one in (by_own, meant, anywhere, around)),
                self._by_number(message, at),
                self._traits,
                self._traits[:, -2:] * (2 * span.mood - 1),
                np.tile(of_span, (len(self.entries), 1)),
            ]
        ).astype(np.float32)

    def _by_words(self, tokens: Sequence[Token]) -> np.ndarray:
        found = np.zeros((len(self.entries), 10 + WAYS))
        if not tokens:
            return found
        terms, words = set(terms_in(tokens)), [token.word for token in tokens]
        found[:, [0, 1, 6]] = self._overlap(terms) / [1, len(terms), 1]
        nearness = process.cdist(["".join(words)], self._spellings, scorer=fuzz.ratio)[0]
        found[:, 2] = np.maximum.reduceat(nearness, self._starts) / 100
        initials = {word[0] for word in words}
        for at, code in (one for one in self._codes if one[1][0] in initials):
            found[at, 3] = max(found[at, 3], _shortens(code, words))
        for word in words:
            for at, name in self._by_initial.get(word[0], ()):
                found[at, 3] = max(found[at, 3], _shortens(word, name))
        found[:, 4:6] = self._by_meaning(" ".join(words))
        telling = [word for word in words if is_content(word)][:MOST_PHRASES] or words[:1]
        found[:, 7] = np.max([self._by_meaning(word)[:, 1] for word in telling], axis=0)
        found[:, 8] = self._initials == telling[0][0]
        said = senses_of(frozenset(terms))
        found[:, 9] = self._overlap(terms | _beginnings(telling))[:, 0]
        found[list(self._few), 10:] = [kinship(said, senses) for senses in self._senses]
        return found

    def _by_meaning(self, words: str) -> np.ndarray:
        """As the encoder has it, and as the adapter moves it."""
        vector = vector_of(words)
        return np.column_stack(
            [self._best(self._vectors[0] @ vector), self._best(self._vectors[1] @ self._adapted(vector))]
        )

    def _by_number(self, message: Message, at: int | None) -> np.ndarray:
        found = np.zeros((len(self.entries), 8))
        if at is None:
            return found
        token, unit = message.tokens[at], unit_after(message, at)
        for row, entry in self._few.items():
            if entry.sort != "value" and (span := self.lexicon.span(entry.key)):
                column, factor = self.lexicon.columns[entry.key], conversion(unit, self.lexicon, entry.key)
                number, (low, high) = (token.number or 0) * (factor or 1), span
                width = (high - low) or 1
                found[row] = (
                    low <= number <= high,
                    min(1, np.log1p(max(low - number, number - high, 0) / width)),
                    np.clip(np.log10(abs(number) / width + 1e-4), -3, 2) / 3,
                    factor is not None or unit in units_of(self.lexicon, entry.key),
                    column.whole and number % 1 > 0,
                    token.form == "money",
                    token.form == "percent",
                    token.form == "ordinal" and width < 10,
                )
        return found

    def _best(self, of_phrases: np.ndarray) -> np.ndarray:
        best = np.zeros(len(self.entries))
        np.maximum.at(best, self._embedded[0], of_phrases)
        return best

    @cached_property
    def _embedded(self) -> tuple[list[int], list[str]]:
        pairs = [(at, phrase) for at, entry in self._few.items() for phrase in entry.phrases[:MOST_PHRASES]]
        return [at for at, _ in pairs], [phrase for _, phrase in pairs]

    @cached_property
    def _vectors(self) -> tuple[np.ndarray, np.ndarray]:
        plain = np.stack([vector_of(phrase) for phrase in self._embedded[1]])
        return plain, self._adapted(plain)

    @cached_property
    def _traits(self) -> np.ndarray:
        """The last two say whether an outcome is the event, and whether it is the good one."""
        classes = list(self.lexicon.card.outcomes)

        def of(entry: Entry) -> list[float]:
            is_outcome, sort = entry.sort == "outcome", "number" if entry.sort == "concept" else entry.sort
            is_coded = is_outcome and len(classes) == 2 and str(classes[1]).lower() in ("1", "1.0", "yes", "true", "y")
            return [
                *(sort == one for one in SORTS),
                entry.sort in ("category", "yes") and self.lexicon.nothing(entry.key) is not None,
                entry.phrases[0] == "age",
                entry.phrases[0] not in english() and " " not in entry.phrases[0],
                is_coded * (1 if entry.value == classes[-1] else -1) if is_outcome else 0,
                self._goodness(entry) if is_outcome else 0,
            ]

        return np.array(list(map(of, self.entries)), float)

    def _goodness(self, outcome: Entry) -> float:
        """From -1 to 1. Where the card doesn't say which outcome is good, the sound of their names is a weaker sign."""
        if favourable := self.lexicon.card.favourable:
            return 1 if outcome.value == favourable else -1
        way = vector_of(GOOD_NEWS) - vector_of(BAD_NEWS)
        leanings = {one: vector_of(one.phrases[0]) @ way for one in self.lexicon.outcomes[:MOST_VALUES]}
        return 0.7 * np.tanh(8 * (leanings.get(outcome, 0) - np.mean(list(leanings.values()))))


def _tokens(message: Message, spans: Sequence[Span]) -> list[Token]:
    return [message.tokens[at] for span in spans for at in span.places]


def _beginnings(words: Sequence[str]) -> set[str]:
    """Among which is the "day" of "daytime"."""
    return {word[:end] for word in words for end in range(LONGEST_CODE, len(word))}


def _shortens(code: str, words: Sequence[str]) -> float:
    """ "Bp" for blood pressure and "dept" for department. A first letter alone is a weak sign."""
    if len(words) > 1 and len(code) > 1 and code in "".join(word[0] for word in words):
        return 1
    fits = (
        word
        for word in words
        if word[0] == code[0] and len(code) < len(word) and len(code) == LCSseq.similarity(code, word)
    )
    return max((min(1, len(code) / 4) * (1 if word.startswith(code) else 0.7) for word in fits), default=0)


def beside_the_best(features: np.ndarray) -> np.ndarray:
    return np.hstack([features, features[:, :OF_FIT] - features[:, :OF_FIT].max(axis=0)])
