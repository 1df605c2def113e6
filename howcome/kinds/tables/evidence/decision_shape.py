"""The shape of one decision: how its reasons add up, or how its main reason acts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from howcome.core.case import Case
from howcome.core.evidence import Attribution, Effect
from howcome.kinds.tables.evidence.background import background_of
from howcome.kinds.tables.evidence.dependence import case_dependence
from howcome.kinds.tables.evidence.grids import curve_values
from howcome.kinds.tables.evidence.interactions import find_interactions
from howcome.kinds.tables.evidence.summaries import FEWEST_SHARING, summaries
from howcome.kinds.tables.evidence.tipping import tipping_points
from howcome.kinds.tables.model.model import TableModel

DOMINANT, MANY = 0.5, 0.3
"""The main reason's share of all that speaks for the result: above the one it outweighs the rest."""
FEWEST_OF_MANY = 4
BIG_CHANCE, BIG_SPREAD = 0.15, 0.25
"""An effect that is big: on a probability, and in standard deviations of the model's estimates."""
MOST_ROWS = 0.55
WHOLE_STORY, MOST_OF_THE_STORY = 0.6, 0.4
"""Of all the effects, whichever way they go."""
STANDS_OUT = 1.5
"""Times the next largest effect."""
TOGETHER = 0.9
"""Of the main reason's effect, what two columns must do beyond their sum."""
FLAT = 0.1
"""Of a curve's whole movement, what it may still move on a plateau or fall short of its peak."""
FALLS_AWAY = 0.5
"""Of a curve's whole movement, what it must lose on each side of a peak."""
FEWEST_POINTS = 4
FEWEST_FOR_A_BAR = 3
"""Nobody pictures a bar at about one."""
CLEAR_CHANCE = 0.6
MOST_SIZES = 5
TAIL = 0.05
APART = 0.3
"""In a column's standard deviations, how far the result's median must be from those of the other classes."""


@dataclass(frozen=True)
class Shape:
    name: str
    turn: float | None = None
    """The main column's value at which its curve levels off or peaks, or the result changes."""
    values: Mapping[str, float] = field(default_factory=dict)
    """The main column's median among the rows that get each class, in ascending order."""

    @property
    def is_own(self) -> bool:
        """Whether it takes a picture of its own, and not one of reasons that add up."""
        return self.name not in ("head_start", "dominant", "several", "many", "plateau")


@dataclass(frozen=True)
class Leaning:
    """What the model gives over the whole table, before any reason."""

    chances: Mapping[str, float] = field(default_factory=dict)
    """Each class's average."""
    usual: str | None = None
    """The class that clearly most rows get."""
    share_further: float | None = None
    """Of the rows, those whose estimate is as far from the average as the case's on the same side, or further."""


def _big_effect(model: TableModel) -> float:
    return BIG_CHANCE if model.classes else BIG_SPREAD * float(model.outputs.std())


def leaning_of(model: TableModel, evidence: Attribution) -> Leaning:
    background = background_of(model)
    if not model.classes:
        beyond = (background.outputs[:, 0] - evidence.value) * (evidence.value - evidence.baseline) >= 0
        return Leaning(share_further=float(background.weights @ beyond))
    shares = np.bincount(model.decide(background.outputs), background.weights)
    usual = model.classes[shares.argmax()] if shares.max() >= MOST_ROWS else None
    return Leaning(dict(zip(model.classes, background.mean.tolist(), strict=True)), usual)


def shapes_of(
    model: TableModel, case: Case, evidence: Attribution, supporting: Sequence[Effect], *, private: bool
) -> Iterator[Shape]:
    """Each that holds, the most telling first. `supporting` are the reasons for the result, largest first."""
    joined = {key for keys in model.card.joint.values() for key in keys}
    if supporting and supporting[0].key not in joined:
        # What the model leans to anyway doesn't take two things to bring about.
        is_favoured = not model.classes or evidence.baseline >= background_of(model).mean.max()
        if not is_favoured and _act_in_a_pair(model, case, evidence, supporting):
            yield Shape("pair")
        own = case.values.get(key := supporting[0].key)
        column = model.card.columns[key]
        if column.kind in ("number", "count") and isinstance(own, int | float) and not column.is_missing(own):
            yield from filter(None, _of_a_number(model, case, evidence, supporting[0], own, private=private))
    yield _of_the_sum(supporting)


def _of_the_sum(supporting: Sequence[Effect]) -> Shape:
    if not supporting:
        return Shape("head_start")
    share = supporting[0].size / sum(effect.size for effect in supporting)
    counted = sum(effect.size / supporting[0].size >= 0.25 for effect in supporting)
    return Shape(
        "dominant" if share > DOMINANT else "many" if share < MANY and counted >= FEWEST_OF_MANY else "several"
    )


def _share(size: float, evidence: Attribution) -> float:
    return abs(size) / sum(abs(effect.size) for effect in evidence.columns)


def _act_in_a_pair(model: TableModel, case: Case, evidence: Attribution, supporting: Sequence[Effect]) -> bool:
    """Whether the two largest reasons are the story, and do far more together than apart."""
    if len(supporting) < 2 or abs(supporting[1].size) < max(abs(supporting[0].size), _big_effect(model)) / 2:
        return False
    main, second, *_ = supporting
    others = [abs(effect.size) for effect in evidence.columns if effect not in (main, second)]
    if _share(main.size + second.size, evidence) < WHOLE_STORY or STANDS_OUT * max(others, default=0) > abs(
        second.size
    ):
        return False
    pairs = find_interactions(model, case)
    return any({*pair.keys} == {main.key, second.key} and pair.size / main.size >= TOGETHER for pair in pairs)


