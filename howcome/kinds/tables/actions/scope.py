"""The case or the rows that a question is about, with its what-ifs applied."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

import numpy as np
import pandas as pd

from howcome.actions.context import Context
from howcome.actions.reply import Reply, Unanswerable
from howcome.core.case import Case
from howcome.core.claims.base import Claim
from howcome.core.claims.decision import Logged, Prediction, Supposed, output_of
from howcome.core.claims.table import Group, Measure, Row, Statistic
from howcome.core.errors import HowcomeError
from howcome.core.evidence import Result
from howcome.core.question import Ask, Change, Scope, Where
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.evidence.background import result_of
from howcome.kinds.tables.evidence.operands import Scored
from howcome.kinds.tables.evidence.parts import split
from howcome.kinds.tables.evidence.rows import changed_rows, changed_values, never_negative, ties_of
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.evidence.trials import beyond_the_data
from howcome.kinds.tables.model.model import TableModel
from howcome.kinds.tables.wording.rows import impossible
from howcome.kinds.tables.wording.table import nobody
from howcome.models.cells import as_cell
from howcome.narration.messages import render
from howcome.narration.numbers import to_figures
from howcome.narration.wording.prediction import differs_from_log

TableContext = Context[TableModel]
Measured = TypeVar("Measured", bound=Measure)

WILD = 100
"""A supposed value may be this many times the largest that is usual."""


def is_about_rows(context: TableContext) -> bool:
    return not context.question.has_case


def within(context: TableContext, scope: Scope) -> TableContext:
    """For one side of a comparison. Its case is then `context.case`, and its rows are `rows_in_view`."""
    return replace(context, question=context.question.within(scope))


def supposed_case(context: TableContext, changes: Iterable[Change] | None = None) -> tuple[Case, list[Claim]]:
    """The case with the question's what-ifs, and the claims that any answer about it must carry."""
    real = context.case
    if real.logged is not None and (result := result_of(context.model, real)).label not in (None, real.logged):
        raise Unanswerable(Reply(differs_from_log, [Logged(label=real.logged), prediction_of(context, result)]))
    values = changed_values(context.card, real.values, context.question.changes if changes is None else changes)
    told = {change.column: change.value for change in context.question.described if change.column in real.values}
    for name, value in (told | values).items():
        _require_possible(context, name, value)
    values |= ties_of(context.model).changes(real.values, values) if values else {}
    case = real.with_values(values)
    touched = context.keys_of(tuple(name for name, value in values.items() if value != real.values[name]))
    values = {name: value for name, value in values.items() if context.card.owner[name] in touched}
    supposed = [Supposed(changes=values, original={name: real.values[name] for name in values})] if values else []
    return case, [*supposed, *beyond_the_data(context.model, case)]


def prediction_of(context: TableContext, result: Result) -> Prediction:
    return Prediction(case=context.case.id, threshold=context.card.threshold, **output_of(result))


def row_claim(context: TableContext, case: Case, keys: Sequence[str]) -> Row:
    """A posted case has no true result and no unused columns, even where it takes a stored one's id."""
    model, card, result = context.model, context.card, result_of(context.model, case)
    if any(key in card.unused for key in keys):
        context.viewer.require_all(card.name)
    is_stored = model.has_case(case.id) and model.case(case.id) == case
    unused = {key: as_cell(model.unused.at[case.id, key]) if is_stored else None for key in keys if key in card.unused}
    return Row(
        case=case.id,
        values={key: unused[key] if key in unused else card.value_of(key, case.values) for key in keys},
        predicted=result.value if result.label is None else result.label,
        actual=as_cell(model.labels[case.id]) if is_stored and model.labels is not None else None,
    )


def range_of(context: TableContext, key: str) -> tuple[float, float] | None:
    """A column's range as this viewer may know it: its very ends are single people's."""
    column = context.card.all_columns[key]
    return column.range if context.sees_all or not column.range else summaries(context.model)[key].span


def _require_possible(context: TableContext, name: str, value: object) -> None:
    column = context.card.columns[context.card.owner[name]]
    if column.kind not in ("number", "count") or not isinstance(value, int | float):
        return
    span = range_of(context, name)
    negative = value < 0 and never_negative(context.card, name)
    wild = span is not None and abs(value) > WILD * max(1, *map(abs, span))
    if negative or wild or (column.kind == "count" and value % 1):
        raise HowcomeError(render(impossible(name, value, span, whole=column.kind == "count"), context.speaker))


