"""Two groups side by side, and the commonest reasons in one."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, the
from howcome.core.claims.table import CommonReason, Group, GroupGap
from howcome.core.question import ERROR
from howcome.kinds.tables.wording import table
from howcome.narration.figures import Points, Share
from howcome.narration.groups import called
from howcome.narration.messages import Message, say
from howcome.narration.operands import Valued
from howcome.narration.phrases import Name, Outcome, Topic, Value
from howcome.narration.speaker import Speaker

NO_GAP = 0.01
"""Between two mean chances."""


def compared(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield from table.results(claims, speaker)
    gaps = all_of(GroupGap, claims)
    said, whole = [gap for gap in gaps if gap.said], sum(gap.effect for gap in gaps)
    if said and (said[0].label is None or abs(whole) >= NO_GAP):
        sizes = [Points(gap.effect) if gap.label else Valued(ERROR, abs(gap.effect), exact=False) for gap in said]
        parts = [
            say("groups.gap_part", name=Topic(gap.feature), size=size) for gap, size in zip(said, sizes, strict=True)
        ]
        most = sum(gap.effect for gap in said) / whole > 0.5
        yield say(
            "groups.gap",
            parts=parts,
            names=[Topic(gap.feature) for gap in said],
            most=most,
            chance=bool(said[0].label),
            of=Outcome(said[0].label).getting if said[0].label and len(speaker.card.outcomes) > 2 else None,
        )


def common_reasons(claims: Sequence[Claim], speaker: Speaker, *, most: int) -> Iterator[Message]:
    group, reasons = the(Group, claims), all_of(CommonReason, claims)
    if not reasons:
        yield say("groups.no_reasons", rows=called(group))
        return
    explained = reasons[0].rows
    sample = explained if explained < group.count else None
    yield say("groups.common_reasons", rows=called(group), first=Topic(reasons[0].feature), sample=sample)
    if not speaker.young:
        for reason in reasons[:most]:
            usual = Value(reason.feature, reason.usual)
            yield say(
                "groups.common_reason", name=Name(reason.feature), share=Share(reason.count / explained), usual=usual
            )
        if rest := sum(reason.count for reason in reasons[most:]):
            yield say("groups.other_reasons", share=Share(rest / explained))
