"""Errors that a user can act on."""

from collections.abc import Iterable
from difflib import get_close_matches

MOST_OPTIONS_LISTED = 8


class HowcomeError(Exception):
    """Its message gives the cause and the fix, in a line or two."""


class NotFound(HowcomeError):
    """There is no such model, case, column, user or answer."""


class Forbidden(HowcomeError):
    """This user may not see or do that."""


class MissingExtra(HowcomeError):
    def __init__(self, job: str, extra: str) -> None:
        super().__init__(f'{job} needs the `{extra}` extra. In your howcome clone, run: pip install ".[{extra}]"')


def suggest(wrong: str, options: Iterable[str]) -> str:
    """A sentence that names the likeliest option, or else lists the first few."""
    by_folded = {option.casefold(): option for option in options}
    if close := get_close_matches(wrong.casefold(), by_folded, n=1):
        return f'Did you mean "{by_folded[close[0]]}"?'
    listed = list(by_folded.values())
    more = ", …" if len(listed) > MOST_OPTIONS_LISTED else "."
    return f"The choices are {', '.join(listed[:MOST_OPTIONS_LISTED])}{more}" if listed else "There are none yet."
