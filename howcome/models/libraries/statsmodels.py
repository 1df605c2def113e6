"""The results of a statsmodels fit, from a formula or from a table with a constant added."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from howcome.core.errors import HowcomeError

SHIFTS: dict[str, Callable[[np.ndarray], np.ndarray]] = {"offset": np.positive, "exposure": np.log}
"""How a column may have entered the linear predictor, by the argument of `predict` that takes it so."""


class StatsModel:
    _shifts: tuple[tuple[str, str | float], ...] = ()
    """The columns or constants that the fit added to its linear predictor, each with its key in SHIFTS."""

    def __init__(self, results: Any) -> None:
        self._results, model = results, results.model
        self._constant = None
        if formula := getattr(model, "formula", None):
            terms = str(formula).partition("~")[2]
            names = [name for name in model.data.frame if re.search(rf"(?<!\w){re.escape(str(name))}(?![\w(])", terms)]
        else:
            # The names go on to those of parameters such as a negative binomial's alpha.
            names = [name for name in model.exog_names if not name.startswith("inflate_")]
            names = names if model.exog is None else names[: model.exog.shape[1]]
            self._constant = next((at for at, name in enumerate(names) if name.lower() in ("const", "intercept")), None)
            names = [name for at, name in enumerate(names) if at != self._constant]
        self.n_features_in_ = len(names)
        if formula or names != [f"x{at + 1}" for at in range(len(names))]:
            self.feature_names_in_ = names
        if classes := _classes(model):
            self.classes_, self.predict_proba = classes, self.predict
        self.gives_a_chance = _is_binomial(model) and (model.endog is None or bool(np.isin(model.endog, (0, 1)).all()))

    def worded_levels(self) -> dict[str, list[str]]:
        """A formula's columns of words, with those that it was fitted on."""
        frame = getattr(self._results.model.data, "frame", None)
        names = () if frame is None else (name for name in getattr(self, "feature_names_in_", ()) if name in frame)
        levels = {name: list(pd.Series(frame[name]).dropna().unique()) for name in names}  # type: ignore[index]
        return {name: values for name, values in levels.items() if all(isinstance(value, str) for value in values)}

    def find_shifts(self, table: pd.DataFrame) -> None:
        """Makes inputs of the fit's offset and exposure, which `predict` drops unless it is given them again."""
        model, found = self._results.model, []
        names = getattr(self, "feature_names_in_", None)
        for kind in SHIFTS:
            if (shift := getattr(model, kind, None)) is None and not getattr(model, f"_has_{kind}", False):
                continue
            sources = [frame for frame in (getattr(model.data, "frame", None), table) if frame is not None]
            source = None if shift is None else _source(np.ravel(shift), sources, model.data.row_labels)
            if source is None or (names is None and isinstance(source[1], str)):
                raise HowcomeError(
                    f"The model was fitted with an {kind}, and no column could be matched to it. "
                    f"Wrap it in a function that calls predict(rows, {kind}=…)."
                )
            found.append(source)
        self._shifts = tuple(found)
        if names is not None and found:
            self._terms = names
            self.feature_names_in_ = list(dict.fromkeys([*names, *(by for _, by in found if isinstance(by, str))]))
            self.n_features_in_ = len(self.feature_names_in_)

    def predict(self, rows: Any) -> np.ndarray:
        shifts = [SHIFTS[kind](np.asarray(rows[by] if isinstance(by, str) else by, float)) for kind, by in self._shifts]
        rows = rows[self._terms] if hasattr(self, "_terms") else rows
        if self._constant is not None:
            rows = np.insert(np.asarray(rows, dtype=float), self._constant, 1, axis=1)
        elif not hasattr(self._results.model, "formula"):
            rows = np.asarray(rows, dtype=float)
        elif isinstance(rows, pd.DataFrame):
            rows = rows.reset_index(drop=True)
        options = {"offset": sum(shifts, np.zeros(len(rows)))} if shifts else {}
        return np.asarray(self._results.predict(rows, **options))


def _is_binomial(model: Any) -> bool:
    from statsmodels.discrete.discrete_model import BinaryModel

    return isinstance(model, BinaryModel) or type(getattr(model, "family", None)).__name__ == "Binomial"


def _classes(model: Any) -> list[str]:
    """In the order of the probabilities. Where there is one probability, it is that of the second."""
    if hasattr(model, "_ynames_map"):
        return [re.sub(r"^.*?\[(.*)\]$", r"\1", str(name)) for name in model._ynames_map.values()]
    if hasattr(model, "k_levels"):
        return list(map(str, model.labels))
    # A formula makes a column of each level of a worded outcome, and the fit takes the first for a success.
    names = model.endog_names
    levels = re.findall(r"\[(.*)\]$", "\n".join(names), re.MULTILINE) if isinstance(names, list) else []
    return levels[::-1] if _is_binomial(model) and len(levels) == 2 else []


def _source(shift: np.ndarray, frames: list[pd.DataFrame], rows: pd.Index | None) -> tuple[str, str | float] | None:
    """The column that has the shift's values or their exponentials, in whatever order its rows are."""
    if np.ptp(shift) == 0:
        return "offset", float(shift[0])
    for frame in frames:
        is_longer = len(frame) > len(shift) and rows is not None and frame.index.is_unique
        fitted_on = frame.reindex(rows) if is_longer else frame
        for name, cells in fitted_on.select_dtypes("number").items() if len(fitted_on) == len(shift) else ():
            with np.errstate(all="ignore"):
                for kind, entered in SHIFTS.items():
                    if np.allclose(np.sort(entered(cells.to_numpy(float))), np.sort(shift)):
                        return kind, str(name)
    return None
