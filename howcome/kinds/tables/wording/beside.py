"""The sentence that goes beside an answer."""

from collections.abc import Iterator, Sequence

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


def after_the_figure(answer: Wording, aside: Wording, claims: Sequence[Claim], speaker: Speaker) -> list[Message | str]:
    said = list(answer(claims, speaker))
    place = next((at + 1 for at, one in enumerate(said) if not (isinstance(one, Message) and one.once)), len(said))
    return [*said[:place], *aside(claims, speaker), *said[place:]]


def others(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    claim = the(Beside, claims)
    if claim.measure.rows and not speaker.young and (told := reading(claim.measure, speaker)).figure:
        wider = GroupCalled(claim.where, claim.measure.rows) if claim.where else None
        yield say("beside.others", wider=wider, count=claim.measure.rows, figure=told.figure)


def holders(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    claim = the(Holders, claims)
    ids = list(map(speaker.called, claim.cases)) if claim.count == len(claim.cases) else None
    yield say("beside.holders", ids=ids, count=claim.count)


def other_mistake(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    if isinstance(counted := the(Beside, claims).measure, Counted) and not speaker.young:
        yield say("beside.other_mistake", count=counted.count, rows=RowsCalled(counted.conditions, counted.count))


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
