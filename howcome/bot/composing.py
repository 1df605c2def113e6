"""Makes one Answer of the replies to a message."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from howcome.actions.reply import Reply
from howcome.core.answer import Answer, Chart
from howcome.core.claims.base import Claim, all_of
from howcome.core.claims.talk import Definition
from howcome.models.base import Model
from howcome.narration.ear import with_pauses
from howcome.narration.messages import CAVEAT, Message, worded
from howcome.narration.speaker import Speaker, joined
from howcome.narration.teaching import meanings, terms_to_teach
from howcome.narration.tracing import untraced

MOST_BUTTONS = 7


@dataclass(frozen=True)
class Part:
    reply: Reply
    speaker: Speaker
    explains: bool = False

    @cached_property
    def written(self) -> list[Message | str]:
        return list(self.reply.wording(self.reply.claims, self.speaker))


def compose(
    parts: Sequence[Part], *, id: str, kind: str, model: Model, case: str | None, asks_feedback: bool
) -> Answer:
    lead = next((part for part in parts if part.explains), parts[-1])
    claims = [claim for part in parts for claim in part.reply.claims]
    paragraphs = list(_paragraphs(parts, aloud=False))
    taught = _terms_in(paragraphs, claims, lead)
    aloud = _text(list(_paragraphs(parts, aloud=True)), taught, replace(lead.speaker, aloud=True))
    return Answer(
        id=id,
        kind=kind,
        text=_text(paragraphs, taught, lead.speaker),
        speech=with_pauses(aloud),
        style=lead.reply.style or lead.speaker.audience.style,
        level=lead.speaker.level,
        claims=(*claims, *taught),
        model=model.card.name,
        version=lead.reply.version or model.version,
        case=case,
        chart=next(filter(None, map(_chart, parts)), None),
        buttons=tuple(dict.fromkeys(parts[-1].reply.follow_ups))[:MOST_BUTTONS],
        asks_feedback=asks_feedback,
    )


def remembered(parts: Sequence[Part]) -> tuple[str, ...]:
    """What the next answer should know was said: the conversation's caveats, and all of this answer."""
    earlier = {mark for part in parts for mark in part.speaker.said if mark.startswith(CAVEAT)}
    marks = {said.mark for part in parts for said in part.written if isinstance(said, Message)}
    return tuple(sorted(earlier | marks))


def _chart(part: Part) -> Chart | None:
    if part.reply.chart or not (part.reply.claims and part.reply.charted):
        return part.reply.chart
    from howcome.narration.charts import chart_of

    with untraced():
        return chart_of(part.reply.claims, part.speaker)


def _paragraphs(parts: Sequence[Part], *, aloud: bool) -> Iterator[list[str]]:
    """Two replies to one message may open alike. What an earlier one has said is not said again."""
    said: set[str] = set()
    for part in parts:
        speaker = replace(part.speaker, aloud=aloud)
        messages = part.reply.wording(part.reply.claims, speaker) if aloud else part.written
        fresh = (m for m in messages if isinstance(m, str) or not (m.once and speaker.has_said(m)))
        if sentences := [words for words in worded(fresh, speaker) if words not in said]:
            said.update(sentences)
            yield sentences


def _terms_in(paragraphs: list[list[str]], claims: Sequence[Claim], lead: Part) -> list[Definition]:
    if not lead.explains or lead.speaker.technical or all_of(Definition, claims):
        return []
    return terms_to_teach(" ".join(words for sentences in paragraphs for words in sentences), lead.speaker, claims)


def _text(paragraphs: list[list[str]], taught: Sequence[Definition], speaker: Speaker) -> str:
    """Definitions come last, where they can't part a sentence from the one that it refers to."""
    text = "\n\n".join(filter(None, map(joined, [*paragraphs, worded(meanings(taught), speaker)])))
    return text.replace("\n\n ", "\n\n")
