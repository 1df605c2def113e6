"""The cases that an operator's search, filter and order pick out: a model's own, and those posted since."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from howcome.actions.tables.fit import Fit
from howcome.actions.tables.lists import in_natural_order
from howcome.core.case import Case
from howcome.core.errors import HowcomeError
from howcome.core.question import Question
from howcome.explainers.background import per_model
from howcome.explainers.finding import holding, in_order
from howcome.explainers.operands import Scored
from howcome.models.tabular.model import TableModel
from howcome.store.posted_cases import PostedCases

MOST_POSTED = 10_000
MOST_TERMS = 8


@dataclass(frozen=True)
class Posted:
    rows: TableModel
    """The newest first."""
    cases: dict[str, Case]
    unfit: list[Case]
    """Those posted to an earlier version, which lack what this one reads."""
    left_out: int


class CaseList:
    """`question` is one of the kind "show", and picks and orders rows as it does in an answer."""

    def __init__(self, model: TableModel, store: PostedCases, question: Question, search: str = "") -> None:
        fit = Fit(model, sees_all=True)
        self.model, self._search = model, search.strip()
        self.where = Scored.of(model).in_figures(fit.question(question).where)
        self.ask = in_natural_order(fit.ask(question.asks[0], "show"), self.where)
        self.posted = _posted(model, store, self._search)

    def __len__(self) -> int:
        return sum(map(len, self._positions))

    @property
    def unfit(self) -> list[Case]:
        return (
            [] if self.where else [case for case in self.posted.unfit if self._search.casefold() in case.id.casefold()]
        )

    def part(self, start: int, stop: int) -> TableModel:
        """The model with only these of the listed cases for its table."""
        return self._taken(self._merged(stop)[start:stop])

    def parts(self, size: int) -> Iterator[TableModel]:
        positions = self._merged(len(self))
        return (self._taken(positions[start : start + size]) for start in range(0, max(1, len(positions)), size))

    @cached_property
    def _positions(self) -> tuple[np.ndarray, np.ndarray]:
        """Of the posted cases, counted on from the table's last row, and of the table's."""
        own = self._picked(self.model, without=[*self.posted.cases, *(case.id for case in self.posted.unfit)])
        return self._picked(self.posted.rows) + len(self.model.table), own

    def _picked(self, model: TableModel, without: Sequence[str] = ()) -> np.ndarray:
        if model.table.empty:
            return np.empty(0, dtype=np.intp)
        mask = Scored.of(model).meeting(self.where)
        if self._search:
            mask = mask & holding(model, self._search.split()[:MOST_TERMS])
        if without:
            replaced = model.table.index.get_indexer(without)
            mask = mask.copy()
            mask[replaced[replaced >= 0]] = False
        if not self.ask.order:
            return np.flatnonzero(mask)
        order = in_order(model, self.ask.order, descending=self.ask.descending)
        return order[mask[order]]

    def _merged(self, first: int) -> np.ndarray:
        """At least the `first` so many, in order. With none asked for, an id that is the whole search leads."""
        posted, own = self._positions
        if self.ask.order:
            positions = np.concatenate([posted[:first], own[:first]])
            if not len(posted):
                return positions
            return positions[in_order(self._taken(positions), self.ask.order, descending=self.ask.descending)]
        positions, size = np.concatenate([posted, own]), len(self.model.table)
        for model, start in ((self.posted.rows, size), (self.model, 0)):
            if self._search and model.has_case(self._search):
                is_exact = positions == start + model.table.index.get_loc(self._search)
                return np.concatenate([positions[is_exact], positions[~is_exact]])
        return positions

    def _taken(self, positions: np.ndarray) -> TableModel:
        is_own = positions < len(self.model.table)
        sides = [(self.model, positions[is_own]), (self.posted.rows, positions[~is_own] - len(self.model.table))]
        sides = [side for side in sides if len(side[1])] or sides[:1]
        back = np.argsort(~is_own, kind="stable").argsort()

        def joined(name: str) -> pd.DataFrame:
            return pd.concat([getattr(model, name).iloc[rows] for model, rows in sides]).iloc[back]

        outputs = np.vstack([model.outputs[rows] for model, rows in sides])[back]
        labels = None if self.model.labels is None else joined("labels")
        return self.model.with_rows(joined("table"), outputs, labels=labels, unused=joined("unused"))


@per_model
def _kept(_model: TableModel) -> dict[object, Posted]:
    return {}


def _posted(model: TableModel, store: PostedCases, search: str) -> Posted:
    """The newest, and any older one whose id has the search in it. They are scored again only when they change."""
    name, kept = model.card.name, _kept(model)
    count, newest = store.count_and_newest(name)
    stamp = count, newest, search if count > MOST_POSTED else ""
    if (found := kept.get(stamp)) is None:
        cases = store.latest(name, MOST_POSTED) + (store.latest(name, MOST_POSTED, search) if stamp[2] else [])
        by_id = {case.id: case for case in cases}
        found = _scored(model, [case for case in by_id.values() if not _is_on_record(model, case)], count - len(by_id))
        kept.clear()
        kept[stamp] = found
    return found


def _is_on_record(model: TableModel, case: Case) -> bool:
    return case.logged is None and model.has_case(case.id) and model.case(case.id).values == case.values


def _scored(model: TableModel, cases: list[Case], left_out: int) -> Posted:
    whole = [case for case in cases if case.values.keys() >= model.card.owner.keys()]
    whole = whole if _fit(model, whole) else [case for case in whole if _fit(model, [case])]
    fitting = {case.id: case for case in whole}
    table = model.frame(fitting.values()) if fitting else model.table.iloc[:0]
    rows = model.with_rows(
        table,
        model.predict(table) if fitting else model.outputs[:0],
        labels=None if model.labels is None else model.labels.iloc[:0].reindex(table.index),
        unused=model.unused.iloc[:0].reindex(table.index),
    )
    return Posted(rows, fitting, [case for case in cases if case.id not in fitting], left_out)


def _fit(model: TableModel, cases: list[Case]) -> bool:
    try:
        model.frame(cases)
    except HowcomeError:
        return False
    return True
