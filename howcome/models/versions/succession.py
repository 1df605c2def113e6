"""What must hold when a model is added again: its rule carries over, and an id keeps meaning one case."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

import pandas as pd

from howcome.core.card import Card
from howcome.core.errors import HowcomeError
from howcome.models.cells import name_key

FEWEST_COMPARED = 20
LEAST_AGREEMENT = 0.8
LEAST_KEPT = 0.75
MOST_RENUMBERED = 0.02
MOST_CORRECTED = 500
LEAST_LIKENESS = 0.7


@dataclass(frozen=True)
class Succession:
    """The cases of two versions of a model, each as a table of what is on record, by id."""

    old_card: Card
    old: pd.DataFrame
    new_card: Card
    new: pd.DataFrame
    was_demo: bool = False
    _in_place: dict[tuple[str, ...], set[str]] = field(default_factory=dict)
    """For some of the columns, the ids whose rows they tell from all others, and are the same in both."""

    @cached_property
    def ids_hold(self) -> bool:
        """Whether an id names the same thing in both, whatever has changed about it. A row's number need not."""
        if self.was_demo or not self.has_one_scheme:
            return False
        is_named = self.new_card.id_column is not None or not self.new.index.str.isdigit().all()
        return is_named and not self._were_renumbered() and self._are_the_same_people()

    @property
    def has_one_scheme(self) -> bool:
        return self.old_card.id_column == self.new_card.id_column and not self.was_demo

    def new_id(self, id: str) -> str | None:
        """What a case of the old version is called now. None where it is gone, or can't be told from another."""
        if self.ids_hold or self._only_grew:
            return id
        return self._found_again.get(id) or (id if self._was_corrected(id) else None)

    def earlier_ids(self) -> dict[str, str]:
        """By new id, the old one. This shows one person's row to whoever has the other's, so it asks for more proof."""
        if self.ids_hold or self._only_grew:
            return {id: id for id in self.old.index} if self._rows_resemble() else {}
        found = {new: old for old, new in self._found_again.items()}
        left = self.old.index.intersection(self.new.index).difference([*found, *found.values()])
        return found | {id: id for id in left[:MOST_CORRECTED] if self._was_corrected(id)}

    def _rows_resemble(self) -> bool:
        """Whether some column tells that the ids in both are the same cases, and not two tables that count from 1."""
        ids = self.old.index.intersection(self.new.index)
        if len(ids) < FEWEST_COMPARED:
            return True
        old, new = (_comparable(table.loc[ids, self._shared]) for table in (self.old, self.new))
        return any(_beyond_chance(old[name], new[name]) >= LEAST_LIKENESS for name in self._shared)

    def _was_corrected(self, id: str) -> bool:
        """Whether only a few of the row's cells have changed, in a table whose rows have kept their places."""
        if id not in self.new.index or not self._shared:
            return False
        old, new = (_comparable(table.loc[[id], self._shared]).iloc[0] for table in (self.old, self.new))
        kept = tuple(name for name in self._shared if old[name] == new[name] or old.isna()[name] & new.isna()[name])
        if len(kept) < LEAST_KEPT * len(self._shared):
            return False
        if kept not in self._in_place:
            before, after = (_hashed(table[list(kept)]) for table in (self.old, self.new))
            same = before.index[before == after.reindex(before.index, fill_value=0)]
            alone = same.intersection(before.drop_duplicates(keep=False).index).intersection(
                after.drop_duplicates(keep=False).index
            )
            self._in_place[kept] = set(alone) if len(same) >= LEAST_AGREEMENT * min(len(before), len(after)) else set()
        return id in self._in_place[kept]

    def has_changed(self, id: str) -> bool:
        old, new = self._fingerprints
        return id not in old.index or id not in new.index or old[id] != new[id]

    @cached_property
    def _shared(self) -> list[str]:
        return [] if self.was_demo else [name for name in self.old if name in self.new]

    @cached_property
    def _fingerprints(self) -> tuple[pd.Series, pd.Series]:
        return _hashed(self.old[self._shared]), _hashed(self.new[self._shared])

    @cached_property
    def _only_grew(self) -> bool:
        old, new = self._fingerprints
        return len(old) > 0 and old.index.isin(new.index).all() and old.equals(new[old.index])

    @cached_property
    def _found_again(self) -> pd.Series:
        """By old id, the new one of the only row like it. Unless most are found, those that are could be by chance."""
        old, new = (each.drop_duplicates(keep=False) for each in self._fingerprints)
        found = old.map(pd.Series(new.index, index=new.to_numpy())).dropna()
        return found if 2 * len(found) >= min(len(self.old), len(self.new)) else found[:0]

    def _were_renumbered(self) -> bool:
        moved = self._found_again[self._found_again.index != self._found_again]
        # One new id may be a correction, but not where another case has taken over the old one.
        return moved.index.isin(self.new.index).any() or len(moved) > MOST_RENUMBERED * len(self.old)

    def _are_the_same_people(self) -> bool:
        """By what doesn't change about a person, such as their sex."""
        ids = self.old.index.intersection(self.new.index)
        lasting = [
            key
            for key, column in self.new_card.all_columns.items()
            if column.sensitive and column.kind in ("category", "yes_no") and key in self.old and key in self.new
        ]
        pairs = ((self.old.loc[ids, key].astype(str), self.new.loc[ids, key].astype(str)) for key in lasting)
        agreements = [(old == new).mean() for old, new in pairs if old.isin(new).any()]
        return len(ids) < FEWEST_COMPARED or min(agreements, default=1) >= LEAST_AGREEMENT


