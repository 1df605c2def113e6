"""What a new version of a model changed: for one case, and over a table."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from howcome.core.case import Case
from howcome.core.claims.versions import Reweighed, VersionsCompared
from howcome.core.evidence import Effect, Result
from howcome.kinds.tables.evidence.attribution import attribute
from howcome.kinds.tables.evidence.background import result_of
from howcome.kinds.tables.evidence.contrast import contrast
from howcome.kinds.tables.evidence.importance import overall_importance
from howcome.kinds.tables.evidence.operands import Scored
from howcome.kinds.tables.model.model import TableModel

MOST_MOVED = 3


@dataclass(frozen=True)
class Change:
    before: Result
    between: Result
    """The earlier version on the later details. The way there is the details' doing, and the rest the model's."""
    after: Result
    details: tuple[Effect, ...]
    reweighed: tuple[Reweighed, ...]


def change(old: TableModel, then: Case, between: Case, new: TableModel, now: Case, label: str | None) -> Change:
    before = result_of(old, then)
    outputs = np.array([list(before.probabilities.values()) or [before.value]])
    details = contrast(old, between, old.frame([then]), outputs, label) if between.values != then.values else ()
    weights = (attribute(model, case, towards=label).columns for model, case in ((old, between), (new, now)))
    reweighed = () if old.version == new.version else _reweighed(*weights)
    return Change(before, result_of(old, between), result_of(new, now), details, reweighed)


def amount(result: Result, label: str | None) -> float:
    return result.value if label is None else result.probabilities[label]


def compared(
    old: TableModel, new: TableModel, today: TableModel, mask: np.ndarray, label: str | None, numbers: tuple[int, int]
) -> VersionsCompared:
    """On the rows of today's table that `mask` picks."""
    rows = pd.concat([today.table, today.unused], axis=1)[mask]
    outputs = [
        today.outputs[mask] if model.version == today.version else _in_order(model, today, model.outputs_for(rows))
        for model in (old, new)
    ]
    decided = [_decided(model, today, each) for model, each in zip((old, new), outputs, strict=True)]
    told = [each[:, today.classes.index(label)] if label else each[:, 0] for each in outputs]
    distance = np.abs(outputs[1] - outputs[0]).max(axis=1)
    furthest = np.argsort(-distance, kind="stable")[:MOST_MOVED]
    has_figures = not today.classes or (old.gives_probabilities and new.gives_probabilities)
    found = VersionsCompared(
        versions=numbers,
        rows=len(rows),
        label=label,
        means=(float(told[0].mean()), float(told[1].mean())) if has_figures and (label or not today.classes) else None,
        mean_move=float(distance.mean()),
        moves=_moves(today.classes, *decided),
        most_moved=tuple(rows.index[furthest[distance[furthest] > 0]]) if has_figures else (),
        thresholds=(old.card.threshold, new.card.threshold),
    )
    if today.labels is None or not today.labels[mask].count():
        return found
    truth = Scored.of(today).truth[mask]
    known = ~np.isnan(truth)
    misses = (
        (chosen != truth if today.classes else np.abs(each[:, 0] - truth))[known].mean()
        for chosen, each in zip(decided, outputs, strict=True)
    )
    one, other = (float(1 - miss if today.classes else miss) for miss in misses)
    return replace(found, metric="accuracy" if today.classes else "mae", scores=(one, other))


def reweighed_overall(old: TableModel, new: TableModel) -> tuple[Reweighed, ...]:
    """Each over its own table."""
    return _reweighed(overall_importance(old), overall_importance(new))


def _reweighed(old: Iterable[Effect], new: Iterable[Effect]) -> tuple[Reweighed, ...]:
    before, after = ({effect.key: effect.size for effect in effects} for effects in (old, new))
    found = (Reweighed(feature=key, before=before.get(key), after=after.get(key)) for key in before | after)
    return tuple(sorted(found, key=lambda one: -abs(one.shift)))


def _in_order(model: TableModel, today: TableModel, outputs: np.ndarray) -> np.ndarray:
    return outputs[:, list(map(model.classes.index, today.classes))] if today.classes else outputs


def _decided(model: TableModel, today: TableModel, outputs: np.ndarray) -> np.ndarray:
    """By the version's own threshold, as places among today's classes."""
    if not today.classes:
        return np.zeros(len(outputs), dtype=int)
    places = np.array(list(map(today.classes.index, model.classes)))
    return places[model.decide(outputs[:, places])]


def _moves(classes: tuple[str, ...], before: np.ndarray, after: np.ndarray) -> dict[str, dict[str, int]]:
    moves: dict[str, dict[str, int]] = {}
    pairs, counts = np.unique(np.column_stack([before, after])[before != after], axis=0, return_counts=True)
    for (one, other), count in zip(pairs, counts, strict=True):
        moves.setdefault(classes[one], {})[classes[other]] = int(count)
    return moves
