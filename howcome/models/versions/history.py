"""Which version of a model was in use when."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from howcome.core.errors import NotFound

CURRENT, PREVIOUS = "current", "previous"


@dataclass(frozen=True)
class Version:
    number: int
    """From 1, in the order of adding."""
    id: str
    """A hash of its files, as in `Answer.version`."""
    added: datetime
    since: datetime
    """When it last came into use."""
    until: datetime | None
    in_use: bool


@dataclass(frozen=True)
class History:
    name: str
    uses: tuple[tuple[str, float], ...]
    """Each version's id and the time from which it was in use, oldest first. Going back to one lists it again."""

    @classmethod
    def of(cls, folder: Path, current: Mapping[str, Any]) -> Self:
        """A demo has no past. Release 0.1 kept no list, so its versions are dated by their files."""
        if "uses" in current:
            return cls(folder.name, tuple(map(tuple, current["uses"])))
        since = current.get("added", (folder / current["version"] / "about.json").stat().st_mtime)
        others = (path for path in folder.glob("*/about.json") if path.parent.name != current["version"])
        earlier = sorted((min(path.stat().st_mtime, since), path.parent.name) for path in others if "added" in current)
        return cls(folder.name, (*((id, time) for time, id in earlier), (current["version"], since)))

    def then(self, id: str, time: float) -> tuple[tuple[str, float], ...]:
        """The uses, once this version has come into use."""
        return self.uses if id == self.uses[-1][0] else (*self.uses, (id, time))

    @cached_property
    def versions(self) -> dict[str, Version]:
        """By id, oldest first, with those that have been deleted."""
        found: dict[str, Version] = {}
        ends = [*(moment(time) for _, time in self.uses[1:]), None]
        for (id, time), until in zip(self.uses, ends, strict=True):
            number, added = (found[id].number, found[id].added) if id in found else (len(found) + 1, moment(time))
            found[id] = Version(number, id, added, moment(time), until, in_use=until is None)
        return found

    @property
    def in_use(self) -> Version:
        return self.versions[self.uses[-1][0]]

    def at(self, time: datetime) -> Version:
        place = bisect_right(self.uses, time.timestamp(), key=lambda use: use[1])
        return self.versions[self.uses[max(place - 1, 0)][0]]

    def named(self, words: str | int) -> Version:
        """By its number or its id, or as "current" or "previous"."""
        key = str(words).strip().casefold()
        if key == PREVIOUS and len(self.uses) == 1:
            raise NotFound(f'There is no earlier version of "{self.name}". It has only ever had this one.')
        if key in (CURRENT, PREVIOUS):
            return self.versions[self.uses[-1 if key == CURRENT else -2][0]]
        for version in self.versions.values():
            if key in (version.id, str(version.number), f"v{version.number}"):
                return version
        raise NotFound(
            f'The model "{self.name}" has no version "{words}". '
            f'Give a number from 1 to {len(self.versions)}, a version\'s id, "{PREVIOUS}" or "{CURRENT}".'
        )


def moment(time: float) -> datetime:
    return datetime.fromtimestamp(time, UTC)
