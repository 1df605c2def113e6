"""When each of a table's rows was read, and where."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import count
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd

from howcome.core.card import Timing
from howcome.core.periods import DAY, Period
from howcome.core.question import HOUR, MONTH, WEEK, WEEKDAY, WEEKEND
from howcome.models.reading.stamps import instants, places_in

BLOCK = 64
"""The pace of the readings is judged from this many gaps at a time, since it may change."""
LATE = 1.5
"""After this many times the usual gap, a reading is missing."""
EARLY = 120
"""In seconds: a reading that is taken this soon after a moment stands for it."""
LONE = 3600.0


class Runs(NamedTuple):
    """Unbroken runs of rows, in the order of their starts."""

    first: np.ndarray
    last: np.ndarray
    begins: np.ndarray
    """Whether the reading before it is known, and is not of its kind."""
    ends: np.ndarray
    """And whether the one after it is."""


@dataclass(frozen=True, eq=False)
class Timeline:
    """Each array is in the order of the table's rows."""

    zone: ZoneInfo
    ids: pd.Index
    seconds: np.ndarray
    places: np.ndarray | None = None
    _positions: dict[str, int] = field(default_factory=dict, init=False)
    _rows: dict[str | None, np.ndarray] = field(default_factory=dict, init=False)

    @classmethod
    def of(cls, frame: pd.DataFrame, timing: Timing) -> Self:
        seconds = (instants(frame, timing) - pd.Timestamp(0, tz="UTC")).dt.total_seconds().to_numpy()
        places = places_in(frame, timing)
        return cls(ZoneInfo(timing.zone), frame.index, seconds, np.array(places, dtype=object) if places else None)

    def time(self, row: int) -> datetime:
        return datetime.fromtimestamp(self.seconds[row], self.zone)

    def end(self, row: int) -> datetime:
        return datetime.fromtimestamp(self.seconds[row] + self.lasts[row], self.zone)

    def place(self, row: int) -> str | None:
        return None if self.places is None else self.places[row]

    def row(self, id: str) -> int | None:
        if (known := len(self._positions)) < len(self.ids):
            self._positions.update(dict(zip(self.ids[known:], count(known))))
        row = self._positions.get(id)
        return row if row is not None and row < len(self.ids) else None

    def following(self, earlier: "Timeline") -> Self:
        """Where it only adds rows to that one, and no other does, their ids are not all hashed again."""
        object.__setattr__(self, "_positions", earlier._positions)
        return self

    @property
    def place_names(self) -> list[str | None]:
        return self._coded[1]

    @cached_property
    def is_daily(self) -> bool:
        return bool(self.lasts.min() > 20 * 3600)

    def rows(self, place: str | None) -> np.ndarray:
        """Oldest first. With no place, those of all."""
        if place not in self._rows:
            codes, names = self._coded
            rows = self.seconds.argsort(kind="stable") if place is None else self.rows(None)
            self._rows[place] = rows if place is None else rows[codes[rows] == [*names, place].index(place)]
        return self._rows[place]

    def around(self, moment: datetime, place: str | None) -> tuple[int | None, int | None]:
        """The last reading that is not after the moment, and the first that is."""
        rows = self.rows(place)
        at = int(self.seconds[rows].searchsorted(moment.timestamp(), "right"))
        return int(rows[at - 1]) if at else None, int(rows[at]) if at < len(rows) else None

    def reading_at(self, moment: datetime, place: str | None) -> int | None:
        """The one in force, unless the next is only just later."""
        (before, after), second = self.around(moment, place), moment.timestamp()
        age = np.inf if before is None else second - self.seconds[before]
        if after is not None and self.seconds[after] - second < min(age, EARLY, self.lasts[after] / 2):
            return after
        return before if before is not None and age < self.lasts[before] else None

    def reaches(self, moment: datetime, place: str | None) -> bool:
        """Whether the readings, with their forecasts, go on until then."""
        rows = self.rows(place)
        return bool(len(rows)) and self.end(rows[-1]).timestamp() >= moment.timestamp() - self.lasts[rows[-1]]

    def is_shared(self, values: pd.Series) -> bool:
        """Whether the places always agree on them."""
        rows = self.rows(None)
        codes, together = pd.factorize(values)[0][rows], np.diff(self.seconds[rows]) == 0
        return bool(together.any()) and not np.diff(codes)[together].any()

    def within(self, period: Period) -> np.ndarray:
        start, end = (edge and edge.timestamp() for edge in (period.start, period.end))
        mask = (self.seconds >= (start or -np.inf)) & (self.seconds < (end or np.inf))
        if not period.recurs:
            return mask
        opens, closes = period.minutes or (0, DAY)
        if opens == closes:
            days, wait = np.divmod(opens - self.clock, DAY)
            mask, days = mask & (wait < self.lasts / 60), -days
        else:
            days, since = np.divmod(self.clock - opens, DAY)
            mask &= since < closes - opens
        # 1 January 1970 was a Thursday.
        return mask & np.isin((days.astype(int) + 3) % 7, period.days) if period.days else mask

    def calendar(self, operand: str) -> np.ndarray:
        """Each row's day, week, month, hour, day of the week or weekend, on the household's clock."""
        days = (self.clock // DAY).astype(int)
        weekdays = (days + 3) % 7
        if operand in (HOUR, WEEKDAY, WEEKEND):
            return {HOUR: self.clock % DAY // 60, WEEKDAY: weekdays + 1, WEEKEND: weekdays > 4}[operand].astype(int)
        firsts, codes = np.unique(days - weekdays * (operand == WEEK), return_inverse=True)
        dates = firsts.astype("datetime64[D]").astype("datetime64[M]" if operand == MONTH else "datetime64[D]")
        return np.datetime_as_string(dates, unit="D").astype(object)[codes]

    def runs(self, mask: np.ndarray) -> Runs:
        previous, following = self._neighbours
        first, last = (mask & ~(mask[beside] & (beside >= 0)) for beside in (previous, following))
        firsts, lasts = (
            np.concatenate([rows[edge[rows]] for rows in map(self.rows, self.place_names)]) for edge in (first, last)
        )
        order = self.seconds[firsts].argsort(kind="stable")
        firsts, lasts = firsts[order], lasts[order]
        return Runs(firsts, lasts, previous[firsts] >= 0, following[lasts] >= 0)

    @cached_property
    def clock(self) -> np.ndarray:
        """In minutes from the start of 1970, on the household's clock."""
        utc = pd.DatetimeIndex((self.seconds * 1e6).astype("datetime64[us]"), tz="UTC")
        return utc.tz_convert(self.zone).tz_localize(None).to_numpy().astype(np.int64) / 60e6

    @property
    def lasts(self) -> np.ndarray:
        """For how many seconds each reading holds: until the next, or for the usual gap where that is missing."""
        return self._pace[0]

    @cached_property
    def _pace(self) -> tuple[np.ndarray, np.ndarray]:
        lasts, following = np.full(len(self.ids), LONE), np.full(len(self.ids), -1)
        for rows in map(self.rows, self.place_names):
            if len(gaps := np.diff(self.seconds[rows])):
                usual = _usual(gaps)
                on_time = gaps <= LATE * usual
                lasts[rows] = np.append(np.where(on_time, gaps, usual), usual[-1])
                following[rows[:-1][on_time]] = rows[1:][on_time]
        return lasts, following

    @cached_property
    def _neighbours(self) -> tuple[np.ndarray, np.ndarray]:
        following = self._pace[1]
        previous, has_one = np.full(len(following), -1), following >= 0
        previous[following[has_one]] = np.flatnonzero(has_one)
        return previous, following

    @cached_property
    def _coded(self) -> tuple[np.ndarray, list[str | None]]:
        if self.places is None:
            return np.zeros(len(self.ids), dtype=int), [None]
        codes, names = pd.factorize(self.places)
        return codes, list(names)


def _usual(gaps: np.ndarray) -> np.ndarray:
    """For each gap, the upper quartile of those near it."""
    blocks = np.pad(gaps, (0, -len(gaps) % BLOCK), mode="symmetric").reshape(-1, BLOCK)
    quartiles = np.partition(blocks, 3 * BLOCK // 4, axis=1)[:, 3 * BLOCK // 4]
    if len(blocks) > 1:
        quartiles[-1] = np.sort(gaps[-BLOCK:])[3 * BLOCK // 4]
    # Where the pace quickens, the block that holds the change still has slow readings in it.
    return np.maximum(quartiles, np.append(quartiles[0], quartiles[:-1])).repeat(BLOCK)[: len(gaps)]
