"""Takes words for a time apart: each phrase gives some days, a part of the day or a time on the clock."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta, tzinfo
from typing import Any

from dateutil import parser
from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from howcome.core.periods import DAY, PARTS_OF_A_DAY, Period, minutes_of, on_day
from howcome.language.times.spelling import MONTHS, WEEKDAYS
from howcome.language.times.words import home_data, home_words

WINDOWS = PARTS_OF_A_DAY | {name: (int(60 * a), int(60 * b)) for name, (a, b) in home_data()["windows"].items()}
FEASTS = {"christmas eve": (12, 24), "christmas": (12, 25), "boxing": (12, 26), "new year eve": (12, 31)}
FEASTS |= {"new year": (1, 1), "halloween": (10, 31), "valentine": (2, 14)}
FROM_EASTER = {"good friday": -2, "easter monday": 1, "easter sunday": 0, "easter": 0, "pancake": -47}
STILL_UP = 4 * 60
"""In minutes: until then, "tonight" and "this evening" are those of the day that has just ended."""
PARTS_OF_A_MONTH = {"early": slice(10), "mid": slice(10, 20), "late": slice(20, None), "1th week": slice(7)}
PARTS_OF_A_MONTH |= {f"{week}th week": slice(7 * week - 7, 7 * week) for week in (2, 3, 4)}
PARTS_OF_A_MONTH |= {"start": slice(7), "beginning": slice(7), "end": slice(-7, None), "last week": slice(-7, None)}
STEPS = {"last": -1, "this": 0, "next": 1}
SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}
WEEKEND, WORKDAYS = (5, 6), (0, 1, 2, 3, 4)
FILLERS = home_words("around a time")
WEEKDAY, MONTH, PART = ("(" + "|".join(names) + ")" for names in (WEEKDAYS, MONTHS, PARTS_OF_A_DAY))
UNIT = r"(minute|hour|day|night|week|month|year)s?"
SOON = 30
"""A date with no year that is fewer days ahead than this is not last year's."""
LEAP_YEAR = 2024
COUNT = r"(\d{1,4}|an?)"


class UnreadTime(ValueError):
    """The words name no time that is known here."""


@dataclass(frozen=True)
class Standpoint:
    """What the words are reckoned from."""

    now: datetime
    """In the household's zone."""
    last: Period | None = None
    """The time last spoken of."""
    reading: datetime | None = None
    """The moment in view, which may be one that was picked from `last`."""
    goes_on: bool = False
    """The words only alter `last`, as in "and at 7?" or "than yesterday"."""
    keeps_the_day: bool = False
    """Hours with no day are on that of `last`, though the question is a new one."""

    @property
    def zone(self) -> tzinfo:
        assert self.now.tzinfo
        return self.now.tzinfo

    @property
    def then(self) -> datetime:
        """Where the time last spoken of starts."""
        return ((self.last and self.last.start) or self.reading or self.now).astimezone(self.zone)

    @property
    def has_days(self) -> bool:
        """Whether the time last spoken of is more than one day, with no moment picked from it."""
        last = None if self.reading else self.last
        return last is not None and (last.recurs or (last.length or timedelta()) > timedelta(hours=25))

    @property
    def day(self) -> date:
        """The one last spoken of."""
        is_picked = self.last is None or not (self.last.length is not None and self.last.length < timedelta(hours=26))
        return (self.reading.astimezone(self.zone) if self.reading and is_picked else self.then).date()


@dataclass
class Parts:
    at: Standpoint
    ahead: bool = False
    """A day or a time that comes round again is the next one."""
    dates: list[date] = field(default_factory=list)
    """Two where the day and the month can be read either way."""
    period: Period | None = None
    window: tuple[int, int] | None = None
    clock: tuple[float, ...] = ()
    """In minutes. Two where am or pm is not said."""
    weekdays: tuple[int, ...] = ()
    recurs: bool = False
    is_same: bool = False
    """The hours are those last spoken of."""
    is_formal: bool = False
    """Beside a date from the calendar, 10:00 is by the 24-hour clock."""

    @property
    def today(self) -> date:
        return self.at.now.date()

    def set_days(self, first: date, count: int) -> None:
        self.period = Period.of_days(first, count, self.at.zone)


