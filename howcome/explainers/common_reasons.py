"""Which column is most often the main reason for the results of some rows."""

from collections import defaultdict

import numpy as np

from howcome.core.claims.table import CommonReason
from howcome.explainers.attribution import attribute_each
from howcome.explainers.background import per_table
from howcome.explainers.summaries import values_of
from howcome.models.cells import as_cell
from howcome.models.tabular.model import TableModel

MOST_EXPLAINED = 100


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
    new = [position for position in positions if position not in known]
    for position, found in zip(new, attribute_each(model, list(map(model.case, model.table.index[new]))), strict=True):
        leading = (effect.key for effect in found.columns if effect.size > 0 or (effect.size and not model.classes))
        known[position] = next(leading, None)
    return [known[position] for position in positions]


@per_table
def _main_reasons(model: TableModel) -> dict[int, str | None]:
    return {}
