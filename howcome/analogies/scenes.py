"""Small everyday scenes in which each reason for a decision has a part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from howcome.analogies.words import FOLDER
from howcome.core.files import read_yaml

Family = Literal["two", "several", "estimate", "own"]


@dataclass(frozen=True)
class Scene:
    """The file of each family, in data/analogies/scenes/, says what the fields are."""

    id: str
    domain: str
    setup: str
    end: str
    plus: str = ""
    minus: str = ""
    again: str = ""
    start: str = ""
    wide: str = ""
    carried: str = ""
    below: str = ""
    undo: str = ""
    shapes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    starts: Sequence[str] = ("ahead", "level", "behind")
    news: Sequence[str] = ("good", "bad", "neither")
    clashes: str = ""
    topic: str | None = None
    sober: bool = False
    plainest: bool = False


@cache
def scenes(family: Family) -> dict[str, Scene]:
    return {id: Scene(id, **fields) for id, fields in read_yaml(FOLDER / "scenes" / f"{family}.yml").items()}
