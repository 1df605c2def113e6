"""Makes a question's times into cases and conditions, which is all that the other actions need to know of them."""

import re
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial

import numpy as np

from howcome.actions.reply import Reply
from howcome.core import periods
from howcome.core.periods import LATEST, Period
from howcome.core.question import PREDICTED_LABEL, TIME, TRUE_LABEL, Ask, Question, Scope, Where
from howcome.kinds.tables.actions.fit import Fit
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.actions.times.conditions import (
    AsRecorded,
    Conditions,
    put_together,
    rows_of,
    taken_apart,
    timeline_of,
)
from howcome.kinds.tables.actions.times.events import at_rest
from howcome.kinds.tables.actions.times.finding import Finder, Found
from howcome.kinds.tables.actions.times.unsaid import filled_in
from howcome.kinds.tables.actions.times.view import View
from howcome.kinds.tables.model.demo_home import readings_since
from howcome.kinds.tables.model.growth import Growth
from howcome.kinds.tables.model.model import TableModel
from howcome.kinds.tables.wording import times as wording
from howcome.language.times import Standpoint, names_a_day
from howcome.language.times.words import cue, tense_in
from howcome.store.posted_cases import PostedCases

NEED_A_READING = frozenset({"recourse", "tipping_point", "similar", "contest"})
OF_THE_LATEST = NEED_A_READING | {"why", "prediction", "confidence", "normal", "compare", "show", "version_change"}
"""With no time of their own, these are about the time in view, or else the latest reading."""
MAY_BE_OF_ONE = OF_THE_LATEST | {"importance", "dependence", "labels", "errors", "interactions", "statistic"}
EARLY = timedelta(hours=2)
FEW_STARTS = 3
"""With more in a day, or several in a longer span, "why?" is about all of them."""
OF_THAT = re.compile(r"\b(?:much|many|part|share|portion) of (?:that|it|those)\b", re.IGNORECASE)
FOR_EACH_PLACE = frozenset({"prediction", "confidence", "show", "statistic", "normal"})


@dataclass(frozen=True)
class Placed:
    question: Question
    view: View | None = None
    """None where the question is about no one time."""
    remark: Reply | None = None
    """Which moment of a span was taken, and why."""
    place: str | None = None
    """That of a question about no one time."""


def placed(question: Question, context: TableContext, view: View) -> Placed:
    model = context.services.one(Growth).grown(context.model)
    if context.services.catalogue.is_demo(model.card.name) and (news := readings_since(model, periods.now())):
        PostedCases(context.services.database).put_all(model.card.name, news)
        model = context.services.one(Growth).grown(model)
    if not context.sees_all:
        if question.time or any(scope.time for ask in question.asks for scope in ask.scopes):
            context.viewer.require_all(context.card.name)
        return Placed(question)
    context = replace(context, model=model)
    question, is_whole = filled_in(question, context, view)
    if question.doubt:
        return Placed(question)
    return Placer(context, view, is_whole).placed(question)


def _at_that_hour(moment: Period, span: Period) -> Period | None:
    """Beside 7 am tomorrow, "this morning" is 7 am today."""
    if not (moment.start and span.start and span.end and span.length) or span.length > timedelta(hours=8):
        return None
    like = span.start + (moment.start - span.start) % timedelta(1)
    return Period.at(like) if like < span.end and like != moment.start else None


