"""A figure day by day, hour by hour or room by room."""

from collections.abc import Iterator, Sequence
from itertools import count
from statistics import fmean

from howcome.core.answer import Bar, Chart
from howcome.core.case import Cell
from howcome.core.claims.base import Claim, the
from howcome.core.question import HOUR, Where
from howcome.kinds.tables.claims.times import Pattern, Span
from howcome.kinds.tables.wording.time_amounts import Totalled, called
from howcome.kinds.tables.wording.time_runs import held, state_in
from howcome.kinds.tables.wording.time_spans import during, since
from howcome.narration.charts import MOST_BARS, bar_chart
from howcome.narration.figures import Share
from howcome.narration.groups import RowsCalled
from howcome.narration.messages import Message, Phrase, capitalised, render, say
from howcome.narration.operands import Called, Valued
from howcome.narration.phrases import Outcome
from howcome.narration.speaker import Speaker
from howcome.narration.times import Lasting, Place, calendar_part, hours_of_a_day

MOST_LISTED = 7
MOST_TIED = 3
HOURS = 24
MOSTLY = 0.5


def pattern(claims: Sequence[Claim], speaker: Speaker, *, among: Where, lowest: bool) -> Iterator[Message]:
    span, found = the(Span, claims), the(Pattern, claims)
    sizes = dict(found.parts)
    whole = {part: size for part, size in sizes.items() if part not in found.incomplete}
    high, low = max(sizes.values()), min(whole.values())
    tops, bottoms = (
        _parts(found, [part for part, size in some.items() if size == end])
        for some, end in ((sizes, high), (whole, low))
    )
    if usual := [hour for hour, share in found.parts if found.by == HOUR and found.conditions and share >= MOSTLY]:
        hours = _some(_parts(found, usual))
        yield say("times.usual_hours", during=during(span), hours=hours, **_subject(found, speaker))
        return
    yield say(
        "times.pattern",
        lowest=lowest,
        during=during(span),
        since=since(span),
        among=RowsCalled(among) if among else None,
        together=span.is_of_several and found.by.startswith("@") and found.measure != "mean",
        level=min(sizes.values()) == high,
        alone=len(sizes) == 1,
        high=_figure(found, high),
        low=_figure(found, low) if low < high and (low or lowest or len(bottoms) <= MOST_TIED) else None,
        tops=_some(tops),
        bottoms=_some(bottoms),
        **_subject(found, speaker),
    )
    if 2 < len(sizes) <= MOST_LISTED and not speaker.aloud:
        for part, size in found.parts:
            yield say("times.pattern_line", part=_part(found, part), figure=_figure(found, size))
    if found.measure in ("time", "total") and found.by.startswith("@") and len(whole) > 2:
        yield say("times.pattern_mean", figure=_figure(found, fmean(whole.values())), unit=Called(found.by))
    if found.incomplete and not speaker.aloud:
        yield say("times.pattern_short", parts=_some([_part(found, part) for part in found.incomplete]))


def chart(found: Pattern, speaker: Speaker) -> Chart | None:
    bars = [
        Bar(capitalised(render(_part(found, part), speaker).strip()), size, render(_size(found, size), speaker))
        for part, size in found.parts[-MOST_BARS:]
    ]
    title = say("times.pattern_title", by=Called(found.by), **_subject(found, speaker))
    return bar_chart(capitalised(render(title, speaker)), bars) if len(bars) > 1 else None


def _subject(found: Pattern, speaker: Speaker) -> dict[str, object]:
    where = found.conditions
    label = state_in(where) if speaker.card.subject.decided else None
    holds = held(where, speaker) if where else None
    return {"state": label and Outcome(label), "held": holds, "name": called(found.feature, speaker)}


def _parts(found: Pattern, values: list[Cell]) -> list[Phrase]:
    """Hours that follow one another are told as one, also over midnight."""
    if found.by != HOUR or len(values) == HOURS:
        return [_part(found, value) for value in values]
    hours = {int(str(value)) for value in values}
    starts = sorted(hour for hour in hours if (hour - 1) % HOURS not in hours)
    return [hours_of_a_day(hour, next(n for n in count(1) if (hour + n) % HOURS not in hours)) for hour in starts]


def _some(parts: list[Phrase]) -> Message:
    return say("times.some_parts", parts=parts[:MOST_TIED], more=len(parts[MOST_TIED:]))


def _part(found: Pattern, value: Cell) -> Phrase:
    return calendar_part(found.by, value) if found.by.startswith("@") else Place(str(value), space=False)


def _size(found: Pattern, size: float) -> Phrase:
    if found.conditions:
        return Lasting(size) if found.measure == "time" else Share(size)
    return Totalled(found.feature, size) if found.measure == "total" else Valued(found.feature, size, exact=False)


def _figure(found: Pattern, size: float) -> Message:
    return say("times.pattern_figure", size=_size(found, size), measure=found.measure, is_nil=not size)
