"""How well each word of a message fits each thing on the card, by its letters, its meaning and its number."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain

import numpy as np
from rapidfuzz import fuzz, process
from rapidfuzz.distance import LCSseq

from howcome.language.embeddings import encoder
from howcome.language.parsing.codes import Codes
from howcome.language.parsing.kin import WAYS, kinship, senses_of
from howcome.language.parsing.lexicon import Entry, Lexicon, term_of
from howcome.language.parsing.message import Message
from howcome.language.parsing.overlap import Overlap
from howcome.language.parsing.units import conversion, unit_after, units_of
from howcome.language.parsing.words import QUESTIONS, english, is_content, stem

MEANINGS = QUESTIONS / "meanings.npz"
"""The encoder's vectors of common words, as it takes as long over one word as the tagger over a message."""
MOST_PHRASES = 3
"""Of one entry, that are matched by their meaning."""
LONGEST_CODE = 3
AROUND = 3
"""The words on each side of one that can be of the same name."""
OF_A_WORD, OF_A_PHRASE, OF_A_NUMBER = 9 + WAYS, 4, 9
FEATURES = OF_A_WORD + OF_A_PHRASE + OF_A_NUMBER


@lru_cache(maxsize=50_000)
def vector_of(words: str) -> np.ndarray:
    if (common := _common().get(words)) is None:
        return encoder().embed([words])[0]
    return (vector := common.astype(np.float32)) / np.linalg.norm(vector)


@cache
def _common() -> dict[str, np.ndarray]:
    with np.load(MEANINGS) as arrays:
        return dict(zip(arrays["words"].tolist(), arrays["vectors"], strict=True))


