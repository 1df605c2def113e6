"""The results that were logged in production, which the model must give again."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from howcome.core.errors import HowcomeError
from howcome.kinds.tables.model.decisions import threshold_between
from howcome.kinds.tables.model.predictor import class_position, decided
from howcome.models.adding.notes import note

NOISE = 2e-5
"""Of single precision, as a share of the largest result."""
CAUSES = "Check that this is the model in use, and that any step before it, such as scaling, is in its pipeline."


@dataclass(frozen=True)
class LoggedDecisions:
    cells: pd.Series
    """The table's column, without its gaps."""
    positions: np.ndarray
    """Of each cell's class."""
    outputs: np.ndarray
    """The model's, for the same rows."""
    names: tuple[str, ...]
    """The table's word for each class."""

    def threshold(self, own: float | None) -> float | None:
        """The model's own, unless the log shows that production draws the line elsewhere."""
        if len(self.names) != 2 or (decided(self.outputs, own) == self.positions).all():
            return own
        shown = threshold_between(self.outputs[:, 1], self.positions) if np.ptp(self.positions) else None
        if shown is not None:
            note(f'In "{self.cells.name}", "{self.names[1]}" is logged from a probability of about {shown:.3g}.')
        return shown or own

    def check(self, threshold: float | None) -> None:
        given = decided(self.outputs, threshold)
        fix = CAUSES if threshold is None else f"The threshold is {threshold:.4g}. {CAUSES}"
        _require(self.cells, given == self.positions, np.array(self.names)[given], fix)


def check_logged(
    logged: pd.Series, outputs: np.ndarray, classes: tuple[str, ...], words: dict[str, str]
) -> LoggedDecisions | None:
    """Checks numbers at once. Decisions are given back, as they depend on a threshold that may be still to come."""
    given = logged.notna().to_numpy()
    cells, outputs, names = logged[given], outputs[given], tuple(words.values()) or classes
    if cells.empty:
        raise HowcomeError(f'The column "{logged.name}" is empty. Pass that of the logged results with --predictions.')
    for spelled in filter(None, (names, classes)):
        places = {cell: class_position(cell, spelled) for cell in cells.drop_duplicates().iloc[: 50 * len(spelled)]}
        if None not in places.values():
            return LoggedDecisions(cells, cells.astype(object).map(places).to_numpy(int), outputs, spelled)
    numbers = pd.to_numeric(cells if cells.dtype.kind in "iuf" else cells.astype(str).str.rstrip("% "), errors="coerce")
    if numbers.hasnans:
        strays = (cell for cell in cells[numbers.isna()] if class_position(cell, names) is None)
        wanted = f"a probability or one of the model's classes ({', '.join(names)})" if names else "a number"
        raise HowcomeError(
            f'The column "{logged.name}" holds "{next(strays, cells.iloc[0])}", which is not {wanted}. '
            "Pass the column of logged results with --predictions."
        )
    # The probability of any one class, or of whichever is likeliest, perhaps in per cent.
    readings = [*outputs.T[::-1], outputs.max(axis=1)]
    readings = [100 * reading for reading in readings] if classes and numbers.max() > 1 else readings
    values = numbers.to_numpy(float)
    tolerance = _rounding(values) + NOISE * abs(values).max()
    nearest = min(readings, key=lambda reading: (abs(reading - values) > tolerance).sum())
    _require(cells, abs(nearest - values) <= tolerance, nearest.round(6), CAUSES)
    return None


def _rounding(values: np.ndarray) -> float:
    """Half the last place that the numbers are written to."""
    places = (place for place in range(-3, 7) if np.allclose(values, values.round(place), rtol=2e-7, atol=0))
    return 0.5 * 10.0 ** -next(places, 7)


def _require(cells: pd.Series, agree: np.ndarray, given: np.ndarray, fix: str) -> None:
    if not agree.all():
        first = int(agree.argmin())
        raise HowcomeError(
            f'The model doesn\'t reproduce "{cells.name}" in {(~agree).sum():,} of {len(cells):,} rows. '
            f"Case {cells.index[first]} has {cells.iloc[first]} there, and the model gives {given[first]}. {fix}"
        )
