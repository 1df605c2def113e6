"""The shipped processes: how each kind of model works, some ideas that readers trip over, and everyday analogues."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from howcome.analogies.domains import checked_topic
from howcome.core.errors import NotFound, suggest
from howcome.core.files import DATA, read_yaml

FOLDER = DATA / "analogies" / "processes"
HIGHEST_EASY_LEVEL = 5
LOWEST_TECHNICAL_LEVEL = 13


@dataclass(frozen=True)
class ProcessAnalogy:
    id: str
    topic: str
    domain: str
    level: int
    opening: str
    steps: tuple[tuple[str, str], ...]
    """Each step of the topic, worded for `level`, and the everyday step that matches it."""
    parts: Mapping[str, str]
    """Each part of the topic and its everyday counterpart. Both fit "… is like …"."""
    limit: str
    """Where the analogy stops."""

    @property
    def everyday_steps(self) -> tuple[str, ...]:
        return tuple(everyday for _, everyday in self.steps)


def topics() -> tuple[str, ...]:
    return tuple(_library())


def topic_name(topic: str) -> str:
    """A noun phrase for it: "a decision tree"."""
    return _library()[_key(topic)]["name"]


def describe(topic: str, level: int) -> tuple[str, ...]:
    """The topic's own steps. At every level they are the same steps, in the same order."""
    wording = "easy" if level <= HIGHEST_EASY_LEVEL else "standard" if level < LOWEST_TECHNICAL_LEVEL else "technical"
    return tuple(_library()[_key(topic)][wording])


def analogues(topic: str) -> tuple[ProcessAnalogy, ...]:
    key = _key(topic)
    return tuple(
        ProcessAnalogy(
            id=f"process/{key}/{entry['domain']}".replace(" ", "-"),
            topic=key,
            **entry | {"steps": tuple(zip(describe(key, entry["level"]), entry["steps"], strict=True))},
        )
        for entry in _library()[key]["analogues"]
    )


def all_analogues(among: Sequence[str] = (), domain: str | None = None) -> list[ProcessAnalogy]:
    """Of the topics in `among`, or of all. `domain` may be in anyone's words: "football" means sports."""
    found = [analogy for topic in among or topics() for analogy in analogues(topic)]
    if domain is None:
        return found
    wanted = checked_topic(domain).domain
    if in_domain := [analogy for analogy in found if analogy.domain == wanted]:
        return in_domain
    others = ", ".join(sorted({analogy.domain for analogy in found}))
    raise NotFound(f"The library has no analogy for this from {wanted}. It has some from {others}.")


def _key(topic: str) -> str:
    key = " ".join(topic.casefold().replace("_", " ").replace("-", " ").split())
    if key not in _library():
        raise NotFound(f'There is no process "{topic}". {suggest(key, _library())}')
    return key


@cache
def _library() -> dict[str, dict[str, Any]]:
    return read_yaml(FOLDER / "mechanisms.yml") | read_yaml(FOLDER / "ideas.yml")
