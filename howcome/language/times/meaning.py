"""Puts the parts of a time together."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from howcome.core.periods import A_MOMENT, AHEAD, DAY, Period, minutes_of, on_day
from howcome.language.times.phrases import STILL_UP, WINDOWS, Parts, Standpoint, UnreadTime, parts_of
from howcome.language.times.spelling import plainly

LONGEST = 200
SAME_NIGHT = timedelta(hours=6)
NOON = DAY // 2
RANGE = re.compile(r"(.*?)\b(?:between (.+) and|from (.+?) (?:to|until)) (.+)|()()(.*\d.*?|\w+day) (?:to|until) (.+)")
BY_THE_HANDS = re.compile(r"\b(?:quarter|minutes|5|10|20|25) to \d\d?\b(?!:)")
OPEN_ENDED = re.compile(r"(.*?)\b(since|(?<!just )after|(?<!just )before|until|from(?= now$)) (.+)")
RELATIVE = re.compile(
    r"(?:day|night|hour|minute|week|weekend|month|year|time|morning|afternoon|evening)s? (?:before|after)"
    r"(?! \d| noon| midnight)|(?:before|after) (?:that|then)|(?:quarter|half|\d) after|\ws? from now"
)
OF_TODAY = re.compile(r"\btoday\b|\bthis (?:morning|afternoon|evening)")
A_DAY = re.compile(r"day\b(?<!\bday)|\b(?:tomorrow|tonight|this|last|next|that|ago|\d+th)\b|\d[/-]\d")


class SkippedTime(UnreadTime):
    """The clocks went forward over it."""

    def __init__(self, day: date) -> None:
        self.day = day


def read_time(words: str, at: Standpoint) -> list[Period]:
    """All that the words may mean, earliest first. "At 6" is two moments, and so is a time that the clocks repeated."""
    if len(words) > LONGEST:
        raise UnreadTime
    try:
        return _written(words.strip(), at) or _spoken(
            plainly(words.removesuffix(AHEAD)), at, ahead=words.endswith(AHEAD)
        )
    except UnreadTime:
        raise
    except (ValueError, OverflowError):  # No calendar has that date.
        raise UnreadTime from None


def names_a_day(words: str) -> bool:
    """As "at 6" and "in the morning" don't."""
    return A_DAY.search(plainly(words)) is not None


def half_of_the_day(words: str) -> bool | None:
    """Of a reply to "am or pm?", whether it is pm."""
    said = set(plainly(words).split())
    am, pm = bool(said & {"am", "morning"}), bool(said & {"pm", "afternoon", "evening", "night", "tonight"})
    return pm if am != pm else None


def _written(text: str, at: Standpoint) -> list[Period]:
    if period := Period.read(text, at.zone):
        return [period]
    with suppress(ValueError):
        if ":" in text and (moment := datetime.fromisoformat(text)).tzinfo:
            return [Period.at(moment.astimezone(at.zone))]
    return []


def _spoken(text: str, at: Standpoint, *, ahead: bool) -> list[Period]:
    is_range = "between" in text or "from" in text or not BY_THE_HANDS.search(text)
    if is_range and (found := RANGE.fullmatch(text)):
        lead, first, last = found[1] or "", found[2] or found[3] or found[7], found[4] or found[8]
        week = re.search(r"(?<=day) (?:last|this|next) week$", last) if first.endswith("day") else None
        first += week[0] if week else ""
        return [_range(parts_of(f"{lead} {first}".strip(), at, ahead=ahead), parts_of(last, at, ahead=ahead))]
    if not RELATIVE.search(text) and (found := OPEN_ENDED.fullmatch(text)):
        return [_open_ended(found[2], parts_of(f"{found[1]} {found[3]}".strip(), at, ahead=ahead))]
    text = re.sub(r"^(?:when|while) .*?\b(?=(?:at|on|last|this|yesterday|today)\b)", "", text)
    text = re.sub(r"\bjust (?:after|before) ", "", text)
    meant = _periods(parts_of(text, at, ahead=ahead))
    is_still_up = minutes_of(at.now) < STILL_UP and not ahead and OF_TODAY.search(text)
    if is_still_up and text == "today":
        return [Period(on_day(at.now.date(), -DAY, at.zone), at.now)]
    if is_still_up and all(one.start and one.start > at.now for one in meant):
        return [one.moved(timedelta(-1), at.zone) for one in meant]
    return meant


