"""Is that normal for a Tuesday?"""

from dataclasses import replace
from datetime import timedelta
from functools import partial

import numpy as np
import pandas as pd

from howcome.actions.executor import NOT_YET
from howcome.actions.registry import action, action_for
from howcome.actions.reply import Reply
from howcome.core import periods
from howcome.core.periods import DAY, Period, minutes_of
from howcome.core.question import PREDICTED_LABEL, SCORE, TRUE_LABEL, Ask, Where
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.actions.times.conditions import AsRecorded, Conditions, rows_of, taken_apart, timeline_of
from howcome.kinds.tables.actions.times.events import event_in
from howcome.kinds.tables.actions.times.stretch import A_MINUTE, Stretch
from howcome.kinds.tables.claims.times import Normality
from howcome.kinds.tables.evidence.series import means_by
from howcome.kinds.tables.wording import times as wording
from howcome.kinds.tables.wording.time_amounts import adds_up
from howcome.language.times.topics import holding
from howcome.models.cells import as_cell
from howcome.narration import buttons
from howcome.narration.times import During

FEWEST_DAYS = 3
ENOUGH_FOR_PERCENTILES = 10
USUAL, OCCASIONAL = 0.5, 0.2
"""The share of days with the same result."""


@action("normal", uses="case where about features term")
def normal(ask: Ask, context: TableContext) -> Reply:
    """Beside the same time on each earlier or later day. `term` narrows the days, or names other hours."""
    if context.card.time is None:
        return _with_no_times(ask, context)
    context.viewer.require_all(context.card.name)
    model = context.model
    timeline, question = timeline_of(model), context.question
    period, place, _ = taken_apart(question.where, model)
    if question.case is not None and (row := timeline.row(question.case)) is not None:
        period, place, own = Period.at(timeline.time(row)), timeline.place(row), np.arange(len(timeline.ids)) == row
    elif period is None or period.length is None:
        raise BadQuestion("time", "Say which time you mean, such as now or yesterday evening.")
    else:
        stretch = Stretch(context)
        own = stretch.past if stretch.past.any() else stretch.mask
    among = _like(period, Period.read(ask.term or "", timeline.zone) or Period(), own, context)
    others = rows_of(Conditions(among, place), model) & (timeline.seconds <= periods.now().timestamp())
    opens = among.minutes[0] if among.minutes else 0
    # The reading in force at a time may be from the day before.
    lead = timeline.lasts / 60 - 1e-6 if among.minutes and opens == among.minutes[1] else 0
    days = ((timeline.clock + lead - opens) // DAY).astype(int)
    others &= ~np.isin(days, days[own])
    claims = [
        _measured(name, ask, context, own, others, days - days.min(), str(among))
        for name in (*ask.about, *ask.features) or [_result(context, own)]
    ]
    has_passed = timeline.seconds[own].max() <= periods.now().timestamp()
    during = During(period, place, so_far=bool(has_passed and period.end and period.end > periods.now() + A_MINUTE))
    words = partial(wording.normal, during=during, days=len(set(days[own])))
    if period.is_moment:
        return Reply(words, claims, (buttons.WHY,))
    return Reply(partial(wording.with_gaps, said=words), [*claims, Stretch(context).claim], (buttons.WHY,))


def _result(context: TableContext, own: np.ndarray) -> str:
    """What was really measured, where that is known."""
    labels = context.model.labels
    return PREDICTED_LABEL if context.model.classes else SCORE if labels is None or labels[own].hasnans else TRUE_LABEL


def _with_no_times(ask: Ask, context: TableContext) -> Reply:
    """ "Is that normal?" sets a value, or the result, beside the table's."""
    if ask.term:
        raise BadQuestion("time", NOT_YET["time"])
    asked = Ask("show", about=(*ask.about, *ask.features)) if ask.about or ask.features else Ask("compare")
    return action_for(asked.kind, context.model).run(asked, context)


def _like(period: Period, among: Period, own: np.ndarray, context: TableContext) -> Period:
    """The hours of the period, as far as its readings go, unless those asked for are others."""
    timeline = timeline_of(context.model)
    assert period.start and period.end
    opens = round(minutes_of(period.start.astimezone(timeline.zone)))
    last = int(np.flatnonzero(own)[timeline.seconds[own].argmax()])
    length = (min(period.end, periods.fixed(timeline.end(last))) - period.start) / timedelta(minutes=1)
    if among.start and among.length is not None and among.length <= timedelta(hours=25):
        # What to compare with is never one day: "for the night" is each night.
        start = among.start.astimezone(timeline.zone)
        hours = round(minutes_of(start)), round(minutes_of(start) + among.length / timedelta(minutes=1))
        among = Period(days=(start.weekday(),)) if among.whole_days(timeline.zone) else Period(minutes=hours)
    if among.minutes and not (opens - among.minutes[0]) % DAY <= among.minutes[1] - among.minutes[0]:
        return among
    is_whole = length >= DAY - 60 or (timeline.is_daily and period.is_moment)
    return replace(among, minutes=None if is_whole else (opens, opens + round(length)))


def _measured(
    name: str, ask: Ask, context: TableContext, own: np.ndarray, others: np.ndarray, days: np.ndarray, among: str
) -> Normality:
    scored = AsRecorded.of(context.model)
    key = context.card.owner.get(name, name)
    values, column, label = scored.values(key), context.card.all_columns.get(key), None
    event: Where = ()
    is_amount = column.kind in ("number", "count") if column else values.dtype.kind == "f"
    if not is_amount:
        event = event_in(ask, context) if key == PREDICTED_LABEL else holding(key, context.card)
        if event and own.sum() > 1:
            values = pd.Series(scored.meeting(event), values.index)
        else:
            event, label = (), as_cell(values[own].mode(dropna=False).iloc[0])
            values = values == label
    numbers = values.to_numpy(float, na_value=np.nan)
    daily = means_by(days[others], numbers[others], days.max() + 1)
    daily, value = daily[~np.isnan(daily)], as_cell(values[own].astype(float).mean())
    claim = Normality(
        feature=key, value=value, label=label, event=event, among=among, days=len(daily), verdict="unknown"
    )
    if not is_amount and own.sum() == 1:
        share = daily.mean() if len(daily) else 0
        verdict = "usual" if share >= USUAL else "occasional" if share >= OCCASIONAL else "unusual"
        claim = replace(claim, value=label, label=None, alike=int((daily >= USUAL).sum()))
        return replace(claim, verdict=verdict) if len(daily) >= FEWEST_DAYS else claim
    if len(daily) < FEWEST_DAYS or not isinstance(value, float):
        return claim
    tail = 0.1 * (len(daily) >= ENOUGH_FOR_PERCENTILES)
    low, middle, high = map(float, np.quantile(daily, [tail, 0.5, 1 - tail]))
    verdict = "high" if value > high + 1e-9 else "low" if value < low - 1e-9 else "usual"
    is_total = bool(is_amount and own.sum() > 1 and adds_up(key, context.card))
    scale = int(np.bincount(days[own]).max()) if is_total else 1
    figures = {"value": value * scale, "low": low * scale, "middle": middle * scale, "high": high * scale}
    return replace(claim, is_total=is_total, verdict=verdict, **figures)  # type: ignore[arg-type]
