"""Small everyday scenes in which a decision can be counted out."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from howcome.analogies.words import FOLDER
from howcome.core.files import read_yaml

Family = Literal["share", "steps", "bill"]


@dataclass(frozen=True)
class Scene:
    """The file of each family, in data/analogies/scenes/, says what the fields are."""

    id: str
    domain: str
    setup: str
    gain: str
    loss: str
    unit: str = ""
    start: str = ""
    end: str = "So it ends with {size}"
    advice: str = ""
    topic: str | None = None
    sober: bool = False
    plainest: bool = False


@cache
def scenes(family: Family) -> dict[str, Scene]:
    return {id: Scene(id, **fields) for id, fields in read_yaml(FOLDER / "scenes" / f"{family}.yml").items()}
