"""Which day, hour or room has the most, and whether weekends differ."""

import re
from dataclasses import replace
from datetime import date
from functools import partial

import numpy as np
import pandas as pd

from howcome.actions.registry import action_for
from howcome.actions.reply import Reply
from howcome.core.card import value_key
from howcome.core.periods import Period
from howcome.core.question import CALENDAR, DATE, HOUR, MONTH, PREDICTED_LABEL, SCORE, WEEK, Ask, Where
from howcome.kinds.tables.actions.results import label_asked
from howcome.kinds.tables.actions.scope import TableContext, rows_in_view
from howcome.kinds.tables.actions.times.conditions import put_together, timeline_of
from howcome.kinds.tables.actions.times.events import event_in
from howcome.kinds.tables.actions.times.spans import each_place, summary
from howcome.kinds.tables.actions.times.stretch import AN_HOUR, COVERED, Stretch
from howcome.kinds.tables.claims.times import Pattern
from howcome.kinds.tables.wording import time_patterns as wording
from howcome.kinds.tables.wording.time_amounts import KILOWATTS, adds_up, unit_of
from howcome.language.times.topics import having, holding, is_generated
from howcome.language.times.words import cue
from howcome.models.cells import as_cell
from howcome.narration.times import days_in

A_DAY = 86400
RANKING = re.compile(r"\b(?:which|what|when|where|most|least|best|worst|peak|top|\w{3,}est)\b(?! days)")
ONCE = (DATE, WEEK, MONTH)
"""Their parts don't come round again, so each has a total of its own."""


def pattern(ask: Ask, context: TableContext) -> Reply:
    """For each part, how much of the time something held, or else a figure's total or mean."""
    (by,) = ask.by
    stretch = Stretch(context, ask.features if by in CALENDAR else ())
    if stretch.is_one_moment:
        reply = each_place(ask, context)
        return (
            _with_its_end(reply, ask.features[0], stretch)
            if ask.features and not holding(ask.features[0], context.card)
            else reply
        )
    flag = holding(ask.features[0], context.card) if ask.features else ()
    where = flag if ask.features else stretch.conditions.rest or _event(ask, context)
    mask = stretch.mask if where else stretch.mask & stretch.scored.meeting(stretch.conditions.rest)
    name = (
        None
        if where
        else next(iter(ask.features), None) or (stretch.known if stretch.past.sum() == stretch.mask.sum() else SCORE)
    )
    values = pd.Series(stretch.scored.meeting(where)) if name is None else stretch.scored.values(name)
    column = context.card.all_columns.get(name or "")
    is_amount = values.dtype.kind in "iufb" and (column is None or column.kind in ("number", "count"))
    if not (is_amount and mask.any() and values[mask].count()):
        return action_for(ask.kind, context.model).run(ask, context)
    is_summed = bool(name and adds_up(name, context.card)) and (ask.statistic != "mean" or by in ONCE)
    scale = name and KILOWATTS.get(unit_of(name, context.card) or "")
    if scale and (by in ONCE or by not in CALENDAR) and not stretch.conditions.rest:
        values, is_summed = (
            values * stretch.lasts(np.ones_like(mask)) * scale / AN_HOUR,
            True,
        )
    claim = _measured(
        _readings(stretch, mask, by, values), by, name, where, adds_up=is_summed and not stretch.conditions.rest
    )
    if (
        len(claim.parts) == 1
        and by in ONCE
        and stretch.conditions.period
        and not (ask.features or stretch.conditions.rest)
    ):
        return summary(ask, context)
    whole = replace(context.question, where=put_together(stretch.conditions._replace(rest=()), context.model))
    claims = [rows_in_view(replace(context, question=whole)).claim, stretch.claim, claim]
    lowest = _asks_for_the_lowest(context)
    words = partial(wording.pattern, among=() if where else stretch.conditions.rest, lowest=lowest)
    is_a_ranking = not context.question.text or RANKING.search(context.question.text.lower())
    remember = _in_view(claim, stretch, lowest=lowest) if is_a_ranking else {"listing": context.question}
    return Reply(words, claims, chart=wording.chart(claim, context.speaker), remember=remember)


def _with_its_end(reply: Reply, name: str, stretch: Stretch) -> Reply:
    """The warmest room is then the one in view."""
    found = stretch.extreme(name, highest=not _asks_for_the_lowest(stretch.context))
    return replace(reply, remember={"listed": (found[0].case,)}) if found else reply


def _asks_for_the_lowest(context: TableContext) -> bool:
    """The worst day is that with the least made, or the most used."""
    said = re.findall(r"\w+", context.question.text.lower())
    return bool(cue("low").search(" ".join(said))) or ("worst" if is_generated(context.card) else "best") in said


def _in_view(found: Pattern, stretch: Stretch, *, lowest: bool) -> dict[str, object]:
    """The day or the room that was asked for is what "why?" and "that day" then mean."""
    sizes = {part: size for part, size in found.parts if not (lowest and part in found.incomplete)}
    part, zone = (min if lowest else max)(sizes, key=sizes.__getitem__), timeline_of(stretch.context.model).zone
    picked: dict[str, object] = {"where": (), "about_rows": False, "case": None, "listing": stretch.context.question}
    if found.by in ONCE:
        first = date.fromisoformat(str(part))
        return picked | {"time": str(Period.of_days(first, days_in(found.by, first), zone))}
    return {} if found.by in CALENDAR else picked | {"place": value_key(part)}


def _event(ask: Ask, context: TableContext) -> Where:
    if not context.model.classes:
        return ()
    return having(str(label_asked(ask, context))) if ask.outcome else event_in(ask, context)


def _readings(stretch: Stretch, mask: np.ndarray, by: str, values: pd.Series) -> pd.DataFrame:
    timeline = timeline_of(stretch.context.model)
    columns = {
        "part": stretch.scored.values(by).array,
        "place": "" if timeline.places is None else timeline.places,
        "seconds": stretch.lasts(np.ones_like(mask)),
        "value": values.to_numpy(float, na_value=np.nan),
    }
    return pd.DataFrame(columns)[mask].dropna()


def _measured(readings: pd.DataFrame, by: str, name: str | None, where: Where, *, adds_up: bool) -> Pattern:
    readings = readings.assign(held=readings.value * readings.seconds)
    parts, is_of_places = readings.groupby("part", observed=True), not by.startswith("@")
    covered = parts.seconds.sum()
    if name is None:
        measure, sizes = (
            ("time", parts.held.sum()) if by in ONCE or is_of_places else ("share", parts.held.sum() / covered)
        )
    elif not adds_up:
        measure, sizes = "mean", parts.value.mean()
    elif by in ONCE or is_of_places:
        measure, sizes = "total", parts.value.sum()
    else:
        # Each place's own rate, so that one with missing readings counts in full.
        sums = readings.groupby(["part", "place"], observed=True)[["value", "seconds"]].sum()
        rates = (sums.value / sums.seconds).groupby("part", observed=True).sum()
        measure, sizes = ("hourly", rates * AN_HOUR) if by == HOUR else ("daily", rates * A_DAY)
    # Half a day's total is not the least of any day.
    is_short = (covered < COVERED * covered.max()) & (measure in ("time", "total"))
    return Pattern(
        by=by,
        feature=name or PREDICTED_LABEL,
        conditions=where,
        measure=measure,
        parts=tuple((as_cell(part), float(size)) for part, size in sizes.items()),
        incomplete=tuple(map(as_cell, covered.index[is_short])),
    )
