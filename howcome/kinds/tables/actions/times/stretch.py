"""The readings of a span: their runs, their extremes and their chart."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property

import numpy as np

from howcome.actions.reply import Reply
from howcome.core import periods
from howcome.core.claims.base import Claim
from howcome.core.periods import iso
from howcome.core.question import PREDICTED_LABEL, SCORE, TRUE_LABEL, Ask, Question, Where
from howcome.kinds.tables.actions.lists import MOST_ROWS_SHOWN
from howcome.kinds.tables.actions.scope import Rows, TableContext, rows_in_view
from howcome.kinds.tables.actions.times.conditions import (
    AsRecorded,
    Conditions,
    put_together,
    rows_of,
    taken_apart,
    timeline_of,
)
from howcome.kinds.tables.claims.times import Episode, Extreme, Pattern, Series, Span, Spells
from howcome.kinds.tables.evidence.series import series_of
from howcome.kinds.tables.model.model import TableModel
from howcome.kinds.tables.wording.time_amounts import ADDS_UP, KILOWATTS, adds_up, unit_of
from howcome.kinds.tables.wording.time_charts import chart_over_time
from howcome.language.times.words import home_words
from howcome.models.cells import as_cell

EPISODES_SHOWN = 5
MOST_LINES = 4
COVERED = 0.9
BRIEF = 3
"""In readings."""
AN_HOUR, A_MINUTE = 3600, timedelta(minutes=1)


@dataclass(frozen=True)
class Stretch:
    """The readings in a question's time and place. With no time, all up to now."""

    context: TableContext
    columns: Sequence[str] = ()
    """Those asked about. Where they are the same in every room, as the weather is, one room stands for all."""

    @cached_property
    def conditions(self) -> Conditions:
        return taken_apart(self.context.question.where, self.context.model)

    @cached_property
    def mask(self) -> np.ndarray:
        return (
            self._in_the_time & (timeline_of(self._model).places == self._stand_in)
            if self._stand_in
            else self._in_the_time
        )

    @cached_property
    def _in_the_time(self) -> np.ndarray:
        """A forecast that stops short of the span's end is left out, or the total would be of neither."""
        (period, place, _), timeline = self.conditions, timeline_of(self._model)
        mask = rows_of(Conditions(period, place), self._model)
        past = mask & (timeline.seconds <= self._now.timestamp())
        is_foreseen = period and period.end and timeline.reaches(period.end, place)
        # What a thing did and what it may do are never added up.
        return mask if (is_foreseen and not self._model.classes) or not past.any() else past

    @cached_property
    def _stand_in(self) -> str | None:
        timeline, mask = timeline_of(self._model), self._in_the_time
        if timeline.places is None or self.conditions.place is not None or not (self.columns and mask.any()):
            return None
        is_shared = all(name[0] != "@" and timeline.is_shared(self.scored.values(name)) for name in self.columns)
        return Counter(timeline.places[mask]).most_common(1)[0][0] if is_shared else None

    @cached_property
    def scored(self) -> AsRecorded:
        return AsRecorded.of(self._model)

    @property
    def rows(self) -> Rows:
        where = put_together(self.conditions._replace(rest=()), self._model)
        rows = rows_in_view(replace(self.context, question=replace(self.context.question, where=where)))
        return replace(rows, scored=self.scored)

    @property
    def is_one_moment(self) -> bool:
        """In several places."""
        places = timeline_of(self._model).places
        return places is not None and 1 < self.mask.sum() == len(set(places[self.mask]))

    @property
    def past(self) -> np.ndarray:
        return self.mask & (timeline_of(self._model).seconds <= self._now.timestamp())

    @property
    def known(self) -> str:
        """What was really measured, where all of that is known."""
        labels = self._model.labels
        return TRUE_LABEL if labels is not None and not labels[self.past].hasnans else SCORE

    def in_each_place(self, *columns: str) -> list["Stretch"]:
        """None where there is one place, or too many to tell."""
        names = timeline_of(self._model).place_names if self.claim.is_of_several else []
        wheres = (put_together(self.conditions._replace(place=name), self._model) for name in names)
        each = (Stretch(replace(self.context, question=Question((), where=where)), columns) for where in wheres)
        return [one for one in each if one.mask.any()] if len(names) <= MOST_LINES else []

    def by_place(self, where: Where) -> list[Claim]:
        meets = self.scored.meeting(where)
        parts = tuple((one.conditions.place, one.seconds(meets & one.mask)) for one in self.in_each_place())
        pattern = Pattern(by="", feature=PREDICTED_LABEL, conditions=where, measure="time", parts=parts)
        return [pattern] if parts else []

    def figures(self, name: str, mask: np.ndarray) -> dict[str, float]:
        """With a `total` where the unit has one: a sum, or for power the energy in kWh. Over days, a `daily` one."""
        values, unit = self.scored.values(name)[mask], unit_of(name, self.context.card)
        figures = {"mean": values.mean(), "sum": values.sum(), "min": values.min(), "max": values.max()}
        hours = self.conditions.period and self.conditions.period.minutes
        if hours and hours[0] == hours[1]:
            pass  # "At 2 am on Sundays" asks what one of them is like.
        elif adds_up(name, self.context.card) or self._counts_events(name):
            figures["total"] = figures["sum"]
        elif unit in KILOWATTS:
            figures["total"] = (values * self.lasts(mask)).sum() * KILOWATTS[unit] / AN_HOUR
        if (days := self._days(mask | self.mask if self.conditions.rest else mask)) >= 2:
            figures["daily"] = figures.get("total", figures["sum"]) / days
        return {name: float(figure) for name, figure in figures.items()}

    def _counts_events(self, name: str) -> bool:
        """A count of showers is soon back at nothing, where one of guests stays up."""
        column = self.context.card.columns.get(name)
        if not (column and column.kind == "count" and home_words("no tally").isdisjoint(column.name.split())):
            return False
        some = (self.scored.values(name) > 0).to_numpy()
        return bool(some.mean() < 0.5 and some.sum() < BRIEF * len(timeline_of(self.context.model).runs(some).first))

    def _days(self, mask: np.ndarray) -> float:
        """How many the readings come to, where a day is only the hours asked about."""
        period, timeline = self.conditions.period, timeline_of(self._model)
        opens, closes = (period and period.minutes) or (0, periods.DAY)
        places = len(timeline.place_names) if self.claim.is_of_several else 1
        return 0 if opens == closes else timeline.lasts[mask].sum() / (60 * (closes - opens) * places)

    @cached_property
    def claim(self) -> Span:
        timeline, (period, place, _) = timeline_of(self._model), self.conditions
        rows = np.flatnonzero(self.mask)
        first, last = (int(rows[pick(timeline.seconds[rows])]) for pick in (np.argmin, np.argmax))
        places = 1 if place or self._stand_in else len(timeline.place_names)
        is_covered, gap, has_forecast = True, None, timeline.time(last) > self._now
        if period and period.start and period.end and not period.recurs:
            horizon = period.end if has_forecast else min(period.end, self._now)
            # A span may open partway through a reading.
            is_under_one = (timeline.time(first) - period.start).total_seconds() < timeline.lasts[first]
            length = horizon.timestamp() - (timeline.seconds[first] if is_under_one else period.start.timestamp())
            is_covered = timeline.lasts[rows].sum() >= COVERED * places * length
            gap = None if is_covered else self._longest_gap(rows, period.start, horizon)
        return Span(
            period=str(period) if period else None,
            place=place,
            rows=len(rows),
            first=iso(timeline.time(first)),
            last=iso(timeline.time(last)),
            seconds=float(timeline.lasts[rows].sum()) if has_forecast else self.seconds(self.mask),
            is_covered=bool(is_covered),
            gap=gap,
            is_under_way=bool(period and period.end and period.end > self._now + A_MINUTE and not has_forecast),
            is_of_several=places > 1,
        )

    def _longest_gap(self, rows: np.ndarray, start: datetime, end: datetime) -> tuple[str, str] | None:
        timeline = timeline_of(self._model)
        rows = rows[timeline.seconds[rows].argsort()]
        opens = np.append(start.timestamp(), timeline.seconds[rows] + timeline.lasts[rows])
        closes = np.append(timeline.seconds[rows], end.timestamp())
        at = int((closes - opens).argmax())
        first, last = (iso(datetime.fromtimestamp(edges[at], timeline.zone)) for edges in (opens, closes))
        return (first, last) if closes[at] - opens[at] >= timeline.lasts[rows].min() else None

    def seconds(self, mask: np.ndarray) -> float:
        return float(self.lasts(mask).sum())

    def lasts(self, mask: np.ndarray) -> np.ndarray:
        """The latest reading has held only until now."""
        timeline = timeline_of(self._model)
        lasts, age = timeline.lasts[mask], self._now.timestamp() - timeline.seconds[mask]
        return np.where(age >= 0, np.minimum(lasts, age), lasts)

    def episodes(self, where: Where, ask: Ask) -> list[Claim]:
        """In order of time, or as the ask has it. One that began before the span is its first."""
        timeline, meets = timeline_of(self._model), self.scored.meeting(where)
        has_passed = timeline.seconds <= self._now.timestamp()
        is_over = not (self.mask & ~has_passed).any()
        runs, inside = timeline.runs(meets & has_passed if is_over else meets), timeline.runs(meets & self.mask)
        if is_over:
            runs = runs._replace(ends=runs.ends & (self._ends(runs.last) <= self._now.timestamp()))
        whole = self._wholes(runs.first, inside.first)
        starts = runs.first[whole] == inside.first
        spells = Spells(
            rows=int((meets & self.mask).sum()),
            starts=int((starts & runs.begins[whole]).sum()),
            seconds=self.seconds(meets & self.mask),
            episodes=len(whole),
            days=self._days(self.mask),
        )
        if ask.statistic in ("min", "max"):
            lengths = self._ends(runs.last[whole]) - timeline.seconds[runs.first[whole]]
            whole = whole[np.argsort(-lengths if ask.statistic == "max" else lengths, kind="stable")[:1]]
        whole = whole[starts] if ask.order and starts.any() else whole
        most = min(ask.top or (1 if ask.order else EPISODES_SHOWN), MOST_ROWS_SHOWN)
        from_the_end = ask.descending or (
            ask.order is None and (self.conditions.period or periods.Period()).start is None
        )
        return [
            spells,
            *(self._episode(*(part[at] for part in runs)) for at in whole[:: -1 if from_the_end else 1][:most]),
        ]

    def _ends(self, rows: np.ndarray) -> np.ndarray:
        timeline = timeline_of(self._model)
        return timeline.seconds[rows] + timeline.lasts[rows]

    def _wholes(self, firsts: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """For each row, the run that it is in, once each."""
        timeline, found = timeline_of(self._model), np.zeros(len(rows), dtype=int)
        for place in timeline.place_names:
            own, mine = (
                np.flatnonzero(timeline.places[some] == place) if timeline.places is not None else np.arange(len(some))
                for some in (firsts, rows)
            )
            found[mine] = own[timeline.seconds[firsts[own]].searchsorted(timeline.seconds[rows[mine]], "right") - 1]
        return found

    def _episode(self, first: int, last: int, begins: bool, ends: bool) -> Episode:
        timeline = timeline_of(self._model)
        return Episode(
            case=timeline.ids[first],
            place=None if self._stand_in else timeline.place(first),
            start=iso(timeline.time(first)),
            end=iso(timeline.end(last) if ends else timeline.time(last)),
            begins=bool(begins),
            ends=bool(ends),
            is_lone=bool(first == last),
        )

    def extreme(self, name: str, *, highest: bool, among: np.ndarray | None = None) -> list[Extreme]:
        """Of an amount in several places, that of their sum."""
        rows = np.flatnonzero((self.mask if among is None else among) & self.scored.meeting(self.conditions.rest))
        values = self.scored.values(name).iloc[rows]
        if name == TRUE_LABEL and not values.count() and not self._model.classes:
            return self.extreme(SCORE, highest=highest)
        if values.dtype.kind not in "iuf" or not values.count():
            return []
        timeline, is_an_amount = timeline_of(self._model), unit_of(name, self.context.card) in {*ADDS_UP, *KILOWATTS}
        is_a_sum = name in (SCORE, TRUE_LABEL) and is_an_amount and self.claim.is_of_several and not self.is_one_moment
        if is_a_sum := is_a_sum and not self.conditions.rest and len(np.unique(timeline.seconds[rows])) < len(rows):
            # The largest part stands for its moment.
            order = np.argsort(-values.to_numpy(float, na_value=np.nan), kind="stable")
            values = values.groupby(timeline.seconds[rows]).transform("sum").where(values.notna())
            rows, values = rows[order], values.iloc[order]
        at = int(values.argmax() if highest else values.argmin())
        case = timeline.ids[rows[at]]
        return [Extreme(feature=name, value=as_cell(values.iloc[at]), highest=highest, case=case, is_a_sum=is_a_sum)]

    def charted(self, reply: Reply, name: str, shaded: Where = ()) -> Reply:
        timeline, values = timeline_of(self._model), self.scored.values(name)
        if values.dtype.kind not in "iufb" or self.conditions.period is None or self.is_one_moment:
            return reply
        places = timeline.place_names if self.claim.is_of_several else [timeline.place(int(self.mask.argmax()))]
        lines = series_of(timeline, values.to_numpy(float, na_value=np.nan), self.mask, places[:MOST_LINES])
        claims = [
            Series(feature=name, place=None if self._stand_in else place, points=points)
            for place, points in lines.items()
        ]
        runs = timeline.runs(self.scored.meeting(shaded) & self.mask) if shaded and len(places) == 1 else None
        starts, lasts = (runs.first, runs.last) if runs else ((), ())
        spans = [
            (timeline.seconds[a], timeline.seconds[b] + timeline.lasts[b]) for a, b in zip(starts, lasts, strict=True)
        ]
        chart = chart_over_time(claims, self.claim, spans, shaded, self.context.speaker)
        return replace(reply, claims=[*reply.claims, *claims], chart=chart)

    @property
    def _model(self) -> TableModel:
        return self.context.model

    @cached_property
    def _now(self) -> datetime:
        return periods.now()
