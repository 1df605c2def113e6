"""Follow-ups that leave out a side of a comparison, or both."""

import re
from dataclasses import replace

from howcome.core import periods
from howcome.core.periods import Period
from howcome.core.question import (
    TIME,
    Ask,
    Question,
    Scope,
    both,
)
from howcome.kinds.tables.actions.times.conditions import (
    put_together,
    taken_apart,
    timeline_of,
)
from howcome.kinds.tables.actions.times.unsaid.follow_up import FollowUp

BESIDE = re.compile(r"\b(?:than|compare|vs|versus|against|or)")


def difference(up: FollowUp) -> Question | None:
    """ "Why?" after a comparison is about the gap, and so is "which was more?" after two times or rooms in turn."""
    ask, view, last = up.ask, up.view, up.view.last
    is_a_change = ask.kind == "version_change" and not up.says("of a version") and _is_of_two_readings(up)
    is_a_choice = "which" in up.words[:2] and up.says("a comparison") and not up.says("a habit")
    is_of_two = ask.kind in ("why", "compare") or is_a_change or is_a_choice
    if not (is_of_two and last) or ask.scopes or up.question.time or up.question.where:
        return None
    before = last.asks[0]
    if before.scopes and before.kind != "overlap" and not (ask.outcome or ask.features or ask.by):
        return replace(last, asks=(Ask("compare", before.features, scopes=before.scopes),), text=up.question.text)
    is_compared = (ask.kind != "why" or up.says("a comparison")) and not up.says("what is usual")
    is_of_rooms = view.place != view.earlier_place
    fits = None not in (view.place, view.earlier_place) if is_of_rooms else True
    fits &= not ask.by or is_of_rooms == (ask.by == (up.key,))
    if not (view.earlier_time and view.time and is_compared and fits):
        return None
    spoken_of = ((view.time, view.place), (view.earlier_time, view.earlier_place))
    sides = tuple(Scope(time=time, where=up.in_place(place)) for time, place in spoken_of)
    compare = Ask("compare", ask.features or _compared(up), scopes=sides)
    return replace(up.asking(compare), everyone=False, same_rows=False)


def added_up(up: FollowUp) -> Question | None:
    """After Saturday and Sunday, "and put together?" is the two days as one span."""
    view, zone = up.view, timeline_of(up.context.model).zone
    is_asked = up.says("added up") and up.ask.kind in ("prediction", "count", "statistic") and "all" not in up.words
    spans = [one for time in (view.time, view.earlier_time) if (one := Period.read(time or "", zone)) and one.length]
    if not is_asked or up.question.time or len(spans) < 2 or view.place != view.earlier_place:
        return None
    pairs = (spans, spans[::-1])
    whole = next((Period(first.start, last.end) for first, last in pairs if first.end == last.start), None)
    where = put_together(up.parts._replace(period=None, place=view.place), up.context.model)
    return replace(up.question, time=str(whole), where=where, everyone=False, same_rows=False) if whole else None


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
    return replace(question, asks=(ask,), where=both(question.where, sides[0].where), everyone=False)


def any_better(up: FollowUp) -> Question | None:
    """ "Was Sunday any better?" sets it beside the time in view."""
    question, ask = up.question, up.ask
    is_plain = ask.kind in ("normal", "prediction", "show", "count", "score") and not (ask.by or ask.order or ask.term)
    is_asked = is_plain and up.says("a comparison") and not up.says("what is usual") and "than" not in up.words
    if not (is_asked and question.time and up.view.time) or ask.scopes or {"how", "much"} <= set(up.words):
        return None
    columns = ask.features or ask.about or _compared(up)
    if question.time == "then":
        return difference(replace(up, question=replace(question, asks=(Ask("compare", columns),), time=None)))
    compare = Ask("compare", columns, scopes=(Scope(time=question.time), Scope()))
    return replace(question, asks=(compare,), time=None, where=up.in_place(up.parts.place), everyone=False)


def of_two_rooms(up: FollowUp) -> Question | None:
    """With no time in view, "which uses more?" is about all the readings, and not the latest."""
    ask, timeline = up.ask, timeline_of(up.context.model)
    is_of_rooms = ask.kind == "compare" and ask.scopes and all(one.where and not one.time for one in ask.scopes)
    is_in_general = up.says("a habit") or (up.says("an amount") and not (up.has_span or ask.features))
    is_now = any(word.endswith("ing") for word in up.words) and not {"is", "are"}.isdisjoint(up.words)
    has_its_time = up.question.time or any(
        one.column == TIME for side in ask.scopes for group in side.where for one in group
    )
    if not (is_of_rooms and is_in_general) or has_its_time or is_now:
        return None
    return replace(up.question, time=str(Period(timeline.time(timeline.rows(None)[0]), periods.now())))


def _is_of_two_readings(up: FollowUp) -> bool:
    """And not of one reading under two versions."""
    uses = up.context.services.catalogue.history(up.context.card.name).uses
    return len(uses) == 1 or not {"between", "two"}.isdisjoint(up.words)


def _compared(up: FollowUp) -> tuple[str, ...]:
    return (up.last_column,) if up.last_column else ()
