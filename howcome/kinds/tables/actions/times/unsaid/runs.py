"""Follow-ups that leave out the event, or which run of it."""

from dataclasses import replace

from howcome.core import periods
from howcome.core.periods import A_MOMENT, LATEST, Period
from howcome.core.question import (
    SCORE,
    TIME,
    Ask,
    Condition,
    Doubt,
    Question,
    Where,
    both,
)
from howcome.kinds.tables.actions.times.conditions import (
    Conditions,
    put_together,
    rows_of,
    timeline_of,
)
from howcome.kinds.tables.actions.times.events import at_rest, event_in, having, holding
from howcome.kinds.tables.actions.times.unsaid.follow_up import RESULTS, FollowUp
from howcome.language.parsing.words import is_content, stem
from howcome.language.times.words import home_words
from howcome.narration.numbers import to_figures

NEXT_TO_NOTHING = 0.01
"""As a share of the highest estimate."""


def running(up: FollowUp) -> Question | None:
    """A machine with phases runs in any but its resting one, and not in the one that sounds most like "run"."""
    ask, card, rest = up.ask, up.context.card, up.rest
    label = rest[0][0].value if len(rest) == 1 == len(rest[0]) and rest[0][0].column in RESULTS else ask.outcome
    if len(card.outcomes) < 3 or label not in card.outcomes or not up.says("running"):
        return None
    is_named = stem(card.outcomes[str(label)].name.split()[0]) in map(stem, up.words)
    if is_named or label == at_rest(up.context.model):
        return None
    where = put_together(up.parts._replace(rest=_usual_event(up) if rest else ()), up.context.model)
    return replace(up.asking(replace(ask, outcome=None, negated=False)), where=where)


def output(up: FollowUp) -> Question | None:
    """An amount starts when it rises from next to nothing, and stops when it is back there."""
    model, ask, starts = up.context.model, up.ask, up.says("starting")
    is_asked = ask.kind in ("show", "prediction") and not (ask.by or ask.about or up.rest) and up.says("asking when")
    if model.classes or not is_asked or ask.order not in (None, TIME) or not (starts or up.says("stopping")):
        return None
    least = Condition(SCORE, ">", to_figures(NEXT_TO_NOTHING * float(model.outputs.max()), 1))
    time = up.question.time or (up.view.time if up.has_span else "today")
    where = put_together(up.parts._replace(rest=((least,),)), model)
    return replace(up.asking(Ask("show", order=TIME, descending=not starts)), time=time, where=where)


def event(up: FollowUp) -> Question | None:
    """ "When was that?" and "has it happened before?" are about what was last spoken of."""
    ask = up.ask
    asks_when = ask.kind == "show" and ask.order == TIME
    if ask.kind == "count" and not (up.rest or up.context.model.classes) and "much" in up.words:
        return up.asking(Ask("prediction"))
    if up.rest or ask.outcome or ask.by or not (asks_when or ask.kind == "count") or up.says("a row"):
        return None
    last = up.view.last
    was_a_peak = last and (last.asks[0].order not in (None, TIME) or last.asks[0].statistic in ("min", "max"))
    if last and was_a_peak and asks_when and up.says_only("which time"):
        return replace(last, text=up.question.text, everyone=not last.where)
    named = next((flag for name in (*ask.about, *_hinted(up)) if (flag := holding(name, up.context.card))), ())
    points_back = (up.question.same_case or up.says_only("of an event")) and not _says_it_ran(up)
    event = named or (up.last_event if points_back else ()) or _usual_event(up)
    if not event:
        is_of_one = up.row is not None and not up.question.time
        unclear = replace(up.question, doubt=Doubt("unclear")) if asks_when and not ask.top else None
        return up.asking(Ask("prediction")) if asks_when and is_of_one else unclear
    return replace(up.asking(replace(ask, about=())), where=both(up.question.where, event), same_rows=False)


