"""What a search of a case's values is after: a class, or a figure for a score to pass."""

from collections.abc import Callable

import numpy as np

from howcome.core.errors import HowcomeError
from howcome.core.question import Condition
from howcome.kinds.tables.evidence.background import target_weights
from howcome.kinds.tables.evidence.operands import COMPARE
from howcome.kinds.tables.model.model import TableModel

Judge = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]
"""For rows of outputs: whether each is as wanted, and a score that rises on the way there."""


def judge_for(model: TableModel, now: np.ndarray, outcome: str | None, goal: Condition | None) -> Judge:
    """A classifier's `goal` is on `@score:CLASS`. With neither that nor `outcome`, any class but that of `now`."""
    if model.classes and goal is None:
        return _of_class(model, now, outcome)
    if goal is None or not isinstance(goal.value, int | float):
        raise HowcomeError('This model predicts a number, so say which one to aim for, such as "above 100".')
    target, bound, comparison = target_weights(model, goal.column.partition(":")[2]), goal.value, goal.comparison
    if comparison == "=":
        comparison = ">=" if now @ target < bound else "<="
    sign = -1 if "<" in comparison else 1
    return lambda outputs: (COMPARE[comparison](outputs @ target, bound), sign * outputs @ target)


def _of_class(model: TableModel, now: np.ndarray, outcome: str | None) -> Judge:
    wanted = np.arange(len(now)) != model.decide(now) if outcome is None else target_weights(model, outcome) > 0

    def judge(outputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        # Log-odds still show progress where the probability is all but 0.
        logs = np.log(outputs.clip(min=0) + 1e-15)
        return wanted[model.decide(outputs)], logs[:, wanted].max(axis=1) - logs[:, ~wanted].max(axis=1)

    return judge
