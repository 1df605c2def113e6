"""What a conversation about a table of moments has in view."""

from typing import NamedTuple

from howcome.core.question import Question


class View(NamedTuple):
    time: str | None = None
    """A period, as it was asked for, or LATEST."""
    case: str | None = None
    place: str | None = None
    has_rows: bool = False
    """Whether some rows were spoken of last, which a bare "why?" is then about."""
    last: Question | None = None
    listing: Question | None = None
    """The question that made the last list or ranking."""
    earlier_time: str | None = None
