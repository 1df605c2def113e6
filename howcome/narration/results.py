"""Phrases and sentences for what the model gave, and how sure it was."""

from collections.abc import Sequence

from howcome.core.claims.base import Claim, first_of
from howcome.core.claims.decision import Output, Prediction, Supposed
from howcome.narration.details import BARE_WORDS, supposing
from howcome.narration.numbers import beside, percent, roughly
from howcome.narration.speaker import Speaker, quoted

CLOSE = 0.1
"""A decision this near to its threshold, or to the next class, is called close."""


def outcome(label: str, speaker: Speaker, *, bare: bool = True) -> str:
    """A class by its name. Only the name of a decision can stand in a sentence without quotation marks."""
    described = speaker.card.outcomes.get(label)
    name = described.name if described else label
    return name if bare and speaker.card.decides else quoted(name)


def p_of(label: str, speaker: Speaker) -> str:
    """ "P(declined)". A class that says nothing by itself, such as 1 or yes, goes by its name."""
    says_nothing = len(label) == 1 or not label[:1].isalpha() or label.casefold() in BARE_WORDS
    return f"P({outcome(label, speaker).strip('“”') if says_nothing else label})"


def got(label: str, speaker: Speaker, *, would: bool = False) -> str:
    """Fits "8 in 10 …": "were turned down", "get “Adelie”"."""
    if speaker.card.decides and not speaker.card.subject.decided:
        return f"{'would be' if would else 'were'} {outcome(label, speaker)}"
    return f"{'would get' if would else 'get'} {speaker.by_level('the answer', 'the result')} " + outcome(
        label, speaker, bare=False
    )


def who(case: str, speaker: Speaker) -> str:
    subject = speaker.card.subject
    if speaker.own_case:
        return "you" if subject.personal else f"this {subject.one}"
    return f"{subject.one} {case}"


def target_name(speaker: Speaker) -> str:
    target = speaker.card.target
    return speaker.name(target.name, target.easy_name) if target and target.readable else "value"


def estimate(value: float, speaker: Speaker) -> str:
    target = speaker.card.target
    if speaker.young and target and target.whole and target.range and target.range[1] - target.range[0] > 10:
        value = round(value)
    return roughly(value, target, 2 if speaker.young else 4 if speaker.technical else 3)


def result_clause(result: Output, case: str, speaker: Speaker, *, would: bool = False, still: bool = False) -> str:
    """ "you were turned down", "the model would still predict “survived” for passenger 7"."""
    subject, person = speaker.card.subject, who(case, speaker)
    whose = "" if speaker.own_case and not subject.personal and (speaker.young or would) else f" for {person}"
    modal = f"would {'still ' if still else ''}" if would else ""
    if result.label is None:
        what = f"{'your' if speaker.personal else 'the'} {target_name(speaker)}"
        figure, whose = estimate(result.amount, speaker), "" if speaker.personal else whose
        if speaker.young:
            what += "" if speaker.own_case else f" of {person}"
            return f"the computer's guess for {what} {f'{modal}be' if would else 'is'} about {figure}"
        return f"the model {f'{modal}estimate' if would else 'estimates'} {what} at {figure}{whose}"
    if not speaker.card.decides:
        verb = speaker.by_level("say", "predict") + ("" if would else "s")
        return f"{speaker.the_model} {modal}{verb} {outcome(result.label, speaker)}{whose}"
    be = f"{modal}be" if would else "were" if person == "you" else "was"
    if subject.decided:
        return f"{subject.decided} {be} {outcome(result.label, speaker)}{'' if speaker.own_case else f' for {person}'}"
    return f"{person} {be} {outcome(result.label, speaker)}"


def opening(claims: Sequence[Claim], prediction: Prediction, speaker: Speaker, *, still: bool = False) -> str:
    """The result, under any what-if that is in force."""
    supposed = first_of(Supposed, claims)
    clause = result_clause(prediction, prediction.case, speaker, would=bool(supposed), still=still)
    return f"with {supposing(supposed.changes, speaker)}, {clause}" if supposed else clause


def scored_label(result: Output, speaker: Speaker) -> str:
    """The class whose probability is quoted: the one that the reader wants, or that the threshold is for."""
    return main_label(speaker) if is_scored(speaker) or speaker.card.threshold else str(result.label)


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


def figure_for(result: Output, label: str, speaker: Speaker) -> str:
    """A score, a chance or a probability, never rounded across the threshold."""
    chance, line = result.probabilities[label], line_for(label, speaker) or 2.0
    if speaker.technical:
        return beside(chance, line, scale=1)
    if is_scored(speaker):
        return beside(chance, line) if abs(chance - line) <= 0.01 else f"{_short_of_the_ends(chance) * 100:.0f}"
    return percent(chance) if abs(chance - line) > 0.01 else f"{beside(chance, line)}%"


def _short_of_the_ends(chance: float) -> float:
    return chance if chance in (0, 1) else min(max(chance, 0.01), 0.99)


def is_close(result: Output, speaker: Speaker) -> bool:
    if result.label is None or not speaker.gives_probabilities:
        return False
    if (line := line_for(result.label, speaker)) is not None:
        return abs(result.amount - line) < CLOSE * min(1, 4 * min(line, 1 - line))
    first, second, *_ = sorted(result.probabilities.values(), reverse=True)
    return first - second < 2 * CLOSE


def movement(before: Output, after: Output, speaker: Speaker) -> str:
    """ "your score would rise from 44 to 52". Empty where there is no figure to give."""
    if after.label is None:
        what, old, new = "the estimate", estimate(before.amount, speaker), estimate(after.amount, speaker)
        up = after.amount > before.amount
    elif speaker.gives_probabilities:
        # Between two classes, the talk stays with the one whose chance the reader has been told.
        label = scored_label(before if len(after.probabilities) == 2 else after, speaker)
        old, new = figure_for(before, label, speaker), figure_for(after, label, speaker)
        up = after.probabilities[label] > before.probabilities[label]
        chance = f"the chance of {outcome(label, speaker, bare=False)}"
        plain = f"{'your' if speaker.personal else 'the'} score" if is_scored(speaker) else chance
        what = p_of(label, speaker) if speaker.technical else plain
        if len(after.probabilities) > 2 and after.amount < 0.5 and after.label != before.label:
            new += " (more than any other)"
    else:
        return ""
    moves = speaker.by_level("go up" if up else "go down", "rise" if up else "fall")
    return f"{what} would stay at {old}" if old == new else f"{what} would {moves} from {old} to {new}"
