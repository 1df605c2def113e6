"""A column over time: as points to draw, and as a figure for each day."""

from collections.abc import Sequence
from datetime import datetime

import numpy as np

from howcome.core.periods import iso
from howcome.models.timeline import Timeline

MOST_POINTS = 300

Points = tuple[tuple[str, float | None], ...]


def series_of(
    timeline: Timeline, values: np.ndarray, mask: np.ndarray, places: Sequence[str | None]
) -> dict[str | None, Points]:
    """For each place, the mean over each of some equal steps, which are the readings' own where they are few."""
    seconds = timeline.seconds[mask]
    start, length = seconds.min(), np.ptp(seconds)
    pace = float(np.median(timeline.lasts[mask]))
    step = pace * max(1, np.ceil(length / pace / (MOST_POINTS - 1)))
    slots = ((timeline.seconds - start + pace / 2) // step).astype(int)
    count = int(slots[mask].max()) + 1
    times = [iso(datetime.fromtimestamp(round(start + step * slot), timeline.zone)) for slot in range(count)]
    lines = {}
    for place in places:
        rows = timeline.rows(place)
        means = means_by(slots[rows := rows[mask[rows]]], values[rows], count)
        lines[place] = tuple(zip(times, (None if np.isnan(mean) else float(mean) for mean in means), strict=True))
    return lines


def means_by(groups: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """NaN for a group with no value."""
    given = ~np.isnan(values)
    with np.errstate(invalid="ignore"):
        return np.bincount(groups[given], values[given], count) / np.bincount(groups[given], minlength=count)
