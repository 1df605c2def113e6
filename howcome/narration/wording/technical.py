"""Why a case got its result, for a specialist."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, the
from howcome.core.claims.decision import Remainder
from howcome.narration.details import name_of, reason_detail
from howcome.narration.numbers import beside, signed, small, to_figures, written
from howcome.narration.reasons import Story
from howcome.narration.results import line_for, p_of
from howcome.narration.speaker import Speaker, listed

NO_EFFECT = "No column moves the prediction from the average."


def probability(story: Story, speaker: Speaker) -> str:
    prediction, baseline = story.prediction, story.baseline
    label = str(prediction.label)
    if not speaker.gives_probabilities:
        return f"It gives no probabilities, so what is shared out is the class itself (average {baseline.amount:.2f})."
    if baseline.against:
        gap = f"{p_of(label, speaker)} − {p_of(baseline.against, speaker)}"
        lead = prediction.amount - prediction.probabilities[baseline.against]
        return f"{gap} = {lead:.2f}, against an average of {baseline.amount:.2f}."
    line = line_for(label, speaker)
    threshold = f"a threshold of {line:.2f} and " if line else ""
    figure = beside(prediction.amount, line or 2, scale=1)
    return f"{p_of(label, speaker)} = {figure}, against {threshold}an average prediction of {baseline.amount:.2f}."


def contributions(claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[str]:
    chance, rest = story.prediction.label is not None, the(Remainder, claims)
    said = [reason for reason in story.reasons if reason.said]
    if not said:
        yield NO_EFFECT
        return
    terms = ", ".join(f"{reason_detail(r, speaker)} ({signed(r.effect, probability=chance)})" for r in said)
    if rest.count:
        others = "the other one is" if rest.count == 1 else f"the other {small(rest.count)} sum to"
        terms += f"; {others} {signed(rest.effect, probability=chance)}"
    yield f"Shapley contributions: {terms}."
    if len(story.main) > 1:
        yield f"Those of {listed(name_of(reason.feature, speaker) for reason in story.main)} are about equal."
    error = max(reason.standard_error for reason in story.reasons)
    yield f"The largest standard error is {written(to_figures(error, 2))}." if error > 1e-9 else "They are exact."
