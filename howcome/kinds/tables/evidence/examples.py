"""Made-up cases to test readers on. Each is a blend of ten similar rows, so that it is nobody's own."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import floor, log10

import numpy as np
import pandas as pd

from howcome.core.card import value_key
from howcome.core.case import Case, Cell
from howcome.core.errors import HowcomeError
from howcome.kinds.tables.evidence.attribution import attribute
from howcome.kinds.tables.evidence.neighbours import nearest_rows
from howcome.kinds.tables.evidence.summaries import FEWEST_SHARING, summaries, values_of
from howcome.kinds.tables.model.model import TableModel
from howcome.models.cells import as_cell

ID = "X"
MOST_TRIES = 12
COLUMNS_COMPARED = 5


@dataclass(frozen=True)
class Example:
    case: Case
    side: int
    """The position of the model's class. For a regressor, 1 above `dividing_line` and 0 below."""
    other_side: int
    shown: tuple[str, ...]
    """The card's columns that count most for it, in the card's order so as to give nothing away."""
    main: str


def dividing_line(model: TableModel) -> float:
    """A round figure near a regressor's average."""
    return _rounded(float(model.outputs.mean()), float(model.outputs.std()))


def example_to_predict(model: TableModel, rng: np.random.Generator, details: int) -> Example:
    """Either of its two sides is as likely to be the model's, and the details shown point to the right one."""
    sides = _sides(model, model.outputs)
    common = np.flatnonzero(np.bincount(sides) >= FEWEST_SHARING)
    if len(common) < 2:
        raise HowcomeError("I can't make up a fair test: the model gives almost every case the same result.")
    side, other = rng.choice(common, 2, replace=False).tolist()
    for example in _examples(model, sides == side, (side, other), rng, details):
        if _is_fair(model, example):
            return example
    raise _none_found()


def example_to_judge(model: TableModel, rng: np.random.Generator, details: int, *, right: bool) -> Example:
    """Blended from rows that the model got right, or from rows that it got wrong."""
    if model.labels is None:
        raise HowcomeError("I can't test that: I wasn't given the true outcomes, so I can't tell when it is wrong.")
    sides, known = _sides(model, model.outputs), model.labels.notna().to_numpy()
    if model.classes:
        correct = pd.Index(model.classes).get_indexer(model.labels) == sides
    else:
        correct = (model.labels > dividing_line(model)).to_numpy() == sides
    # A result that is only ever shown when it is right would give the game away.
    fewest = np.minimum(*(np.bincount(sides, known & (correct == kind)) for kind in (True, False)))
    if not len(usable := np.flatnonzero(fewest >= FEWEST_SHARING)):
        raise HowcomeError("I can't make up a fair test: the model makes too few mistakes on the cases that I have.")
    side = int(rng.choice(usable))
    for example in _examples(model, known & (correct == right) & (sides == side), (side, side), rng, details):
        return example
    raise _none_found()


def _none_found() -> HowcomeError:
    return HowcomeError("I couldn't make up a fair case this time. Ask me to try again.")


def _sides(model: TableModel, outputs: np.ndarray) -> np.ndarray:
    return model.decide(outputs) if model.classes else (outputs[:, 0] > dividing_line(model)).astype(np.intp)


def _examples(
    model: TableModel, pool: np.ndarray, sides: tuple[int, int], rng: np.random.Generator, details: int
) -> Iterator[Example]:
    """Blends of rows in `pool` to which the model gives the first of `sides`."""
    for start in islice(rng.permutation(np.flatnonzero(pool)), MOST_TRIES):
        centre = model.case(model.case_ids[start])
        weights = {effect.key: abs(effect.size) for effect in attribute(model, centre).columns[:COLUMNS_COMPARED]}
        ranked = nearest_rows(model, centre, weights, len(pool))
        case = _blend(model, np.append(ranked[pool[ranked]][: FEWEST_SHARING - 1], start))
        if _sides(model, model.predict(model.frame([case])))[0] != sides[0] or _is_someones(model, case):
            continue
        effects = [effect for effect in attribute(model, case).columns if model.card.columns[effect.key].kind != "text"]
        largest = effects[:details]
        direction = 1 if model.classes or sides[0] else -1
        if main := next((effect.key for effect in largest if effect.size * direction > 0), None):
            keys = {effect.key for effect in largest}
            yield Example(case, *sides, tuple(key for key in model.card.columns if key in keys), main)


def _is_fair(model: TableModel, example: Example) -> bool:
    """Whether the details that are shown would carry the result by themselves."""
    rival = model.classes[example.other_side] if model.classes else None
    effects = attribute(model, example.case, against=rival if len(model.classes) > 2 else None).columns
    direction = 1 if model.classes or example.side else -1
    shown = direction * sum(effect.size for effect in effects if effect.key in example.shown)
    return shown > abs(sum(effect.size for effect in effects if effect.key not in example.shown))


def _blend(model: TableModel, rows: np.ndarray) -> Case:
    values: dict[str, Cell] = {}
    for key, column in model.card.columns.items():
        value = _typical(model, key, values_of(model, key).iloc[rows].dropna())
        sources = model.card.sources[key]
        values |= {source: int(source == value) for source in sources} if column.kind == "one_hot" else {key: value}
    return Case(ID, values)


def _typical(model: TableModel, key: str, cells: pd.Series) -> Cell:
    """The mean of numbers and dates. Of anything else the commonest value, unless few in the table share it."""
    column, summary = model.card.columns[key], summaries(model)[key]
    if summary.ordered is not None and len(cells) > FEWEST_SHARING / 2:
        mean = _rounded(float(cells.mean()), float(summary.ordered.std()))
        return round(mean) if column.whole or column.kind == "count" else mean
    if column.kind == "date" and len(cells) > FEWEST_SHARING / 2:
        return as_cell(pd.to_datetime(cells, format="mixed", utc=True).mean().date())
    common = set(map(value_key, summary.commonest))
    found = (value for value in map(as_cell, cells.value_counts().index) if value_key(value) in common)
    return next(found, "" if column.kind == "text" else summary.usual)


def _is_someones(model: TableModel, case: Case) -> bool:
    """In a table with few distinct values, a blend can come out the same as one of its rows."""
    same = np.ones(len(model.table), dtype=bool)
    for name, value in case.values.items():
        if model.card.columns[model.card.owner[name]].kind not in ("text", "date") and value is not None:
            same &= (model.table[name] == value).to_numpy(dtype=bool, na_value=False)
    return 0 < same.sum() < FEWEST_SHARING


def _rounded(number: float, spread: float) -> float:
    return round(number, 1 - floor(log10(spread))) if spread else number
