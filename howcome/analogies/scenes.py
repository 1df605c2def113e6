"""Small everyday scenes in which each reason for a decision has a part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from howcome.analogies.words import FOLDER
from howcome.core.claims.talk import Family
from howcome.core.files import read_yaml


@dataclass(frozen=True)
class Scene:
    """The file of each family, in data/analogies/scenes/, says what the fields are."""

    id: str
    family: Family
    domain: str
    setup: str
    end: str = ""
    overcome: str = ""
    piece: str = ""
    plus: str = ""
    minus: str = ""
    again: str = ""
    further: str = ""
    start: Mapping[str, str] = field(default_factory=dict)
    undo: str = ""
    shapes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    two_sided: bool = False
    counted: bool = False
    news: Sequence[str] = ("good", "bad", "neither")
    clashes: str = ""
    topic: str | None = None
    sober: bool = False
    plainest: int = 0


@cache
def scenes(family: Family) -> dict[str, Scene]:
    return {id: Scene(id, family, **fields) for id, fields in read_yaml(FOLDER / "scenes" / f"{family}.yml").items()}
