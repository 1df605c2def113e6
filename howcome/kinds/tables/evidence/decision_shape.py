"""The shape of one decision: how its reasons add up, or how its main reason acts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from howcome.core.case import Case
from howcome.core.evidence import Attribution, Effect
from howcome.kinds.tables.evidence.background import background_of
from howcome.kinds.tables.evidence.dependence import case_dependence
from howcome.kinds.tables.evidence.grids import curve_values
from howcome.kinds.tables.evidence.interactions import find_interactions
from howcome.kinds.tables.model.model import TableModel

Name = Literal["head_start", "dominant", "several", "many", "pair", "plateau", "too_little", "just_right", "too_much"]

DOMINANT, MANY = 0.5, 0.3
"""The main reason's share of all that speaks for the result: above the one it outweighs the rest."""
FEWEST_OF_MANY = 4
TOGETHER = 0.9
"""Of the main reason's effect, what two columns must do beyond their sum."""
FLAT = 0.1
"""Of a curve's whole movement, what it may still move on a plateau or fall short of its peak."""
FALLS_AWAY = 0.5
"""Of a curve's whole movement, what it must lose on each side of a peak."""
FEWEST_POINTS = 6
MOST_ROWS = 0.55
BIG_CHANCE, BIG_SPREAD = 0.15, 0.3
"""An effect that is big: on a probability, and in standard deviations of the model's estimates."""


@dataclass(frozen=True)
class Shape:
    name: Name
    turn: float | None = None
    """The main column's value at which its curve levels off, or peaks."""

    @property
    def is_own(self) -> bool:
        """Whether it is how the main reason acts, and not how the reasons add up."""
        return self.name == "pair" or self.turn is not None


def sum_shape(supporting: Sequence[Effect]) -> Shape:
    """From the reasons for the result, largest first."""
    if not supporting:
        return Shape("head_start")
    share = supporting[0].size / sum(effect.size for effect in supporting)
    counted = sum(effect.size / supporting[0].size >= 0.25 for effect in supporting)
    return Shape(
        "dominant" if share > DOMINANT else "many" if share < MANY and counted >= FEWEST_OF_MANY else "several"
    )


def big_effect(model: TableModel) -> float:
    return BIG_CHANCE if model.classes else BIG_SPREAD * float(background_of(model).outputs.std())


def usual_result(model: TableModel) -> str | None:
    """The class that clearly most rows get."""
    if not model.classes:
        return None
    counts = np.bincount(model.decide(background_of(model).outputs))
    return model.classes[counts.argmax()] if counts.max() >= MOST_ROWS * counts.sum() else None


def acts_in_a_pair(model: TableModel, case: Case, supporting: Sequence[Effect]) -> bool:
    """Whether the two largest reasons do far more together than apart."""
    if len(supporting) < 2 or supporting[1].size / supporting[0].size < 0.5:
        return False
    keys = {effect.key for effect in supporting[:2]}
    return any(
        set(pair.keys) == keys and pair.size / supporting[0].size >= TOGETHER for pair in find_interactions(model, case)
    )


def curve_shape(
    model: TableModel, case: Case, evidence: Attribution, main: Effect, *, rising: bool, private: bool
) -> Shape | None:
    """A plateau or a peak in the main reason's own curve, where it is a number.

    A peak is looked for in the score of the result if `rising`, and else in that of what the case missed. For an
    estimate, `rising` is whether it is above the average.
    """
    column, own = model.card.columns[main.key], case.values.get(main.key)
    if column.kind not in ("number", "count") or not isinstance(own, int | float) or column.is_missing(own):
        return None
    values = sorted({own, *(v for v in curve_values(model, main.key, private=private) if isinstance(v, int | float))})
    if len(values) < FEWEST_POINTS:
        return None
    outputs = case_dependence(model, case, main.key, values, tied=True)
    scores = outputs[:, model.classes.index(evidence.towards) if evidence.towards else 0] * np.sign(main.size)
    if np.ptp(scores) < abs(main.size) / 2:
        return None
    scores, place = (scores - scores.min()) / np.ptp(scores), values.index(own)
    found = _peak(scores if rising else 1 - scores, place, inside=rising) or _plateau(scores, place)
    return Shape(found[0], float(values[found[1]])) if found else None


def _peak(scores: np.ndarray, place: int, *, inside: bool) -> tuple[Name, int] | None:
    top = int(scores.argmax())
    if max(scores[0], scores[-1]) > 1 - FALLS_AWAY or not _climbs(scores[: top + 1]) or not _climbs(scores[top:][::-1]):
        return None
    if inside:
        return ("just_right", top) if scores[place] >= 1 - 2 * FLAT else None
    return ("too_little" if place < top else "too_much", top) if scores[place] <= 1 - FALLS_AWAY else None


def _plateau(scores: np.ndarray, place: int) -> tuple[Name, int] | None:
    """The score climbs from its lowest, and then stays level for a good part of the way, in which the case lies."""
    start = int((scores >= 1 - FLAT).argmax())
    is_level = scores[start:].min() >= 1 - FLAT and len(scores) - start >= max(3, len(scores) / 3)
    return ("plateau", start) if is_level and start >= 2 and place >= start and _climbs(scores[: start + 1]) else None


def _climbs(scores: np.ndarray) -> bool:
    return bool((np.maximum.accumulate(scores) - scores).max() <= 2 * FLAT)
