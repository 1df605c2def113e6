"""Moments, spans and lengths of time as a message's arguments, on the household's clock."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING

from howcome.core.card import value_key
from howcome.core.case import Cell
from howcome.core.periods import DAY, PARTS_OF_A_DAY, Period, minutes_of, on_day
from howcome.core.question import DATE, HOUR, TIME, WEEK, WEEKDAY, WEEKEND, Where
from howcome.narration.messages import Message, Phrase, Worded, say

if TYPE_CHECKING:
    from howcome.models.timeline import Timeline
    from howcome.narration.speaker import Speaker

NEARBY_DAYS = 300
"""A date that is further off is given with its year."""
A_MONDAY = date(2024, 1, 1)


@dataclass(frozen=True)
class Clock:
    timeline: "Timeline"
    now: datetime

    def when(self, case: str) -> "When | None":
        row = self.timeline.row(case)
        return None if row is None else When(self.timeline.time(row), self.timeline.place(row))

    def is_over(self, when: "When") -> bool:
        moment = datetime.fromisoformat(when.moment) if isinstance(when.moment, str) else when.moment
        return moment <= self.now


def _clock(speaker: "Speaker") -> Clock:
    assert speaker.clock
    return speaker.clock


def _local(moment: datetime | str, speaker: "Speaker") -> datetime:
    return (datetime.fromisoformat(moment) if isinstance(moment, str) else moment).astimezone(
        _clock(speaker).now.tzinfo
    )


def hour(moment: datetime, *, closes: bool = False) -> Message:
    """ "6:30 pm". One that the clocks showed twice says which it was."""
    offsets = moment.replace(fold=0).utcoffset(), moment.replace(fold=1).utcoffset()
    figure = f"{moment.hour % 12 or 12}{f':{moment.minute:02}' * bool(moment.minute)}"
    return say(
        "times.hour",
        figure=Worded(figure),
        pm=moment.hour >= 12,
        name={DAY // 2: "noon", 0: "midnight" * closes}.get(moment.hour * 60 + moment.minute, ""),
        fold=moment.fold if offsets[0] != offsets[1] else None,
    )


def day(date: date, speaker: "Speaker", *, on: bool = True, dated: bool = False) -> Message:
    """With `dated`, never as "yesterday"."""
    ahead = (date - _clock(speaker).now.date()).days
    year = Worded(str(date.year)) if abs(ahead) > NEARBY_DAYS else None
    return say(
        "times.day",
        ahead=None if dated else ahead,
        on=on,
        weekday=date.weekday(),
        number=Worded(date.day),
        month=_month(date),
        year=year,
    )


def _month(date: date) -> Message:
    return say("times.month_name", number=date.month)


@dataclass(frozen=True)
class Place(Phrase):
    """ " in the kitchen", with its space, or nothing."""

    place: str | None
    space: bool = True

    def words(self, speaker: "Speaker") -> Phrase | str:
        timing = speaker.card.time
        if self.place is None or not (timing and timing.place) or len(_clock(speaker).timeline.place_names) < 2:
            return ""
        column = speaker.card.all_columns.get(timing.place)
        name = column.values.get(self.place, self.place) if column else self.place
        kind = (column.name if column else timing.place).removesuffix(" id").removesuffix(" ID")
        return say(
            "times.place", space=self.space, name=name, kind=kind, is_code=any(map(str.isdigit, name)) or len(name) < 2
        )


@dataclass(frozen=True)
class When(Phrase):
    """ "at 6 am today", "on Monday 4 March"."""

    moment: datetime | str
    place: str | None = None
    at: bool = True
    """False after "for", "from" or "until"."""
    beside: datetime | str | None = None
    """A time just said. Their day is not said again."""
    with_hour: bool = True

    def words(self, speaker: "Speaker") -> Phrase:
        moment, is_daily = _local(self.moment, speaker), _clock(speaker).timeline.is_daily
        time = None if (is_daily and not minutes_of(moment)) or not self.with_hour else hour(moment)
        is_said = time and self.beside and _local(self.beside, speaker).date() == moment.date()
        date = None if is_said else day(moment.date(), speaker, on=self.at or time is not None)
        return say("times.moment", at=self.at, hour=time, day=date, place=Place(self.place))


@dataclass(frozen=True)
class During(Phrase):
    """ "yesterday", "last night (10 pm to 6 am)", "on Tuesday mornings"."""

    period: Period | str | None
    place: str | None = None
    so_far: bool = False
    """Only the part of it that has passed."""
    brief: bool = False
    """Without the dates or the hours, which have just been said."""

    def words(self, speaker: "Speaker") -> Phrase:
        zone = _clock(speaker).timeline.zone
        period = Period.read(self.period, zone) if isinstance(self.period, str) else self.period
        bounds = period and _bounded(period, speaker, brief=self.brief or self.so_far)
        parts = [_recurring(period) if period and period.recurs else None, bounds]
        said = list(filter(None, parts))
        return say("times.during", parts=said, so_far=self.so_far, place=Place(self.place, space=bool(said)))


def calendar_part(operand: str, value: Cell) -> Phrase:
    """ "on Mondays", "from 6 pm to 7 pm", "at weekends"."""
    number = int(value) if isinstance(value, int | float) else 0
    if operand == HOUR:
        return hours_of_a_day(number, 1)
    if operand in (WEEKDAY, WEEKEND):
        days = (number - 1,) if operand == WEEKDAY else (5, 6) if value else (0, 1, 2, 3, 4)
        return _recurring(Period(days=days))
    first = date.fromisoformat(str(value))
    return Days(first, days_in(operand, first))


def days_in(operand: str, first: date) -> int:
    return {DATE: 1, WEEK: 7}.get(operand) or monthrange(first.year, first.month)[1]


def hours_of_a_day(first: int, count: int) -> Phrase:
    return _recurring(Period(minutes=(60 * first, 60 * (first + count))))


@dataclass(frozen=True)
class Days(Phrase):
    first: date
    count: int

    def words(self, speaker: "Speaker") -> Phrase:
        return _days(self.first, self.count, speaker)


def time_apart(where: Where, speaker: "Speaker") -> tuple[During | None, Where]:
    """The time and the place that hold for all the alternatives, and the other conditions."""
    place = speaker.card.time and speaker.card.time.place
    shared = (
        [one for one in where[0] if one.comparison == "=" and all(one in group for group in where)] if where else []
    )
    time, at = (next((one for one in shared if one.column == name), None) for name in (TIME, place))
    if time is None:
        return None, where
    rest = tuple(tuple(one for one in group if one not in (time, at)) for group in where)
    return During(str(time.value), at and value_key(at.value)), rest if all(rest) else ()  # type: ignore[arg-type]


def _recurring(period: Period) -> Message:
    hours = [hour(on_day(A_MONDAY, minutes, None), closes=True) for minutes in dict.fromkeys(period.minutes or ())]
    part = next((name for name, minutes in PARTS_OF_A_DAY.items() if minutes == period.minutes), None)
    return say("times.recurring", days=sorted(period.days), hours=hours, part=part)


def _bounded(period: Period, speaker: "Speaker", *, brief: bool) -> Phrase | None:
    start, end = (edge and _local(edge, speaker) for edge in (period.start, period.end))
    if not (start and end):
        edge = start or end
        return say("times.open", edge=When(edge, at=False), after=bool(start)) if edge else None
    if period.is_moment or end - start <= timedelta(seconds=1):
        return When(start)
    if days := period.whole_days(_clock(speaker).timeline.zone):
        return _days(start.date(), days, speaker, brief=brief)
    minutes = round(minutes_of(start)), round(minutes_of(end)) + DAY * (end.date() - start.date()).days
    hours = [hour(start, closes=False), hour(end, closes=True)]
    if part := next((name for name, window in PARTS_OF_A_DAY.items() if window == minutes), None):
        ahead = (start.date() - _clock(speaker).now.date()).days
        return say(
            "times.part", part=part, ahead=ahead, day=day(start.date(), speaker, on=False), hours=hours, brief=brief
        )
    if minutes[1] <= DAY:
        return say("times.hours", hours=hours, day=day(start.date(), speaker))
    return say("times.between", start=When(start, at=False), end=When(end, at=False))


def _days(first: date, count: int, speaker: "Speaker", *, brief: bool = False) -> Message:
    last = first + timedelta(count - 1)
    if count == 1:
        return day(first, speaker)
    if first.day == (last + timedelta(1)).day == 1 and count <= 31:
        return say("times.month", month=_month(first), year=Worded(str(first.year)))
    if (first.month, first.day, last.month, last.day, last.year) == (1, 1, 12, 31, first.year):
        return say("times.year", year=Worded(str(first.year)))
    today = _clock(speaker).now.date()
    weeks = ((first - today).days + today.weekday() - first.weekday()) // 7
    unit = {(0, 7): "week", (5, 2): "weekend"}.get((first.weekday(), count)) if abs(weeks) < 2 else None
    ends = {end: day(date, speaker, on=False, dated=bool(unit)) for end, date in (("first", first), ("last", last))}
    return say("times.days", unit=unit, weeks=weeks, brief=brief, **ends)


@dataclass(frozen=True)
class Lasting(Phrase):
    """ "2 hours 30 minutes"."""

    seconds: float

    def words(self, speaker: "Speaker") -> Phrase:
        minutes = round(self.seconds / 60)
        if minutes >= 3 * DAY or (minutes and not minutes % DAY and _clock(speaker).timeline.is_daily):
            days, hours = divmod(round(minutes / 60), 24)
            return say("times.lasting", days=days, hours=hours, minutes=0)
        return say("times.lasting", days=0, hours=minutes // 60, minutes=minutes % 60)