@dataclass(frozen=True, eq=False)
class Rows:
    """Some of the table's rows, with their what-ifs applied. They were picked as they are without them."""

    context: TableContext
    scored: Scored
    mask: np.ndarray
    claim: Group
    part: Scope | None = None
    before_changes: bool = False

    def __len__(self) -> int:
        return int(self.mask.sum())

    def table(self) -> pd.DataFrame:
        return self.scored.table[self.mask]

    def values(self, name: str) -> pd.Series:
        return self.scored.values(name)[self.mask]

    def share(self, share: float) -> float:
        return round(float(share), 2) if self.claim.rounded else float(share)

    def figure(self, number: float) -> float:
        return to_figures(number, 2) if self.claim.rounded else float(number)

    @property
    def about(self) -> dict[str, Any]:
        """The fields that every `Measure` of them has."""
        return {"rows": len(self), "part": self.part, "before_changes": self.before_changes}

    @property
    def is_changed(self) -> bool:
        model = self.context.model
        return self.scored.table is not model.table or self.scored.threshold != model.card.threshold

    def as_they_are(self) -> Self:
        return replace(self, scored=Scored.of(self.context.model), before_changes=self.is_changed)

    def parts(self, by: tuple[str, ...] = (), scopes: tuple[Scope, ...] = ()) -> list[Self]:
        """Split by columns, or one for each scope. A scope's may be empty."""
        facts = Scored.of(self.context.model)
        if by or scopes:
            self.context.viewer.require_all(self.context.card.name)
        if by and scopes:
            raise BadQuestion("by", "I can compare groups, or split by a column, but not both at once.")
        if by:
            return [replace(self, mask=mask, part=part) for part, mask in split(facts, self.mask, by)]
        if any(scope.case is not None for scope in scopes):
            raise BadQuestion("scopes", "That is a question about groups. To set cases side by side, compare them.")
        masks = [self.mask & facts.meeting(scope.where) for scope in scopes]
        named = [mask for mask, scope in zip(masks, scopes, strict=True) if scope.where and not scope.rest]
        parts = []
        for mask, scope in zip(masks, scopes, strict=True):
            mask = mask & ~np.any(named, axis=0) if scope.rest and named else mask
            part = replace(scope, where=facts.in_figures(scope.where))
            parts.append(
                replace(self, mask=mask, part=part, scored=_changed(self.context, self.scored, mask, scope.changes))
            )
        return parts

    def measured(self, ask: Ask, measure: Callable[[Self], Measured]) -> Iterator[Measured]:
        """For the whole and then for each part, each followed under a what-if by the same without it."""
        for rows in (self, *self.parts(ask.by, ask.scopes)):
            yield measure(rows)
            if rows.is_changed:
                yield measure(rows.as_they_are())


def rows_in_view(context: TableContext, ask: Ask | None = None, *, may_be_empty: bool = False) -> Rows:
    """The question's rows, under its what-ifs and any threshold of the ask's."""
    question, facts, ask = context.question, Scored.of(context.model), ask or Ask("")
    where = facts.in_figures(question.where)
    mask = facts.meeting(where)
    if question.changes or ask.threshold:
        # Two what-ifs, like two groups, can be made to differ by one person.
        context.viewer.require_all(context.card.name)
    if not context.sees_all:
        context.viewer.require_group(int(mask.sum()))
    group = Group(
        where=where,
        count=int(mask.sum()),
        total=len(mask),
        changes=question.changes,
        threshold=ask.threshold,
        by=ask.by,
        rounded=not context.sees_all,
    )
    if not (group.count or may_be_empty):
        raise Unanswerable(Reply(nobody, [group, *ranges(context, where)]))
    scored = _changed(context, facts, mask, question.changes)
    return Rows(context, replace(scored, threshold=ask.threshold or scored.threshold), mask, group)


def _changed(context: TableContext, scored: Scored, mask: np.ndarray, changes: tuple[Change, ...]) -> Scored:
    for name, operation, value in changes:
        if operation == "set":
            _require_possible(context, name, value)
    if not changes:
        return scored
    changed = changed_rows(context.card, scored.table, changes)
    return scored.with_table(ties_of(context.model).moved(scored.table, changed), mask)


def ranges(context: TableContext, where: Where) -> list[Statistic]:
    """Of the columns whose conditions no row meets even alone."""
    facts, columns = Scored.of(context.model), context.card.all_columns
    unmet = [one.column for group in where for one in group if not facts.meeting(((one,),)).any()]
    spans = {key: span for key in unmet if key in columns and (span := range_of(context, key))}
    total = len(context.model.table)
    return [Statistic(feature=key, figures={"min": low, "max": high}, rows=total) for key, (low, high) in spans.items()]
