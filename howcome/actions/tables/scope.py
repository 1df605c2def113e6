"""The case or the rows that a question is about, with its what-ifs applied."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from howcome.actions.context import Context
from howcome.actions.reply import Instead, Reply
from howcome.core.case import Case
from howcome.core.claims.base import Claim
from howcome.core.claims.decision import Logged, Prediction, Supposed, output_of
from howcome.core.claims.table import Group, Row, Statistic
from howcome.core.errors import HowcomeError
from howcome.core.evidence import Result
from howcome.core.question import TRUE_LABEL, Change, Condition, Scope, Where
from howcome.explainers.background import result_of
from howcome.explainers.rows import changed_rows, changed_values, meeting, never_negative, true_labels
from howcome.explainers.summaries import summaries
from howcome.explainers.trials import beyond_the_data
from howcome.models.cells import as_cell
from howcome.models.table import TableModel
from howcome.narration.details import name_of, value_words
from howcome.narration.numbers import to_figures
from howcome.narration.wording.prediction import differs_from_log
from howcome.narration.wording.table import nobody

TableContext = Context[TableModel]

MOST_PARTS = 8


def supposed_case(context: TableContext, changes: Iterable[Change] | None = None) -> tuple[Case, list[Claim]]:
    """The case with the what-ifs in force, and the claims that any answer about it must carry."""
    real = context.case
    if real.logged is not None and (result := result_of(context.model, real)).label not in (None, real.logged):
        raise Instead(Reply(differs_from_log, [Logged(label=real.logged), prediction_of(context, result)]))
    values = changed_values(context.card, real.values, context.question.changes if changes is None else changes)
    for name, value in values.items():
        _require_possible(context, name, value)
    case = real.with_values(values)
    touched = context.keys_of(tuple(name for name, value in values.items() if value != real.values[name]))
    values = {name: value for name, value in values.items() if context.card.owner[name] in touched}
    supposed = [Supposed(changes=values, original={name: real.values[name] for name in values})] if values else []
    return case, [*supposed, *beyond_the_data(context.model, case)]


def prediction_of(context: TableContext, result: Result) -> Prediction:
    return Prediction(case=context.case.id, threshold=context.card.threshold, **output_of(result))


def row_claim(context: TableContext, case: Case, keys: Iterable[str]) -> Row:
    model, result = context.model, result_of(context.model, case)
    recorded = model.labels is not None and model.has_case(case.id) and model.case(case.id) == case
    return Row(
        case=case.id,
        values={key: context.card.value_of(key, case.values) for key in keys},
        predicted=result.value if result.label is None else result.label,
        actual=as_cell(true_labels(model)[case.id]) if recorded else None,
    )


def _require_possible(context: TableContext, name: str, value: object) -> None:
    column = context.card.columns[context.card.owner[name]]
    if column.kind not in ("number", "count") or not isinstance(value, int | float):
        return
    negative = value < 0 and never_negative(context.card, name)
    wild = column.range is not None and abs(value) > 100 * max(1, *map(abs, column.range))
    if negative or wild or (column.kind == "count" and value % 1):
        low, high = (value_words(name, end, context.speaker) for end in column.range or (0, value))
        tried, called = value_words(name, value, context.speaker), name_of(name, context.speaker)
        wanted = "a whole number" if column.kind == "count" else "a value"
        raise HowcomeError(f"{tried} isn't possible for {called}. Try {wanted} from {low} to {high}.")


def is_about_rows(context: TableContext) -> bool:
    return not context.question.has_case


def within(context: TableContext, scope: Scope) -> TableContext:
    """For one side of a comparison. Its case is then `context.case`, and its rows are `rows_in_view`."""
    return replace(context, question=context.question.within(scope))


@dataclass(frozen=True)
class Rows:
    """A member hears of others only in groups of ten or more, and in round figures."""

    context: TableContext
    mask: np.ndarray
    claim: Group

    def table(self) -> pd.DataFrame:
        """With the what-ifs in force."""
        return changed_rows(self.context.card, self.context.model.table[self.mask], self.claim.changes)

    def outputs(self) -> np.ndarray:
        model = self.context.model
        return model.predict(self.table()) if self.claim.changes else model.outputs[self.mask]

    def count(self, mask: np.ndarray) -> int:
        return round(int(mask.sum()), -1 if self.claim.rounded else 0)

    def share(self, share: float) -> float:
        return round(float(share), 1) if self.claim.rounded else float(share)

    def figure(self, number: float) -> float:
        return to_figures(number, 2) if self.claim.rounded else float(number)

    def parts(self, key: str | None) -> Iterator[tuple[Condition, np.ndarray]]:
        """These rows, split by one of the card's columns or by what really happened."""
        for part in _parts_of(self.context.model, key) if key else ():
            mask = self.mask & meeting(self.context.model, ((part,),))
            if mask.any() and self.context.viewer.may_see_group(int(mask.sum())):
                yield part, mask


def rows_in_view(context: TableContext, *, changed: bool = False) -> Rows:
    """The whole table, unless the question names rows or points back to some."""
    where, total = context.question.where, len(context.model.table)
    mask = meeting(context.model, where)
    count = int(mask.sum())
    context.viewer.require_group(count)
    if count < total:
        # Otherwise the few who are left out could be worked out from the whole.
        context.viewer.require_group(total - count)
    rounded = not context.sees_all
    changes = context.question.changes
    told = round(count, -1) if rounded and count < total else count
    group = Group(where=where, count=told, total=total, changes=changes, rounded=rounded)
    if not count:
        raise Instead(Reply(nobody, [group, *_ranges(context, where)]))
    return Rows(context, mask, group)


def _ranges(context: TableContext, where: Where) -> list[Statistic]:
    keys = context.keys_of(tuple(condition.column for group in where for condition in group))
    ranges = {key: span for key in keys if (span := context.card.columns[key].range)}
    return [Statistic(feature=key, figures={"min": low, "max": high}) for key, (low, high) in ranges.items()]


def _parts_of(model: TableModel, key: str) -> list[Condition]:
    if key not in model.card.columns:
        if model.classes:
            return [Condition(TRUE_LABEL, "=", label) for label in model.classes]
        middle = to_figures(true_labels(model).median(), 2)
        return [Condition(TRUE_LABEL, "<=", middle), Condition(TRUE_LABEL, ">", middle)]
    column, summary = model.card.columns[key], summaries(model)[key]
    if column.kind == "one_hot":
        return [Condition(source, "=", 1) for source in column.values]
    if summary.ordered is None:
        return [Condition(key, "=", value) for value in summary.commonest[:MOST_PARTS]]
    if len(distinct := np.unique(summary.ordered)) <= MOST_PARTS:
        return [Condition(key, "=", float(value)) for value in distinct]
    return [Condition(key, "<=", summary.usual), Condition(key, ">", summary.usual)]
