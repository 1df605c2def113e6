"""Where a result stands: its line, its score and how close it is."""

import re

from howcome.core.card import Outcome
from howcome.core.claims.decision import Output
from howcome.narration.messages import quoted
from howcome.narration.speaker import Speaker

CLOSE = 0.1
"""A decision this near to its threshold, or to the next class, is called close."""
CANCELLED = 0.25


def outcome(label: str, speaker: Speaker, *, bare: bool = True) -> str:
    """A class by its name. Only the name of a decision can stand in a sentence without quotation marks."""
    described = speaker.card.outcomes.get(label)
    name = described.name if described else label
    return name if bare and speaker.card.decides else quoted(name)


def main_label(speaker: Speaker) -> str:
    """Of two classes, the one whose share or chance stands for both."""
    (first, _), (second, other), *_ = speaker.card.outcomes.items()
    if is_scored(speaker):
        return str(speaker.card.favourable)
    return first if denies(other) or (is_a_risk(speaker) and second == speaker.card.favourable) else second


def is_a_risk(speaker: Speaker) -> bool:
    """Whether two classes each have words of their own, and one is the bad one: its chance is then the one to tell."""
    outcomes = speaker.card.outcomes.values()
    return bool(speaker.card.favourable) and len(outcomes) == 2 and not any(map(denies, outcomes))


def denies(described: Outcome) -> bool:
    """To say that the chance of such a class goes down would be a double negative."""
    if described.verb:
        return described.verb.startswith(("not ", "have a no for "))
    return bool(re.search(r"\b(no|not)\b(?!.* is “yes”$)", described.statement or described.name.casefold()))


def line_for(label: str, speaker: Speaker) -> float | None:
    """The probability from which one of two classes is chosen."""
    card = speaker.card
    if len(card.outcomes) != 2:
        return None
    threshold = card.threshold or 0.5
    return threshold if label == list(card.outcomes)[1] else 1 - threshold


def is_scored(speaker: Speaker) -> bool:
    """Whether the probability is better told as a score out of 100."""
    return bool(speaker.card.decides and speaker.card.favourable and len(speaker.card.outcomes) == 2)


def is_near_average(estimate: float, average: float, effect: float) -> bool:
    """Whether its reasons, of which the main one has this effect, all but cancel out."""
    return abs(estimate - average) < CANCELLED * abs(effect)


def is_close(result: Output, speaker: Speaker) -> bool:
    if result.label is None or not speaker.gives_probabilities:
        return False
    if (line := line_for(result.label, speaker)) is not None:
        return abs(result.amount - line) < CLOSE * min(1, 4 * min(line, 1 - line))
    first, second, *_ = sorted(result.probabilities.values(), reverse=True)
    return first - second < CLOSE
