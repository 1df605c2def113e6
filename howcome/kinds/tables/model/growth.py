"""A model's table together with the cases that have been posted to it."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise
from typing import TYPE_CHECKING, cast

import numpy as np
import pandas as pd
from cachetools import LRUCache

from howcome.core.card import value_key
from howcome.core.case import Case
from howcome.core.errors import HowcomeError
from howcome.core.question import TIME, TRUE_LABEL
from howcome.kinds.tables.model.model import TableModel
from howcome.kinds.tables.model.posting import unused_rows
from howcome.models.timeline import Timeline
from howcome.models.versions.history import moment
from howcome.store.posted_cases import PostedCases, Tally

if TYPE_CHECKING:
    from howcome.actions.context import Services

MOST_KEPT = 16


@dataclass(frozen=True)
class Kept:
    model: TableModel
    tally: Tally
    ids: set[str]
    """Of all posted cases, also those that are not in the table."""


class Growth:
    """Each process keeps the grown tables, and reads only what has been posted since it last looked."""

    def __init__(self, services: "Services") -> None:
        self._posted, self._catalogue = PostedCases(services.database), services.catalogue
        self._kept: LRUCache[tuple[str, str], Kept] = LRUCache(MOST_KEPT)
        self._lock = threading.Lock()

    def grown(self, model: TableModel) -> TableModel:
        model = model.as_added
        name, tally = model.card.name, self._posted.count_and_newest(model.card.name)
        if not tally.cases:
            with self._lock:
                self._kept.pop((name, model.version), None)
            return model
        with self._lock:
            kept = self._of(model)
            if kept and kept.tally != tally:
                kept = self._extended(kept, tally)
            if kept is None or len(kept.ids) != tally.cases:
                kept = self._extended(Kept(model, Tally(0, None), set()), tally)
            self._kept[name, model.version] = kept
        return kept.model

    def posted_ids(self, model: TableModel) -> list[str]:
        """As last seen. Those that the table has are its last rows."""
        with self._lock:
            return list(kept.ids) if (kept := self._of(model.as_added)) else []

    def timeline(self, model: TableModel) -> Timeline | None:
        """As last seen. An earlier version, which is grown only for a question about rows, has that of another."""
        with self._lock:
            kept = self._of(model.as_added) or next(
                (one for key, one in self._kept.items() if key[0] == model.card.name and key[1] != model.version), None
            )
        return (kept.model if kept and kept.model.card.time == model.card.time else model).timeline

    def _of(self, model: TableModel) -> Kept | None:
        kept = self._kept.get((model.card.name, model.version))
        return kept if kept and kept.model.as_added is model else None

    def _extended(self, kept: Kept, tally: Tally) -> Kept:
        cases = list(self._as_decided(kept.model, kept.tally.newest, tally.newest))
        grown = _with_all_it_takes(kept.model, _usable(kept.model, cases))
        kept.ids.update(case.id for case in cases)
        return Kept(grown, tally, kept.ids)

    def _as_decided(self, model: TableModel, after: datetime | None, until: datetime | None) -> Iterator[Case]:
        """A reading that came with no decision got that of the version then in use, and a new one can't undo it."""
        name = model.card.name
        uses = self._catalogue.history(name).uses if model.card.time and model.classes else ()
        for (version, _), (_, replaced) in pairwise(uses):
            if until is None or (after and moment(replaced) <= after):
                continue
            cases = self._posted.between(name, after, after := min(moment(replaced), until))
            if version != model.version and any(case.logged is None for case in cases):
                with suppress(HowcomeError):  # That version is gone.
                    cases = _with_decisions(cast(TableModel, self._catalogue.get(name, version)), cases)
            yield from cases
        yield from self._posted.between(name, after, until)


def _with_decisions(model: TableModel, cases: Sequence[Case]) -> list[Case]:
    taken = _taken(model, _usable(model, cases)) if model.classes else []
    positions = model.decide(model.predict(model.frame(taken))) if taken else ()
    labels = {case.id: model.classes[at] for case, at in zip(taken, positions, strict=True)}
    return [replace(case, logged=case.logged or labels.get(case.id)) for case in cases]


def _usable(model: TableModel, cases: Sequence[Case]) -> list[Case]:
    """One that was posted for an earlier version may lack a column or a time."""
    timing = model.card.time
    needed = {*model.table, *([TIME, *filter(None, [timing.place])] if timing else [])}
    return [case for case in cases if needed <= case.values.keys()]


def _with_all_it_takes(model: TableModel, cases: Sequence[Case]) -> TableModel:
    """Without those on which this version fails, so that they keep no question about the others from its answer."""
    try:
        return _with_cases(model, cases)
    except HowcomeError:
        return _with_cases(model, _taken(model, cases))


def _taken(model: TableModel, cases: Sequence[Case]) -> list[Case]:
    try:
        model.predict(model.frame(cases))
    except HowcomeError:
        half = len(cases) // 2
        return [*_taken(model, cases[:half]), *_taken(model, cases[half:])] if half else []
    return list(cases)


def _with_cases(model: TableModel, cases: Sequence[Case]) -> TableModel:
    """A case takes the place of any row with its id, or with its time and place."""
    if not cases:
        return model
    stays, timeline = ~model.table.index.isin([case.id for case in cases]), model.timeline
    if timeline:
        moments = {_moment(model, case): case for case in cases}
        cases, seconds = list(moments.values()), np.array([second for second, _ in moments])
        for row in np.flatnonzero(np.isin(timeline.seconds, seconds)).tolist():
            stays[row] &= (timeline.seconds[row], timeline.place(row)) not in moments
    rows, old = model.frame(cases), slice(None) if stays.all() else stays
    ids = pd.Index(np.append(model.table.index.to_numpy(object)[old], rows.index.to_numpy(object)), dtype=object)

    def joined(before: pd.DataFrame | pd.Series, after: pd.DataFrame | pd.Series) -> pd.DataFrame:
        return pd.concat([before.iloc[old], after], ignore_index=True).set_axis(ids)

    if timeline:
        places = None if timeline.places is None else np.append(timeline.places[old], [place for _, place in moments])
        longer = Timeline(timeline.zone, ids, np.append(timeline.seconds[old], seconds), places)
        # The table as it was added may be grown afresh, with other rows.
        timeline = longer.following(timeline) if stays.all() and model is not model.as_added else longer
    logged = [model.classes.index(case.logged) if case.logged in model.classes else -1 for case in cases]
    return model.grown(
        table=joined(model.table, rows),
        unused=joined(model.unused, unused_rows(model, cases)),
        labels=None if model.labels is None else joined(model.labels, _labels(model, cases)),
        outputs=np.vstack([model.outputs[old], model.predict(rows)]),
        recorded=np.append(model.recorded[old], logged),
        timeline=timeline,
    )


def _moment(model: TableModel, case: Case) -> tuple[float, str | None]:
    place = model.card.time and model.card.time.place
    second = datetime.fromisoformat(str(case.values[TIME])).timestamp()
    return second, value_key(case.values[place]).strip() if place else None


def _labels(model: TableModel, cases: Sequence[Case]) -> pd.Series:
    assert model.labels is not None and model.as_added.labels is not None
    truth = pd.Series([case.values.get(TRUE_LABEL) for case in cases], name=model.labels.name, dtype=object)
    if model.timeline and truth.hasnans:
        # A later table may have what really happened at a reading that was posted without it.
        truth = truth.where(truth.notna(), model.as_added.labels.reindex([case.id for case in cases]).to_numpy(object))
    return truth.where(truth.isin(model.classes)) if model.classes else pd.to_numeric(truth, errors="coerce")
