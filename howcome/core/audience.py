"""The reader, as narration sees them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from howcome.core.errors import HowcomeError, suggest

LOWEST_LEVEL = 1
HIGHEST_LEVEL = 18

DOMAINS = (
    "weather",
    "animals and plants",
    "places",
    "transport",
    "food",
    "art",
    "education",
    "sports",
    "finance",
    "clothes",
    "electronics",
    "games and toys",
    "health",
)


class Style(StrEnum):
    PLAIN = "plain"
    CONCEPT = "concept"
    ANALOGY = "analogy"


class Length(StrEnum):
    SHORT = "short"
    NORMAL = "normal"
    LONG = "long"


@dataclass(frozen=True)
class Audience:
    level: int
    style: Style = Style.PLAIN
    length: Length = Length.NORMAL
    style_was_asked_for: bool = False
    interests: tuple[str, ...] = ()
    """Stated by the reader: one of DOMAINS, or a narrower word such as "football"."""
    domain_appeal: Mapping[str, float] = field(default_factory=dict)
    """Learned from ratings: for each domain, from 0 to 1, how likely its analogies are to help."""
    knows: tuple[str, ...] = ()
    """Fields whose terms need no explaining, such as "medicine"."""
    known_terms: frozenset[str] = frozenset()
    recent_analogies: tuple[str, ...] = ()
    """The ids of those given lately, newest first."""


def checked_level(level: int) -> int:
    if not LOWEST_LEVEL <= level <= HIGHEST_LEVEL:
        raise HowcomeError(
            f"There is no level {level}. A level is a school grade from {LOWEST_LEVEL} to {HIGHEST_LEVEL}: "
            "13 and up is university, 18 a specialist."
        )
    return level


def checked_style(style: str) -> Style:
    try:
        return Style(style.strip().lower())
    except ValueError:
        raise HowcomeError(f'There is no style "{style}". {suggest(style, Style)}') from None
