"""What a household's follow-up leaves unsaid: the column or the event, and which time of it."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property

import numpy as np

from howcome.core import periods
from howcome.core.card import value_key
from howcome.core.periods import A_MOMENT, AHEAD, LATEST, Period
from howcome.core.question import (
    DATE,
    HOUR,
    PREDICTED_LABEL,
    SCORE,
    TIME,
    TRUE_LABEL,
    Ask,
    Change,
    Condition,
    Doubt,
    Question,
    Scope,
    Where,
    both,
)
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
from howcome.kinds.tables.actions.times.events import at_rest, event_in, having, holding
from howcome.kinds.tables.actions.times.view import View
from howcome.kinds.tables.wording.time_amounts import ADDS_UP, unit_of
from howcome.language.parsing.words import is_content, stem
from howcome.language.times.words import home_words
from howcome.narration.numbers import to_figures

RESULTS = (PREDICTED_LABEL, SCORE, TRUE_LABEL)
THE_OTHER = re.compile(r"(?:and |what about |how about )*(?:in )?the other(?: \w+)?\W*")
BESIDE = re.compile(r"\b(?:than|compare|vs|versus|against|or)")
SUPPOSED = re.compile(r".*\bif it (?:was|were|had been|is)(?: set to| at)? (-?\d+(?:\.\d+)?)(?: degrees)?\W*")
HABIT = re.compile(r"\b(?:usually|normally|generally|typically|always|tends?)\b")
RECURRING = re.compile(r"^usually|(?:morning|afternoon|evening|night|day|weekend)s\b", re.IGNORECASE)
NEXT_TO_NOTHING = 0.01
"""As a share of the highest estimate."""
A_FRAGMENT = 4
"""In words."""


def filled_in(question: Question, context: TableContext, view: View) -> Question:
    """Only words leave things unsaid. A program's Question is taken as it stands."""
    question = FollowUp(question, context, view).other_room() or question
    question = FollowUp(question, context, view).habit() or question
    if not question.text or question.asks[1:] or question.changes or question.has_case or question.listed:
        return question
    if question.same_rows and question.everyone:
        # "There" is the room in view.
        question = replace(question, same_rows=False, everyone=False)
    for fill in (
        FollowUp.first_question,
        FollowUp.other_end,
        FollowUp.supposed,
        FollowUp.column,
        FollowUp.on_its_own,
        FollowUp.any_better,
        FollowUp.difference,
        FollowUp.of_two_rooms,
        FollowUp.latest,
        FollowUp.running,
        FollowUp.output,
        FollowUp.event,
        FollowUp.which_run,
        FollowUp.span,
        FollowUp.room,
    ):
        question = fill(FollowUp(question, context, view)) or question
    return question


