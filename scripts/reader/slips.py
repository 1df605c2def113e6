"""Varies an example as typing and speech do, and turns its comparisons round."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from random import Random

from howcome.language.parsing.message import Message
from howcome.language.parsing.tokens import Token
from scripts.reader.examples import Example

UNPUNCTUATED, MISTYPED, PADDED, REVERSED, UNSAID = 0.25, 0.01, 0.08, 0.3, 0.15
OPENERS = ("ok", "ok so", "hmm", "right ,", "hi ,", "please", "quick one :", "sorry ,", "um", "hey", "so", "well ,")
CLOSERS = ("please", "pls", "thanks", "?", "? ?", "!", ".", "lol", "if you can")
OPPOSITES = (
    "over above / under below",
    "more / less fewer",
    "higher greater / lower",
    "bigger larger / smaller",
    "older / younger",
    "longer / shorter",
    "after / before",
    "up / down",
    "increase raise boost / decrease reduce cut",
    "increased raised / decreased reduced lowered",
    "increasing raising / decreasing reducing lowering",
    "increases rises / decreases drops falls",
    "rose grew / fell dropped",
    "gained / lost",
    "highest largest biggest / lowest smallest",
    "most / least",
    "oldest / youngest",
    "longest / shortest",
    "> / <",
    ">= / <=",
)
OPPOSITE_WORDS = {
    word: other.split() for pair in OPPOSITES for one, other in permutations(pair.split(" / ")) for word in one.split()
}
OPPOSITE_LABELS = {
    one: other
    for pair in ("< >", "<= >=", "+ -", "up down", "hi lo", "high low", ">avg <avg", ">col <col")
    for one, other in permutations(pair.split())
}
EASILY_UNSAID = {"the", "a", "an", "is", "are", "do", "does", "please"}
NO_HINTS = frozenset[str]()

Word = tuple[Token, frozenset[str]]


class Slips:
    def __init__(self, random: Random) -> None:
        self._random = random

    def __call__(self, example: Example) -> Example:
        if example.unlabelled is not None:
            return example
        example = self._reversed(example) if self._random.random() < REVERSED else example
        source, marks, done = list(zip(example.message.tokens, example.message.hints, strict=True)), [], 0
        words, bare = self._padding(OPENERS, example), self._random.random() < UNPUNCTUATED
        for mark in example.marks:
            words += self._between(source[done : mark.places.start], bare)
            marks.append(replace(mark, places=range(len(words), len(words) + len(mark.places))))
            words, done = [*words, *source[mark.places.start : mark.places.stop]], mark.places.stop
        words += [*self._between(source[done:], bare), *self._padding(CLOSERS, example)]
        message = Message("", tuple(self._mistyped(token) for token, _ in words), tuple(hints for _, hints in words))
        return replace(example, message=message, marks=tuple(marks)) if words else example

    def _reversed(self, example: Example) -> Example:
        """With "over" for "under" or "raise" for "cut", and the span's label to match."""
        message, marks = example.message, list(example.marks)
        pointed = [at for at, mark in enumerate(marks) if mark.sign in OPPOSITE_LABELS or mark.role in OPPOSITE_LABELS]
        found = [at for at, word in enumerate(message.words) if word in OPPOSITE_WORDS and not message.hints[at]]
        if not found or len(found) != len(pointed):
            return example
        at, which = self._random.choice(list(zip(found, pointed, strict=True)))
        mark, tokens = marks[which], list(message.tokens)
        tokens[at] = replace(tokens[at], word=self._random.choice(OPPOSITE_WORDS[tokens[at].word]))
        marks[which] = replace(
            mark, sign=OPPOSITE_LABELS.get(mark.sign, mark.sign), role=OPPOSITE_LABELS.get(mark.role, mark.role)
        )
        is_near = mark.places.start - 5 <= at < mark.places.stop + 3
        return (
            replace(example, message=replace(message, tokens=tuple(tokens)), marks=tuple(marks)) if is_near else example
        )

    def _between(self, words: Sequence[Word], bare: bool) -> list[Word]:
        if not bare:
            return list(words)
        return [
            (replace(token, word=token.word.replace("'", "")), hints)
            for token, hints in words
            if token.word not in '.,;:?!"' and not (token.word in EASILY_UNSAID and self._random.random() < UNSAID)
        ]

    def _padding(self, options: Sequence[str], example: Example) -> list[Word]:
        is_padded = len(example.message.tokens) > 3 and self._random.random() < PADDED
        return [(Token(word, 0, 0), NO_HINTS) for word in self._random.choice(options).split()] if is_padded else []

    def _mistyped(self, token: Token) -> Token:
        word = token.word
        if len(word) < 4 or not word.isalpha() or self._random.random() > MISTYPED:
            return token
        at = self._random.randrange(1, len(word) - 1)
        slips = (word[at + 1 :], word[at + 1] + word[at] + word[at + 2 :], word[at] + word[at:])
        return replace(token, word=word[:at] + self._random.choice(slips))
