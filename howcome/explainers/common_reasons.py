"""Which column is most often the main reason for the results of some rows."""

from collections import defaultdict

import numpy as np

from howcome.core.claims.table import CommonReason
from howcome.explainers.attribution import attribute
from howcome.explainers.background import per_model
from howcome.explainers.summaries import values_of
from howcome.models.cells import as_cell
from howcome.models.tabular.model import TableModel

MOST_EXPLAINED = 100


def common_reasons(model: TableModel, rows: np.ndarray) -> list[CommonReason]:
    """The commonest first. Samples are taken in one fixed order, so that groups which overlap share their work."""
    order = np.random.default_rng(0).permutation(len(rows))
    sample, led_by = order[rows[order]][:MOST_EXPLAINED], defaultdict(list)
    for position in sample.tolist():
        if key := main_reason(model, position):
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


def main_reason(model: TableModel, position: int) -> str | None:
    """The column that does most for a row's class, or that moves a regressor's estimate most."""
    if position not in (known := _main_reasons(model)):
        effects = attribute(model, model.case(model.table.index[position])).columns
        leading = (effect.key for effect in effects if effect.size > 0 or (effect.size and not model.classes))
        known[position] = next(leading, None)
    return known[position]


@per_model
def _main_reasons(model: TableModel) -> dict[int, str | None]:
    return {}
