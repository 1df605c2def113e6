"""A model of a table, with the table that it is explained against."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd

from howcome.core.card import Card, spelling, value_key
from howcome.core.case import Case, Cell, Posting
from howcome.core.errors import HowcomeError, suggest
from howcome.core.evidence import Result
from howcome.kinds.tables.model.estimators import mechanism_of, quieten, runs_own_code
from howcome.kinds.tables.model.logged import LoggedDecisions
from howcome.kinds.tables.model.predictor import Predictor, decided
from howcome.models.base import Model
from howcome.models.cells import as_cell, as_column, name_key
from howcome.models.libraries.files import load_copy, save_copy
from howcome.models.reading.notation import MISSING
from howcome.models.timeline import Timeline

CELLS_A_CALL = 2_000_000
ROWS_RECHECKED = 1000


class TableModel(Model):
    kind = "table"
    has_tests = earlier_versions_answer = True
    logged: LoggedDecisions | None = None
    """While the model is being added, the decisions that its card's threshold must give."""

    def __init__(
        self, predictor: Predictor, table: pd.DataFrame, labels: pd.Series | None, card: Card, unused: pd.DataFrame
    ) -> None:
        self._predictor = predictor
        self.table = table
        """Only the model's inputs, in its order, indexed by case id. Text has the dtype `object`."""
        self.unused = unused
        """The same rows' other columns, without the target and the ids. They are for operators' eyes only."""
        self.labels = labels
        """The true classes, spelled as in `classes`, or numbers. An unknown one is NaN."""
        self.card = card
        self.estimator: Any = predictor.estimator
        self.classes = predictor.classes
        self.gives_probabilities = predictor.gives_probabilities
        self.gives_scores = predictor.gives == "scores"
        self.mechanism = mechanism_of(predictor.estimator)
        self._known: dict[str, dict[object, Cell]] = {}
        self._added: TableModel | None = None

    @property
    def as_added(self) -> "TableModel":
        """Without posted cases. Effects and usual values are measured against its table."""
        return self._added or self

    def grown(self, **rows: Any) -> Self:
        """With more rows. `rows` are all the attributes that have an entry for each."""
        grown = copy(self)
        for name in ("case_ids", "_arrays"):
            vars(grown).pop(name, None)
        vars(grown).update(rows, _added=self.as_added)
        return grown

    @cached_property
    def recorded(self) -> np.ndarray:
        """For each row, the position in `classes` of the decision that was posted with it, or -1."""
        return np.full(len(self.table), -1)

    @cached_property
    def timeline(self) -> Timeline | None:
        if (timing := self.card.time) is None:
            return None
        names = list(filter(None, (timing.column, timing.place)))
        columns = {name: (self.table if name in self.table else self.unused)[name] for name in names}
        return Timeline.of(pd.DataFrame(columns), timing)

    @cached_property
    def case_ids(self) -> Sequence[str]:
        return self.table.index.tolist()

    def summary(self) -> dict[str, str]:
        from howcome.kinds.tables.model.summary import summary_of

        return summary_of(self)

    def has_case(self, id: str) -> bool:
        return id in self.table.index

    def case(self, id: str) -> Case:
        if not self.has_case(id):
            raise self._no_such_case(id)
        row = self.table.index.get_loc(id)
        return Case(id, {name: as_cell(cells[row]) for name, cells in self._arrays.items()})

    def new_case(self, id: str, values: Mapping[str, Any], logged: object = None) -> Case:
        return self.new_cases([(id, values, logged)])[0]

    def posted_cases(self, postings: Sequence[Posting]) -> list[Case]:
        from howcome.kinds.tables.model.posting import posted_cases

        return posted_cases(self, postings)

    def new_cases(self, given: Sequence[tuple[str, Mapping[str, Any], object]]) -> list[Case]:
        """Each from its id, its values and its logged decision. The model is tried on them unless all are ordinary."""
        cases, rows = self._as_cases(given)
        if not all(self._is_ordinary(name, value) for case in cases for name, value in case.values.items()):
            self.predict(rows)
        return cases

    def _is_ordinary(self, name: str, value: Cell) -> bool:
        column = self.card.columns[self.card.owner[name]]
        if column.range and isinstance(value, int | float):
            return column.range[0] <= value <= column.range[1]
        return value is not None and column.kind != "one_hot" and value_key(value) in column.values

    def _as_cases(self, given: Sequence[tuple[str, Mapping[str, Any], object]]) -> tuple[list[Case], pd.DataFrame]:
        cases = [Case(id, self._inputs_in(values), self.class_called(logged)) for id, values, logged in given]
        rows = self.frame(cases)
        for name, cells in rows.items():
            for case, typed in zip(cases, map(as_cell, cells.array), strict=True):
                # A category never seen is missing from the model's row, but the case keeps it.
                case.values[name] = case.values[name] if typed is None else typed  # type: ignore[index]
        return cases, rows

    def _inputs_in(self, values: Mapping[str, Any]) -> dict[str, Cell]:
        if not values.keys() >= self._arrays.keys():
            given = {name_key(name): value for name, value in values.items()}
            values = {name: values.get(name, given[key]) for name in self._arrays if (key := name_key(name)) in given}
        return {name: self.spelled(name, values[name]) for name in self._arrays if name in values}

    def refitted(self, case: Case) -> Case:
        keys = set(map(name_key, case.values))
        if absent := [name for name in self._arrays if name_key(name) not in keys]:
            raise HowcomeError(
                f'The case "{case.id}" came before the model took "{absent[0]}", so it can\'t be explained now. '
                "Whoever runs the model can post it again, with that value."
            )
        logged = super().refitted(case).logged
        if not self.classes and pd.isna(pd.to_numeric(logged, errors="coerce")):
            logged = None
        return self._as_cases([(case.id, case.values, logged)])[0][0]

    def spelled(self, name: str, value: Any) -> Cell:
        """As the table's column has that value."""
        if not pd.api.types.is_scalar(value):
            raise HowcomeError(f'The value of "{name}" is a list or the like. Give it one value.')
        cell, known = as_cell(value), self.as_added._spellings(name)
        if cell is not None and known and (alike := known.get(cell, known.get((spelling(cell),)))) is not None:
            return alike
        return None if isinstance(cell, str) and (cell in MISSING or not cell.strip()) else cell

    def _spellings(self, name: str) -> dict[object, Cell]:
        """A column's words, each under itself and under a tuple of its `spelling`."""
        if name not in self._known:
            column = (self.table if name in self.table else self.unused)[name]
            seen = list(map(as_cell, column.dropna().unique())) if column.dtype.kind in "Ob" else []
            self._known[name] = {(spelling(cell),): cell for cell in reversed(seen)} | {cell: cell for cell in seen}
        return self._known[name]

    def class_called(self, logged: object) -> str | None:
        if logged is None or not self.classes:
            return None if logged is None else str(logged)
        names = {outcome.name: label for label, outcome in self.card.outcomes.items()}
        for words, label in (*zip(self.classes, self.classes, strict=True), *names.items()):
            if spelling(words) == spelling(logged):
                return label
        raise HowcomeError(f'The decision "{logged}" is none of the model\'s. {suggest(str(logged), self.classes)}')

    def frame(self, cases: Iterable[Case]) -> pd.DataFrame:
        """Cases as rows that the model takes, whether they are stored, changed or new."""
        cases = list(cases)
        for case in cases:
            if absent := [name for name in self._arrays if name not in case.values]:
                raise HowcomeError(f'The case "{case.id}" has no value for "{absent[0]}". Give one, or null for none.')
        columns = {
            name: as_column([case.values[name] for case in cases], name, cells.dtype)
            for name, cells in self._arrays.items()
        }
        return pd.DataFrame(columns, copy=False).set_axis([case.id for case in cases])

    def predict(self, frame: pd.DataFrame) -> np.ndarray:
        """For each row, the probability of each class, or a regressor's one number."""
        step = max(1, CELLS_A_CALL // frame.shape[1])
        if len(frame) <= step:
            return self._predictor(frame)
        return np.vstack([self._predictor(frame.iloc[start : start + step]) for start in range(0, len(frame), step)])

    def outputs_for(self, rows: pd.DataFrame) -> np.ndarray:
        """For rows of another version's table, which may spell or type a column otherwise."""
        columns = {}
        for name, own in self.table.items():
            if own.dtype.kind in "iufb" and rows[name].dtype == own.dtype:
                columns[name] = rows[name].reset_index(drop=True)
                continue
            codes, values = pd.factorize(rows[name])
            cells = [*(self.spelled(str(name), value) for value in values), None]
            columns[name] = as_column([cells[code] for code in codes], str(name), own.dtype)
        return self.predict(pd.DataFrame(columns))

    def decide(self, outputs: np.ndarray) -> np.ndarray:
        """For each row of outputs, the position in `classes` of the decision."""
        return decided(outputs, self.card.threshold)

    def check_unchanged(self) -> None:
        if runs_own_code(self.estimator):
            step = len(self.table) // ROWS_RECHECKED + 1
            then, now = self.outputs[::step], self.predict(self.table.iloc[::step])
            if now.shape != then.shape or not np.allclose(now, then, rtol=1e-4, atol=1e-5 * abs(then).max()):
                raise self._has_changed()

    def result(self, case: Case) -> Result:
        return self.result_from(self.predict(self.frame([case]))[0])

    def result_from(self, output: np.ndarray) -> Result:
        """The result that one row of `predict` stands for."""
        if not self.classes:
            return Result(None, float(output[0]), {})
        chosen = int(self.decide(output))
        return Result(
            self.classes[chosen], float(output[chosen]), dict(zip(self.classes, output.tolist(), strict=True))
        )

    @cached_property
    def outputs(self) -> np.ndarray:
        return self.predict(self.table)

    @cached_property
    def _arrays(self) -> dict[str, Any]:
        return {
            str(name): column.to_numpy()
            if column.dtype.kind in "iufbO" and isinstance(column.dtype, np.dtype)
            else column.array
            for name, column in self.table.items()
        }

    def with_card(self, card: Card) -> Self:
        described = [source for sources in card.sources.values() for source in sources]
        for name in described:
            if name not in self.table:
                raise HowcomeError(f'The card has a column "{name}" that the model lacks. {suggest(name, self.table)}')
        for name in self.table:
            if described.count(name) != 1:
                raise HowcomeError(f'The card must describe the column "{name}" exactly once, under "columns".')
        for name in card.unused:
            if name not in self.unused:
                raise HowcomeError(f'The table has no unused column "{name}". {suggest(name, self.unused)}')
        dtypes = dict(self.table.dtypes) | dict(self.unused.dtypes)
        for key, column in card.all_columns.items():
            if column.kind in ("number", "count", "one_hot") and any(
                dtypes[name].kind not in "iufb" for name in card.sources.get(key, [key])
            ):
                raise HowcomeError(
                    f'The card calls "{key}" a {column.kind}, but it holds no numbers. Give it "kind: category".'
                )
        if card.threshold is not None and not self.gives_probabilities:
            raise HowcomeError("This model gives classes but no probabilities, so leave the threshold out.")
        if self.logged:
            self.logged.check(card.threshold)
        if (card.time and card.time.changed(zone="UTC")) != (self.card.time and self.card.time.changed(zone="UTC")):
            raise HowcomeError('Under "time", change only the zone. For another column, add the model again.')
        reworded = super().with_card(card)
        vars(reworded).pop("timeline", None)
        return reworded

    def save(self, folder: Path) -> None:
        save_copy(vars(self._predictor), folder / "model.pickle")
        pd.to_pickle((self.table, self.labels, self.outputs), folder / "table.pickle")
        if len(self.unused.columns):
            self.unused.to_pickle(folder / "unused.pickle")

    @classmethod
    def on_record(cls, folder: Path) -> pd.DataFrame:
        try:
            table = pd.read_pickle(folder / "table.pickle")[0]
            return table.join(pd.read_pickle(path)) if (path := folder / "unused.pickle").exists() else table
        except (ImportError, AttributeError, TypeError, NotImplementedError):  # Saved by a later pandas than this.
            return super().on_record(folder)

    @classmethod
    def load(cls, folder: Path, card: Card) -> Self:
        predictor = Predictor(**load_copy(folder / "model.pickle", name=card.name))
        quieten(predictor.estimator)
        table, labels, outputs = load_copy(folder / "table.pickle", name=card.name, read=pd.read_pickle)
        unused = pd.read_pickle(path) if (path := folder / "unused.pickle").exists() else table[[]]
        model = cls(predictor, table, labels, card, unused)
        model.outputs = outputs
        return model