Rule = Callable[..., None]
RULES: list[tuple[re.Pattern[str], Rule]] = []


def parts_of(text: str, at: Standpoint, *, ahead: bool) -> Parts:
    parts = Parts(at, ahead)
    for pattern, apply in RULES:
        while found := pattern.search(text):
            apply(parts, *found.groups())
            text = " ".join(f"{text[: found.start()]} {text[found.end() :]}".split())
    if not FILLERS.issuperset(text.split()):
        raise UnreadTime
    return parts


def rule(pattern: str) -> Callable[[Rule], Rule]:
    """Rules are tried in the order of this file, and each takes its words away."""

    def register(apply: Rule) -> Rule:
        RULES.append((re.compile(rf"(?<![\w:/-])(?:{pattern})(?![\w:/-])"), apply))
        return apply

    return register


def _shift(count: str | None, unit: str, sign: int) -> Any:
    number = sign * (int(count) if count and count.isdigit() else 1)
    return relativedelta(**{"days" if unit == "night" else f"{unit}s": number})


def _moved(moment: datetime, count: str | None, unit: str, sign: int) -> datetime:
    """Hours pass as they do, and days go by the clock."""
    passing = Period.at(moment).start if unit in ("minute", "hour") else moment
    return (passing + _shift(count, unit, sign)).astimezone(moment.tzinfo)


def _nearest(parts: Parts, **calendar: int) -> date:
    """The last such date, or the next. February has no 31st to fall back on."""
    steps = (relativedelta(**{"years" if "month" in calendar else "months": n}) for n in range(9))
    for step in steps:
        with suppress(ValueError):
            day = (parts.today + (step if parts.ahead else -step)).replace(**calendar)
            if (day >= parts.today) if parts.ahead else (day <= parts.today):
                return day
    raise UnreadTime


@rule(r"upcoming")
def _upcoming(parts: Parts) -> None:
    parts.ahead = True


@rule(r"usually")
def _usually(parts: Parts) -> None:
    parts.recurs = True


@rule(r"thatspan")
def _that_span(parts: Parts) -> None:
    parts.period = parts.at.last or Period.at(parts.at.then)


@rule(r"(?:(?:the )?(?:day|night)|when) (?:that |when )?the clocks (?:went|go|changed?)(?: (forward|back))?")
def _clock_change(parts: Parts, way: str | None) -> None:
    days = (parts.today + timedelta(n if parts.ahead else -n) for n in range(366))
    hours = ((day, Period.of_days(day, 1, parts.at.zone).length or timedelta()) for day in days)
    ways = ((day, "back" if length > timedelta(1) else "forward") for day, length in hours if length != timedelta(1))
    parts.dates = [day for day, its_way in ways if way in (None, its_way)][:1]
    if not parts.dates:
        raise UnreadTime


@rule(rf"({'|'.join(FROM_EASTER)})(?: day)?")
def _from_easter(parts: Parts, name: str) -> None:
    days = [easter(parts.today.year + step) + timedelta(FROM_EASTER[name]) for step in (-1, 0, 1)]
    past = [day for day in days if day <= parts.today]
    parts.dates = [days[len(past)] if parts.ahead else past[-1]]


@rule(r"(?:last|past|previous) (\d{1,3}) full(day|week)s")
def _whole_days(parts: Parts, count: str, unit: str) -> None:
    days = int(count) * (7 if unit == "week" else 1)
    parts.set_days(parts.today - timedelta(days + parts.today.weekday() * (unit == "week")), days)


@rule(r"(?:that|the same) (weekend|week|month|year)")
def _that_unit(parts: Parts, unit: str) -> None:
    last, days = parts.at.last, parts.at.last.whole_days(parts.at.zone) if parts.at.last else 0
    if unit == "week" and last and (days == 7 or last.length == timedelta(7)):
        parts.period = last
    else:
        then = Parts(Standpoint(on_day(parts.at.day, 0, parts.at.zone)), ahead=True)
        _calendar(then, "this", unit)
        parts.period = then.period


@rule(rf"thatweek {WEEKDAY}")
def _weekday_nearby(parts: Parts, name: str) -> None:
    """After a day, "the Sunday" is the nearest to it."""
    if parts.at.last is None or parts.at.has_days:
        return _weekday(parts, None, name)
    day = parts.at.day + timedelta((WEEKDAYS.index(name) - parts.at.day.weekday() + 3) % 7 - 3)
    parts.dates = [day - timedelta(7 * (parts.at.day <= parts.today < day and not parts.ahead))]
    return None