@dataclass(frozen=True)
class FollowUp:
    """Each of its public methods gives the question with one thing filled in, or None where that doesn't apply."""

    question: Question
    context: TableContext
    view: View

    def other_room(self) -> Question | None:
        """After a what-if, "and the office?" supposes the same there. It doesn't move this reading to the office."""
        question, last = self.question, self.view.last
        others = [one for one in timeline_of(self.context.model).place_names if one != self._place]
        if last and len(others) == 1 and self._place and THE_OTHER.fullmatch(question.text.lower()):
            again = replace(
                last,
                where=put_together(
                    taken_apart(last.where, self.context.model)._replace(place=others[0]), self.context.model
                ),
            )
            return replace(
                again, case=None, time=self.view.time if last.case else None, text=question.text, supposing="drop"
            )
        moved = [one for one in question.changes if one.column == self._key]
        if not (moved and last and question.text) or "if" in self._words:
            return None
        changes = tuple(one for one in question.changes if one not in moved) or last.changes
        where = put_together(Conditions(place=value_key(moved[0].value)), self.context.model)
        return replace(question, case=None, where=where, changes=changes, supposing="drop")

    def first_question(self) -> Question | None:
        """A time or a room with no question before it asks what happened, and not why."""
        is_bare = self._ask == Ask("why") and self.view.last is None and self.question.time
        return (
            self._asking(Ask("prediction"))
            if is_bare
            and self._says_only("beside a bare time")
            and not self._says("an influence")
            and "come" not in self._words
            and "what" not in self._words[:1]
            else None
        )

    def other_end(self) -> Question | None:
        """After the best day, "and the worst?" is a day too."""
        ranking, is_a_fragment = self.view.listing, len(self._words) <= A_FRAGMENT and self._words[:1] != ["when"]
        if ranking and ranking.asks[0].by and self._ask.order not in (None, TIME) and is_a_fragment:
            return replace(ranking, text=self.question.text)
        return None

    def supposed(self) -> Question | None:
        """After the thermostat's setting, "what if it was 22?" is a what-if."""
        found, name = SUPPOSED.fullmatch(self.question.text.lower()), self._last_column
        if not (found and name in self.context.card.columns):
            return None
        return replace(self._asking(Ask("prediction")), changes=(Change(str(name), "set", float(found[1])),))

    def habit(self) -> Question | None:
        """ "Is it usually on in the mornings?" is about those, and not about now beside them."""
        question, ask, last = self.question, self._ask, self.view.last
        said = question.text if self._says("a habit") or last is None else last.text
        is_of_a_habit = ask.kind == "normal" and question.time and HABIT.search(said.lower())
        if not (is_of_a_habit and RECURRING.search(str(question.time))) or re.search(
            r"\b(?:this|that)\b", " ".join(self._words)
        ):
            return None
        asked = Ask("show", about=ask.about) if ask.about else Ask("prediction", outcome=ask.outcome)
        return replace(question, asks=(asked,), case=None, where=self._in(self._parts.place or self._place))

    def column(self) -> Question | None:
        """After the temperature, "what was it at noon?" and "is that normal?" are about the temperature."""
        ask, name = self._ask, self._last_column
        is_bare = not (ask.outcome or ask.by or self._rest) and set(self.question.columns) <= {*RESULTS, self._key}
        if name is None or not is_bare:
            return None
        if ask.kind == "normal":
            return self._asking(replace(ask, about=(name,)))
        if not self._says_only("how much of it"):
            return None
        if ask.kind in ("prediction", "show") and not ask.order:
            return self._asking(Ask("show", about=(name,)))
        if ask.kind == "show":
            return self._asking(replace(ask, order=name))
        return self._asking(replace(ask, features=(name,))) if ask.kind in ("statistic", "compare") else None

    def difference(self) -> Question | None:
        """ "Why?" after a comparison is about the gap, and so is "why was it lower?" after two times in turn."""
        ask, view, last = self._ask, self.view, self.view.last
        is_a_change = ask.kind == "version_change" and not self._says("of a version") and self._is_of_two_readings
        is_a_choice = bool(ask.by) and self._words[0] == "which" and self._says("a comparison")
        is_of_two = ask.kind in ("why", "compare") or is_a_change or is_a_choice
        if not is_of_two or ask.scopes or self.question.time or self.question.where or not last:
            return None
        if last.asks[0].scopes and last.asks[0].kind != "overlap" and not (ask.outcome or ask.features or ask.by):
            return replace(
                last, asks=(Ask("compare", last.asks[0].features, scopes=last.asks[0].scopes),), text=self.question.text
            )
        is_compared = ask.kind != "why" or self._says("a comparison")
        is_of_rooms = view.place != view.earlier_place
        if not (view.earlier_time and view.time and is_compared) or self._says("what is usual"):
            return None
        if (is_of_rooms and None in (view.place, view.earlier_place)) or (
            ask.by and is_of_rooms != (ask.by == (self._key,))
        ):
            return None
        sides = tuple(
            Scope(time=time, where=self._in(place))
            for time, place in ((view.time, view.place), (view.earlier_time, view.earlier_place))
        )
        return replace(self._asking(Ask("compare", ask.features or self._compared, scopes=sides)), everyone=False)

    def on_its_own(self) -> Question | None:
        """After "was Sunday any better?", "and October?" is about October alone. After "than", it is the other side."""
        last, question, sides = self.view.last, self.question, self._ask.scopes
        is_again = last and question.time and self._ask.kind == "compare" and sides and sides == last.asks[0].scopes
        if not (last and is_again) or BESIDE.search(last.text.lower()):
            return None
        first, *others = (taken_apart(side.where, self.context.model) for side in sides)
        if first.period is None or any(one.period in (None, first.period) for one in others):
            return None
        ask = Ask("show", about=self._ask.features) if self._ask.features else Ask("prediction")
        return replace(question, asks=(ask,), where=both(question.where, sides[0].where), everyone=False)

    def any_better(self) -> Question | None:
        """ "Was Sunday any better?" sets it beside the time in view."""
        question, ask = self.question, self._ask
        is_plain = ask.kind in ("normal", "prediction", "show", "count", "score") and not (
            ask.by or ask.order or ask.term
        )
        is_asked = (
            is_plain and self._says("a comparison") and not self._says("what is usual") and "than" not in self._words
        )
        if not (is_asked and question.time and self.view.time) or ask.scopes or {"how", "much"} <= set(self._words):
            return None
        columns = ask.features or ask.about or self._compared
        if question.time == "then":
            return replace(self, question=replace(question, asks=(Ask("compare", columns),), time=None)).difference()
        compare = Ask("compare", columns, scopes=(Scope(time=question.time), Scope()))
        return replace(question, asks=(compare,), time=None, where=self._in(self._parts.place), everyone=False)

    def of_two_rooms(self) -> Question | None:
        """With no time in view, "which uses more?" is about all the readings, and not the latest."""
        ask, timeline = self._ask, timeline_of(self.context.model)
        is_of_rooms = ask.kind == "compare" and ask.scopes and all(one.where and not one.time for one in ask.scopes)
        is_in_general = self._says("a habit") or (self._says("an amount") and not (self._span or ask.features))
        is_now = any(word.endswith("ing") for word in self._words) and not {"is", "are"}.isdisjoint(self._words)
        has_its_time = self.question.time or any(
            one.column == TIME for side in ask.scopes for group in side.where for one in group
        )
        if not (is_of_rooms and is_in_general) or has_its_time or is_now:
            return None
        return replace(self.question, time=str(Period(timeline.time(timeline.rows(None)[0]), periods.now())))

    def output(self) -> Question | None:
        """An amount starts when it rises from next to nothing, and stops when it is back there."""
        model, ask, starts = self.context.model, self._ask, self._says("starting")
        is_asked = (
            ask.kind in ("show", "prediction") and not (ask.by or ask.about or self._rest) and self._says("asking when")
        )
        if model.classes or not is_asked or ask.order not in (None, TIME) or not (starts or self._says("stopping")):
            return None
        least = Condition(SCORE, ">", to_figures(NEXT_TO_NOTHING * float(model.outputs.max()), 1))
        time = self.question.time or (self.view.time if self._span else "today")
        where = put_together(self._parts._replace(rest=((least,),)), model)
        return replace(self._asking(Ask("show", order=TIME, descending=not starts)), time=time, where=where)

    def latest(self) -> Question | None:
        """ "The latest reading" is no list, and no forecast."""
        is_bare = self._ask == Ask("show", about=self._ask.about, order=TIME, descending=True) and not self._rest
        if not (is_bare and "reading" in self._words) or self.question.time:
            return None
        return replace(self._asking(Ask("show", about=self._ask.about)), time=LATEST, everyone=False)

    def running(self) -> Question | None:
        """A machine with phases runs in any but its resting one, and not in the one that sounds most like "run"."""
        ask, card, rest = self._ask, self.context.card, self._rest
        label = rest[0][0].value if len(rest) == 1 == len(rest[0]) and rest[0][0].column in RESULTS else ask.outcome
        if len(card.outcomes) < 3 or label not in card.outcomes or not self._says("running"):
            return None
        is_named = stem(card.outcomes[str(label)].name.split()[0]) in map(stem, self._words)
        if is_named or label == at_rest(self.context.model):
            return None
        where = put_together(self._parts._replace(rest=self._usual_event if rest else ()), self.context.model)
        return replace(self._asking(replace(ask, outcome=None, negated=False)), where=where)

    def event(self) -> Question | None:
        """ "When was that?" and "has it happened before?" are about what was last spoken of."""
        ask = self._ask
        asks_when = ask.kind == "show" and ask.order == TIME
        if ask.kind == "count" and not (self._rest or self.context.model.classes) and "much" in self._words:
            return self._asking(Ask("prediction"))
        if self._rest or ask.outcome or ask.by or not (asks_when or ask.kind == "count") or self._says("a row"):
            return None
        last = self.view.last
        was_a_peak = last and (last.asks[0].order not in (None, TIME) or last.asks[0].statistic in ("min", "max"))
        if last and was_a_peak and asks_when and self._says_only("asking when") and "long" not in self._words:
            return replace(last, text=self.question.text, everyone=not last.where)
        named = next((flag for name in (*ask.about, *self._hinted) if (flag := holding(name, self.context.card))), ())
        points_back = (self.question.same_case or self._says_only("of an event")) and not self._says_it_ran
        event = named or (self._last_event if points_back else ()) or self._usual_event
        if not event:
            is_of_one = self._row is not None and not self.question.time
            unclear = replace(self.question, doubt=Doubt("unclear")) if asks_when and not ask.top else None
            return self._asking(Ask("prediction")) if asks_when and is_of_one else unclear
        return replace(self._asking(replace(ask, about=())), where=both(self.question.where, event), same_rows=False)

    def which_run(self) -> Question | None:
        """ "When did it stop?" and "how long was it on?" name no time. They mean the run in view, or else the last."""
        question, ask, timeline = self.question, self._ask, timeline_of(self.context.model)
        is_asked = ask.order in (None, TIME) and ask.kind in ("show", "count") and not (ask.by or ask.about or ask.top)
        if not (is_asked and self._rest) or question.time or self._parts.period or question.everyone:
            return None
        question = replace(question, same_rows=False, same_case=False)
        if ask.statistic in ("min", "max", "mean"):
            is_in_view = self._span and not (self._says("over all time") or {"is", "has"} & set(self._words))
            return replace(question, time=self.view.time) if is_in_view and "'s" not in question.text else question
        asks_when = self._says("asking when") and not self._says("over all time")
        is_foreseen = timeline.around(periods.now(), self._parts.place)[1] is not None
        if asks_when and not {"will", "does"}.isdisjoint(self._words) and is_foreseen and not self._is_ahead:
            return replace(question, asks=(Ask("show", order=TIME),), time="from now")
        has_its_end = self._says("an end of time") and "long" not in self._words
        if has_its_end or not (asks_when or self._span):
            return question
        if self._span and (self._row is None or not asks_when):
            return replace(question, asks=(replace(ask, order=None, descending=False),), time=self.view.time)
        last = replace(question, asks=(Ask("show", order=TIME, descending=True),))
        if self._row is None or self.view.time == LATEST or self._parts.place not in (None, timeline.place(self._row)):
            return last
        model, place, start = self.context.model, timeline.place(self._row), timeline.time(self._row)
        where = put_together(self._parts._replace(place=place), model)
        meets = self._meeting(self._rest)
        if meets[self._row] or "long" in self._words:
            return replace(last, where=where, time=str(Period(None, start + A_MOMENT)))
        if (meets & rows_of(Conditions(Period(start), place), model)).any():
            return replace(question, asks=(Ask("show", order=TIME),), where=where, time=str(Period(start)))
        return replace(last, where=where)

    def span(self) -> Question | None:
        """After last week, "which day was highest?" is one of its days, and "how far off was it?" about them all."""
        ask, period = self._ask, self._period
        if (
            self.question.time
            or self._parts.period
            or ask.scopes
            or not {"ever", "overall", "record"}.isdisjoint(self._words)
        ):
            return None
        if self._says("a habit") or (ask.by and self._says("over all time")):
            return None
        has_days = bool(period and period.length and period.length > timedelta(days=2))
        fits = {(DATE,): has_days, (HOUR,): self._span and "does" not in self._words, (self._key,): self._span}
        is_a_measure = ask.kind in ("errors", "score", "labels", "overlap") and not (
            self.question.everyone or self._says("an end of time")
        )
        is_the_whole = ask.kind == "prediction" and self._says("several places") and self.view.time is not None
        if fits.get(ask.by) if ask.by else (is_a_measure and self._span) or is_the_whole:
            return replace(self.question, time=self.view.time, everyone=False, same_rows=False)
        is_a_figure = ask.kind == "statistic" and self._says("past tense") and "been" not in self._words
        if is_a_figure and not (self._span or ask.by) and self._row is not None and self.view.time != LATEST:
            return replace(self.question, time=str(self._run_in_view(self._row)), same_case=False)
        return None

    def _run_in_view(self, row: int) -> Period:
        """That of what was last spoken of, or else the reading's day."""
        model, timeline = self.context.model, timeline_of(self.context.model)
        if event := self._last_event:
            runs = timeline.runs(self._meeting(event) & rows_of(Conditions(place=timeline.place(row)), model))
            for first, last in zip(runs.first, runs.last, strict=True):
                if timeline.seconds[first] <= timeline.seconds[row] <= timeline.seconds[last]:
                    return Period(timeline.time(first), timeline.end(last))
        return Period.of_days(timeline.time(row).date(), 1, timeline.zone)

    def _meeting(self, where: Where) -> np.ndarray:
        model = self.context.model
        return AsRecorded.of(model).meeting(Fit(model, sees_all=True).question(Question((), where=where)).where)

    def room(self) -> Question | None:
        """The room in view stays, until the words are about several."""
        question, timeline = self.question, timeline_of(self.context.model)
        place = self.view.place or (timeline.place(self._row) if self._row is not None and self._rest else None)
        named = {*question.columns, *(c.column for one in self._ask.scopes for group in one.where for c in group)}
        if place is None or self._key in named:
            return None
        is_of_any = question.everyone or (self._says("any one") and not {"each", "time"} <= set(self._words))
        is_of_the_home = "we" in self._words and question.time and not self.context.model.classes
        is_of_the_home = (
            is_of_the_home and unit_of(SCORE, self.context.card) in ADDS_UP and self._ask.kind == "prediction"
        )
        is_of_all = self._says("several places") or " all of them" in f" {question.text.lower()}" or is_of_the_home
        is_ever = "ever" in self._words or "there" in self._words
        if is_of_all or (is_of_any and not (self._ask.by or is_ever)):
            return replace(question, everyone=True, same_case=False, same_rows=False)
        if self._ask.kind not in ("count", "statistic", "show", "prediction", "errors", "score", "labels"):
            return None
        return replace(question, where=put_together(self._parts._replace(place=place), self.context.model))

    @property
    def _place(self) -> str | None:
        return self.view.place or (None if self._row is None else timeline_of(self.context.model).place(self._row))

    @property
    def _last_event(self) -> Where:
        last, model = self.view.last, self.context.model
        if last is None:
            return ()
        flag = holding(self._last_column or "", model.card)
        if rest := taken_apart(last.where, model).rest or flag:
            return rest
        if model.classes and last.case is not None and self._row is not None:
            return having(model.classes[AsRecorded.of(model).decided[self._row]])
        return having(outcome) if model.classes and (outcome := last.asks[0].outcome) else ()

    @property
    def _says_it_ran(self) -> bool:
        """After "when did it finish?", "how long did it take?" is about the wash, and not the rest since."""
        is_at_rest = bool(self.context.model.classes) and self._last_event == having(at_rest(self.context.model))
        return is_at_rest and self._says("running")

    @property
    def _hinted(self) -> list[str]:
        """The columns that have a word of the message in a name of theirs."""
        said = {word for word in self._words if is_content(word)} - home_words("of an event")
        names = {key: " ".join([one.name, *one.synonyms]) for key, one in self.context.card.all_columns.items()}
        return [key for key, name in names.items() if not said.isdisjoint(name.split())]

    @property
    def _usual_event(self) -> Where:
        return event_in(Ask("count"), self.context) if self.context.model.classes else ()

    @property
    def _last_column(self) -> str | None:
        ask = self.view.last.asks[-1] if self.view.last else None
        if ask is None or ask.kind not in ("show", "statistic", "normal", "compare"):
            return None
        named = {name for name in (*ask.about, *ask.features, ask.order) if name and name[0] != "@"}
        return named.pop() if len(named) == 1 else None

    @property
    def _span(self) -> bool:
        """Whether one is in view, with both its ends."""
        return self.view.span(timeline_of(self.context.model).zone) is not None

    @cached_property
    def _period(self) -> Period | None:
        return Period.read(self.view.time or "", timeline_of(self.context.model).zone)

    @property
    def _is_ahead(self) -> bool:
        return bool(self._period and self._period.start and self._period.start > periods.now())

    @property
    def _is_of_two_readings(self) -> bool:
        """And not of one reading under two versions."""
        uses = self.context.services.catalogue.history(self.context.card.name).uses
        return len(uses) == 1 or not {"between", "two"}.isdisjoint(self._words)

    @property
    def _compared(self) -> tuple[str, ...]:
        return (self._last_column,) if self._last_column else ()

    def _in(self, place: str | None) -> Where:
        return put_together(Conditions(place=place), self.context.model)

    @property
    def _row(self) -> int | None:
        return timeline_of(self.context.model).row(self.view.case) if self.view.case else None

    @property
    def _ask(self) -> Ask:
        return self.question.asks[0]

    @property
    def _key(self) -> str | None:
        """Of the column of rooms."""
        timing = self.context.card.time
        return timing.place if timing else None

    @cached_property
    def _parts(self) -> Conditions:
        return taken_apart(self.question.where, self.context.model)

    @property
    def _rest(self) -> Where:
        return self._parts.rest

    @cached_property
    def _words(self) -> list[str]:
        """But for those of its time."""
        text = self.question.text.lower().replace((self.question.time or "").removesuffix(AHEAD).lower(), "")
        return re.findall(r"[a-z]{2,}", text)

    def _says(self, words: str) -> bool:
        return not home_words(words).isdisjoint(self._words)

    def _says_only(self, words: str) -> bool:
        return all(word in home_words(words) for word in self._words if is_content(word))

    def _asking(self, ask: Ask) -> Question:
        return replace(self.question, asks=(ask,))
