"""A question, with what the conversation has in view."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from howcome.core import periods
from howcome.core.periods import AHEAD, LATEST, Period
from howcome.core.question import TIME, Ask, Question, Where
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
from howcome.kinds.tables.actions.times.view import View
from howcome.language.times.topics import having, holding
from howcome.language.times.words import cue, in_full, tense_in
from howcome.models.timeline import Timeline


@dataclass(frozen=True)
class FollowUp:
    question: Question
    context: TableContext
    view: View

    @property
    def ask(self) -> Ask:
        return self.question.asks[0]

    @cached_property
    def parts(self) -> Conditions:
        return taken_apart(self.question.where, self.context.model)

    @property
    def timeline(self) -> Timeline:
        return timeline_of(self.context.model)

    @property
    def key(self) -> str | None:
        """Of the column of rooms."""
        timing = self.context.card.time
        return timing.place if timing else None

    @cached_property
    def text(self) -> str:
        text = self.question.text.lower().replace("’", "'")
        for time in filter(None, (self.question.time, *(side.time for side in self.ask.scopes))):
            text = text.replace(time.removesuffix(AHEAD).lower(), "TIME")
        return in_full(" ".join(re.findall(r"[\w']+", text)))

    def says(self, *cues: str) -> bool:
        return any(cue(name).search(self.text) for name in cues)

    @property
    def tense(self) -> str | None:
        return tense_in(self.question.text)

    @property
    def row(self) -> int | None:
        """The reading in view."""
        return self.timeline.row(self.view.case) if self.view.case else None

    @property
    def place(self) -> str | None:
        """The weather's low is in no room."""
        if self.view.place or self.row is None:
            return self.view.place
        last, scored = self.view.last, AsRecorded.of(self.context.model)
        columns = set(last.columns) - {TIME} if last and last.case is None else set()
        is_shared = columns and all(name[0] != "@" and self.timeline.is_shared(scored.values(name)) for name in columns)
        return None if is_shared else self.timeline.place(self.row)

    @property
    def span(self) -> Period | None:
        """The time in view, where that is more than a moment."""
        period = Period.read(self.view.time or "", self.timeline.zone)
        return period if period and (period.recurs or self.view.span(self.timeline.zone)) else None

    @property
    def is_ahead(self) -> bool:
        period = Period.read(self.view.time or "", self.timeline.zone)
        return bool(period and period.start and period.start >= periods.now() and period != Period.at(periods.now()))

    @property
    def moment(self) -> str | None:
        if self.row is not None and self.view.time != LATEST:
            return str(Period.at(self.timeline.time(self.row)))
        period = Period.read(self.view.time or "", self.timeline.zone)
        return (
            self.view.time
            if self.view.time == LATEST or (period and period.length is not None and not self.span)
            else None
        )

    @property
    def run(self) -> str | None:
        """That of the event last spoken of, around the reading in view."""
        if self.row is None or not self.last_event:
            return None
        timeline, rows = self.timeline, rows_of(Conditions(place=self.timeline.place(self.row)), self.context.model)
        runs = timeline.runs(self.meeting(self.last_event) & rows)
        at = timeline.seconds[runs.last].searchsorted(timeline.seconds[self.row])
        is_in_one = at < len(runs.first) and timeline.seconds[runs.first[at]] <= timeline.seconds[self.row]
        return str(Period(timeline.time(runs.first[at]), timeline.end(runs.last[at]))) if is_in_one else None

    @property
    def last_event(self) -> Where:
        last, model = self.view.last, self.context.model
        if last is None:
            return ()
        if rest := taken_apart(last.where, model).rest or holding(self.last_column or "", model.card):
            return rest
        if model.classes and (outcome := last.asks[0].outcome) and last.case is None:
            return having(outcome)
        if model.classes and self.row is not None and not self.last_column:
            return having(model.classes[AsRecorded.of(model).decided[self.row]])
        return ()

    @property
    def last_column(self) -> str | None:
        last = self.view.last
        if last is None or (ask := last.asks[-1]).kind in ("why", "recourse") or ask.features[1:]:
            return None
        held = (one.column for group in last.where for one in group if one.comparison != "=")
        named = (name for name in (*ask.about, *ask.features, ask.order, *held) if name != self.key)
        return next((name for name in named if name in self.context.card.all_columns), None)

    def meeting(self, where: Where) -> np.ndarray:
        model = self.context.model
        return AsRecorded.of(model).meeting(Fit(model, sees_all=True).question(Question((), where=where)).where)

    def asking(self, ask: Ask) -> Question:
        return replace(self.question, asks=(ask,))

    def where(self, **parts: object) -> Where:
        """The question's own, with another time, place or event."""
        return put_together(self.parts._replace(**parts), self.context.model)  # type: ignore[arg-type]

    def again(self) -> Question:
        """The last question, in these words."""
        assert self.view.last
        return replace(self.view.last, text=self.question.text, supposing="drop")
