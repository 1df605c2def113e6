"""Reading one of a fixed set of words."""

from enum import StrEnum
from typing import TypeVar

from howcome.core.errors import HowcomeError, suggest

Option = TypeVar("Option", bound=StrEnum)


def checked_option(kind: type[Option], word: str) -> Option:
    try:
        return kind("_".join(word.lower().replace("-", " ").split()))
    except ValueError:
        raise HowcomeError(f'There is no {kind.__name__.lower()} "{word[:80]}". {suggest(word[:80], kind)}') from None
