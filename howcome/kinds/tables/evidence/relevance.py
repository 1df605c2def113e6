"""Which of the six relations holds between a case's details and its outcome, over the whole table."""

from collections.abc import Sequence

import numpy as np

from howcome.core.case import Case
from howcome.core.claims.decision import Relevance
from howcome.core.evidence import Attribution
from howcome.core.question import Condition
from howcome.core.relation import Relation
from howcome.evidence.relations import CLEAR_GAP, FEWEST_ROWS, relation_between, wilson_interval
from howcome.kinds.tables.evidence.rows import meeting
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.model.model import TableModel

ROWS_WANTED = 30
HIGHEST_INSUFFICIENT = 0.7
BANDS = (0.15, 0.03)
"""The shares of the table that count as having a number like the case's. The wider one is tried first."""


def measure_relevance(model: TableModel, case: Case, keys: Sequence[str], evidence: Attribution) -> Relevance | None:
    """How the outcome goes for the rows that are like the case in `keys`.

    None where no such group, wide or narrow, stands out from the rest. The columns then count only together with the
    case's other details, and the group's figures would say nothing of why.
    """
    label, above = evidence.result.label, evidence.value >= evidence.baseline
    if label is None:
        outcome = (model.outputs[:, 0] >= evidence.baseline) == above
    else:
        outcome = model.decide(model.outputs) == model.classes.index(label)
    found = []
    for band in BANDS:
        conditions = _group_like(model, case, keys, band)
        alike = meeting(model, (conditions,))
        if min(alike.sum(), (~alike).sum()) < FEWEST_ROWS:
            continue
        (low, high), others = wilson_interval(outcome[alike]), float(outcome[~alike].mean())
        relation, rate = relation_between(outcome[alike], outcome[~alike]), float(outcome[alike].mean())
        if (
            low > others
            and rate - others >= CLEAR_GAP / 2
            and not (relation is Relation.INSUFFICIENT and rate >= HIGHEST_INSUFFICIENT)
        ):
            figures = {"rate": rate, "low": low, "high": high, "others_rate": others}
            rows = int(alike.sum())
            found.append(
                Relevance(relation=relation, conditions=conditions, label=label, above=above, rows=rows, **figures)
            )
    return min(found, key=lambda group: group.relation is Relation.INSUFFICIENT, default=None)


def _group_like(model: TableModel, case: Case, keys: Sequence[str], band: float) -> tuple[Condition, ...]:
    """Like the case in as many of `keys`, in order, as leaves enough rows."""
    conditions: tuple[Condition, ...] = ()
    for key in keys:
        narrower = conditions + _conditions_like(model, case, key, band)
        if conditions and meeting(model, (narrower,)).sum() < ROWS_WANTED:
            break
        conditions = narrower
    return conditions


def _conditions_like(model: TableModel, case: Case, key: str, band: float) -> tuple[Condition, ...]:
    card, value = model.card, model.card.value_of(key, case.values)
    if card.columns[key].kind == "one_hot":
        return (Condition(str(value), "=", 1),) if value else tuple(Condition(s, "=", 0) for s in card.sources[key])
    summary = summaries(model)[key]
    place, ordered = summary.percentile(value), summary.ordered
    if place is None or ordered is None or card.columns[key].is_missing(value):
        return (Condition(key, "=", value),)
    width = min(max(band, 2 * FEWEST_ROWS / len(ordered)), 0.5)
    start = min(max(place - width / 2, 0), 1 - width)
    low, high = map(float, np.quantile(ordered, [start, min(start + width, 1)], method="nearest"))
    if np.mean(ordered == value) >= width or low == high == value:
        return (Condition(key, "=", value),)
    if high >= ordered[-1] or place + width / 2 >= 1:
        return (Condition(key, ">=", min(low, float(value or 0))),)
    if low <= ordered[0]:
        return (Condition(key, "<=", max(high, float(value or 0))),)
    return Condition(key, ">=", low), Condition(key, "<=", high)
