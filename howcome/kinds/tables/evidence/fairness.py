"""How a model's results and errors differ among groups, and which of its columns go with those groups."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy import stats

from howcome.core.claims.table import Disparity, GroupRate, StandIn
from howcome.core.question import Scope
from howcome.evidence.relations import Z, wilson_interval
from howcome.kinds.tables.evidence.background import per_table
from howcome.kinds.tables.evidence.operands import Scored
from howcome.kinds.tables.model.model import TableModel

FEWEST_COMPARED = 10
CLEAR_ASSOCIATION = 0.3
MOST_LEVELS = 20
DECILES = np.linspace(0.1, 0.9, 9)

Part = tuple[Scope, np.ndarray]


def observations(scored: Scored, label: str | None) -> dict[str, np.ndarray]:
    """For each metric, what each row adds to it, and NaN for a row that it is not about."""
    has_truth = scored.model.labels is not None
    if label is None:
        estimates = scored.outputs[:, 0]
        if not has_truth:
            return {"estimate": estimates}
        return {"estimate": estimates, "residual": estimates - scored.truth, "mae": np.abs(estimates - scored.truth)}
    place = scored.model.classes.index(label)
    called = (scored.decided == place).astype(float)
    if not has_truth:
        return {"selection_rate": called}
    true = np.where(np.isnan(scored.truth), np.nan, scored.truth == place)
    return {
        "selection_rate": called,
        "true_rate": true,
        "false_negative_rate": np.where(true == 1, 1 - called, np.nan),
        "false_positive_rate": np.where(true == 0, called, np.nan),
    }


def group_rates(
    scored: Scored, parts: Sequence[Part], by: tuple[str, ...], label: str | None, ratio_of: str | None
) -> Iterator[GroupRate | Disparity]:
    for metric, observed in observations(scored, label).items():
        given = ~np.isnan(observed)
        samples = {scope: sample for scope, mask in parts if len(sample := observed[mask & given])}
        for scope, sample in samples.items():
            interval = _mean_interval(sample) if label is None else _rate_interval(sample)
            figures = {"rows": len(sample), "value": float(sample.mean()), "interval": interval}
            yield GroupRate(by=by, part=scope, metric=metric, label=label, **figures)  # type: ignore[arg-type]
        compared = {scope: sample for scope, sample in samples.items() if len(sample) >= FEWEST_COMPARED}
        if len(compared) > 1:
            ranked = sorted(compared, key=lambda scope: compared[scope].mean())
            lowest, highest = ranked[0], ranked[-1]
            good = ratio_of if metric == "selection_rate" else None
            yield Disparity(
                by=by,
                metric=metric,
                label=label,
                lowest=lowest,
                highest=highest,
                difference=float(compared[highest].mean() - compared[lowest].mean()),
                p_value=_p_value(list(compared.values()), of_rates=label is not None),
                ratio=_ratio(scored, [mask for scope, mask in parts if scope in compared], good) if good else None,
                ratio_of=good,
            )


def most_uneven_class(scored: Scored, parts: Sequence[Part]) -> str:
    classes = scored.model.classes
    masks = [mask for _, mask in parts if mask.sum() >= FEWEST_COMPARED] or [mask for _, mask in parts if mask.any()]
    rates = [np.bincount(scored.decided[mask], minlength=len(classes)) / mask.sum() for mask in masks]
    return classes[int(np.ptp(rates, axis=0).argmax()) if rates else 0]


def _ratio(scored: Scored, masks: Sequence[np.ndarray], label: str) -> float | None:
    rates = [np.mean(scored.decided[mask] == scored.model.classes.index(label)) for mask in masks]
    return float(min(rates) / max(rates)) if max(rates) else None


def _rate_interval(sample: np.ndarray) -> tuple[float, float]:
    low, high = wilson_interval(sample)
    return round(low, 12), round(high, 12)


def _mean_interval(sample: np.ndarray) -> tuple[float, float]:
    reach = Z * sample.std(ddof=1) / np.sqrt(len(sample)) if len(sample) > 1 else 0.0
    return float(sample.mean() - reach), float(sample.mean() + reach)


def _p_value(samples: Sequence[np.ndarray], *, of_rates: bool) -> float:
    """One test over all the groups, since the two furthest apart of many would differ by chance."""
    if not np.ptp(np.concatenate(samples)):
        return 1.0
    if of_rates:
        return float(stats.chi2_contingency([[sample.sum(), len(sample) - sample.sum()] for sample in samples]).pvalue)
    if not any(map(np.ptp, samples)):
        return 0.0
    return float(stats.f_oneway(*samples).pvalue)


def stand_ins(model: TableModel, parts: Sequence[Part], by: tuple[str, ...], defining: Sequence[str]) -> list[StandIn]:
    """The strongest first. `defining` are the card's columns that make the groups."""
    groups = np.full(len(model.table), -1)
    for place, (_, mask) in enumerate(parts):
        groups[mask] = place
    inside = groups >= 0
    found = [
        StandIn(by=by, feature=key, association=association)
        for key, codes in _levels(model).items()
        if key not in defining and (association := cramers_v(groups[inside], codes[inside])) >= CLEAR_ASSOCIATION
    ]
    return sorted(found, key=lambda claim: -claim.association)


def cramers_v(one: np.ndarray, other: np.ndarray) -> float:
    """With Bergsma's correction, without which any two columns of a small table would seem to go together."""
    if len(one) < 2 * FEWEST_COMPARED:
        return 0.0
    height, width = int(one.max()) + 1, int(other.max()) + 1
    counts = np.bincount(one * width + other, minlength=height * width).reshape(height, width)
    counts = counts[counts.any(axis=1)][:, counts.any(axis=0)]
    total, (height, width) = len(one), counts.shape
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / total
    excess = ((counts - expected) ** 2 / expected).sum() / total - (height - 1) * (width - 1) / (total - 1)
    room = min(side - (side - 1) ** 2 / (total - 1) for side in (height, width)) - 1
    return float(np.sqrt(max(excess, 0) / room)) if room > 0 else 0.0


@per_table
def _levels(model: TableModel) -> dict[str, np.ndarray]:
    """For each column, each row's decile or category. Rare categories share a level, and so do missing values."""
    scored, found = Scored.of(model), {}
    for key, column in model.card.columns.items():
        codes, values = scored.coded(key)
        if column.kind in ("number", "count") and len(values) > MOST_LEVELS:
            numbers = scored.values(key).to_numpy(dtype=float, na_value=np.nan)
            levels = np.searchsorted(np.nanquantile(numbers, DECILES), numbers)
        else:
            ranks = np.argsort(-np.bincount(codes + 1), kind="stable").argsort()
            levels = ranks[codes + 1].clip(max=MOST_LEVELS - 1)
        found[key] = np.where(codes < 0, MOST_LEVELS, levels).astype(np.int8)
    return found