@rule(r"(?:this|(?:the )?(same)) (?:time|hour)(?: of (?:the )?(?:day|night))?|(?:this|so) (?:early|late)(?! \w)")
def _same_time(parts: Parts, same: str | None) -> None:
    parts.is_same = bool(same and parts.at.goes_on)
    parts.clock, parts.recurs = (minutes_of(parts.at.then if parts.is_same else parts.at.now),), True


@rule(r"(\d{4}-\d\d?-\d\d?|\d\d?[/.-]\d\d?[/.-]\d{2,4})")
def _date_in_figures(parts: Parts, text: str) -> None:
    ways = (False,) if re.match(r"\d{4}", text) else (True, False)
    parts.dates, parts.is_formal = list({parser.parse(text, dayfirst=way).date() for way in ways}), True


@rule(r"(\d\d?/\d\d?)")
def _date_with_no_year(parts: Parts, text: str) -> None:
    _date_in_figures(parts, f"{text}/{LEAP_YEAR}")
    parts.dates = [_nearest(parts, month=day.month, day=day.day) for day in parts.dates]


@rule(rf"(?:(?:{WEEKDAY[1:]} (?:the )?)?(\d\d?)(?:th)? (?:of )?{MONTH}(?: (\d{{4}}))?")
def _day_and_month(parts: Parts, day: str, month: str, year: str | None) -> None:
    calendar = {"month": MONTHS.index(month) + 1, "day": int(day)}
    coming = _nearest(replace(parts, ahead=True), **calendar)
    is_soon = (coming - parts.today).days < SOON
    parts.dates = [date(int(year), **calendar) if year else coming if is_soon else _nearest(parts, **calendar)]
    parts.is_formal = True


@rule(rf"(?:(?:{WEEKDAY[1:]} )?{MONTH} (?:the )?(\d\d?)(?:th)?(?! [ap]m)(?: (\d{{4}}))?")
def _month_and_day(parts: Parts, month: str, day: str, year: str | None) -> None:
    _day_and_month(parts, day, month, year)


@rule(r"(\d\d?)th (?:of )?(last|this|next) month")
def _day_of_a_month(parts: Parts, day: str, which: str) -> None:
    parts.dates = [(parts.today + relativedelta(months=STEPS[which])).replace(day=int(day))]


@rule(rf"(?:(?:{WEEKDAY[1:]} (?:the )?)?(\d\d?)th(?! week)")
def _day_of_the_month(parts: Parts, day: str) -> None:
    """After a day in view, that of its month, unless there is none or it is far ahead."""
    last = _nearest(parts, day=int(day))
    if not parts.at.goes_on:
        parts.dates = [last]
        return
    then = parts.at.then.date()
    own = then + relativedelta(day=int(day))
    parts.dates = [own if own.day == int(day) and own <= max(then, parts.today) + timedelta(7) else last]


@rule(rf"({'|'.join(PARTS_OF_A_MONTH)}) (?:of |in )?(?:{MONTH}|(?:the|(last|this)) month)")
def _part_of_a_month(parts: Parts, part: str, month: str | None, which: str | None) -> None:
    if month:
        _month(parts, None, month, None)
    else:
        _calendar(parts, which, "month")
    assert parts.period and parts.period.start
    days = range(parts.period.whole_days(parts.at.zone))[PARTS_OF_A_MONTH[part]]
    parts.set_days(parts.period.start.date() + timedelta(days[0]), len(days))


@rule(r"^(?:the )?([1-4]th week)$")
def _week_of_that_month(parts: Parts, week: str) -> None:
    _part_of_a_month(parts, week, MONTHS[parts.at.then.month - 1], None)


@rule(r"(?:in|during|for|of) (20\d\d)$")
def _year(parts: Parts, year: str) -> None:
    first = date(int(year), 1, 1)
    parts.set_days(first, (first.replace(year=first.year + 1) - first).days)


