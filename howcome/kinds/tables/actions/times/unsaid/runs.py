"""Questions that leave out which run of an event they mean."""

import re
from dataclasses import replace

from howcome.core import periods
from howcome.core.periods import A_MOMENT, LATEST, Period
from howcome.core.question import SCORE, TIME, Ask, Condition, Doubt, Question
from howcome.kinds.tables.actions.times.conditions import Conditions, rows_of
from howcome.kinds.tables.actions.times.events import at_rest
from howcome.kinds.tables.actions.times.unsaid.follow_up import FollowUp
from howcome.language.times.topics import happening, having
from howcome.language.times.words import cue
from howcome.narration.numbers import to_figures

NEXT_TO_NOTHING = 0.01
"""As a share of the highest estimate."""


def output(up: FollowUp) -> Question | None:
    """An amount starts when it rises from next to nothing, and stops when it is back there."""
    model, ask = up.context.model, up.ask
    is_asked = ask.kind in ("show", "count") and ask.order in (None, TIME) and not (ask.about or up.parts.rest)
    if model.classes or not is_asked or not up.says("on", "off"):
        return None
    least = Condition(SCORE, ">", to_figures(NEXT_TO_NOTHING * float(model.outputs.max()), 1))
    time = up.question.time or (up.view.time if up.span else "today")
    asked = Ask("show", order=TIME, descending=up.says("off")) if ask.kind == "show" else ask
    return replace(up.asking(asked), time=time, where=up.where(rest=((least,),)))


def change(up: FollowUp) -> Question | None:
    """ "Why did it go off?", of a reading that has it on, is about when it next did, or else when it last did."""
    question, ask, model, timeline = up.question, up.ask, up.context.model, up.timeline
    is_asked = ask.kind == "why" and model.classes and ask.outcome and not ask.negated and up.tense != "present"
    if not is_asked or question.time or up.parts.period or up.parts.rest or (up.span and up.row is None):
        return None
    place = up.parts.place
    row = up.row if up.row is not None and place == timeline.place(up.row) else timeline.around(periods.now(), place)[0]
    meets = up.meeting(having(str(ask.outcome))) & rows_of(Conditions(Period(None, periods.now()), place), model)
    if row is None or not meets.any() or (place is None and timeline.place_names[1:]):
        return None
    if up.says("a habit"):
        return replace(question, time="the past 7 days")
    starts = timeline.runs(meets).first
    at = int(timeline.seconds[starts].searchsorted(timeline.seconds[row], "right"))
    if meets[row] and not up.says("a change"):
        return None
    return replace(question, time=str(Period.at(timeline.time(starts[min(at - meets[row], len(starts) - 1)]))))


def at_a_change(up: FollowUp) -> Question | None:
    """ "When it came on" is the start that is nearest to the reading in view, or else the last."""
    found, model, timeline = cue("at a change").search(up.text), up.context.model, up.timeline
    if not (found and model.classes and (up.ask.about or up.ask.features)) or up.parts.rest:
        return None
    rest, row = at_rest(model), up.row
    state = having(rest) if cue("off").search(found[0]) else happening(model.card, rest)
    span = Period.read(up.view.time or "", timeline.zone) if up.span and row is None else Period(None, periods.now())
    starts = timeline.runs(up.meeting(state) & rows_of(Conditions(span, up.parts.place), model)).first
    if up.question.time or not len(starts):
        return replace(up.question, doubt=Doubt("unclear", found[0]))
    start = starts[-1] if row is None else starts[abs(timeline.seconds[starts] - timeline.seconds[row]).argmin()]
    return replace(
        up.question, time=str(Period.at(timeline.time(start))), where=up.where(period=None, place=timeline.place(start))
    )


def which_run(up: FollowUp) -> Question:
    """ "When did it stop?" and "how long was it on?" name no time. They mean the run in view, or else the last."""
    question, timeline, row = up.question, up.timeline, up.row
    last, coming = (up.asking(Ask("show", order=TIME, descending=way)) for way in (True, False))
    is_foreseen = timeline.around(periods.now(), up.parts.place)[1] is not None
    is_in_view = row is not None and up.view.time != LATEST and up.parts.place in (None, timeline.place(row))
    if up.span and up.span.end and not is_in_view and up.says("the next") and up.span.end <= periods.now():
        return replace(coming, time=str(Period(up.span.end)))
    if up.span and (up.is_ahead or not (is_in_view or up.says("the last", "all time"))):
        return replace(question if up.says("the first") else up.asking(Ask("show")), time=up.view.time)
    if up.tense == "future" or (is_foreseen and up.tense != "past" and {"does", "is", "next"} & set(up.text.split())):
        return replace(coming, time="from now")
    if up.says("the first"):
        return question if up.says("all time") else replace(question, time=up.view.time if up.span else "today")
    is_a_setting = all(one.comparison == "=" and one.column in up.context.card.columns for one in up.parts.rest[0])
    if is_a_setting and re.search(r"\bto \d", up.text) and not (is_in_view or up.says("the last")):
        # It may have been put back to that figure since.
        return up.asking(Ask("show"))
    if row is None or not is_in_view or up.says("the last", "all time"):
        return last
    start, meets = timeline.time(row), up.meeting(up.parts.rest)
    if up.says("the next"):
        return replace(coming, time=str(Period(start + A_MOMENT)))
    later = meets & rows_of(Conditions(Period(start, periods.now()), timeline.place(row)), up.context.model)
    if meets[row] or up.says("how long") or not later.any():
        return replace(last, time=str(Period(None, start + A_MOMENT)))
    return replace(coming, time=str(Period(start)))
