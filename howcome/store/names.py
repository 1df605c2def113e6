"""The names that rows are found by."""

import unicodedata

from howcome.core.errors import HowcomeError

LONGEST_NAME = 200
LONGEST_CASE = 400
INVISIBLE = {"Cc", "Cf", "Cs"}


def folded(name: str) -> str:
    """One spelling, so that "Sam " is never taken for someone other than "sam"."""
    visible = "".join(char for char in name if char.isspace() or unicodedata.category(char) not in INVISIBLE)
    return " ".join(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold()).split())


def checked_name(name: str) -> str:
    if len(name) > LONGEST_NAME or len(name := folded(name)) > LONGEST_NAME:
        raise HowcomeError(f"A user's name may have at most {LONGEST_NAME} characters. Give a shorter one.")
    if not name:
        raise HowcomeError("The user's name is empty. Give a name, such as sam.")
    return name


def check_case(model: str, case: str) -> None:
    """PostgreSQL can't index a longer key."""
    if len(model) + len(case) > LONGEST_CASE:
        raise HowcomeError(f"A model's name and a case's id may have {LONGEST_CASE} characters in all. Shorten the id.")
