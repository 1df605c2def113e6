"""The cases that an operator's search, filter and order pick out of a table and the cases posted to it."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from howcome.core.errors import HowcomeError
from howcome.core.question import TIME, Question
from howcome.kinds.tables.actions.fit import Fit
from howcome.kinds.tables.actions.lists import in_natural_order
from howcome.kinds.tables.evidence.finding import holding, in_order
from howcome.kinds.tables.evidence.operands import Scored
from howcome.kinds.tables.model.growth import Growth
from howcome.kinds.tables.model.model import TableModel

MOST_TERMS = 8


class CaseList:
    """`question` is one of the kind "show", and picks and orders rows as it does in an answer."""

    def __init__(self, model: TableModel, growth: Growth, question: Question, search: str = "") -> None:
        self.model, self.posted, self._search = growth.grown(model), growth.posted_ids(model), search.strip()
        if len(search.split()) > MOST_TERMS:
            raise HowcomeError(f"A search can have {MOST_TERMS} words at most. Leave some out, or add a filter.")
        fit = Fit(self.model, sees_all=True)
        self.where = Scored.of(self.model).in_figures(fit.question(question).where)
        ask = in_natural_order(fit.ask(question.asks[0], "show"), self.where)
        self.ask = replace(ask, order=TIME, descending=True) if model.card.time and not ask.order else ask

    def __len__(self) -> int:
        return len(self._positions)

    @cached_property
    def unfit(self) -> list[str]:
        """The ids of those that were posted to an earlier version, and lack what this one reads."""
        if self.where or self.model.card.time:
            return []
        lacking = (id for id, row in zip(self.posted, self._posted_rows, strict=True) if row < 0)
        return sorted(id for id in lacking if self._search.casefold() in id.casefold())

    def part(self, start: int, stop: int) -> TableModel:
        """The model with only these of the listed cases for its table."""
        model, rows = self.model, self._positions[min(start, len(self)) : min(stop, len(self))]
        table, timeline = model.table.iloc[rows], model.timeline
        if timeline:
            places = None if timeline.places is None else timeline.places[rows]
            timeline = replace(timeline, ids=table.index, seconds=timeline.seconds[rows], places=places)
        return model.grown(
            table=table,
            unused=model.unused.iloc[rows],
            labels=None if model.labels is None else model.labels.iloc[rows],
            outputs=model.outputs[rows],
            recorded=model.recorded[rows],
            timeline=timeline,
        )

    @cached_property
    def _posted_rows(self) -> np.ndarray:
        return self.model.table.index.get_indexer(self.posted) if self.posted else np.empty(0, dtype=np.intp)

    @cached_property
    def _positions(self) -> np.ndarray:
        mask = Scored.of(self.model).meeting(self.where)
        if self._search:
            mask = mask & holding(self.model, self._search.split())
        order = (
            in_order(self.model, self.ask.order, descending=self.ask.descending)
            if self.ask.order
            else self._as_they_came()
        )
        return order[mask[order]]

    def _as_they_came(self) -> np.ndarray:
        """An id that is the whole search, then the posted cases, newest first, and then the table's own."""
        index = self.model.table.index
        own = len(index) - int((self._posted_rows >= 0).sum())
        order = np.concatenate([np.arange(len(index) - 1, own - 1, -1), np.arange(own)])
        if self._search and self._search in index:
            exact = index.get_loc(self._search)
            return np.append(exact, order[order != exact])
        return order
