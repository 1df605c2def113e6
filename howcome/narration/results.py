"""Phrases and sentences for what the model gave, and how sure it was."""

from collections.abc import Sequence

from howcome.core.claims.base import Claim, first_of
from howcome.core.claims.decision import Output, Prediction, Supposed
from howcome.narration.figures import Estimate
from howcome.narration.messages import render
from howcome.narration.phrases import supposing
from howcome.narration.speaker import Speaker, quoted

CLOSE = 0.1
"""A decision this near to its threshold, or to the next class, is called close."""


def outcome(label: str, speaker: Speaker, *, bare: bool = True) -> str:
    """A class by its name. Only the name of a decision can stand in a sentence without quotation marks."""
    described = speaker.card.outcomes.get(label)
    name = described.name if described else label
    return name if bare and speaker.card.decides else quoted(name)


def estimate(value: float, speaker: Speaker) -> str:
    return render(Estimate(value), speaker)


def result_clause(result: Output, case: str, speaker: Speaker, *, would: bool = False) -> str:
    from howcome.narration.verdicts import verdict

    return render(verdict(result, speaker, mood="would" if would else "is"), speaker)


def opening(claims: Sequence[Claim], prediction: Prediction, speaker: Speaker) -> str:
    supposed = first_of(Supposed, claims)
    clause = result_clause(prediction, prediction.case, speaker, would=bool(supposed))
    return f"{render(supposing(supposed.changes), speaker)}, {clause}" if supposed else clause


def main_label(speaker: Speaker) -> str:
    """Of two classes, the one whose share or chance stands for both."""
    return str(speaker.card.favourable) if is_scored(speaker) else list(speaker.card.outcomes)[1]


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


def is_close(result: Output, speaker: Speaker) -> bool:
    if result.label is None or not speaker.gives_probabilities:
        return False
    if (line := line_for(result.label, speaker)) is not None:
        return abs(result.amount - line) < CLOSE * min(1, 4 * min(line, 1 - line))
    first, second, *_ = sorted(result.probabilities.values(), reverse=True)
    return first - second < 2 * CLOSE


def movement(before: Output, after: Output, speaker: Speaker) -> str:
    from howcome.narration import verdicts

    return render(verdicts.movement(before, after, speaker) or "", speaker)
