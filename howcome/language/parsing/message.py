"""A message made ready for the tagger: its words, and what each has in common with the card."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from unicodedata import normalize

from howcome.core.errors import HowcomeError
from howcome.language.parsing.hours import column_of_hours, with_hours
from howcome.language.parsing.ids import ID, with_ids, with_numbered_ids
from howcome.language.parsing.lexicon import Lexicon, term_of
from howcome.language.parsing.numbers import NUMBER_WORDS, with_numbers
from howcome.language.parsing.spelling import Speller, parted
from howcome.language.parsing.tokens import LONGEST_MESSAGE, Token, split
from howcome.language.parsing.words import is_content, stem

OF_ANY_NUMBER = {"figure", "in range", "case"}
"""The hints that a number gets on any card."""
HINTS = (
    *("number", "category", "yes", "no", "value", "concept", "outcome", "whole name"),
    *("target", "subject", "model", "case", "figure", "in range"),
)
LONGEST_NAME, SHORTEST_CUT = 5, 3


@dataclass(frozen=True)
class Message:
    text: str
    tokens: tuple[Token, ...]
    hints: tuple[frozenset[str], ...]

    @cached_property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens]

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def quote(self, places: range) -> str:
        return self.text[self.tokens[places.start].start : self.tokens[places.stop - 1].end]


class Preparer:
    """`vocabulary` has the words that questions are made of, towards which typos are mended."""

    def __init__(self, lexicon: Lexicon, has_case: Callable[[str], bool], vocabulary: Iterable[str]) -> None:
        self.lexicon, self._has_case = lexicon, has_case
        self._speller = Speller(lexicon.words, {*vocabulary, *NUMBER_WORDS})
        self._spans = list(filter(None, map(lexicon.span, lexicon.card.all_columns)))
        self._hours = column_of_hours(lexicon)
        self._pairs: dict[tuple[str, ...], set[tuple[str, str]]] = defaultdict(set)
        for pair in (pair for entry in lexicon.entries for pair in pairwise(entry.phrases[0].split())):
            if all(map(is_content, pair)):
                self._pairs[tuple(word[:SHORTEST_CUT] for word in pair)].add(pair)

    def __call__(self, text: str) -> Message:
        if len(text) > LONGEST_MESSAGE:
            raise HowcomeError(
                f"That message has {len(text):,} characters, and the most is {LONGEST_MESSAGE:,}. "
                "Ask one thing at a time."
            )
        text = normalize("NFKC", text.encode(errors="replace").decode())
        tokens = [part for token in with_ids(text, split(text), self._has_case) for part in self._mended(token)]
        tokens = with_numbered_ids(with_numbers(self._in_full(tokens)), self._has_case)
        tokens = with_hours(tokens, self._hours) if self._hours else tokens
        terms = list(map(term_of, tokens))
        return Message(text, tuple(tokens), tuple(self._hints(tokens, terms, at) for at in range(len(tokens))))

    def _mended(self, token: Token) -> list[Token]:
        """A column's name may be typed as one word."""
        if token.word == ID:
            return [token]
        word = self._speller.mend(token.word)
        parts = parted(word) if word.isalpha() and stem(word) not in self.lexicon.by_term else [word]
        return [replace(token, word=part) for part in (parts if self.lexicon.words.issuperset(parts) else [word])]

    def _in_full(self, tokens: list[Token]) -> list[Token]:
        """ "Lab techs" for "laboratory technician". One word cut short is too weak a sign, so it takes two."""
        for at, pair in enumerate(pairwise([token.word.removesuffix("s") for token in tokens])):
            fitting = self._pairs.get(tuple(word[:SHORTEST_CUT] for word in pair), ())
            whole = [words for words in fitting if all(map(str.startswith, words, pair))]
            for place, word in enumerate(whole[0] if len(whole) == 1 else (), at):
                if stem(tokens[place].word) != stem(word):
                    tokens[place] = replace(tokens[place], word=word)
        return tokens

    def _hints(self, tokens: Sequence[Token], terms: Sequence[str], at: int) -> frozenset[str]:
        token, term, lexicon = tokens[at], terms[at], self.lexicon
        if token.word == ID:
            return frozenset(["case"] if token.case else [])
        near = set(terms[max(0, at - LONGEST_NAME) : at + LONGEST_NAME])
        entries = lexicon.by_term.get(term, []) if is_content(token.word) or token.number is not None else []
        entries = [entry for entry in entries if entry not in lexicon.targets]
        holds = {
            "whole name": any(term in name and near.issuperset(name) for entry in entries for name in entry.terms),
            "target": term in lexicon.target_terms,
            "subject": term in lexicon.subject_terms,
            "model": term in lexicon.model_terms,
            "case": token.case is not None,
            "figure": token.number is not None,
            "in range": token.number is not None and any(low <= token.number <= high for low, high in self._spans),
        }
        return frozenset([*(entry.sort for entry in entries), *(hint for hint, does in holds.items() if does)])