def change(up: FollowUp) -> Question | None:
    """ "Why did it go off?", of a reading that has it on, is about when it next did, or else when it last did."""
    question, ask, model, timeline = up.question, up.ask, up.context.model, timeline_of(up.context.model)
    is_asked = ask.kind == "why" and model.classes and ask.outcome and not ask.negated and "did" in up.words
    if not is_asked or question.time or up.parts.period or up.rest or (up.has_span and up.row is None):
        return None
    place = up.parts.place or up.place
    row = up.row if up.row is not None and place == timeline.place(up.row) else timeline.around(periods.now(), place)[0]
    meets = up.meeting(having(str(ask.outcome))) & rows_of(Conditions(Period(None, periods.now()), place), model)
    if row is None or meets[row] or not meets.any() or (place is None and timeline.place_names[1:]):
        return None
    starts = timeline.runs(meets).first
    start = starts[min(int(timeline.seconds[starts].searchsorted(timeline.seconds[row])), len(starts) - 1)]
    return replace(question, time=str(Period.at(timeline.time(start))), where=up.in_place(place), same_case=False)


def which_run(up: FollowUp) -> Question | None:
    """ "When did it stop?" and "how long was it on?" name no time. They mean the run in view, or else the last."""
    question, ask, timeline = up.question, up.ask, timeline_of(up.context.model)
    is_asked = ask.order in (None, TIME) and ask.kind in ("show", "count") and not (ask.by or ask.about or ask.top)
    if not (is_asked and up.rest) or question.time or up.parts.period or question.everyone:
        return None
    question = replace(question, same_rows=False, same_case=False)
    if ask.statistic in ("min", "max", "mean"):
        is_in_view = up.has_span and not (up.says("over all time") or {"is", "has"} & set(up.words))
        return replace(question, time=up.view.time) if is_in_view and "'s" not in question.text else question
    asks_when = up.says("asking when") and not up.says("over all time")
    is_foreseen = timeline.around(periods.now(), up.parts.place)[1] is not None
    if asks_when and not {"will", "does"}.isdisjoint(up.words) and is_foreseen and not _is_ahead(up):
        return replace(question, asks=(Ask("show", order=TIME),), time="from now")
    has_its_end = up.says("an end of time") and "long" not in up.words
    if has_its_end or not (asks_when or up.has_span):
        return question
    if up.has_span and (up.row is None or not asks_when):
        return replace(question, asks=(replace(ask, order=None, descending=False),), time=up.view.time)
    last = replace(question, asks=(Ask("show", order=TIME, descending=True),))
    if up.row is None or up.view.time == LATEST or up.parts.place not in (None, timeline.place(up.row)):
        return last
    model, place, start = up.context.model, timeline.place(up.row), timeline.time(up.row)
    where = put_together(up.parts._replace(place=place), model)
    meets = up.meeting(up.rest)
    if meets[up.row] or "long" in up.words:
        return replace(last, where=where, time=str(Period(None, start + A_MOMENT)))
    if "again" in up.words or (meets & rows_of(Conditions(Period(start), place), model)).any():
        return replace(question, asks=(Ask("show", order=TIME),), where=where, time=str(Period(start)))
    return replace(last, where=where)


def _says_it_ran(up: FollowUp) -> bool:
    """After "when did it finish?", "how long did it take?" is about the wash, and not the rest since."""
    is_at_rest = bool(up.context.model.classes) and up.last_event == having(at_rest(up.context.model))
    return is_at_rest and up.says("running")


def _hinted(up: FollowUp) -> list[str]:
    """The columns that have a word of the message in a name of theirs."""
    said = {word for word in up.words if is_content(word)} - home_words("of an event")
    names = {key: " ".join([one.name, *one.synonyms]) for key, one in up.context.card.all_columns.items()}
    return [key for key, name in names.items() if not said.isdisjoint(name.split())]


def _usual_event(up: FollowUp) -> Where:
    return event_in(Ask("count"), up.context) if up.context.model.classes else ()


def _is_ahead(up: FollowUp) -> bool:
    return bool(up.period and up.period.start and up.period.start > periods.now())