def _periods(parts: Parts) -> list[Period]:
    parts = _within_the_last(parts)
    zone, period = parts.at.zone, parts.period
    if period and parts.dates:
        raise UnreadTime
    if period and period.start and (parts.clock or parts.window) and not parts.recurs and _is_within_a_day(period):
        parts = replace(parts, dates=[period.start.astimezone(zone).date()], period=None)
    if parts.period and not (parts.window or parts.clock or parts.weekdays):
        return [parts.period]
    if parts.period or (parts.recurs and not parts.dates):
        within = parts.period or Period()
        moments = [(round(time) % DAY, round(time) % DAY) for time in _clock(parts)]
        return [replace(within, days=parts.weekdays, minutes=window) for window in moments or (parts.window,)]
    if parts.clock and not (parts.is_same and parts.dates):
        return sorted(_moments(parts), key=lambda moment: moment.start or parts.at.now)
    if parts.window:
        return [_window(day, parts.window, parts) for day in parts.dates or [_day_of(parts.window, parts)]]
    if not parts.dates:
        raise UnreadTime
    return [_like_the_last(day, parts.at) for day in sorted(parts.dates)]


def _within_the_last(parts: Parts) -> Parts:
    """After last week, "and in the evening?" is each of its evenings."""
    at, is_a_part = parts.at, parts.window or parts.clock or parts.weekdays
    if at.last and at.goes_on and at.has_days and is_a_part and not (parts.dates or parts.period or parts.is_same):
        return replace(parts, period=Period(at.last.start, at.last.end), recurs=True)
    return parts


def _is_within_a_day(period: Period) -> bool:
    return period.length is not None and period.length <= timedelta(hours=25)


def _window(day: date, window: tuple[int, int], parts: Parts) -> Period:
    start, end = (on_day(day, minutes, parts.at.zone) for minutes in window)
    return Period(start, end)


def _like_the_last(day: date, at: Standpoint) -> Period:
    """In "higher than yesterday", a day stands for the same part of that day."""
    whole, last = Period.of_days(day, 1, at.zone), at.last
    if not (at.goes_on and last and last.length is not None and last.length < timedelta(hours=20)):
        return whole
    return whole if day == at.then.date() else last.moved(day - at.then.date(), at.zone)


def _day_of(window: tuple[int, int], parts: Parts) -> date:
    """For a part of no named day: that of the day in view, or the last to have begun, or the next to end."""
    now = minutes_of(parts.at.now)
    is_still_to_come = parts.at.then <= parts.at.now and parts.at.day == parts.today and now < window[0]
    if (parts.at.goes_on or parts.at.keeps_the_day) and not (is_still_to_come and window[1] > DAY and not parts.ahead):
        return parts.at.day
    return parts.today + timedelta(now >= window[1]) if parts.ahead else parts.today - timedelta(now < window[0])


def _clock(parts: Parts) -> tuple[float, ...]:
    """A part of the day settles am or pm, and the small hours of a night are on its second day."""
    if parts.window is None:
        return parts.clock
    start, end = parts.window
    is_night = end >= DAY and (end > DAY or parts.dates == [parts.today])
    if end <= NOON:
        return parts.clock[:1]
    times = [time + DAY * (is_night and time < (NOON if parts.clock[1:] == () else 6 * 60)) for time in parts.clock]
    return (min(times, key=lambda time: abs(time - (start + end) / 2 + 30)),) if times else ()


def _moments(parts: Parts) -> Iterator[Period]:
    at, times = parts.at, _clock(parts)
    is_in_view = at.goes_on or (at.keeps_the_day and not parts.dates)
    if is_in_view and not parts.dates and at.last and (inside := _inside(at.last, times, at)):
        yield inside
        return
    if is_in_view and not parts.dates and at.last and at.last.is_moment and (near := _over_midnight(times, at)):
        yield near
        return
    if is_in_view and not parts.dates:
        parts = replace(parts, dates=[at.day])
        times = tuple(time % DAY for time in times)
    if is_in_view and at.last and not at.last.whole_days(at.zone):
        times = (min(times, key=lambda time: abs(time - minutes_of(at.then))),)
    moments = [on_day(day, time, at.zone) for time in times for day in parts.dates or [_last_day_with(time, parts)]]
    real = [moment for moment in moments if moment.astimezone(UTC).astimezone(at.zone) == moment]
    if not real:
        raise SkippedTime(moments[0].date())
    yield from dict.fromkeys(Period.at(moment.replace(fold=fold)) for moment in real for fold in (0, 1))


