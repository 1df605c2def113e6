"""Questions that leave out a side of a comparison, or both."""

import re
from dataclasses import replace

from howcome.core.periods import AHEAD, LATEST, Period
from howcome.core.question import Ask, Doubt, Question, Scope, both
from howcome.kinds.tables.actions.times.conditions import taken_apart
from howcome.kinds.tables.actions.times.unsaid.follow_up import FollowUp
from howcome.kinds.tables.actions.times.view import View

BESIDE = re.compile(r"\b(?:than|compare|vs|versus|against|or)")


def difference(up: FollowUp) -> Question | None:
    """ "Why?" after a comparison is about the gap, and so is "which was more?" after two times or rooms in turn."""
    ask, view, last = up.ask, up.view, up.view.last
    is_a_choice = up.says("which one") and up.says("more") and not up.says("a habit")
    if (
        not (ask.kind in ("why", "compare") or is_a_choice)
        or ask.scopes
        or (up.question.time and ask.kind != "compare")
    ):
        return None
    is_afresh = up.question.time or up.says("a habit")
    view, before = (View(), Ask("")) if is_afresh or last is None else (view, last.asks[0])
    if before.scopes and before.kind != "overlap" and not (up.question.where or (ask.outcome and ask.kind == "why")):
        compare = Ask("compare", ask.features or before.features, scopes=before.scopes)
        return replace(up.again(), asks=(compare,), same_case=False)
    is_of_rooms = view.place != view.earlier_place
    fits = None not in (view.place, view.earlier_place) if is_of_rooms else not up.says("by place")
    if view.earlier_time and view.time and fits and (ask.kind != "why" or up.says("more")) and not up.question.where:
        spoken_of = ((view.time, view.place), (view.earlier_time, view.earlier_place))
        sides = tuple(Scope(time=time, where=up.where(place=place)) for time, place in spoken_of)
        return up.asking(Ask("compare", ask.features, scopes=sides))
    if ask.kind != "compare":
        return None
    if up.key and up.timeline.place_names[1:] and up.says("which one"):
        return up.asking(Ask("statistic" if ask.features else "prediction", ask.features, by=(up.key,)))
    if up.says("a habit") and not up.question.time and up.view.time:
        return up.asking(Ask("normal", about=ask.features))
    is_of_a_time = up.question.time and up.question.time != "then"
    sides = Scope(time=up.question.time), Scope(time="the time before")
    return (
        replace(up.asking(replace(ask, scopes=sides)), time=None)
        if is_of_a_time
        else replace(up.question, doubt=Doubt("unclear"))
    )


def like_for_like(up: FollowUp) -> Question | None:
    """ "Better than last month" is said of this month, and "is it warmer today?" beside the day before."""
    ask, sides = up.ask, list(up.ask.scopes)
    if (
        ask.kind != "compare"
        or Scope() not in sides
        or up.question.time
        or not (named := sides[0].time or sides[-1].time)
    ):
        return None
    is_of_now, own = up.view.time == LATEST or not (up.view.time or up.view.case), sides.index(Scope())
    is_a_day = re.search(r"day\b|\d+(?:th|st|nd|rd)|tomorrow", named.lower()) and not re.search(
        r"\bat |:|[ap]m\b|time", named
    )
    if up.is_ahead and up.tense != "past" and named.lower().endswith("day") and not named.lower().endswith("today"):
        sides[1 - own] = Scope(time=named + AHEAD)
    if up.view.last and not (up.view.time or up.view.case) and up.says("pointing back"):
        return replace(up.asking(Ask("normal", about=ask.features)), time=named)
    if named.endswith(AHEAD) and not up.is_ahead and is_a_day:
        sides[own] = Scope(time="today")
    elif is_of_now and (unit := re.search(r"last (weekend|week|month|year)$", named.lower())):
        sides[own] = Scope(time=f"this {unit[1]}")
    elif is_of_now and own and re.search(r"today|this (?:week|month)", named.lower()):
        sides[own] = Scope(time="the time before")
    elif is_of_now and is_a_day and (own or (up.tense == "past" and not up.says("pointing back"))):
        sides[own] = Scope(time="today")
    elif up.span and up.view.time and (is_a_day or not up.says("pointing back")):
        sides[own] = Scope(time=up.view.time)
    return up.asking(replace(ask, scopes=tuple(sides)))


def added_up(up: FollowUp) -> Question | None:
    """After Saturday and Sunday, "and put together?" is the two days as one span."""
    view = up.view
    spans = [one for time in (view.time, view.earlier_time) if (one := Period.read(time or "", up.timeline.zone))]
    if not up.says("a total") or up.question.time or len(spans) < 2 or view.place != view.earlier_place:
        return None
    pairs = (spans, spans[::-1])
    whole = next((Period(first.start, last.end) for first, last in pairs if first.end == last.start), None)
    return replace(up.question, time=str(whole)) if whole and whole.length else None


def on_its_own(up: FollowUp) -> Question | None:
    """After "was Sunday any better?", "and October?" is about October alone. After "than", it is the other side."""
    last, question, sides = up.view.last, up.question, up.ask.scopes
    is_again = last and question.time and up.ask.kind == "compare" and sides and sides == last.asks[0].scopes
    if not (last and is_again) or BESIDE.search(last.text.lower()):
        return None
    first, *others = (taken_apart(side.where, up.context.model) for side in sides)
    if first.period is None or any(one.period in (None, first.period) for one in others):
        return None
    ask = Ask("show", about=up.ask.features) if up.ask.features else Ask("prediction")
    return replace(question, asks=(ask,), where=both(question.where, sides[0].where))
