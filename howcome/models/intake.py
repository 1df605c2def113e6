"""Joins a user's model to their table, tries it, and drafts its card."""

import time
import warnings
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

import pandas as pd

from howcome.core.errors import HowcomeError, suggest
from howcome.models import estimators, inputs, outcomes
from howcome.models.cells import as_cell, cause_of, is_text
from howcome.models.drafting import draft_card
from howcome.models.model_files import load_estimator
from howcome.models.predictor import ModelFailed, Predictor
from howcome.models.table import TableModel
from howcome.models.tables import read_table, renaming

MOST_ROWS_LEFT_OUT = 0.25
LONGEST_CALL = 10
"""In seconds."""

Data: TypeAlias = pd.DataFrame | str | Path


class AddNote(UserWarning):
    """Something about the table that whoever adds the model should know."""


def table_model(
    name: str, model: Any, data: Data | None, *, target: str | None = None, id: str | None = None
) -> TableModel:
    estimator = estimators.usable(load_estimator(model) if isinstance(model, str | Path) else model)
    source = str(data) if isinstance(data, str | Path) else "the table"
    names = estimators.input_names(estimator)
    frame = _frame(data, estimator, names, target, id)
    target, id = _column(frame, target, "--target", source), _column(frame, id, "--id", source)
    frame = frame.set_axis(inputs.case_ids(frame, id, source))

    if names is None:
        table = inputs.unnamed_inputs(frame, estimators.input_count(estimator), (target, id), source)
    else:
        table = inputs.named_inputs(frame, [_as_in_table(name, frame) for name in names], source)
    known = estimators.known_categories(estimator, list(table))
    table = inputs.as_fitted(table, known, estimators.categorical_inputs(estimator, list(table)))

    method = next(method for method in ("predict_proba", "predict", "__call__") if hasattr(estimator, method))
    predictor = Predictor(estimator, method, takes_array=names is None and bool(estimators.input_count(estimator)))
    predictor, table = _working(predictor, table, known, aside=(target, id), named=names is not None)
    if target in table:
        raise HowcomeError(f'The model takes "{target}" as an input. Pass the column that it predicts with --target.')

    rows = inputs.trial_rows(table)
    trial = table.iloc[rows]
    truth = None if target is None else frame[target] if len(frame) == len(table) else frame[target].loc[table.index]
    predictor = outcomes.understood(predictor, trial, None if truth is None else truth.iloc[rows])
    predictor(trial)
    words = (
        {} if truth is None or not predictor.classes else outcomes.encoded_labels(predictor, trial, truth.iloc[rows])
    )
    labels = None if truth is None else outcomes.true_outcomes(truth, predictor.classes, words)
    _note_doubts(table, known)

    classes = {label: words.get(label, label) for label in predictor.classes}
    card = draft_card(name, table, classes, labels, header=list(frame), id=id)
    return TableModel(predictor, table, labels, card.changed(threshold=estimators.own_threshold(estimator)))


def _frame(
    data: Data | None, estimator: Any, names: list[str] | None, target: str | None, id: str | None
) -> pd.DataFrame:
    if data is None:
        raise HowcomeError("A model of a table is explained against its rows. Pass the table with --data.")
    expected = [*(names or ()), *(name for name in (target, id) if name is not None)]
    if isinstance(data, str | Path):
        known = estimators.known_categories(estimator, names) if names else {}
        verbatim = {name for name, values in known.items() if any(isinstance(value, str) for value in values)}
        if id is not None and id not in (names or ()):
            verbatim.add(id)
        if _rewrites_spaces(estimator):
            header = read_table(data).columns
            expected = [_as_in_table(name, header) for name in expected]
        return read_table(data, expected=expected, verbatim=verbatim)

    frame = data.to_pandas() if hasattr(data, "to_pandas") else pd.DataFrame(data)
    if frame.empty:
        raise HowcomeError("The table has no rows. Pass the rows that the model was fitted on, or others like them.")
    if frame.columns.has_duplicates:
        raise HowcomeError(
            f'The table has two columns called "{frame.columns[frame.columns.duplicated()][0]}". Rename one.'
        )
    if id is not None and id not in frame and id in frame.index.names:
        frame = frame.reset_index(id)
    if _rewrites_spaces(estimator):
        expected = [_as_in_table(name, frame) for name in expected]
    return frame.rename(columns=renaming(frame, expected))


