"""The nearest value of one column at which a case meets an aim."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from howcome.core.card import value_key
from howcome.core.case import Case, Cell
from howcome.core.claims.decision import output_of
from howcome.core.question import Condition
from howcome.kinds.tables.claims.varying import Tipping
from howcome.kinds.tables.evidence.aims import judge_for
from howcome.kinds.tables.evidence.background import background_of
from howcome.kinds.tables.evidence.dependence import case_dependence
from howcome.kinds.tables.evidence.grids import cells_for, curve_values, search_values, values_between
from howcome.kinds.tables.evidence.rows import ties_of
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.model.model import TableModel


def tipping_points(
    model: TableModel,
    case: Case,
    key: str,
    *,
    outcome: str | None = None,
    goal: Condition | None = None,
    private: bool = False,
) -> list[Tipping]:
    """One for each side of the case's number that has values to try, the nearest ordinary tip first.

    A category, or a missing number, has one side, on which the most usual values are the nearest.
    """
    own, summary = model.card.value_of(key, case.values), summaries(model)[key]
    tried = search_values(model, key, private=private)
    values = [value for value in tried if value_key(value) != value_key(own)]
    if not values:
        return []
    judge = judge_for(model, background_of(model).place_case(case).outputs[0], outcome, goal)
    at = dict(zip(tried, case_dependence(model, case, key, tried, tied=True), strict=True))
    round_values = set(curve_values(model, key, private=private))

    def claim(value: Cell, output: np.ndarray, *, reached: bool) -> Tipping:
        along, result = ties_of(model).changes(case.values, cells_for(model, key, value)), model.result_from(output)
        return Tipping(feature=key, original=own, tried=value, reached=reached, along=along, **output_of(result))

    def first_on(side: Sequence[Cell]) -> Tipping:
        reached, scores = judge(np.array([at[value] for value in side]))
        if not reached.any():
            # A finer value would only fit the model's noise, and might be one person's.
            best = max(range(len(side)), key=lambda place: (side[place] in round_values, scores[place]))
            return claim(side[best], at[side[best]], reached=False)
        first = int(reached.argmax())
        tip = claim(side[first], at[side[first]], reached=True)
        results = {model.result_from(at[value]).label for value in side[first:]}
        return replace(tip, lasts=bool(reached[first:].all()) and (goal is not None or results == {tip.label}))

    def nearest_on(side: list[float]) -> Tipping:
        found, start = first_on(side), float(own)  # type: ignore[arg-type]
        if found.reached:
            place = side.index(found.tried)  # type: ignore[arg-type]
            finer = values_between(model, key, side[place - 1] if place else start, side[place])
            at.update(zip(finer, case_dependence(model, case, key, finer, tied=True) if finer else (), strict=True))
            found = first_on(sorted([*side, *finer], key=lambda value: abs(value - start)))  # type: ignore[operator]
        return replace(found, searched=(min(own, side[-1]), max(own, side[-1])))  # type: ignore[type-var,arg-type]

    if summary.ordered is None:
        return [replace(first_on(values), lasts=False)]
    numbers: list[float] = values  # type: ignore[assignment]
    if not isinstance(own, int | float) or model.card.columns[key].is_missing(own):
        found = first_on(sorted(numbers, key=lambda value: abs(value - summary.usual)))  # type: ignore[operator]
        return [replace(found, lasts=False, searched=(numbers[0], numbers[-1]))]
    sides = [value for value in numbers if value > own], [value for value in reversed(numbers) if value < own]
    low, high = summary.span or (numbers[0], numbers[-1])
    tips = [nearest_on(side) for side in sides if side]
    gains = judge(np.array([at[tip.tried] for tip in tips]))[1]
    # A value that hardly anyone has comes after an ordinary one.
    order = [
        (0 if low <= tip.tried <= high else 1, abs(tip.tried - own)) if tip.reached else (2, -gain)  # type: ignore[operator]
        for tip, gain in zip(tips, gains, strict=True)
    ]
    return [tips[place] for place in sorted(range(len(tips)), key=order.__getitem__)]
