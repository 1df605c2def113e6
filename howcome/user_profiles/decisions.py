"""Which version of a model decided a case, on which details, now and before."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from heapq import merge
from math import isclose

from howcome.core.card import spelling
from howcome.core.case import Case, Cell
from howcome.models.base import Model
from howcome.models.catalogue import Catalogue
from howcome.models.versions.history import History, Version, moment
from howcome.store.database import Database
from howcome.store.replaced_cases import Post, replaced, standing


@dataclass(frozen=True)
class Decision:
    version: Version
    time: datetime
    id: str
    """The case's id today."""
    posted: Case | None = None
    row: str | None = None
    """For one that was not posted, its id in that version's table."""


class Decisions:
    """A posted case was decided by the version in use at the time, and a row by the last version whose table has it."""

    def __init__(self, database: Database, catalogue: Catalogue) -> None:
        self._database, self._catalogue = database, catalogue

    def latest(self, model: Model, id: str) -> Decision | None:
        return next(self.all(model, id), None)

    def all(self, model: Model, id: str) -> Iterator[Decision]:
        """The newest first, each looked up only when it is reached."""
        history = self._catalogue.history(model.card.name)
        post = standing(self._database, history.name, id)
        if post:
            yield _posted(post, history)
        earlier = replaced(self._database, history.name, id)
        in_use = self._catalogue.get(history.name)
        if not post and earlier and in_use.has_case(id) and are_alike(earlier[0].case.values, in_use.case(id).values):
            post = earlier.pop(0)  # It has joined a later table unchanged, which is no new decision.
            yield _posted(post, history)
        rows = self._rows(history, in_use, id, before=post.time if post else None, hidden_by=earlier)
        yield from merge(rows, (_posted(each, history) for each in earlier), key=lambda one: one.time, reverse=True)

    def details(self, decision: Decision, name: str) -> Case:
        if decision.posted:
            return decision.posted
        return replace(self._catalogue.get(name, decision.version.id).case(str(decision.row)), id=decision.id)

    def case_for(self, model: Model, id: str) -> Case:
        """As this version takes it. An earlier version gets the details that it decided on, where it did."""
        name, found = model.card.name, self.all(model, id)
        if (decision := next(found, None)) is None:
            return self._catalogue.get(name).case(id)
        if model.version not in (decision.version.id, self._catalogue.history(name).in_use.id):
            decision = next((each for each in found if each.version.id == model.version), decision)
        if decision.version.id != model.version:
            return model.refitted(replace(self.details(decision, name), logged=None))
        return model.refitted(decision.posted) if decision.posted else replace(model.case(str(decision.row)), id=id)

    def _rows(
        self, history: History, in_use: Model, id: str, *, before: datetime | None, hidden_by: list[Post]
    ) -> Iterator[Decision]:
        """A row counts only if no posted case stood before it when its version came into use."""
        for place, (version, time) in enumerate(reversed(history.uses)):
            since, is_first = moment(time), place == len(history.uses) - 1
            is_hidden = (before and since > before) or any(p.until and p.time < since < p.until for p in hidden_by)
            if is_hidden and not is_first:
                continue
            if version == history.in_use.id:
                row = id if in_use.has_case(id) else None
            else:
                row = self._catalogue.earlier_ids(history.name, version).get(id)
            if row is not None:
                yield Decision(history.versions[version], since, id, row=row)


def _posted(post: Post, history: History) -> Decision:
    return Decision(history.at(post.time), post.time, post.case.id, posted=post.case)


def are_alike(one: Mapping[str, Cell], other: Mapping[str, Cell]) -> bool:
    """In the columns that both have."""
    return all(is_same(value, other[name]) for name, value in one.items() if name in other)


def is_same(one: Cell, other: Cell) -> bool:
    """Whether a number was read in single precision or double, and a code as a number or as text."""
    if isinstance(one, int | float) and isinstance(other, int | float):
        return isclose(one, other, rel_tol=2e-7)
    return one == other or (None not in (one, other) and spelling(one) == spelling(other))
