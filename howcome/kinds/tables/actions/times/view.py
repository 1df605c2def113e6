"""What a conversation about a table of moments has in view."""

from datetime import tzinfo
from typing import NamedTuple

from howcome.core.periods import A_MOMENT, Period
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
    earlier_place: str | None = None

    def span(self, zone: tzinfo) -> Period | None:
        """The time, if it has both its ends and is no moment."""
        period = Period.read(self.time or "", zone)
        return period if period and (period.length or A_MOMENT) > A_MOMENT else None
