"""Says which column, value or outcome a span names, or that the card has no such thing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from howcome.core.question import TRUE_LABEL
from howcome.language.parsing.lexicon import Entry, Lexicon
from howcome.language.parsing.likeness import Likeness, beside_the_best
from howcome.language.parsing.message import Message
from howcome.language.parsing.tagger import Span, softmax
from howcome.language.parsing.words import QUESTIONS

WEIGHTS = QUESTIONS / "linker.npz"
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


class Weights:
    def __init__(self, path: Path = WEIGHTS) -> None:
        self._arrays = {name: array.astype(np.float32) for name, array in np.load(path).items()}

    def adapted(self, vectors: np.ndarray) -> np.ndarray:
        """Moved so that everyday words lie near the names that tables have for them: "earns" near "salary"."""
        moved = vectors + self._network("adapter", vectors)
        return moved / np.linalg.norm(moved, axis=-1, keepdims=True)

    def scores(self, features: np.ndarray) -> np.ndarray:
        """Against 0 for naming nothing on the card."""
        return self._network("scorer", beside_the_best(features))[:, 0]

    def trust(self, signs: np.ndarray) -> np.ndarray:
        """The log odds that a reading with these signs is right."""
        return self._network("trust", signs)[0]

    def _network(self, name: str, values: np.ndarray) -> np.ndarray:
        first, bias, second, last = (
            self._arrays[f"{name}.{part}"] for part in ("0.weight", "0.bias", "2.weight", "2.bias")
        )
        return np.maximum(values @ first.T + bias, 0) @ second.T + last


@cache
def shipped_weights() -> Weights:
    return Weights()


def is_pronoun(message: Message, places: range) -> bool:
    return PRONOUNS.issuperset(message.words[places.start : places.stop])


def _is_a_figure(span: Span, message: Message) -> bool:
    return all(message.tokens[at].number is not None for at in span.places)


class Linker:
    def __init__(self, lexicon: Lexicon, weights: Weights) -> None:
        self._likeness, self._weights = Likeness(lexicon, weights.adapted), weights

    def candidates(self, span: Span, message: Message) -> tuple[list[Entry], np.ndarray]:
        """What the span could name, and a row of features for each."""
        entries = self._likeness.entries
        if not entries:
            return [], np.empty((0, 0))
        wants_outcome = span.role == "o" or span.source in ("@pred", "@true")
        is_a_number = _is_a_figure(span, message) and not wants_outcome
        features = self._likeness.features(span, message)
        fits = [
            at
            for at, entry in enumerate(entries)
            if (entry.sort == "outcome") == wants_outcome
            and (not is_a_number or entry.key in self._likeness.lexicon.with_numbers)
            and (entry.key != TRUE_LABEL or span.role in ("f", "hi", "lo"))
            # A concept's name is ours, so only that very name is taken for it.
            and (entry.sort != "concept" or (span.role in ("a", "keep") and features[at, :2].min() == 1))
        ]
        return [entries[at] for at in fits], features[fits]

    def link(self, span: Span, message: Message, recent: Sequence[str] = (), taken: Sequence[str] = ()) -> Link:
        """`recent` are the columns that the last turn spoke of, which vague words and bare numbers mostly mean.

        `taken` are those that it can't be.
        """
        entries, features = self.candidates(span, message)
        if is_pronoun(message, span.places):
            meant = [entry for entry in entries if entry.key in recent[:1] and span.role != "keep"]
            return Link(meant[0], 1, {meant[0].key: 1}) if meant else Link(None, 1, {})
        if not entries:
            return Link(None, 1, {})
        is_a_figure = _is_a_figure(span, message)
        is_bare = is_a_figure and all(is_pronoun(message, name.places) for name in span.names)
        lately = np.isin([entry.key for entry in entries], recent) * (LATELY_IF_BARE if is_bare else LATELY)
        scores = self._weights.scores(features) + lately - 1e3 * np.isin([entry.key for entry in entries], taken)
        is_exact = features[:, :2].min(axis=1) == 1
        if is_exact.sum() == 1 and not is_a_figure:
            # Among thousands of values, the faint chances of all the others would outweigh it.
            scores += is_exact * np.log(len(entries))
        *chances, nothing = softmax(np.append(scores, 0)).tolist()
        columns: dict[str, float] = defaultdict(float)
        for entry, chance in zip(entries, chances, strict=True):
            columns[entry.key] += chance
        ranked = dict(sorted(columns.items(), key=lambda column: -column[1]))
        key, total = next(iter(ranked.items()))
        if nothing > max(total, SURELY_NOTHING):
            return Link(None, nothing, ranked)
        own = [at for at, entry in enumerate(entries) if entry.key == key]
        spelt = [at for at in own if features[at, 0] > 0]
        # A word that is in only one side's name is that side, however near its opposite lies in meaning.
        if len(own) == 2 and len(spelt) == 1 and entries[spelt[0]].sort in ("yes", "no"):
            return Link(entries[spelt[0]], total, ranked)
        at = max(own, key=chances.__getitem__)
        return Link(entries[at], chances[at], ranked)