def _rewrites_spaces(estimator: Any) -> bool:
    """LightGBM keeps "Lot Area" as "Lot_Area", and takes either."""
    return estimators.library_of(getattr(estimator, "estimator", estimator)) == "lightgbm"


def _as_in_table(name: str, header: Any) -> str:
    return name if name in header else next((own for own in header if str(own).replace(" ", "_") == name), name)


def _column(frame: pd.DataFrame, name: str | None, option: str, source: str) -> str | None:
    if name is None or name in frame:
        return name
    if not isinstance(name, str):
        raise HowcomeError(f"{option.strip('-')} must be the name of a column of the table.")
    raise HowcomeError(f'{source} has no column "{name}". {suggest(name, frame)} Pass it with {option}.')


def _working(
    predictor: Predictor,
    table: pd.DataFrame,
    known: dict[str, list[Any]],
    *,
    aside: tuple[str | None, ...],
    named: bool,
) -> tuple[Predictor, pd.DataFrame]:
    """The first way to call the model that it accepts."""
    failure = None
    for way, rows in _ways(predictor, table, aside=aside, named=named):
        try:
            _try(way, rows.iloc[inputs.trial_rows(rows)])
        except ModelFailed as error:
            failure = error if rows is table and way is predictor else failure
            continue
        if len(rows) < len(table):
            gaps = ", ".join(name for name, cells in table.items() if cells.isna().any())
            note = (
                f"Left out {len(table) - len(rows):,} of the rows, as the model can't take their empty cells ({gaps})."
            )
            warnings.warn(note, AddNote, stacklevel=2)
        return way, rows
    assert failure is not None
    cause = failure.__cause__
    if cause is not None and (fault := inputs.likely_fault(table, known, str(cause))):
        raise HowcomeError(f"The model failed on the table ({cause_of(cause)}).\n{fault}") from cause
    raise failure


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


def _ways(
    predictor: Predictor, table: pd.DataFrame, *, aside: tuple[str | None, ...], named: bool
) -> Iterator[tuple[Predictor, pd.DataFrame]]:
    # A pipeline fitted on the whole table lists the target and the ids, though it drops them.
    unwanted = [name for name in aside if name in table]
    for some in filter(None, [unwanted, unwanted[:1]]):
        yield predictor, table.drop(columns=some)
    yield predictor, table
    if not named:
        yield replace(predictor, takes_array=not predictor.takes_array), table
    if text := [name for name, cells in table.items() if is_text(cells)]:
        yield predictor, table.astype(dict.fromkeys(text, "category"))
    if dates := [name for name, cells in table.items() if cells.dtype.kind == "M"]:
        yield predictor, table.assign(**{name: table[name].map(as_cell).astype(object) for name in dates})
    complete = table.dropna()
    if 0 < len(table) - len(complete) <= MOST_ROWS_LEFT_OUT * len(table):
        yield predictor, complete


def _note_doubts(table: pd.DataFrame, known: dict[str, list[Any]]) -> None:
    if empty := [str(name) for name, cells in table.items() if cells.isna().all()]:
        warnings.warn(f'The column "{empty[0]}" is empty in every row.', AddNote, stacklevel=2)
    for name, values in known.items():
        if (
            name in table
            and (unseen := table[name][table[name].notna() & ~table[name].isin(values)]).size > len(table) / 2
        ):
            note = f'The model never saw most values of "{name}", such as "{unseen.iloc[0]}". It knows "{values[0]}".'
            warnings.warn(note, AddNote, stacklevel=2)
