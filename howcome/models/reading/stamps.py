"""A column of times as instants in the household's zone, and the ids that they give to rows."""

from datetime import UTC, datetime, timedelta
from itertools import repeat
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd

from howcome.core.card import Timing, value_key
from howcome.core.errors import HowcomeError
from howcome.core.files import validated
from howcome.core.periods import iso
from howcome.models.adding.notes import note
from howcome.models.cells import as_cell
from howcome.models.reading.notation import date_readings

EXAMPLE = "Write times as 2025-03-31 18:00."
EPOCH_SECONDS = 10**8, 10**10
"""From 1973 to 2286."""
MOST_REPEATED = 0.2


def timing_of(frame: pd.DataFrame, column: str, id: str | None, zone: str | None) -> Timing:
    """An id that repeats names a room or a meter."""
    place = id if id not in (None, column) and frame[id].duplicated().any() else None
    content = {"column": column, "zone": zone or _likely_zone(_parsed(frame[column])), "place": place}
    return validated(Timing, content, source="--timezone")


def instants(frame: pd.DataFrame, timing: Timing) -> pd.Series:
    """Where the clocks went back, the first row with a time is before the change, and a second after it."""
    times = _parsed(frame[timing.column])
    if times.dt.tz is not None:
        return times.dt.tz_convert(timing.zone)
    repeats = pd.DataFrame({"time": times, "place": frame[timing.place] if timing.place else 0}).duplicated()
    is_first = ~repeats.to_numpy() if times.iloc[0] <= times.iloc[-1] else repeats.to_numpy()
    return times.dt.tz_localize(timing.zone, ambiguous=is_first, nonexistent=timedelta(hours=1))


def stamped(frame: pd.DataFrame, timing: Timing) -> pd.DataFrame:
    """One row for each moment and place, indexed by them. Of two for the same, the later in the table stands."""
    times, places = instants(frame, timing), places_in(frame, timing)
    # Before pandas 3 a zone is pytz's, which doesn't mark the second of an hour that came twice.
    zone = ZoneInfo(timing.zone)
    moments = (time.astimezone(zone) for time in pd.DatetimeIndex(times).to_pydatetime())
    each = zip(moments, places or repeat(None), strict=False)
    ids = pd.Index([id_for(time, place) for time, place in each])
    repeated = ids.duplicated(keep="last")
    if repeated.mean() > MOST_REPEATED and not timing.place:
        differing = len(frame.astype(str).drop_duplicates()) - ids.nunique()
        if differing > MOST_REPEATED * len(frame):
            raise HowcomeError(
                f"Many rows share a time, such as {ids[repeated][0]}. Pass the column of rooms or meters with --id."
            )
    if repeated.any():
        note(f"{repeated.sum():,} rows repeat another's time, such as {ids[repeated][0]}. The last of each is kept.")
    return frame.set_axis(ids)[~repeated]


def places_in(frame: pd.DataFrame, timing: Timing) -> list[str] | None:
    if timing.place is None:
        return None
    if (empty := frame[timing.place].isna()).any():
        raise HowcomeError(f'Row {empty.argmax() + 1} has nothing in the column "{timing.place}". Fill it in.')
    return [value_key(as_cell(place)).strip() for place in frame[timing.place]]


def id_for(moment: datetime, place: str | None) -> str:
    """The time on the clock, with its offset where the clocks showed it twice."""
    is_repeated = moment.replace(fold=0).utcoffset() != moment.replace(fold=1).utcoffset()
    time = iso(moment if is_repeated else moment.replace(tzinfo=None))
    return time if place is None else f"{place} {time}"


def instant_of(value: object, timing: Timing) -> datetime:
    """One posted time. With no offset, it is on the household's clock."""
    zone = ZoneInfo(timing.zone)
    try:
        if isinstance(value, int | float) and EPOCH_SECONDS[0] < value < EPOCH_SECONDS[1]:
            return datetime.fromtimestamp(value, zone)
        moment = datetime.fromisoformat(str(as_cell(value)).strip())
        local = moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
        if not 0 < local.timestamp() < EPOCH_SECONDS[1] * 0.9:
            raise ValueError
    except (ValueError, OverflowError):
        raise HowcomeError(f'"{value}" in "{timing.column}" is no time. {EXAMPLE}') from None
    if moment.tzinfo is None and local.replace(fold=1).utcoffset() != local.utcoffset():
        what = "twice" if local.astimezone(UTC).astimezone(zone) == local else "at no moment"
        raise HowcomeError(f"The clocks in {timing.zone} changed, and showed {value} {what}. Give its offset from UTC.")
    return local


def _parsed(cells: pd.Series) -> pd.Series:
    if (empty := cells.isna()).any():
        raise HowcomeError(f'Row {empty.argmax() + 1} has no time in the column "{cells.name}". Fill it in.')
    if cells.dtype.kind == "M":
        return cells
    for scale in (1, 1000):
        if (seconds := pd.to_numeric(cells, errors="coerce") / scale).between(*EPOCH_SECONDS).all():
            return pd.to_datetime(seconds, unit="s", utc=True)
    readings = date_readings(cells.astype(str))
    if len(readings) == 1:
        return readings[0]
    if readings:
        raise HowcomeError(f'"{cells.iloc[0]}" in "{cells.name}" could be day or month first. {EXAMPLE}')
    unread = pd.to_datetime(cells.astype(str), format="ISO8601", errors="coerce", utc=True).isna()
    raise HowcomeError(f'"{cells.iloc[int(np.argmax(unread))]}" in the column "{cells.name}" is no time. {EXAMPLE}')


def _likely_zone(times: pd.Series) -> str:
    """The column's own, unless that is only UTC. Else this machine's, unless the column's offset rules it out."""
    from tzlocal import get_localzone_name

    named, local = (
        getattr(times.dt.tz, "key", None) or getattr(times.dt.tz, "zone", None),
        get_localzone_name() or "UTC",
    )
    if named and named != "UTC":
        return named
    offset = times.iloc[-1].utcoffset()
    if not offset or offset == times.iloc[-1].tz_convert(local).utcoffset():
        return local
    raise HowcomeError(
        f"The table's times, such as {times.iloc[-1].isoformat()}, are not in this machine's zone, {local}. "
        "Name theirs with --timezone, as in Europe/Paris."
    )
