"""The questions that readers are asked, and what they are told of their answers."""

from collections.abc import Iterator, Sequence

from howcome.core.case import Cell
from howcome.core.claims.base import Claim, the
from howcome.core.claims.questionnaire import Asked, MadeUp
from howcome.narration.figures import Amount, Small
from howcome.narration.messages import Message, quoted, render, say, worded
from howcome.narration.phrases import Entry, Facts, Outcome
from howcome.narration.speaker import Speaker, Wording, joined


def side_name(side: int, line: float | None, speaker: Speaker) -> str:
    """One of the model's results, as a reply to pick."""
    if line is None:
        return render(Outcome(list(speaker.card.outcomes)[side]), speaker).strip("“”")
    return render(say("questionnaires.side", more=bool(side), line=Amount(line, speaker.card.target)), speaker)


def item(claims: Sequence[Claim], speaker: Speaker, *, words: Sequence[str], ends: Sequence[str]) -> Iterator[Message]:
    asked = the(Asked, claims)
    if asked.number == 1:
        yield say("questionnaires.opening", count=Small(asked.out_of))
    asking = words[0 if speaker.young else 2 if speaker.educated else 1]
    yield say("questionnaires.item", words=asking, first=asked.number == 1)
    if asked.scale:
        yield say("questionnaires.scale", low=asked.scale[0], high=asked.scale[1], ends=list(ends))


def to_predict(claims: Sequence[Claim], speaker: Speaker, *, options: Sequence[str]) -> Iterator[Message]:
    yield from _made_up(the(MadeUp, claims))
    yield say("questionnaires.to_predict", options=list(map(quoted, options)))


def predicted(
    claims: Sequence[Claim], speaker: Speaker, *, right: bool, result: str, main: tuple[str, Cell]
) -> Iterator[Message]:
    yield say("questionnaires.right" if right else "questionnaires.not_right")
    yield say("questionnaires.would_say", result=result, reason=Facts(dict([main])))


def to_judge(
    claims: Sequence[Claim], speaker: Speaker, *, result: str | None, explanation: Wording
) -> Iterator[Message]:
    if the(Asked, claims).number == 1:
        yield say("questionnaires.two_to_judge")
    yield from _made_up(the(MadeUp, claims))
    says = [say("questionnaires.says", result=result)] if result else []
    yield say("questionnaires.to_judge", told=joined(worded([*explanation(claims, speaker), *says], speaker)))


def _made_up(case: MadeUp) -> Iterator[Message]:
    yield say("questionnaires.made_up")
    yield from (say("questionnaires.detail", entry=Entry(key, value)) for key, value in case.values.items())
