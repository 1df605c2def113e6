"""The things on the card that a message's words could name, as the tagger is shown them."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from howcome.core.question import TRUE_LABEL
from howcome.language.parsing.lexicon import Entry, Lexicon, term_of
from howcome.language.parsing.likeness import FEATURES, MOST_PHRASES, Likeness, vector_of
from howcome.language.parsing.message import Message
from howcome.language.parsing.words import english, is_content

SORTS = ("number", "category", "yes", "no", "value", "outcome")
WIDTH, TRAITS = 384, len(SORTS) + 10
DESCRIPTION = 2 * WIDTH + TRAITS
MOST_VALUES, MOST_SPELT = 60, 20
"""Of a column with more values than the first, a message is shown only those that it spells best."""
MOST_WORDS = 120
GOOD_NEWS, BAD_NEWS = "good, approved, passed, healthy, safe, stays", "bad, rejected, failed, ill, at risk, lost"


@dataclass(frozen=True)
class Candidates:
    """In each array, the first place stands for naming nothing on the card, and the entries follow."""

    entries: Sequence[Entry]
    keys: np.ndarray
    columns: np.ndarray
    """The place of the entry that has its column's name."""
    features: np.ndarray
    """By row and entry."""
    rows: list[int]
    """Each word's. The first is empty, and is that of every function word."""


class Shortlister:
    """`keyed` turns descriptions of entries into what the tagger compares words with."""

    def __init__(self, lexicon: Lexicon, keyed: Callable[[np.ndarray], np.ndarray]) -> None:
        self._lexicon, self._keyed = lexicon, keyed
        entries = (one for one in (*lexicon.entries, *lexicon.outcomes, *lexicon.targets) if one.sort != "concept")
        self._usual = [one for one in entries if not self._is_one_of_many(one)]

    def __call__(self, message: Message) -> Candidates:
        tokens = message.tokens[:MOST_WORDS]
        terms, known = list(map(term_of, tokens)), self._lexicon.by_term
        places = [
            at
            for at, token in enumerate(tokens)
            if token.number is not None or is_content(token.word) or terms[at] in known
        ]
        spelt = self._spelt(terms)
        entries, keys, columns = [*self._usual, *spelt], self._keys, self._columns
        features = np.zeros((1 + len(places), 1 + len(entries), FEATURES), np.float32)
        if self._usual:
            features[1:, 1 : len(keys)] = self._likeness.features(message, places)
        if spelt:
            features[1:, len(keys) :] = Likeness(self._lexicon, spelt).features(message, places)
            keys = np.vstack([keys, self._keyed(np.stack([*map(self._described, spelt)]))])
            columns = np.append(columns, [1 + entries.index(self._lexicon.named(one.key)) for one in spelt])
        rows = {at: row for row, at in enumerate(places, 1)}
        return Candidates(entries, keys, columns, features, [rows.get(at, 0) for at in range(len(tokens))])

    def _is_one_of_many(self, entry: Entry) -> bool:
        return entry.sort == "value" and len(self._lexicon.by_key[entry.key]) > MOST_VALUES

    def _spelt(self, terms: Sequence[str]) -> list[Entry]:
        hits = Counter(
            entry
            for term in dict.fromkeys(terms)
            for entry in self._lexicon.by_term.get(term, ())
            if self._is_one_of_many(entry)
        )
        return sorted(hits, key=lambda entry: (-hits[entry], len(entry.terms[0])))[:MOST_SPELT]

    @cached_property
    def _likeness(self) -> Likeness:
        return Likeness(self._lexicon, self._usual)

    @cached_property
    def _keys(self) -> np.ndarray:
        nothing = np.eye(1, DESCRIPTION, DESCRIPTION - 1, np.float32)
        return self._keyed(np.vstack([nothing, *map(self._described, self._usual)]))

    @cached_property
    def _columns(self) -> np.ndarray:
        places = {entry: at for at, entry in enumerate(self._usual, 1)}
        return np.array([0, *(places[self._lexicon.named(one.key) if one.key else one] for one in self._usual)])

    def _described(self, entry: Entry) -> np.ndarray:
        """What its own names mean, what its column's does, and what sort of thing it is."""
        lexicon, name, is_outcome = self._lexicon, entry.phrases[0], entry.sort == "outcome"
        own = vector_of(name) + np.mean([*map(vector_of, entry.phrases[:MOST_PHRASES])], axis=0)
        target = lexicon.card.target.name.lower() if lexicon.card.target else name
        low, high = (entry.sort == "number" and lexicon.span(entry.key)) or (0, 0)
        traits = [
            *(entry.sort == sort for sort in SORTS),
            entry.key == TRUE_LABEL,
            entry.sort in ("category", "yes") and lexicon.nothing(entry.key) is not None,
            name not in english() and " " not in name,
            np.log10(abs(high) + 1) / 4,
            low > 1000 and high < 2100,
            entry.sort == "number" and low == 0,
            self._event(entry) if is_outcome else 0,
            self._stated_goodness(entry) if is_outcome else 0,
            self._leanings.get(entry, 0),
            0,
        ]
        column = vector_of(target if is_outcome else lexicon.named(entry.key).phrases[0])
        return np.concatenate([own / np.linalg.norm(own), column, traits], dtype=np.float32)

    def _event(self, outcome: Entry) -> int:
        """Of two classes that are only a yes and a no, 1 for the yes and -1 for the no."""
        classes = list(self._lexicon.card.outcomes)
        is_coded = len(classes) == 2 and str(classes[1]).lower() in ("1", "1.0", "yes", "true", "y")
        return is_coded * (1 if outcome.value == classes[-1] else -1)

    def _stated_goodness(self, outcome: Entry) -> int:
        favourable = self._lexicon.card.favourable
        return 0 if favourable is None else 1 if outcome.value == favourable else -1

    @cached_property
    def _leanings(self) -> dict[Entry, float]:
        """From -1 to 1, how much better than the others each outcome's name sounds."""
        way = vector_of(GOOD_NEWS) - vector_of(BAD_NEWS)
        leanings = {one: vector_of(one.phrases[0]) @ way for one in self._lexicon.outcomes}
        usual = sum(leanings.values()) / (len(leanings) or 1)
        return {one: np.tanh(8 * (leaning - usual)) for one, leaning in leanings.items()}