def _of_a_number(
    model: TableModel, case: Case, evidence: Attribution, main: Effect, own: float, *, private: bool
) -> Iterator[Shape | None]:
    share, label, classes = _share(main.size, evidence), evidence.result.label, len(model.classes)
    next_largest = max((abs(effect.size) for effect in evidence.columns if effect != main), default=0)
    leads = share >= MOST_OF_THE_STORY and abs(main.size) >= STANDS_OUT * next_largest
    is_all = share >= WHOLE_STORY and abs(main.size) >= _big_effect(model)
    curve = _curve(model, case, evidence, main, own, private=private) if leads and is_all else None
    # "Just right" and "too much" pass a judgement, which only good or bad news can bear.
    if curve and label and model.card.favourable:
        yield _peak(*curve, own, is_good=label == model.card.favourable)
    if is_the_story := classes == 2 and leads and share >= DOMINANT:
        yield _bar(model, case, main.key, own, private=private)
    is_big = abs(main.size) >= max(next_largest, BIG_CHANCE * (1 - evidence.baseline))
    if (is_the_story or 2 < classes <= MOST_SIZES) and is_big and evidence.value >= CLEAR_CHANCE:
        yield _fit(model, main.key, own, str(label))
    # A full cup can't stand for a low estimate.
    if curve and main.size > 0:
        yield _plateau(*curve, own)


def _curve(
    model: TableModel, case: Case, evidence: Attribution, main: Effect, own: float, *, private: bool
) -> tuple[list[float], np.ndarray] | None:
    """Values of the main column, and from 0 to 1 how much each speaks for the result."""
    tried = own, summaries(model)[main.key].usual, *curve_values(model, main.key, private=private)
    values = sorted({value for value in tried if isinstance(value, int | float)})
    if len(values) < FEWEST_POINTS:
        return None
    outputs = case_dependence(model, case, main.key, values, tied=True)
    scores = outputs[:, model.classes.index(evidence.towards) if evidence.towards else 0] * np.sign(main.size)
    return (values, (scores - scores.min()) / np.ptp(scores)) if np.ptp(scores) >= abs(main.size) / 2 else None


def _peak(values: list[float], scores: np.ndarray, own: float, *, is_good: bool) -> Shape | None:
    scores, place = scores if is_good else 1 - scores, values.index(own)
    top = int(scores.argmax())
    if max(scores[0], scores[-1]) > 1 - FALLS_AWAY or not _climbs(scores[: top + 1]) or not _climbs(scores[top:][::-1]):
        return None
    if is_good:
        return Shape("just_right", values[top]) if scores[place] >= 1 - 2 * FLAT else None
    return Shape("too_little" if place < top else "too_much", values[top]) if scores[place] <= 1 - FALLS_AWAY else None


def _bar(model: TableModel, case: Case, key: str, own: float, *, private: bool) -> Shape | None:
    """The result changes at one value, and nowhere else."""
    tips = [tip for tip in tipping_points(model, case, key, private=private) if tip.reached]
    if len(tips) != 1 or not tips[0].lasts or not isinstance(turn := tips[0].tried, int | float):
        return None
    is_a_few = model.card.columns[key].whole and abs(turn) < FEWEST_FOR_A_BAR
    return None if is_a_few else Shape("over" if own > turn else "under", turn)


def _fit(model: TableModel, key: str, own: float, label: str) -> Shape | None:
    """The classes differ in what is typical of them, and most rows as near to this one's amount get it."""
    amounts, results = model.table[key], np.array(model.classes)[model.decide(model.outputs)]
    if amounts.dtype.kind not in "iuf":
        return None
    by_class = amounts.groupby(results)
    medians = by_class.quantile(0.5, interpolation="nearest")[by_class.count() >= FEWEST_SHARING].sort_values()
    if len(medians) < len(model.classes) or (medians - own).abs().idxmin() != label:
        return None
    if (medians.drop(label) - medians[label]).abs().min() < APART * amounts.std():
        return None
    place, bounds = list(medians.index).index(label), medians.rolling(2).mean().dropna()
    alike = bounds.searchsorted(figures := amounts.to_numpy(float, na_value=np.nan)) == place
    # Sizes would teach that more is always the largest class, and less the smallest.
    low, high = np.nanquantile(figures, [TAIL, 1 - TAIL])
    taught = (alike, label), (figures <= low, medians.index[0]), (figures >= high, medians.index[-1])
    holds = all((results[rows] == result).mean() > 0.5 for rows, result in taught)
    return Shape("fits", values=medians.to_dict()) if holds else None


def _plateau(values: list[float], scores: np.ndarray, own: float) -> Shape | None:
    """The score climbs from its lowest, and then stays level for a good part of the way, in which the case lies."""
    start = int((scores >= 1 - FLAT).argmax())
    is_level = scores[start:].min() >= 1 - FLAT and len(scores) - start >= max(3, len(scores) / 3)
    holds = is_level and start >= 2 and own > values[start] and _climbs(scores[: start + 1])
    return Shape("plateau", values[start]) if holds else None


def _climbs(scores: np.ndarray) -> bool:
    return bool((np.maximum.accumulate(scores) - scores).max() <= 2 * FLAT)
