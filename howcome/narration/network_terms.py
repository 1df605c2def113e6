"""Words for a network's nodes, states and chances. Each state is a noun phrase: "a burglary", "low pressure"."""

import math
from collections.abc import Iterable

from howcome.core.card import Card
from howcome.language.english import is_plural
from howcome.narration.details import name_of
from howcome.narration.speaker import Speaker, listed, quoted

LIKELIHOODS = (
    (1, "certain", "certain"),
    (0.99, "almost certain", "almost certain"),
    (0.85, "very likely", "very likely"),
    (0.6, "likely", "likely"),
    (0.4, "about as likely as not", "as likely as not"),
    (0.15, "possible, but not likely", "possible, but not likely"),
    (0.02, "unlikely", "not likely"),
    (1e-300, "very unlikely", "not likely at all"),
    (0, "ruled out", "not possible"),
)
"""The least probability for each word, and the word for young readers."""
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


def all_states(findings: Iterable[tuple[str, str]], speaker: Speaker, last: str = "and") -> str:
    return listed((state_words(key, state, speaker) for key, state in findings), last)


def some_nodes(keys: Iterable[str], speaker: Speaker, most: int, last: str = "and") -> str:
    names = [node_words(key, speaker) for key in keys]
    return listed([*names[:most], "others"] if names[most + 1 :] else names, last)


def agreeing(phrase: str, one: str, many: str) -> str:
    """The phrase with the form of a verb that fits it."""
    words = phrase.split()
    is_many = is_plural(words[-1]) and words[0] not in ("a", "an", "being", "not") and " from " not in phrase
    return f"{phrase} {many if is_many else one}"


def likelihood(probability: float, speaker: Speaker) -> str:
    nudged = 1 if probability > 1 - ROUNDING else probability
    return next(young if speaker.young else words for least, words, young in LIKELIHOODS if nudged >= least)


def chance(probability: float, speaker: Speaker) -> str:
    """With the decimals that it takes to tell it from none and from all."""
    margin = max(min(probability, 1 - probability), 0)
    if margin < ROUNDING:
        return f"{probability:.0f}" if speaker.technical else f"{probability:.0%}"
    if margin < SMALLEST_SHOWN:
        return "almost nil" if probability < 0.5 else "all but certain"
    zeros = -math.floor(math.log10(margin))
    if speaker.technical:
        return f"{probability:.{max(3, zeros + 1)}f}"
    shown = f"{100 * probability:.{max(0, zeros - 2 + (0.01 <= margin < 0.03))}f}"
    return f"{shown.rstrip('0').rstrip('.') if '.' in shown else shown}%"


def points(effect: float, speaker: Speaker, *, unit: str = "point") -> str:
    size = chance(min(abs(effect), 0.97), speaker) if abs(effect) < 0.97 else f"{abs(effect):.0%}"
    if not size.endswith("%"):
        return "next to nothing"
    return f"{size[:-1]} {unit}{'' if size == '1%' else 's'}"


def signed_effect(effect: float) -> str:
    decimals = max(3, 1 - math.floor(math.log10(max(abs(effect), SMALLEST_SHOWN))))
    return f"{'−' if effect < 0 else '+'}{abs(effect):.{decimals}f}"
