"""What a table model really does, found by running it. It shares no code with the explainers, so as to check them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from howcome.core.case import Cell
from howcome.kinds.tables.model.model import TableModel

MOST_DRAWS, FEWEST_DRAWS = 400, 40
CELLS_A_CASE = 2_000_000
"""A wide table gets fewer draws, and so wider errors."""
DELETION_DRAWS = 100


@dataclass(frozen=True)
class Effects:
    """Shapley values by the card's columns, towards the model's result."""

    sizes: Mapping[str, float]
    errors: Mapping[str, float]

    @property
    def largest(self) -> float:
        return max(map(abs, self.sizes.values()))

    def joined(self, groups: Iterable[Collection[str]]) -> "Effects":
        """Each column of a group that is told as one reason has the whole group's effect."""
        sizes, errors = dict(self.sizes), dict(self.errors)
        for keys in groups:
            sizes |= dict.fromkeys(keys, sum(self.sizes[key] for key in keys))
            errors |= dict.fromkeys(keys, sum(self.errors[key] for key in keys))
        return Effects(sizes, errors)


class Reference:
    def __init__(self, model: TableModel, seed: int) -> None:
        self.model, self.card = model, model.card
        self.keys = list(model.card.columns)
        self.rng = np.random.default_rng(seed)
        self._effects: dict[str, Effects] = {}

    def run(self, case: str, changes: Mapping[str, Cell] | None = None) -> tuple[str | None, np.ndarray]:
        """The class that the card's rule gives, if there are classes, and the model's outputs."""
        changed = self.model.case(case).with_values(changes or {})
        output = self.model.predict(self.model.frame([changed]) if changes else self.model.table.loc[[case]])[0]
        if not self.model.classes:
            return None, output
        threshold = self.card.threshold
        return self.model.classes[output.argmax() if threshold is None else int(output[1] >= threshold)], output

    def position(self, label: str | None) -> int:
        return 0 if label is None else self.model.classes.index(label)

    @cached_property
    def table_outputs(self) -> np.ndarray:
        return self.model.predict(self.model.table)

    def effects(self, case: str) -> Effects:
        """From random orders of the columns, each switched in turn from a random row's value to the case's."""
        if case not in self._effects:
            width, output = len(self.keys), self.position(self.run(case)[0])
            draws = int(np.clip(CELLS_A_CASE // (width * self.model.table.shape[1]), FEWEST_DRAWS, MOST_DRAWS))
            batches = np.array_split(np.arange(draws), -(-draws * width * width // CELLS_A_CASE))
            steps = np.vstack([self._walks(case, output, len(batch)) for batch in batches if len(batch)])
            sizes, errors = steps.mean(axis=0), steps.std(axis=0, ddof=1) / np.sqrt(draws)
            self._effects[case] = Effects(*(dict(zip(self.keys, v.tolist(), strict=True)) for v in (sizes, errors)))
        return self._effects[case]

    def after_deleting(self, case: str, order: Sequence[str] | None, most: int) -> np.ndarray:
        """The mean output once 0, 1, … `most` columns have other rows' values: in `order`, or in random orders."""
        if order is None:
            ranks = self._random_ranks(DELETION_DRAWS)
        else:
            ranks = np.tile([order.index(key) if key in order else most for key in self.keys], (DELETION_DRAWS, 1))
        kept = ranks[:, None, :] >= np.arange(most + 1)[None, :, None]
        return self._mixed(case, kept, self.position(self.run(case)[0])).mean(axis=0)

    def _walks(self, case: str, output: int, draws: int) -> np.ndarray:
        ranks = self._random_ranks(draws)
        kept = ranks[:, None, :] < np.arange(len(self.keys) + 1)[None, :, None]
        return np.take_along_axis(np.diff(self._mixed(case, kept, output), axis=1), ranks, axis=1)

    def _random_ranks(self, draws: int) -> np.ndarray:
        return self.rng.random((draws, len(self.keys))).argsort(axis=1)

    def _mixed(self, case: str, kept: np.ndarray, output: int) -> np.ndarray:
        """`kept` is draws by steps by columns: true for the case's value, false for that draw's random row's."""
        table = self.model.table
        others = self.rng.integers(len(table), size=len(kept))
        rows = np.where(kept, table.index.get_loc(case), others[:, None, None]).reshape(-1, len(self.keys))
        place = {key: at for at, key in enumerate(self.keys)}
        columns = {name: table[name].take(rows[:, place[self.card.owner[name]]]) for name in table}
        frame = pd.DataFrame({name: cells.reset_index(drop=True) for name, cells in columns.items()})
        return self.model.predict(frame)[:, output].reshape(kept.shape[:2])
