"""What a household's follow-up leaves unsaid: the column or the event, and which time of it."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property

from howcome.core.card import value_key
from howcome.core.periods import A_MOMENT, AHEAD, LATEST, Period
from howcome.core.question import (
    DATE,
    PREDICTED_LABEL,
    SCORE,
    TIME,
    TRUE_LABEL,
    Ask,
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
from howcome.language.parsing.words import is_content, stem, word_set

RESULTS = (PREDICTED_LABEL, SCORE, TRUE_LABEL)
A_FRAGMENT = 4
"""In words."""


def filled_in(question: Question, context: TableContext, view: View) -> Question:
    """Only words leave things unsaid. A program's Question is taken as it stands."""
    question = FollowUp(question, context, view).other_room() or question
    if not question.text or question.asks[1:] or question.changes or question.has_case or question.listed:
        return question
    if question.same_rows and question.everyone:
        # "There" is the room in view.
        question = replace(question, same_rows=False, everyone=False)
    for fill in (
        FollowUp.other_end,
        FollowUp.column,
        FollowUp.difference,
        FollowUp.latest,
        FollowUp.running,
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
        moved = [one for one in question.changes if one.column == self._key]
        if not (moved and last and question.text) or "if" in self._words:
            return None
        changes = tuple(one for one in question.changes if one not in moved) or last.changes
        where = put_together(Conditions(place=value_key(moved[0].value)), self.context.model)
        return replace(question, case=None, where=where, changes=changes, supposing="drop")

    def other_end(self) -> Question | None:
        """After the best day, "and the worst?" is a day too."""
        ranking, is_a_fragment = self.view.listing, len(self._words) <= A_FRAGMENT and self._words[:1] != ["when"]
        if ranking and ranking.asks[0].by and self._ask.order not in (None, TIME) and is_a_fragment:
            return replace(ranking, text=self.question.text)
        return None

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
        ask, (last, earlier, time) = self._ask, (self.view.last, self.view.earlier_time, self.view.time)
        if ask.kind not in ("why", "compare") or ask.scopes or self.question.time or self.question.where or not last:
            return None
        if last.asks[0].scopes and not (ask.outcome or ask.features):
            return replace(last, asks=(Ask("compare", scopes=last.asks[0].scopes),), text=self.question.text)
        if earlier and time and self._says("a comparison") and not self._says("what is usual"):
            return self._asking(Ask("compare", ask.features, scopes=(Scope(time=time), Scope(time=earlier))))
        return None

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
        if self._rest or ask.outcome or ask.by or not (asks_when or ask.kind == "count") or self._says("a row"):
            return None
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
        asks_when = self._says("asking when") and not self._says("over all time")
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
        meets = AsRecorded.of(model).meeting(Fit(model, sees_all=True).question(Question((), where=self._rest)).where)
        if meets[self._row] or "long" in self._words:
            return replace(last, where=where, time=str(Period(None, start + A_MOMENT)))
        if (meets & rows_of(Conditions(Period(start), place), model)).any():
            return replace(question, asks=(Ask("show", order=TIME),), where=where, time=str(Period(start)))
        return replace(last, where=where)

    def span(self) -> Question | None:
        """After last week, "which day was highest?" is one of its days."""
        period = Period.read(self.view.time or "", timeline_of(self.context.model).zone)
        has_days = period and period.length and period.length > timedelta(days=2)
        if (
            not has_days
            or self._ask.by != (DATE,)
            or self.question.time
            or self._parts.period
            or self._says("over all time")
        ):
            return None
        return replace(self.question, time=self.view.time, everyone=False)

    def room(self) -> Question | None:
        """The room in view stays, until the words are about several."""
        question, timeline = self.question, timeline_of(self.context.model)
        place = self.view.place or (timeline.place(self._row) if self._row is not None and self._rest else None)
        named = {*question.columns, *(c.column for one in self._ask.scopes for group in one.where for c in group)}
        if place is None or self._key in named:
            return None
        is_of_any = question.everyone or self._says("any one")
        if self._says("several places") or (is_of_any and not self._ask.by):
            return replace(question, everyone=True, same_case=False)
        if self._ask.kind not in ("count", "statistic", "show", "prediction"):
            return None
        return replace(question, where=put_together(self._parts._replace(place=place), self.context.model))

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
        said = {word for word in self._words if is_content(word)} - word_set("of an event")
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
        period = Period.read(self.view.time or "", timeline_of(self.context.model).zone)
        return period is not None and (period.length or A_MOMENT) > A_MOMENT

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
        return not word_set(words).isdisjoint(self._words)

    def _says_only(self, words: str) -> bool:
        return all(word in word_set(words) for word in self._words if is_content(word))

    def _asking(self, ask: Ask) -> Question:
        return replace(self.question, asks=(ask,))