@rule(rf"(?:(last) |this )?{MONTH}(?: (\d{{4}}|last year))?")
def _month(parts: Parts, which: str | None, month: str, year: str | None) -> None:
    """ "Last May" is neither this month nor the one in view."""
    number = MONTHS.index(month) + 1
    is_now = number == parts.today.month
    first = parts.today.replace(day=1) if is_now else _nearest(parts, month=number, day=1)
    coming = first + relativedelta(years=1)
    if parts.at.goes_on and parts.at.then > parts.at.now and coming - parts.today < parts.today - first and not which:
        first = coming
    is_in_view = parts.at.goes_on and parts.at.has_days and parts.at.then.date() == first
    year = str(parts.today.year - 1) if year == "last year" else year
    first = first.replace(year=int(year) if year else first.year - bool(which and (is_now or is_in_view)))
    parts.set_days(first, (first + relativedelta(months=1) - first).days)


@rule(rf"({'|'.join(FEASTS)})s?(?: day)?")
def _feast(parts: Parts, name: str) -> None:
    parts.dates = [_nearest(parts, month=FEASTS[name][0], day=FEASTS[name][1])]


@rule(r"day (before yesterday|after tomorrow)|(night) before last")
def _two_days_off(parts: Parts, way: str | None, night: str | None) -> None:
    parts.dates = [parts.today + timedelta(2 if way == "after tomorrow" else -2)]
    parts.window = WINDOWS[night] if night else parts.window


@rule(r"^(?:the )?rest(?: of (?:it|that))?$")
def _rest_of_it(parts: Parts) -> None:
    last, now = parts.at.last, parts.at.now
    is_under_way = last and last.start and last.end and last.start <= now < last.end
    parts.period = Period(now, last.end if last and is_under_way else on_day(parts.today, DAY, parts.at.zone))


@rule(rf"rest of (?:the |this )?(day|today|tonight|week|month|{PART[1:-1]})|^later(?: on)?(?: today| tonight)?$")
def _what_is_left(parts: Parts, name: str | None) -> None:
    end = on_day(parts.today, PARTS_OF_A_DAY.get(name or "", (0, DAY))[1], parts.at.zone)
    if name in ("week", "month"):
        _calendar(parts, "this", name)
    parts.period = Period(parts.at.now, parts.period.end if parts.period else end)


@rule(rf"(\d\d?) {WEEKDAY}s ago")
def _weekdays_ago(parts: Parts, count: str, name: str) -> None:
    _weekday(parts, "last", name)
    parts.dates = [parts.dates[0] - timedelta(weeks=int(count) - 1)]


