"""How odd a wording is as a question about a model, by a trigram model of the example questions."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import cycle
from math import inf, log

from howcome.channels.voice.vocabulary import Vocabulary
from howcome.core.files import DATA, read_yaml
from howcome.language.parsing.examples import SLOT, templates
from howcome.language.parsing.numbers import CARDINALS, SCALES
from howcome.language.parsing.words import english, stem

EDGE = "|"
NUMBER = "{number}"
FILLINGS = 4
DISCOUNT = 0.8
EVERYDAY_SHARE = 0.2
"""How much of what is said is any English at all."""
RAREST = 3e-7
ODDNESS_OF_A_NUMBER = 3.0
ODDNESS_OF_ANY_WORD = 1.5
"""Taken off for each word, or the shortest wording would always be the least odd."""
LONGEST_PHRASE = 6

WORD = re.compile(r"\{\w+\}|\d(?:[\d,.]*\d)?|[^\W\d_]+(?:'[^\W\d_]+)?")

Context = tuple[str, ...]


class Trigrams:
    """Interpolated Kneser-Ney over words and slots such as {column}, backing off to everyday English."""

    def __init__(self, sentences: Iterable[Sequence[str]]) -> None:
        self._after: dict[Context, Counter[str]] = defaultdict(Counter)
        for sentence in sentences:
            terms = [EDGE, EDGE, *sentence, EDGE]
            for first, second, term in zip(terms, terms[1:], terms[2:], strict=False):
                # A shorter context counts the longer ones that the term was seen in, not how often.
                for context in ((first, second), (second,), ()):
                    self._after[context][term] += 1
                    if self._after[context][term] > 1:
                        break
        self._totals = {context: counts.total() for context, counts in self._after.items()}

    def probability(self, context: Context, term: str) -> float:
        if not context:
            share = self._after[()][term] / self._totals[()]
            return (1 - EVERYDAY_SHARE) * share + EVERYDAY_SHARE * english().get(term, RAREST)
        shorter = self.probability(context[1:], term)
        if not (counts := self._after.get(context)):
            return shorter
        return (max(counts[term] - DISCOUNT, 0) + DISCOUNT * len(counts) * shorter) / self._totals[context]


class Phrasing:
    """The wordings to expect in questions about the model with this vocabulary."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._trigrams = example_trigrams()
        self._sizes = Counter(vocabulary.values())
        self._slots = {_stems(terms_of(phrase)): slot for phrase, slot in reversed(list(vocabulary.items()))}

    def oddness(self, text: str) -> float:
        """Minus the log probability, on the likeliest reading of which words fill a slot."""
        terms = terms_of(text)
        least: list[dict[Context, float]] = [{(EDGE, EDGE): 0}, *({} for _ in terms)]
        for start in range(len(terms)):
            for end, term, own in self._readings(terms, start):
                for context, so_far in least[start].items():
                    oddness = so_far + own - log(self._trigrams.probability(context, term)) - ODDNESS_OF_ANY_WORD
                    least[end][context[1], term] = min(oddness, least[end].get((context[1], term), inf))
        return min(so_far - log(self._trigrams.probability(context, EDGE)) for context, so_far in least[-1].items())

    def own_words(self, text: str) -> int:
        """How many of its words belong to the vocabulary's phrases."""
        terms = terms_of(text)
        return len(
            {at for start in range(len(terms)) for end, _ in self._phrases(terms, start) for at in range(start, end)}
        )

    def _readings(self, terms: list[str], start: int) -> Iterator[tuple[int, str, float]]:
        """Where each ends, its term, and the oddness of these words among all that the term stands for."""
        yield start + 1, terms[start], ODDNESS_OF_A_NUMBER * (terms[start] == NUMBER)
        for end, slot in self._phrases(terms, start):
            yield end, f"{{{slot}}}", log(self._sizes[slot])

    def _phrases(self, terms: list[str], start: int) -> Iterator[tuple[int, str]]:
        for end in range(start + 1, min(len(terms), start + LONGEST_PHRASE) + 1):
            if slot := self._slots.get(_stems(terms[start:end])):
                yield end, slot


def terms_of(text: str) -> list[str]:
    words = WORD.findall(text.lower().replace("’", "'"))
    return [NUMBER if word[0].isdigit() or word in CARDINALS or word in SCALES else word for word in words]


def _stems(terms: list[str]) -> tuple[str, ...]:
    return tuple(map(stem, terms))


@cache
def example_trigrams() -> Trigrams:
    ways = {slot: cycle(options) for slot, options in read_yaml(DATA / "voice" / "slots.yml").items()}

    def filled(line: str) -> str:
        return SLOT.sub(lambda slot: next(ways[slot[1]]) if slot[1] in ways else slot[0], line)

    lines = [line for of_a_kind in templates().values() for line in of_a_kind]
    return Trigrams(terms_of(text) for line in lines for text in {filled(line) for _ in range(FILLINGS)})
