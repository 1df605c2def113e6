"""Multiplies the sentences: spans change places with those of other tables, and words slip as they do in typing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from random import Random

from howcome.language.parsing.message import Message
from howcome.language.parsing.tokens import Token
from howcome.language.parsing.words import is_content
from scripts.reader.examples import Example, Mark

SWAPPED, SWAPPED_NOUN, UNPUNCTUATED, MISTYPED, UNHINTED, PADDED = 0.4, 0.5, 0.25, 0.015, 0.04, 0.08
OPENERS = ("ok", "ok so", "hmm", "right ,", "hi ,", "please", "quick one :", "sorry ,", "um", "hey", "so", "well ,")
CLOSERS = ("please", "pls", "thanks", "?", "? ?", "!", ".", "lol", "if you can")
REVERSED, MISHINTED = 0.3, 0.03
MISLEADING = ("number", "category", "yes", "value", "target", "outcome")
"""A card's word may turn up by chance."""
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
NO_HINTS = frozenset[str]()

Word = tuple[Token, frozenset[str]]


class Swapper:
    def __init__(self, examples: Sequence[Example], random: Random) -> None:
        self._random = random
        self._spans: dict[tuple, list[tuple[Example, Mark]]] = defaultdict(list)
        self._nouns: dict[bool, list[Word]] = defaultdict(list)
        for example in examples:
            for mark in example.marks:
                self._spans[_slot(example, mark)].append((example, mark))
            for word in _words(example.message):
                if word[1] == {"subject"}:
                    self._nouns[word[0].word.endswith("s")].append(word)

    def __call__(self, example: Example) -> Example:
        if example.unlabelled is not None:
            return example
        example = self._reversed(example) if self._random.random() < REVERSED else example
        chance, source, words, marks, done = self._random.random, _words(example.message), [], [], 0
        bare, moved = chance() < UNPUNCTUATED, set()
        words += self._padding(OPENERS, example)
        for mark in example.marks:
            words += self._between(source[done : mark.places.start], bare)
            donor, given = example, mark
            if chance() < SWAPPED and _may_swap(example, mark):
                donor, given = self._random.choice(self._spans.get(_slot(example, mark), [(example, mark)]))
            said, done = _words(donor.message)[given.places.start : given.places.stop], mark.places.stop
            is_number = said[0][0].number is not None
            mark = mark if is_number or given is mark else replace(mark, entry=given.entry, mood=given.mood)
            moved |= {mark.column} if donor is not example and not is_number else set()
            marks.append(
                (replace(mark, places=range(len(words), len(words) + len(said))), donor is example or is_number)
            )
            words += [(self._mistyped(token), NO_HINTS if self._forgets(token) else hints) for token, hints in said]
        words += [*self._between(source[done:], bare), *self._padding(CLOSERS, example)]
        # What is left of a column whose name was swapped no longer says which column it is.
        kept = tuple(replace(mark, entry=None) if stays and mark.column in moved else mark for mark, stays in marks)
        message = Message("", tuple(token for token, _ in words), tuple(hints for _, hints in words))
        return replace(example, message=message, marks=kept) if words else example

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
        said = []
        for token, hints in words:
            if hints == {"subject"} and self._random.random() < SWAPPED_NOUN:
                token = self._random.choice(self._nouns[token.word.endswith("s")])[0]
                hints = self._random.choice([hints, NO_HINTS])
            elif not hints and is_content(token.word) and self._random.random() < MISHINTED:
                hints = frozenset(self._random.sample(MISLEADING, self._random.randint(1, 2)))
            if not (bare and token.word in '.,;:?!"'):
                said.append(
                    (self._mistyped(replace(token, word=token.word.replace("'", "")) if bare else token), hints)
                )
        return said

    def _padding(self, options: Sequence[str], example: Example) -> list[Word]:
        is_padded = len(example.message.tokens) > 3 and self._random.random() < PADDED
        return [(Token(word, 0, 0), NO_HINTS) for word in self._random.choice(options).split()] if is_padded else []

    def _forgets(self, token: Token) -> bool:
        return token.number is None and self._random.random() < UNHINTED

    def _mistyped(self, token: Token) -> Token:
        word = token.word
        if len(word) < 4 or not word.isalpha() or self._random.random() > MISTYPED:
            return token
        at = self._random.randrange(1, len(word) - 1)
        slips = (word[at + 1 :], word[at + 1] + word[at] + word[at + 2 :], word[at] + word[at:])
        return replace(token, word=word[:at] + self._random.choice(slips))


def _words(message: Message) -> list[Word]:
    return list(zip(message.tokens, message.hints, strict=True))


def _slot(example: Example, mark: Mark) -> tuple:
    """Spans that share this fit in each other's place. The word before stands in for their grammar."""
    message, first = example.message, example.message.tokens[mark.places.start]
    if first.number is not None:
        return mark.role, mark.sign, first.form, len(mark.places), mark.source
    sort = mark.entry and mark.entry.sort
    # "Older" carries the sign of the number beside it.
    is_pointed = message.word(mark.places.stop - 1).endswith("er") or message.word(mark.places.stop) == "than"
    signs = tuple(other.sign for other in example.marks if other.column == mark.column) if is_pointed else None
    return mark.role, mark.sign, mark.source, sort, mark.mood, message.word(mark.places.start - 1), signs


def _may_swap(example: Example, mark: Mark) -> bool:
    """A number with no name beside it tells its column by its size."""
    is_number = example.message.tokens[mark.places.start].number is not None
    has_name = any(other.role == "name" and other.column == mark.column for other in example.marks)
    return not is_number or has_name or mark.column is None