@dataclass
class Placer:
    context: TableContext
    view: View
    is_whole: bool
    """Whether what was unsaid has been filled in."""
    remark: Reply | None = field(default=None, init=False)

    def placed(self, question: Question) -> Placed:
        question = self._with_references(
            replace(question, first_person=question.first_person and bool(question.described))
        )
        carried, place, rest = taken_apart(question.where, self.context.model)
        question = replace(
            question, where=put_together(Conditions(carried, place, self._as_decided(rest)), self._model)
        )
        if any(self._is_timed(scope, question) for ask in question.asks for scope in ask.scopes):
            return self._compared(question)
        words = question.time or (str(carried) if carried else None)
        if words is None and (not self.is_whole or question.asks[0].kind == "normal"):
            words = self._unsaid(replace(question, everyone=question.everyone and not self.is_whole), place, rest)
        if words is None:
            return Placed(question, place=place)
        is_a_part = OF_THAT.search(question.text) is not None and not names_a_day(words)
        goes_on = question.time is not None and (question.case is not None or carried is not None or is_a_part)
        is_of_one = self._is_of_one(question, rest)
        if place is None and is_of_one and not self.is_whole and (goes_on or not question.everyone):
            place = self._place_of(question.case or self.view.case) or self.view.place
        # After a ranking of last week's days, "and the week before?" is reckoned from the week.
        last = carried if goes_on and question.asks[0].by and "that" not in words else None
        finder = self._finder(words, question.asks[0], goes_on=goes_on, last=last)
        finder = replace(finder, at=replace(finder.at, keeps_the_day=self._keeps_the_day(question, finder.at)))
        found = self._widened(finder.find(place), words.lower(), question.asks[0])
        view = View(words if words == LATEST else str(found.period), place=place)
        is_picked = found.period.is_moment and self._is_of_a_span and Period.read(words, finder.at.zone)
        if is_picked or (question.time is None and words != LATEST and carried is None):
            view = view._replace(time=self.view.time)
        found = self._one_reading(found, question, finder) if is_of_one else found
        is_of_one = is_of_one and not self._is_against_its_like(found, question)
        is_now = found.period.is_moment and found.period.start == finder.at.now
        return Placed(
            self._about(found, question, is_of_one), view._replace(time=LATEST) if is_now else view, self.remark
        )

    @property
    def _model(self) -> TableModel:
        return self.context.model

    def _widened(self, found: Found, words: str, ask: Ask) -> Found:
        """The last time before noon may be on any day, and what came on at five came on in the morning."""
        (period, place, _), model = found, self._model
        if words.startswith("before ") and ask.order == TIME and ask.descending and not period.recurs:
            return found._replace(period=replace(period, start=None))
        if not (model.classes and "morning" in words and period.start and period.length == timedelta(hours=6)):
            return found
        early = rows_of(Conditions(Period(period.start - EARLY, period.start), place), model)
        runs = timeline_of(model).runs(AsRecorded.of(model).decided != model.classes.index(at_rest(model)))
        return found._replace(period=replace(period, start=period.start - EARLY)) if early[runs.first].any() else found

    def _is_against_its_like(self, found: Found, question: Question) -> bool:
        """ "Why so low?" of a figure above the table's mean: it is low for its hour or its room."""
        model = self._model
        if found.row is None or model.classes or question.asks != (Ask("why"),) or question.changes:
            return False
        is_above = model.outputs[found.row, 0] > model.outputs.mean()
        is_contrary = bool(cue("low" if is_above else "high").search(question.text.lower()))
        return is_contrary and not self._is_of_an_old_version(np.array([found.row]))

    def _about(self, found: Found, question: Question, is_of_one: bool) -> Question:
        question = replace(question, time=None, case=None, everyone=False, same_case=False, first_person=False)
        if found.row is not None and is_of_one:
            return replace(question, case=timeline_of(self._model).ids[found.row], where=(), same_rows=False)
        rest = taken_apart(question.where, self._model).rest
        return replace(question, where=put_together(Conditions(self._as_span(found), found.place, rest), self._model))

    def _as_span(self, found: Found) -> Period:
        if found.row is None:
            return found.period
        start = periods.fixed(timeline_of(self._model).time(found.row))
        return Period(start, start + periods.A_MOMENT)

    def _unsaid(self, question: Question, place: str | None, rest: Where) -> str | None:
        """The time of a question that names none."""
        asks, view = question.asks, self.view
        if question.has_case or question.listed is not None or rest or not self._is_of_one(question, rest):
            return None
        if asks[0].kind == "version_change" and not question.text:
            return None
        has_one = bool(view.case or view.time)
        goes_on = all(
            ask.kind in OF_THE_LATEST or (ask.kind == "importance" and ask.features and has_one) for ask in asks
        )
        if (question.everyone or not goes_on) and not (question.same_case or (place and view.time and goes_on)):
            return None
        if (
            view.has_rows
            and place is None
            and not question.changes
            and all(ask.kind in ("why", "prediction", "confidence") for ask in asks)
        ):
            return None
        is_unbounded = (
            view.case is None and view.time and (view.time.startswith("..") or tense_in(question.text) is None)
        )
        is_unbounded = is_unbounded and not (question.same_case or cue("pointing back").search(question.text.lower()))
        if (
            view.time == LATEST
            or not has_one
            or (is_unbounded and (question.changes or asks[0].kind in NEED_A_READING))
        ):
            return LATEST
        row = timeline_of(self._model).row(view.case) if view.case else None
        return view.time if row is None else str(Period.at(timeline_of(self._model).time(row)))

    def _keeps_the_day(self, question: Question, at: Standpoint) -> bool:
        """After Saturday, "was it on at three?" is about Saturday. A change of tense leaves the day behind."""
        if not (question.text and at.last and at.last.length is not None) or at.has_days or at.day == at.now.date():
            return False
        return tense_in(question.text) != ("past" if at.then > at.now else "future")

    @property
    def _is_of_a_span(self) -> bool:
        return self.view.span(timeline_of(self._model).zone) is not None

    def _is_of_one(self, question: Question, rest: Where) -> bool:
        """What is said of a reading beside a why, as in "with the window open", picks no rows."""
        is_background = question.time is not None and all(ask.kind in {"why", *NEED_A_READING} for ask in question.asks)
        return (is_background or not rest) and all(
            ask.kind in MAY_BE_OF_ONE
            and not (ask.by or ask.order or any(scope.where or scope.rest for scope in ask.scopes))
            and not (self._model.card.time and self._model.card.time.place in (*ask.about, *ask.features))
            and not (ask.kind == "show" and (ask.top or (ask.outcome and not ask.about)))
            for ask in question.asks
        )

    def _one_reading(self, found: Found, question: Question, finder: Finder) -> Found:
        """Of a span, the reading that the question is really about, if there is one."""
        if found.row is not None:
            return found
        timeline, kinds = timeline_of(self._model), {ask.kind for ask in question.asks}
        mask = rows_of(Conditions(found.period, found.place), self._model)
        rows = np.flatnonzero(mask)
        if len(rows) == 1:
            return found._replace(row=int(rows[0]))
        if found.place is None and len(rows) == len(set(map(timeline.place, rows[: len(timeline.place_names) + 1]))):
            is_for_each = kinds <= FOR_EACH_PLACE or (kinds == {"compare"} and question.asks[0].features)
            return found if is_for_each and not question.changes else finder.in_one_place(found)
        needs_one = bool(kinds & NEED_A_READING) or ("why" in kinds and self._is_of_an_old_version(rows))
        if not (needs_one or ("why" in kinds and self._model.classes)):
            return found
        in_view = timeline.row(self.view.case) if self.view.case else None
        if kinds & NEED_A_READING and in_view is not None and mask[in_view]:
            return found._replace(row=in_view)
        decided = AsRecorded.of(self._model).decided
        has_it = decided == finder.wanted
        if finder.wanted is None and "why" in kinds and self._model.classes:
            has_it = decided != self._model.classes.index(at_rest(self._model))
        runs = timeline.runs(has_it)
        starts = runs.first[mask[runs.first] & runs.begins]
        if found.period.length is None and not found.period.recurs:
            # "The one before that" is the nearest.
            starts = starts[-1:] if found.period.end else starts[:1]
        is_short = (found.period.length or timedelta()) <= timedelta(hours=25)
        if not (0 < len(starts) <= (FEW_STARTS if is_short else 1) or needs_one):
            return found
        row = int(starts[0]) if len(starts) else self._typical(mask & has_it if (mask & has_it).any() else mask)
        label = self._model.classes[decided[row]] if len(starts) else None
        if len(starts) != 1:
            self.remark = Reply(partial(wording.taken, found=found[:2], label=label, starts=len(starts)))
        return found._replace(row=row)

    def _is_of_an_old_version(self, rows: np.ndarray) -> bool:
        """The reasons over a span are those of the version in use, which may have decided none of it."""
        timeline, services = timeline_of(self._model), self.context.services
        if len(services.catalogue.history(self._model.card.name).uses) == 1:
            return False
        decision = services.decisions.latest(self._model, timeline.ids[rows[timeline.seconds[rows].argmax()]])
        return decision is not None and not decision.version.in_use

    def _typical(self, mask: np.ndarray) -> int:
        rows = np.flatnonzero(mask)
        return int(rows[self._model.outputs[rows, -1].argsort(kind="stable")[len(rows) // 2]])

    def _is_timed(self, scope: Scope, question: Question) -> bool:
        period, place, rest = taken_apart(scope.where, self._model)
        is_a_reading = scope.case is not None or period is not None
        if scope.time or (is_a_reading and question.time):
            return True
        return place is not None and period is None and not rest and question.asks[0].kind == "compare"

    def _compared(self, question: Question) -> Placed:
        """Each side is reckoned from the first: beside now, "yesterday" is this time yesterday."""
        own = taken_apart(question.where, self._model)
        scopes = next(ask.scopes for ask in question.asks if ask.scopes)
        scopes = scopes if len(scopes) > 1 else (Scope(), *scopes)
        place = (
            own.place
            if own.place or self.is_whole
            else self._place_of(question.case or self.view.case) or self.view.place
        )
        unsaid = question.time or self._unsaid(replace(question, asks=(Ask("normal"),), everyone=False), place, ())
        if question.time is None and self._is_of_a_span and self.view.last and self.view.last.asks[0].kind == "count":
            # After April's count, the one event that its answer named doesn't stand for April.
            unsaid = self.view.time
        is_of_readings = question.asks[0].kind == "compare" and not own.rest
        in_view = self._day_of_both(scopes, question)
        found, sides = list[Found](), list[Scope]()
        for at, scope in enumerate(scopes):
            period, its_place = self._time_of(scope)
            words, last = (
                scope.time or (period and str(period)) or unsaid or LATEST,
                found[0].period if found else in_view,
            )
            is_moved = at == len(scopes) - 1 or self._are_of_one_day(scopes)
            if question.time and period and (is_moved or self._is_within(question.time, period)):
                words, last = question.time, period
            finder = self._finder(words, Ask("compare"), goes_on=last is not None, last=last)
            one = finder.find(its_place or place if is_of_readings else its_place or own.place)
            if found and found[0].period.is_moment and (like := _at_that_hour(found[0].period, one.period)):
                one = replace(finder, words=str(like)).find(one.place)
            one = (
                self._one_reading(one, replace(question, asks=(Ask("compare", question.asks[0].features),)), finder)
                if is_of_readings
                else one
            )
            side = self._about(one, Question((), where=scope.where), is_of_readings)
            found, sides = [*found, one], [*sides, replace(scope, time=None, case=side.case, where=side.where)]
        if any(side.case for side in sides) and not all(side.case for side in sides) and question.asks[0].features:
            # A reading's figure is set beside a span's mean as a span of its own.
            spans = (self._about(one, Question(()), False) for one in found)
            sides = [replace(side, case=None, where=span.where) for side, span in zip(sides, spans, strict=True)]
        shared = (
            found[0].place if len({one.place for one in found}) == 1 and not any(side.case for side in sides) else None
        )
        if shared is not None:
            # As the question's own, it is what "and in the kitchen?" swaps.
            apart = (taken_apart(side.where, self._model)._replace(place=None) for side in sides)
            sides = [
                replace(side, where=put_together(its, self._model)) for side, its in zip(sides, apart, strict=True)
            ]
        asks = tuple(replace(ask, scopes=tuple(sides)) if ask.scopes else ask for ask in question.asks)
        where = put_together(Conditions(None, shared, own.rest), self._model)
        whole = replace(question, asks=asks, time=None, case=None, where=where, same_case=False, first_person=False)
        is_latest = scopes[0].time is None and unsaid == LATEST
        view = View(LATEST if is_latest else str(found[0].period), place=found[0].place)
        view = view if found[0].place == found[-1].place or scopes[0] == Scope() else view._replace(place=None)
        return Placed(replace(whole, everyone=not any(side.case for side in sides) and not where), view)

    def _day_of_both(self, scopes: tuple[Scope, ...], question: Question) -> Period | None:
        """What the first side is reckoned from: the other's day in "at 2 than at 1 yesterday", or the time in view."""
        first, other, at = scopes[0].time, scopes[-1].time, self._finder(LATEST, Ask("")).at
        if first is None or Period.read(first, at.zone) or (names_a_day(first) and other):
            return None
        if other and names_a_day(other):
            meant = self._finder(other, Ask("")).meanings()[-1]
            has_hours = meant.start and meant.length is not None and meant.length < timedelta(hours=20)
            return Period.of_days(replace(at, last=meant, reading=None).day, 1, at.zone) if has_hours else None
        is_in_view = other is None or at.has_days or self._keeps_the_day(question, at)
        return at.last if is_in_view and not first.startswith("usually") else None

    def _are_of_one_day(self, scopes: tuple[Scope, ...]) -> bool:
        """Two rooms, or a morning and its afternoon, go to another day together."""
        times = (self._time_of(one)[0] for one in scopes)
        return len({time.start.date() if time and time.start else time for time in times}) == 1

    def _is_within(self, words: str, period: Period) -> bool:
        """ "And in the evening?" moves both sides of a comparison, each within its own day."""
        zone, meant = timeline_of(self._model).zone, self._finder(words, Ask(""), goes_on=True, last=period).meanings()
        days = {one.start.astimezone(zone).date() for one in (period, *meant) if one.start}
        return len(days) == 1 and not meant[0].whole_days(zone)

    def _time_of(self, scope: Scope) -> tuple[Period | None, str | None]:
        timeline = timeline_of(self._model)
        if scope.case is not None and (row := timeline.row(scope.case)) is not None:
            return Period.at(timeline.time(row)), timeline.place(row)
        return taken_apart(scope.where, self._model)[:2]

    def _place_of(self, case: str | None) -> str | None:
        return self._time_of(Scope(case=case))[1]

    def _with_references(self, question: Question) -> Question:
        """In "is that normal on Tuesdays?", the time is what to compare with."""
        if not any(ask.kind == "normal" for ask in question.asks):
            return question
        term = next((ask.term for ask in question.asks if ask.kind == "normal" and ask.term), None)
        if question.time not in (None, LATEST) and self._finder(str(question.time), Ask("")).meanings()[0].recurs:
            question, term = replace(question, time=None), question.time
        if term and question.text and question.time and Period.read(term, timeline_of(self._model).zone):
            # "For a Tuesday" was said of the last time, and not of this one.
            return replace(question, asks=tuple(replace(ask, term=None) for ask in question.asks))
        if term is None:
            return question
        among = str(self._finder(term, Ask("")).meanings()[-1])
        return replace(
            question, asks=tuple(replace(ask, term=among) if ask.kind == "normal" else ask for ask in question.asks)
        )

    def _as_decided(self, where: Where) -> Where:
        """ "When did it come on?" is about the model's decisions, unless the real ones are known up to now."""
        model = self._model
        if not model.classes or (model.labels is not None and not model.labels.iloc[-1:].hasnans):
            return where
        return tuple(
            tuple(one._replace(column=PREDICTED_LABEL) if one.column == TRUE_LABEL else one for one in group)
            if not any(one.column == PREDICTED_LABEL for one in group)
            else group
            for group in where
        )

    def _finder(self, words: str, ask: Ask, *, goes_on: bool = False, last: Period | None = None) -> Finder:
        timeline, view, speaker = timeline_of(self._model), self.view, self.context.speaker
        assert speaker.clock
        row = timeline.row(view.case) if view.case and last is None else None
        reading = None if row is None else timeline.time(row)
        last = (
            last
            or (Period.read(view.time, timeline.zone) if view.time else None)
            or (Period.at(reading) if reading else None)
        )
        at = Standpoint(speaker.clock.now, last, reading, goes_on and last is not None)
        return Finder(
            self._model,
            speaker,
            at,
            words,
            self._taken_for_granted(ask),
            tense_in(self.context.question.text) == "past",
        )

    def _taken_for_granted(self, ask: Ask) -> int | None:
        """ "Why didn't it come on?" is about when it did, if it did. Advice starts from the unwanted result."""
        classes = self._model.classes
        if not (classes and ask.outcome and ask.kind in {"why", *NEED_A_READING}):
            return None
        position = classes.index(Fit(self._model, sees_all=True).outcome(ask.outcome, "asks[0].outcome"))
        if ask.kind == "why" or ask.negated:
            return position
        return 1 - position if len(classes) == 2 else None
