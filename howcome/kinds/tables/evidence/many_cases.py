"""The Shapley values of many cases as tables, for a notebook."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from howcome.core.case import Case
from howcome.core.errors import HowcomeError
from howcome.kinds.tables.evidence.attribution import attribute_each
from howcome.kinds.tables.model.model import TableModel

if TYPE_CHECKING:
    import shap


@dataclass(frozen=True, eq=False)
class Reasons:
    """What each column did for each case. A row of `effects` adds up to its `scores` less its `baselines`."""

    effects: pd.DataFrame
    """A one-hot group's effect is with the column that is set, or else with its first."""
    standard_errors: pd.DataFrame
    data: pd.DataFrame
    """The cases as the model took them."""
    scores: pd.Series
    """The chance of the class in `outcomes`, or a regressor's estimate."""
    baselines: pd.Series
    """The same, on average over the table that the model was added with."""
    outcomes: pd.Series

    def to_frame(self) -> pd.DataFrame:
        """One row a case and one column a table column, holding the effects."""
        return self.effects.copy()

    def to_shap(self) -> "shap.Explanation":
        """For shap's own plots. Words are given to it as codes, which colour the points, and shown as themselves."""
        try:
            import shap
        except ImportError:
            raise HowcomeError("to_shap needs the shap package. Run: pip install shap") from None
        return shap.Explanation(
            values=self.effects.to_numpy(copy=True),
            base_values=self.baselines.to_numpy(copy=True),
            data=np.column_stack([_as_numbers(cells) for _, cells in self.data.items()]),
            display_data=self.data.to_numpy(dtype=object),
            feature_names=list(self.effects.columns),
        )

    def __len__(self) -> int:
        return len(self.effects)

    def __repr__(self) -> str:
        return repr(self.effects)

    def _repr_html_(self) -> str:
        return self.effects._repr_html_()


def explain_rows(model: TableModel, rows: pd.DataFrame | None, towards: str | None = None) -> Reasons:
    """Of new rows, or with None the model's table. The class is by default the second of two, or each case's own."""
    towards = towards or (model.classes[1] if len(model.classes) == 2 else None)
    if rows is None:
        return _explained(model, list(map(model.case, model.case_ids)), model.table.index, towards)
    if not isinstance(rows, pd.DataFrame) or rows.empty:
        raise HowcomeError("Give the rows as a DataFrame with at least one row, or None for the model's whole table.")
    named = rows.rename(columns=str).to_dict("records")
    cases = [model.new_case(str(id), values) for id, values in zip(rows.index, named, strict=True)]
    return _explained(model, cases, rows.index, towards)


def _explained(model: TableModel, cases: Sequence[Case], index: pd.Index, towards: str | None) -> Reasons:
    card, places = model.card, {name: place for place, name in enumerate(model.table.columns)}
    effects, errors = np.zeros((2, len(cases), len(places)))
    found = []
    for row, (case, evidence) in enumerate(zip(cases, attribute_each(model, cases, towards=towards), strict=True)):
        found.append((evidence.value, evidence.baseline, evidence.towards))
        for effect in evidence.columns:
            sources = card.sources[effect.key]
            place = places[next((name for name in sources if case.values[name]), sources[0])]
            effects[row, place], errors[row, place] = effect.size, effect.standard_error
    tables = (pd.DataFrame(values, index, model.table.columns) for values in (effects, errors))
    series = (pd.Series(values, index) for values in zip(*found, strict=True))
    return Reasons(*tables, model.frame(cases).set_axis(index), *series)  # type: ignore[call-arg]


def _as_numbers(cells: pd.Series) -> np.ndarray:
    if cells.dtype.kind in "iufb":
        return cells.to_numpy(dtype=float, na_value=np.nan)
    codes = pd.factorize(cells, sort=cells.dtype.kind == "M")[0]
    return np.where(codes < 0, np.nan, codes)
