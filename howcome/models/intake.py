"""Joins a user's model to their table, tries it, and drafts its card."""

from pathlib import Path
from typing import Any, TypeAlias

import pandas as pd

from howcome.core.errors import HowcomeError, suggest
from howcome.models import estimators, inputs, outcomes
from howcome.models.bundles import Bundle, unpacked
from howcome.models.doubts import note, note_doubts, note_stray_labels
from howcome.models.drafting import draft_card
from howcome.models.model_files import load_estimator
from howcome.models.predictor import Predictor
from howcome.models.table import TableModel
from howcome.models.tables import read_table, renaming
from howcome.models.trial import Known, Way, with_codes, working_way

MOST_INPUTS = 5_000

Data: TypeAlias = pd.DataFrame | str | Path


def table_model(
    name: str,
    model: Any,
    data: Data | None,
    *,
    target: str | None = None,
    id: str | None = None,
    predictions: str | None = None,
    dictionary: Data | None = None,
) -> TableModel:
    bundle = unpacked(load_estimator(model) if isinstance(model, str | Path) else model)
    source = str(data) if isinstance(data, str | Path) else "the table"
    frame = _frame(data, bundle.estimator, bundle.names, target, id)
    target, id = _column(frame, target, "--target", source), _column(frame, id, "--id", source)
    predictions = _column(frame, predictions, "--predictions", source)
    frame = frame.set_axis(inputs.case_ids(frame, id, source))

    if bundle.names is None:
        table, misfit = inputs.unnamed_inputs(frame, estimators.input_count(bundle.estimator), (target, id), source)
    else:
        table, misfit = inputs.named_inputs(frame, [_as_in_table(name, frame) for name in bundle.names], source), None
    way, known = _way_to_call(bundle, table, aside=(target, id))
    table = way.table
    if target in table:
        raise HowcomeError(f'The model takes "{target}" as an input. Pass the column that it predicts with --target.')

    truth = None if target is None else frame[target] if len(frame) == len(table) else frame[target].loc[table.index]
    predictor, words, labels = _with_outcomes(way, truth, misfit)
    note_doubts(table, known)

    words = words or bundle.class_names(predictor.classes, known.values())
    classes = {label: words.get(label, label) for label in predictor.classes}
    unused = inputs.unused_columns(frame, table, aside=(target, id, predictions))
    card = draft_card(name, table, classes, labels, header=list(frame), id=id, unused=unused, categories=known)
    units = {
        key: card.columns[key].changed(unit=unit) for key, unit in way.units.items() if unit and key in card.columns
    }
    saved = bundle.threshold if len(classes) == 2 and predictor.gives != "labels" else None
    card = card.changed(columns=card.columns | units, threshold=estimators.own_threshold(bundle.estimator) or saved)
    return TableModel(predictor, table, labels, card, unused)


def _way_to_call(bundle: Bundle, table: pd.DataFrame, *, aside: tuple[str | None, ...]) -> tuple[Way, Known]:
    """With the categories that the model knows."""
    if table.shape[1] > MOST_INPUTS:
        raise HowcomeError(
            f"The model takes {table.shape[1]:,} columns, and howcome explains up to {MOST_INPUTS:,}. "
            "Put the step that makes them into its pipeline, or fit it on fewer."
        )
    estimator = bundle.estimator
    known = estimators.known_categories(estimator, list(table))
    codes = bundle.codes(table.drop(columns=list(known), errors="ignore"))
    table = inputs.as_fitted(table, known | codes, estimators.categorical_inputs(estimator, list(table)))
    method = next(method for method in ("predict_proba", "predict", "__call__") if hasattr(estimator, method))
    named = estimators.input_names(estimator) is not None
    predictor = Predictor(estimator, method, takes_array=not named and bool(estimators.input_count(estimator)))
    return working_way(Way(with_codes(predictor, codes), table), known | codes, aside=aside, named=named), known | codes


def _with_outcomes(
    way: Way, truth: pd.Series | None, misfit: HowcomeError | None
) -> tuple[Predictor, dict[str, str], pd.Series | None]:
    """The predictor, the table's words for its classes, and the true outcomes.

    `misfit` is raised unless the outcomes bear out that the model's columns were chosen rightly.
    """
    rows = inputs.trial_rows(way.table)
    trial = way.table.iloc[rows]
    predictor = outcomes.understood(way.predictor, trial, None if truth is None else truth.iloc[rows])
    outputs = predictor(trial)
    if truth is None:
        return predictor, {}, None
    words = outcomes.encoded_labels(predictor, trial, truth.iloc[rows]) if predictor.classes else {}
    labels = outcomes.true_outcomes(truth, predictor.classes, words)
    note_stray_labels(truth, labels)
    if not outcomes.beats_guessing(outputs, labels.iloc[rows], predictor.classes):
        if unlogged := outcomes.unlogged(predictor, outputs, labels.iloc[rows]):
            predictor, formula = unlogged
            note(f"The model predicts {formula.format(truth.name)}. Its results are converted back.")
        elif misfit:
            raise misfit
        else:
            note(
                "On this table the model does no better than guessing, so its explanations may mean little. "
                "If it was fitted on scaled, recoded or reordered columns, put that step into a pipeline with it."
            )
    if misfit:
        note(f"The model doesn't name its columns. These fit it, in this order: {', '.join(way.table)}.")
    return predictor, words, labels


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
