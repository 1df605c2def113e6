"""A question, with what the conversation has in view."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from howcome.core.periods import AHEAD, Period
from howcome.core.question import (
    PREDICTED_LABEL,
    SCORE,
    TRUE_LABEL,
    Ask,
    Question,
    Where,
)
from howcome.kinds.tables.actions.fit import Fit
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.actions.times.conditions import (
    AsRecorded,
    Conditions,
    put_together,
    taken_apart,
    timeline_of,
)
from howcome.kinds.tables.actions.times.events import having, holding
from howcome.kinds.tables.actions.times.view import View
from howcome.language.parsing.words import is_content
from howcome.language.times.words import home_words

RESULTS = (PREDICTED_LABEL, SCORE, TRUE_LABEL)


@dataclass(frozen=True)
class FollowUp:
    question: Question
    context: TableContext
    view: View

    def meeting(self, where: Where) -> np.ndarray:
        model = self.context.model
        return AsRecorded.of(model).meeting(Fit(model, sees_all=True).question(Question((), where=where)).where)

    @property
    def place(self) -> str | None:
        return self.view.place or (None if self.row is None else timeline_of(self.context.model).place(self.row))

    @property
    def last_event(self) -> Where:
        last, model = self.view.last, self.context.model
        if last is None:
            return ()
        flag = holding(self.last_column or "", model.card)
        if rest := taken_apart(last.where, model).rest or flag:
            return rest
        if model.classes and last.case is not None and self.row is not None:
            return having(model.classes[AsRecorded.of(model).decided[self.row]])
        return having(outcome) if model.classes and (outcome := last.asks[0].outcome) else ()

    @property
    def last_column(self) -> str | None:
        ask = self.view.last.asks[-1] if self.view.last else None
        if ask is None or ask.kind not in ("show", "statistic", "normal", "compare"):
            return None
        named = {name for name in (*ask.about, *ask.features, ask.order) if name and name[0] != "@"}
        return named.pop() if len(named) == 1 else None

    @property
    def has_span(self) -> bool:
        """Whether one is in view, with both its ends."""
        return self.view.span(timeline_of(self.context.model).zone) is not None

    @cached_property
    def period(self) -> Period | None:
        return Period.read(self.view.time or "", timeline_of(self.context.model).zone)

    def in_place(self, place: str | None) -> Where:
        return put_together(Conditions(place=place), self.context.model)

    @property
    def row(self) -> int | None:
        return timeline_of(self.context.model).row(self.view.case) if self.view.case else None

    @property
    def ask(self) -> Ask:
        return self.question.asks[0]

    @property
    def key(self) -> str | None:
        """Of the column of rooms."""
        timing = self.context.card.time
        return timing.place if timing else None

    @cached_property
    def parts(self) -> Conditions:
        return taken_apart(self.question.where, self.context.model)

    @property
    def rest(self) -> Where:
        return self.parts.rest

    @cached_property
    def words(self) -> list[str]:
        """But for those of its times."""
        text = self.question.text.lower()
        for time in filter(None, (self.question.time, *(side.time for side in self.ask.scopes))):
            text = text.replace(time.removesuffix(AHEAD).lower(), "")
        return re.findall(r"[a-z]{2,}", text)

    def says(self, words: str) -> bool:
        return not home_words(words).isdisjoint(self.words)

    def says_only(self, words: str) -> bool:
        return all(word in home_words(words) for word in self.words if is_content(word))

    def asking(self, ask: Ask) -> Question:
        return replace(self.question, asks=(ask,))
