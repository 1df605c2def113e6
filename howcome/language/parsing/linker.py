"""Says which column, value or outcome a span names, or that the card has no such thing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from howcome.core.question import TRUE_LABEL
from howcome.language.parsing.lexicon import Entry, Lexicon, terms_in
from howcome.language.parsing.message import Message
from howcome.language.parsing.tagger import Span, softmax

LATELY, LATELY_IF_BARE = 1.5, 3.5
"""What a column's score gains."""
SURELY_NOTHING = 0.5
PRONOUNS = {"it", "that", "them", "this", "those"}


@dataclass(frozen=True)
class Link:
    entry: Entry | None
    sure: float
    columns: dict[str, float]
    """The probability of each key, its values' included, likeliest first."""


def is_pronoun(message: Message, places: range) -> bool:
    return PRONOUNS.issuperset(message.words[places.start : places.stop])


def wants_outcome(role: str, source: str, lexicon: Lexicon) -> bool:
    return role == "o" or (source in ("@pred", "@true") and bool(lexicon.outcomes))


def _is_a_figure(span: Span, message: Message) -> bool:
    return all(message.tokens[at].number is not None for at in span.places)


@dataclass(frozen=True)
class Linker:
    """Of one message."""

    lexicon: Lexicon
    entries: Sequence[Entry]
    scores: np.ndarray
    """The tagger's, for each word: that it names nothing, and then that it names each entry."""

    def link(self, span: Span, message: Message, recent: Sequence[str] = (), taken: Sequence[str] = ()) -> Link:
        """`recent` are the columns that the last turn spoke of, which vague words and bare numbers mostly mean.

        `taken` are those that it can't be.
        """
        places = self._fitting(span, message, taken)
        entries = [self.entries[at - 1] for at in places]
        if is_pronoun(message, span.places):
            meant = [entry for entry in entries if entry.key in recent[:1] and span.role != "keep"]
            return Link(meant[0], 1, {meant[0].key: 1}) if meant else Link(None, 1, {})
        terms = set(terms_in(message.tokens[span.places.start : span.places.stop]))
        if span.role in ("a", "keep") and (concept := self._concept_named(terms)):
            return Link(concept, 1, {concept.key: 1})
        if not entries or span.places.start >= len(self.scores):
            return Link(None, 1, {})
        is_bare = _is_a_figure(span, message) and all(is_pronoun(message, name.places) for name in span.names)
        lately = np.array([entry.key in recent for entry in entries]) * (LATELY_IF_BARE if is_bare else LATELY)
        scores = self.scores[span.places.start : span.places.stop].mean(axis=0)
        *chances, nothing = softmax(np.append(scores[places] + lately, scores[0])).tolist()
        return _likeliest(dict(zip(entries, chances, strict=True)), nothing, terms)

    def _fitting(self, span: Span, message: Message, taken: Sequence[str]) -> list[int]:
        is_an_outcome = wants_outcome(span.role, span.source, self.lexicon)
        is_a_number = _is_a_figure(span, message) and not is_an_outcome
        return [
            at
            for at, entry in enumerate(self.entries, 1)
            if (entry.sort == "outcome") == is_an_outcome
            and entry.key not in taken
            and (not is_a_number or entry.key in self.lexicon.with_numbers)
            and (entry.key != TRUE_LABEL or span.role in ("f", "a", "hi", "lo"))
        ]

    def _concept_named(self, terms: set[str]) -> Entry | None:
        """A concept's name is ours, so only that very name is taken for it, and only if it is no column's."""
        sharing = self.lexicon.by_term.get(min(terms), ())
        named = [entry for entry in sharing if terms in map(set, entry.terms)]
        return named[0] if named and all(entry.sort == "concept" for entry in named) else None


def _likeliest(chances: dict[Entry, float], nothing: float, terms: set[str]) -> Link:
    columns: dict[str, float] = defaultdict(float)
    for entry, chance in chances.items():
        columns[entry.key] += chance
    ranked = dict(sorted(columns.items(), key=lambda column: -column[1]))
    key, total = next(iter(ranked.items()))
    if nothing > max(total, SURELY_NOTHING):
        return Link(None, nothing, ranked)
    own = [entry for entry in chances if entry.key == key]
    spelt = [entry for entry in own if any(map(terms.intersection, entry.terms))]
    # A word that is in only one side's name is that side, however near its opposite lies in meaning.
    if len(own) == 2 and len(spelt) == 1 and spelt[0].sort in ("yes", "no"):
        return Link(spelt[0], total, ranked)
    best = max(own, key=chances.__getitem__)
    if best.sort == "value" and len(best.phrases[0]) == 1 and best.phrases[0].isalpha() and not spelt:
        # A lone letter means nothing to the tagger. It most likely begins the word that it stands for.
        begun = [entry for entry in own if entry.phrases[0] in {term[0] for term in terms}]
        return Link(begun[0], total, ranked) if len(begun) == 1 else Link(best, 0, ranked)
    return Link(best, chances[best], ranked)
