"""What advice or a tipping point is after, as a message's argument."""

from howcome.core.claims.decision import Aim, Premise
from howcome.kinds.tables.wording.curves import score_figure
from howcome.narration.figures import Amount
from howcome.narration.messages import Message, say
from howcome.narration.phrases import Outcome
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import measure


def goal_label(aim: Aim, speaker: Speaker) -> list[Premise]:
    """For `focus` and `movement`, so that they speak of the class that the aim is about."""
    label = aim.goal.column.partition(":")[2] if aim.goal else aim.label if len(speaker.card.outcomes) > 2 else None
    return [Premise(label=label, negated=False, holds=False)] if label else []


def wanted(aim: Aim, speaker: Speaker) -> Message:
    """Fits "would …": "lead to “approved”", "bring the estimate above $200,000"."""
    if not (aim.goal and isinstance(aim.goal.value, int | float)):
        is_named = aim.label and len(speaker.card.outcomes) > 2
        return say("tipping.to_class", outcome=Outcome(str(aim.label)) if is_named else None)
    label, comparison, bound = aim.goal.column.partition(":")[2] or None, str(aim.goal.comparison), aim.goal.value
    if (
        label
        and speaker.card.decides
        and speaker.card.favourable not in (None, label)
        and len(speaker.card.outcomes) == 2
    ):
        label, bound, comparison = speaker.card.favourable, 1 - bound, comparison.translate(str.maketrans("<>", "><"))
    level = score_figure(bound, label, speaker) if label or aim.assumed else Amount(bound, speaker.card.target)
    return say("tipping.to_figure", measure=measure(label, speaker), sign=comparison, level=level, assumed=aim.assumed)
