"""Finds the rows that a model takes in a user's table, spelled as the model knows them."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import pandas as pd

from howcome.core.errors import HowcomeError
from howcome.kinds.tables.model import estimators, inputs, probing
from howcome.kinds.tables.model.bundles import Bundle
from howcome.kinds.tables.model.predictor import Predictor
from howcome.kinds.tables.model.preparation import behind, dummied
from howcome.kinds.tables.model.trial import Way, note_changes, with_codes, working_way
from howcome.models.libraries.categories import Categories, Known
from howcome.models.libraries.statsmodels import StatsModel
from howcome.models.reading.source import Source

MOST_INPUTS = 5_000


@dataclass(frozen=True)
class Joined:
    way: Way
    frame: pd.DataFrame
    """The whole table."""
    known: Known
    categories: Collection[str]
    """The columns that the model takes as categories, though they may hold numbers."""
    remade: Collection[str]
    """The dummies that are made afresh from the column that they stand for."""
    misfit: HowcomeError | None
    """Where the columns are a guess, the error to raise unless the outcomes bear it out."""

    def column(self, name: str | None) -> pd.Series | None:
        """For the rows that the model takes."""
        if name is None:
            return None
        cells = self.frame[name]
        return cells if len(cells) == len(self.way.table) else cells.loc[self.way.table.index]


def joined(bundle: Bundle, source: Source) -> Joined:
    if bundle.names and estimators.library_of(estimators.innermost(bundle.estimator)) == "lightgbm":
        bundle = replace(
            bundle, names=source.spaced(bundle.names)
        )  # It keeps "Lot Area" as "Lot_Area", and takes either.
    expected = estimators.categories(bundle.estimator, pd.DataFrame(columns=bundle.names or []))
    words = [value for values in expected.known.values() for value in values if isinstance(value, str)]
    frame = source.read(expected.worded, words)
    if isinstance(bundle.estimator, StatsModel):
        bundle.estimator.find_shifts(frame)
        bundle = replace(bundle, names=estimators.input_names(bundle.estimator))
    chosen = _inputs(bundle, frame, source)
    declared = estimators.categories(bundle.estimator, chosen.taken)

    def attempt(written: Known) -> Joined:
        verbatim = declared.worded | set(written)
        read = frame if verbatim == expected.worded or not source.is_file else source.read(verbatim, words)
        return _joined(bundle, source, read, replace(declared, known=declared.known | written))

    says_all = estimators.states_its_categories(bundle.estimator)
    unsaid = (declared.unlisted - declared.typed if says_all else set(chosen.taken)) - set(declared.known)
    doubted = [name for name, cells in chosen.table.items() if name in unsaid and probing.has_few_values(cells)]
    written = source.written(doubted)
    spellings = probing.spellings(frame, written)
    tried: list[str] = []
    try:
        found = attempt({})
    except HowcomeError as error:
        if not (tried := list(spellings)):
            raise
        try:
            found = attempt({name: written[name] for name in tried})
        except HowcomeError:
            raise error from error.__cause__
    if (as_written := probing.known_as_written(found.way.predictor, found.way.table, spellings)) != tried:
        found = attempt({name: written[name] for name in as_written})
    if source.target in found.way.table:
        raise HowcomeError(
            f'The model takes "{source.target}" as an input. Pass the column that it predicts with --target.'
        )
    note_changes(found.way, found.frame)
    if estimators.runs_own_code(bundle.estimator):
        probing.check_steady(found.way.predictor, found.way.table.iloc[inputs.trial_rows(found.way.table)])
    numbered = () if says_all else probing.numbered_categories(found.way.predictor, found.way.table)
    return replace(found, categories={*found.categories, *numbered})


def _inputs(bundle: Bundle, frame: pd.DataFrame, source: Source) -> inputs.Inputs:
    if bundle.names is None:
        chosen = inputs.unnamed_inputs(frame, estimators.input_count(bundle.estimator), source.aside, source.name)
    else:
        chosen = inputs.named_inputs(frame, bundle.names, source.aside, source.name)
    if len(chosen.order) > MOST_INPUTS:
        raise HowcomeError(
            f"The model takes {len(chosen.order):,} columns, and howcome explains up to {MOST_INPUTS:,}. "
            "Put the step that makes them into its pipeline, or fit it on fewer."
        )
    return chosen


def _joined(bundle: Bundle, source: Source, frame: pd.DataFrame, declared: Categories) -> Joined:
    chosen, estimator = _inputs(bundle, frame, source), bundle.estimator
    dummies = {name: chosen.table[name].dropna().unique().tolist() for name, _ in chosen.dummies.values()}
    codes = bundle.codes(chosen.table.drop(columns=[*declared.known, *dummies], errors="ignore"))
    known = declared.known | codes
    table = inputs.as_fitted(chosen.table, known, declared.typed)
    method = next(method for method in ("predict_proba", "predict", "__call__") if hasattr(estimator, method))
    named = estimators.input_names(estimator) is not None
    takes_array = not named and bool(estimators.input_count(estimator))
    prepared = bundle.with_its_step(chosen.taken)
    if chosen.dummies:
        prepared = behind(dummied, prepared, dummies=chosen.dummies, order=chosen.order)
    predictor = Predictor(prepared, method, takes_array=takes_array and prepared is estimator)
    known |= dummies
    way = working_way(Way(with_codes(predictor, codes), table), known, aside=source.aside, named=named)
    return Joined(way, frame, known, {*declared.columns, *known}, list(chosen.dummies), chosen.misfit)
