"""Moments and spans of time, and the text that a Question holds them as."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import Self

DAY = 24 * 60
"""In minutes."""
PARTS_OF_A_DAY = {
    "morning": (6 * 60, 12 * 60),
    "afternoon": (12 * 60, 18 * 60),
    "evening": (18 * 60, DAY),
    "night": (22 * 60, DAY + 6 * 60),
}
A_MOMENT = timedelta(seconds=1)
"""The length of a span that holds one moment."""
LATEST = "latest"
"""The time of the last reading that is not in the future."""
AHEAD = " to come"
"""Ends the words for a time that is asked about in the future tense."""
WRITTEN = re.compile(r"([^/;]+)/([^/;]+)(?:;days=([1-7]+))?(?:;minutes=(\d{1,4})-(\d{1,4}))?")


def now() -> datetime:
    return datetime.now(UTC)


def fixed(moment: datetime) -> datetime:
    """With its offset in place of its zone. Python compares times of one zone by the clock, across a change too."""
    return moment.replace(tzinfo=timezone(moment.utcoffset() or timedelta()), fold=0)


def on_day(day: date, minutes: float, zone: tzinfo | None) -> datetime:
    """By the clock, and on the next day from 1,440 minutes."""
    return datetime.combine(day, time(), zone) + timedelta(minutes=minutes)


def minutes_of(moment: datetime) -> float:
    return moment.hour * 60 + moment.minute + moment.second / 60


def iso(moment: datetime) -> str:
    return moment.isoformat(timespec="auto" if moment.second or moment.microsecond else "minutes")


@dataclass(frozen=True)
class Period:
    """From `start` until just before `end`, either of which may be open. A moment ends as it starts."""

    start: datetime | None = None
    end: datetime | None = None
    days: tuple[int, ...] = ()
    """Only these days of the week, from 0 for Monday."""
    minutes: tuple[int, int] | None = None
    """Only this part of each day, from midnight. It may end on the next day, and be one moment."""

    def __post_init__(self) -> None:
        for name in ("start", "end"):
            if moment := getattr(self, name):
                object.__setattr__(self, name, fixed(moment))

    @classmethod
    def at(cls, moment: datetime) -> Self:
        return cls(moment, moment)

    @classmethod
    def of_days(cls, first: date, count: int, zone: tzinfo | None) -> Self:
        return cls(on_day(first, 0, zone), on_day(first, count * DAY, zone))

    @classmethod
    def read(cls, text: str, zone: tzinfo) -> Self | None:
        """What `str` gave, or any ISO interval of two times."""
        if not (found := WRITTEN.fullmatch(text)):
            return None
        try:
            ends = [None if end == ".." else datetime.fromisoformat(end) for end in found.group(1, 2)]
        except ValueError:
            return None
        start, end = (end and end.replace(tzinfo=end.tzinfo or zone) for end in ends)
        minutes = (int(found[4]), int(found[5])) if found[4] else None
        return cls(start, end, tuple(int(day) - 1 for day in found[3] or ""), minutes)

    def __str__(self) -> str:
        ends = "/".join(iso(end) if end else ".." for end in (self.start, self.end))
        days = f";days={''.join(str(day + 1) for day in self.days)}" if self.days else ""
        return ends + days + (";minutes={}-{}".format(*self.minutes) if self.minutes else "")

    @property
    def is_moment(self) -> bool:
        return self.start is not None and self.start == self.end

    @property
    def recurs(self) -> bool:
        return bool(self.days or self.minutes)

    @property
    def length(self) -> timedelta | None:
        return self.end - self.start if self.start and self.end else None

    def whole_days(self, zone: tzinfo) -> int:
        """How many, where it runs from midnight to midnight."""
        if not (self.start and self.end):
            return 0
        start, end = self.start.astimezone(zone), self.end.astimezone(zone)
        return 0 if minutes_of(start) or minutes_of(end) else (end.date() - start.date()).days

    def moved(self, shift: timedelta, zone: tzinfo) -> Self:
        """By the clock: a day before six is six, though that day had 23 hours."""
        start, end = (end and end.astimezone(zone) + shift for end in (self.start, self.end))
        return replace(self, start=start, end=end)