@rule(r"(?:last|past) (\d\d?) nights")
def _last_nights(parts: Parts, count: str) -> None:
    parts.period = Period(on_day(parts.today - timedelta(int(count)), DAY // 2, parts.at.zone), parts.at.now)
    parts.window, parts.recurs = WINDOWS["night"], True


@rule(rf"(weekend|week|month|year|{WEEKDAY[1:-1]}) (before last|after next)")
def _two_off(parts: Parts, name: str, way: str) -> None:
    which, sign = ("last", -1) if way == "before last" else ("next", 1)
    if name in WEEKDAYS:
        _weekday(parts, which, name)
        parts.dates = [parts.dates[0] + timedelta(7 * sign)]
    else:
        _calendar(parts, which, name)
        assert parts.period
        parts.period = parts.period.moved(_shift(None, name.removesuffix("end"), sign), parts.at.zone)


@rule(rf"(?:(last|this) )?({'|'.join(SEASONS)})")
def _season(parts: Parts, which: str | None, name: str) -> None:
    """Three whole months. Only clocks that change tell which half of the world the home is in."""
    january, july = (on_day(date(parts.today.year, month, 15), 0, parts.at.zone).utcoffset() for month in (1, 7))
    if january == july or january is None or july is None:
        raise UnreadTime
    first = _nearest(replace(parts, ahead=False), month=(SEASONS[name] + 6 * (january > july) - 1) % 12 + 1, day=1)
    if which == "last" and parts.today < first + relativedelta(months=3):
        first -= relativedelta(years=1)
    parts.set_days(first, (first + relativedelta(months=3) - first).days)


@rule(rf"(?:(last|past|previous)|next|coming) (\d{{1,4}}) {UNIT}")
@rule(r"(?:(past|the last|last(?= hour))|the next(?! day)|next(?= hour)) ()(hour|day|week|month|year)")
def _up_to_now(parts: Parts, back: str | None, count: str, unit: str) -> None:
    now = parts.at.now
    other = _moved(now, count, unit, -1 if back else 1)
    parts.period = Period(other, now) if back else Period(now, other)


@rule(rf"{COUNT} {UNIT} (ago|back|from now)(?: today)?")
def _from_now(parts: Parts, count: str, unit: str, way: str = "from now") -> None:
    moment = _moved(parts.at.now, count, unit, 1 if way == "from now" else -1)
    if unit in ("minute", "hour"):
        parts.period = Period.at(moment)
    else:
        parts.dates, parts.window = [moment.date()], WINDOWS[unit] if unit == "night" else parts.window


rule(rf"in {COUNT} {UNIT}")(_from_now)


@rule(rf"(?:{COUNT} )?(minute|hour|day|week|month|year)s? (before|earlier|prior|later|after)(?: that| then)?")
def _from_then(parts: Parts, count: str | None, unit: str, way: str) -> None:
    at, sign = parts.at, 1 if way in ("later", "after", "next", "following") else -1
    if unit in ("minute", "hour"):
        parts.period = Period.at(_moved((at.reading or at.then).astimezone(at.zone), count, unit, sign))
    else:
        is_whole = at.last is None or (at.last.is_moment and not (at.goes_on or parts.clock))
        last = at.last if at.last and not is_whole else Period.of_days(at.day, 1, at.zone)
        parts.period = last.moved(_shift(count, unit, sign), at.zone)


@rule(r"(previous|following|next(?= day)) (hour|day|week|month|year)")
def _unit_beside(parts: Parts, way: str, unit: str) -> None:
    _from_then(parts, None, unit, way)


@rule(rf"({WEEKDAY[1:-1]}|weekend|{PART[1:-1]}) (before|after)(?: that| then)?$")
def _name_beside(parts: Parts, name: str, way: str) -> None:
    """ "The night before" a night is a day back, and before a day it is the night that leads to it."""
    then, sign = parts.at.then, -1 if way in ("before", "previous") else 1
    if name in WEEKDAYS:
        parts.dates = [then.date() + timedelta(sign * ((sign * (WEEKDAYS.index(name) - then.weekday())) % 7 or 7))]
    elif name == "weekend":
        parts.set_days(then.date() + timedelta(5 - then.weekday() + 7 * min(sign, then.weekday() > 4)), 2)
    elif parts.at.goes_on and parts.at.last and _is_part_of(WINDOWS[name], parts.at.last, then):
        parts.period = parts.at.last.moved(timedelta(sign), parts.at.zone)
    else:
        is_past_midnight = name == "night" and 0 < minutes_of(then) < WINDOWS[name][1] - DAY
        parts.dates, parts.window = [then.date() + timedelta(sign - is_past_midnight)], WINDOWS[name]


def _is_part_of(window: tuple[int, int], span: Period, start: datetime) -> bool:
    minutes = (span.length or timedelta()) / timedelta(minutes=1)
    return 0 < minutes <= window[1] - window[0] - (minutes_of(start) - window[0]) % DAY


@rule(rf"(previous|following) ({WEEKDAY[1:-1]}|weekend|{PART[1:-1]})")
def _beside_name(parts: Parts, way: str, name: str) -> None:
    _name_beside(parts, name, way)


@rule(r"(?:(before|prior to|earlier than)|after) (?:that|then)$|^(before)$")
def _beyond(parts: Parts, *back: str | None) -> None:
    at = parts.at
    edge = at.reading or at.then
    is_past_it = at.last and at.last.end and at.last.length and not at.reading
    after = at.last.end if at.last and is_past_it else edge + timedelta(seconds=1)
    day = Period.of_days(at.day, 1, at.zone)
    # Before a part of a day is the rest of that day.
    is_a_part = at.goes_on and is_past_it and day.start and day.end and after and day.start < edge and after <= day.end
    first, last = (day.start, day.end if after != day.end else None) if is_a_part else (None, None)
    parts.period = Period(first, edge) if any(back) else Period(after, last)


@rule(r"time (?:(before)|after)(?: that)?$|^(?:the )?(previous|last)$")
def _the_one_beside(parts: Parts, *back: str | None) -> None:
    """Beside a span, that is another like it. Beside an event, it is whenever the nearest was."""
    last, way = parts.at.last, "before" if any(back) else "after"
    if (parts.at.reading or not (last and last.length)) and back[1] != "last":
        return _beyond(parts, *back)
    days = round(last.length / timedelta(1)) if last and last.length else 0
    unit = "year" if days >= 365 else "month" if 28 <= days <= 31 else "day"
    is_of_a_week = days == 2 and parts.at.then.weekday() == WEEKEND[0]
    return _from_then(parts, str(7 if is_of_a_week else max(days, 1)) if unit == "day" else None, unit, way)


@rule(r"that (?:time|hour)(?: of (?:the )?(?:day|night))?")
def _that_time(parts: Parts) -> None:
    then = (parts.at.reading or parts.at.then).astimezone(parts.at.zone)
    parts.clock, parts.at = (minutes_of(then),), replace(parts.at, goes_on=True)


@rule(r"then|that (?:point|moment)")
def _then(parts: Parts) -> None:
    parts.period = Period.at(parts.at.reading) if parts.at.reading else parts.at.last or Period.at(parts.at.now)


@rule(rf"(?:later |earlier )?(?:that|the same) (?:day|{PART})")
def _that_day(parts: Parts, name: str | None) -> None:
    if parts.at.has_days:
        raise UnreadTime
    is_past_midnight = name == "night" and 0 < minutes_of(parts.at.then) < WINDOWS[name][1] - DAY
    parts.dates, parts.window = [parts.at.day - timedelta(is_past_midnight)], WINDOWS[name] if name else None


@rule(r"(?:(?:a|an|every|other|most|typical|normal) (weekend|weekday)s?|(weekend)s|(weekday)s?)(?: days?)?")
def _kind_of_day(parts: Parts, *names: str | None) -> None:
    parts.weekdays, parts.recurs = WEEKEND if "weekend" in names else WORKDAYS, True


@rule(r"(?:(last|this|next) )?(weekend|week|month|year)")
def _calendar(parts: Parts, which: str | None, unit: str) -> None:
    today, step = parts.today, STEPS[which or "this"]
    if parts.period:
        raise UnreadTime
    if parts.clock and unit != "weekend":
        parts.dates = [today + _shift(None, unit, step)]
    elif unit == "weekend":
        is_over = today.weekday() < 5 and not (step or parts.ahead)
        parts.set_days(today + timedelta(5 - today.weekday() + 7 * (step - is_over)), 2)
    else:
        first = {"week": today - timedelta(today.weekday()), "month": today.replace(day=1)}
        start = first.get(unit, today.replace(month=1, day=1)) + _shift(None, unit, step)
        parts.set_days(start, (start + _shift(None, unit, 1) - start).days)


@rule(rf"(?:a|every|other|most|typical|normal) {WEEKDAY}s?|{WEEKDAY}(?:s|(?= (?:{PART[1:]}s))")
def _each_weekday(parts: Parts, *names: str | None) -> None:
    parts.weekdays, parts.recurs = (*parts.weekdays, *(WEEKDAYS.index(name) for name in names if name)), True


def _is_looking_ahead(at: Standpoint) -> bool:
    """After tomorrow, "and Friday?" is the coming one."""
    return (at.goes_on or at.keeps_the_day) and at.then.date() > at.now.date()


@rule(rf"(?:(last|this|next) )?{WEEKDAY}")
def _weekday(parts: Parts, which: str | None, name: str) -> None:
    today, number = parts.today, WEEKDAYS.index(name)
    if parts.dates and number not in map(date.weekday, parts.dates):
        raise UnreadTime
    if parts.period and parts.period.start and parts.period.whole_days(parts.at.zone) in (2, 7):
        first, parts.period = parts.period.start.date(), None
        parts.dates = [first + timedelta((number - first.weekday()) % 7)]
    elif which == "next" or ((parts.ahead or _is_looking_ahead(parts.at)) and which != "last"):
        parts.dates = [today + timedelta((number - today.weekday()) % 7 or 7 * (which == "next"))]
    else:
        parts.dates = [today - timedelta((today.weekday() - number) % 7 or 7 * (which != "this"))]


@rule(r"(yesterday|tomorrow)|(?:earlier )?today|earlier")
def _near_day(parts: Parts, name: str | None) -> None:
    parts.dates = parts.dates or [parts.today + timedelta({"yesterday": -1, "tomorrow": 1}.get(name or "", 0))]


@rule(r"(?:all|whole|entire) day")
def _all_day(parts: Parts) -> None:
    parts.dates = parts.dates or [parts.at.then.date() if parts.at.last else parts.today]


@rule(rf"tonight|(last|this) {PART}")
def _near_part(parts: Parts, which: str | None, name: str | None) -> None:
    parts.dates, parts.window = [parts.today - timedelta(which == "last")], WINDOWS[name or "tonight"]
    if name is None and minutes_of(parts.at.now) < (STILL_UP if parts.ahead else WINDOWS["night"][1] - DAY):
        parts.dates = [parts.today - timedelta(1)]
    if name == "morning" and which == "this" and minutes_of(parts.at.now) < WINDOWS[name][0] and not parts.ahead:
        parts.window = 0, WINDOWS[name][1]


@rule(rf"(?:an?|every|each|most) {PART}s?|{PART}s|at (night)")
def _each_part(parts: Parts, *names: str | None) -> None:
    is_of_one_day = names[-1] and parts.at.goes_on and not parts.at.has_days
    parts.window, parts.recurs = WINDOWS[next(filter(None, names))], parts.recurs or not is_of_one_day


@rule(rf"(?:over)?({'|'.join(WINDOWS)})")
def _part(parts: Parts, name: str) -> None:
    parts.window = None if name == "day" and parts.dates else WINDOWS[name]


@rule(r"(?:right |just )?now|current(?:ly)?|present(?:ly)?|(?:the|this) (?:very )?(?:moment|minute)|^just$")
def _now(parts: Parts) -> None:
    parts.period = Period.at(parts.at.now)


@rule(r"lately|recently")
def _lately(parts: Parts) -> None:
    _up_to_now(parts, "past", "7", "day")


@rule(r"(?:(?:a )?(half|quarter|\d\d?)(?: minutes)? (past|after|to)|(half)) (\d\d?|noon|midnight)(?: ([ap])m)?")
def _by_the_hands(parts: Parts, amount: str | None, way: str | None, _: str, hour: str, half: str | None) -> None:
    minutes = {"half": 30, "quarter": 15}.get(amount or "half") or int(str(amount))
    _on_the_clock(parts, hour, None, half)
    parts.clock = tuple(time + (-minutes if way == "to" else minutes) for time in parts.clock)


@rule(r"(?:12 )?(noon|midnight)()()")
@rule(r"(\d\d)(\d\d)()(?: hours)?")
@rule(r"(\d\d?)(?:[: ]([0-5]\d)(?::[0-5]\d)?)?(?: ([ap])m)?(?! ?(?:noon|midnight))")
def _on_the_clock(parts: Parts, hour: str, minute: str | None, half: str | None) -> None:
    number, minutes = int({"noon": "12", "midnight": "24"}.get(hour, hour)), int(minute or 0)
    if number > 24 or minutes > 59 or (parts.clock and not parts.recurs):
        raise UnreadTime
    if half and 0 < number <= 12:
        hours = [number % 12 + 12 * (half == "p")]
    else:
        is_of_24 = number > 12 or hour[0] in "0n" or (minute and len(hour) == 2 and (parts.is_formal or number == 12))
        hours = [number] if is_of_24 and not (number == 12 and parts.window) else [number % 12, number % 12 + 12]
    parts.clock = tuple(60 * one + minutes for one in hours)


@rule(r"([ap])m")
def _half(parts: Parts, half: str) -> None:
    parts.clock = (minutes_of(parts.at.then) % (DAY // 2) + DAY // 2 * (half == "p"),)


@rule(r"(early|late)")
def _half_of_a_part(parts: Parts, half: str) -> None:
    """A night is late from its start, and an early morning begins at dawn."""
    if parts.window in (WINDOWS["morning"], WINDOWS["afternoon"], WINDOWS["evening"]) and not parts.clock:
        start, end = parts.window
        early = WINDOWS["dawn"][0] if parts.window == WINDOWS["morning"] else start
        parts.window = (early, (start + end) // 2) if half == "early" else ((start + end) // 2, end)