def _comparable(cells: pd.DataFrame) -> pd.DataFrame:
    """Alike whether a number was read as whole or not, and in single precision or double."""
    return pd.DataFrame(
        {
            name: column.astype("float32")
            if column.dtype.kind in "iufb"
            else column.astype(object).astype(str).fillna("nan")
            for name, column in cells.items()
        }
    )


def _beyond_chance(old: pd.Series, new: pd.Series) -> float:
    """Spearman's correlation for numbers, and Cohen's kappa for the rest."""
    if min(old.nunique(), new.nunique()) < 2:
        return 0
    if old.dtype.kind == new.dtype.kind == "f":
        return old.rank().corr(new.rank())
    old, new = old.astype(str), new.astype(str)
    chance = (old.value_counts(normalize=True) * new.value_counts(normalize=True)).sum()
    return ((old == new).mean() - chance) / (1 - chance)


def _hashed(cells: pd.DataFrame) -> pd.Series:
    if cells.columns.empty:
        return pd.Series([], index=cells.index[:0], dtype="uint64")
    return pd.util.hash_pandas_object(_comparable(cells), index=False)


def with_earlier_rule(card: Card, *, drafted: Card, edited: Card, given: Collection[str], path: object) -> Card:
    """The new card with the threshold, favourable outcome and locks that were set on the last, unless `given` anew."""

    def stop(what: str, why: str, option: str) -> HowcomeError:
        return HowcomeError(
            f'"{card.name}" has {what}, which can\'t carry over: {why}. Pass {option}, or take it out of {path}.'
        )

    names = {outcome.name: label for label, outcome in card.outcomes.items()}
    labels = {
        label: names.get(outcome.name, names.get(edited.outcomes[label].name, label))
        for label, outcome in drafted.outcomes.items()
    }
    other_classes = f"the classes were {', '.join(labels)}, and are now {', '.join(card.outcomes) or 'none'}"
    if edited.threshold not in (None, drafted.threshold) and "threshold" not in given:
        if list(labels.values()) != list(card.outcomes):
            raise stop(f"the threshold {edited.threshold:g}", other_classes, "--threshold")
        card = card.changed(threshold=edited.threshold)
    if edited.favourable is not None and "favourable" not in given:
        if labels[edited.favourable] not in card.outcomes:
            raise stop(f'the favourable outcome "{edited.favourable}"', other_classes, "--favourable")
        card = card.changed(favourable=labels[edited.favourable])

    columns, by_name = dict(card.columns), {name_key(name): key for name, key in card.owner.items()}
    by_name |= {name_key(key): key for key in columns}
    gained = [key for key in columns if name_key(key) not in map(name_key, drafted.all_columns)]
    for key, column in edited.columns.items():
        if column.change != "never" or drafted.columns.get(key, column.changed(change="free")).change == "never":
            continue
        # A dummy such as "owns_home_yes" may have given way to its column.
        alike = (name_key(name) for name in (key, key.rpartition("_")[0]))
        if now := next((by_name[name] for name in alike if name in by_name), None):
            columns[now] = columns[now].changed(change="never")
        elif gained and key not in card.unused and "lock" not in given:
            raise stop(f'a lock on "{key}"', f"that column is gone, and may now be {' or '.join(gained[:3])}", "--lock")
    return card.changed(columns=columns)
