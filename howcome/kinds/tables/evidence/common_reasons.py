"""Which column is most often the main reason for the results of some rows."""

from collections import Counter, defaultdict
from functools import partial
from itertools import pairwise

import numpy as np

from howcome.core.case import Case
from howcome.core.claims.table import CommonReason
from howcome.core.evidence import ERRORS_APART, SHARE_APART
from howcome.evidence.budget import time_budget
from howcome.evidence.coalitions import GOLDEN
from howcome.kinds.tables.evidence.attribution import attribute_each, main_columns, shares_walks
from howcome.kinds.tables.evidence.background import background_of, cells_of, per_table, seeded
from howcome.kinds.tables.evidence.importance import explained_outputs
from howcome.kinds.tables.evidence.mixing import OF_TREES
from howcome.kinds.tables.evidence.paired_walks import PairedWalks
from howcome.kinds.tables.evidence.summaries import values_of
from howcome.kinds.tables.model.model import TableModel
from howcome.models.cells import as_cell

FEWEST_EXPLAINED, MOST_EXPLAINED = 50, 100
CLEAR_LEAD = 2.5
"""In standard errors."""
WALKS = (0, 8, 16, 32, 64, 128, 256, 512)
PRIOR_WALKS = 3


def common_reasons(model: TableModel, rows: np.ndarray) -> list[CommonReason]:
    """The commonest first. Samples are taken in one fixed order, so that groups which overlap share their work."""
    order = np.random.default_rng(0).permutation(len(rows))
    sample, led_by = _sample(model, order[rows[order]].tolist()), defaultdict(list)
    for position, key in zip(sample, main_reasons(model, sample, is_sample=len(sample) < rows.sum()), strict=True):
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


def _sample(model: TableModel, positions: list[int]) -> list[int]:
    """Where each case is slow, the fewest stand for a large group if one reason is clearly their commonest."""
    is_slow = model.mechanism in OF_TREES and background_of(model).mixer.trees is None
    if len(positions) <= MOST_EXPLAINED or not is_slow:
        return positions[:MOST_EXPLAINED]
    counts = Counter(filter(None, main_reasons(model, positions[:FEWEST_EXPLAINED], is_sample=True)))
    first, second, *_ = [*sorted(counts.values(), reverse=True), 0, 0]
    return positions[: FEWEST_EXPLAINED if first - second > ERRORS_APART * (first + second) ** 0.5 else MOST_EXPLAINED]


def main_reasons(model: TableModel, positions: list[int], *, is_sample: bool = False) -> list[str | None]:
    """For each row, the column that does most for its class, or that moves a regressor's estimate most.

    Racing is quicker, but may settle a near tie otherwise than the case's own answer, which only a sample can afford.
    """
    leaders = _by_shared_walks if shares_walks(model) and not is_sample else _by_racing
    known = _main_reasons(model)[leaders]
    new = np.array([position for position in positions if position not in known], dtype=int)
    is_first_of_two = (model.decide(model.outputs[new]) == 0) & (len(model.classes) == 2)
    for sign, some in ((-1, new[is_first_of_two]), (1, new[~is_first_of_two])):
        if cases := list(map(model.case, model.table.index[some])):
            with time_budget(len(cases)):
                known.update(zip(some.tolist(), leaders(model, cases, sign if model.classes else 0), strict=True))
    return [known[position] for position in positions]


def _by_shared_walks(model: TableModel, cases: list[Case], sign: int) -> list[str | None]:
    """The largest effect with this sign or, for 0, with either."""
    found = attribute_each(model, cases, is_enough=partial(_has_clear_lead, sign=sign))
    return [next(iter(main_columns(model, each)), None) for each in found]


def _has_clear_lead(sizes: np.ndarray, variances: np.ndarray, sign: int) -> np.ndarray:
    sizes = sign * sizes if sign else np.abs(sizes)
    first = sizes.argmax(axis=-1, keepdims=True)
    lead, doubt = (np.take_along_axis(each, first, axis=-1) for each in (sizes, variances))
    return (lead - sizes <= CLEAR_LEAD * np.sqrt(doubt + variances)).sum(axis=-1) == 1


def _by_racing(model: TableModel, cases: list[Case], sign: int) -> list[str | None]:
    """After the first round, only the columns that may yet lead are measured. No case's walks depend on the others."""
    background = background_of(model)
    placed, rngs = background.place_cases(cases), [seeded(cells_of(model, case)) for case in cases]
    paired = PairedWalks(background, placed, explained_outputs(model, placed.outputs))
    shifts, edges = np.array([rng.random() for rng in rngs]), background.weights.cumsum()
    sums, in_question = np.zeros((3, *placed.codes.shape)), np.ones(placed.codes.shape, dtype=bool)
    for done, count in pairwise(WALKS):
        if not len(going := np.flatnonzero(in_question.any(axis=0))):
            break
        spots = (shifts[going, None] + np.arange(done, count) * GOLDEN) % 1
        others, each = np.searchsorted(edges, spots.ravel() * edges[-1]), going.repeat(count - done)
        lots = np.hstack([rngs[case].random((len(background.keys), count - done)) for case in going])
        samples = paired.samples(each, others, lots, in_question[:, each]).reshape(-1, *spots.shape)
        sums[:, :, going] += np.array([(samples**power).sum(axis=2) for power in range(3)]) * in_question[:, going]
        sizes = sign * sums[1] / sums[0] if sign else np.abs(sums[1] / sums[0])
        in_question = _may_lead(sizes, (sums[2] - sums[1] ** 2 / sums[0]).clip(min=0), sums[0])
    return [background.keys[own.argmax()] if own.max() > 0 else None for own in sizes.T]


def _may_lead(sizes: np.ndarray, squares: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Columns by cases: those that are neither clearly behind the leader nor as good as equal, and then the leader."""
    # A few walks may miss a column's rare large steps, so it is taken to be somewhat like the others.
    variances = (squares + PRIOR_WALKS * (squares / counts).mean(axis=0)) / (counts - 1 + PRIOR_WALKS) / counts
    first = sizes.argmax(axis=0), np.arange(sizes.shape[1])
    errors = np.sqrt(variances + variances[first])
    unsure = sizes[first] - sizes + SHARE_APART * np.abs(sizes[first]) < CLEAR_LEAD * errors
    unsure[first] = False
    unsure[first] = unsure.any(axis=0)
    return unsure


@per_table
def _main_reasons(model: TableModel) -> dict[object, dict[int, str | None]]:
    return defaultdict(dict)
