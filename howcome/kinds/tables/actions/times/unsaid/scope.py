"""Follow-ups that leave out the span or the room."""

import re
from dataclasses import replace
from datetime import timedelta

from howcome.core.card import value_key
from howcome.core.periods import LATEST, Period
from howcome.core.question import (
    DATE,
    HOUR,
    SCORE,
    Ask,
    Question,
)
from howcome.kinds.tables.actions.times.conditions import (
    Conditions,
    put_together,
    rows_of,
    taken_apart,
    timeline_of,
)
from howcome.kinds.tables.actions.times.unsaid.follow_up import FollowUp
from howcome.kinds.tables.wording.time_amounts import ADDS_UP, unit_of

THE_OTHER = re.compile(r"(?:and |what about |how about )*(?:in )?the other(?: \w*[^s\W])?\W*")
THE_OTHERS = re.compile(r"(?:and |what about |how about )*(?:in )?the other(?: \w+)?s\W*")


def other_room(up: FollowUp) -> Question | None:
    """After a what-if, "and the office?" supposes the same there. It doesn't move this reading to the office."""
    question, last = up.question, up.view.last
    others = [one for one in timeline_of(up.context.model).place_names if one != up.place]
    if last and len(others) == 1 and up.place and THE_OTHER.fullmatch(question.text.lower()):
        where = put_together(taken_apart(last.where, up.context.model)._replace(place=others[0]), up.context.model)
        time = up.view.time if last.case else None
        return replace(last, where=where, case=None, time=time, text=question.text, supposing="drop")
    if last and THE_OTHERS.fullmatch(question.text.lower()) and not (last.changes or last.asks[0].scopes):
        where = put_together(taken_apart(last.where, up.context.model)._replace(place=None), up.context.model)
        time = up.view.time if last.case else None
        return replace(last, where=where, case=None, time=time, text=question.text, everyone=True)
    moved = [one for one in question.changes if one.column == up.key]
    if not (moved and last and question.text) or "if" in up.words:
        return None
    changes = tuple(one for one in question.changes if one not in moved) or last.changes
    where = put_together(Conditions(place=value_key(moved[0].value)), up.context.model)
    return replace(question, case=None, where=where, changes=changes, supposing="drop")


def which_room(up: FollowUp) -> Question | None:
    """After an event, "in which room?" is about where it was."""
    ask, last = up.ask, up.view.last
    is_asked = ask.kind in ("show", "statistic") and (*ask.about, *ask.features) == (up.key,) and not ask.order
    if not (is_asked and last) or up.rest or up.question.time or up.words[-1].endswith("s"):
        return None
    if up.row is not None:
        return replace(last, text=up.question.text, everyone=not last.where)
    where = put_together(taken_apart(last.where, up.context.model)._replace(place=None), up.context.model)
    return replace(up.asking(Ask("prediction", by=(str(up.key),))), where=where, same_rows=False)


def span(up: FollowUp) -> Question | None:
    """After last week, "which day was highest?" is one of its days, and "how far off was it?" about them all."""
    ask, period = up.ask, up.period
    if up.question.time or up.parts.period or ask.scopes or not {"ever", "overall", "record"}.isdisjoint(up.words):
        return None
    if up.says("a habit") or (ask.by and up.says("over all time")):
        return None
    has_days = bool(period and period.length and period.length > timedelta(days=2))
    fits: dict[tuple[str | None, ...], bool] = {
        (DATE,): has_days,
        (HOUR,): up.has_span and "does" not in up.words,
        (up.key,): up.has_span,
    }
    is_a_measure = ask.kind in ("errors", "score", "labels", "overlap") and not (
        up.question.everyone or up.says("an end of time")
    )
    is_the_whole = ask.kind == "prediction" and up.says("several places") and up.view.time is not None
    if fits.get(ask.by) if ask.by else (is_a_measure and up.has_span) or is_the_whole:
        return replace(up.question, time=up.view.time, everyone=False, same_rows=False)
    is_a_figure = ask.kind == "statistic" and up.says("past tense") and "been" not in up.words
    if is_a_figure and not (up.has_span or ask.by) and up.row is not None and up.view.time != LATEST:
        return replace(up.question, time=str(_run_in_view(up, up.row)), same_case=False)
    return None


def room(up: FollowUp) -> Question | None:
    """The room in view stays, until the words are about several."""
    question, timeline = up.question, timeline_of(up.context.model)
    place = up.view.place or (timeline.place(up.row) if up.row is not None and up.rest else None)
    named = {*question.columns, *(c.column for one in up.ask.scopes for group in one.where for c in group)}
    if place is None or up.key in named:
        return None
    is_of_any = question.everyone or (up.says("any one") and {"time", "day", "hour"}.isdisjoint(up.words))
    is_of_the_home = "we" in up.words and question.time and not up.context.model.classes
    is_of_the_home = is_of_the_home and unit_of(SCORE, up.context.card) in ADDS_UP and up.ask.kind == "prediction"
    is_of_all = up.says("several places") or " all of them" in f" {question.text.lower()}" or is_of_the_home
    is_ever = "ever" in up.words or "there" in up.words
    if is_of_all or (is_of_any and not (up.ask.by or is_ever)):
        return replace(question, everyone=True, same_case=False, same_rows=False)
    if up.ask.kind not in ("count", "statistic", "show", "prediction", "errors", "score", "labels"):
        return None
    return replace(question, where=put_together(up.parts._replace(place=place), up.context.model))


def _run_in_view(up: FollowUp, row: int) -> Period:
    """That of what was last spoken of, or else the reading's day."""
    model, timeline = up.context.model, timeline_of(up.context.model)
    if event := up.last_event:
        runs = timeline.runs(up.meeting(event) & rows_of(Conditions(place=timeline.place(row)), model))
        for first, last in zip(runs.first, runs.last, strict=True):
            if timeline.seconds[first] <= timeline.seconds[row] <= timeline.seconds[last]:
                return Period(timeline.time(first), timeline.end(last))
    return Period.of_days(timeline.time(row).date(), 1, timeline.zone)
