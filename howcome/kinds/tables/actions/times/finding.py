"""From words for a time to the reading or the span that they mean. Where there is none, or several, it says so."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

import numpy as np

from howcome.core.periods import A_MOMENT, AHEAD, LATEST, Period, fixed, minutes_of, on_day
from howcome.kinds.tables.actions.times.conditions import AsRecorded, Conditions, rows_of, timeline_of
from howcome.kinds.tables.actions.times.events import at_rest
from howcome.kinds.tables.actions.times.unclear import Choice, UnclearTime
from howcome.kinds.tables.model.model import TableModel
from howcome.language.times import STILL_UP, SkippedTime, Standpoint, UnreadTime, read_time
from howcome.language.times.words import cue
from howcome.narration.messages import Message, Phrase, capitalised, render, say
from howcome.narration.speaker import Speaker
from howcome.narration.times import During, Place, When, day

STILL_NOW = timedelta(minutes=10)
"""The latest reading stands for now until the next is this late."""
ROUND, ROUGHLY = 30, timedelta(minutes=14)
"""A time on the hour or the half hour may be this far out."""
JUST_NOW = timedelta(hours=1)
MOST_PLACES = 7
ASLEEP = range(1, 5)
"""With no am or pm, these hours are those of the afternoon."""
SMALL_HOURS = 4 * 60
"""In minutes: just after any change of the clocks."""


class Found(NamedTuple):
    period: Period
    place: str | None
    row: int | None = None
    """None for a span, or for one moment in several places."""


@dataclass(frozen=True)
class Finder:
    model: TableModel
    speaker: Speaker
    at: Standpoint
    words: str
    wanted: int | None = None
    """The position of the class that the question takes for granted."""
    is_past: bool = False

    def find(self, place: str | None) -> Found:
        timeline = timeline_of(self.model)
        if place is not None and place not in timeline.place_names:
            raise self._unclear(say("times.no_such_place", place=place), self._places(timeline.place_names))
        try:
            periods = [self._from_now(period, place) for period in self._periods(place)]
        except UnclearTime as unclear:
            unclear.view |= {"place": place} if place else {}
            raise
        found = [one for period in periods if (one := self._readings(period, place))]
        if not found:
            raise _asked(self._no_reading(periods, place), periods[-1], place)
        if len(found) > 1:
            found = self._likeliest(found)
        if len(found) > 1:
            phrases = [During(one.period) for one in found]
            choices = [self._choice(phrase, time=str(one.period)) for phrase, one in zip(phrases, found, strict=True)]
            raise _asked(self._unclear(say("times.which", times=phrases), choices, asks=True), found[-1].period, place)
        return found[0]

    def in_one_place(self, found: Found) -> Found:
        """The only one that had the result asked about, and newly so, or else the only one that was not at rest."""
        rows = np.flatnonzero(rows_of(Conditions(found.period), self.model)).tolist()
        timeline, decided = timeline_of(self.model), AsRecorded.of(self.model).decided if self.model.classes else None
        rest = self.model.classes.index(at_rest(self.model)) if self.model.classes else None
        is_of_any = self.wanted is None and decided is not None
        fitting = [row for row in rows if (decided[row] != rest if is_of_any else self._fits(row))]  # type: ignore[index]
        fitting = [row for row in fitting if self._has_just_begun(row)] or fitting
        if len(fitting) == 1:
            return Found(Period.at(timeline.time(fitting[0])), timeline.place(fitting[0]), fitting[0])
        places = list(dict.fromkeys(map(timeline.place, fitting or rows)))
        choices = self._places(places)
        names = [choice.title.lower() for choice in choices]
        raise self._unclear(say("times.which_place", names=names, more=len(places) > len(names)), choices, asks=True)

    def meanings(self) -> list[Period]:
        try:
            return read_time(self.words, self.at)
        except SkippedTime as skipped:
            unclear = self._unclear(say("times.skipped", day=day(skipped.day, self.speaker)))
            raise _asked(unclear, Period.at(on_day(skipped.day, SMALL_HOURS, self.at.zone)), None) from None
        except UnreadTime:
            raise self._unclear(say("times.unread", words=self.words.removesuffix(AHEAD)[:80])) from None

    def _periods(self, place: str | None) -> list[Period]:
        if self.words.lower() == "since then" and self.at.last is None:
            raise self._unclear(say("times.unread", words=self.words))
        if self.words != LATEST:
            return list(map(self._once, self.meanings()))
        timeline = timeline_of(self.model)
        last, first = timeline.around(self.at.now, place)
        return [Period.at(timeline.time(first if last is None else last))]  # type: ignore[arg-type]

    def _from_now(self, period: Period, place: str | None) -> Period:
        """ "This week's forecast" is what there is of one, and "will it come on today?" is about the rest of it."""
        timeline, now = timeline_of(self.model), self.at.now
        is_under_way = period.start and period.end and period.start < now < period.end
        is_cut_short = is_under_way and period.end and (self.model.classes or not timeline.reaches(period.end, place))
        has_forecast = self.model.classes or timeline.around(now, place)[1] is not None
        return replace(period, start=now) if self.words.endswith(AHEAD) and is_cut_short and has_forecast else period

    def _once(self, period: Period) -> Period:
        """ "At eleven at night" is the last time that it was."""
        if not period.minutes or period.minutes[0] != period.minutes[1] or period != Period(minutes=period.minutes):
            return period
        if cue("time after time").search(self.words.lower()):
            return period
        now, minutes = self.at.now, period.minutes[0]
        return Period.at(min(now, on_day(now.date() - timedelta(minutes > minutes_of(now) + 1), minutes, now.tzinfo)))

    def _readings(self, period: Period, place: str | None) -> Found | None:
        timeline = timeline_of(self.model)
        if not (period.is_moment and period.start):
            return Found(period, place) if rows_of(Conditions(period, place), self.model).any() else None
        places = timeline.place_names if place is None else [place]
        rows = [row for one in places if (row := self._reading_at(period.start, one)) is not None]
        if len(places) == 1 and rows and (start := self._start_near(period.start, rows[0])) is not None:
            return Found(Period.at(timeline.time(start)), place, start)
        if len(places) == 1:
            return Found(period, place, rows[0]) if rows else None
        times = sorted(map(timeline.time, rows), key=datetime.timestamp)
        return Found(Period(times[0], fixed(times[-1]) + A_MOMENT), None) if rows else None

    def _start_near(self, moment: datetime, row: int) -> int | None:
        """What came on at ten past six came on "at six"."""
        if self.wanted is None or self._fits(row) or minutes_of(moment) % ROUND or self.words == LATEST:
            return None
        timeline = timeline_of(self.model)
        rows = timeline.rows(timeline.place(row))
        offsets = np.abs(timeline.seconds[rows] - moment.timestamp())
        near = rows[(offsets <= ROUGHLY.total_seconds()) & (timeline.seconds[rows] <= self.at.now.timestamp())]
        fitting = near[AsRecorded.of(self.model).decided[near] == self.wanted]
        return int(fitting[0]) if len(fitting) else None

    def _reading_at(self, moment: datetime, place: str | None) -> int | None:
        timeline = timeline_of(self.model)
        row, (last, _) = timeline.reading_at(moment, place), timeline.around(moment, place)
        is_now = abs(moment - self.at.now) < timedelta(minutes=1)
        if row is None and is_now and last is not None and moment < timeline.end(last) + STILL_NOW:
            return last
        is_foreseen = row is not None and (timeline.seconds[row] > self.at.now.timestamp() or timeline.is_daily)
        return row if is_now or is_foreseen or moment <= self.at.now else None

    def _likeliest(self, found: list[Found]) -> list[Found]:
        """The one with the result asked about, and newly so. Or else today's, or the one that people are up for."""
        found = [one for one in found if self.is_past and (one.period.start or self.at.now) <= self.at.now] or found
        found = [one for one in found if one.row is not None and self._fits(one.row)] or found
        found = [one for one in found if one.row is not None and self._has_just_begun(one.row)] or found
        starts = [one.period.start.astimezone(self.at.zone) for one in found if one.period.start]
        today = self.at.now.date()
        is_still_up = (
            minutes_of(self.at.now) < STILL_UP and starts[-1] <= self.at.now and starts[0].time() != starts[-1].time()
        )
        if is_still_up or [start.date() for start in starts] == [today - timedelta(1), today]:
            return found[-1:]
        pairs = zip(found, starts, strict=False)
        is_either = len(starts) == 2 and abs(starts[1].hour - starts[0].hour) == 12
        return (
            [one for one, start in pairs if start.hour not in ASLEEP or self._is_flagged(one)] if is_either else found
        )

    def _has_just_begun(self, row: int) -> bool:
        timeline = timeline_of(self.model)
        before, _ = timeline.around(timeline.time(row) - JUST_NOW, timeline.place(row))
        return self._fits(row) and before is not None and not self._fits(before)

    def _is_flagged(self, found: Found) -> bool:
        """An alarm is asked about at any hour."""
        model = self.model
        if not model.classes or model.card.subject.decided or found.row is None:
            return False
        return model.classes[AsRecorded.of(model).decided[found.row]] != at_rest(model)

    def _fits(self, row: int) -> bool:
        return self.wanted is not None and AsRecorded.of(self.model).decided[row] == self.wanted

    def _no_reading(self, periods: Sequence[Period], place: str | None) -> UnclearTime:
        timeline, now, period = timeline_of(self.model), self.at.now, periods[0]
        before, after = timeline.around(period.start or period.end or now, place)
        rows = [row for row in (before, after) if row is not None]
        nearest = [When(timeline.time(row)) for row in rows]
        is_onward = period.end is None and period.start is not None and period.start >= now
        message = say(
            "times.no_reading",
            asked=[During(one, place) for one in periods if not is_onward],
            future=is_onward or all(one.start and one.start > now + timedelta(minutes=1) for one in periods),
            foreseen=after is None and before is not None and timeline.time(before) > now,
            nearest=nearest,
            edge=None if len(rows) > 1 else "first" if before is None else "last",
        )
        times = (str(Period.at(timeline.time(row))) for row in rows)
        return self._unclear(
            message, [self._choice(when, time=time) for when, time in zip(nearest, times, strict=True)]
        )

    def _places(self, places: Sequence[str | None]) -> list[Choice]:
        return [self._choice(Place(place), place=place) for place in places[:MOST_PLACES]]

    def _choice(self, phrase: Phrase, **part: str | None) -> Choice:
        return Choice(capitalised(render(phrase, replace(self.speaker, aloud=False)).strip()), **part)

    def _unclear(self, message: Message, choices: Sequence[Choice] = (), *, asks: bool = False) -> UnclearTime:
        return UnclearTime(message, self.speaker, self.words, choices, asks=asks)


def _asked(unclear: UnclearTime, period: Period, place: str | None) -> UnclearTime:
    unclear.view = {"time": str(period), "place": place}
    return unclear
