"""Questions that leave out the time or the room."""

import re
from dataclasses import replace
from datetime import timedelta

from howcome.core.card import value_key
from howcome.core.periods import LATEST, Period
from howcome.core.question import DATE, HOUR, SCORE, TIME, Ask, Question, columns_in
from howcome.kinds.tables.actions.times.conditions import Conditions, put_together, taken_apart
from howcome.kinds.tables.actions.times.unsaid.follow_up import FollowUp
from howcome.kinds.tables.actions.times.unsaid.runs import which_run
from howcome.kinds.tables.wording.time_amounts import adds_up

THE_OTHER = re.compile(r"(?:and |what about |how about )*(?:in )?(?:the )?others?(?: \w+){0,2}")


def moved(up: FollowUp) -> Question | None:
    """After a what-if, "and the office?" supposes the same there. It doesn't move this reading to the office."""
    question, last = up.question, up.view.last
    places = [one for one in question.changes if one.column == up.key]
    if not (places and last and question.text) or "if" in up.text.split():
        return None
    changes = tuple(one for one in question.changes if one not in places) or last.changes
    where = put_together(Conditions(place=value_key(places[0].value)), up.context.model)
    return replace(question, case=None, where=where, changes=changes, supposing="drop")


def other_room(up: FollowUp) -> Question | None:
    """ "And the other?" asks the same of that, or of each of several."""
    last, others = up.view.last, [one for one in up.timeline.place_names if one != up.place]
    if not (last and up.place and others and up.says("the other")) or up.parts.place:
        return None
    place = None if others[1:] else others[0]
    if not THE_OTHER.fullmatch(up.text):
        return replace(up.question, where=up.where(place=place)) if place else None
    where = put_together(taken_apart(last.where, up.context.model)._replace(place=place), up.context.model)
    return replace(up.again(), where=where, case=None, time=up.view.time if last.case else None)


def room(up: FollowUp) -> Question | None:
    """The room in view stays, until the words are about several. One that only an answer named stays for that time."""
    question, ask = up.question, up.ask
    named = {*question.columns, *(name for one in ask.scopes for name in columns_in(one.where))}
    is_of_the_home = "we" in up.text.split() and not up.context.model.classes and not (ask.about or ask.features)
    is_of_the_home = is_of_the_home and bool(question.time) and adds_up(SCORE, up.context.card)
    if up.key in named or up.says("several places", "the other") or is_of_the_home or ask.kind == "overlap":
        return None
    is_pointed_at = (
        not question.time
        or re.search(r"\b(?:that|then|there)\b", f"{up.text} {question.time}")
        or (up.view.last and up.view.last.case)
        or ask.kind == "why"
    )
    place = up.view.place or (up.place if is_pointed_at and not up.parts.period else None)
    return replace(question, where=up.where(place=place))


def repeated(up: FollowUp) -> Question | None:
    """ "Does that happen every week?" is about the hour in view, on each such day."""
    if up.row is None or not up.says("a repeat") or re.search(r"\d|days|week", up.question.time or ""):
        return None
    moment = up.timeline.time(up.row)
    days = f"{moment:%A}s" if "week" in up.text else "usually"
    return replace(up.question, time=f"{days} at {moment:%I:%M %p}")


def time(up: FollowUp) -> Question | None:
    """A state is asked of the moment in view, and a total or a peak of the span. With neither, the tense tells."""
    question, ask = up.question, up.ask
    if question.time == "after that" and up.run and ask.order is None:
        return replace(question, time=f"{up.run.partition('/')[2]}/..")
    if (
        question.time
        or up.parts.period
        or any(one.time or one.case or TIME in columns_in(one.where) for one in ask.scopes)
    ):
        return None
    if (
        ask.kind == "show"
        and ask.order in (None, TIME)
        and up.parts.rest
        and up.says("when", "how long", "the last", "the first", "the next") | bool(ask.order)
    ):
        return which_run(up)
    if (
        up.says("all time", "a habit")
        and ask.kind not in ("why", "normal")
        and not (up.span and up.says("a mean") and up.tense != "present")
    ):
        return _of_all_time(up)
    is_of_rooms = ask.by == (up.key,) or (ask.kind == "compare" and all(one.where for one in ask.scopes))
    is_a_state = (
        ask.kind in ("prediction", "show", "why", "normal", "compare") and not (ask.by or ask.order)
    ) or is_of_rooms
    if is_of_rooms and up.tense is None and up.says("a sentence") and not up.view.time:
        return _of_all_time(up)
    return replace(question, time=_of_a_state(up) if is_a_state else _of_a_stretch(up))


def _of_all_time(up: FollowUp) -> Question:
    """A state has no answer for all time but its share of it."""
    is_a_span = up.ask.kind in ("prediction", "compare") and not up.ask.by
    first = up.timeline.time(up.timeline.rows(None)[0])
    return replace(up.question, time=f"since {first:%F}" if is_a_span else None)


def _of_a_state(up: FollowUp) -> str | None:
    ask, is_pointed_at = up.ask, up.says("pointing back")
    if up.tense == "future" and not up.is_ahead and not (is_pointed_at and up.view.time):
        return "from now" if up.context.model.classes or up.parts.rest else "the rest of today"
    is_of_now = up.tense == "present" and not (up.is_ahead or ask.kind == "normal")
    is_of_now &= not is_pointed_at or (ask.kind in ("prediction", "show") and not up.says("how much", "how many"))
    if is_of_now and (ask.kind != "why" or (ask.outcome and not up.view.last)):
        return LATEST
    is_summed = up.says("how much", "how many", "throughout") and not up.says("got to") and up.view.time != LATEST
    if is_summed and (whole := up.run if is_pointed_at or not up.span else up.view.time):
        return whole
    is_told_anew = (
        up.view.time == LATEST and up.tense == "past" and not is_pointed_at and ask.kind not in ("why", "normal")
    )
    if up.span and (
        ask.by or up.row is None or not (is_pointed_at or ask.kind in ("why", "normal") or up.tense == "past")
    ):
        return up.view.time
    if up.moment and not is_told_anew:
        return up.moment
    if ask.kind == "why" and up.view.has_rows and up.view.last and up.view.last.asks[0].kind in ("count", "show"):
        return None
    return "today" if up.tense == "past" and ask.kind != "why" else LATEST


def _of_a_stretch(up: FollowUp) -> str | None:
    ask, span = up.ask, up.span
    days = (span.length or timedelta.max) / timedelta(1) if span else 0
    least = {(): 0, (HOUR,): 0, (DATE,): 2}.get(ask.by, 27)
    is_general = not {"do", "does"}.isdisjoint(up.text.split()) and not up.is_ahead
    if span and days > least and not (is_general or up.says("the last")):
        return up.view.time
    if up.is_ahead or (up.tense == "future" and not ask.by):
        return "from now"
    if ask.by or ask.kind in ("score", "errors", "overlap") or (ask.kind == "count" and ask.statistic != "share"):
        return "today" if ask.kind == "count" and up.says("a total") and up.view.time == LATEST else None
    if up.row is None or up.view.time == LATEST or not (up.tense == "past" or up.says("pointing back")):
        return "today" if up.says("throughout", "a total") and ask != Ask("count") else None
    is_of_a_run = (up.view.last and up.view.last.case is None) or "during" in up.text
    return (is_of_a_run and up.run) or str(Period.of_days(up.timeline.time(up.row).date(), 1, up.timeline.zone))
