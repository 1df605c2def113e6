"""The conditions of a question about a table of moments: its time, its place, and the rest."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from howcome.core.card import value_key
from howcome.core.periods import Period
from howcome.core.question import TIME, Condition, Reference, Where, both
from howcome.kinds.tables.evidence.operands import Scored
from howcome.kinds.tables.model.model import TableModel
from howcome.models.timeline import Timeline


class Conditions(NamedTuple):
    period: Period | None = None
    place: str | None = None
    rest: Where = ()


@dataclass(frozen=True, eq=False)
class AsRecorded(Scored):
    """What happened is the decision that was posted, or else the table's own for a thing that is on or off."""

    @cached_property
    def decided(self) -> np.ndarray:
        model, given = self.model, self.model.decide(self.outputs)
        if model.card.subject.decided and model.labels is not None:
            rows = np.flatnonzero((model.recorded < 0) & model.labels.notna().to_numpy())
            real = pd.Index(model.classes, dtype=object).get_indexer(model.labels.to_numpy(object)[rows])
            given[rows[real >= 0]] = real[real >= 0]
        return np.where(model.recorded >= 0, model.recorded, given)


def timeline_of(model: TableModel) -> Timeline:
    assert model.timeline
    return model.timeline


def taken_apart(where: Where, model: TableModel) -> Conditions:
    """A time or a place counts only where it holds for all the alternatives."""
    timing, period, place, taken = model.card.time, None, None, []
    for one in where[0] if where else ():
        if one.comparison != "=" or isinstance(one.value, Reference) or not all(one in group for group in where):
            continue
        if one.column == TIME and period is None and (period := Period.read(str(one.value), timeline_of(model).zone)):
            taken.append(one)
        elif timing and one.column == timing.place and place is None and one.value is not None:
            place = value_key(model.spelled(one.column, one.value)).strip()
            taken.append(one)
    rest = tuple(tuple(one for one in group if one not in taken) for group in where)
    return Conditions(period, place, rest if all(rest) else ())


def put_together(conditions: Conditions, model: TableModel) -> Where:
    """What is counted comes last."""
    period, place, rest = conditions
    first = [Condition(TIME, "=", str(period))] if period else []
    if place is not None and model.card.time and model.card.time.place:
        first.append(Condition(model.card.time.place, "=", place))
    return both((tuple(first),), rest)


def rows_of(conditions: Conditions, model: TableModel) -> np.ndarray:
    """For each row, whether it is in the time and the place."""
    timeline, (period, place, _) = timeline_of(model), conditions
    mask = timeline.within(period) if period else np.ones(len(timeline.ids), dtype=bool)
    return mask if place is None else mask & (timeline.places == place)