def _inside(span: Period, times: tuple[float, ...], at: Standpoint) -> Period | None:
    """The nearest to a night: after last night, "at 2" is on its second day, and so is "at 7"."""
    start, end = span.start, span.end
    if not (start and end and end > on_day(at.then.date(), DAY, at.zone) and _is_within_a_day(span)):
        return None
    moments = (on_day(at.then.date(), time % DAY + DAY * day, at.zone) for time in times for day in (0, 1))
    gaps = {one: max(start - one, one - end, timedelta()) for one in moments if one <= at.now or end > at.now}
    nearest = [one for one, gap in gaps.items() if gap == min(gaps.values())]
    return Period.at(nearest[0]) if len(nearest) == 1 else None


def _over_midnight(times: tuple[float, ...], at: Standpoint) -> Period | None:
    """After eleven at night, "at two" is on the next day."""
    moments = (on_day(at.then.date(), time % DAY + DAY * day, at.zone) for time in times for day in (-1, 0, 1))
    nearest = min(moments, key=lambda moment: abs(moment - at.then))
    return Period.at(nearest) if nearest.date() != at.then.date() and abs(nearest - at.then) <= SAME_NIGHT else None


def _last_day_with(time: float, parts: Parts) -> date:
    days = (parts.today + timedelta(step) for step in ((-1, 0, 1) if parts.ahead else (0, -1, -2)))
    return next(day for day in days if (on_day(day, time, parts.at.zone) <= parts.at.now) != parts.ahead)


def _range(first: Parts, last: Parts) -> Period:
    """What is said of one end holds for both: "from 6 to 8 this morning"."""
    zone = first.at.zone
    if not (first.clock and last.clock):
        last = replace(last, dates=first.dates) if last.window and not (last.dates or last.period) else last
        start, end = _periods(first)[0].start, _periods(last)[-1].end
        if start and end and end <= start:
            start = start.astimezone(zone) - timedelta(7)
        if start and end and end <= start:
            raise UnreadTime
        return Period(start, end)
    if first.dates and last.dates and first.dates != last.dates:
        return Period(_periods(first)[-1].start, _periods(last)[0].start)
    starts, ends = (
        _clock(replace(one, window=one.window or other.window)) for one, other in ((first, last), (last, first))
    )
    # The shortest, and of two such the one in the daytime.
    start_time, length = min(
        ((start, (end - start) % DAY or DAY) for start in starts for end in ends),
        key=lambda pair: (pair[1], not 6 * 60 <= pair[0] < 18 * 60),
    )
    window, dates = (round(start_time), round(start_time + length)), first.dates or last.dates
    within = (first if dates else _within_the_last(first)).period or last.period
    weekdays = first.weekdays or last.weekdays
    if within and within.start and _is_within_a_day(within):
        dates, within = [within.start.astimezone(zone).date()], None
    if within or weekdays or (first.recurs and not dates):
        return replace(within or Period(), days=weekdays, minutes=(window[0] % DAY, window[0] % DAY + round(length)))
    return _window(dates[0] if dates else _day_of(window, first), window, first)


def _open_ended(word: str, parts: Parts) -> Period:
    """ "Since" runs until now. "After 6pm" and "before 7" stay within their day."""
    at, meant = parts.at, _periods(parts)
    if word in ("since", "from"):
        start = max((one.start for one in meant if one.start and one.start <= at.now), default=meant[0].start)
        return Period(start, at.now) if word == "since" else Period(at.now + A_MOMENT, None)
    if hours := meant[0].minutes:
        middle = min((one.minutes or hours for one in meant), key=lambda hours: abs(hours[0] - NOON))
        return replace(meant[0], minutes=(middle[1] % DAY, DAY) if word == "after" else (0, middle[0] or DAY))
    if parts.window and (edge := meant[0].end if word == "after" else meant[0].start):
        meant = [Period.at(edge)]
    if not meant[0].is_moment:
        return Period(meant[-1].end, None) if word == "after" else Period(None, meant[0].start)
    edges = [one.start.astimezone(at.zone) for one in meant if one.start]
    edge = min(edges, key=lambda edge: abs(minutes_of(edge) - NOON - (60 if word == "after" else -60)))
    last = at.last if at.goes_on and at.last and _is_within_a_day(at.last) else Period()
    if last.start and last.end and (inside := next((one for one in edges if last.start < one < last.end), None)):
        is_overnight = last.end > on_day(at.then.date(), DAY, at.zone)
        if is_overnight:
            return Period(inside, last.end) if word == "after" else Period(last.start, inside)
    if word == "after":
        is_night = parts.window == WINDOWS["night"] and minutes_of(edge) > NOON
        return Period(edge, on_day(edge.date(), WINDOWS["night"][1] if is_night else DAY, at.zone))
    return Period(on_day((edge - timedelta(seconds=1)).date(), 0, at.zone), edge)
