"""A chart over time."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import takewhile
from math import ceil

from cachetools import cached

from howcome.core.answer import Chart, Tick
from howcome.core.periods import DAY, on_day
from howcome.core.question import SCORE, Where
from howcome.kinds.tables.claims.times import Series, Span
from howcome.narration.groups import RowsCalled
from howcome.narration.line_charts import line_chart
from howcome.narration.messages import capitalised, render, say
from howcome.narration.numbers import percent
from howcome.narration.operands import Called, Valued
from howcome.narration.speaker import Speaker
from howcome.narration.times import During, Place, hour

MOST_TICKS = 6
MOST_SHADED = 200
STEPS = (5, 15, 30, 60, 120, 180, 360, 720, DAY)
"""In minutes."""


def chart_over_time(
    lines: Sequence[Series], span: Span, shaded: Sequence[tuple[float, float]], where: Where, speaker: Speaker
) -> Chart | None:
    """`shaded` are the times at which `where` holds."""
    times, name = [datetime.fromisoformat(time) for time, _ in lines[0].points], lines[0].feature
    if len(times) < 2 or speaker.clock is None or all(y is None for line in lines for _, y in line.points):
        return None
    xs, called = [time.timestamp() for time in times], render(Called(name), speaker)
    zone, is_a_chance = speaker.clock.now.tzinfo, name.startswith(SCORE) and bool(speaker.card.outcomes)

    def told(y: float) -> str:
        return render(Valued(name, y, exact=False), speaker)

    plain = {x: f"{time:%a} {time.day} {time:%b} {time:%H:%M}" for x, time in zip(xs, times, strict=True)}
    return line_chart(
        capitalised(render(say("times.title", name=Called(name), during=During(span.period, span.place)), speaker)),
        xs,
        {render(Place(line.place), speaker).strip() or called: [y for _, y in line.points] for line in lines},
        across="",
        x_words=plain.__getitem__,
        y_words=cached({}, key=lambda y: percent(y) if is_a_chance else y)(told),
        x_ticks=list(_ticks(times[0].astimezone(zone), times[-1].astimezone(zone), speaker)),
        reach=(0, 1) if is_a_chance else (),
        spans=[(max(start, xs[0]), min(end, xs[-1])) for start, end in shaded] if len(shaded) <= MOST_SHADED else (),
        spans_mean=render(RowsCalled(where), speaker) if where else "",
    )


def _ticks(first: datetime, last: datetime, speaker: Speaker) -> Iterator[Tick]:
    """At round times of the clock."""
    minutes = (last - first) / timedelta(minutes=1) / MOST_TICKS
    step = next((step for step in STEPS if step >= minutes), DAY * ceil(minutes / DAY))
    moments = (on_day(first.date(), step * count, first.tzinfo) for count in range(DAY // STEPS[0] + MOST_TICKS + 2))
    for moment in [one for one in takewhile(last.__ge__, moments) if one >= first] or [first, last]:
        is_a_day = not (moment.hour or moment.minute)
        yield Tick(moment.timestamp(), f"{moment.day} {moment:%b}" if is_a_day else render(hour(moment), speaker))
