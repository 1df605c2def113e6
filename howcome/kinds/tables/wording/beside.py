"""The sentence that goes beside an answer."""

from collections.abc import Callable, Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, the
from howcome.core.claims.table import Counted, Row
from howcome.kinds.tables.claims.beside import Beside, Holders
from howcome.kinds.tables.claims.varying import Gap, Side
from howcome.narration.breakdown import reading
from howcome.narration.figures import Estimate
from howcome.narration.groups import GroupCalled, RowsCalled
from howcome.narration.messages import Message, say
from howcome.narration.phrases import Facts, Target
from howcome.narration.speaker import Speaker, Wording

Aside = Callable[[Message, Sequence[Claim], Speaker], Message]


def with_an_aside(answer: Wording, aside: Aside, claims: Sequence[Claim], speaker: Speaker) -> list[Message | str]:
    """It goes with the first sentence that is no caveat."""
    said = list(answer(claims, speaker))
    place, first = next((at, one) for at, one in enumerate(said) if isinstance(one, Message) and not one.once)
    return [*said[:place], aside(first, claims, speaker), *said[place + 1 :]]


def others(answer: Message, claims: Sequence[Claim], speaker: Speaker) -> Message:
    claim = the(Beside, claims)
    if speaker.young or not (claim.measure.rows and (figure := reading(claim.measure, speaker).figure)):
        return answer
    wider = GroupCalled(claim.where, claim.measure.rows) if claim.where else None
    return say("beside.others", answer=answer, wider=wider, count=claim.measure.rows, figure=figure)


def holders(answer: Message, claims: Sequence[Claim], speaker: Speaker) -> Message:
    claim = the(Holders, claims)
    ids = list(map(speaker.called, claim.cases)) if claim.count == len(claim.cases) else None
    return say("beside.holders", answer=answer, ids=ids, count=claim.count)


def other_mistake(answer: Message, claims: Sequence[Claim], speaker: Speaker) -> Message:
    if speaker.young or not isinstance(counted := the(Beside, claims).measure, Counted):
        return answer
    rows = RowsCalled(counted.conditions, counted.count)
    return say("beside.other_mistake", answer=answer, count=counted.count, rows=rows)


def so_already(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield say("beside.so_already", facts=Facts(the(Row, claims).values))


def which_is_higher(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    """Said first, since the question may have had two estimates the wrong way round."""
    sides, gap = all_of(Side, claims), the(Gap, claims)
    if speaker.card.outcomes or speaker.young or speaker.clock or len({side.case for side in sides} - {None}) != 2:
        return
    if len(sides) == 2 and len({Estimate(side.amount).rounded(speaker) for side in sides}) == 2:
        first, second = (speaker.who(side.case) for side in sides)
        yield say("beside.which_is_higher", target=Target(), first=first, second=second, higher=gap.size > 0)
