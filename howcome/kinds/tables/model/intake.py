"""Joins a user's model to their table, tries it, and drafts its card."""

from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import pandas as pd

from howcome.core.card import Card
from howcome.core.errors import HowcomeError
from howcome.kinds.tables.model import estimators, inputs, outcomes, ranges
from howcome.kinds.tables.model.bundles import Bundle, unpacked
from howcome.kinds.tables.model.decisions import own_rule
from howcome.kinds.tables.model.drafting import draft_card
from howcome.kinds.tables.model.drafting.times import with_times
from howcome.kinds.tables.model.gaps import check_gaps
from howcome.kinds.tables.model.joining import Joined, joined
from howcome.kinds.tables.model.logged import check_logged
from howcome.kinds.tables.model.model import TableModel
from howcome.kinds.tables.model.predictor import Predictor
from howcome.models.adding.notes import note, note_doubts, note_stray_labels
from howcome.models.base import Model
from howcome.models.kinds import DEEP_INTAKE, NETWORK_INTAKE
from howcome.models.libraries import detectors, xgboost
from howcome.models.libraries.files import load_estimator
from howcome.models.reading.source import Data, Source


def fitted_model(name: str, model: Any, data: Data | None, **options: Any) -> Model:
    """A file's name doesn't say what it holds: mostly a model of a table, but perhaps one of texts, or a network."""
    loaded = load_estimator(model) if isinstance(model, str | Path) else model
    if estimators.library_of(loaded) == "pyagrum":
        return resolve_name(NETWORK_INTAKE)(name, loaded, data, **_without_a_table(options))
    if (bundle := unpacked(loaded)).classifies_texts:
        return resolve_name(DEEP_INTAKE)(name, loaded, data, **_without_a_table(options))
    return table_model(name, bundle, data, **options)


def table_model(
    name: str,
    model: Any,
    data: Data | None,
    *,
    target: Any = None,
    id: Any = None,
    predictions: Any = None,
    dictionary: Data | None = None,
    time: Any = None,
    timezone: str | None = None,
) -> TableModel:
    model = load_estimator(model) if isinstance(model, str | Path) else model
    bundle = model if isinstance(model, Bundle) else unpacked(model)
    source = Source(data, bundle.names or (), target=target, id=id, predictions=predictions, time=time, zone=timezone)
    found = joined(bundle, source)
    table = found.way.table
    truth, logged = (found.column(name) for name in (source.target, source.predictions))
    predictor, words, labels = _with_outcomes(found, truth, logged)
    predictor, threshold = own_rule(predictor, table)
    if bundle.threshold and threshold is None and len(predictor.classes) == 2 and predictor.gives_probabilities:
        threshold = bundle.threshold
    note_doubts(table, found.known)

    words = words or bundle.class_names(predictor.classes, found.known.values())
    unused = inputs.unused_columns(found.frame, table, aside=(*source.aside, *found.remade))
    timing, place = source.timing, source.timing.place if source.timing else None
    if place and place not in table:
        unused = unused.assign(**{place: found.frame[place].astype(object)})
    classes = {label: words.get(label, label) for label in predictor.classes}
    card = draft_card(
        name,
        table,
        classes,
        labels,
        header=list(found.frame),
        id=None if place else source.id,
        unused=unused,
        categories={*found.categories, *filter(None, [place])},
        dictionary=dictionary,
    )
    if timing and timing.column not in table:
        unused = unused.assign(**{timing.column: found.frame[timing.column]})
    card = with_times(card, timing, found.frame) if timing else card
    drafted = TableModel(predictor, table, labels, _with_units(card, found), unused)
    if predictor.gives == "scores":
        drafted.card = detectors.in_its_words(drafted.card)
    if logged is not None and (decisions := check_logged(logged, drafted.outputs, predictor.classes, words)):
        drafted.logged = decisions
        threshold = decisions.threshold(threshold) if predictor.gives_probabilities else None
        decisions.check(threshold)
    drafted.card = drafted.card.changed(threshold=threshold)
    return drafted


