"""A user's table, as a file or a DataFrame, with the columns that they named and an id for each row."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from howcome.core.card import Timing, value_key
from howcome.core.errors import HowcomeError, suggest
from howcome.models.adding.notes import note
from howcome.models.cells import as_cell
from howcome.models.reading.stamps import stamped, timing_of
from howcome.models.reading.tables import read_table, renaming, written_values

Data: TypeAlias = pd.DataFrame | str | Path


class Source:
    def __init__(
        self,
        data: Data | None,
        inputs: Sequence[str],
        *,
        target: Any,
        id: Any,
        predictions: Any,
        time: Any = None,
        zone: str | None = None,
    ) -> None:
        """`inputs` are the model's. Each of the others is a column's name, or its values."""
        if data is None:
            raise HowcomeError("A model of a table is explained against its rows. Pass the table with --data.")
        self._data, self._inputs = data, list(inputs)
        self._given = {"target": target, "id": id, "predictions": predictions, "time": time}
        self.is_file = isinstance(data, str | Path)
        self.name = str(data) if self.is_file else "the table"
        self.target, self.id, self.predictions, self.time = (_name_of(one, role) for role, one in self._given.items())
        self._zone = zone
        self.timing: Timing | None = None
        """Once the table is read."""
        if zone is not None and time is None:
            raise HowcomeError("--timezone is for a column of times. Name that with --time, or leave it out.")

    @property
    def aside(self) -> tuple[str | None, ...]:
        return self.target, self.id, self.predictions, self.time

    def read(self, verbatim: Collection[str] = (), words: Collection[str] = ()) -> pd.DataFrame:
        """Indexed by case id. A file's `verbatim` columns stay text, and `words` are expected somewhere in it."""
        if isinstance(self._data, str | Path):
            verbatim = {*verbatim, *([self.id] if self.id and self.id not in self._inputs else ())}
            frame = read_table(self._data, expected=self._expected, verbatim=verbatim, words=words, keep_index=True)
        else:
            frame = self._as_given()
        for (role, given), name in zip(self._given.items(), self.aside, strict=True):
            if name is not None and pd.api.types.is_list_like(given):
                frame = frame.assign(**{name: _aligned(given, frame, name, role)})
            elif name is not None and name not in frame:
                raise HowcomeError(f'{self.name} has no column "{name}". {suggest(name, frame)} Pass it with --{role}.')
        if self.time is not None:
            self.timing = timing_of(frame, self.time, self.id, self._zone)
            frame = stamped(frame, self.timing)
            if self.timing.place or self.id in (None, self.time):
                return frame
        return frame.set_axis(_from_index(frame.index) if self.id is None else self._ids(frame[self.id]))

    def spaced(self, inputs: list[str]) -> list[str]:
        """The table's own names for inputs in which each space became "_". They are expected from now on."""
        header = read_table(self._data) if isinstance(self._data, str | Path) else pd.DataFrame(self._data)
        own = {str(name).replace(" ", "_"): str(name) for name in header}
        self._inputs = [name if name in header else own.get(name, name) for name in inputs]
        return self._inputs

    def written(self, columns: Collection[str]) -> dict[str, list[str]]:
        """The distinct cells of a file's columns, letter for letter."""
        is_file = isinstance(self._data, str | Path)
        return written_values(self._data, self._expected, columns) if is_file and columns else {}

    @property
    def _expected(self) -> list[str]:
        return [*self._inputs, *filter(None, self.aside)]

    def _as_given(self) -> pd.DataFrame:
        data: Any = self._data
        frame = data.to_pandas() if hasattr(data, "to_pandas") else pd.DataFrame(data)
        if frame.empty:
            raise HowcomeError("The table has no rows. Pass those that the model was fitted on, or others like them.")
        if frame.columns.has_duplicates:
            twice = frame.columns[frame.columns.duplicated()][0]
            raise HowcomeError(f'The table has two columns called "{twice}". Rename one.')
        levels = [name for name in frame.index.names if name in self._expected and name not in frame]
        frame = frame.assign(**{name: frame.index.get_level_values(name) for name in levels})
        return frame.rename(columns=renaming(frame, self._expected))

    def _ids(self, cells: pd.Series) -> pd.Index:
        fix = "Pass a column of unique ids with --id, or leave --id out to use row numbers."
        ids = cells.map(value_key) if cells.dtype.kind == "f" else cells.astype(str).str.strip()
        if (empty := cells.isna() | (ids == "")).any():
            row = int(empty.argmax()) + 1
            raise HowcomeError(f'In {self.name}, row {row} has nothing in the column "{self.id}". {fix}')
        if ids.str.endswith(".0").all():
            ids = ids.str.removesuffix(".0")
        if (repeated := ids.duplicated()).any():
            twice = ids[repeated].iloc[0]
            raise HowcomeError(f'In {self.name}, the column "{self.id}" has "{twice}" more than once. {fix}')
        return pd.Index(ids).rename(None)


def _name_of(given: Any, role: str) -> str | None:
    if isinstance(given, pd.DataFrame) and given.shape[1] == 1:
        given = given.iloc[:, 0]
    if pd.api.types.is_list_like(given):
        return role if getattr(given, "name", None) is None else str(given.name)
    return None if given is None else str(given)


def _aligned(given: Any, frame: pd.DataFrame, name: str, role: str) -> Any:
    """Row by row, as scikit-learn pairs them. Only a longer Series is matched by its index."""
    if np.shape(given)[1:] not in ((), (1,)):
        raise HowcomeError(f"{role} must be one column: its name in the table, or a value for each row.")
    cells = pd.DataFrame(given).iloc[:, 0]
    labelled = isinstance(given, pd.Series | pd.DataFrame) and cells.index.is_unique
    if labelled and not cells.index.equals(frame.index) and frame.index.isin(cells.index).all():
        if len(cells) == len(frame):
            raise HowcomeError(
                f"{role} has the table's index in another order, so it is unclear which row each value belongs to. "
                f"Pass {role}.loc[table.index] to match them by label, or {role}.to_numpy() by position."
            )
        cells = cells.loc[frame.index]
    if len(cells) != len(frame):
        raise HowcomeError(f"{role} has {len(cells):,} values for {len(frame):,} rows. Give one for each row.")
    if name in frame and frame[name].astype(str).tolist() != cells.astype(str).tolist():
        raise HowcomeError(f'The table has a column "{name}" with other values than {role}. Rename or drop it.')
    return cells.array


def _from_index(index: pd.Index) -> pd.Index:
    """The labels that the rows have in the user's own DataFrame, as after train_test_split."""
    if index.dtype.kind in "iu":
        ids = index.astype(str)
    else:
        labels = index if isinstance(index, pd.MultiIndex) else ((label,) for label in index)
        ids = pd.Index(["-".join(value_key(as_cell(part)).strip() for part in label) for label in labels])
    if ids.is_unique and not index.to_frame().isna().any(axis=None):
        return ids.rename(None)
    note("The table's index has gaps or repeats, so the ids are row numbers from 0.")
    return pd.RangeIndex(len(index)).astype(str)
