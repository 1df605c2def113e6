"""Which column is most often the main reason for the results of some rows."""

from collections import defaultdict
from functools import partial

import numpy as np

from howcome.core.claims.table import CommonReason
from howcome.kinds.tables.evidence.attribution import attribute_each, main_columns
from howcome.kinds.tables.evidence.background import per_table
from howcome.kinds.tables.evidence.summaries import values_of
from howcome.kinds.tables.model.model import TableModel
from howcome.models.cells import as_cell

MOST_EXPLAINED = 100
CLEAR_LEAD = 2.5
"""In standard errors."""


def common_reasons(model: TableModel, rows: np.ndarray) -> list[CommonReason]:
    """The commonest first. Samples are taken in one fixed order, so that groups which overlap share their work."""
    order = np.random.default_rng(0).permutation(len(rows))
    sample, led_by = order[rows[order]][:MOST_EXPLAINED], defaultdict(list)
    for position, key in zip(sample.tolist(), main_reasons(model, sample.tolist()), strict=True):
        if key:
            led_by[key].append(position)
    found = []
    for key, positions in led_by.items():
        values = values_of(model, key).iloc[positions]
        if model.card.columns[key].kind in ("number", "count") and 2 * values.count() >= len(values):
            usual = values.dropna().quantile(0.5, interpolation="nearest")
        else:
            usual = values.value_counts(dropna=False).index[0]
        found.append(CommonReason(feature=key, count=len(positions), rows=len(sample), usual=as_cell(usual)))
    return sorted(found, key=lambda reason: -reason.count)


def main_reasons(model: TableModel, positions: list[int]) -> list[str | None]:
    """For each row, the column that does most for its class, or that moves a regressor's estimate most."""
    known = _main_reasons(model)
    new = np.array([position for position in positions if position not in known], dtype=int)
    is_first_of_two = (model.decide(model.outputs[new]) == 0) & (len(model.classes) == 2)
    for sign, some in ((-1, new[is_first_of_two]), (1, new[~is_first_of_two])):
        cases = list(map(model.case, model.table.index[some]))
        is_enough = partial(_has_clear_lead, sign=sign if model.classes else 0)
        for position, found in zip(some.tolist(), attribute_each(model, cases, is_enough=is_enough), strict=True):
            known[position] = next(iter(main_columns(model, found)), None)
    return [known[position] for position in positions]


def _has_clear_lead(sizes: np.ndarray, variances: np.ndarray, sign: int) -> np.ndarray:
    """Whether no more sampling would change which is the largest: with this sign or, for 0, with either."""
    sizes = sign * sizes if sign else np.abs(sizes)
    first = sizes.argmax(axis=-1, keepdims=True)
    lead, doubt = (np.take_along_axis(each, first, axis=-1) for each in (sizes, variances))
    return (lead - sizes <= CLEAR_LEAD * np.sqrt(doubt + variances)).sum(axis=-1) == 1


@per_table
def _main_reasons(model: TableModel) -> dict[int, str | None]:
    return {}