class Likeness:
    def __init__(self, lexicon: Lexicon, entries: Sequence[Entry]) -> None:
        self._lexicon, self._entries = lexicon, entries
        self._overlap = Overlap(entries, lexicon.weights)
        phrases = [entry.phrases[:MOST_PHRASES] for entry in entries]
        self._vectors, self._first_phrases = np.stack([*map(vector_of, chain(*phrases))]), _starts(phrases)
        spellings = [
            {part for phrase in own for part in (*phrase.split(), phrase.replace(" ", ""))} or {""} for own in phrases
        ]
        self._spellings, self._first_spellings = [*chain(*spellings)], _starts(spellings)
        self._by_initial: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for at, part in ((at, part) for at, parts in enumerate(spellings) for part in parts if part.isalpha()):
            self._by_initial[part[0]].append((at, part))
        self._codes = Codes(spellings)
        self._initials = [_initials(own[0].split()) for own in phrases]
        names = (entry.terms or lexicon.named(entry.key).terms for entry in entries)
        self._senses = [senses_of(frozenset(chain(*terms))) for terms in names]
        self._by_sense: dict[str, list[int]] = defaultdict(list)
        for at, sense in ((at, sense) for at, senses in enumerate(self._senses) for sense in chain(*senses)):
            self._by_sense[sense].append(at)
        spans = (None if entry.sort == "value" else lexicon.span(entry.key) for entry in entries)
        self._ranges = np.array([span or (np.nan, np.nan) for span in spans], float).T
        self._are_whole = np.array([bool(one.key) and lexicon.columns[one.key].whole for one in entries])
        self._of_word, self._of_unit = lru_cache(1024)(self._by_word), lru_cache(256)(self._by_unit)

    def features(self, message: Message, places: Sequence[int]) -> np.ndarray:
        """For the word at each of these places, a row for each entry."""
        found = np.zeros((len(places), len(self._entries), FEATURES), np.float32)
        terms = list(map(term_of, message.tokens))
        found[..., OF_A_WORD] = self._overlap(set(terms))[:, 0]
        for row, at in zip(found, places, strict=True):
            if message.tokens[at].number is None:
                row[:, :OF_A_WORD] = self._of_word(message.words[at])
            else:
                row[:, :3] = self._overlap({terms[at]})
                row[:, -OF_A_NUMBER:] = self._by_number(message, at)
            if row[:, 0].any():
                near = self._overlap(set(terms[max(0, at - AROUND) : at + AROUND + 1]))
                row[:, OF_A_WORD + 1 : OF_A_WORD + 3] = near[:, :2] * [1, 0.5] * row[:, 1:2]
        coded = found[..., OF_A_WORD + 3]
        for run, entries, share in self._codes([message.words[at] for at in places]):
            coded[run, entries] = np.maximum(coded[run, entries], share)
        return found

    def _by_word(self, word: str) -> np.ndarray:
        found, said = np.zeros((len(self._entries), OF_A_WORD), np.float32), senses_of(frozenset([stem(word)]))
        found[:, :3] = self._overlap({stem(word)})
        found[:, 3] = self._overlap(_halves(word))[:, 0]
        nearness = process.cdist([word], self._spellings, scorer=fuzz.ratio)[0]
        found[:, 4] = np.maximum.reduceat(nearness, self._first_spellings) / 100
        for at, part in self._by_initial.get(word[0], ()):
            if len(part) <= LONGEST_CODE or part not in english():
                found[at, 5] = max(found[at, 5], _shortens(part, word))
            found[at, 6] = max(found[at, 6], _shortens(word, part))
        found[:, 7] = [len(word) > 1 and word in initials for initials in self._initials]
        found[:, 8] = 2 * np.maximum.reduceat(self._vectors @ vector_of(word), self._first_phrases)
        for at in {at for sense in chain(*said) for at in self._by_sense.get(sense, ())} if said.own else ():
            found[at, 9:] = kinship(said, self._senses[at])
        return found

    def _by_number(self, message: Message, at: int) -> np.ndarray:
        token, (low, high) = message.tokens[at], self._ranges
        factors, has_unit = self._of_unit(unit_after(message, at))
        number, width = (token.number or 0) * factors, np.where(high > low, high - low, 1)
        found = [
            (low <= number) & (number <= high),
            np.minimum(1, np.log1p(np.maximum(np.maximum(low - number, number - high), 0) / width)),
            np.log10(abs(number) / width + 1e-4).clip(-3, 2) / 3,
            has_unit,
            self._are_whole & (number % 1 > 0),
            (token.form == "money") * np.log10(abs(high) + 1) / 4,
            (token.form == "percent") & ((high <= 1) | ((high > 20) & (high <= 100))),
            (token.form == "ordinal") & (width < 10),
            np.ones_like(low),
        ]
        return np.where(np.isnan(low), 0, found).T

    def _by_unit(self, unit: str) -> np.ndarray:
        """What a number in this unit is multiplied by, and whether the column is known to be of such a thing."""
        found = np.array([[1.0], [0.0]]).repeat(len(self._entries), 1)
        for at in np.flatnonzero(~np.isnan(self._ranges[0])).tolist():
            factor = conversion(unit, self._lexicon, key := self._entries[at].key)
            found[:, at] = factor or 1, factor is not None or unit in units_of(self._lexicon, key)
        return found


def _starts(groups: Sequence[Sequence[str] | set[str]]) -> np.ndarray:
    return np.cumsum([0, *map(len, groups[:-1])])


def _initials(words: Sequence[str]) -> str:
    return "".join(word[0] for word in words if is_content(word)) + " " + "".join(word[0] for word in words)


def _halves(word: str) -> set[str]:
    """Among which are the "day" and the "time" of "daytime"."""
    cuts = range(LONGEST_CODE, len(word) - LONGEST_CODE + 1)
    return {part for cut in cuts for part in (word[:cut], word[cut:].removesuffix("s"))}


def _shortens(code: str, word: str) -> float:
    """ "Dept" for department. A first letter alone is a weak sign."""
    fits = len(code) < len(word) and len(code) == LCSseq.similarity(code, word)
    return fits * min(1, len(code) / 4) * (1 if word.startswith(code) else 0.7)
