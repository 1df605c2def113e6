"""Words for a network's nodes, states and chances. Each state is a noun phrase: "a burglary", "low pressure"."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from howcome.core.card import Card
from howcome.language.english import is_plural
from howcome.narration.details import name_of
from howcome.narration.figures import Amount, Figure
from howcome.narration.messages import Message, Phrase, quoted, say
from howcome.narration.speaker import Noun, Speaker

LIKELIHOODS = (1, 0.99, 0.85, 0.6, 0.4, 0.15, 0.02, 1e-300, 0)
"""The least probability for each of the catalogue's words, from "certain" down."""
ROUNDING = 1e-12
SMALLEST_SHOWN = 1e-7


def node_words(key: str, speaker: Speaker) -> str:
    """A yes/no node goes by its yes."""
    column = speaker.card.columns[key]
    return state_words(key, column.yes, speaker) if column.yes and not speaker.technical else name_of(key, speaker)


def state_words(key: str, state: str, speaker: Speaker) -> str:
    column = speaker.card.columns[key]
    if speaker.technical:
        return f"{key} = {state}"
    name, words = name_of(key, speaker), column.values[state]
    if column.yes:
        return words.replace(column.name, name)
    if words == "none":
        return f"no {name}"
    if column.phrase:
        return column.phrase.replace("{value}", words).replace(column.name, name)
    return f"{name} {quoted(words) if words[:1].isalpha() else f'of {words}'}"


def value_words(key: str, state: str, speaker: Speaker) -> str:
    """The state alone, where its node has just been named."""
    column = speaker.card.columns[key]
    if speaker.technical:
        return state
    return ("yes" if state == column.yes else "no") if column.yes else column.values[state]


def as_typed(key: str, state: str, card: Card) -> str:
    """A finding as a message."""
    column = card.columns[key]
    words = column.values[state] if column.yes else f"{column.name} is {column.values[state]}"
    return words[:1].upper() + words[1:]


def _noun(phrase: str) -> Noun:
    words = phrase.split()
    is_many = is_plural(words[-1]) and words[0] not in ("a", "an", "being", "not") and " from " not in phrase
    return Noun(phrase, is_many)


def node(key: str, speaker: Speaker) -> Noun:
    return _noun(node_words(key, speaker))


def state(key: str, state: str, speaker: Speaker) -> Noun:
    return _noun(state_words(key, state, speaker))


def some_nodes(keys: Iterable[str], speaker: Speaker, most: int) -> list[Phrase]:
    names: list[Phrase] = [node(key, speaker) for key in keys]
    return [*names[:most], say("network.others")] if names[most + 1 :] else names


def band(probability: float) -> int:
    nudged = 1 if probability > 1 - ROUNDING else probability
    return next(place for place, least in enumerate(LIKELIHOODS) if nudged >= least)


def likelihood(probability: float) -> Message:
    return say("network.likelihood", band=band(probability))


@dataclass(frozen=True)
class Probability(Figure):
    """With the decimals that it takes to tell it from none and from all."""

    @property
    def margin(self) -> float:
        return max(min(self.number, 1 - self.number), 0)

    def decimals(self, speaker: Speaker) -> int:
        if self.margin < ROUNDING:
            return 0
        zeros = -math.floor(math.log10(self.margin))
        return max(3, zeros + 1) if speaker.technical else max(0, zeros - 2 + (0.01 <= self.margin < 0.03))

    def rounded(self, speaker: Speaker) -> float:
        if ROUNDING <= self.margin < SMALLEST_SHOWN:
            return -1 if self.number < 0.5 else -2
        return round(self.number * (1 if speaker.technical else 100), self.decimals(speaker))

    def words(self, speaker: Speaker) -> Phrase | str:
        if (shown := self.rounded(speaker)) < 0:
            return say("network.extreme", low=self.number < 0.5)
        figure = f"{shown:.{self.decimals(speaker)}f}"
        return figure if speaker.technical else f"{figure.rstrip('0').rstrip('.') if '.' in figure else figure}%"


def differ(one: float, other: float, speaker: Speaker) -> bool:
    """Whether two probabilities are told as different figures."""
    return Probability(one).rounded(speaker) != Probability(other).rounded(speaker)


@dataclass(frozen=True)
class Shift(Figure):
    """How far a finding moved a probability: "12 points", or for a specialist "+0.120"."""

    in_full: bool = False
    """Names the unit as "percentage points"."""

    def words(self, speaker: Speaker) -> Phrase | str:
        if speaker.technical:
            return f"{'−' if self.number < 0 else '+'}{abs(self.number):.{self.decimals}f}"
        size = abs(self.number)
        points = Probability(size).rounded(speaker) if size < 0.97 else round(100 * size)
        return say("network.points", points=Amount(points) if points >= 0 else None, in_full=self.in_full)

    @property
    def decimals(self) -> int:
        return max(3, 1 - math.floor(math.log10(max(abs(self.number), SMALLEST_SHOWN))))
