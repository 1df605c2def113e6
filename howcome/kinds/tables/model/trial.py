"""Finds the way to call a model that it accepts, or else says why there is none."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import pandas as pd

from howcome.core.errors import HowcomeError
from howcome.kinds.tables.model import estimators, inputs
from howcome.kinds.tables.model.predictor import ModelFailed, Predictor
from howcome.kinds.tables.model.preparation import behind, numbered
from howcome.models.adding.notes import note
from howcome.models.cells import as_cell, cause_of, is_text
from howcome.models.libraries.categories import Known
from howcome.models.naming.values import yes_and_no
from howcome.models.reading.notation import amounts

MOST_ROWS_LEFT_OUT = 0.25
LONGEST_CALL = 10
"""In seconds."""


@dataclass(frozen=True)
class Way:
    predictor: Predictor
    table: pd.DataFrame
    units: dict[str, str | None] = field(default_factory=dict)
    """For each column of text that was read as numbers, the unit that its cells had."""


def working_way(first: Way, known: Known, *, aside: tuple[str | None, ...], named: bool) -> Way:
    for start in _readings(first, known):
        for way in _ways(start, aside=aside, named=named):
            try:
                _try(way.predictor, way.table.iloc[inputs.trial_rows(way.table)])
            except ModelFailed as error:
                if way is start:
                    failure = error
                continue
            return way
    cause = failure.__cause__
    if cause is not None and (fault := inputs.likely_fault(start.table, known, str(cause))):
        raise HowcomeError(f"The model failed on the table ({cause_of(cause)}).\n{fault}") from cause
    raise failure


def with_codes(predictor: Predictor, codes: Known) -> Predictor:
    """For a model that was fitted on numbers in place of these columns' words."""
    if not codes or predictor.method == "__call__":
        return predictor
    return replace(predictor, estimator=behind(numbered, predictor.estimator, codes=codes), takes_array=False)


def _readings(way: Way, known: Known) -> Iterator[Way]:
    """The table as it is, then with the text that can only mean one number read as that number."""
    yield way
    text = {str(name): cells for name, cells in way.table.items() if is_text(cells) and name not in known}
    numbers = {name: found for name, cells in text.items() if (found := amounts(cells))}
    answers = {name: yes_and_no(cells.dropna().unique()) for name, cells in text.items() if name not in numbers}
    codes: Known = {name: [pair[1], pair[0]] for name, pair in answers.items() if pair}
    if numbers or codes:
        table = way.table.assign(**{name: cells for name, (cells, _) in numbers.items()})
        yield Way(with_codes(way.predictor, codes), table, {name: unit for name, (_, unit) in numbers.items()})


def _ways(way: Way, *, aside: tuple[str | None, ...], named: bool) -> Iterator[Way]:
    predictor, table = way.predictor, way.table
    # A pipeline fitted on the whole table lists the target and the ids, though it drops them.
    unwanted = [name for name in aside if name in table]
    for some in filter(None, [unwanted, unwanted[:1]]):
        yield replace(way, table=table.drop(columns=some))
    yield way
    if not named:
        yield replace(way, predictor=replace(predictor, takes_array=not predictor.takes_array))
    # XGBoost says which columns it wants as categories, and would number any other in a way of its own.
    *outer, last = estimators.layers(predictor.estimator)
    is_xgboost = estimators.library_of(last) == "xgboost" and not any(hasattr(layer, "named_steps") for layer in outer)
    if not is_xgboost and (text := [name for name, cells in table.items() if is_text(cells)]):
        yield replace(way, table=table.astype(dict.fromkeys(text, "category")))
    if dates := {name: cells for name, cells in table.items() if cells.dtype.kind == "M"}:
        yield replace(way, table=table.assign(**{name: table[name].map(as_cell).astype(object) for name in dates}))
    complete = table.dropna()
    if 0 < len(table) - len(complete) <= MOST_ROWS_LEFT_OUT * len(table):
        yield replace(way, table=complete)


def _try(predictor: Predictor, trial: pd.DataFrame) -> None:
    """Calls the model on more and more rows, so that one that is far too slow is found before it is given them all."""
    size = 2
    while size < len(trial):
        started = time.perf_counter()
        predictor.raw(trial.iloc[:size])
        seconds = time.perf_counter() - started
        if seconds > LONGEST_CALL:
            raise HowcomeError(
                f"The model took {seconds:.0f} s for {size} rows, and an explanation needs thousands of rows. "
                "Make it predict a whole table at once, or use a lighter model."
            )
        size = len(trial) if seconds * len(trial) / size < LONGEST_CALL else 4 * size
    predictor.raw(trial)


def note_changes(way: Way, whole: pd.DataFrame) -> None:
    if way.units:
        note(f"Read {', '.join(way.units)} as numbers, which the model takes. A cell that shows none is missing.")
    if len(way.table) < len(whole):
        gaps = ", ".join(str(name) for name, cells in whole[list(way.table)].items() if cells.isna().any())
        note(
            f"Left out {len(whole) - len(way.table):,} of the rows, as the model can't take their empty cells ({gaps})."
        )
