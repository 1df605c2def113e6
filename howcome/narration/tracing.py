"""Follows each number from its typed argument into the text, for `howcome evaluate model`."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

DIGITS, MARKED = "0123456789", "𝟢𝟣𝟤𝟥𝟦𝟧𝟨𝟩𝟪𝟫"
MARK, UNMARK = str.maketrans(DIGITS, MARKED), str.maketrans(MARKED, DIGITS)


class Stated(NamedTuple):
    role: str
    """"count", "ratio", "figure", or for a column's value "cell"."""
    number: float
    words: str
    feature: str | None = None


_trace: ContextVar[list[Stated] | None] = ContextVar("trace", default=None)


@contextmanager
def traced() -> Iterator[list[Stated]]:
    """Within it, typed numbers are listed, and written in marked digits. A plain digit then came from nowhere."""
    with untraced():
        _trace.set(found := list[Stated]())
        yield found


@contextmanager
def untraced() -> Iterator[None]:
    """For charts, and for the parts that a figure is worded from, which are no numbers of their own."""
    token = _trace.set(None)
    try:
        yield
    finally:
        _trace.reset(token)


def stated(words: str, role: str, number: float, feature: str | None = None) -> str:
    if (trace := _trace.get()) is None:
        return words
    trace.append(Stated(role, number, marked := type(words)(words.translate(MARK)), feature))
    return marked
