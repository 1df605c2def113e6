"""When several rooms were on at once."""

from datetime import datetime
from functools import partial

import numpy as np

from howcome.actions.executor import NOT_YET
from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.core import periods
from howcome.core.question import Ask
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.actions.times.conditions import taken_apart, timeline_of
from howcome.kinds.tables.actions.times.events import event_in
from howcome.kinds.tables.actions.times.stretch import EPISODES_SHOWN, Stretch
from howcome.kinds.tables.claims.times import Overlaps
from howcome.kinds.tables.wording import time_runs


@action("overlap", uses="where scopes outcome")
def overlap(ask: Ask, context: TableContext) -> Reply:
    """`scopes` name the places. With none, any two will do."""
    if context.card.time is None:
        raise BadQuestion("time", NOT_YET["time"])
    context.viewer.require_all(context.card.name)
    stretch, timeline = Stretch(context), timeline_of(context.model)
    if timeline.places is None or not (stretch.conditions.rest or context.model.classes):
        raise BadQuestion("where", "That needs several rooms or meters, and a condition for them to meet.")
    where = stretch.conditions.rest or event_in(ask, context)
    places = tuple(dict.fromkeys(filter(None, (taken_apart(one.where, context.model).place for one in ask.scopes))))
    meets = stretch.mask & stretch.scored.meeting(where)
    runs = timeline.runs(meets & np.isin(timeline.places, places) if places else meets)
    ends = timeline.seconds[runs.last] + timeline.lasts[runs.last]
    now = periods.now().timestamp()
    ends = np.where(timeline.seconds[runs.last] <= now, np.minimum(ends, now), ends)
    shared = _shared(timeline.seconds[runs.first], ends, max(2, len(places)))
    latest = [
        (
            periods.iso(datetime.fromtimestamp(start, timeline.zone)),
            periods.iso(datetime.fromtimestamp(end, timeline.zone)),
        )
        for start, end in shared[: -EPISODES_SHOWN - 1 : -1]
    ]
    found = Overlaps(places=places, count=len(shared), seconds=float(np.diff(shared).sum()), latest=tuple(latest))
    remember = {"time": "/".join(latest[0])} if latest else {}
    return Reply(partial(time_runs.overlaps, where=where), [stretch.claim, found], remember=remember)


def _shared(starts: np.ndarray, ends: np.ndarray, least: int) -> np.ndarray:
    """The start and end of each time that is in at least so many of the runs."""
    edges = np.unique([*starts, *ends])
    under_way = np.sort(starts).searchsorted(edges, "right") - np.sort(ends).searchsorted(edges, "right")
    return edges[np.diff(under_way >= least, prepend=False)].reshape(-1, 2)