def _without_a_table(options: dict[str, Any]) -> dict[str, Any]:
    if options.keys() - {"target", "id"}:
        raise HowcomeError("--predictions, --dictionary and --time are for models of tables. Leave them out.")
    return options


def _with_outcomes(
    found: Joined, truth: pd.Series | None, logged: pd.Series | None
) -> tuple[Predictor, dict[str, str], pd.Series | None]:
    """The predictor, the table's words for its classes, and the true outcomes."""
    rows = inputs.trial_rows(found.way.table)
    trial = found.way.table.iloc[rows]
    example = truth if truth is not None or logged is None or logged.dtype.kind == "f" else logged
    example = None if example is None else example.iloc[rows]
    predictor = outcomes.understood(found.way.predictor, trial, example)
    predictor(trial)
    words = outcomes.encoded_labels(predictor, trial, example) if predictor.classes and example is not None else {}
    labels = None if truth is None else outcomes.true_outcomes(truth, predictor.classes, words)
    if labels is not None:
        note_stray_labels(truth, labels)
    # Logged results, which are checked next, prove more than any of the signs that are looked for here.
    if logged is None:
        for step, names in estimators.first_steps(predictor.estimator, list(trial)):
            if estimators.boosting_library(step) is xgboost and set(names) <= set(trial):
                xgboost.check_marks_for_gaps(step, found.way.table[names])
        ranges.check_ranges(predictor.estimator, trial)
        predictor = _borne_out(predictor, trial, None if labels is None else labels.iloc[rows], found.misfit)
        check_gaps(predictor, found.way.table, labels)
    elif not predictor.classes:
        predictor = _in_own_units(predictor, trial, pd.to_numeric(logged.iloc[rows], errors="coerce")) or predictor
    if found.misfit:
        note(f"The model doesn't name its columns. These fit it, in this order: {', '.join(trial)}.")
    return predictor, words, labels


def _borne_out(
    predictor: Predictor, trial: pd.DataFrame, labels: pd.Series | None, misfit: HowcomeError | None
) -> Predictor:
    """`misfit` is raised unless the outcomes bear out that the model's columns were chosen rightly."""
    outputs = predictor(trial)
    is_judged = labels is not None and outcomes.can_judge(labels)
    fits = is_judged and outcomes.beats_guessing(outputs, labels, predictor.classes)
    if is_judged and not fits and (unlogged := _in_own_units(predictor, trial, labels)):
        return unlogged
    if is_judged:
        ranges.check_against_scaled(predictor, trial, labels)
    if not fits:
        ranges.check_weights(predictor.estimator, trial)
        ranges.check_saturation(predictor, trial)
    if not is_judged:
        ranges.check_estimates(predictor.estimator, trial)
    if misfit and not fits and (is_judged or labels is None):
        raise misfit
    if is_judged and not fits:
        ranges.check_order(predictor, trial, labels)
        note(
            "On this table the model does no better than guessing, so its explanations may mean little. "
            "If it was fitted on scaled, recoded or reordered columns, put that step into a pipeline with it."
        )
    return predictor


def _in_own_units(predictor: Predictor, trial: pd.DataFrame, numbers: pd.Series) -> Predictor | None:
    """Where the model gives the logarithms of these numbers, one that gives the numbers."""
    outputs = predictor(trial)
    is_off = outcomes.can_judge(numbers) and not outcomes.beats_guessing(outputs, numbers, predictor.classes)
    if not is_off or not (unlogged := outcomes.unlogged(predictor, outputs, numbers)):
        return None
    note(f"The model predicts {unlogged[1].format(numbers.name)}. Its results are converted back.")
    return unlogged[0]


def _with_units(card: Card, found: Joined) -> Card:
    told = {key for key, column in card.columns.items() if column.given and column.unit}
    units = {key: unit for key, unit in found.way.units.items() if unit and key in card.columns.keys() - told}
    return card.changed(columns=card.columns | {key: card.columns[key].changed(unit=units[key]) for key in units})
