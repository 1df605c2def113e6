"""A table beside what the model gives it: the values of any column or operand, and the rows that meet a condition."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Any, Self

import numpy as np
import pandas as pd

from howcome.core import question as operand
from howcome.core.card import value_key
from howcome.core.errors import HowcomeError
from howcome.core.periods import Period
from howcome.core.question import Condition, Cut, Reference, Where
from howcome.kinds.tables.evidence.background import outputs_of, per_table
from howcome.kinds.tables.evidence.summaries import given_values, values_of
from howcome.kinds.tables.model.model import TableModel
from howcome.models.cells import as_cell

COMPARE: dict[str, Callable[[Any, Any], Any]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
CLOSE_CALL = 0.1
"""The margin below which a decision is close. It narrows with a threshold that is near to 0 or 1."""
OF_THE_TRUTH = (operand.TRUE_LABEL, operand.WRONG, operand.ERROR, operand.RESIDUAL)


def true_labels(model: TableModel) -> pd.Series:
    if model.labels is None:
        raise HowcomeError(
            "I wasn't given what really happened, so I can't tell. "
            "Whoever runs the model can add it again with --target."
        )
    return model.labels


def operands_of(model: TableModel) -> list[str]:
    names = [operand.CASE, operand.TRUE_LABEL, operand.PREDICTED_LABEL, operand.ERROR]
    names += [operand.TIME, *operand.CALENDAR] if model.card.time else []
    if not model.classes:
        return [*names, operand.SCORE, operand.RESIDUAL]
    scores = [operand.SCORE] * (len(model.classes) == 2) + list(map(operand.score_of, model.classes))
    return [*names, *scores, operand.CONFIDENCE, operand.MARGIN, operand.CLOSE, operand.WRONG]


@dataclass(frozen=True, eq=False)
class Scored:
    """Every row of the model's table, perhaps after a what-if or with another threshold."""

    model: TableModel
    table: pd.DataFrame
    outputs: np.ndarray
    threshold: float | None

    @classmethod
    def of(cls, model: TableModel) -> Self:
        return cls(model, model.table, model.outputs, model.card.threshold)

    def with_table(self, table: pd.DataFrame, mask: np.ndarray) -> Self:
        """The model is run again on the rows of `mask` alone."""
        outputs = self.outputs.copy()
        if mask.any():
            outputs[mask] = outputs_of(self.model, table[mask], outputs[mask])
        return replace(self, table=table, outputs=outputs)

    @cached_property
    def decided(self) -> np.ndarray:
        """For each row, the position of its class."""
        if self.threshold == self.model.card.threshold:
            return self.model.decide(self.outputs)
        return (self.outputs[:, 1] >= self.threshold).astype(np.intp)

    @property
    def truth(self) -> np.ndarray:
        """For each row, the position of its true class or a regressor's true figure, and NaN where it is unknown."""
        return _truth(self.model)

    def values(self, name: str) -> pd.Series:
        """Of a column, a one-hot group or an operand, with NaN for what is missing."""
        if name == operand.TRUE_LABEL:
            return true_labels(self.model)
        if name.startswith("@"):
            return pd.Series(self._operand(name), index=self.table.index)
        read = values_of if name in self.model.card.all_columns else given_values
        return read(self.model, name, self.table)

    def _operand(self, name: str) -> Any:
        classes, outputs = self.model.classes, self.outputs
        if name == operand.CASE:
            return self.table.index.to_numpy(dtype=object)
        if name == operand.TIME and (timeline := self.model.timeline):
            return pd.to_datetime(timeline.seconds, unit="s", utc=True).tz_convert(timeline.zone)
        if name in operand.CALENDAR and (timeline := self.model.timeline):
            return timeline.calendar(name)
        if not classes:
            if name in OF_THE_TRUTH:
                residual = outputs[:, 0] - self.truth
                return residual if name == operand.RESIDUAL else np.abs(residual)
            return outputs[:, 0]
        rows = np.arange(len(outputs))
        match name:
            case operand.PREDICTED_LABEL:
                return pd.Categorical.from_codes(self.decided, classes)
            case operand.CONFIDENCE:
                return outputs[rows, self.decided]
            case operand.MARGIN:
                return self._margin()
            case operand.CLOSE:
                line = self.threshold or 0.5
                # Among many classes, chances lie closer together.
                share = 0.5 if classes[2:] else min(1, 4 * min(line, 1 - line))
                return (self._margin() < CLOSE_CALL * share).astype(float)
            case operand.WRONG:
                return np.where(np.isnan(self.truth), np.nan, self.truth != self.decided)
            case operand.ERROR:
                denied = 1 - outputs[rows, np.nan_to_num(self.truth).astype(int)]
                return np.where(np.isnan(self.truth), np.nan, denied)
        return outputs[:, 1 if name == operand.SCORE else classes.index(name.partition(":")[2])]

    def _margin(self) -> np.ndarray:
        if len(self.model.classes) == 2:
            return np.abs(self.outputs[:, 1] - (self.threshold or 0.5))
        best = np.partition(self.outputs, -2, axis=1)
        return (best[:, -1] - best[:, -2]) / 2

    def coded(self, name: str) -> tuple[np.ndarray, list[Any]]:
        """Each row's code, which is -1 for a missing value, and the value of each code."""
        known = _codes(self.model) if self.table is self.model.table and not operand.follows_the_model(name) else {}
        if name not in known:
            codes, values = pd.factorize(self.values(name))
            known[name] = codes.astype(np.int32), list(map(as_cell, values))
        return known[name]

    def in_figures(self, where: Where) -> Where:
        """With each quantile and mean worked out."""
        return tuple(tuple(map(self._in_figures, group)) for group in where)

    def _in_figures(self, condition: Condition) -> Condition:
        reference = condition.value
        if not isinstance(reference, Reference) or reference.column is not None:
            return condition
        values = self.values(condition.column).astype(float)
        if not values.count():
            raise HowcomeError(f'No row has a value for "{condition.column}", so there is nothing to compare with.')
        figure = values.mean() if reference.quantile is None else values.quantile(reference.quantile)
        return condition._replace(value=Cut(figure, reference.quantile))

    def meeting(self, where: Where) -> np.ndarray:
        """For each row, whether it meets the conditions. A missing value meets none but "= None"."""
        groups = [reduce(operator.and_, map(self._meets, group)) for group in self.in_figures(where) if group]
        return reduce(operator.or_, groups) if groups else np.ones(len(self.table), dtype=bool)

    def _meets(self, condition: Condition) -> np.ndarray:
        name, comparison, wanted = condition
        if name == operand.CASE and comparison in ("=", "!="):
            named = np.arange(len(self.table)) == self.table.index.get_indexer([value_key(wanted)])[0]  # type: ignore[arg-type]
            return named if comparison == "=" else ~named
        if name == operand.TIME and (timeline := self.model.timeline) and comparison in ("=", "!="):
            period = Period.read(str(wanted), timeline.zone)
            assert period
            return timeline.within(period) == (comparison == "=")
        values, column = self.values(name), self.model.card.all_columns.get(name)
        if isinstance(wanted, Reference):
            other = self.values(str(wanted.column))
            given = (values.notna() & other.notna()).to_numpy()
            met = np.zeros(len(given), dtype=bool)
            met[given] = COMPARE[comparison](values.to_numpy()[given], other.to_numpy()[given])
            return met
        if wanted is None or (column and column.is_missing(wanted) and comparison in ("=", "!=")):
            return (values.isna() if comparison == "=" else values.notna()).to_numpy()
        if pd.api.types.is_numeric_dtype(values):
            number = float(pd.to_numeric({"True": 1, "False": 0}.get(str(wanted), wanted), errors="coerce"))
            # In the column's own precision, or 0.1 would be no value of a float32 column.
            numbers = values.to_numpy(dtype=np.float32 if values.dtype == np.float32 else float, na_value=np.nan)
            return COMPARE[comparison](numbers, number) & ~np.isnan(numbers)
        if pd.api.types.is_datetime64_any_dtype(values):
            return (COMPARE[comparison](values, wanted) & values.notna()).to_numpy(dtype=bool, na_value=False)
        codes, known = self.coded(name)
        if comparison in ("=", "!="):
            known, wanted = list(map(value_key, known)), value_key(wanted)
        elif not all(isinstance(value, str) == isinstance(wanted, str) for value in known):
            raise HowcomeError(f'"{name}" holds words, not numbers, so ask for one of its values.')
        return np.append(COMPARE[comparison](np.array(known, dtype=object), wanted), False).astype(bool)[codes]


@per_table
def _truth(model: TableModel) -> np.ndarray:
    labels = true_labels(model)
    places = labels.map({label: place for place, label in enumerate(model.classes)}) if model.classes else labels
    return places.to_numpy(dtype=float, na_value=np.nan)


@per_table
def _codes(model: TableModel) -> dict[str, tuple[np.ndarray, list[Any]]]:
    return {}
