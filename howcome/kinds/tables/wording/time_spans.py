"""What every answer about a span says of it."""

from collections.abc import Iterator
from datetime import datetime

from howcome.kinds.tables.claims.times import Span
from howcome.narration.messages import Message, Phrase, say
from howcome.narration.speaker import Speaker
from howcome.narration.times import During, When


def is_ahead(time: str, speaker: Speaker) -> bool:
    return speaker.clock is not None and datetime.fromisoformat(time) > speaker.clock.now


def during(span: Span) -> Phrase | None:
    return During(span.period, span.place, so_far=span.is_under_way) if span.period or span.place else None


def since(span: Span) -> Phrase | None:
    """For all time."""
    return None if span.period else When(span.first, at=False, with_hour=False)


def gaps(span: Span, speaker: Speaker) -> Iterator[Message]:
    if span.gap:
        first, last = span.gap
        edges = {"first": When(first, at=False), "last": When(last, at=False, beside=first)}
        yield say("times.gap_between", ahead=is_ahead(first, speaker), **edges)
    elif not span.is_covered:
        yield say("times.gaps")
