"""Small everyday scenes, by the kind of decision that they can stand for."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from howcome.analogies.words import FOLDER
from howcome.core.files import read_yaml

Family = Literal["contest", "race", "load", "build", "level", "plateau", "pair", "middle"]


@dataclass(frozen=True)
class Scene:
    """The file of each family, in data/analogies/scenes/, says what the fields are."""

    id: str
    family: Family
    domain: str
    setup: str
    sizes: tuple[str, ...]
    topic: str | None = None
    sober: bool = False
    plainest: bool = False
    main: str = ""
    along: str = "is like {size}"
    against: str = "is like {size}"
    rest: str = ""
    ahead: str = ""
    ending: str = ""
    advice: str = ""


@cache
def scenes(family: Family) -> tuple[Scene, ...]:
    listed = read_yaml(FOLDER / "scenes" / f"{family}.yml").items()
    return tuple(Scene(id, family, **fields | {"sizes": tuple(fields["sizes"])}) for id, fields in listed)
